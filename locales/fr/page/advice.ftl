advice_waiting = En attente du solveur…
advice_no_solution = Un chiffre donné est sans doute faux, donc aucun indice ne serait fiable.
advice_undecided = Sans solution unique et certaine, un indice serait donné au hasard.
advice_several_solutions = Il manque peut-être un chiffre donné, donc un indice serait hasardeux.
advice_find_fault = Trouver l’erreur

advice_revealed = { CAPITAL($cell) } : c’est un { $digit }
advice_opens = { $count ->
    [one] Cela débloque { $count } autre case, en couleur.
   *[other] Cela débloque { $count } autres cases, en couleur.
}
advice_narrows = { $count ->
    [one] La case colorée n’a plus qu’un choix.
   *[other] { $count } cases colorées n’ont plus qu’un choix.
}
advice_opens_nothing = Cela ne débloque aucune autre case. Indice choisit celle qui aide le plus.
advice_nothing_opens = Ici, aucun chiffre ne débloque à lui seul d’autres cases. Expliquer donne l’étape suivante.
advice_singles_finish = { $count ->
    [0] Il ne reste que des singletons : des cases où un seul chiffre peut aller.
    [one] Il ne reste que des singletons : des cases où un seul chiffre peut aller. L’une est colorée.
   *[other] Il ne reste que des singletons : des cases où un seul chiffre peut aller. { CAPITAL(WORDS($count)) } sont colorées.
}
advice_reveal_too = Révéler aussi { $cell }

advice_map = Où un indice aiderait-il le plus ?
advice_map_opens = Chaque nombre indique combien de cases un indice y débloque. Choisissez une case.
advice_map_narrows = Chaque nombre indique combien de cases un indice y réduit à un seul chiffre possible. Choisissez une case.
advice_pick_opens = { $count ->
    [one] Un indice ici débloque { $count } autre case.
   *[other] Un indice ici débloque { $count } autres cases.
}
advice_pick_narrows = { $count ->
    [one] Un indice ici réduit { $count } case à un seul chiffre possible.
   *[other] Un indice ici réduit { $count } cases à un seul chiffre possible.
}
advice_reveal = Révéler cette case

advice_wrong_digits = { $count ->
    [one] { $count } chiffre est faux
   *[other] { $count } chiffres sont faux
}
advice_puzzle_sound = La grille elle-même est correcte.
advice_wrong_marks = Vos notes excluent trop de chiffres
advice_truth_missing = { $count ->
    [one] Le bon chiffre manque dans { $count } case.
   *[other] Le bon chiffre manque dans { $count } cases.
}
advice_some_cells = { $more ->
    [0] { $cells }
    [one] { $cells } ; et 1 autre
   *[other] { $cells } ; et { $more } autres
}
advice_places = { CAPITAL($cells) }.
advice_show_me = Montrer
advice_rewind = Revenir avant
advice_mend_marks = Corriger les notes
advice_went_back = { $count ->
    [one] Retour de { $count } coup en arrière
   *[other] Retour de { $count } coups en arrière
}
advice_before_mistake = Voici la grille juste avant la première erreur. Rétablir permet de repartir en avant.

advice_all_right = Aucune erreur pour l’instant
advice_to_go = { $count ->
    [one] Encore { $count } case.
   *[other] Encore { $count } cases.
}
advice_checked_one = { $wrong ->
    [0] Ce chiffre est juste
   *[other] Ce chiffre est faux
}
advice_checked_several = { $wrong ->
    [0] Ces { $checked } chiffres sont justes
    [one] 1 de ces { $checked } chiffres est faux
   *[other] { $wrong } de ces { $checked } chiffres sont faux
}
advice_only_selection = Seule la sélection a été vérifiée.
advice_whole_board = Toute la grille

advice_ruled_out = { $count ->
    [one] Élimination dans { $count } case
   *[other] Élimination dans { $count } cases
}
advice_remembered = Expliquer s’en souvient. Les notes le montreraient.
advice_fill_marks = Remplir les notes
