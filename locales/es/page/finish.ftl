finish_streak = Racha
finish_streak_spoken = { $days ->
    [one] Tu racha es de 1 día.
   *[other] Tu racha es de { $days } días.
}
finish_statistics = Tus estadísticas
finish_share = Compartir
finish_copied = Copiado
finish_copied_spoken = Tu resultado está copiado y listo para pegar. No revela ningún número.
finish_copy_refused = El navegador no lo permitió. Copia tu resultado a mano: { $text }

finish_first = Tu primer tiempo en este nivel: la marca que debes superar.
finish_best = ¡Tu mejor tiempo en este nivel, por { $by }!
finish_equals_best = Igualas tu mejor tiempo en este nivel.
finish_faster = { $by } menos que tu mediana. Tu récord es { $best }.
finish_slower = Tu mediana en este nivel es { $median }, y tu récord, { $best }.
finish_hinted = Tu récord sin pistas es { $best }.
finish_hinted_only = Resuelve uno sin pistas para registrar un tiempo.
finish_replay = Ya habías visto esta solución, así que el tiempo no cuenta.
finish_part_way = Estaba resuelto en parte al empezar, así que no cuenta como récord.
finish_first_counts = Estos datos son de la primera vez que lo terminaste.

finish_share_name = Ninefold Sudoku
finish_share_daily = Ninefold Sudoku, { $date }
finish_share_level = { CAPITAL($rules) } · { $level } { $stars }
finish_share_unaided = Resuelto en { $time } sin ayuda
finish_share_checked = { $checks ->
    [one] Resuelto en { $time } con 1 revisión
   *[other] Resuelto en { $time } con { $checks } revisiones
}
finish_share_hinted = { $hints ->
    [one] Resuelto en { $time } con 1 pista
   *[other] Resuelto en { $time } con { $hints } pistas
}
finish_share_again = Resuelto de nuevo en { $time }
finish_share_completed = Completado en { $time }, desde un tablero ya empezado
finish_share_streak = { $days ->
    [one] Racha de 1 día
   *[other] { $days } días seguidos
}
