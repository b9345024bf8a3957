//! A save and a link of each format, as its first release wrote them. Every later release must open
//! them, so add to `tests/samples` and never change a file there.

use ninefold_core::logic::Level;
use ninefold_core::rules::{Cage, Setup};
use ninefold_core::text::About;
use ninefold_core::{Candidate, Candidates, Cell, CellSet};
use ninefold_game::{Colour, Difficulty, Game, Move, link, save};

use crate::support::*;

/// The position at the start of the sample game and after each of its moves. Seven are on the board.
fn positions() -> Vec<Game> {
    let mut marks = Candidates::NONE;
    marks[at(9, 1)] = digits(&[1, 2, 3]);
    let moves = [
        (enter(1, 3, 4), PLAIN),
        (Move::Corner(cells(&[(1, 4), (1, 6)]), digit(6)), PLAIN),
        (Move::Centre(cells(&[(2, 2)]), digit(7)), PLAIN),
        (paint(cells(&[(1, 1)]), digit(9)), PLAIN),
        (Move::Reveal(at(5, 5)), PLAIN),
        (deduce(Candidate { cell: at(3, 1), digit: digit(2) }), PLAIN),
        (Move::Centre(cells(&[(9, 7)]), digit(3)), AUTO),
        (enter(2, 3, 2), PLAIN),
        (enter(3, 1, 1), PLAIN),
    ];
    let mut game = marked_with(&marks);
    let mut positions = vec![game.clone()];
    for (step, assists) in moves {
        assert!(game.play(step, assists));
        positions.push(game.clone());
    }
    positions
}

/// All that a game holds, but for the automatic candidates where the puzzle came with marks.
fn written(game: &Game) -> impl PartialEq + std::fmt::Debug {
    let mut squares = squares(game);
    (squares.remove(at(9, 1).place(9)).centre, squares)
}

fn deduce(eliminate: Candidate) -> Move {
    Move::Deduce { place: vec![], eliminate: vec![eliminate] }
}

#[test]
fn a_save_of_format_1_opens_with_all_its_history() {
    let saved = save::read(include_str!("../samples/save-1.txt")).unwrap();
    let mut game = saved.game;
    assert_eq!((saved.saved_ms, saved.revision), (1_798_171_500_000, 12));
    assert_eq!(game.id().to_string(), "1798171200000-0942387b");
    assert_eq!((game.elapsed_ms(), game.hints(), game.checks(), game.moves()), (247_000, 2, 1, 7));
    assert_eq!(game.daily(), Some(christmas(Level::Easy)));
    assert_eq!(game.difficulty(), Some(Difficulty { level: Level::Easy, tenths: 12, exact: true }));

    while game.undo().is_some() {}
    for position in positions() {
        assert_eq!(written(&game), written(&position));
        game.redo();
    }
    assert_eq!(game.moves(), 9);
}

#[test]
fn a_link_of_format_1_opens_with_all_its_marks() {
    let game = link::read(include_str!("../samples/link-1.txt").trim_end(), 0).unwrap().unwrap();
    let game = game.into_game();
    let shared = &positions()[7];
    assert_eq!((game.clues(), game.grid()), (shared.clues(), shared.grid()));
    assert_eq!(game.corner_marks(), shared.corner_marks());
    assert_eq!(game.centre_marks(PLAIN), shared.centre_marks(PLAIN));
    let mut automatic = shared.centre_marks(AUTO);
    automatic[at(2, 2)] = digits(&[7]);
    assert_eq!(game.centre_marks(AUTO), automatic);
    let colours: Vec<_> =
        game.rules().cells().iter().filter_map(|at| game.square(at).colour).collect();
    assert_eq!((game.square(at(1, 1)).colour, colours.len()), (Colour::on_key(digit(9)), 1));
}

