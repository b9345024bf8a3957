//! A known puzzle, random play on it, and a store in memory. Rows and columns count from 1.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub(crate) use ninefold_core::Rules;
use ninefold_core::logic::Level;
use ninefold_core::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid};
use ninefold_game::save::{self, Saved};
use ninefold_game::shelf::{Shelf, Store, StoreError};
use ninefold_game::{Assists, Colour, Daily, Date, Game, Layer, Move, Opening, Square};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

pub(crate) const CLUES: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
pub(crate) const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A clue of every kind, each true of [`SOLUTION`].
pub(crate) const EVERY_CLUE: &str = "9.boxes-3.arrow-AHAI-AIBIBH.arrow-BE-BECDCECF.between-GCHDHC\
    .cage-AAAB-8.cage-BABBCA-.dot-ABAC-D1.dot-EAEB-R2.little-BAUR-9.palindrome-ACBDCE.parity-DA-0\
    .quad-EEEFFEFF-BE.regionsum-HCHDGE.renban-IAIBIC.sandwich-AAR-0.thermo-ACADAEAF.whisper-HEHF-5\
    .xv-CACB-X.xv-DHDI-V";

pub(crate) const PLAIN: Assists = Assists { auto_candidates: false, tidy_marks: false };
pub(crate) const AUTO: Assists = Assists { auto_candidates: true, ..PLAIN };
pub(crate) const TIDY: Assists = Assists { tidy_marks: true, ..PLAIN };

pub(crate) fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// The daily puzzle of 25 December 2026.
pub(crate) fn christmas(level: Level) -> Daily {
    Daily::of(Date::new(2026, 12, 25).unwrap(), level)
}

pub(crate) fn at(row: usize, col: usize) -> Cell {
    Cell::at(row - 1, col - 1).unwrap()
}

pub(crate) fn cells(places: &[(usize, usize)]) -> CellSet {
    places.iter().map(|&(row, col)| at(row, col)).collect()
}

pub(crate) fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub(crate) fn digits(values: &[u8]) -> DigitSet {
    values.iter().map(|&value| digit(value)).collect()
}

pub(crate) fn paint(cells: CellSet, key: Digit) -> Move {
    Move::Colour(cells, Colour::on_key(key).unwrap())
}

pub(crate) fn enter(row: usize, col: usize, value: u8) -> Move {
    Move::Digit(at(row, col).into(), digit(value))
}

/// A new game that knows its solution.
pub(crate) fn fresh() -> Game {
    let mut game = Game::new(Rules::classic(), grid(CLUES), 1000);
    game.set_solution(grid(SOLUTION));
    game
}

/// A new game under `rules` that knows its `solution`, and has every third cell for a clue.
pub(crate) fn variant(rules: &str, solution: &str) -> Game {
    let (rules, solution) = (Rules::from_spelling(rules).unwrap(), grid(solution));
    assert!(rules.clashes(&solution).is_empty());
    let mut game =
        Game::new(&rules, solution.only(rules.cells().iter().step_by(3).collect()), 1000);
    game.set_solution(solution);
    game
}

pub(crate) fn small_jigsaw() -> Game {
    variant("4.regions-AAAABBCCBBCCDDDD", "1234341221434321")
}

/// 16x16, with a small extra region.
pub(crate) fn large() -> Game {
    let symbol =
        |cell: Cell| digit(((cell.row() * 4 + cell.row() / 4 + cell.col()) % 16 + 1) as u8);
    let solution: String = CellSet::square(16).iter().map(|cell| symbol(cell).symbol()).collect();
    variant("16.boxes-4.extra-ABPP", &solution)
}

/// The [`fresh`] game from a pencil-mark grid.
pub(crate) fn marked_with(marks: &Candidates) -> Game {
    let mut game =
        Opening::new(Rules::classic(), grid(CLUES), &Grid::empty(9), Some(marks), 1000).into_game();
    game.set_solution(grid(SOLUTION));
    game
}

/// `game` after moves that must each change something.
pub(crate) fn after(game: &Game, moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = game.clone();
    for step in moves {
        assert!(game.play(step.clone(), PLAIN), "{step:?}");
    }
    game
}

/// A game without givens.
pub(crate) fn bare(rules: &str) -> Game {
    let rules = Rules::from_spelling(rules).unwrap();
    Game::new(&rules, rules.empty_grid(), 1000)
}

pub(crate) fn with_every_clue() -> Game {
    let mut game = bare(EVERY_CLUE);
    game.set_solution(grid(SOLUTION));
    game
}

pub(crate) fn squares(game: &Game) -> Vec<Square> {
    game.rules().cells().iter().map(|cell| game.square(cell)).collect()
}

pub(crate) fn text_of(game: &Game) -> String {
    save::write(&Saved { game: game.clone(), saved_ms: 2000, revision: 3 })
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// Anything that a player does to a game.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    Play(Move, Assists),
    Undo,
    Redo,
    Check,
    Wait(u16),
}

