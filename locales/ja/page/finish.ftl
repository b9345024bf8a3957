finish_streak = 連続日数
finish_streak_spoken = { $days }日連続です。
finish_statistics = 成績
finish_share = 結果を共有
finish_copied = コピー済み
finish_copied_spoken = 結果をコピーしました。そのまま貼り付けられます。答えの数字は含まれません。
finish_copy_refused = ブラウザーに拒否されました。結果を手動でコピーしてください：{ $text }

finish_first = この難易度で初めての記録です。次はこれを超えましょう。
finish_best = この難易度の自己ベストを{ $by }更新しました！
finish_equals_best = この難易度の自己ベストに並びました。
finish_faster = 中央値より{ $by }速いタイムです。自己ベストは{ $best }です。
finish_slower = この難易度の中央値は{ $median }、自己ベストは{ $best }です。
finish_hinted = ヒントなしの自己ベストは{ $best }です。
finish_hinted_only = ヒントなしで解くと、タイムが記録されます。
finish_replay = 以前に解を見た問題なので、タイムは記録されません。
finish_part_way = 途中まで解かれた盤面から始めたので、記録にはなりません。
finish_first_counts = これは、初めてクリアしたときの記録です。

finish_share_name = Ninefold ナンプレ
finish_share_daily = Ninefold ナンプレ { $date }
finish_share_level = { $rules }・{ $level } { $stars }
finish_share_unaided = { $time }で自力クリア
finish_share_checked = { $time }でクリア（チェック{ $checks }回）
finish_share_hinted = { $time }でクリア（ヒント{ $hints }回）
finish_share_again = { $time }で再クリア
finish_share_completed = 途中の盤面から{ $time }で完成
finish_share_streak = { $days }日連続
