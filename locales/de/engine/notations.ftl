notation_unknown_rules = { COUNT($names) ->
    [one] Die Regel { $names } wird nicht unterstützt
   *[other] Die Regeln { $names } werden nicht unterstützt
}
notation_loose_rules = { COUNT($names) ->
    [one] Die Regel { $names } wird neben bloßen Zahlen nicht unterstützt: Gib das Rätsel als f-puzzles-JSON an
   *[other] Die Regeln { $names } werden neben bloßen Zahlen nicht unterstützt: Gib das Rätsel als f-puzzles-JSON an
}
notation_too_many = Das Rätsel hat { $found } Käfige, Linien, Zeichen und andere Bedingungen, erlaubt sind höchstens { $most }
notation_pointer = Der Zeiger in { $cell } führt zu keiner Summe
notation_link = Der Link lässt sich nicht öffnen: { $cause }
notation_damaged = Das Rätsel aus { $source } ist abgeschnitten oder verändert: Kopiere es noch einmal
notation_field = Im Rätsel aus { $source } ist { $name } ungültig
notation_cells = { $found ->
    [one] Der Code hat 1 Feld statt { $expected }
   *[other] Der Code hat { $found } Felder statt { $expected }
}
notation_version = Diese Version der Notation von { $source } wird nicht unterstützt
notation_too_large = Der Code enthält weit mehr Text, als ein Rätsel braucht: Erlaubt sind höchstens { $kilobytes } KB
notation_elsewhere = Der Code nennt nur ein Rätsel oder eine Form aus { $source }: Öffne ihn dort und kopiere das Rätsel selbst
notation_seed = Das ist ein Zufallsstartwert aus Solo, der kein Rätsel enthält: Kopiere stattdessen die Spiel-ID aus Solo
notation_no_cell = { $key } nennt das Feld { $name }, aber die Felder reichen von R1C1 bis R{ $side }C{ $side }
notation_misplaced = { $is_inside ->
    [yes] { $key } bei { $place } steht im Gitter: Eine Randzahl gehört direkt neben das Gitter
   *[no] { $key } bei { $place } zeigt nicht ins Gitter
}

notation_unread = Das Ergebnis gilt nur für die genannten Regeln ({ $rules }). Eine weitere könnte in Text oder Zeichnungen stecken, die nicht gelesen werden: { $names }.
