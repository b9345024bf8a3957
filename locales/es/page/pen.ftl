pen_start = Jaulas y líneas
pen_edit = Editar el dibujo
pen_tool = Qué dibujar
pen_tool_is = { $tool }.
pen_delete = Eliminar esta restricción
pen_done = Listo
pen_pad = Teclas para la restricción
pen_backspace = Borrar la última tecla
pen_next = Otra
pen_next_tip = Deja esta restricción y empieza otra
pen_pill = { $cells ->
    [1] Círculo
   *[other] Cápsula de { $cells }
}
pen_keys = Teclas: Mayús con una flecha dibuja, Espacio toca la casilla, Enter continúa, Supr borra y AvPág elige la siguiente herramienta.

pen_cage = Jaula killer
pen_thermometer = Termómetro
pen_arrow = Flecha
pen_white_dot = Punto blanco
pen_black_dot = Punto negro
pen_x = X: suma 10
pen_v = V: suma 5
pen_renban = Línea renban
pen_whisper = Línea de susurros
pen_palindrome = Palíndromo
pen_between = Línea de intervalo
pen_region_sum = Sumas por región
pen_quadruple = Cuádruple
pen_odd = Casilla impar
pen_even = Casilla par
pen_marks = Notas iniciales
pen_sandwich = Suma sándwich
pen_little_killer = Little killer
pen_loose_cage = Jaula superpuesta
pen_extra_region = Región extra
pen_eraser = Borrador

pen_how_cage = Arrastra o toca las casillas de una jaula y escribe su suma. Tócala para cambiarla.
pen_how_loose_cage = Arrastra por las casillas y escribe la suma. Las otras jaulas no cambian.
pen_how_region = Arrastra por las casillas de la región o tócalas.
pen_how_thermometer = Arrastra del bulbo a la punta o toca las casillas en ese orden.
pen_how_arrow = Arrastra del círculo a la punta. Si es una cápsula, desde su extremo más lejano.
pen_how_line = Arrastra a lo largo de la línea o toca sus casillas en orden.
pen_how_edge = Toca un borde o crúzalo arrastrando. Repite para borrar.
pen_how_quadruple = Toca una esquina o crúzala arrastrando, y escribe sus números.
pen_how_parity = Toca las casillas o arrastra por ellas. Otro toque borra.
pen_how_marks = Toca una casilla y escribe los números que puede llevar.
pen_how_sandwich = Arrastra por la fila o columna desde el lado de su suma, y escríbela.
pen_how_little_killer = Arrastra por la diagonal en el sentido de su flecha y escribe la suma.
pen_how_eraser = Toca una restricción para borrarla. Si hay varias, se borra antes la más pequeña.

pen_held = { CAPITAL($clue) }.
pen_cells = Abarca: { $cells }.
pen_next_sum = { $count ->
    [one] Tiene 1 casilla. Toca más o escribe su suma.
   *[other] Tiene { $count } casillas. Escribe su suma.
}
pen_next_cage = { $count ->
    [one] Tiene 1 casilla. Pasa a la siguiente jaula.
   *[other] Tiene { $count } casillas. Pasa a la siguiente jaula.
}
pen_next_done = No falta ninguna jaula. Pulsa Listo.
pen_next_change = { $count ->
    [one] Tiene 1 casilla. Toca casillas o escribe otra suma.
   *[other] Tiene { $count } casillas. Toca casillas o escribe otra suma.
}
pen_next_region = { $count ->
    [one] Tiene 1 casilla.
   *[other] Tiene { $count } casillas.
}
pen_wrong_sum = { $count ->
    [one] Una sola casilla no puede valer { $sum }.
   *[other] No hay { $count } números distintos que sumen { $sum }.
}
pen_next_cell = Toca la siguiente casilla, o la última para quitarla.
pen_next_longer = La flecha necesita una casilla más allá de su cápsula.
pen_next_neighbour = Ahora toca la casilla contigua.
pen_next_outside_sum = Ahora escribe la suma.
pen_next_digits = Ahora escribe los números.

pen_drawn = En el tablero: { $clues }.
pen_drawn_many = Ahora hay { $count } restricciones en el tablero.
pen_erased = Borraste { $clues }.
pen_erased_many = Borraste { $count } restricciones.
pen_refused = Eso no se puede dibujar: { $cause }.
