enter_title = Saisir une grille
enter_open_file = Ouvrir
enter_clear = Vider
enter_undo = Annuler
enter_redo = Rétablir
enter_unreadable_file = Impossible de lire « { $name } ». C’est un dossier, ou un fichier verrouillé ou disparu.

enter_no_verdict = Pas encore de grille
enter_awaited_verdict = Pas encore de verdict
enter_no_solution = 0 solution
enter_one_solution = Exactement 1 solution
enter_several_solutions = Plus d’une solution
enter_searching = Recherche, dans une limite de calcul
enter_cancel = Arrêter
enter_forced_undecided = La recherche a atteint sa limite avant de savoir quels chiffres sont identiques dans toutes les solutions.
enter_stopped = Vous avez arrêté la recherche.
enter_search_again = Relancer
enter_caveat = Le verdict ne porte que sur les règles indiquées ({ $rules }). La grille était accompagnée de texte ou de dessins qui en contiennent peut-être une autre.
enter_solve = Résoudre
enter_play = Jouer
enter_hide = Masquer
enter_nothing_to_show = Il n’y a pas de solution à afficher.
enter_solution_shown = La solution est sur la grille.
enter_forced = { $count ->
    [0] Aucune case vide n’est identique dans toutes les solutions.
    [one] 1 case remplie, identique dans toutes les solutions.
   *[other] { $count } cases remplies, identiques dans toutes les solutions.
}

enter_text = Texte de la grille
enter_placeholder = Collez ou tapez une grille : neuf lignes, une ligne, une grille de forum, un tableau ou un lien
enter_not_shown = Trop long pour s’afficher ici, ou autre chose que du texte
enter_or_type = Ou choisissez une case de la grille et tapez son chiffre.
enter_empty_file = Le fichier est vide.
enter_in_file = { $file } : { $sentence }
enter_fault = { CAPITAL($cause) }.
enter_clues = { $count ->
    [one] { $count } chiffre donné.
   *[other] { $count } chiffres donnés.
}
enter_clues_read = { $count ->
    [one] { $count } chiffre donné. Format lu : { $layout }.
   *[other] { $count } chiffres donnés. Format lu : { $layout }.
}
enter_read_as = Format lu : { $layout }.
enter_clues_read_on_line = { $count ->
    [one] { $count } chiffre donné. Format lu à la ligne { $line } : { $layout }.
   *[other] { $count } chiffres donnés. Format lu à la ligne { $line } : { $layout }.
}
enter_drawn = { $count ->
    [one] Le dessin compte { $count } cage, tracé ou marque.
   *[other] Le dessin compte { $count } cages, tracés ou marques.
}
enter_entries = { $count ->
    [one] Un joueur a ajouté { $count } chiffre.
   *[other] Un joueur a ajouté { $count } chiffres.
}
enter_board_only = La modification ne peut pas être reportée dans le texte : elle ne figure que sur la grille.
enter_show_line = Voir la ligne
enter_use_current = Grille en cours
enter_use_last = Dernière saisie

enter_previous = Grille précédente
enter_next = Grille suivante
enter_number = Numéro de la grille
enter_of_puzzles = sur { $count } grilles
enter_checking = Vérification de toutes les grilles…
enter_next_faulty = Erreur suivante
enter_tally = { SERIES($kinds) }.
enter_tally_one = { $all ->
    [yes] Toutes à solution unique
   *[no] { $count } à solution unique
}
enter_tally_none = { $all ->
    [yes] Toutes sans solution
   *[no] { $count } sans solution
}
enter_tally_several = { $all ->
    [yes] Toutes à plusieurs solutions
   *[no] { $count } à plusieurs solutions
}
enter_tally_undecided = { $count } sans verdict
enter_tally_damaged = { $all ->
    [yes] Toutes endommagées
   *[no] { $count ->
        [one] { $count } endommagée
       *[other] { $count } endommagées
    }
}

enter_advance = Avance auto
enter_blank = Vide
enter_close_pad = Fermer le pavé
enter_refusal = Un chiffre tapé ici remplacerait votre texte. Corrigez d’abord le texte, ou appuyez sur Vider.
enter_setter = Outils d’auteur
enter_true_candidates = Vrais candidats
enter_about_true_candidates = Les chiffres que prend chaque case dans au moins une solution
enter_undecided_candidates = { $count ->
    [one] La recherche a atteint sa limite, et { $count } candidat reste incertain. Il est affiché sur un disque.
   *[other] La recherche a atteint sa limite, et { $count } candidats restent incertains. Ils sont affichés sur des disques.
}
enter_guide = Guide de symétrie
enter_guide_gaps = { $count ->
    [one] Il manque au motif { $count } chiffre, dont la case est cerclée.
   *[other] Il manque au motif { $count } chiffres, dont les cases sont cerclées.
}

enter_rules = Règles
enter_rules_button = Règles : { $rules }
enter_rules_done = Terminé
enter_rules_of_list = Cette liste indique ses propres règles.
enter_rules_shelved = Votre saisie en { $sizes } est conservée, et reviendra avec cette taille.
enter_rules_drawn = Pour un killer, des flèches ou des points, fermez cette fenêtre et appuyez sur « { $button } ».
enter_more_rules = Plus de règles
enter_anti_knight = Anti-cavalier
enter_about_anti_knight = Deux cases à un saut de cavalier diffèrent.
enter_anti_king = Anti-roi
enter_about_anti_king = Deux cases qui se touchent par un coin diffèrent.
enter_non_consecutive = Non consécutif
enter_about_non_consecutive = Des chiffres voisins sans point ne sont pas consécutifs : tous les points blancs sont donnés.
enter_all_black_dots = Tous les points noirs sont donnés
enter_about_all_black_dots = De deux chiffres voisins sans point, aucun n’est le double de l’autre.
enter_all_xv = Tous les X et V sont donnés
enter_about_all_xv = Des chiffres voisins sans X ni V n’ont pour somme ni 5 ni 10.
enter_disjoint = Groupes disjoints
enter_about_disjoint = Aucun chiffre n’a la même position dans deux blocs.
enter_no_boxes = Sans blocs
enter_about_no_boxes = Seules les lignes et les colonnes contiennent tous les chiffres.

enter_about = À propos de la grille
enter_author = Par { $author }
enter_rules_in_force = Règles appliquées
enter_rules_text = Règles selon l’auteur

enter_layout = Format
enter_layout_dots = { CAPITAL(WORDS($side)) } lignes, avec points
enter_layout_zeros = { CAPITAL(WORDS($side)) } lignes, avec zéros
enter_layout_spaces = { CAPITAL(WORDS($side)) } lignes, avec espaces
enter_layout_line = Une ligne
enter_layout_forum = Grille pour forums
enter_layout_marks = Grille de candidats
enter_layout_rules = Lien, avec les règles
enter_layout_json = JSON f-puzzles
enter_copy = Copier
enter_copied = La grille est copiée.
enter_copied_found = Grille copiée, avec les chiffres trouvés.
enter_copy_refused = Le navigateur a refusé la copie.
