//! Subsets: in one house, some cells and as many digits belong to each other.

use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::techniques::shared::counting::{
    cells_at, digits_by_place, each_choice, places_by_digit,
};
use crate::logic::techniques::shared::house_order::blocks_first;
use crate::logic::{Evidence, Position, Role, Technique, words};
use crate::rules::House;
use crate::{Message, Value, message};

pub(crate) fn naked<const SIZE: usize>(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_subset(position, Form::Naked, SIZE, &mut |subset| sink.offer(&subset))
}

pub(crate) fn hidden<const SIZE: usize>(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_subset(position, Form::Hidden, SIZE, &mut |subset| sink.offer(&subset))
}

pub(crate) fn direct_hidden<const SIZE: usize>(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_subset(position, Form::Hidden, SIZE, &mut |subset| subset.offer_singles(position, sink))
}

fn each_subset(
    position: &Position,
    form: Form,
    size: usize,
    visit: &mut dyn FnMut(Subset) -> Flow,
) -> Flow {
    let naked = matches!(form, Form::Naked);
    for house in blocks_first(position.rules())
        .filter(|house| (position.open() & house.cells()).len() > size)
    {
        let masks =
            if naked { digits_by_place(position, house) } else { places_by_digit(position, house) };
        each_choice(&masks, size, (0, size), &mut |chosen, union| {
            let (places, digits) = if naked { (chosen, union) } else { (union, chosen) };
            let (cells, digits) = (cells_at(position, house, places), DigitSet::from_bits(digits));
            visit(Subset { form, house, cells, digits })
        })?;
    }
    MORE
}

#[derive(Clone, Copy)]
enum Form {
    /// The cells have no other digit.
    Naked,
    /// The digits have no other cell.
    Hidden,
    /// Hidden, and that leaves another digit one place in the house.
    Direct(Candidate),
}

#[derive(Clone, Copy)]
struct Subset {
    form: Form,
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

impl Subset {
    fn offer_singles(self, position: &Position, sink: &mut Sink<'_>) -> Flow {
        for digit in position.digits_in(self.cells) - self.digits {
            let elsewhere = (position.places(digit) & self.house.cells()) - self.cells;
            if let Some(cell) = elsewhere.single() {
                sink.offer(&Self { form: Form::Direct(Candidate { cell, digit }), ..self })?;
            }
        }
        MORE
    }
}

impl Pattern for Subset {
    fn technique(&self) -> Technique {
        match (self.form, self.digits.len()) {
            (Form::Naked, 2) => Technique::NakedPair,
            (Form::Naked, 3) => Technique::NakedTriple,
            (Form::Naked, _) => Technique::NakedQuad,
            (Form::Hidden, 2) => Technique::HiddenPair,
            (Form::Hidden, 3) => Technique::HiddenTriple,
            (Form::Hidden, _) => Technique::HiddenQuad,
            (Form::Direct(_), 2) => Technique::DirectHiddenPair,
            (Form::Direct(_), _) => Technique::DirectHiddenTriple,
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        match self.form {
            Form::Naked => {
                let around = CellSet::of_houses(position.rules().common_houses(self.cells));
                Effect::remove(position, self.digits, around - self.cells)
            }
            Form::Hidden => {
                Effect::remove(position, position.digits_in(self.cells) - self.digits, self.cells)
            }
            Form::Direct(single) => Effect::place(single),
        }
    }

    fn premises(&self, _: &Position) -> Premises {
        match self.form {
            Form::Naked => Premises::cells(self.cells),
            Form::Hidden => Premises::places(self.digits, [self.house]),
            Form::Direct(single) => {
                Premises::places(self.digits | single.digit.into(), [self.house])
            }
        }
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let evidence = Evidence::default()
            .with_houses([self.house])
            .with_marks(Role::Pattern, position.candidates_in(self.cells, self.digits));
        match self.form {
            Form::Naked => evidence.with_covers(
                position.rules().common_houses(self.cells).filter(|&house| house != self.house),
            ),
            Form::Hidden => evidence,
            Form::Direct(single) => evidence
                .with_marks(Role::Off, position.candidates_in(self.cells, single.digit.into())),
        }
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let Self { form, house, cells, digits } = *self;
        let count = digits.len();
        let hidden =
            || message!(subset_hidden, house, digits, count, cells = Value::CellsOf(house, cells));
        match form {
            Form::Naked => {
                let houses = Value::list(position.rules().common_houses(cells));
                words::one_line([message!(subset_naked, cells, digits, count, houses)], effect)
            }
            Form::Hidden => words::one_line([hidden()], effect),
            Form::Direct(Candidate { cell, digit }) => {
                words::one_line([hidden(), words::last_place(house, digit, cell.into())], effect)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::*;
    use crate::logic::testing::{found, sketch, text};

    #[test]
    fn naked_pair_clears_its_house() {
        let position = sketch("11 15 = 27; 2 in r1 = 11 15 19; 7 in r1 = 11 15");
        assert_eq!(
            text(NakedPair, &position),
            "The two cells in row 1, columns 1 and 5 have only two candidates among them: 2 and \
             7. They use these digits up, so no other cell of row 1 can have any of them. Remove 2 \
             from row 1, column 9."
        );
    }

    #[test]
    fn naked_pair_in_a_box_and_a_line_clears_both() {
        let position = sketch("11 12 = 27; 27 in r1 = 11 12 19; 27 in b1 = 11 12 33");
        assert_eq!(found(NakedPair, &position), ["r1c9-2 r1c9-7 r3c3-2 r3c3-7"]);
    }

    #[test]
    fn larger_naked_subsets_need_not_have_every_digit_in_every_cell() {
        let triple = sketch("11 = 12; 14 = 23; 17 = 13; 123 in r1 = 11 14 17 19; 19 = 389");
        assert_eq!(found(NakedTriple, &triple), ["r1c9-3"]);
        assert!(found(NakedPair, &triple).is_empty());
        let quad =
            sketch("11 = 12; 14 = 23; 17 = 34; 18 = 14; 1234 in r1 = 11 14 17 18 19; 19 = 489");
        assert_eq!(found(NakedQuad, &quad), ["r1c9-4"]);
    }

    #[test]
    fn hidden_subsets_clear_their_cells() {
        let pair = sketch("27 in c1 = 11 51; 11 = 279; 51 = 27");
        assert_eq!(found(HiddenPair, &pair), ["r1c1-9"]);
        let triple = sketch("123 in b1 = 11 22 33; 11 = 129; 22 = 23; 33 = 13");
        assert_eq!(found(HiddenTriple, &triple), ["r1c1-9"]);
        let quad = sketch("1234 in r1 = 11 14 17 18; 11 = 129; 14 = 23; 17 = 34; 18 = 14");
        assert_eq!(found(HiddenQuad, &quad), ["r1c1-9"]);
    }

    #[test]
    fn direct_forms_place_the_single_that_follows() {
        let pair = sketch("27 in r1 = 11 15; 4 in r1 = 11 19");
        assert_eq!(found(DirectHiddenPair, &pair), ["r1c9=4"]);
        let triple = sketch("127 in r1 = 11 15 16; 4 in r1 = 11 15 19");
        assert_eq!(found(DirectHiddenTriple, &triple), ["r1c9=4"]);
    }
}
