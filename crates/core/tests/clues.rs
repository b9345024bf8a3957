//! Under cages, lines and dots, no step contradicts a solution, and a hint is of some use.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use ninefold_core::hint::{self, Rank};
use ninefold_core::logic::{Level, Position, Step, Technique, explain, level, next_step};
use ninefold_core::rng::Rng;
use ninefold_core::rules::*;
use ninefold_core::{Cell, CellSet, Digit, Grid, Language, Puzzle, text};
use serde_json::Value;

/// Draws clues at random that are true of `solution`.
struct Setter {
    solution: Grid,
    rng: Rng,
}

impl Setter {
    /// A 6x6 or a 9x9 with its digits and its bands in some order.
    fn new(side: usize, seed: u64) -> Self {
        let (mut rng, height) = (Rng::new(seed), side / 3);
        let mut digits = Vec::from_iter((1..=side as u8).filter_map(Digit::new));
        rng.shuffle(&mut digits);
        let mut solution = Grid::empty(side);
        for cell in CellSet::square(side) {
            let shift = cell.row() % height * 3 + cell.row() / height;
            solution.set(cell, Some(digits[(shift + cell.col()) % side]));
        }
        Self { solution, rng }
    }

    fn value(&self, cell: Cell) -> u8 {
        self.solution.get(cell).unwrap().get()
    }

    fn sum(&self, cells: &[Cell]) -> u16 {
        cells.iter().map(|&cell| u16::from(self.value(cell))).sum()
    }

    fn cell(&mut self) -> Cell {
        let side = self.solution.side();
        Cell::at(self.rng.below(side), self.rng.below(side)).unwrap()
    }

    /// A king's walk of two to five cells, which may come back to one.
    fn path(&mut self) -> Vec<Cell> {
        let (mut path, length) = (vec![self.cell()], 2 + self.rng.below(4));
        while path.len() < length {
            let [down, right] = [(); 2].map(|()| self.rng.below(3) as isize - 1);
            let next = path[path.len() - 1].shifted(down, right, self.solution.side());
            path.extend(next.filter(|_| (down, right) != (0, 0)));
        }
        path
    }

    /// A clue of this kind, which may well be false.
    fn attempt(&mut self, kind: usize) -> Constraint {
        let (path, side) = (self.path(), self.solution.side());
        let (cells, edge) = (CellSet::from_iter(path.iter().copied()), Edge::new(path[0], path[1]));
        let line = Ray { first: Cell::at(path[0].row(), 0).unwrap(), step: [0, 1] };
        let diagonal = Ray { first: Cell::at(0, path[0].col()).unwrap(), step: [1, 1] };
        match kind {
            0 => Cage { cells, sum: Some(self.sum(&Vec::from_iter(cells))) }.into(),
            1 => Cage { cells, sum: None }.into(),
            2 => Thermometer(path).into(),
            3 => Arrow { circle: vec![path[0]], path }.into(),
            4 => Arrow { circle: vec![path[1], path[0]], path: path[1..].to_vec() }.into(),
            5 => Dot { edge, kind: DotKind::Difference(1 + self.rng.below(2) as u8) }.into(),
            6 => Dot { edge, kind: DotKind::Ratio(2) }.into(),
            7 => Xv { edge, kind: [XvKind::X, XvKind::V][self.rng.below(2)] }.into(),
            8 => Whisper { path, gap: side as u8 / 2 }.into(),
            9 => Palindrome(path).into(),
            10 => BetweenLine(path).into(),
            11 => Renban(path).into(),
            12 => RegionSum(path).into(),
            13 => LittleKiller { ray: diagonal, sum: self.sum(&diagonal.cells(side)) }.into(),
            14 => Sandwich { ray: line, sum: self.rng.below(4 * side) as u16 }.into(),
            _ => {
                let digits =
                    path.iter().filter_map(|&cell| self.solution.get(cell)).take(4).collect();
                Quadruple { cells: CellSet::rectangle(path[0], 2, 2), digits }.into()
            }
        }
    }

    fn clue(&mut self, kind: usize) -> Option<Constraint> {
        let (solution, plain) = (self.solution, Setup::plain(self.solution.side()));
        let is_true = |clue: &Constraint| {
            // A region sum line within one box is true, but says nothing.
            let tells = |rules: &Rules| !rules.relations().is_empty() || !rules.groups().is_empty();
            Rules::new(plain.clone().with(clue.clone()))
                .is_ok_and(|rules| tells(&rules) && rules.clashes(&solution).is_empty())
        };
        (0..200).map(|_| self.attempt(kind)).find(is_true)
    }

    /// Cages, clues of `kind` and of two more kinds. It need not be unique: every step must then hold for each solution.
    fn mixture(mut self, kind: usize, clues: usize, givens: usize) -> Puzzle {
        let mut setup = Setup::plain(self.solution.side());
        let kinds = [0, 0, kind, self.rng.below(16), self.rng.below(16)];
        setup.constraints.extend((0..clues).filter_map(|at| self.clue(kinds[at % kinds.len()])));
        if kinds.contains(&7) {
            for edge in Edge::all(setup.side) {
                let kinds = [XvKind::X, XvKind::V].into_iter();
                let marks = kinds.filter(|kind| u16::from(kind.sum()) == self.sum(&edge.cells()));
                setup.constraints.extend(marks.map(|kind| Xv { edge, kind }.into()));
            }
            setup.constraints.push(Negative::Xv.into());
        }
        let cells = (0..givens).map(|_| self.cell()).collect();
        let givens = self.solution.only(cells);
        Puzzle::proved(&Rules::new(setup).unwrap(), givens, self.solution)
    }
}

