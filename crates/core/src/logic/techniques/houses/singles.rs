//! Singles: the last cell of a house, the last place of a digit, the last digit of a cell.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::techniques::constraints::NOTED_SINGLE;
use crate::logic::techniques::shared::house_order::blocks_first;
use crate::logic::{Evidence, Position, Role, Technique, words};
use crate::rules::House;
use crate::{Message, Value, message};

/// The rating of a hidden single in a house that is no box or region.
const HIDDEN_IN_A_LINE: u8 = 15;

pub(crate) fn full_house(position: &Position, sink: &mut Sink<'_>) -> Flow {
    for house in blocks_first(position.rules()) {
        if let Some(cell) = (position.open() & house.cells()).single()
            && let Some(digit) = position.candidates()[cell].single()
        {
            sink.offer(&Single::FullHouse(house).of(position, cell, digit))?;
        }
    }
    MORE
}

pub(crate) fn hidden(position: &Position, sink: &mut Sink<'_>) -> Flow {
    for house in blocks_first(position.rules()) {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in position.rules().members(house) {
            twice |= once & position.candidates()[cell];
            once |= position.candidates()[cell];
        }
        for digit in once - twice {
            if let Some(cell) = (position.places(digit) & house.cells()).single() {
                sink.offer(&Single::Hidden(house).of(position, cell, digit))?;
            }
        }
    }
    MORE
}

pub(crate) fn naked(position: &Position, sink: &mut Sink<'_>) -> Flow {
    for cell in position.open() {
        if let Some(digit) = position.candidates()[cell].single() {
            sink.offer(&Single::Naked.of(position, cell, digit))?;
        }
    }
    MORE
}

#[derive(Clone, Copy)]
enum Single {
    FullHouse(House),
    Hidden(House),
    Naked,
}

impl Single {
    fn of(self, position: &Position, cell: Cell, digit: Digit) -> Placement {
        let is_noted = position.is_in_a_clue(cell);
        Placement { kind: self, candidate: Candidate { cell, digit }, is_noted }
    }
}

struct Placement {
    kind: Single,
    candidate: Candidate,
    /// Whether the cell lies in a clue.
    is_noted: bool,
}

impl Placement {
    /// A few filled cells that keep the digit out of the house's other empty cells, and the empty
    /// cells that only earlier eliminations account for.
    fn blockers(&self, position: &Position, house: House) -> (CellSet, CellSet) {
        let Candidate { cell, digit } = self.candidate;
        let filled = position.rules().cells() - position.open();
        let homes: CellSet =
            filled.iter().filter(|&home| position.digits().get(home) == Some(digit)).collect();
        let mut left = (position.open() & house.cells()) - cell.into();
        let mut blockers = CellSet::EMPTY;
        while let Some(best) = homes
            .iter()
            .filter(|&home| position.peers(home).meets(left))
            .max_by_key(|&home| (position.peers(home) & left).len())
        {
            blockers.insert(best);
            left -= position.peers(best);
        }
        (blockers, left)
    }

    fn hidden_reason(&self, position: &Position, house: House) -> Message {
        let Candidate { cell, digit } = self.candidate;
        let (blockers, left) = self.blockers(position, house);
        let marks = left.iter().any(|cell| !position.rules().allowed()[cell].contains(digit));
        let digits =
            if blockers.len() > 1 { words::several(digit).into() } else { Value::from(digit) };
        let cause = match (blockers.is_empty(), left.is_empty()) {
            (true, true) => None,
            (true, false) => Some(message!(single_by_eliminations, marks)),
            (false, true) => Some(message!(single_by_digits, digits, blockers)),
            (false, false) => Some(message!(single_by_both, digits, blockers, marks)),
        };
        let claim =
            message!(single_hidden, house, digit, place = Value::CellsOf(house, cell.into()));
        Message::sentences([claim].into_iter().chain(cause))
    }

    /// The digits that the cell lacks although none of its peers holds them.
    fn eliminated(&self, position: &Position) -> DigitSet {
        let peers = position.peers(self.candidate.cell).iter();
        let seen: DigitSet = peers.filter_map(|peer| position.digits().get(peer)).collect();
        position.rules().digits() - seen - self.candidate.digit.into()
    }

