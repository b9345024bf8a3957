//! Aligned exclusion: try every way to fill two or three cells, and drop the ways that leave a
//! cell which sees them all without a candidate.

use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::outline::MOST_IN_A_ROW;
use crate::logic::{Evidence, PartName, Position, Role, Section, Technique, words};
use crate::{Message, Value, message};

pub(crate) fn pairs(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_pair(position, position.cells_with(2), &mut |cells, witnesses| {
        Alignment::offer(position, &cells, witnesses, sink)
    })
}

pub(crate) fn triples(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let small = position.cells_with(2) | position.cells_with(3);
    each_pair(position, small, &mut |[first, second], witnesses| {
        // The scale takes the third cell from the small neighbours of the other two.
        let near = (small & (position.peers(first) | position.peers(second)))
            - first.into()
            - second.into();
        for third in near & seen_twice(position, witnesses) {
            Alignment::offer(
                position,
                &[first, second, third],
                witnesses & position.peers(third),
                sink,
            )?;
        }
        MORE
    })
}

/// The cells that see at least two of `cells`.
fn seen_twice(position: &Position, cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells {
        twice |= once & position.peers(cell);
        once |= position.peers(cell);
    }
    twice
}

/// Visits each two empty cells that have at least two peers in common among `small`.
fn each_pair(
    position: &Position,
    small: CellSet,
    visit: &mut dyn FnMut([Cell; 2], CellSet) -> Flow,
) -> Flow {
    let mut earlier = CellSet::EMPTY;
    for second in position.open() {
        for first in earlier & seen_twice(position, small & position.peers(second)) {
            visit([first, second], small & position.peers(first) & position.peers(second))?;
        }
        earlier.insert(second);
    }
    MORE
}

struct Alignment<'a> {
    cells: &'a [Cell],
    /// The small cells that see all of `cells`, and that these could empty.
    witnesses: CellSet,
}

/// A digit for each aligned cell, or for the first few.
type Filling = [DigitSet; 3];

impl Alignment<'_> {
    fn offer(position: &Position, cells: &[Cell], near: CellSet, sink: &mut Sink<'_>) -> Flow {
        let digits = position.candidates();
        let usable = DigitSet::union_of(cells.iter().map(|&cell| digits[cell]));
        let witnesses: CellSet = near.iter().filter(|&w| digits[w].is_within(usable)).collect();
        // What a single witness rules out, a naked subset does too.
        if witnesses.is_empty() || witnesses.single().is_some() {
            return MORE;
        }
        let alignment = Alignment { cells, witnesses };
        let is_lossless = alignment.doomed(position) == [DigitSet::EMPTY; 3];
        if is_lossless { MORE } else { sink.offer(&alignment) }
    }

    /// What the cell at `at` may take once the earlier ones have their digits from `filling`.
    fn options(&self, position: &Position, at: usize, filling: Filling) -> DigitSet {
        let (cell, used) = (self.cells[at], filling[0] | filling[1]);
        let mut options = position.candidates()[cell];
        for (&earlier, digit) in self.cells[..at].iter().zip(filling) {
            if position.peers(earlier).contains(cell) {
                options -= digit;
            }
        }
        for witness in self.witnesses {
            let left = position.candidates()[witness] - used;
            if left.single().is_some() {
                options -= left;
            }
        }
        options
    }

    /// Each cell's digits that are part of no filling that works.
    fn doomed(&self, position: &Position) -> Filling {
        let none = DigitSet::EMPTY;
        let mut doomed =
            [0, 1, 2].map(|at| self.cells.get(at).map_or(none, |&c| position.candidates()[c]));
        for first in doomed[0].iter().map(DigitSet::from) {
            for second in self.options(position, 1, [first, none, none]).iter().map(DigitSet::from)
            {
                if ((doomed[0] & first) | (doomed[1] & second) | doomed[2]).is_empty() {
                    continue;
                }
                let thirds = match self.cells.len() {
                    2 => position.rules().digits(),
                    _ => self.options(position, 2, [first, second, none]),
                };
                if !thirds.is_empty() {
                    doomed = [doomed[0] - first, doomed[1] - second, doomed[2] - thirds];
                }
            }
        }
        doomed
    }

    /// The lines that suppose `victim` and refute it.
    fn refutation(&self, position: &Position, victim: Candidate) -> Vec<Message> {
        let mut lines =
            vec![message!(step_suppose, cell = victim.cell, digit = victim.digit, is_on = true)];
        self.refute(position, &mut vec![victim], &mut lines);
        lines
    }

    /// A line for each way to go on from `filled`, saying why it fails.
    fn refute(&self, position: &Position, filled: &mut Vec<Candidate>, lines: &mut Vec<Message>) {
        let used: DigitSet = filled.iter().map(|candidate| candidate.digit).collect();
        let emptied = |cell: &Cell| position.candidates()[*cell].is_within(used);
        let failure = |cell: Cell| {
            let choices = choices(filled[1..].iter().copied());
            message!(aligned_failure, choices, cell, digits = position.candidates()[cell])
        };
        if let Some(witness) = self.witnesses.iter().find(emptied) {
            lines.push(failure(witness));
            return;
        }
        let Some(&cell) = self.cells.iter().find(|&&cell| filled.iter().all(|c| c.cell != cell))
        else {
            return;
        };
        let seen = filled.iter().filter(|c| position.peers(c.cell).contains(cell)).map(|c| c.digit);
        let options = position.candidates()[cell] - seen.collect();
        if options.is_empty() {
            lines.push(failure(cell));
        }
        for digit in options {
            filled.push(Candidate { cell, digit });
            self.refute(position, filled, lines);
            filled.pop();
        }
    }
}

