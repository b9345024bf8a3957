notation_unknown_rules = { COUNT($names) ->
    [one] no se admite la regla { $names }
   *[other] no se admiten las reglas { $names }
}
notation_loose_rules = { COUNT($names) ->
    [one] no se admite la regla { $names } junto a simples números: carga el sudoku como JSON de f-puzzles
   *[other] no se admiten las reglas { $names } junto a simples números: carga el sudoku como JSON de f-puzzles
}
notation_too_many = el sudoku tiene { $found } jaulas, líneas, marcas y otras restricciones, y el máximo es { $most }
notation_pointer = el puntero de la { $cell } no lleva a ninguna suma
notation_link = no se puede abrir el enlace: { $cause }
notation_damaged = el sudoku de { $source } está cortado o modificado: cópialo de nuevo
notation_field = el sudoku de { $source } tiene un valor no válido en { $name }
notation_cells = { $found ->
    [one] el código tiene 1 casilla en vez de { $expected }
   *[other] el código tiene { $found } casillas en vez de { $expected }
}
notation_version = no se admite esta versión de la notación de { $source }
notation_too_large = el código contiene mucho más texto del que necesita un sudoku: el máximo es { $kilobytes } KB
notation_elsewhere = el código solo nombra un sudoku o una forma de { $source }: ábrelo allí y copia el propio sudoku
notation_seed = esto es una semilla aleatoria de Solo, que no contiene ningún sudoku: copia en su lugar el ID de la partida de Solo
notation_no_cell = { $key } nombra la casilla { $name }, pero las casillas van de R1C1 a R{ $side }C{ $side }
notation_misplaced = { $is_inside ->
    [yes] la restricción { $key } en { $place } está dentro de la cuadrícula: debe ir justo fuera del borde
   *[no] la restricción { $key } en { $place } no apunta hacia la cuadrícula
}

notation_unread = El veredicto solo tiene en cuenta las reglas indicadas ({ $rules }). Puede haber otra en el texto o los dibujos, que no se leen: { $names }.
