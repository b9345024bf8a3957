advice_waiting = Der Löser rechnet noch …
advice_no_solution = Wahrscheinlich ist eine Vorgabe falsch, daher ist auf keinen Tipp Verlass.
advice_undecided = Ohne eine sichere Lösung wäre ein Tipp nur geraten.
advice_several_solutions = Vielleicht fehlt eine Vorgabe, daher wäre ein Tipp nur geraten.
advice_find_fault = Fehler suchen

advice_revealed = In { $cell } steht die { $digit }
advice_opens = { $count ->
    [one] Das öffnet 1 weiteres Feld, jetzt getönt.
   *[other] Das öffnet { $count } weitere Felder, jetzt getönt.
}
advice_narrows = { $count ->
    [one] Ins getönte Feld passt nur noch eine Ziffer.
   *[other] In { $count } getönte Felder passt nur noch je eine Ziffer.
}
advice_opens_nothing = Das öffnet kein weiteres Feld. „Tipp“ wählt das Feld, das am meisten hilft.
advice_nothing_opens = Keine einzelne Ziffer öffnet hier weitere Felder. „Erklären“ zeigt den nächsten Schritt.
advice_singles_finish = { $count ->
    [0] Der Rest sind Singles: Felder, in die nur eine Ziffer passt.
    [one] Der Rest sind Singles: Felder, in die nur eine Ziffer passt. Eines ist getönt.
   *[other] Der Rest sind Singles: Felder, in die nur eine Ziffer passt. { CAPITAL(WORDS($count)) } sind getönt.
}
advice_reveal_too = Auch { $cell } zeigen

advice_map = Wo hilft ein Tipp am meisten?
advice_map_opens = Jede Zahl sagt, wie viele Felder ein Tipp dort öffnet. Wähle ein Feld.
advice_map_narrows = Jede Zahl sagt, in wie viele Felder nach einem Tipp dort nur noch eine Ziffer passt. Wähle ein Feld.
advice_pick_opens = { $count ->
    [one] Ein Tipp hier öffnet 1 weiteres Feld.
   *[other] Ein Tipp hier öffnet { $count } weitere Felder.
}
advice_pick_narrows = { $count ->
    [one] Nach einem Tipp hier passt in 1 Feld nur noch eine Ziffer.
   *[other] Nach einem Tipp hier passt in { $count } Felder nur noch je eine Ziffer.
}
advice_reveal = Feld aufdecken

advice_wrong_digits = { $count ->
    [one] 1 Ziffer ist falsch
   *[other] { $count } Ziffern sind falsch
}
advice_puzzle_sound = Das Rätsel selbst ist in Ordnung.
advice_wrong_marks = Deine Notizen schließen zu viel aus
advice_truth_missing = { $count ->
    [one] In 1 Feld fehlt die richtige Ziffer.
   *[other] In { $count } Feldern fehlt die richtige Ziffer.
}
advice_some_cells = { $more ->
    [0] { $cells }
   *[other] { $cells }; und noch { $more }
}
advice_places = { CAPITAL($cells) }.
advice_show_me = Zeigen
advice_rewind = Vor den Fehler
advice_mend_marks = Notizen berichtigen
advice_went_back = { $count ->
    [one] 1 Zug zurückgenommen
   *[other] { $count } Züge zurückgenommen
}
advice_before_mistake = So stand es direkt vor dem ersten Fehler. „Vor“ stellt die Züge wieder her.

advice_all_right = Bisher keine Fehler
advice_to_go = { $count ->
    [one] Noch 1 Feld.
   *[other] Noch { $count } Felder.
}
advice_checked_one = { $wrong ->
    [0] Diese Ziffer ist richtig
   *[other] Diese Ziffer ist falsch
}
advice_checked_several = { $wrong ->
    [0] Diese { $checked } Ziffern sind richtig
    [one] 1 dieser { $checked } Ziffern ist falsch
   *[other] { $wrong } dieser { $checked } Ziffern sind falsch
}
advice_only_selection = Geprüft wurde nur die Auswahl.
advice_whole_board = Ganzes Gitter

advice_ruled_out = { $count ->
    [one] In 1 Feld ausgeschlossen
   *[other] In { $count } Feldern ausgeschlossen
}
advice_remembered = „Erklären“ merkt sich das. Mit Notizen wäre es zu sehen.
advice_fill_marks = Notizen eintragen
