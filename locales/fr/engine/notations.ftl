notation_unknown_rules = { COUNT($names) ->
    [one] la règle { $names } n’est pas prise en charge
   *[other] les règles { $names } ne sont pas prises en charge
}
notation_loose_rules = { COUNT($names) ->
    [one] la règle { $names } n’est pas prise en charge à côté de simples nombres : fournissez la grille en JSON f-puzzles
   *[other] les règles { $names } ne sont pas prises en charge à côté de simples nombres : fournissez la grille en JSON f-puzzles
}
notation_too_many = la grille a { $found } cages, tracés, marques et autres contraintes, pour un maximum de { $most }
notation_pointer = le renvoi en { $cell } ne mène à aucune somme
notation_link = le lien ne peut pas être ouvert : { $cause }
notation_damaged = la grille { $source } est tronquée ou modifiée : copiez-la de nouveau
notation_field = la grille { $source } a un champ { $name } non valide
notation_cells = { $found ->
    [one] le code a { $found } case au lieu de { $expected }
   *[other] le code a { $found } cases au lieu de { $expected }
}
notation_version = cette version de la notation { $source } n’est pas prise en charge
notation_too_large = le code contient bien plus de texte qu’il n’en faut pour une grille : le maximum est de { $kilobytes } Ko
notation_elsewhere = le code ne fait que désigner une grille ou une forme conservée par { $source } : ouvrez-la dans ce programme, et copiez la grille elle-même
notation_seed = ceci est une graine aléatoire de Solo, qui ne contient aucune grille : copiez plutôt l’identifiant de la partie dans Solo
notation_no_cell = { $key } désigne la case { $name }, mais les cases vont de R1C1 à R{ $side }C{ $side }
notation_misplaced = { $is_inside ->
    [yes] la contrainte { $key } en { $place } est dans la grille : sa place est juste à l’extérieur du bord
   *[no] la contrainte { $key } en { $place } ne pointe pas vers la grille
}

notation_unread = Le verdict ne porte que sur les règles indiquées ({ $rules }). Une autre figure peut-être dans du texte ou des dessins, qui ne sont pas lus : { $names }.
