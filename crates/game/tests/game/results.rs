use ninefold_core::logic::Level;
use ninefold_game::results::{Class, Comparison, Grade, Results, Solve, Times};
use ninefold_game::shelf::{Shelf, Store, StoreError, key};
use ninefold_game::{Game, Move, Opening, link};

use crate::solving::*;
use crate::support::*;

const HARD: Class = Class::Graded(Grade::Level(Level::Hard));

/// The results after each of `games` was kept, a minute apart.
fn results_of(games: impl IntoIterator<Item = Game>) -> Results {
    let (mut shelf, _) = shelf();
    games.into_iter().zip(1..).for_each(|(game, n)| _ = shelf.keep(game, n * MINUTE));
    shelf.results()
}

fn fair_times(results: &Results) -> Vec<Option<u64>> {
    results.solves().iter().map(Solve::fair_time).collect()
}

#[test]
fn a_row_counts_every_solved_game_and_times_those_without_hints() {
    let mut checked = hard(3);
    checked.check(at(1, 1).into());
    let hinted = after(&hard(4), [Move::Reveal(at(9, 1))]);
    let games = [(hard(0), 9), (hard(1), 4), (hard(2), 5), (checked, 7), (hinted, 1)];
    let games = games.map(|(game, minutes)| solved(&game, minutes * MINUTE));
    let others = [hard(5), solved(&small_jigsaw(), 1), solved(&large(), 1), solved(&fresh(), 1)];
    let results = results_of(games.into_iter().chain(others));

    let rows = results.rows();
    let names: Vec<_> = rows.iter().map(|row| (row.kind.size(), row.class)).collect();
    let unrated = ["9x9", "4x4", "16x16"].map(|size| (size, Class::Unrated));
    assert_eq!((names[0], &names[1..]), (("9x9", HARD), &unrated[..]));
    assert_eq!((rows[0].solved, rows[0].unaided), (5, 3));
    assert_eq!(
        (rows[0].times.best(), rows[0].times.median()),
        (Some(4 * MINUTE), Some(6 * MINUTE))
    );

    let compare = |number| results.compare(results.of_game(hard(number).id()).unwrap());
    assert_eq!(compare(1), Comparison::Best { by_ms: MINUTE });
    assert_eq!(compare(2), Comparison::Among { best_ms: 4 * MINUTE, median_ms: 7 * MINUTE });
    assert_eq!(compare(4), Comparison::Hinted { best_ms: Some(4 * MINUTE) });
}

#[test]
fn the_trend_holds_the_latest_games_against_as_many_before_them() {
    let trend = |times: &[u64]| Times(times.to_vec()).trend();
    assert_eq!([trend(&[5, 5, 4]), trend(&[0; 4])], [None; 2]);
    assert_eq!(trend(&[999, 90, 110, 70, 80]), Some(-25));
    assert_eq!(trend(&[[1; 10], [1; 10], [100; 10], [150; 10]].concat()), Some(50));
    assert_eq!(trend(&[u64::MAX; 4]), Some(0));
}

#[test]
fn the_first_finish_stands_whatever_is_undone() {
    let finished = solved(&hard(0), MINUTE);
    let mut undone = finished.clone();
    undone.undo();
    let (again, shown) = (solved(&undone, MINUTE), after(&undone, [Move::Solve]));
    assert_eq!(fair_times(&results_of([finished, undone, again, shown])), [Some(MINUTE)]);
}

#[test]
fn a_known_solution_sets_no_record() {
    let (finished, shown) = (solved(&hard(0), MINUTE), after(&hard(0), [Move::Solve]));
    let replay = solved(&finished.again(9000), 1000);
    let mut taken_back = shown.clone();
    taken_back.undo();
    assert_eq!(results_of([shown.clone()]).solves(), []);
    assert_eq!(fair_times(&results_of([finished, replay.clone()])), [Some(MINUTE), None]);
    for copied in [replay, solved(&taken_back, 1000)] {
        let results = results_of([shown.clone(), copied]);
        assert_eq!((fair_times(&results), results.rows()[0].unaided), (vec![None], 0));
    }
}

#[test]
fn a_head_start_is_kept_apart_from_the_levels() {
    let position = link::to_position(&after(&fresh(), [enter(1, 3, 4), enter(1, 4, 6)]), PLAIN);
    let linked = link::read(&position, 0).unwrap().unwrap().into_game();
    let nearly_full = Game::new(Rules::classic(), grid(&SOLUTION.replace('5', "0")), 0);
    let marked = marked_with(&Rules::classic().candidates(&grid(CLUES)));
    for mut game in [linked, nearly_full, marked] {
        game.set_solution(grid(SOLUTION));
        game.set_difficulty(hard(0).difficulty().unwrap());
        let results = results_of([solved(&game, 1000)]);
        assert_eq!(results.rows()[0].class, Class::PartWay);
        assert_eq!(results.compare(&results.solves()[0]), Comparison::Apart);
    }
}

