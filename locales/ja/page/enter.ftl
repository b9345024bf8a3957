enter_title = 問題を入力
enter_open_file = ファイル
enter_clear = 全消去
enter_undo = 戻す
enter_redo = やり直す
enter_unreadable_file = 「{ $name }」を読み込めませんでした。フォルダーか、ロックまたは削除されたファイルです。

enter_no_verdict = 問題は未入力
enter_awaited_verdict = 判定待ち
enter_no_solution = 解なし
enter_one_solution = 解は1つ
enter_several_solutions = 解が複数
enter_searching = 探索中（上限あり）
enter_cancel = 中止
enter_forced_undecided = すべての解で一致する数字がわかる前に、探索が上限に達しました。
enter_stopped = 探索を中止しました。
enter_search_again = もう一度探索
enter_caveat = 判定の対象は、表示中のルール（{ $rules }）だけです。問題に付いていた説明文や図に、別のルールがあるかもしれません。
enter_solve = 解を表示
enter_play = プレイ
enter_hide = 隠す
enter_nothing_to_show = 表示できる解がありません。
enter_solution_shown = 盤面に解を表示しました。
enter_forced = { $count ->
    [0] すべての解で数字が一致する空きマスはありません。
   *[other] すべての解で一致する{ $count }マスを埋めました。
}

enter_text = 問題のテキスト
enter_placeholder = 問題を貼り付けるか入力（9行、1行、掲示板の盤面、表、リンク）
enter_not_shown = 長すぎるか、テキストではないため表示できません
enter_or_type = 盤面のマスを選んで、数字を入力することもできます。
enter_empty_file = ファイルが空です。
enter_in_file = { $file }：{ $sentence }
enter_fault = { $cause }。
enter_clues = 初期数字は{ $count }個です。
enter_clues_read = { $layout }として読み込みました。初期数字は{ $count }個です。
enter_read_as = { $layout }として読み込みました。
enter_clues_read_on_line = { $line }行目を{ $layout }として読み込みました。初期数字は{ $count }個です。
enter_drawn = ケージ、線、印が{ $count }個あります。
enter_entries = プレイヤーが入れた数字が{ $count }個あります。
enter_board_only = この変更はテキストに反映できないため、盤面だけに反映しました。
enter_show_line = 該当行を表示
enter_use_current = 今の問題を使う
enter_use_last = 前回の入力を使う

enter_previous = 前の問題
enter_next = 次の問題
enter_number = 問題番号
enter_of_puzzles = / { $count }問
enter_checking = 全問を確認中…
enter_next_faulty = 次の不備へ
enter_tally = { SERIES($kinds) }。
enter_tally_one = { $all ->
    [yes] すべて唯一解
   *[no] 唯一解{ $count }問
}
enter_tally_none = { $all ->
    [yes] すべて解なし
   *[no] 解なし{ $count }問
}
enter_tally_several = { $all ->
    [yes] すべて複数解
   *[no] 複数解{ $count }問
}
enter_tally_undecided = 判定不能{ $count }問
enter_tally_damaged = { $all ->
    [yes] すべて破損
   *[no] 破損{ $count }問
}

enter_advance = 自動で次へ
enter_blank = 空き
enter_close_pad = 数字キーを閉じる
enter_refusal = ここで数字を入れると、テキストが置き換わります。先にテキストを直すか、「全消去」を押してください。
enter_setter = 作問ツール
enter_true_candidates = 真の候補
enter_about_true_candidates = いずれかの解で各マスに入る数字
enter_undecided_candidates = 探索が上限に達し、{ $count }個の候補が未判定です。丸を付けて表示しています。
enter_guide = 対称ガイド
enter_guide_gaps = この配置には初期数字が{ $count }個足りません。盤面に丸で示しています。

enter_rules = ルール
enter_rules_button = ルール：{ $rules }
enter_rules_done = 完了
enter_rules_of_list = このリストにはルールの指定があります。
enter_rules_shelved = { $sizes }で入力した内容は残っていて、そのサイズに戻すと表示されます。
enter_rules_drawn = キラー、矢印、丸は、この画面を閉じて「{ $button }」から描きます。
enter_more_rules = その他のルール
enter_anti_knight = アンチナイト
enter_about_anti_knight = ナイトの動きで届くマスは別の数字です。
enter_anti_king = アンチキング
enter_about_anti_king = 斜めに接するマスは別の数字です。
enter_non_consecutive = 非連続
enter_about_non_consecutive = 丸のない隣同士は連続しません。つまり白丸はすべて表示されています。
enter_all_black_dots = 黒丸は全表示
enter_about_all_black_dots = 丸のない隣同士は、2倍の関係になりません。
enter_all_xv = XとVは全表示
enter_about_all_xv = 印のない隣同士の合計は、5にも10にもなりません。
enter_disjoint = 同位置グループ
enter_about_disjoint = 別々のブロックの同じ位置に、同じ数字は入りません。
enter_no_boxes = ブロックなし
enter_about_no_boxes = すべての数字がそろうのは、行と列だけです。

enter_about = この問題について
enter_author = 作：{ $author }
enter_rules_in_force = 適用中のルール
enter_rules_text = 作者によるルール説明

enter_layout = 形式
enter_layout_dots = { $side }行（空きはドット）
enter_layout_zeros = { $side }行（空きは0）
enter_layout_spaces = { $side }行（空きは空白）
enter_layout_line = 1行
enter_layout_forum = 罫線付き（掲示板用）
enter_layout_marks = 候補付きの盤面
enter_layout_rules = ルール付きリンク
enter_layout_json = f-puzzles JSON
enter_copy = コピー
enter_copied = 問題をコピーしました。
enter_copied_found = 求めた数字も含めてコピーしました。
enter_copy_refused = ブラウザーがコピーを許可しませんでした。
