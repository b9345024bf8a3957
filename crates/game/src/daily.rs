//! The puzzle of the day.

use ninefold_core::logic::Level;
use ninefold_core::{Preset, Symmetry};

use crate::Date;

/// The last digit of a killer's seed. That of a classic puzzle is its stars.
const KILLER_DIGIT: u32 = 6;

/// One day's classic puzzle of one level, or its killer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    date: Date,
    level: Level,
    is_killer: bool,
}

impl Daily {
    /// That of the clues.
    pub const SYMMETRY: Symmetry = Symmetry::Rotate180;

    /// The classic puzzle of `level` for `date`.
    pub fn of(date: Date, level: Level) -> Self {
        Self { date, level, is_killer: false }
    }

    /// The killer of `date`.
    pub fn killer(date: Date) -> Self {
        Self { date, level: Level::Medium, is_killer: true }
    }

    /// The puzzles of `date`: the classic ones from the easiest, and then the killer.
    pub fn all(date: Date) -> impl Iterator<Item = Self> {
        Level::ALL.iter().map(move |&level| Self::of(date, level)).chain([Self::killer(date)])
    }

    /// The same puzzle of another day.
    #[must_use]
    pub fn on(self, date: Date) -> Self {
        Self { date, ..self }
    }

    /// Whether it is the day's killer.
    pub fn is_killer(self) -> bool {
        self.is_killer
    }

    /// The rules to generate.
    pub fn preset(self) -> Preset {
        Preset { killer: self.is_killer, no_givens: self.is_killer, ..Preset::CLASSIC }
    }

    /// What [`Rules::kind`](ninefold_core::Rules::kind) says of its puzzle.
    pub(crate) fn kind(self) -> Preset {
        Preset { no_givens: false, ..self.preset() }
    }

    /// The level to generate.
    pub fn level(self) -> Level {
        self.level
    }

    /// Its day.
    pub fn date(self) -> Date {
        self.date
    }

    /// The generator's seed: the digits `YYYYMMDD`, then the level's stars, or 6 for the killer.
    pub fn seed(self) -> u32 {
        let last = if self.is_killer { KILLER_DIGIT } else { self.level.stars().into() };
        self.date.digits() * 10 + last
    }

    pub(crate) fn from_seed(seed: u32) -> Option<Self> {
        Self::all(Date::from_digits(seed / 10)?).find(|daily| daily.seed() == seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_spells_the_date_and_the_stars() {
        let daily = Daily::of(Date::new(2026, 12, 5).unwrap(), Level::Hard);
        assert_eq!(daily.seed(), 202_612_053);
        assert_eq!(Daily::from_seed(daily.seed()), Some(daily));
        assert_eq!(Daily::from_seed(202_612_056), Some(Daily::killer(daily.date())));
        assert_eq!(daily.date().name().to_string(), "5 December 2026");
    }

    #[test]
    fn other_numbers_are_no_daily_seed() {
        for seed in [0, 202_613_053, 202_612_003, 202_612_057, u32::MAX] {
            assert_eq!(Daily::from_seed(seed), None, "{seed}");
        }
    }
}
