### The Statistics dialog.

statistics_title = Statistics
statistics_none = Solve a puzzle, and your times will show here. They stay on this device.
statistics_how = Times are those of first attempts without hints, and Explain counts as a hint. A trend compares your latest games, up to ten, with as many before them. Results stay when you delete a game, and are part of the export under Games.
statistics_unreadable = { $count ->
    [one] 1 result cannot be read, and is left out.
   *[other] { $count } results cannot be read, and are left out.
}

## Each stands with a number.

statistics_solved = Games solved
statistics_unaided = Without help
# Days in a row with a solved puzzle.
statistics_streak = Day streak
statistics_longest = Longest streak
statistics_your_best = Your best
statistics_your_median = Your median
statistics_percent = { $percent }%
statistics_keep_streak = Solve any puzzle today to keep your streak.
# Spoken in place of a dash.
statistics_not_yet = None yet

## The table. Its columns are narrow.

statistics_other_rules = { $size }, other rules
statistics_level = Level
statistics_games = Games
statistics_best = Best
statistics_median = Median
statistics_trend = Trend
statistics_unrated = Not rated
# Games that began with much of the board filled in.
statistics_part_way = Head start
statistics_share_unaided = { $percent }% without help
statistics_faster = { $percent }% faster
statistics_slower = { $percent }% slower
statistics_steady = Steady
