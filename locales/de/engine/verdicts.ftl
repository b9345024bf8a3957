verdict_none = 0 Lösungen
verdict_several = Mehr als 1 Lösung
verdict_undecided = Ungeklärt: Die Suche hat ihr Limit erreicht
