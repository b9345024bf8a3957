//! What the page says of a finished game, and which puzzle follows it.

use ninefold_core::{Message, generate, message};
use ninefold_game::Game;
use ninefold_game::results::{Comparison, Ending, Grade, Kind, Outcome, Solve};

use super::new_puzzle::nearest_level;
use super::words::clock;
use super::{Order, Settings};

/// A puzzle of the rules and level of `game`, or as near as can be made.
pub fn next_order(game: &Game, settings: &Settings) -> Order {
    let alike = || {
        let preset = generate::preset_like(game.rules(), game.clues());
        let preset = preset.filter(|_| !game.began_part_way())?;
        let Grade::Level(wanted) = Grade::of(game)? else {
            return Some(Order::beginner(settings.symmetry));
        };
        let level = nearest_level(preset, wanted)?;
        Some(Order { preset, ..Order::level(level, settings.symmetry) })
    };
    alike().unwrap_or_else(|| settings.usual_order())
}

/// How the time of `solve` stands among the player's own.
pub fn comparison(solve: &Solve, comparison: Comparison) -> Option<Message> {
    let time_ms = solve.outcome.elapsed_ms / 1000 * 1000;
    Some(match comparison {
        Comparison::First => message!(finish_first),
        Comparison::Best { by_ms } => message!(finish_best, by = clock(by_ms)),
        Comparison::Among { best_ms, median_ms } => {
            let (best, by) = (clock(best_ms), clock(time_ms.abs_diff(median_ms)));
            match time_ms {
                _ if time_ms == best_ms => message!(finish_equals_best),
                _ if time_ms < median_ms => message!(finish_faster, by, best),
                _ => message!(finish_slower, median = clock(median_ms), best),
            }
        }
        Comparison::Hinted { best_ms: Some(ms) } => message!(finish_hinted, best = clock(ms)),
        Comparison::Hinted { best_ms: None } => message!(finish_hinted_only),
        Comparison::Replay => message!(finish_replay),
        Comparison::Apart if solve.outcome.ending == Ending::Completed => message!(finish_part_way),
        Comparison::Apart => return None,
    })
}

/// The card of `solve` as a screen reader says it.
pub fn spoken(solve: &Solve, remark: Option<Message>, streak: usize) -> Message {
    let Outcome { elapsed_ms, hints, .. } = solve.outcome;
    let result = message!(spoken_solved, time = clock(elapsed_ms), hints);
    let streak = (streak > 1).then(|| message!(finish_streak_spoken, days = streak));
    Message::sentences([Some(result), remark, streak].into_iter().flatten())
}

/// The lines that tell others of `solve`. They give no digit away.
pub fn boast(solve: &Solve, streak: usize) -> Vec<Message> {
    let Outcome { kind, grade, daily, elapsed_ms, hints, checks, .. } = &solve.outcome;
    let (time, hints, checks) = (clock(*elapsed_ms), *hints, *checks);
    let name = match daily {
        Some(date) => message!(finish_share_daily, date = date.name()),
        None => message!(finish_share_name),
    };
    let level = grade.map(|grade| match grade {
        Grade::Beginner => grade_name(grade),
        Grade::Level(level) => {
            let stars =
                "★".repeat(level.stars().into()) + &"☆".repeat(5 - usize::from(level.stars()));
            message!(finish_share_level, rules = kind_name(kind), level = level.title(), stars)
        }
    });
    let result = match (hints, checks) {
        _ if solve.outcome.ending == Ending::Completed => message!(finish_share_completed, time),
        _ if solve.is_replay => message!(finish_share_again, time),
        (0, 0) => message!(finish_share_unaided, time),
        (0, _) => message!(finish_share_checked, time, checks),
        _ => message!(finish_share_hinted, time, hints),
    };
    let streak = (streak > 1).then(|| message!(finish_share_streak, days = streak));
    [Some(name), level, Some(result), streak].into_iter().flatten().collect()
}