/// The games of format 2: the largest digits in every field, and every kind of rule at 9x9.
fn games_of_other_rules() -> [Game; 2] {
    let moves = [
        enter(1, 2, 16),
        Move::Corner(cells(&[(1, 3), (16, 15)]), digit(16)),
        Move::Centre(cells(&[(2, 2)]), digit(10)),
        paint(cells(&[(1, 1)]), digit(9)),
        Move::Reveal(at(2, 8)),
        deduce(Candidate { cell: at(16, 14), digit: digit(16) }),
        enter(3, 3, 1),
    ];
    let mut large = after(&large(), moves);
    large.undo();
    let regions =
        format!("AAAABBCCCAAABBBCCCAABBBBCCC{}{}", "DDDEEEFFF".repeat(3), "GGGHHHIII".repeat(3));
    let rules = format!(
        "9.regions-{regions}.diagonal-falling.diagonal-rising.disjoint.extra-BBBCCB.marks-AC-AD"
    );
    let rules = Rules::from_spelling(&rules).unwrap();
    [large, after(&Game::new(&rules, grid(CLUES), 1000), [enter(1, 3, 4)])]
}

#[test]
fn saves_of_format_2_open_with_all_their_history() {
    let saves = save::split(include_str!("../samples/save-2.txt"));
    let read: Vec<Game> = saves.iter().map(|text| save::read(text).unwrap().game).collect();
    assert_eq!(
        read.iter().map(|game| game.id().to_string()).collect::<Vec<_>>(),
        ["1000-e3906470", "1000-dcace081"]
    );
    assert!(read.iter().zip(games_of_other_rules()).all(|(read, game)| read.same_play(&game)));
}

#[test]
fn links_of_format_2_open_with_all_their_marks() {
    let links: Vec<_> = include_str!("../samples/link-2.txt").lines().collect();
    let opened = |line: usize| link::read(links[line], 0).unwrap().unwrap().into_game();
    let [large, nine] = games_of_other_rules();
    for (opened, shared) in [(opened(0), &large), (opened(1), &nine)] {
        assert!(opened.same_puzzle(shared) && opened.grid() == shared.grid());
        assert_eq!(opened.corner_marks(), shared.corner_marks());
        assert_eq!(opened.centre_marks(PLAIN), shared.centre_marks(PLAIN));
        assert_eq!(opened.candidates(), shared.candidates());
    }
    assert_eq!(opened(2), Game::new(nine.rules(), grid(CLUES), 0));
}

const UNDRAWN: &str = "6.boxes-2.anti-king.anti-knight.no-consecutive.no-ratio.no-xv";

fn setters_words() -> About {
    About::new("Zwölf <Käfige>", "A. Setter", "Normal rules.\nNo more.")
}

#[test]
fn saves_with_cages_lines_and_dots_open_with_their_words() {
    let saves = save::split(include_str!("../samples/save-2-clues.txt"));
    let games = [bare(EVERY_CLUE).with_about(setters_words()), bare(UNDRAWN)].map(|game| {
        let mut game = after(&game, [enter(1, 1, 5), enter(1, 2, 3)]);
        game.undo();
        game
    });
    assert_eq!(saves.iter().map(|it| save::read(it).unwrap().game).collect::<Vec<_>>(), games);
}

#[test]
fn links_with_cages_lines_and_dots_open_with_their_words() {
    let links = include_str!("../samples/link-2-clues.txt").lines();
    let opened: Vec<_> =
        links.map(|it| link::read(it, 1000).unwrap().unwrap().into_game()).collect();
    let cage = |first: Cell| {
        let cells = CellSet::rectangle(first, 1, 3);
        let sum = grid(SOLUTION).only(cells).digits().map(|it| u16::from(it.digit.get())).sum();
        Cage { cells, sum: Some(sum) }
    };
    let killer = CellSet::square(9).iter().step_by(3).map(cage).fold(Setup::plain(9), Setup::with);
    assert_eq!(*opened[0].rules(), Rules::new(killer).unwrap());
    assert_eq!(opened[1], bare(UNDRAWN));
    assert!(opened[2].same_position(&after(&bare(EVERY_CLUE), [enter(1, 1, 5)])));
    assert_eq!(*opened[2].about(), setters_words());
}
