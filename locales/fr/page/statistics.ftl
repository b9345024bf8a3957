statistics_title = Statistiques
statistics_none = Résolvez une grille, et vos temps s’afficheront ici. Ils restent sur cet appareil.
statistics_how = Les temps sont ceux des premiers essais sans indice, et Expliquer compte pour un indice. La tendance compare vos dernières parties, dix au plus, avec autant de parties précédentes. Les résultats restent quand vous supprimez une partie, et sont inclus dans l’export, sous Parties.
statistics_unreadable = { $count ->
    [one] { $count } résultat illisible n’est pas pris en compte.
   *[other] { $count } résultats illisibles ne sont pas pris en compte.
}

statistics_solved = Grilles résolues
statistics_unaided = Sans aide
statistics_streak = Jours d’affilée
statistics_longest = Meilleure série
statistics_your_best = Votre record
statistics_your_median = Votre médiane
statistics_percent = { $percent } %
statistics_keep_streak = Résolvez une grille aujourd’hui pour prolonger votre série.
statistics_not_yet = Rien pour l’instant

statistics_other_rules = { $size }, autres règles
statistics_level = Niveau
statistics_games = Parties
statistics_best = Record
statistics_median = Médiane
statistics_trend = Évol.
statistics_unrated = Sans cote
statistics_part_way = Entamées
statistics_share_unaided = { $percent } % sans aide
statistics_faster = { $percent } % plus vite
statistics_slower = { $percent } % moins vite
statistics_steady = Stable
