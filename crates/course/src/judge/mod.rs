//! Whether an answer is right and, if it is not, why.
//!
//! An answer is right if it matches an instance that the engine has found. Chains are countless,
//! and the engine lists only the shortest, so `chain` and `refute` check the learner's own.

mod chain;
mod flaw;
mod marks;
mod refute;

use ninefold_core::logic::Technique;
use ninefold_core::{Candidate, Cell, CellSet, Digit, Message, Rules, message};
use ninefold_game::protocol::{Attempt, Instance, NextStep, Outcome, Quarry, Slide, Task, Verdict};

use self::marks::Marks;
use crate::basics;
use crate::shape::{self, Linking, Shape};

/// The verdict on `attempt`. `instances` are those of the exercise.
pub fn judge(
    position: &NextStep,
    task: &Task,
    instances: &[Instance],
    attempt: Attempt,
) -> Verdict {
    let quarry = match task {
        Task::Clash => return basics::judge_clash(position, attempt),
        Task::Notes(cell) => return basics::judge_notes(position, *cell, attempt.digits),
        Task::Find(quarry) => quarry,
    };
    let judge = Judge { position, marks: Marks(&position.candidates), quarry, instances };
    let Attempt { cells, digits } = attempt;
    match (cells.single(), digits.single()) {
        _ if cells.is_empty() => near(message!(drill_near_nothing)),
        (Some(cell), _) if position.board.get(cell).is_some() => {
            wrong(message!(drill_wrong_filled, cell), cell)
        }
        (_, None) if matches!(judge.shape(), Shape::Reckoned | Shape::Clue) => {
            near(message!(drill_near_no_digit))
        }
        (Some(cell), Some(digit)) if judge.shape() == Shape::Reckoned => {
            judge.reckoning(Candidate { cell, digit })
        }
        (Some(cell), Some(digit)) if shape::writes(quarry.technique) => {
            judge.placement(Candidate { cell, digit })
        }
        (_, Some(digit)) if !shape::writes(quarry.technique) => judge.removal(cells, digit),
        _ => judge.pattern(cells),
    }
}

pub(crate) fn near(text: Message) -> Verdict {
    Verdict { outcome: Outcome::Near, slide: Slide { text, ..Slide::default() } }
}

pub(crate) fn wrong(text: Message, cells: impl Into<CellSet>) -> Verdict {
    let slide = Slide { text, cells: cells.into(), ..Slide::default() };
    Verdict { outcome: Outcome::Wrong, slide }
}

/// The verdict on a digit that a peer of its cell holds.
pub(crate) fn seen_in(
    position: &NextStep,
    Candidate { cell, digit }: Candidate,
) -> Option<Verdict> {
    Rules::classic().houses_of(cell).iter().find_map(|&house| {
        let other = house.cells().iter().find(|&other| position.board.get(other) == Some(digit))?;
        let mut verdict = wrong(message!(drill_wrong_seen, cell, digit, house, other), other);
        verdict.slide.area = house.cells();
        Some(verdict)
    })
}

/// The verdict on a right answer that removes `struck`.
fn right(index: Option<usize>, cells: CellSet, struck: Vec<Candidate>) -> Verdict {
    let of_digit = |digit| {
        let losing: CellSet =
            struck.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
        (!losing.is_empty()).then(|| message!(drill_right_removal, cells = losing, digit))
    };
    let text = Message::sentences(Rules::classic().digits().iter().filter_map(of_digit));
    Verdict {
        outcome: Outcome::Right(index),
        slide: Slide { text, cells, struck, ..Slide::default() },
    }
}

fn points_out(cells: CellSet, instance: &Instance) -> bool {
    instance.cells.is_within(cells) && strays(cells, instance).is_empty()
}

/// Those of `cells` that have nothing to do with `instance`.
fn strays(cells: CellSet, instance: &Instance) -> CellSet {
    cells - instance.cells - instance.tolerated
}

struct Judge<'a> {
    position: &'a NextStep,
    marks: Marks<'a>,
    quarry: &'a Quarry,
    instances: &'a [Instance],
}

