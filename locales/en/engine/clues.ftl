## One clue of a variant, as it stands inside a sentence

# $name: such as "anti-knight"
clue_rule = the { $name } rule
# $cells: the first of its cells, or all of them
clue_cage = the cage of { $sum } at { $cells }
clue_bare_cage = the cage at { $cells }
clue_line = { $kind ->
    [thermometer] the thermometer from { $first } to { $last }
    [arrow] the arrow from { $first } to { $last }
    [renban] the renban line from { $first } to { $last }
    [whisper] the whisper line from { $first } to { $last }
    [palindrome] the palindrome line from { $first } to { $last }
    [between] the between line from { $first } to { $last }
   *[region-sum] the region sum line from { $first } to { $last }
}
clue_white_dot = { $number ->
    [1] the white dot between { $cells }
   *[other] the white dot of { $number } between { $cells }
}
clue_black_dot = { $number ->
    [2] the black dot between { $cells }
   *[other] the black dot of { $number } between { $cells }
}
# $letter: X or V
clue_xv = the { $letter } between { $cells }
clue_parity = { $is_odd ->
    [yes] the odd circle in { $cell }
   *[no] the even square in { $cell }
}
clue_given_marks = the given marks { SPACED($digits) } in { $cell }
clue_little_killer = { $down ->
    [yes] { $right ->
        [yes] the diagonal of { $sum } down and right from { $cell }
       *[no] the diagonal of { $sum } down and left from { $cell }
    }
   *[no] { $right ->
        [yes] the diagonal of { $sum } up and right from { $cell }
       *[no] the diagonal of { $sum } up and left from { $cell }
    }
}
clue_sandwich = { $is_row ->
    [yes] the sandwich of { $sum } in row { $number }
   *[no] the sandwich of { $sum } in column { $number }
}
clue_quadruple = the quadruple { SPACED($digits) } between { $cells }

## In the name of a cell, for a screen reader. $clue is one of the above.

clue_place = cell { $place } of { $cells } on { $clue }
clue_circle = { $cells ->
    [one] the circle of { $clue }
   *[other] digit { $place } of { $cells } in the pill of { $clue }
}
clue_parity_here = { $is_odd ->
    [yes] odd circle
   *[no] even square
}

## A digit breaks a clue

clue_twice = There are two { $digit }s in { $clue }.
clue_twice_apart = The { $digit }s in { $cells } break { $clue }.
# $empty: how many of its cells have no digit yet
clue_wrong_sum = { $empty ->
    [0] { CAPITAL($clue) } adds up to { $sum }.
    [one] { CAPITAL($clue) } has { $sum } so far, which its last cell cannot make right.
   *[other] { CAPITAL($clue) } has { $sum } so far, which its empty cells cannot make right.
}
clue_broken_rule = The digits in { $cells } break { $clue }.
clue_broken_pair = { $digits } do not fit { $clue }.
clue_broken = { $count ->
    [one] The digit does not fit { $clue }.
   *[other] The digits do not fit { $clue }.
}

## Clues that cannot stand together

clue_wrong_total = The cages add up to { $total }, but the digits of a full grid add up to { $due }.
# $named: a list of clues. $givens: how many given digits take part.
clue_clash = { $givens ->
    [0] { COUNT($named) ->
        [one] No grid obeys { $named }.
       *[other] These cannot all hold: { $named }.
    }
    [one] One given digit cannot stand together with { $named }.
   *[other] { $givens } given digits cannot stand together with { $named }.
}
# The last item of such a list
clue_more = { $count } more clues
