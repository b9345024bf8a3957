### How many solutions a grid has. Other programs rely on the English of the first two.

verdict_none = 0 solutions
verdict_several = More than 1 solution
verdict_undecided = Undecided: the search reached its work limit