impl Judge<'_> {
    fn shape(&self) -> Shape {
        Shape::of(self.quarry.technique)
    }

    fn accepted(&self) -> impl Iterator<Item = &Instance> {
        self.instances.iter().filter(|it| self.quarry.accepted.contains(&it.technique))
    }

    /// The verdict on the first instance that `fits`, which may be a rival's.
    fn matching(&self, fits: &dyn Fn(&Instance) -> bool) -> Option<Verdict> {
        let (index, found) = self.instances.iter().enumerate().find(|(_, it)| fits(it))?;
        if !self.quarry.accepted.contains(&found.technique) {
            let [found, wanted] = [found.technique, self.quarry.technique].map(Technique::title);
            return Some(near(message!(drill_near_other, found, wanted)));
        }
        let mut verdict = right(Some(index), found.cells, found.eliminate.clone());
        if let Some(Candidate { cell, digit }) = found.place {
            verdict.slide.text = message!(drill_right_placement, cell, digit);
        }
        Some(verdict)
    }

    fn is_true(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.position.puzzle.solution().get(cell) == Some(digit)
    }

    fn is_proved(&self, gone: Candidate) -> bool {
        self.accepted().any(|instance| instance.eliminate.contains(&gone))
            || matches!(self.shape(), Shape::Forcing(how) if refute::refutes(self.marks, gone, how))
    }

    fn removal(&self, cells: CellSet, digit: Digit) -> Verdict {
        let at = |cell| Candidate { cell, digit };
        let targets: Vec<_> = (cells & self.marks.places(digit)).iter().map(at).collect();
        let removes_all = |it: &Instance| targets.iter().all(|gone| it.eliminate.contains(gone));
        let unproved = targets.iter().copied().find(|&gone| !self.is_proved(gone));
        if !targets.is_empty() && unproved.is_none() {
            let verdict = self.matching(&removes_all).filter(|it| it.outcome != Outcome::Near);
            return verdict.unwrap_or_else(|| right(None, CellSet::EMPTY, targets));
        }
        // Some people tap the pattern, and then press the digit that it is about.
        if cells.len() > 1 {
            let pointed = self.pattern(cells);
            let is_about = |it: &Instance| points_out(cells, it) && it.digits.contains(digit);
            if self.accepted().any(is_about)
                || !matches!(pointed.outcome, Outcome::Right(_))
                    && !targets.iter().any(|&gone| self.is_proved(gone))
            {
                return pointed;
            }
        }
        let Some(gone @ Candidate { cell, .. }) = unproved else {
            return wrong(message!(drill_wrong_absent, cell = cells, digit), cells);
        };
        let is_part = |it: &Instance| it.cells.contains(cell) && it.digits.contains(digit);
        let text = match self.shape() {
            Shape::Locked
            | Shape::Naked(_)
            | Shape::Hidden(_)
            | Shape::Fish(_)
            | Shape::TwoLinks
                if self.accepted().any(is_part) =>
            {
                message!(drill_wrong_in_pattern, cell, digit)
            }
            _ if self.is_true(gone) => message!(drill_wrong_true_digit, cell, digit),
            _ => message!(drill_wrong_unproved, cell, digit),
        };
        self.matching(&removes_all).unwrap_or_else(|| wrong(text, cell))
    }

    fn placement(&self, placed: Candidate) -> Verdict {
        let Candidate { cell, digit } = placed;
        let verdict = self.matching(&|it| it.place == Some(placed));
        verdict.or_else(|| seen_in(self.position, placed)).unwrap_or_else(|| {
            let (own, block) = (self.marks.of(cell), Rules::classic().block_of(cell));
            match block {
                _ if !own.contains(digit) => wrong(message!(drill_wrong_absent, cell, digit), cell),
                _ if self.is_true(placed) => wrong(message!(drill_wrong_lucky, cell, digit), cell),
                Some(house) if self.quarry.technique == Technique::HiddenSingle => {
                    let others = (self.marks.places(digit) & house.cells()) - cell.into();
                    wrong(message!(drill_wrong_other_place, house, digit, others), others)
                }
                _ => {
                    let others = own - digit.into();
                    wrong(message!(drill_wrong_not_forced, cell, digit, others), cell)
                }
            }
        })
    }

    fn reckoning(&self, placed: Candidate) -> Verdict {
        let Candidate { cell, digit } = placed;
        self.matching(&|it| it.place == Some(placed)).unwrap_or_else(|| {
            let text = match self.quarry.technique {
                _ if self.accepted().any(|it| it.cells.contains(cell)) => {
                    message!(drill_wrong_sum, digit)
                }
                Technique::CageLastCell => message!(drill_wrong_cage_open, cell),
                _ => message!(drill_wrong_not_innie, cell),
            };
            wrong(text, cell)
        })
    }

    fn pattern(&self, cells: CellSet) -> Verdict {
        let listed = self.matching(&|it| points_out(cells, it));
        let own = self.own_chain(cells);
        match (listed, own) {
            (Some(verdict), _) if verdict.outcome != Outcome::Near => verdict,
            (_, Some(struck)) if !struck.is_empty() => right(None, cells, struck),
            (Some(verdict), _) => verdict,
            (None, own) => self.miss(cells, own.is_some()),
        }
    }

    /// What a chain through exactly `cells` removes, if there is one.
    fn own_chain(&self, cells: CellSet) -> Option<Vec<Candidate>> {
        let is_within = |it: &Instance| strays(cells, it).is_empty();
        let linking = match self.shape() {
            Shape::Chain(_) if self.quarry.technique == Technique::RemotePairs => {
                (self.marks.within(cells).len() == 2).then_some(Linking::Candidates)?
            }
            Shape::Chain(linking) => linking,
            Shape::Network => self.accepted().any(is_within).then_some(Linking::Places)?,
            _ => return None,
        };
        chain::through(self.marks, cells, linking)
    }

    /// Why `cells` point out nothing.
    fn miss(&self, cells: CellSet, is_chain: bool) -> Verdict {
        let loses = |cell: Cell, it: &Instance| {
            it.eliminate.iter().chain(&it.place).any(|result| result.cell == cell)
        };
        if self.shape() == Shape::Single && cells.len() > 1 {
            return near(message!(drill_near_one_cell));
        }
        if cells.iter().all(|cell| self.accepted().any(|it| loses(cell, it))) && cells.len() < 3 {
            return near(message!(drill_near_target));
        }
        if matches!(self.shape(), Shape::Winding | Shape::Forcing(_) | Shape::Unbounded) {
            return near(message!(drill_near_no_cells));
        }
        let strays = |it: &Instance| strays(cells, it);
        let nearest = self.accepted().min_by_key(|it| (strays(it).len(), (it.cells - cells).len()));
        if let Some(instance) = nearest.filter(|it| strays(it).is_empty()) {
            return near(message!(drill_near_more, count = (instance.cells - cells).len()));
        }
        if is_chain {
            return wrong(message!(drill_wrong_idle), CellSet::EMPTY);
        }
        flaw::of(self.quarry.technique, self.marks, cells).unwrap_or_else(|| {
            match nearest.map(strays).filter(|strays| 2 * strays.len() <= cells.len()) {
                Some(strays) => wrong(message!(drill_wrong_extra, cells = strays), strays),
                None => wrong(message!(drill_wrong_elsewhere, cells), CellSet::EMPTY),
            }
        })
    }
}
