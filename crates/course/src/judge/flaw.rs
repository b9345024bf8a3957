//! The first condition of a pattern that some cells fail, in the order in which a lesson gives them.

use ninefold_core::logic::Technique;
use ninefold_core::{
    Candidate, Cell, CellSet, Digit, DigitSet, House, Message, Rules, Value, message,
};
use ninefold_game::protocol::Verdict;

use super::marks::Marks;
use super::wrong;
use crate::shape::{self, Linking, Shape};

/// `Ok` if the cells are as the pattern demands, as far as is checked.
type Check<T = ()> = Result<T, Box<Verdict>>;

/// Why `cells` are no useful instance of `technique`. `None` if there is nothing to say but that.
pub(super) fn of(technique: Technique, marks: Marks, cells: CellSet) -> Option<Verdict> {
    let pointed = Pointed { marks, cells };
    let shape = Shape::of(technique);
    let checked = match shape {
        Shape::Single => return single(technique, marks, cells.single()?),
        Shape::Rectangle => pointed.rectangle(technique),
        Shape::Fish(size) => pointed.fish(size),
        _ => pointed.are_empty().and_then(|()| match shape {
            Shape::Locked => pointed.locked(technique),
            Shape::Naked(size) => pointed.naked(size),
            Shape::Hidden(size) => pointed.hidden(size),
            Shape::TwoLinks => pointed.count(4).and_then(|()| pointed.linked()),
            Shape::Network | Shape::Chain(Linking::Places) => pointed.linked(),
            Shape::OneDigit => pointed.digits().map(drop),
            Shape::Wing(pivot) => pointed.wing(pivot),
            Shape::Chain(Linking::Candidates) => pointed.have_two(cells),
            _ => Ok(()),
        }),
    };
    match (checked, shape) {
        (Err(verdict), _) => Some(*verdict),
        // For these the checks are the whole definition.
        (_, Shape::Locked | Shape::Naked(_) | Shape::Hidden(_) | Shape::Fish(_)) => {
            let idle = match shape::writes(technique) {
                true => message!(drill_wrong_no_single),
                false => message!(drill_wrong_idle),
            };
            Some(wrong(idle, CellSet::EMPTY))
        }
        (_, Shape::Chain(_) | Shape::TwoLinks) => {
            let is_short = cells.len() < 3;
            (!is_short).then(|| wrong(message!(drill_wrong_no_chain), CellSet::EMPTY))
        }
        _ => None,
    }
}

fn single(technique: Technique, marks: Marks, cell: Cell) -> Option<Verdict> {
    let text = match technique {
        Technique::FullHouse => message!(drill_wrong_not_last, cell),
        Technique::HiddenSingle => message!(drill_wrong_not_hidden, cell),
        Technique::NakedSingle => message!(drill_wrong_not_naked, cell, digits = marks.of(cell)),
        _ => message!(drill_wrong_not_third, cell),
    };
    Some(wrong(text, cell))
}

fn fail<T>(text: Message, cells: impl Into<CellSet>) -> Check<T> {
    Err(Box::new(wrong(text, cells)))
}

fn lines(cells: CellSet, of: &[House]) -> Vec<House> {
    of.iter().copied().filter(|line| line.cells().meets(cells)).collect()
}

struct Pointed<'a> {
    marks: Marks<'a>,
    cells: CellSet,
}

