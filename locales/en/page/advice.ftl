### The card beside the board: hints, checks and mistakes.

advice_waiting = Waiting for the solver…
advice_no_solution = A clue is probably wrong, so no hint can be trusted.
advice_undecided = Without one sure solution, a hint would be a guess.
advice_several_solutions = A clue may be missing, so a hint would be a guess.
advice_find_fault = Find the fault

## A hint

advice_revealed = { CAPITAL($cell) } is { $digit }
advice_opens = { $count ->
    [one] That opens 1 more cell, now shaded.
   *[other] That opens { $count } more cells, now shaded.
}
advice_narrows = { $count ->
    [one] The shaded cell has one choice left.
   *[other] { $count } shaded cells have one choice left.
}
advice_opens_nothing = That opens no other cell. Hint picks the one that helps most.
advice_nothing_opens = No one digit opens more cells here. Explain has the next step.
# $count: of the cells that the hint has left with one possible digit
advice_singles_finish = { $count ->
    [0] The rest are singles: cells where just one digit can go.
    [one] The rest are singles: cells where just one digit can go. One is shaded.
   *[other] The rest are singles: cells where just one digit can go. { CAPITAL(WORDS($count)) } are shaded.
}
# A button, for the cell that the player had selected.
advice_reveal_too = Reveal { $cell } too

## The hint map

advice_map = Where would a hint help most?
advice_map_opens = Each number is how many cells a hint there opens. Pick a cell.
advice_map_narrows = Each number is how many cells a hint there leaves with only one digit that fits. Pick a cell.
advice_pick_opens = { $count ->
    [one] A hint here opens 1 more cell.
   *[other] A hint here opens { $count } more cells.
}
advice_pick_narrows = { $count ->
    [one] A hint here leaves 1 cell with only one digit that fits.
   *[other] A hint here leaves { $count } cells with only one digit that fits.
}
advice_reveal = Reveal this cell

## Mistakes

advice_wrong_digits = { $count ->
    [one] 1 digit is wrong
   *[other] { $count } digits are wrong
}
advice_puzzle_sound = The puzzle itself is sound.
advice_wrong_marks = Your notes rule out too much
advice_truth_missing = { $count ->
    [one] In 1 cell the true digit is missing.
   *[other] In { $count } cells the true digit is missing.
}
# Where the mistakes are: the first few cells, and the number of the rest.
advice_some_cells = { $more ->
    [0] { $cells }
   *[other] { $cells }; and { $more } more
}
advice_places = { CAPITAL($cells) }.
advice_show_me = Show me
advice_rewind = Rewind to before it
advice_mend_marks = Mend the notes
advice_went_back = { $count ->
    [one] Went back 1 move
   *[other] Went back { $count } moves
}
advice_before_mistake = This is the board just before the first mistake. Redo goes forward again.

## Check

advice_all_right = No mistakes so far
advice_to_go = { $count ->
    [one] 1 cell to go.
   *[other] { $count } cells to go.
}
advice_checked_one = { $wrong ->
    [0] This digit is right
   *[other] This digit is wrong
}
advice_checked_several = { $wrong ->
    [0] These { $checked } digits are right
    [one] 1 of these { $checked } digits is wrong
   *[other] { $wrong } of these { $checked } digits are wrong
}
advice_only_selection = Only the selection was checked.
advice_whole_board = Whole board

## After a step of Explain

advice_ruled_out = { $count ->
    [one] Ruled out in 1 cell
   *[other] Ruled out in { $count } cells
}
advice_remembered = Explain remembers it. Notes would show it.
advice_fill_marks = Fill in notes
