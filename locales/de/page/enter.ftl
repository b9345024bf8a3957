enter_title = Eingeben
enter_open_file = Öffnen
enter_clear = Leeren
enter_undo = Zurück
enter_redo = Vor
enter_unreadable_file = „{ $name }“ ließ sich nicht lesen. Es ist ein Ordner oder eine Datei, die gesperrt ist oder fehlt.

enter_no_verdict = Noch kein Rätsel
enter_awaited_verdict = Noch kein Ergebnis
enter_no_solution = 0 Lösungen
enter_one_solution = Genau 1 Lösung
enter_several_solutions = Mehr als 1 Lösung
enter_searching = Die Suche läuft, bis zu einem Limit
enter_cancel = Abbrechen
enter_forced_undecided = Die Suche hat ihr Limit erreicht, bevor feststand, welche Ziffern in allen Lösungen gleich sind.
enter_stopped = Du hast die Suche abgebrochen.
enter_search_again = Erneut suchen
enter_caveat = Das Ergebnis gilt nur für die genannten Regeln ({ $rules }). Zum Rätsel gehören Text oder Zeichnungen, die eine weitere enthalten könnten.
enter_solve = Lösen
enter_play = Spielen
enter_hide = Verbergen
enter_nothing_to_show = Es gibt keine Lösung zu zeigen.
enter_solution_shown = Die Lösung steht im Gitter.
enter_forced = { $count ->
    [0] Kein leeres Feld ist in allen Lösungen gleich.
    [one] 1 Feld gefüllt, das in allen Lösungen gleich ist.
   *[other] { $count } Felder gefüllt, die in allen Lösungen gleich sind.
}

enter_text = Rätseltext
enter_placeholder = Rätsel einfügen oder eintippen: neun Zeilen, eine Zeile, Forengitter, Tabelle oder Link
enter_not_shown = Zu lang für die Anzeige oder kein Text
enter_or_type = Oder wähle ein Feld und gib seine Vorgabe ein.
enter_empty_file = Die Datei ist leer.
enter_in_file = { $file }: { $sentence }
enter_fault = { CAPITAL($cause) }.
enter_clues = { $count ->
    [one] 1 Vorgabe.
   *[other] { $count } Vorgaben.
}
enter_clues_read = { $count ->
    [one] 1 Vorgabe, gelesen als { $layout }.
   *[other] { $count } Vorgaben, gelesen als { $layout }.
}
enter_read_as = Gelesen als { $layout }.
enter_clues_read_on_line = { $count ->
    [one] 1 Vorgabe, in Textzeile { $line } gelesen als { $layout }.
   *[other] { $count } Vorgaben, in Textzeile { $line } gelesen als { $layout }.
}
enter_drawn = { $count ->
    [one] Die Zeichnung hat einen Käfig, eine Linie oder ein Zeichen.
   *[other] Die Zeichnung hat { $count } Käfige, Linien oder Zeichen.
}
enter_entries = { $count ->
    [one] Jemand hat 1 Ziffer eingetragen.
   *[other] Jemand hat { $count } Ziffern eingetragen.
}
enter_board_only = Die Änderung passt nicht in den Text und steht daher nur im Gitter.
enter_show_line = Stelle zeigen
enter_use_current = Aktuelles Rätsel
enter_use_last = Letzte Eingabe

enter_previous = Voriges Rätsel
enter_next = Nächstes Rätsel
enter_number = Rätselnummer
enter_of_puzzles = von { $count } Rätseln
enter_checking = Prüfe alle …
enter_next_faulty = Nächster Fehler
enter_tally = { SERIES($kinds) }.
enter_tally_one = { $all ->
    [yes] Alle mit einer Lösung
   *[no] { $count } mit einer Lösung
}
enter_tally_none = { $all ->
    [yes] Alle ohne Lösung
   *[no] { $count } ohne Lösung
}
enter_tally_several = { $all ->
    [yes] Alle mit mehreren Lösungen
   *[no] { $count } mit mehreren Lösungen
}
enter_tally_undecided = { $count } ungeklärt
enter_tally_damaged = { $all ->
    [yes] Alle beschädigt
   *[no] { $count } beschädigt
}

enter_advance = Weiterrücken
enter_blank = Leer
enter_close_pad = Zifferntasten schließen
enter_refusal = Eine hier eingegebene Vorgabe würde deinen Text ersetzen. Berichtige erst den Text oder drücke „Leeren“.
enter_setter = Autorenwerkzeuge
enter_true_candidates = Echte Kandidaten
enter_about_true_candidates = Die Ziffern, die jedes Feld in irgendeiner Lösung hat
enter_undecided_candidates = { $count ->
    [one] Die Suche hat ihr Limit erreicht, und 1 Kandidat ist ungeklärt. Er steht auf einem Kreis.
   *[other] Die Suche hat ihr Limit erreicht, und { $count } Kandidaten sind ungeklärt. Sie stehen auf Kreisen.
}
enter_guide = Symmetriehilfe
enter_guide_gaps = { $count ->
    [one] Dem Muster fehlt 1 Vorgabe, im Gitter eingekreist.
   *[other] Dem Muster fehlen { $count } Vorgaben, im Gitter eingekreist.
}

enter_rules = Regeln
enter_rules_button = Regeln: { $rules }
enter_rules_done = Fertig
enter_rules_of_list = Diese Liste nennt ihre eigenen Regeln.
enter_rules_shelved = Deine Eingabe für { $sizes } bleibt erhalten und kommt mit dieser Größe zurück.
enter_rules_drawn = Für Killer, Pfeile oder Punkte schließe dies und drücke „{ $button }“.
enter_more_rules = Weitere Regeln
enter_anti_knight = Anti-Springer
enter_about_anti_knight = Felder im Abstand eines Springerzugs sind verschieden.
enter_anti_king = Anti-König
enter_about_anti_king = Felder, die sich an einer Ecke berühren, sind verschieden.
enter_non_consecutive = Nicht konsekutiv
enter_about_non_consecutive = Nachbarn ohne Punkt unterscheiden sich nie um 1, alle weißen Punkte sind also gegeben.
enter_all_black_dots = Alle schwarzen Punkte gegeben
enter_about_all_black_dots = Von Nachbarn ohne Punkt ist keiner das Doppelte des anderen.
enter_all_xv = Alle X und V gegeben
enter_about_all_xv = Nachbarn ohne Zeichen ergeben zusammen weder 5 noch 10.
enter_disjoint = Disjunkte Gruppen
enter_about_disjoint = Keine Ziffer steht in zwei Blöcken an derselben Stelle.
enter_no_boxes = Keine Blöcke
enter_about_no_boxes = Nur Zeilen und Spalten enthalten jede Ziffer.

enter_about = Über das Rätsel
enter_author = Von { $author }
enter_rules_in_force = Geltende Regeln
enter_rules_text = Regeln im Originaltext

enter_layout = Format
enter_layout_dots = { CAPITAL(WORDS($side)) } Zeilen mit Punkten
enter_layout_zeros = { CAPITAL(WORDS($side)) } Zeilen mit Nullen
enter_layout_spaces = { CAPITAL(WORDS($side)) } Zeilen mit Leerzeichen
enter_layout_line = Eine Zeile
enter_layout_forum = Gitter für Foren
enter_layout_marks = Kandidatengitter
enter_layout_rules = Link mit den Regeln
enter_layout_json = f-puzzles-JSON
enter_copy = Kopieren
enter_copied = Das Rätsel ist kopiert.
enter_copied_found = Kopiert, samt den gefundenen Ziffern.
enter_copy_refused = Der Browser erlaubt das Kopieren nicht.
