verdict_none = 0 solution
verdict_several = Plus d’une solution
verdict_undecided = Indécis : la recherche a atteint sa limite de calcul
