### The card of a finished game.

# Over a number of days in a row with a solved puzzle.
finish_streak = Streak
finish_streak_spoken = { $days ->
    [one] Your streak is 1 day.
   *[other] Your streak is { $days } days.
}
finish_statistics = Your statistics
finish_share = Share result
finish_copied = Copied
finish_copied_spoken = Your result is copied, ready to paste. It gives no digit away.
finish_copy_refused = The browser refused. Copy your result by hand: { $text }

## The time among the player's own. $by, $best and $median are times such as 4:07.

finish_first = Your first time at this level, and the one to beat.
finish_best = Your best time at this level, by { $by }!
finish_equals_best = That equals your best time at this level.
finish_faster = { $by } faster than your median. Your best is { $best }.
finish_slower = Your median at this level is { $median }, and your best { $best }.
finish_hinted = Your best without hints is { $best }.
finish_hinted_only = Solve one without hints to set a time.
finish_replay = You had seen this solution before, so it sets no time.
finish_part_way = It was partly solved at the start, so it sets no record.
finish_first_counts = These figures are from when you first finished it.

## The lines of a shared result

finish_share_name = Ninefold Sudoku
finish_share_daily = Ninefold Sudoku, { $date }
finish_share_level = { CAPITAL($rules) } · { $level } { $stars }
finish_share_unaided = Solved in { $time } without help
finish_share_checked = { $checks ->
    [one] Solved in { $time } with 1 check
   *[other] Solved in { $time } with { $checks } checks
}
finish_share_hinted = { $hints ->
    [one] Solved in { $time } with 1 hint
   *[other] Solved in { $time } with { $hints } hints
}
finish_share_again = Solved again in { $time }
finish_share_completed = Completed in { $time }, from a partly solved board
finish_share_streak = { $days ->
    [one] 1 day in a row
   *[other] { $days } days in a row
}
