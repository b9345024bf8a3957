pen_start = ケージと線
pen_edit = 図を編集
pen_tool = 描くもの
pen_tool_is = { $tool }。
pen_delete = この条件を削除
pen_done = 完了
pen_pad = 条件の入力キー
pen_backspace = 1文字消す
pen_next = 次へ
pen_next_tip = この条件を終えて、次を始めます
pen_pill = { $cells ->
    [1] 丸
   *[other] 長丸{ $cells }マス
}
pen_keys = キー操作：Shift+矢印キーで描画、Spaceでマスをタップ、Enterで次へ、Deleteで消去、Page Downで次のツール。

pen_cage = キラーのケージ
pen_thermometer = 温度計
pen_arrow = 矢印
pen_white_dot = 白丸
pen_black_dot = 黒丸
pen_x = X：合計10
pen_v = V：合計5
pen_renban = 連番ライン
pen_whisper = ウィスパーライン
pen_palindrome = 回文ライン
pen_between = ビトウィーンライン
pen_region_sum = 等和ライン
pen_quadruple = クアドラプル
pen_odd = 奇数マス
pen_even = 偶数マス
pen_marks = 候補指定
pen_sandwich = サンドイッチ
pen_little_killer = リトルキラー
pen_loose_cage = 重なるケージ
pen_extra_region = 追加エリア
pen_eraser = 消しゴム

pen_how_cage = マスをなぞるかタップし、合計を入力。ケージをタップすると変更できます。
pen_how_loose_cage = マスをなぞり、合計を入力します。ほかのケージは変わりません。
pen_how_region = エリアのマスをなぞるか、タップします。
pen_how_thermometer = 球から先端へなぞるか、その順にタップします。
pen_how_arrow = 丸から先端へなぞります。長丸は遠い側の端から始めます。
pen_how_line = 線に沿ってなぞるか、順にタップします。
pen_how_edge = マスの境目をタップするか、横切ります。もう一度で消えます。
pen_how_quadruple = マスの角をタップするか横切り、数字を入力します。
pen_how_parity = マスをタップするか、なぞります。もう一度タップで消えます。
pen_how_marks = マスをタップし、入りうる数字を入力します。
pen_how_sandwich = 合計を書く側から行や列の中へなぞり、合計を入力します。
pen_how_little_killer = 矢印の向きに斜めになぞり、合計を入力します。
pen_how_eraser = 条件をタップすると消えます。重なる所では小さいものから消えます。

pen_held = { $clue }。
pen_cells = 範囲は{ $cells }です。
pen_next_sum = { $count ->
    [1] 1マスです。マスを足すか、合計を入力します。
   *[other] { $count }マスです。合計を入力します。
}
pen_next_cage = { $count }マスです。次のケージへどうぞ。
pen_next_done = ケージがそろいました。「完了」を押します。
pen_next_change = { $count }マスです。マスをタップするか、別の合計を入力します。
pen_next_region = { $count }マスです。
pen_wrong_sum = { $count ->
    [1] 1マスでは{ $sum }になりません。
   *[other] 異なる{ $count }個の数字では、合計{ $sum }になりません。
}
pen_next_cell = 次のマスをタップします。最後のマスをタップすると取り消せます。
pen_next_longer = 矢印には、長丸の先のマスが必要です。
pen_next_neighbour = 隣のマスをタップします。
pen_next_outside_sum = 合計を入力します。
pen_next_digits = 数字を入力します。

pen_drawn = { SERIES($clues) }を描きました。
pen_drawn_many = 条件を{ $count }個描きました。
pen_erased = { SERIES($clues) }を消しました。
pen_erased_many = 条件を{ $count }個消しました。
pen_refused = これは描けません：{ $cause }。
