clue_rule = la règle « { $name } »
clue_cage = la cage de { $sum } en { $cells }
clue_bare_cage = la cage en { $cells }
clue_line = { $kind ->
    [thermometer] le thermomètre
    [arrow] la flèche
    [renban] la ligne renban
    [whisper] la ligne de murmures
    [palindrome] le palindrome
    [between] la ligne d’encadrement
   *[region-sum] la ligne à sommes égales
} allant de la case { $first } à la case { $last }
clue_white_dot = { $number ->
    [1] le point blanc entre les cases { $cells }
   *[other] le point blanc marqué { $number } entre les cases { $cells }
}
clue_black_dot = { $number ->
    [2] le point noir entre les cases { $cells }
   *[other] le point noir marqué { $number } entre les cases { $cells }
}
clue_xv = le { $letter } entre les cases { $cells }
clue_parity = { $is_odd ->
    [yes] le cercle impair en { $cell }
   *[no] le carré pair en { $cell }
}
clue_given_marks = la liste de candidats { SPACED($digits) } en { $cell }
clue_little_killer = { $down ->
    [yes] { $right ->
        [yes] la diagonale de { $sum } qui descend vers la droite depuis la case { $cell }
       *[no] la diagonale de { $sum } qui descend vers la gauche depuis la case { $cell }
    }
   *[no] { $right ->
        [yes] la diagonale de { $sum } qui monte vers la droite depuis la case { $cell }
       *[no] la diagonale de { $sum } qui monte vers la gauche depuis la case { $cell }
    }
}
clue_sandwich = { $is_row ->
    [yes] le sandwich de { $sum } en ligne { $number }
   *[no] le sandwich de { $sum } en colonne { $number }
}
clue_quadruple = le quadruple { SPACED($digits) } entre les cases { $cells }

clue_place = case { $place } sur { $cells } dans { $clue }
clue_circle = { $cells ->
    [one] le cercle de { $clue }
   *[other] chiffre { $place } sur { $cells } dans la capsule de { $clue }
}
clue_parity_here = { $is_odd ->
    [yes] cercle impair
   *[no] carré pair
}

clue_twice = Il y a deux { $digit } dans { $clue }.
clue_twice_apart = Les { $digit } en { $cells } ne respectent pas { $clue }.
clue_wrong_sum = { $empty ->
    [0] { CAPITAL($clue) } totalise { $sum }.
    [one] { CAPITAL($clue) } en est à { $sum }, ce que sa dernière case ne peut pas rattraper.
   *[other] { CAPITAL($clue) } en est à { $sum }, ce que ses cases vides ne peuvent pas rattraper.
}
clue_broken_rule = Les chiffres en { $cells } ne respectent pas { $clue }.
clue_broken_pair = { $digits } ne respectent pas { $clue }.
clue_broken = { $count ->
    [one] Le chiffre ne respecte pas { $clue }.
   *[other] Les chiffres ne respectent pas { $clue }.
}

clue_wrong_total = Les cages totalisent { $total }, alors que les chiffres d’une grille complète totalisent { $due }.
clue_clash = { $givens ->
    [0] { COUNT($named) ->
        [one] Aucune grille ne respecte { $named }.
       *[other] Ces contraintes sont incompatibles : { $named }.
    }
    [one] Un chiffre donné est incompatible avec { $named }.
   *[other] { $givens } chiffres donnés sont incompatibles avec { $named }.
}
clue_more = { $count ->
    [one] { $count } autre contrainte
   *[other] { $count } autres contraintes
}
