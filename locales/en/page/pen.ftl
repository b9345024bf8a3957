### Drawing cages, lines and dots on the Enter puzzle screen.

pen_start = Cages and lines
pen_edit = Edit the drawing
pen_tool = What to draw
# Spoken before the way to use it
pen_tool_is = { $tool }.
pen_delete = Delete this clue
pen_done = Done
pen_pad = Keys for the clue
pen_backspace = Take back the last key
pen_next = Next
pen_next_tip = Let go of this clue, and begin another
pen_pill = { $cells ->
    [1] Circle
   *[other] Pill of { $cells }
}
pen_keys = Keys: Shift with an arrow draws, Space taps the cell, Enter goes on, Delete erases, Page Down picks the next tool.

## The tools

pen_cage = Killer cage
pen_thermometer = Thermometer
pen_arrow = Arrow
pen_white_dot = White dot
pen_black_dot = Black dot
pen_x = X: a sum of 10
pen_v = V: a sum of 5
pen_renban = Renban line
pen_whisper = Whisper line
pen_palindrome = Palindrome line
pen_between = Between line
pen_region_sum = Region sum line
pen_quadruple = Quadruple
pen_odd = Odd cell
pen_even = Even cell
pen_marks = Given pencil marks
pen_sandwich = Sandwich sum
pen_little_killer = Little killer
pen_loose_cage = Overlapping cage
pen_extra_region = Extra region
pen_eraser = Eraser

## How to begin. There is room for two short lines.

pen_how_cage = Drag over a cage’s cells or tap them, then type its sum. Tap a cage to change it.
pen_how_loose_cage = Drag over the cells, then type the sum. Other cages keep their cells.
pen_how_region = Drag over the region’s cells, or tap them.
pen_how_thermometer = Drag from the bulb to the tip, or tap the cells in that order.
pen_how_arrow = Drag from the circle to the tip. For a pill, start at its far end.
pen_how_line = Drag along the line, or tap its cells in order.
pen_how_edge = Tap an edge, or drag across it. The same again erases.
pen_how_quadruple = Tap a corner or drag across it, then type its digits.
pen_how_parity = Tap cells or drag over them. Another tap erases.
pen_how_marks = Tap a cell, then type the digits that it may hold.
pen_how_sandwich = Drag into the row or column from the side of its sum, then type the sum.
pen_how_little_killer = Drag along the diagonal as its arrow points, then type the sum.
pen_how_eraser = Tap a clue to erase it. Of several in a cell, the smallest goes first.

## What to do next. Each follows pen_held, or stands alone.

# $clue: such as "the cage of 15 at row 1, column 1"
pen_held = { CAPITAL($clue) }.
pen_cells = It covers { $cells }.
pen_next_sum = { $count ->
    [one] It has 1 cell. Tap more, or type its sum.
   *[other] It has { $count } cells. Type its sum.
}
pen_next_cage = { $count ->
    [one] It has 1 cell. Go on to the next cage.
   *[other] It has { $count } cells. Go on to the next cage.
}
pen_next_done = No cage is missing. Press Done.
pen_next_change = { $count ->
    [one] It has 1 cell. Tap cells, or type another sum.
   *[other] It has { $count } cells. Tap cells, or type another sum.
}
pen_next_region = { $count ->
    [one] It has 1 cell.
   *[other] It has { $count } cells.
}
pen_wrong_sum = { $count ->
    [one] One cell cannot hold { $sum }.
   *[other] No { $count } different digits add up to { $sum }.
}
pen_next_cell = Tap the next cell, or the last one to take it back.
pen_next_longer = The arrow needs a cell beyond its pill.
pen_next_neighbour = Now tap the next cell.
pen_next_outside_sum = Now type the sum.
pen_next_digits = Now type the digits.

## What has happened

pen_drawn = On the board: { $clues }.
pen_drawn_many = { $count } clues are now on the board.
pen_erased = Erased { $clues }.
pen_erased_many = Erased { $count } clues.
# $cause: a clause such as "the puzzle has too many rules"
pen_refused = That cannot be drawn: { $cause }.
