//! Sue de Coq: cells where a line crosses a box, with helpers in each, that use up all their digits.

use crate::board::{CellSet, DigitSet};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::techniques::shared::counting::subsets;
use crate::logic::techniques::shared::house_order::areas;
use crate::logic::{Evidence, PartName, Position, Role, Technique, words};
use crate::rules::House;
use crate::{Message, message};

pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let rules = position.rules();
    for &line in rules.rows().iter().chain(rules.columns()) {
        for &block in areas(rules) {
            for (core, digits) in subsets(position, position.open() & line.cells() & block.cells())
            {
                if core.len() < 2 || digits.len() < core.len() + 2 {
                    continue;
                }
                let in_box = Side::all(position, block, core, digits);
                for a in Side::all(position, line, core, digits) {
                    for &b in &in_box {
                        let cells = core | a.cells | b.cells;
                        let all = digits | a.digits | b.digits;
                        if !a.digits.meets(b.digits) && all.len() == cells.len() {
                            sink.offer(&SueDeCoq { core, digits, sides: [a, b] })?;
                        }
                    }
                }
            }
        }
    }
    MORE
}

/// The helpers in the line, or those in the box.
#[derive(Clone, Copy)]
struct Side {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

impl Side {
    /// The helpers that bring more cells than new digits, and are no naked subset on their own.
    fn all(position: &Position, house: House, core: CellSet, known: DigitSet) -> Vec<Self> {
        subsets(position, (position.open() & house.cells()) - core)
            .into_iter()
            .filter(|&(cells, digits)| {
                (digits - known).len() < cells.len() && cells.len() < digits.len()
            })
            .map(|(cells, digits)| Self { house, cells, digits })
            .collect()
    }
}

struct SueDeCoq {
    /// The cells in the crossing, and their candidates.
    core: CellSet,
    digits: DigitSet,
    sides: [Side; 2],
}

impl SueDeCoq {
    /// Each side, with the digits that the pattern can only hold in that side's house.
    fn confined(&self) -> [(Side, DigitSet); 2] {
        let [a, b] = self.sides;
        [(a, b), (b, a)].map(|(side, other)| (side, side.digits | (self.digits - other.digits)))
    }
}

impl Pattern for SueDeCoq {
    fn technique(&self) -> Technique {
        Technique::SueDeCoq
    }

    fn tenths(&self) -> u8 {
        let cells = self.core | self.sides[0].cells | self.sides[1].cells;
        self.technique().tenths() + cells.len() as u8 - 4
    }

    fn effect(&self, position: &Position) -> Effect {
        self.confined().into_iter().fold(Effect::NONE, |effect, (side, digits)| {
            effect.and_remove(position, digits, side.house.cells() - side.cells - self.core)
        })
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::cells(self.core | self.sides[0].cells | self.sides[1].cells)
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let [a, b] = self.sides;
        let marks = |cells| position.candidates_in(cells, position.rules().digits());
        Evidence::default()
            .with_houses([a.house, b.house])
            .with_part(PartName::Core, Role::Fin, marks(self.core))
            .with_part(PartName::FirstSet, Role::Pattern, marks(a.cells))
            .with_part(PartName::SecondSet, Role::Partner, marks(b.cells))
    }

    fn lines(&self, _: &Position, effect: &Effect) -> Vec<Message> {
        let [(a, in_line), (b, in_block)] = self.confined();
        let (line, block, count) = (a.house, b.house, (in_line | in_block).len());
        vec![
            message!(
                sue_core,
                kind = words::kind(block),
                line,
                block,
                cells = self.core,
                digits = self.digits
            ),
            message!(sue_first, kind = words::kind(line), cells = a.cells, digits = a.digits),
            message!(sue_second, kind = words::kind(block), cells = b.cells, digits = b.digits),
            message!(sue_confined, count, line, block, in_line, in_block),
            message!(sue_outcome, line, block, in_line, in_block),
            words::conclusion(effect),
        ]
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::SueDeCoq;
    use crate::logic::testing::{found, sketch};

    #[test]
    fn the_line_and_the_box_each_lose_their_helpers_digits() {
        let rest = "12 in r1 = 11 12 15 19; 34 in b1 = 11 12 21 33";
        let position = sketch(&format!("11 12 = 1234; 15 = 12; 21 = 34; {rest}"));
        assert_eq!(found(SueDeCoq, &position), ["r1c9-1 r1c9-2 r3c3-3 r3c3-4"]);
    }

    #[test]
    fn helpers_that_share_a_digit_prove_nothing() {
        assert!(found(SueDeCoq, &sketch("11 12 = 1234; 15 = 12; 21 = 23")).is_empty());
    }
}