fn check(puzzle: &Puzzle, step: &Step) {
    let (truth, text) = (|cell| puzzle.solution().get(cell), step.text());
    let is_sound = step.place().is_none_or(|placed| truth(placed.cell) == Some(placed.digit))
        && step.eliminate().iter().all(|gone| truth(gone.cell) != Some(gone.digit));
    assert!(is_sound, "{text}\n{puzzle:?}");
    assert!(!step.area().is_empty() && !step.reason().is_empty(), "{text}");
    assert!(text.ends_with(&step.conclusion().to_string()), "{text}");
    assert!(!["  ", " .", " ,", "()"].iter().any(|gap| text.contains(gap)), "{text}");
    for line in step.lines().iter().map(|line| Language::PSEUDO.say(line)) {
        assert!(!line.contains(|it: char| it.is_ascii_lowercase() || it == '\n'), "{line}");
    }
}

#[test]
fn every_step_of_random_mixtures_is_true() {
    let (mut met, mut chains_through_clues) = (BTreeSet::new(), 0);
    for seed in 0..32 {
        let kind = seed as usize % 16;
        let puzzle = &match seed % 6 {
            0 => Setter::new(9, seed).mixture(kind, 45, 12),
            _ => Setter::new(6, seed).mixture(kind, 12, 2),
        };
        let (mut position, mut surveys) = (Position::new(puzzle), 0..30);
        while let Some(step) = next_step(puzzle, &position) {
            let mut steps = vec![step.clone()];
            if let Some(survey) = surveys.next().filter(|survey| survey % 10 == 9) {
                let is_tried = |it: &&Technique| {
                    it.is_for_variants()
                        || survey == 19
                            && !it.is_nested()
                            && it.tenths() >= 70
                            && !it.is_bench_only()
                };
                steps.extend(
                    Technique::ALL
                        .iter()
                        .filter(is_tried)
                        .flat_map(|it| it.steps(&position).into_iter().take(20)),
                );
            }
            for step in &steps {
                check(puzzle, step);
                met.insert(step.technique());
                chains_through_clues += usize::from(step.text().contains(" rules out "));
            }
            step.apply_to(&mut position);
        }
        assert_eq!(position.digits(), puzzle.solution());
    }
    let unmet = Technique::ALL.iter().filter(|it| it.is_for_variants() && !met.contains(it));
    assert_eq!(Vec::from_iter(unmet), [&Technique::Leftovers]);
    assert!(chains_through_clues > 0);
    assert!(!met.iter().any(|it| it.slug().starts_with("unique") || it.slug().starts_with("bug")));
}

/// The puzzles of the outside collection that have one solution and only known rules.
fn published(is_wanted: impl Fn(&str, &str) -> bool) -> Option<Vec<Puzzle>> {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(env::var_os("NINEFOLD_DATA")?);
    let puzzle = |line: &str| {
        let row: Value = line.parse().unwrap();
        is_wanted(row["family"].as_str()?, row["name"].as_str()?).then_some(())?;
        let entry = text::read_one(&row["puzzle"].to_string(), None).ok()?;
        let solution = row["solution"].as_str().filter(|_| row["count"] == 1)?.parse().ok()?;
        Some(Puzzle::proved(entry.rules(), entry.clues(), solution))
    };
    Some(
        fs::read_to_string(folder.join("variants.jsonl"))
            .unwrap()
            .lines()
            .filter_map(puzzle)
            .collect(),
    )
}

/// The example `variant_logic` takes them all, with the chains.
#[test]
fn every_step_of_the_published_puzzles_below_extreme_is_true() {
    let Some(puzzles) = published(|family, _| !family.contains("hardest")) else {
        return eprintln!("skipped: it needs NINEFOLD_DATA");
    };
    let mut explained = 0;
    for puzzle in puzzles.iter().step_by(3).filter(|puzzle| level(puzzle) < Level::Extreme) {
        let explanation = explain(puzzle);
        explanation.steps().iter().for_each(|step| check(puzzle, step));
        let reveals = |step: &Step| step.technique() == Technique::Reveal;
        assert!(!explanation.steps().iter().any(reveals), "{puzzle:?}");
        explained += 1;
    }
    assert!(explained > 40, "{explained}");
}

#[test]
fn a_hint_opens_a_killer_that_has_no_givens() {
    let Some(puzzles) = published(|_, name| name.starts_with("Solo 3x3k#")) else {
        return eprintln!("skipped: it needs NINEFOLD_DATA");
    };
    assert!(!puzzles.is_empty());
    for puzzle in &puzzles {
        let mut board = *puzzle.clues();
        let best = hint::rank(puzzle, &board, Rank::Cascade)[0];
        assert!(board.filled().is_empty() && best.cascade() + best.direct() > 0, "{best}");
        for hint in hint::plan(puzzle, &board).hints {
            board.set(hint.cell(), Some(hint.digit()));
        }
        assert!(board.filled().len() < 10 && hint::singles_finish(puzzle, &board));
    }
}
