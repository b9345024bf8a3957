enter_title = Cargar sudoku
enter_open_file = Abrir
enter_clear = Vaciar
enter_undo = Deshacer
enter_redo = Rehacer
enter_unreadable_file = No se pudo leer «{ $name }». Es una carpeta, o un archivo bloqueado o que ya no existe.

enter_no_verdict = Aún no hay sudoku
enter_awaited_verdict = Aún sin veredicto
enter_no_solution = 0 soluciones
enter_one_solution = Exactamente 1 solución
enter_several_solutions = Más de 1 solución
enter_searching = Buscando, hasta un límite
enter_cancel = Cancelar
enter_forced_undecided = La búsqueda llegó a su límite antes de saber en qué números coinciden todas las soluciones.
enter_stopped = Cancelaste la búsqueda.
enter_search_again = Buscar de nuevo
enter_caveat = El veredicto solo tiene en cuenta las reglas indicadas ({ $rules }). El sudoku traía texto o dibujos que pueden contener otra.
enter_solve = Resolver
enter_play = Jugar
enter_hide = Ocultar
enter_nothing_to_show = No hay ninguna solución que mostrar.
enter_solution_shown = La solución está en el tablero.
enter_forced = { $count ->
    [0] Ninguna casilla vacía es igual en todas las soluciones.
    [one] Se llenó 1 casilla en la que coinciden todas las soluciones.
   *[other] Se llenaron { $count } casillas en las que coinciden todas las soluciones.
}

enter_text = Texto del sudoku
enter_placeholder = Pega o escribe un sudoku: nueve líneas, una línea, una cuadrícula de foro, una tabla o un enlace
enter_not_shown = Es demasiado largo para mostrarlo, o no es texto
enter_or_type = O elige una casilla del tablero y escribe su número.
enter_empty_file = El archivo está vacío.
enter_in_file = { $file }: { $sentence }
enter_fault = { CAPITAL($cause) }.
enter_clues = { $count ->
    [one] 1 número inicial.
   *[other] { $count } números iniciales.
}
enter_clues_read = { $count ->
    [one] 1 número inicial, leído como { $layout }.
   *[other] { $count } números iniciales, leídos como { $layout }.
}
enter_read_as = Leído como { $layout }.
enter_clues_read_on_line = { $count ->
    [one] 1 número inicial, leído en la línea { $line } como { $layout }.
   *[other] { $count } números iniciales, leídos en la línea { $line } como { $layout }.
}
enter_drawn = { $count ->
    [one] El dibujo tiene 1 jaula, línea o marca.
   *[other] El dibujo tiene { $count } jaulas, líneas o marcas.
}
enter_entries = { $count ->
    [one] Un jugador añadió 1 número.
   *[other] Un jugador añadió { $count } números.
}
enter_board_only = El texto no admite el cambio, así que solo está en el tablero.
enter_show_line = Ver línea
enter_use_current = Usar el actual
enter_use_last = Usar el último

enter_previous = Sudoku anterior
enter_next = Sudoku siguiente
enter_number = Número de sudoku
enter_of_puzzles = de { $count } sudokus
enter_checking = Revisándolos todos…
enter_next_faulty = Próximo error
enter_tally = { SERIES($kinds) }.
enter_tally_one = { $all ->
    [yes] Todos con solución única
   *[no] { $count } con solución única
}
enter_tally_none = { $all ->
    [yes] Todos sin solución
   *[no] { $count } sin solución
}
enter_tally_several = { $all ->
    [yes] Todos con varias soluciones
   *[no] { $count } con varias soluciones
}
enter_tally_undecided = { $count } sin determinar
enter_tally_damaged = { $all ->
    [yes] Todos dañados
   *[no] { $count ->
        [one] 1 dañado
       *[other] { $count } dañados
    }
}

enter_advance = Autoavance
enter_blank = Vacía
enter_close_pad = Cerrar el teclado
enter_refusal = Un número escrito aquí reemplazaría tu texto. Corrige primero el texto o pulsa Vaciar.
enter_setter = Herramientas de autor
enter_true_candidates = Candidatos reales
enter_about_true_candidates = Los números que cada casilla lleva en alguna solución
enter_undecided_candidates = { $count ->
    [one] La búsqueda llegó a su límite, y queda 1 candidato sin determinar. Se muestra sobre un círculo.
   *[other] La búsqueda llegó a su límite, y quedan { $count } candidatos sin determinar. Se muestran sobre círculos.
}
enter_guide = Guía de simetría
enter_guide_gaps = { $count ->
    [one] Al patrón le falta 1 número inicial, señalado en el tablero.
   *[other] Al patrón le faltan { $count } números iniciales, señalados en el tablero.
}

enter_rules = Reglas
enter_rules_button = Reglas: { $rules }
enter_rules_done = Listo
enter_rules_of_list = Esta lista indica sus propias reglas.
enter_rules_shelved = Lo que escribiste en { $sizes } se conserva y reaparece al elegir ese tamaño.
enter_rules_drawn = Para un killer, flechas o puntos, cierra esto y pulsa «{ $button }».
enter_more_rules = Más reglas
enter_anti_knight = Anticaballo
enter_about_anti_knight = Las casillas a un salto de caballo son distintas.
enter_anti_king = Antirrey
enter_about_anti_king = Las casillas que se tocan por una esquina son distintas.
enter_non_consecutive = No consecutivo
enter_about_non_consecutive = Los vecinos sin punto no son consecutivos: se dan todos los puntos blancos.
enter_all_black_dots = Se dan todos los puntos negros
enter_about_all_black_dots = De dos vecinos sin punto, ninguno es el doble del otro.
enter_all_xv = Se dan todas las X y V
enter_about_all_xv = Los vecinos sin marca no suman 5 ni 10.
enter_disjoint = Grupos disjuntos
enter_about_disjoint = Ningún número ocupa la misma posición en dos cajas.
enter_no_boxes = Sin cajas
enter_about_no_boxes = Solo las filas y las columnas llevan todos los números.

enter_about = Acerca del sudoku
enter_author = De { $author }
enter_rules_in_force = Reglas aplicadas
enter_rules_text = Reglas en palabras del autor

enter_layout = Formato
enter_layout_dots = { CAPITAL(WORDS($side)) } líneas, con puntos
enter_layout_zeros = { CAPITAL(WORDS($side)) } líneas, con ceros
enter_layout_spaces = { CAPITAL(WORDS($side)) } líneas, con espacios
enter_layout_line = Una línea
enter_layout_forum = Con bordes, para foros
enter_layout_marks = Cuadrícula de candidatos
enter_layout_rules = Un enlace, con las reglas
enter_layout_json = JSON de f-puzzles
enter_copy = Copiar
enter_copied = Sudoku copiado.
enter_copied_found = Copiado, con los números encontrados.
enter_copy_refused = El navegador no permitió copiar.
