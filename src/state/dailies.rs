//! How far the player has got with each daily puzzle, and what asking for one opens.

use std::rc::Rc;

use ninefold_core::logic::Level;
use ninefold_game::results::{Results, Solve};
use ninefold_game::save::Saved;
use ninefold_game::{Daily, Date, Game};

use super::{Action, DialogKind, Order};

/// The results, and the daily games that have not been deleted.
pub struct Dailies {
    pub results: Results,
    pub games: Vec<Saved>,
}

/// What the calendar shows of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Untouched,
    Begun,
    Solved,
}

impl Dailies {
    /// The game that stands for `daily`: one under way, or else a finished one.
    pub fn game(&self, daily: Daily) -> Option<&Game> {
        let rank = |Saved { game, saved_ms, .. }: &&Saved| {
            (game.can_undo() && !game.is_finished(), game.is_finished(), *saved_ms)
        };
        let games = self.games.iter().filter(|saved| saved.game.daily() == Some(daily));
        games.max_by_key(rank).map(|saved| &saved.game)
    }

    /// A puzzle that was solved never starts afresh this way. If its game is gone, the calendar
    /// shows its result.
    pub fn open(&self, daily: Daily) -> Action {
        match (self.game(daily), self.results.of_daily(daily)) {
            (Some(game), _) => Action::Open(Rc::new(game.clone())),
            (None, Some(_)) => Action::Dialog(Some(DialogKind::Calendar(Some(daily.date())))),
            (None, None) => Action::Order(Order::daily(daily)),
        }
    }

    /// The puzzle of `today` that was last played, or else the one like the last daily.
    pub fn usual(&self, today: Date, first_level: Level) -> Daily {
        let played = self.games.iter().filter_map(|it| Some((it.game.daily()?, it.saved_ms)));
        let solved = self.results.solves().iter().filter_map(|Solve { outcome, .. }| {
            Some((outcome.daily_puzzle()?, outcome.finished.ms))
        });
        let last = played.chain(solved).max_by_key(|&(daily, ms)| (daily.date() == today, ms));
        last.map_or(Daily::of(today, first_level), |(daily, _)| daily.on(today))
    }

    /// A day is solved once any of its puzzles is.
    pub fn mark(&self, date: Date) -> Mark {
        let is_begun = |game: &Game| game.daily().map(Daily::date) == Some(date) && game.can_undo();
        if self.results.solves().iter().any(|solve| solve.outcome.daily == Some(date)) {
            Mark::Solved
        } else if self.games.iter().any(|saved| is_begun(&saved.game)) {
            Mark::Begun
        } else {
            Mark::Untouched
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_game::Move;

    use super::*;
    use crate::state::testing::{easy, results};

    fn daily(day: u32, level: Level) -> Daily {
        Daily::of(Date::new(2026, 12, day).unwrap(), level)
    }

    fn saved(daily: Daily, step: Option<Move>, saved_ms: u64) -> Saved {
        let mut game = easy().game().again(saved_ms).with_daily(daily);
        step.map(|step| game.play(step, Default::default()));
        Saved { game, saved_ms, revision: 0 }
    }

    #[test]
    fn a_solved_daily_never_starts_afresh() {
        let (hard, medium) = (daily(25, Level::Hard), daily(25, Level::Medium));
        let results = results(&["hard 9x9 20261225 solved 1 0 0 0"]);
        let mut dailies = Dailies { results, games: Vec::new() };
        assert_eq!(
            dailies.open(hard),
            Action::Dialog(Some(DialogKind::Calendar(Some(hard.date()))))
        );
        assert_eq!(dailies.open(medium), Action::Order(Order::daily(medium)));

        dailies.games = vec![saved(hard, Some(Move::Solve), 1), saved(hard, None, 2)];
        assert!(dailies.game(hard).unwrap().is_finished());
        dailies.games.push(saved(hard, Some(Move::FillCandidates), 0));
        assert_eq!(dailies.open(hard), Action::Open(Rc::new(dailies.games[2].game.clone())));
    }

    #[test]
    fn another_kind_of_daily_marks_the_day_and_leaves_the_classic_one_open() {
        let hard = daily(25, Level::Hard);
        let results = results(&["hard 9x9,unheard-of 20261225 solved 1 0 0 0"]);
        let games = vec![
            saved(daily(24, Level::Hard), Some(Move::Solve), 1),
            saved(daily(23, Level::Hard), None, 1),
        ];
        let dailies = Dailies { results, games };
        let marks = [23, 24, 25].map(|day| dailies.mark(daily(day, Level::Easy).date()));
        assert_eq!(marks, [Mark::Untouched, Mark::Begun, Mark::Solved]);
        assert_eq!(dailies.open(hard), Action::Order(Order::daily(hard)));
    }

    #[test]
    fn the_usual_daily_is_todays_or_of_the_last_level() {
        let mut dailies = Dailies { results: Results::default(), games: Vec::new() };
        let usual = |dailies: &Dailies| dailies.usual(daily(25, Level::Easy).date(), Level::Medium);
        assert_eq!(usual(&dailies), daily(25, Level::Medium));
        dailies.games.push(saved(daily(20, Level::Expert), None, 9));
        assert_eq!(usual(&dailies), daily(25, Level::Expert));
        dailies.results = results(&["hard 9x9 20261225 solved 1 0 0 0"]);
        assert_eq!(usual(&dailies), daily(25, Level::Hard));
    }

    #[test]
    fn the_killer_is_a_daily_of_its_own() {
        let [before, today] = [24, 25].map(|day| daily(day, Level::Medium));
        let results = results(&["medium 9x9,killer 20261224 solved 1 0 0 0"]);
        let dailies = Dailies { results, games: Vec::new() };
        assert!(dailies.results.of_daily(Daily::killer(before.date())).is_some());
        assert_eq!(dailies.open(before), Action::Order(Order::daily(before)));
        assert_eq!(dailies.mark(before.date()), Mark::Solved);
        assert_eq!(dailies.usual(today.date(), Level::Easy), Daily::killer(today.date()));
    }
}
