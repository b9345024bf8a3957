### Estos nombres llevan su artículo. Ninguna frase debe ponerles «de» ni «a» delante.

clue_rule = la regla «{ $name }»
clue_cage = la jaula de { $sum } en { $cells }
clue_bare_cage = la jaula en { $cells }
clue_line = { $kind ->
    [thermometer] el termómetro que va de la { $first } a la { $last }
    [arrow] la flecha que va de la { $first } a la { $last }
    [renban] la línea renban que va de la { $first } a la { $last }
    [whisper] la línea de susurros que va de la { $first } a la { $last }
    [palindrome] la línea palíndroma que va de la { $first } a la { $last }
    [between] la línea de intervalo que va de la { $first } a la { $last }
   *[region-sum] la línea de sumas por región que va de la { $first } a la { $last }
}
clue_white_dot = { $number ->
    [1] el punto blanco entre { $cells }
   *[other] el punto blanco de { $number } entre { $cells }
}
clue_black_dot = { $number ->
    [2] el punto negro entre { $cells }
   *[other] el punto negro de { $number } entre { $cells }
}
clue_xv = la { $letter } entre { $cells }
clue_parity = { $is_odd ->
    [yes] el círculo impar de la { $cell }
   *[no] el cuadrado par de la { $cell }
}
clue_given_marks = la lista de notas { SPACED($digits) } de la { $cell }
clue_little_killer = { $down ->
    [yes] { $right ->
        [yes] la diagonal de { $sum } que baja hacia la derecha desde la { $cell }
       *[no] la diagonal de { $sum } que baja hacia la izquierda desde la { $cell }
    }
   *[no] { $right ->
        [yes] la diagonal de { $sum } que sube hacia la derecha desde la { $cell }
       *[no] la diagonal de { $sum } que sube hacia la izquierda desde la { $cell }
    }
}
clue_sandwich = { $is_row ->
    [yes] el sándwich de { $sum } de la fila { $number }
   *[no] el sándwich de { $sum } de la columna { $number }
}
clue_quadruple = el cuádruple { SPACED($digits) } entre { $cells }

clue_place = casilla { $place } de { $cells } en { $clue }
clue_circle = { $cells ->
    [one] el círculo de { $clue }
   *[other] cifra { $place } de { $cells } en la cápsula de { $clue }
}
clue_parity_here = { $is_odd ->
    [yes] círculo impar
   *[no] cuadrado par
}

clue_twice = El { $digit } está dos veces en { $clue }.
clue_twice_apart = Los { $digit } en { $cells } incumplen { $clue }.
clue_wrong_sum = { $empty ->
    [0] { CAPITAL($clue) } suma { $sum }.
    [one] { CAPITAL($clue) } ya suma { $sum }, y su última casilla no puede dar el total.
   *[other] { CAPITAL($clue) } ya suma { $sum }, y sus casillas vacías no pueden dar el total.
}
clue_broken_rule = Los números en { $cells } incumplen { $clue }.
clue_broken_pair = Los números { $digits } no encajan con { $clue }.
clue_broken = { $count ->
    [one] El número no encaja con { $clue }.
   *[other] Los números no encajan con { $clue }.
}

clue_wrong_total = Las jaulas suman { $total }, pero los números de una cuadrícula completa suman { $due }.
clue_clash = { $givens ->
    [0] { COUNT($named) ->
        [one] Ninguna cuadrícula cumple con { $named }.
       *[other] No se puede cumplir todo esto a la vez: { $named }.
    }
    [one] Un número inicial es incompatible con { $named }.
   *[other] { $givens } números iniciales son incompatibles con { $named }.
}
clue_more = { $count } restricciones más