    fn naked_reason(&self, position: &Position) -> Message {
        let Candidate { cell, digit } = self.candidate;
        let (removed, others) = (self.eliminated(position), position.rules().side() - 1);
        let (marks, kinds) = (position.rules().allowed()[cell], words::kinds_at(position, cell));
        match removed.len() {
            0 => message!(single_naked, cell, digit, kinds, others),
            _ if marks != position.rules().digits() => message!(single_marked, cell, digit, marks),
            all if all == others => message!(single_naked_eliminated, cell, digit, others),
            _ => message!(single_naked_partly, cell, digit, removed, kinds),
        }
    }

    /// Short sentences that speak only of what is written in the grid.
    fn reason_for_children(&self, position: &Position) -> Message {
        let Candidate { cell, digit } = self.candidate;
        match self.kind {
            Single::FullHouse(house) => message!(child_full, house, digit),
            Single::Hidden(house) => match self.blockers(position, house) {
                (blockers, left) if left.is_empty() && !blockers.is_empty() => {
                    message!(child_hidden_seen, house, digit, kinds = words::kinds(position))
                }
                _ => message!(child_hidden, house, digit),
            },
            Single::Naked => {
                let others = position.rules().digits() - digit.into();
                if !self.eliminated(position).is_empty() {
                    return message!(child_naked, cell, digit, others);
                }
                let kinds = words::kinds_at(position, cell);
                message!(child_naked_seen, cell, digit, others, kinds)
            }
        }
    }
}

impl Pattern for Placement {
    fn technique(&self) -> Technique {
        match self.kind {
            Single::FullHouse(_) => Technique::FullHouse,
            Single::Hidden(_) => Technique::HiddenSingle,
            Single::Naked => Technique::NakedSingle,
        }
    }

    fn tenths(&self) -> u8 {
        let tenths = match self.kind {
            Single::Hidden(house) if !house.kind().is_block() => HIDDEN_IN_A_LINE,
            _ => self.technique().tenths(),
        };
        if self.is_noted { tenths.min(NOTED_SINGLE) } else { tenths }
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::place(self.candidate)
    }

    fn premises(&self, _: &Position) -> Premises {
        match self.kind {
            Single::FullHouse(_) => Premises::default(),
            Single::Hidden(house) => Premises::places(self.candidate.digit, [house]),
            Single::Naked => Premises::cells(self.candidate.cell),
        }
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let evidence = Evidence::default().with_marks(Role::Pattern, [self.candidate]);
        match self.kind {
            Single::FullHouse(house) => evidence.with_houses([house]),
            Single::Hidden(house) => {
                evidence.with_houses([house]).with_cells(self.blockers(position, house).0)
            }
            Single::Naked => evidence
                .with_covers(position.rules().houses_of(self.candidate.cell).iter().copied()),
        }
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let reason = match self.kind {
            _ if position.rules().is_for_children() => self.reason_for_children(position),
            Single::FullHouse(house) => message!(single_full, house, digit = self.candidate.digit),
            Single::Hidden(house) => self.hidden_reason(position, house),
            Single::Naked => self.naked_reason(position),
        };
        words::one_line([reason], effect)
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::{FullHouse, HiddenSingle, NakedSingle};
    use crate::logic::testing::{found, position, sketch, text};

    #[test]
    fn full_house_fills_the_last_cell() {
        assert_eq!(found(FullHouse, &position("1234.6789")), ["r1c5=5"]);
        assert!(found(FullHouse, &position("123..6789")).is_empty());
    }

    #[test]
    fn hidden_single_names_the_digits_that_block() {
        let position = position(".23.........1...........1");
        assert_eq!(found(HiddenSingle, &position), ["r1c1=1"]);
        assert_eq!(
            text(HiddenSingle, &position),
            "In box 1, the only place for 1 is row 1, column 1. The other empty cells are ruled \
             out by the 1s in row 2, column 4 and row 3, column 7. Write 1 in row 1, column 1."
        );
    }

    #[test]
    fn hidden_single_is_harder_in_a_line() {
        let tenths = |rule| HiddenSingle.first_step(&sketch(rule)).unwrap().rating().tenths();
        assert_eq!([tenths("4 in b1 = 12"), tenths("4 in r1 = 12")], [12, 15]);
    }

    #[test]
    fn naked_single_is_the_last_candidate() {
        assert_eq!(found(NakedSingle, &sketch("45 = 7; 46 = 78")), ["r4c5=7"]);
    }
}
