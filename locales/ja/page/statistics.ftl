statistics_title = 成績
statistics_none = 問題を解くと、ここにタイムが表示されます。記録はこの端末にだけ保存されます。
statistics_how = タイムは、ヒントなしで初めて解いたときのものです。「解説」もヒントに数えます。傾向は、直近の最大10回と、その前の同じ回数を比べたものです。成績はゲームを削除しても残り、「ゲーム一覧」の書き出しに含まれます。
statistics_unreadable = 読み込めない成績{ $count }件を除いています。

statistics_solved = クリア数
statistics_unaided = 自力クリア
statistics_streak = 連続日数
statistics_longest = 最長連続
statistics_your_best = 自己ベスト
statistics_your_median = 中央値
statistics_percent = { $percent }%
statistics_keep_streak = 今日1問解けば、連続記録が続きます。
statistics_not_yet = 記録なし

statistics_other_rules = { $size }、別のルール
statistics_level = 難易度
statistics_games = 回数
statistics_best = 最速
statistics_median = 中央値
statistics_trend = 傾向
statistics_unrated = 未評価
statistics_part_way = 途中から
statistics_share_unaided = 自力{ $percent }%
statistics_faster = { $percent }%短縮
statistics_slower = { $percent }%増加
statistics_steady = 横ばい
