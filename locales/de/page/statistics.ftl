statistics_title = Statistik
statistics_none = Löse ein Rätsel, dann stehen hier deine Zeiten. Sie bleiben auf diesem Gerät.
statistics_how = Es zählen die Zeiten erster Versuche ohne Tipps, und „Erklären“ gilt als Tipp. Der Trend vergleicht deine letzten Spiele, höchstens zehn, mit ebenso vielen davor. Ergebnisse bleiben erhalten, wenn du ein Spiel löschst, und gehören zum Export unter „Spiele“.
statistics_unreadable = { $count ->
    [one] 1 Ergebnis ist unlesbar und wird ausgelassen.
   *[other] { $count } Ergebnisse sind unlesbar und werden ausgelassen.
}

statistics_solved = Gelöst
statistics_unaided = Ohne Hilfe
statistics_streak = Tage in Folge
statistics_longest = Längste Serie
statistics_your_best = Bestzeit
statistics_your_median = Dein Median
statistics_percent = { $percent } %
statistics_keep_streak = Löse heute ein Rätsel, damit deine Serie hält.
statistics_not_yet = Noch kein Wert

statistics_other_rules = { $size }, andere Regeln
statistics_level = Stufe
statistics_games = Spiele
statistics_best = Bestzeit
statistics_median = Median
statistics_trend = Trend
statistics_unrated = Ohne Wertung
statistics_part_way = Mit Vorsprung
statistics_share_unaided = { $percent } % ohne Hilfe
statistics_faster = { $percent } % schneller
statistics_slower = { $percent } % langsamer
statistics_steady = Stabil