fn choices(candidates: impl Iterator<Item = Candidate>) -> Value {
    Value::list(candidates.map(|it| message!(step_digits_in, digits = it.digit, cells = it.cell)))
}

/// The lines before the first refutation.
const INTRODUCTION: usize = 2;

impl Pattern for Alignment<'_> {
    fn technique(&self) -> Technique {
        if self.cells.len() == 2 { Technique::AlignedPair } else { Technique::AlignedTriple }
    }

    fn effect(&self, position: &Position) -> Effect {
        let lost = self.cells.iter().zip(self.doomed(position));
        lost.fold(Effect::NONE, |effect, (&cell, doomed)| effect.and_remove(position, doomed, cell))
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::cells(self.witnesses).and_cells(self.cells.iter().copied().collect::<CellSet>())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let marks = |cells| position.candidates_in(cells, position.rules().digits());
        Evidence::default()
            .with_part(
                PartName::AlignedCells,
                Role::Pattern,
                marks(self.cells.iter().copied().collect()),
            )
            .with_part(PartName::Witness, Role::Partner, marks(self.witnesses))
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let cells: CellSet = self.cells.iter().copied().collect();
        let introduction: [Message; INTRODUCTION] = [
            Message::sentences([message!(aligned_look, cells), words::seeing(position)]),
            message!(aligned_witnesses, cells = self.witnesses),
        ];
        let refutations =
            effect.eliminations().flat_map(|victim| self.refutation(position, victim));
        let outcome = message!(aligned_all_fail, choices = choices(effect.eliminations()));
        introduction
            .into_iter()
            .chain(refutations)
            .chain([outcome, words::conclusion(effect)])
            .collect()
    }

    fn outline(&self, position: &Position, effect: &Effect) -> Vec<Section> {
        let (mut sections, mut end) = (Vec::new(), INTRODUCTION);
        for victim @ Candidate { cell, digit } in effect.eliminations() {
            let lines = end..end + self.refutation(position, victim).len();
            end = lines.end;
            sections.push(Section::new(message!(aligned_case, cell, digit), lines));
        }
        if end - INTRODUCTION > MOST_IN_A_ROW { sections } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::{AlignedPair, AlignedTriple};
    use crate::logic::testing::{found, sketch, text};

    #[test]
    fn a_pair_loses_the_digit_that_no_partner_suits() {
        assert_eq!(
            text(AlignedPair, &sketch("11 = 1234; 12 = 123; 15 = 14; 22 = 24; 18 = 34")),
            "Look for two aligned cells: cells that both see several others with only two candidates. \
             Here the aligned cells are row 1, columns 1 and 2. (Two cells see each other if they \
             share a row, column or box.)\n\
             Each of those other cells is a witness: row 1, columns 5 and 8; and row 2, column 2. \
             However the aligned cells are filled, every witness must keep a candidate.\n\
             Suppose that row 1, column 1 is 4.\n\
             Adding 1 in row 1, column 2 would leave nothing for row 1, column 5, which can only be 1 or 4.\n\
             Adding 2 in row 1, column 2 would leave nothing for row 2, column 2, which can only be 2 or 4.\n\
             Adding 3 in row 1, column 2 would leave nothing for row 1, column 8, which can only be 3 or 4.\n\
             So there is no way to fill the aligned cells with 4 in row 1, column 1.\n\
             Remove 4 from row 1, column 1."
        );
    }

    #[test]
    fn a_triple_can_empty_cells_of_three_candidates() {
        let position = sketch("11 = 49; 12 13 = 123; 15 = 124; 22 = 134; 18 = 234");
        assert_eq!(found(AlignedTriple, &position), ["r1c1-4"]);
        assert!(found(AlignedPair, &position).is_empty());
    }
}
