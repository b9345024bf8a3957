## Why a link or a code is refused. Each follows a colon. $source is a program's name, and $names are keys of its notation.

notation_unknown_rules = { COUNT($names) ->
    [one] the rule { $names } is not supported
   *[other] the rules { $names } are not supported
}
notation_loose_rules = { COUNT($names) ->
    [one] the rule { $names } is not supported beside plain numbers: give the puzzle as f-puzzles JSON
   *[other] the rules { $names } are not supported beside plain numbers: give the puzzle as f-puzzles JSON
}
notation_too_many = the puzzle has { $found } cages, lines, marks and other constraints, and the most is { $most }
notation_pointer = the pointer in { $cell } leads to no sum
notation_link = the link cannot be opened: { $cause }
notation_damaged = the { $source } puzzle is cut short or changed: copy it again
notation_field = the { $source } puzzle has an invalid { $name }
notation_cells = { $found ->
    [one] the code has 1 cell, expected { $expected }
   *[other] the code has { $found } cells, expected { $expected }
}
notation_version = this version of the { $source } notation is not supported
notation_too_large = the code holds far more text than any puzzle needs: the most is { $kilobytes } KB
notation_elsewhere = the code only names a puzzle or a shape that { $source } has: open it there, and copy the puzzle itself
notation_seed = this is a random seed of Solo, which holds no puzzle: copy the game ID from Solo instead
# $key: a key of the notation, such as "killercage". $name and $place are cells as it writes them, such as R3C4.
notation_no_cell = { $key } names the cell { $name }, but the cells go from R1C1 to R{ $side }C{ $side }
notation_misplaced = { $is_inside ->
    [yes] the { $key } at { $place } stands inside the grid: it belongs just outside the edge
   *[no] the { $key } at { $place } does not point into the grid
}

## Said beside a puzzle that was read

# $rules: their names, such as "6x6, killer"
notation_unread = The verdict covers only the rules listed ({ $rules }). Another may be in prose or drawings, which are not read: { $names }.
