### The Enter puzzle screen.

enter_title = Enter puzzle
enter_open_file = Open file
enter_clear = Clear
enter_undo = Undo
enter_redo = Redo
enter_unreadable_file = “{ $name }” could not be read. It is a folder, or a file that is locked or gone.

## The verdict

enter_no_verdict = No puzzle yet
enter_awaited_verdict = No verdict yet
enter_no_solution = 0 solutions
enter_one_solution = Exactly 1 solution
enter_several_solutions = More than 1 solution
enter_searching = Searching, up to a limit of work
enter_cancel = Cancel
enter_forced_undecided = The search reached its limit before it knew which digits all solutions share.
enter_stopped = You cancelled the search.
enter_search_again = Search again
# $rules: their names, such as "6x6, killer"
enter_caveat = The verdict covers only the rules listed ({ $rules }). The puzzle came with prose or drawings that may hold another.
enter_solve = Solve
enter_play = Play
enter_hide = Hide
enter_nothing_to_show = There is no solution to show.
enter_solution_shown = The solution is on the board.
enter_forced = { $count ->
    [0] No empty cell is the same in all solutions.
    [one] Filled 1 cell on which all solutions agree.
   *[other] Filled { $count } cells on which all solutions agree.
}

## The text

enter_text = Puzzle text
enter_placeholder = Paste or type a puzzle: nine lines, one line, a forum grid, a table or a link
enter_not_shown = Too long to show here, or not text
enter_or_type = Or pick a cell on the board and type its clue.
enter_empty_file = The file is empty.
# $sentence: what was found in the file
enter_in_file = { $file }: { $sentence }
# $cause: a clause such as "line 4 has 10 cells, expected 9"
enter_fault = { CAPITAL($cause) }.
enter_clues = { $count ->
    [one] 1 clue.
   *[other] { $count } clues.
}
# $layout: such as "nine rows"
enter_clues_read = { $count ->
    [one] 1 clue, read as { $layout }.
   *[other] { $count } clues, read as { $layout }.
}
# Of a drawn puzzle without a given digit
enter_read_as = Read as { $layout }.
enter_clues_read_on_line = { $count ->
    [one] 1 clue, read on line { $line } as { $layout }.
   *[other] { $count } clues, read on line { $line } as { $layout }.
}
enter_drawn = { $count ->
    [one] The drawing has 1 cage, line or mark.
   *[other] The drawing has { $count } cages, lines or marks.
}
enter_entries = { $count ->
    [one] A player has added 1 digit.
   *[other] A player has added { $count } digits.
}
enter_board_only = The text cannot take the change, so it is only on the board.
enter_show_line = Show line
enter_use_current = Use current puzzle
enter_use_last = Use last entry

## A text of many puzzles

enter_previous = Previous puzzle
enter_next = Next puzzle
enter_number = Puzzle number
# It follows the field with the number of the picked puzzle.
enter_of_puzzles = of { $count } puzzles
enter_checking = Checking them all…
enter_next_faulty = Next faulty
# $kinds: those of the four next messages that apply
enter_tally = { SERIES($kinds) }.
enter_tally_one = { $all ->
    [yes] All with one solution
   *[no] { $count } with one solution
}
enter_tally_none = { $all ->
    [yes] All with no solution
   *[no] { $count } with no solution
}
enter_tally_several = { $all ->
    [yes] All with several solutions
   *[no] { $count } with several solutions
}
enter_tally_undecided = { $count } undecided
enter_tally_damaged = { $all ->
    [yes] All damaged
   *[no] { $count } damaged
}

## Typing on the board

enter_advance = Auto-advance
enter_blank = Blank
enter_close_pad = Close the pad
enter_refusal = A clue typed here would replace your text. Mend the text first, or press Clear.
enter_setter = Setter’s tools
enter_true_candidates = True candidates
enter_about_true_candidates = The digits that each cell has in some solution
enter_undecided_candidates = { $count ->
    [one] The search reached its limit, and 1 candidate is undecided. It is shown on a disc.
   *[other] The search reached its limit, and { $count } candidates are undecided. They are shown on discs.
}
enter_guide = Symmetry guide
enter_guide_gaps = { $count ->
    [one] The pattern lacks 1 clue, ringed on the board.
   *[other] The pattern lacks { $count } clues, ringed on the board.
}

## The rules

enter_rules = Rules
enter_rules_button = Rules: { $rules }
enter_rules_done = Done
enter_rules_of_list = This list states its own rules.
# $sizes: such as "9x9 and 6x6"
enter_rules_shelved = What you entered at { $sizes } is kept, and comes back with that size.
# $button: the label of pen_start or pen_edit
enter_rules_drawn = For a killer, arrows or dots, close this and press “{ $button }”.
enter_more_rules = More rules
enter_anti_knight = Anti-knight
enter_about_anti_knight = Cells a knight’s move apart differ.
enter_anti_king = Anti-king
enter_about_anti_king = Cells that touch at a corner differ.
enter_non_consecutive = Non-consecutive
enter_about_non_consecutive = Neighbours without a dot are not consecutive, so all white dots are given.
enter_all_black_dots = All black dots are given
enter_about_all_black_dots = Of neighbours without a dot, neither is double the other.
enter_all_xv = Every X and V is given
enter_about_all_xv = Neighbours without one add up to neither 5 nor 10.
enter_disjoint = Disjoint groups
enter_about_disjoint = No digit has the same place in two boxes.
enter_no_boxes = No boxes
enter_about_no_boxes = Only rows and columns hold every digit.

## The words that come with a puzzle

enter_about = About the puzzle
enter_author = By { $author }
enter_rules_in_force = Rules in force
enter_rules_text = Rules in the setter’s words

## Copying

enter_layout = Layout
enter_layout_dots = { CAPITAL(WORDS($side)) } lines, with dots
enter_layout_zeros = { CAPITAL(WORDS($side)) } lines, with zeros
enter_layout_spaces = { CAPITAL(WORDS($side)) } lines, with spaces
enter_layout_line = One line
enter_layout_forum = Boxed grid, for forums
enter_layout_marks = Pencil-mark grid
enter_layout_rules = A link, with the rules
enter_layout_json = f-puzzles JSON
enter_copy = Copy
enter_copied = The puzzle is copied.
enter_copied_found = Copied, with the digits that were found.
enter_copy_refused = The browser did not allow copying.
