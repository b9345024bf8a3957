verdict_none = 0 soluciones
verdict_several = Más de 1 solución
verdict_undecided = Sin determinar: la búsqueda llegó a su límite