impl Input {
    pub(crate) fn apply(self, game: &mut Game) {
        match self {
            Self::Play(step, assists) => _ = game.play(step, assists),
            Self::Undo => _ = game.undo(),
            Self::Redo => _ = game.redo(),
            Self::Check => _ = game.check(CellSet::square(16)),
            Self::Wait(ms) => game.add_time(ms.into()),
        }
    }
}

pub(crate) fn any_assists() -> impl Strategy<Value = Assists> {
    any::<(bool, bool)>()
        .prop_map(|(auto_candidates, tidy_marks)| Assists { auto_candidates, tidy_marks })
}

pub(crate) fn any_move() -> impl Strategy<Value = Move> {
    // For a grid of any side, so some cells and digits lie beyond the one in play.
    let up_to_a_side = || prop_oneof![1..=4_u8, 1..=9_u8, 1..=16_u8];
    let cell =
        || (up_to_a_side(), up_to_a_side()).prop_map(|(row, col)| at(row.into(), col.into()));
    let colour = (1..=9_u8).prop_map(digit);
    let digit = || up_to_a_side().prop_map(digit);
    let cells = || vec(cell(), 1..5).prop_map(CellSet::from_iter);
    let candidates =
        || vec((cell(), digit()).prop_map(|(cell, digit)| Candidate { cell, digit }), 0..3);
    let toggles = [Move::Digit, Move::Corner, Move::Centre];
    let layers = vec![Layer::Digit, Layer::Corner, Layer::Centre, Layer::Colour];
    prop_oneof![
        6 => (cells(), colour).prop_map(|(cells, key)| paint(cells, key)),
        18 => (0..3_usize, cells(), digit()).prop_map(move |(n, at, it)| toggles[n](at, it)),
        5 => (cells(), select(layers)).prop_map(|(cells, layer)| Move::Erase(cells, layer)),
        2 => cell().prop_map(Move::Reveal),
        2 => (candidates(), candidates()).prop_map(|(place, eliminate)| Move::Deduce { place, eliminate }),
        2 => select(vec![Move::FillCandidates, Move::MendMarks, Move::Solve, Move::Restart]),
    ]
}

pub(crate) fn any_input() -> impl Strategy<Value = Input> {
    prop_oneof![
        12 => (any_move(), any_assists()).prop_map(|(step, assists)| Input::Play(step, assists)),
        3 => Just(Input::Undo),
        1 => Just(Input::Redo),
        1 => Just(Input::Check),
        1 => any::<u16>().prop_map(Input::Wait),
    ]
}

/// A game after random play: a classic one, perhaps from a pencil-mark grid, or one of other rules.
pub(crate) fn any_game() -> impl Strategy<Value = Game> {
    let marked = marked_with(&Rules::classic().candidates(&grid(CLUES)));
    let starts = vec![fresh(), marked, small_jigsaw(), large(), with_every_clue()];
    (select(starts), vec(any_input(), 0..40)).prop_map(|(mut game, inputs)| {
        inputs.into_iter().for_each(|input| input.apply(&mut game));
        game
    })
}

/// An empty shelf, and a handle on its store.
pub(crate) fn shelf() -> (Shelf<Memory>, Memory) {
    let store = Memory::default();
    (Shelf::new(store.clone()), store)
}

pub(crate) fn games(shelf: &Shelf<Memory>) -> Vec<Game> {
    shelf.list().into_iter().filter_map(|entry| Some(entry.saved.ok()?.game)).collect()
}

/// A store whose clones share their texts, as tabs do.
#[derive(Clone, Default)]
pub(crate) struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    refusal: Option<StoreError>,
    /// How many calls have listed keys, read or written.
    calls: usize,
}

impl Memory {
    pub(crate) fn refuse(&self, refusal: Option<StoreError>) {
        self.0.borrow_mut().refusal = refusal;
    }

    pub(crate) fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    pub(crate) fn calls(&self) -> usize {
        self.0.borrow().calls
    }

    /// The saves alone, by their keys.
    pub(crate) fn saves(&self) -> BTreeMap<String, String> {
        self.texts().into_iter().filter(|(key, _)| key.starts_with("ninefold.game.")).collect()
    }

    /// How many stored games have just the moves of `game`.
    pub(crate) fn copies_of(&self, game: &Game) -> usize {
        let saves = self.texts().into_values().filter_map(|text| save::read(&text).ok());
        saves.filter(|saved| saved.game.same_play(game)).count()
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        let mut contents = self.0.borrow_mut();
        contents.calls += contents.texts.len();
        contents.texts.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let mut contents = self.0.borrow_mut();
        contents.calls += 1;
        contents.texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let mut contents = self.0.borrow_mut();
        contents.calls += 1;
        contents.refusal.map_or(Ok(()), Err)?;
        contents.texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().texts.remove(key);
    }
}
