notation_unknown_rules = ルール{ SERIES($names) }には対応していません
notation_loose_rules = ルール{ SERIES($names) }は、数字だけの形式とは併用できません。f-puzzles JSONで入力してください
notation_too_many = ケージ、線、印などの条件が{ $found }個あります。上限は{ $most }個です
notation_pointer = { $cell }の参照先に合計がありません
notation_link = リンクを開けません：{ $cause }
notation_damaged = { $source }の問題が途中で切れているか、書き換えられています。もう一度コピーしてください
notation_field = { $source }の問題の{ $name }が正しくありません
notation_cells = コードが{ $found }マスです。{ $expected }マス必要です
notation_version = このバージョンの{ $source }の形式には対応していません
notation_too_large = コードのテキストが、問題としては大きすぎます。上限は{ $kilobytes } KBです
notation_elsewhere = このコードは{ $source }にある問題や形を指すだけです。そちらで開いて、問題そのものをコピーしてください
notation_seed = これはSoloの乱数シードで、問題は含まれていません。代わりにSoloのゲームIDをコピーしてください
notation_no_cell = { $key }に{ $name }というマスがありますが、マスはR1C1からR{ $side }C{ $side }までです
notation_misplaced = { $is_inside ->
    [yes] { $place }の{ $key }が盤面の中にあります。盤面のすぐ外側に置いてください
   *[no] { $place }の{ $key }が盤面の中を向いていません
}

notation_unread = 判定の対象は、表示中のルール（{ $rules }）だけです。読み込まない説明文や図（{ SERIES($names) }）に、別のルールがあるかもしれません。