pub fn kind_name(kind: &Kind) -> Message {
    kind.preset()
        .map_or_else(|| message!(statistics_other_rules, size = kind.size()), |it| it.name())
}

pub fn grade_name(grade: Grade) -> Message {
    match grade {
        Grade::Beginner => message!(new_game_beginner),
        Grade::Level(level) => level.title(),
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::generate::{Goal, Recipe};
    use ninefold_core::logic::Level;
    use ninefold_core::rules::Setup;
    use ninefold_core::{Preset, Rules};
    use ninefold_game::Difficulty;

    use super::*;
    use crate::state::testing::{EASY, puzzle, results};

    fn rated(mut game: Game, level: Level) -> Game {
        game.set_difficulty(Difficulty { level, tenths: *level.tenths().start(), exact: true });
        game
    }

    #[test]
    fn the_next_puzzle_is_as_like_this_one_as_can_be_made() {
        let settings = Settings::default();
        let next = |game, level| next_order(&rated(game, level), &settings);
        let solution = *puzzle(EASY).solution();
        let classic = |clues| {
            let cells = Rules::classic().cells().iter().take(clues).collect();
            Game::new(Rules::classic(), solution.only(cells), 0)
        };
        assert_eq!(
            next(classic(30), Level::Expert),
            Order::level(Level::Expert, settings.symmetry)
        );
        assert_eq!(next(classic(48), Level::Easy), Order::beginner(settings.symmetry));
        assert_eq!(next(classic(80), Level::Expert), settings.usual_order());

        let small = Recipe::default().preset(Preset::plain(4)).generate(1).unwrap();
        let order = next(Game::new(small.rules(), *small.clues(), 0), Level::Extreme);
        let hardest = *generate::levels(order.preset).last().unwrap();
        assert_eq!((order.preset.side, order.goal), (4, Goal::Level(hardest)));
        let bare: Preset = "6x6,killer,no-givens".parse().unwrap();
        let killer = Recipe::default().preset(bare).generate(1).unwrap();
        assert_eq!(next(Game::new(killer.rules(), *killer.clues(), 0), Level::Hard).preset, bare);
        let latin = Rules::new(Setup::plain(5)).unwrap();
        let order = next(Game::new(&latin, latin.empty_grid(), 0), Level::Hard);
        assert_eq!(order, settings.usual_order());
    }

    #[test]
    fn a_time_is_held_against_the_others_in_whole_seconds() {
        let said = |elapsed_ms: u64, hints: u32| {
            let values = [(100_900, 0), (200_000, 0), (300_000, 0), (elapsed_ms, hints)]
                .map(|(ms, hints)| format!("hard 9x9 - solved {ms} {hints} 0 0"));
            let results = results(&values.each_ref().map(String::as_str));
            let solve = &results.solves()[3];
            comparison(solve, results.compare(solve)).unwrap().to_string()
        };
        assert_eq!(said(99_999, 0), "Your best time at this level, by 0:01!");
        assert_eq!(said(100_000, 0), "That equals your best time at this level.");
        assert_eq!(said(150_500, 0), "0:50 faster than your median. Your best is 1:40.");
        assert_eq!(said(200_000, 0), "Your median at this level is 3:20, and your best 1:40.");
        assert_eq!(said(1000, 1), "Your best without hints is 1:40.");
    }

    #[test]
    fn a_shared_result_names_the_puzzle_the_time_and_the_help() {
        let results =
            results(&["hard 9x9 20261225 solved 247000 2 0 0", "- 5x5,other - solved 9000 0 0 0"]);
        let text = |at: usize, streak| {
            boast(&results.solves()[at], streak)
                .iter()
                .map(Message::to_string)
                .collect::<Vec<_>>()
                .join("\n")
        };
        assert_eq!(
            text(0, 3),
            "Ninefold Sudoku, 25 December 2026\nClassic · Hard ★★★☆☆\nSolved in 4:07 with 2 hints\n3 days in a row"
        );
        assert_eq!(text(1, 1), "Ninefold Sudoku\nSolved in 0:09 without help");
    }
}
