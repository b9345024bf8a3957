//! What a player who knows only singles reads off a cage or a line at a glance.

use crate::board::combinations::{sum_of, with_sum};
use crate::board::{CellSet, Digit, DigitSet, Grid};
use crate::rules::{Constraint, Relation, RelationKind, Rules};

/// Calls `rule_out` with digits that some cells of `relation` cannot hold beside those in `grid`:
/// any that would break it, and in a cage any that is in none of its combinations.
pub(super) fn at_a_glance(
    rules: &Rules,
    relation: &Relation,
    grid: &mut Grid,
    rule_out: &mut dyn FnMut(Digit, CellSet),
) {
    let open: CellSet = relation.cells.iter().filter(|&cell| grid.get(cell).is_none()).collect();
    if let (RelationKind::Sum { total, .. }, Constraint::Cage(_)) =
        (&relation.kind, rules.constraint(relation.source))
    {
        let placed: DigitSet = relation.cells.iter().filter_map(|cell| grid.get(cell)).collect();
        let sets = with_sum(rules.digits() - placed, open.len(), total - sum_of(placed));
        let unused = rules.digits() - DigitSet::union_of(sets);
        return unused.iter().for_each(|digit| rule_out(digit, open));
    }
    for cell in open {
        for digit in rules.digits() {
            grid.set(cell, Some(digit));
            if relation.is_broken(grid) {
                rule_out(digit, cell.into());
            }
        }
        grid.set(cell, None);
    }
}
