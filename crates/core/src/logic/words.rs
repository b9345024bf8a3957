//! What the techniques' sentences share. Their words are in `locales/en/engine/steps_*.ftl`.

use super::Position;
use super::finder::Effect;
pub(crate) use super::sight::{house_kinds, kinds, kinds_at, seeing, shared, why};
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::{Message, Value, message};

/// `4s`, as in "the 4s of row 1".
pub(crate) fn several(digit: Digit) -> Message {
    message!(digit_plural, digit, is_letter = digit.symbol().is_ascii_alphabetic())
}

/// `box`, or whatever else `house` is.
pub(crate) fn kind(house: House) -> Message {
    message!(house_kind, kind = house.kind())
}

/// That `cell` is now the only place for `digit` in `house`.
pub(crate) fn last_place(house: House, digit: Digit, cells: CellSet) -> Message {
    message!(step_last_place, house, digit, places = Value::CellsOf(house, cells))
}

/// What follows once one of `cells` is known to be `digit`.
pub(crate) fn sees_all(position: &Position, cells: CellSet, digit: Digit) -> Message {
    message!(step_sees_all, count = cells.len(), digit, kinds = kinds(position))
}

/// The last sentences of a reason: `Remove 4 from row 1, column 3.`
pub(crate) fn conclusion(effect: &Effect) -> Message {
    changes(effect.by_digits(), effect)
}

/// The same cell by cell, where that takes no more sentences.
pub(crate) fn conclusion_by_cells(effect: &Effect) -> Message {
    let (by_cells, by_digits) = (effect.by_cells(), effect.by_digits());
    let suits_cells = effect.place.is_none() && by_cells.len() <= by_digits.len();
    changes(if suits_cells { by_cells } else { by_digits }, effect)
}

/// A sentence for each of `removals`, and one for the digit that `effect` writes.
fn changes(removals: Vec<(CellSet, DigitSet)>, effect: &Effect) -> Message {
    let removals = removals.into_iter().map(|(cells, digits)| message!(step_remove, digits, cells));
    let writing = effect.place.map(|it| message!(step_write, digit = it.digit, cell = it.cell));
    Message::sentences(removals.chain(writing))
}

/// `1+2+4`.
pub(crate) fn added(terms: impl Iterator<Item = Value>) -> Value {
    let plus = |first: Value, second: Value| message!(sum_plus, first, second).into();
    terms.reduce(plus).unwrap_or(Value::Number(0))
}

/// `1+9`, `2+8` and so on.
pub(crate) fn combinations(sets: &[DigitSet]) -> Value {
    Value::list(sets.iter().map(|set| added(set.iter().map(Value::from))))
}

/// A short reason, on one line with its conclusion.
pub(crate) fn one_line(reason: impl IntoIterator<Item = Message>, effect: &Effect) -> Vec<Message> {
    vec![Message::sentences(reason.into_iter().chain([conclusion(effect)]))]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::logic::Technique::{FullHouse, HiddenSingle, NakedSingle};
    use crate::logic::testing::{cells, text};
    use crate::rules::{Cage, Chess, Diagonal, ExtraRegion, GivenMarks, Rules, Setup, Thermometer};

    /// Short `clues` are padded with dots.
    fn position(setup: Setup, clues: &str) -> Position {
        let clues = format!("{clues:.<0$}", setup.side.pow(2)).parse().unwrap();
        Position::from_clues(&Rules::new(setup).unwrap(), &clues)
    }

    #[test]
    fn cells_share_whatever_makes_them_peers() {
        let setup = Setup::plain(9).with(Diagonal::Falling).with(ExtraRegion(cells("11 57")));
        let position = position(setup, "");
        let same = |these, those| why(&position, cells(these), cells(those)).to_string();
        assert_eq!(same("11", "99"), "same diagonal");
        assert_eq!(same("11", "57"), "same shaded region");
        assert_eq!(same("11", "15 55"), "same row or diagonal");
        let kinds = "row, column, box, diagonal or shaded region with both";
        assert!(
            sees_all(&position, cells("11 99"), Digit::from_index(0)).to_string().contains(kinds)
        );
    }

    #[test]
    fn a_cage_or_a_line_is_shared_but_is_no_house() {
        let line = Thermometer(cells("33 44").iter().collect());
        let setup = Setup::plain(9).with(Cage { cells: cells("13 14 24"), sum: None }).with(line);
        let position = position(setup, "");
        let same = |these, those| why(&position, cells(these), cells(those)).to_string();
        assert_eq!([same("13", "24"), same("33", "44")], ["same cage", "same thermometer"]);
        assert!(seeing(&position).to_string().contains("row, column, box, cage or thermometer"));
        assert_eq!(
            message!(als_look, kinds = house_kinds(position.rules())).to_string().find("cage"),
            None
        );
    }

    #[test]
    fn cells_a_chess_move_apart_see_each_other_and_share_nothing() {
        let position = position(Setup::plain(9).with(Chess::Knight).with(Chess::King), "");
        let same = |these, those| why(&position, cells(these), cells(those)).to_string();
        assert_eq!(same("13", "25"), "a knight's move apart");
        assert_eq!(same("13", "24 19"), "same row, or a king's move apart");
        assert_eq!(
            sees_all(&position, cells("11 99"), Digit::from_index(0)).to_string(),
            "A cell that sees both cannot be 1."
        );
        assert!(seeing(&position).to_string().contains("a knight's move or a king's move apart"));
    }

    #[test]
    fn a_single_counts_the_digits_of_its_grid() {
        assert_eq!(
            text(NakedSingle, &position(Setup::plain(12).with(Diagonal::Falling), ".123456789AB")),
            "The cell in row 1, column 1 can only be C: its row, column, box and diagonal already \
             hold the other eleven digits. Write C in row 1, column 1."
        );
        assert_eq!(several(Digit::from_index(9)).to_string(), "A's");
    }

    #[test]
    fn given_marks_are_no_earlier_eliminations() {
        let marks = GivenMarks { cell: Cell::from_slot(0), digits: DigitSet::from_bits(0b11) };
        let text = text(NakedSingle, &position(Setup::plain(9).with(marks), ".1"));
        assert!(text.contains("only be 2: of its given marks, 1 and 2, the rest are ruled out."));
    }

    #[test]
    fn a_child_is_told_what_is_in_the_grid() {
        let told = |technique, clues| text(technique, &position(Setup::plain(4), clues));
        assert_eq!(
            told(FullHouse, "1.34"),
            "Row 1 has just one empty square. The missing number is 2. Write 2 in row 1, column 2."
        );
        assert_eq!(
            told(HiddenSingle, "......1..1"),
            "Box 1 needs a 1. It fits in just one square. Each other empty square already has a 1 \
             in its row, column or box. Write 1 in row 1, column 1."
        );
        assert_eq!(
            told(NakedSingle, "..12.3"),
            "Look at the square in row 1, column 1. Its row, column and box already have 1, 2 and \
             3. So it must be 4. Write 4 in row 1, column 1."
        );
    }
}