impl Pointed<'_> {
    fn are_empty(&self) -> Check {
        let filled = self.cells.iter().find(|&cell| self.marks.of(cell).is_empty());
        filled.map_or(Ok(()), |cell| fail(message!(drill_wrong_filled, cell), cell))
    }

    fn count(&self, wanted: usize) -> Check {
        match self.cells.len() {
            count if count == wanted => Ok(()),
            count => fail(message!(drill_wrong_count, wanted, count), CellSet::EMPTY),
        }
    }

    fn houses(&self) -> Check<Vec<House>> {
        match Rules::classic().common_houses(self.cells).collect::<Vec<_>>() {
            houses if houses.is_empty() => fail(message!(drill_wrong_no_house), CellSet::EMPTY),
            houses => Ok(houses),
        }
    }

    fn digits(&self) -> Check<DigitSet> {
        match self.marks.common(self.cells) {
            DigitSet::EMPTY => fail(message!(drill_wrong_no_digit), CellSet::EMPTY),
            digits => Ok(digits),
        }
    }

    fn have_digits(&self, wanted: usize) -> Check {
        match self.marks.within(self.cells) {
            digits if digits.len() <= wanted => Ok(()),
            digits => fail(message!(drill_wrong_too_many_digits, digits, wanted), CellSet::EMPTY),
        }
    }

    fn have_two(&self, cells: CellSet) -> Check {
        cells.iter().try_for_each(|cell| match self.marks.of(cell) {
            digits if digits.len() == 2 => Ok(()),
            digits => fail(message!(drill_wrong_not_two, cell, digits), cell),
        })
    }

    fn strays(&self, house: House, digit: Digit) -> CellSet {
        self.marks.places_in(house, digit) - self.cells
    }

    /// That one of `digits` has no other place in one of the `choices` of houses. If none does, the
    /// learner most likely meant the one with the fewest.
    fn confine(&self, digits: DigitSet, choices: &[Vec<House>]) -> Check {
        let guesses = digits.iter().flat_map(|digit| choices.iter().map(move |it| (digit, it)));
        let meant = guesses.min_by_key(|&(digit, houses)| {
            houses.iter().map(|&house| self.strays(house, digit).len()).sum::<usize>()
        });
        let Some((digit, houses)) = meant else { return Ok(()) };
        houses.iter().try_for_each(|&house| match self.strays(house, digit) {
            CellSet::EMPTY => Ok(()),
            others => {
                let text = message!(
                    drill_wrong_stray,
                    house,
                    digit,
                    others = Value::CellsOf(house, others)
                );
                fail(text, others)
            }
        })
    }

    fn locked(&self, technique: Technique) -> Check {
        let mut houses = self.houses().unwrap_or_default();
        if houses.len() != 2 {
            return fail(message!(drill_wrong_not_crossing), CellSet::EMPTY);
        }
        let is_from_a_line = matches!(technique, Technique::Claiming | Technique::DirectClaiming);
        houses.retain(|house| house.kind().is_line() == is_from_a_line);
        self.confine(self.digits()?, &[houses])
    }

    fn naked(&self, size: usize) -> Check {
        self.count(size)?;
        self.houses()?;
        self.have_digits(size)
    }

    fn hidden(&self, wanted: usize) -> Check {
        self.count(wanted)?;
        let confined = |house: House| -> DigitSet {
            let digits = self.marks.within(self.cells).iter();
            digits.filter(|&digit| self.strays(house, digit).is_empty()).collect()
        };
        let best = self.houses()?.into_iter().max_by_key(|&house| confined(house).len());
        match best.map(|house| (house, confined(house))) {
            Some((house, digits)) if digits.len() < wanted => {
                let text =
                    message!(drill_wrong_not_confined, house, digits, wanted, count = digits.len());
                fail(text, CellSet::EMPTY)
            }
            _ => Ok(()),
        }
    }

    fn fish(&self, wanted: usize) -> Check {
        let rules = Rules::classic();
        let both = [rules.rows(), rules.columns()].map(|all| lines(self.cells, all));
        if both.iter().any(|lines| lines.len() != wanted) {
            let [rows, columns] = both.map(Value::houses);
            return fail(message!(drill_wrong_fish_lines, wanted, rows, columns), CellSet::EMPTY);
        }
        if wanted == 2 {
            self.count(4)?;
            self.are_empty()?;
        }
        self.confine(self.digits()?, &both)
    }

    /// That each cell is the end of a strong link to another, all on one digit.
    fn linked(&self) -> Check {
        let loose = |digit| -> CellSet {
            let partners = |cell| self.marks.partners(Candidate { cell, digit });
            self.cells.iter().filter(|&cell| !partners(cell).meets(self.cells)).collect()
        };
        let meant = self.digits()?.iter().min_by_key(|&digit| loose(digit).len());
        match meant.and_then(|digit| Some((digit, loose(digit).first()?))) {
            Some((digit, cell)) => fail(message!(drill_wrong_no_link, cell, digit), cell),
            None => Ok(()),
        }
    }

    fn wing(&self, in_pivot: usize) -> Check {
        self.count(3)?;
        let sees_both = |&cell: &Cell| (self.cells - Rules::classic().peers(cell)).len() == 1;
        let pivots = self.cells.iter().filter(sees_both);
        let Some(pivot) = pivots.max_by_key(|&cell| self.marks.of(cell).len()) else {
            return fail(message!(drill_wrong_no_pivot), CellSet::EMPTY);
        };
        self.have_two(if in_pivot == 2 { self.cells } else { self.cells - pivot.into() })?;
        self.have_digits(3)
    }

    fn rectangle(&self, technique: Technique) -> Check {
        let rules = Rules::classic();
        if technique == Technique::UniqueRectangle3 && self.cells.len() > 4 {
            return Ok(());
        }
        self.count(4)?;
        if [rules.rows(), rules.columns()].iter().any(|all| lines(self.cells, all).len() != 2) {
            return fail(message!(drill_wrong_no_rectangle), CellSet::EMPTY);
        }
        match lines(self.cells, rules.blocks()).len() {
            2 => {}
            count => return fail(message!(drill_wrong_boxes, count), CellSet::EMPTY),
        }
        if technique != Technique::AvoidableRectangle {
            self.are_empty()?;
            if self.marks.common(self.cells).len() < 2 {
                return fail(message!(drill_wrong_no_pair), CellSet::EMPTY);
            }
        }
        Ok(())
    }
}