#[test]
fn a_rating_that_comes_after_the_finish_joins_the_result() {
    let unrated = solved(&fresh(), 1000);
    let mut rated = unrated.clone();
    rated.set_difficulty(hard(0).difficulty().unwrap());
    let results = results_of([unrated, rated]);
    assert_eq!((results.rows()[0].class, results.solves()[0].outcome.finished.ms), (HARD, MINUTE));
}

#[test]
fn two_tabs_that_finish_one_game_have_one_result() {
    let (mut first, store) = shelf();
    let mut second = Shelf::new(store.clone());
    [&mut first, &mut second].into_iter().for_each(|tab| _ = tab.keep(hard(0), 0));
    first.keep(solved(&hard(0), MINUTE), 10);
    second.keep(solved(&after(&hard(0), [Move::FillCandidates]), 1000), 20);
    assert_eq!((store.saves().len(), fair_times(&second.results())), (2, vec![Some(MINUTE)]));
}

#[test]
fn a_finished_save_without_a_result_gets_one_of_its_own_day() {
    let finished = solved(&hard(0), MINUTE);
    let firsts: [fn(&mut Shelf<Memory>, &Game); 3] = [
        |_, _| (),
        |shelf, game| _ = shelf.keep(game.clone(), 999_000),
        |shelf, game| _ = shelf.delete(&[key(game.id())]),
    ];
    for first in firsts {
        let (shelf, mut store) = shelf();
        let mut shelf = shelf.with_zone(|_| -300);
        store.set(&key(finished.id()), &text_of(&finished)).unwrap();
        first(&mut shelf, &finished);
        let results = shelf.results();
        let [solve] = results.solves() else { panic!("{results:?}") };
        assert_eq!((solve.outcome.finished.ms, solve.outcome.finished.zone), (2000, -300));
    }
}

#[test]
fn results_outlive_their_games_and_travel_without_doubles() {
    let ((mut phone, store), (mut desk, _)) = (shelf(), shelf());
    let daily = christmas(Level::Hard);
    phone.keep(solved(&hard(0).with_daily(daily), MINUTE), 10);
    phone.keep(solved(&hard(1), MINUTE), 20);
    desk.keep(solved(&hard(2), MINUTE), 30);
    assert_eq!(phone.daily_games().len(), 1);
    phone.delete(&store.saves().into_keys().collect::<Vec<_>>());
    assert_eq!([0, 1].map(|_| desk.import(&phone.export()).new_results), [2, 0]);
    phone.import(&desk.export());
    let results = desk.results();
    assert_eq!((results.solves().len(), &results), (3, &phone.results()));
    assert!(results.of_daily(daily).is_some());
    assert!(results.of_daily(christmas(Level::Easy)).is_none());
}

#[test]
fn a_result_waits_for_room_which_deleting_its_game_may_make() {
    let (mut shelf, store) = shelf();
    store.refuse(Some(StoreError::Full));
    shelf.keep(solved(&hard(0), MINUTE), 10);
    shelf.keep(hard(1), 20);
    assert_eq!(shelf.results().solves().len(), 1);
    store.refuse(None);
    shelf.delete(&[key(hard(0).id())]);
    assert_eq!(Shelf::new(store).results().solves().len(), 1);
}

#[test]
fn a_damaged_result_is_made_anew_from_its_game_or_else_counted() {
    let (mut shelf, mut store) = shelf();
    (0..2).for_each(|number| _ = shelf.keep(solved(&hard(number), MINUTE), 10));
    shelf.delete(&[key(hard(0).id())]);
    for key in store.keys().iter().filter(|key| key.contains("results")) {
        store.set(key, "?").unwrap();
    }
    shelf.put_record("results", "of-a-later-release", "hard");
    let results = shelf.results();
    assert_eq!((results.solves().len(), results.unreadable()), (1, 2));
}

#[test]
fn a_daily_that_was_begun_from_a_link_counts_for_its_day() {
    let (mut shelf, _) = shelf();
    let daily = christmas(Level::Hard);
    shelf.keep(after(&fresh(), [enter(1, 3, 4)]), 0);
    let game = shelf.resume(Opening::Puzzle(fresh().again(9000).with_daily(daily)), PLAIN);
    assert_eq!((game.moves(), game.daily()), (1, Some(daily)));
}

#[test]
fn the_kept_sample_of_records_is_read_and_written_as_it_is() {
    let (sample, (mut shelf, _)) = (include_str!("../samples/records-1.txt"), shelf());
    assert_eq!(shelf.import(sample).new_results, 4);
    assert_eq!(shelf.export(), sample);
    let results = shelf.results();
    let daily = &results.of_daily(christmas(Level::Hard)).unwrap().outcome;
    assert_eq!((daily.elapsed_ms, daily.hints, daily.checks), (247_000, 2, 1));
    assert_eq!((daily.finished.ms, daily.finished.zone), (1_798_171_500_000, 60));
    assert_eq!((results.solves().len(), results.rows().len(), results.unreadable()), (3, 3, 0));

    let (mut written, _) = crate::support::shelf();
    written.keep(solved(&hard(1), MINUTE), 7);
    assert!(written.records("results").into_values().eq(["hard 9x9 - solved 60000 0 0 0"]));
}
