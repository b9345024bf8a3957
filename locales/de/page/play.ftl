play_new_game = Neues Spiel
play_enter_puzzle = Eingeben
play_menu = Menü
play_daily = Das Rätsel vom { $day }
play_rules = Regeln: { $rules }
play_pause = Pause
play_go_on = Weiter
play_with_key = { $action } ({ $key })
play_undecided = Ungeklärt
play_paused = Pausiert
play_resume = Fortsetzen
play_making = Rätsel wird erzeugt …
play_no_puzzle = Noch kein Rätsel
play_make_one = Erzeugen
play_cells_to_go = { $count ->
    [one] Noch 1 Feld
   *[other] Noch { $count } Felder
}

play_new_here = Neu hier?
play_no_thanks = Nein, danke

play_notes = Notizen
play_notes_tip = Kleine Ziffern schreiben
play_mode = Modus
play_digit = Ziffer
play_corner = Ecke
play_centre = Mitte
play_colour = Farbe
play_hold_corner = Umschalt halten
play_hold_centre = Strg halten
play_hold_colour = Strg und Umschalt halten
play_several = Mehrere Felder wählen
play_zoom = Zoom
play_undo = Zurück
play_undo_keys = Strg+Z
play_redo = Vor
play_redo_keys = Strg+Y
play_erase = Löschen
play_check = Prüfen
play_explain = Erklären
play_explain_tip = Die Begründung des nächsten Schritts
play_hint = Tipp
play_hint_tip = Die Ziffer, die am meisten öffnet

play_solved = Gelöst!
play_time = Zeit
play_hints = Tipps
play_checks = Prüfungen
play_next_puzzle = Nächstes Rätsel
play_solution = Das ist die Lösung
play_solution_undo = „Zurück“ bringt dich wieder zu deinem Stand.
