clue_rule = 「{ $name }」のルール
clue_cage = { $cells }にある合計{ $sum }のケージ
clue_bare_cage = { $cells }にあるケージ
clue_line = { $first }から{ $last }への{ $kind ->
    [thermometer] 温度計
    [arrow] 矢印
    [renban] 連番ライン
    [whisper] ウィスパーライン
    [palindrome] 回文ライン
    [between] ビトウィーンライン
   *[region-sum] 等和ライン
}
clue_white_dot = { $number ->
    [1] { $cells }の間の白丸
   *[other] { $cells }の間の白丸（差{ $number }）
}
clue_black_dot = { $number ->
    [2] { $cells }の間の黒丸
   *[other] { $cells }の間の黒丸（{ $number }倍）
}
clue_xv = { $cells }の間の{ $letter }
clue_parity = { $is_odd ->
    [yes] { $cell }の奇数の丸
   *[no] { $cell }の偶数の四角
}
clue_given_marks = { $cell }の候補指定（{ SPACED($digits) }）
clue_little_killer = { $cell }から{ $down ->
    [yes] { $right ->
        [yes] 右下
       *[no] 左下
    }
   *[no] { $right ->
        [yes] 右上
       *[no] 左上
    }
}へ向かう合計{ $sum }の斜めの並び
clue_sandwich = { $is_row ->
    [yes] { $number }行目の合計{ $sum }のサンドイッチ
   *[no] { $number }列目の合計{ $sum }のサンドイッチ
}
clue_quadruple = { $cells }の間のクアドラプル（{ SPACED($digits) }）

clue_place = { $clue }の{ $cells }マス中{ $place }マス目
clue_circle = { $cells ->
    [1] { $clue }の丸
   *[other] { $clue }の長丸の{ $cells }桁中{ $place }桁目
}
clue_parity_here = { $is_odd ->
    [yes] 奇数の丸
   *[no] 偶数の四角
}

clue_twice = { $clue }に{ $digit }が2つあります。
clue_twice_apart = { $cells }の{ $digit }が、{ $clue }に反しています。
clue_wrong_sum = { $empty ->
    [0] { $clue }の数字を足すと、{ $sum }になっています。
    [1] { $clue }はここまでで{ $sum }になり、最後のマスでは合計を合わせられません。
   *[other] { $clue }はここまでで{ $sum }になり、残りのマスでは合計を合わせられません。
}
clue_broken_rule = { $cells }の数字が、{ $clue }に反しています。
clue_broken_pair = { $digits }は、{ $clue }に合いません。
clue_broken = { $count ->
    [1] この数字は
   *[other] これらの数字は
}、{ $clue }に合いません。

clue_wrong_total = ケージの合計は{ $total }ですが、盤面全体の数字の合計は{ $due }です。
clue_clash = { $givens ->
    [0] { COUNT($named) ->
        [1] { $named }を満たす盤面はありません。
       *[other] { SERIES($named) }は、同時には成り立ちません。
    }
   *[other] { $givens }個の初期数字が、{ SERIES($named) }と両立しません。
}
clue_more = ほか{ $count }個の条件
