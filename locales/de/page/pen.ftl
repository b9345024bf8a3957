pen_start = Käfige und Linien
pen_edit = Zeichnung ändern
pen_tool = Werkzeug
pen_tool_is = { $tool }.
pen_delete = Bedingung löschen
pen_done = Fertig
pen_pad = Tasten für die Bedingung
pen_backspace = Letzte Taste zurücknehmen
pen_next = Weiter
pen_next_tip = Diese Bedingung abschließen und eine neue beginnen
pen_pill = { $cells ->
    [1] Kreis
   *[other] { $cells }er-Oval
}
pen_keys = Tasten: Umschalt mit Pfeil zeichnet, die Leertaste tippt das Feld an, Enter geht weiter, Entf löscht, Bild ab wählt das nächste Werkzeug.

pen_cage = Killer-Käfig
pen_thermometer = Thermometer
pen_arrow = Pfeil
pen_white_dot = Weißer Punkt
pen_black_dot = Schwarzer Punkt
pen_x = X: Summe 10
pen_v = V: Summe 5
pen_renban = Renban-Linie
pen_whisper = Flüsterlinie
pen_palindrome = Palindromlinie
pen_between = Zwischenlinie
pen_region_sum = Regionssummenlinie
pen_quadruple = Quadrupel-Kreis
pen_odd = Ungerades Feld
pen_even = Gerades Feld
pen_marks = Kandidatenvorgabe
pen_sandwich = Sandwich-Summe
pen_little_killer = Little Killer
pen_loose_cage = Überlappender Käfig
pen_extra_region = Zusatzregion
pen_eraser = Radierer

pen_how_cage = Über Felder ziehen oder tippen, dann Summe eingeben. Käfig antippen ändert ihn.
pen_how_loose_cage = Über Felder ziehen, dann Summe eingeben. Andere Käfige bleiben erhalten.
pen_how_region = Über die Felder der Region ziehen oder sie antippen.
pen_how_thermometer = Von der Kugel zur Spitze ziehen oder die Felder der Reihe nach antippen.
pen_how_arrow = Vom Kreis zur Spitze ziehen. Ein Oval am äußeren Ende beginnen.
pen_how_line = Die Linie entlangziehen oder ihre Felder der Reihe nach antippen.
pen_how_edge = Eine Kante antippen oder darüberziehen. Ein zweites Mal löscht.
pen_how_quadruple = Eine Ecke antippen oder darüberziehen, dann die Ziffern eingeben.
pen_how_parity = Felder antippen oder darüberziehen. Erneutes Antippen löscht.
pen_how_marks = Ein Feld antippen, dann die erlaubten Ziffern eingeben.
pen_how_sandwich = Von der Seite der Summe in die Reihe ziehen, dann die Summe eingeben.
pen_how_little_killer = In Pfeilrichtung über die Diagonale ziehen, dann die Summe eingeben.
pen_how_eraser = Antippen löscht eine Bedingung, bei mehreren im Feld zuerst die kleinste.

pen_held = { CAPITAL($clue) }.
pen_cells = Umfasst { $cells }.
pen_next_sum = { $count ->
    [one] 1 Feld. Tippe weitere an oder gib die Summe ein.
   *[other] { $count } Felder. Gib die Summe ein.
}
pen_next_cage = { $count ->
    [one] 1 Feld. Weiter zum nächsten Käfig.
   *[other] { $count } Felder. Weiter zum nächsten Käfig.
}
pen_next_done = Kein Käfig fehlt. Drücke „Fertig“.
pen_next_change = { $count ->
    [one] 1 Feld. Tippe Felder an oder ändere die Summe.
   *[other] { $count } Felder. Tippe Felder an oder ändere die Summe.
}
pen_next_region = { $count ->
    [one] 1 Feld.
   *[other] { $count } Felder.
}
pen_wrong_sum = { $count ->
    [one] { $sum } passt nicht in ein einzelnes Feld.
   *[other] { $count } verschiedene Ziffern ergeben nie { $sum }.
}
pen_next_cell = Tippe das nächste Feld an, oder das letzte, um es zurückzunehmen.
pen_next_longer = Der Pfeil braucht ein Feld außerhalb seines Ovals.
pen_next_neighbour = Tippe jetzt das nächste Feld an.
pen_next_outside_sum = Gib jetzt die Summe ein.
pen_next_digits = Gib jetzt die Ziffern ein.

pen_drawn = Im Gitter: { $clues }.
pen_drawn_many = Im Gitter stehen jetzt { $count } Bedingungen.
pen_erased = Gelöscht: { $clues }.
pen_erased_many = { $count } Bedingungen gelöscht.
pen_refused = Das lässt sich nicht zeichnen: { $cause }.
