pen_start = Cages et tracés
pen_edit = Modifier le dessin
pen_tool = Que dessiner
pen_tool_is = { $tool }.
pen_delete = Supprimer cette contrainte
pen_done = Terminé
pen_pad = Touches de la contrainte
pen_backspace = Annuler la dernière touche
pen_next = Suivant
pen_next_tip = Quitter cette contrainte et en commencer une autre
pen_pill = { $cells ->
    [1] Cercle
   *[other] Capsule de { $cells }
}
pen_keys = Clavier : Maj avec une flèche dessine, Espace touche la case, Entrée continue, Suppr efface, Page suivante change d’outil.

pen_cage = Cage de killer
pen_thermometer = Thermomètre
pen_arrow = Flèche
pen_white_dot = Point blanc
pen_black_dot = Point noir
pen_x = X : somme de 10
pen_v = V : somme de 5
pen_renban = Ligne renban
pen_whisper = Ligne de murmures
pen_palindrome = Palindrome
pen_between = Ligne d’encadrement
pen_region_sum = Ligne à sommes égales
pen_quadruple = Quadruple
pen_odd = Case impaire
pen_even = Case paire
pen_marks = Candidats donnés
pen_sandwich = Somme sandwich
pen_little_killer = Little Killer
pen_loose_cage = Cage superposée
pen_extra_region = Région en plus
pen_eraser = Gomme

pen_how_cage = Parcourez ou touchez ses cases, puis tapez la somme. Touchez une cage pour la modifier.
pen_how_loose_cage = Glissez sur les cases, puis tapez la somme. Les autres cages restent intactes.
pen_how_region = Glissez sur les cases de la région, ou touchez-les.
pen_how_thermometer = Glissez du réservoir jusqu’au bout, ou touchez les cases dans cet ordre.
pen_how_arrow = Glissez du cercle à la pointe. Pour une capsule, partez de son autre bout.
pen_how_line = Glissez le long de la ligne, ou touchez ses cases dans l’ordre.
pen_how_edge = Touchez un côté ou traversez-le. Recommencez pour effacer.
pen_how_quadruple = Touchez un coin ou traversez-le, puis tapez ses chiffres.
pen_how_parity = Touchez des cases ou glissez dessus. Touchez encore pour effacer.
pen_how_marks = Touchez une case, puis tapez ses chiffres possibles.
pen_how_sandwich = Glissez dans la ligne ou la colonne depuis le côté de sa somme, puis tapez-la.
pen_how_little_killer = Glissez sur la diagonale dans le sens de sa flèche, puis tapez la somme.
pen_how_eraser = Touchez une contrainte pour l’effacer. La plus petite d’une case part en premier.

pen_held = { CAPITAL($clue) }.
pen_cells = Cases couvertes : { $cells }.
pen_next_sum = { $count ->
    [one] 1 case. Touchez-en d’autres, ou tapez la somme.
   *[other] { $count } cases. Tapez la somme.
}
pen_next_cage = { $count ->
    [one] { $count } case. Passez à la cage suivante.
   *[other] { $count } cases. Passez à la cage suivante.
}
pen_next_done = Tout y est. Appuyez sur Terminé.
pen_next_change = { $count ->
    [one] { $count } case. Touchez des cases, ou tapez une autre somme.
   *[other] { $count } cases. Touchez des cases, ou tapez une autre somme.
}
pen_next_region = { $count ->
    [one] { $count } case.
   *[other] { $count } cases.
}
pen_wrong_sum = { $count ->
    [one] Une seule case ne peut pas faire { $sum }.
   *[other] { $count } chiffres différents ne peuvent pas faire { $sum }.
}
pen_next_cell = Touchez la case suivante, ou la dernière pour la retirer.
pen_next_longer = Il faut à la flèche une case après sa capsule.
pen_next_neighbour = Touchez maintenant la case suivante.
pen_next_outside_sum = Tapez maintenant la somme.
pen_next_digits = Tapez maintenant les chiffres.

pen_drawn = Sur la grille : { $clues }.
pen_drawn_many = La grille compte maintenant { $count } contraintes.
pen_erased = Effacé : { $clues }.
pen_erased_many = { $count } contraintes effacées.
pen_refused = Dessin impossible : { $cause }.
