//! New puzzles for a book, of which no two are equivalent.

use std::collections::HashMap;

use ninefold_core::equivalence::{Canonical, canonical};
use ninefold_core::generate::{Goal, NoPuzzle, Recipe, nth_seed};
use ninefold_core::logic::{self, Level, Technique};
use ninefold_core::{Message, Preset, Rules, Symmetry, message};

use crate::section::{AnyEntry, Section};

/// After so many repeats in a row, the puzzles of a kind are taken to be used up.
const MOST_REPEATS: u64 = 500;

/// A section that is yet to be made.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Without one, the section is named after its rules and goals.
    pub heading: Option<String>,
    /// The size and the variants.
    pub preset: Preset,
    /// Each has an equal share of the puzzles, in this order. Without any, levels are left to chance.
    pub goals: Vec<Goal>,
    /// How many puzzles.
    pub count: u32,
}

/// One puzzle that is yet to be made.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    recipe: Recipe,
    goal: Option<Goal>,
    seed: u64,
}

impl Plan {
    /// Refuses at once what its rules put out of reach.
    ///
    /// # Errors
    /// With the reason.
    pub fn check(&self) -> Result<(), NoPuzzle> {
        NoPuzzle::unless_offered(self.preset, None)?;
        self.goals.iter().try_for_each(|&goal| NoPuzzle::unless_offered(self.preset, Some(goal)))
    }

    /// Its puzzles, which go on with the series of `seed` after `before` others. So a pack of one
    /// section is what `sudoku generate` makes, but for repeats.
    pub fn orders(&self, symmetry: Symmetry, seed: u64, before: u64) -> Vec<Order> {
        let recipe = Recipe::default().preset(self.preset).symmetry(symmetry);
        let order = |index: u64| {
            let share = index * self.goals.len() as u64 / u64::from(self.count);
            let goal = self.goals.get(share as usize).copied();
            Order { recipe, goal, seed: nth_seed(seed, before + index) }
        };
        (0..self.count.into()).map(order).collect()
    }

    /// The section as yet without puzzles. That of one technique says how it works.
    pub fn section(&self) -> Section {
        let (mut levels, mut techniques): (Vec<Level>, Vec<Technique>) = Default::default();
        for &goal in &self.goals {
            match goal {
                Goal::Level(level) => levels.push(level),
                Goal::Technique(technique) => techniques.push(technique),
            }
        }
        let note = match techniques[..] {
            [only] if levels.is_empty() => Some(only.description(Rules::classic())),
            _ => None,
        };
        let rules = self.preset.name();
        let levels: Vec<Message> = levels.iter().map(|level| level.adjective()).collect();
        let techniques: Vec<Message> = techniques.iter().map(|it| it.title()).collect();
        let heading = match &self.heading {
            Some(heading) => Message::verbatim(heading),
            None if !techniques.is_empty() => message!(sheet_heading_techniques, techniques),
            None if levels.is_empty() => message!(sheet_heading_rules, rules),
            None if self.preset == Preset::CLASSIC => message!(sheet_heading_levels, levels),
            None => message!(sheet_heading_both, rules, levels),
        };
        Section { heading: Some(heading), note, entries: Vec::new() }
    }
}

impl Order {
    /// Makes the puzzle. Orders do not depend on one another, so threads may share them.
    ///
    /// # Errors
    /// If no puzzle meets its goal within the usual effort.
    pub fn make(&self) -> Result<Keyed, Message> {
        let puzzle = match self.goal {
            Some(goal) => self.recipe.generate_for(goal, self.seed),
            None => self.recipe.generate(self.seed),
        };
        let puzzle = puzzle.map_err(|fault| fault.message())?;
        let level = match self.goal {
            Some(Goal::Level(level)) => level,
            _ => logic::level(&puzzle),
        };
        Ok(Keyed::new(AnyEntry::rated(&puzzle, level)))
    }
}

/// A puzzle with the form that all equivalent ones share.
#[derive(Clone, Debug)]
pub struct Keyed {
    /// The puzzle.
    pub entry: AnyEntry,
    key: Canonical,
}

impl Keyed {
    /// Finds that form.
    pub fn new(entry: AnyEntry) -> Self {
        Self { key: canonical(&entry.rules, &entry.clues), entry }
    }
}

/// The different puzzles that a book has so far, each with its index among them.
#[derive(Debug, Default)]
pub struct Seen(HashMap<Canonical, usize>);

impl Seen {
    /// Takes `puzzle` in as the next, or gives the index of an equivalent one that came earlier.
    pub fn earlier(&mut self, puzzle: &Keyed) -> Option<usize> {
        let next = self.0.len();
        Some(*self.0.entry(puzzle.key.clone()).or_insert(next)).filter(|&index| index != next)
    }

    /// `made` for `order` or, if the book has its like, the first other one for the same order.
    ///
    /// # Errors
    /// If no other is found.
    pub fn distinct(&mut self, order: Order, mut made: Keyed) -> Result<AnyEntry, Message> {
        for repeats in 1..=MOST_REPEATS {
            if self.earlier(&made).is_none() {
                return Ok(made.entry);
            }
            // The first puzzle's own series is that of the whole pack, so this takes another.
            let seed = nth_seed(order.seed.rotate_left(32) ^ 1, repeats);
            made = Order { seed, ..order }.make()?;
        }
        Err(message!(sheet_too_few_puzzles))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn plan(rules: &str, levels: &[Level], count: u32) -> Plan {
        let goals = levels.iter().copied().map(Goal::Level).collect();
        Plan { heading: None, preset: rules.parse().unwrap(), goals, count }
    }

    fn pack(plan: &Plan) -> Result<Vec<AnyEntry>, Message> {
        let mut seen = Seen::default();
        let orders = plan.orders(Symmetry::None, 7, 0).into_iter();
        orders.map(|order| seen.distinct(order, order.make()?)).collect()
    }

    #[test]
    fn levels_share_a_section_in_their_order() {
        let plan = plan("9x9", &[Level::Easy, Level::Hard], 5);
        let stars: Vec<u8> =
            pack(&plan).unwrap().iter().map(|it| it.level().unwrap().stars()).collect();
        assert_eq!(stars, [1, 1, 1, 3, 3]);
        assert_eq!(plan.section().heading.unwrap().to_string(), "Easy and hard");
    }

    #[test]
    fn small_grids_repeat_by_themselves_but_not_in_a_pack() {
        let plan = plan("4x4", &[], 20);
        let orders = plan.orders(Symmetry::None, 7, 0);
        let plain: HashSet<_> = orders.iter().map(|order| order.make().unwrap().key).collect();
        let packed: HashSet<_> =
            pack(&plan).unwrap().into_iter().map(|it| Keyed::new(it).key).collect();
        assert!(plain.len() < 20 && packed.len() == 20, "{} {}", plain.len(), packed.len());
    }

    #[test]
    fn more_puzzles_than_exist_are_refused() {
        // Only 36 different 4x4 puzzles have no spare clue.
        assert_eq!(pack(&plan("4x4", &[], 37)).unwrap_err().id(), "sheet_too_few_puzzles");
    }
}
