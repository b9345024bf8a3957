finish_streak = Serie
finish_streak_spoken = { $days ->
    [one] Deine Serie: 1 Tag.
   *[other] Deine Serie: { $days } Tage.
}
finish_statistics = Deine Statistik
finish_share = Teilen
finish_copied = Kopiert
finish_copied_spoken = Dein Ergebnis ist kopiert und bereit zum Einfügen. Es verrät keine Ziffer.
finish_copy_refused = Der Browser erlaubt das nicht. Kopiere dein Ergebnis selbst: { $text }

finish_first = Deine erste Zeit in dieser Stufe. Die gilt es zu schlagen.
finish_best = Neue Bestzeit in dieser Stufe, um { $by } schneller!
finish_equals_best = Genau deine Bestzeit in dieser Stufe.
finish_faster = { $by } schneller als dein Median. Deine Bestzeit ist { $best }.
finish_slower = Dein Median in dieser Stufe ist { $median }, deine Bestzeit { $best }.
finish_hinted = Deine Bestzeit ohne Tipps ist { $best }.
finish_hinted_only = Löse eines ohne Tipps, damit die Zeit zählt.
finish_replay = Du kanntest diese Lösung schon, daher zählt die Zeit nicht.
finish_part_way = Es war zu Beginn teilweise gelöst und zählt daher nicht als Rekord.
finish_first_counts = Diese Zahlen stammen vom ersten Lösen.

finish_share_name = Ninefold Sudoku
finish_share_daily = Ninefold Sudoku, { $date }
finish_share_level = { CAPITAL($rules) } · { $level } { $stars }
finish_share_unaided = Ohne Hilfe gelöst in { $time }
finish_share_checked = { $checks ->
    [one] Gelöst in { $time } mit 1 Prüfung
   *[other] Gelöst in { $time } mit { $checks } Prüfungen
}
finish_share_hinted = { $hints ->
    [one] Gelöst in { $time } mit 1 Tipp
   *[other] Gelöst in { $time } mit { $hints } Tipps
}
finish_share_again = Erneut gelöst in { $time }
finish_share_completed = Teilweise gelöst übernommen und in { $time } vollendet
finish_share_streak = { $days ->
    [one] 1 Tag in Folge
   *[other] { $days } Tage in Folge
}
