//! The bivalue universal grave: a deadly pattern made of every empty cell.

use super::ways_out::{Escape, Extras};
use crate::board::{Candidate, CellSet, DigitSet, MAX_SIDE};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::{Evidence, Position, Role, Technique, words};
use crate::rules::House;
use crate::{Message, message};

pub(crate) fn graves(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let Some(extras) = &position.rules().is_plain().then(|| extras(position)).flatten() else {
        return MORE;
    };
    extras.each_escape(position, &mut |escape| sink.offer(&Grave { extras, escape }))
}

/// The candidates without which the position is a grave, if they are plain to see.
///
/// A digit with too many places in a house must lose those in cells with too many candidates. That
/// is plain if there is one such cell, or if no other digit has too many places.
fn extras(position: &Position) -> Option<Extras> {
    let crowded = position.open() - position.cells_with(2);
    let (mut plain, mut surplus) = (Vec::new(), DigitSet::EMPTY);
    for digit in position.rules().digits() {
        for &house in position.rules().houses() {
            let places = position.places(digit) & house.cells();
            if !matches!(places.len(), 0 | 2) {
                let cell = (places & crowded).first()?;
                plain.extend(((places & crowded).len() == 1).then_some(Candidate { cell, digit }));
                surplus.insert(digit);
            }
        }
    }
    let extras: Extras = match surplus.len() {
        1 => position.candidates_in(crowded, surplus).collect(),
        _ => plain.into_iter().collect(),
    };
    (extras.cells == crowded && is_grave(position, &extras)).then_some(extras)
}

fn is_grave(position: &Position, extras: &Extras) -> bool {
    let mut places = [CellSet::EMPTY; MAX_SIDE];
    for Candidate { cell, digit } in extras.others(position, position.open()) {
        places[digit.index()].insert(cell);
    }
    let in_twos =
        |house: House| places.iter().all(|&of| matches!((of & house.cells()).len(), 0 | 2));
    extras.cells.iter().all(|cell| extras.others(position, cell.into()).count() == 2)
        && position.rules().houses().iter().copied().all(in_twos)
}

struct Grave<'a> {
    extras: &'a Extras,
    escape: Escape,
}

impl Pattern for Grave<'_> {
    fn technique(&self) -> Technique {
        match self.escape {
            Escape::OneCell => Technique::Bug1,
            Escape::OneDigit => Technique::Bug2,
            Escape::Subset { .. } => Technique::Bug3,
            Escape::Locked { .. } => Technique::Bug4,
        }
    }

    fn tenths(&self) -> u8 {
        let beyond_pair = match self.escape {
            Escape::Subset { digits, .. } => digits.len() as u8 - 2,
            _ => 0,
        };
        self.technique().tenths() + beyond_pair
    }

    fn effect(&self, position: &Position) -> Effect {
        self.extras
            .single()
            .map_or_else(|| self.extras.effect(position, self.escape), Effect::place)
    }

    fn premises(&self, position: &Position) -> Premises {
        Premises::cells(position.open())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let others = self.extras.others(position, self.extras.cells);
        self.extras.evidence(
            position,
            self.escape,
            Evidence::default().with_marks(Role::Pattern, others),
        )
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let (extras, count) = (self.extras, self.extras.len());
        let thrice = extras.single().and_then(|Candidate { cell, digit }| {
            let house = position.rules().rows()[cell.row()];
            let has_three = (position.places(digit) & house.cells()).len() == 3;
            has_three.then(|| message!(unique_thrice, digit, house))
        });
        let mut lines = vec![
            message!(unique_crowded, cells = extras.cells),
            Message::sentences([
                thrice.unwrap_or_else(|| message!(unique_surplus, count, extras = extras.all())),
                message!(unique_grave, count),
            ]),
            message!(unique_grave_swap),
        ];
        match effect.place {
            Some(_) => lines.extend([message!(unique_grave_single), words::conclusion(effect)]),
            None => lines.extend(extras.lines(position, self.escape, effect)),
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Position;
    use crate::logic::Technique::{self, *};
    use crate::logic::explain::next_on_scale;
    use crate::logic::testing::{found, position, puzzle};

    /// Follows the scale until its next step is of `technique`.
    fn reach(technique: Technique, clues: &str) -> Position {
        let mut position = position(clues);
        while let Some(step) = next_on_scale(&position).filter(|s| s.technique() != technique) {
            step.apply_to(&mut position);
        }
        position
    }

    #[test]
    fn each_type_escapes_the_grave_in_its_own_way() {
        for (technique, clues, tenths) in [
            (
                Bug1,
                "..4..792.9......15...6........95.....3...2..816.......7..2...5.2.....7.4...3...62",
                56,
            ),
            (
                Bug2,
                ".8...94....95....2........7..3....266..........1.275...1.4.......829..3.....18.7.",
                57,
            ),
            (
                Bug3,
                "..3...8.19............3....1...5...969..8....7.51.2.....19...45....64.1...43.8.2.",
                58,
            ),
            (
                Bug4,
                "..31....6.94...8.......3.....75.....3.....6.2.....7..4...82.9....6........8..9367",
                57,
            ),
        ] {
            let solution = *puzzle(clues).solution();
            let step = technique.first_step(&reach(technique, clues)).unwrap();
            assert_eq!(step.rating().tenths(), tenths);
            assert!(
                step.eliminate().iter().all(|gone| solution.get(gone.cell) != Some(gone.digit))
            );
            let truth = step.place().filter(|it| solution.get(it.cell) == Some(it.digit));
            assert_eq!(truth.is_some(), technique == Bug1, "only type 1 writes a digit");
            assert!(found(technique, &position(clues)).is_empty());
        }
    }
}
