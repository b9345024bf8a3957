### Die Namen der Bedingungen stehen im Nominativ. Jeder Satz, der sie verwendet, muss dazu passen.

clue_rule = die Regel „{ $name }“
clue_cage = der { $sum }er-Käfig bei { $cells }
clue_bare_cage = der Käfig bei { $cells }
clue_line = { $kind ->
    [thermometer] das Thermometer von { $first } bis { $last }
    [arrow] der Pfeil von { $first } bis { $last }
    [renban] die Renban-Linie von { $first } bis { $last }
    [whisper] die Flüsterlinie von { $first } bis { $last }
    [palindrome] die Palindromlinie von { $first } bis { $last }
    [between] die Zwischenlinie von { $first } bis { $last }
   *[region-sum] die Regionssummenlinie von { $first } bis { $last }
}
clue_white_dot = { $number ->
    [1] der weiße Punkt zwischen { $cells }
   *[other] der weiße Punkt mit der { $number } zwischen { $cells }
}
clue_black_dot = { $number ->
    [2] der schwarze Punkt zwischen { $cells }
   *[other] der schwarze Punkt mit der { $number } zwischen { $cells }
}
clue_xv = das { $letter } zwischen { $cells }
clue_parity = { $is_odd ->
    [yes] der Ungerade-Kreis in { $cell }
   *[no] das Gerade-Quadrat in { $cell }
}
clue_given_marks = die Kandidatenvorgabe { SPACED($digits) } in { $cell }
clue_little_killer = { $down ->
    [yes] { $right ->
        [yes] die { $sum }er-Diagonale von { $cell } nach rechts unten
       *[no] die { $sum }er-Diagonale von { $cell } nach links unten
    }
   *[no] { $right ->
        [yes] die { $sum }er-Diagonale von { $cell } nach rechts oben
       *[no] die { $sum }er-Diagonale von { $cell } nach links oben
    }
}
clue_sandwich = { $is_row ->
    [yes] das { $sum }er-Sandwich in Zeile { $number }
   *[no] das { $sum }er-Sandwich in Spalte { $number }
}
clue_quadruple = der Quadrupel-Kreis { SPACED($digits) } zwischen { $cells }

clue_place = Feld { $place } von { $cells }, durch die { $clue } läuft
clue_circle = { $cells ->
    [one] Kreis, an dem { $clue } beginnt
   *[other] Ziffer { $place } von { $cells } im Oval, an dem { $clue } beginnt
}
clue_parity_here = { $is_odd ->
    [yes] Kreis für ungerade
   *[no] Quadrat für gerade
}

clue_twice = { CAPITAL($clue) } enthält die { $digit } zweimal.
clue_twice_apart = { CAPITAL($clue) } verbietet, dass die { $digit } zugleich in { $cells } steht.
clue_wrong_sum = { $empty ->
    [0] { CAPITAL($clue) } ergibt { $sum }.
    [one] { CAPITAL($clue) } ergibt bisher { $sum }, und das kann das letzte Feld nicht ausgleichen.
   *[other] { CAPITAL($clue) } ergibt bisher { $sum }, und das können die leeren Felder nicht ausgleichen.
}
clue_broken_rule = { CAPITAL($clue) } verbietet die Ziffern in { $cells }.
clue_broken_pair = { CAPITAL($clue) } lässt { $digits } nicht zusammen zu.
clue_broken = { $count ->
    [one] { CAPITAL($clue) } lässt diese Ziffer nicht zu.
   *[other] { CAPITAL($clue) } lässt diese Ziffern nicht zu.
}

clue_wrong_total = Die Käfige ergeben zusammen { $total }, die Ziffern eines vollen Gitters aber { $due }.
clue_clash = { $givens ->
    [0] { COUNT($named) ->
        [one] { CAPITAL($named) } ist in keinem Gitter erfüllbar.
       *[other] Das kann nicht alles zugleich gelten: { $named }.
    }
    [one] Eine Vorgabe ist hiermit unvereinbar: { $named }.
   *[other] { $givens } Vorgaben sind zusammen hiermit unvereinbar: { $named }.
}
clue_more = { $count } weitere Bedingungen
