statistics_title = Estadísticas
statistics_none = Resuelve un sudoku y verás aquí tus tiempos. No salen de este dispositivo.
statistics_how = Los tiempos son de primeros intentos sin pistas, y Explicar cuenta como pista. La tendencia compara tus últimas partidas, hasta diez, con otras tantas anteriores. Los resultados se conservan al eliminar una partida y se incluyen al exportar desde Partidas.
statistics_unreadable = { $count ->
    [one] 1 resultado no se puede leer y se omite.
   *[other] { $count } resultados no se pueden leer y se omiten.
}

statistics_solved = Resueltos
statistics_unaided = Sin ayuda
statistics_streak = Días de racha
statistics_longest = Mejor racha
statistics_your_best = Tu récord
statistics_your_median = Tu mediana
statistics_percent = { $percent } %
statistics_keep_streak = Resuelve hoy cualquier sudoku para mantener tu racha.
statistics_not_yet = Aún sin datos

statistics_other_rules = { $size }, otras reglas
statistics_level = Nivel
statistics_games = Partidas
statistics_best = Récord
statistics_median = Mediana
statistics_trend = Tendencia
statistics_unrated = Sin nivel
statistics_part_way = Con ventaja
statistics_share_unaided = { $percent } % sin ayuda
statistics_faster = { $percent } % más rápido
statistics_slower = { $percent } % más lento
statistics_steady = Estable
