//! The runs of consecutive digits that a renban line can hold.

use super::finding::Finding;
use crate::board::combinations::{deal, span};
use crate::board::{DigitSet, MAX_SIDE};
use crate::logic::Position;
use crate::logic::Technique::Renban;
use crate::logic::clues::{Clue, Law};
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::{Message, message};

const BY_CANDIDATES: u8 = 20;

pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    for clue in position.clues(Renban).iter().filter(|it| !it.open(position).is_empty()) {
        if sink.wants(Renban.tenths()) {
            let options = clue.bare_options(position);
            let kept = [used(clue, &options) - clue.placed(position); MAX_SIDE];
            let finding = Finding::keeping(position, clue, Renban.tenths(), &kept);
            finding.offer(sink, &|_| vec![runs(position, clue, &options)])?;
        }
        if sink.wants(BY_CANDIDATES) {
            let options = clue.options(position);
            let kept = clue.narrowed(position.rules(), options.clone());
            let finding = Finding::keeping(position, clue, BY_CANDIDATES, &kept).by_candidates();
            finding.offer(sink, &|effect| {
                let used = used(clue, &options);
                let misplaced = effect.eliminations().filter(|gone| used.contains(gone.digit));
                let losses = Effect::eliminate(position, misplaced).by_cells().into_iter();
                let losses =
                    losses.map(|(cells, digits)| message!(renban_misplaced, cells, digits));
                [runs(position, clue, &options)].into_iter().chain(losses).collect()
            })?;
        }
    }
    MORE
}

fn fitting<'a>(clue: &'a Clue, options: &'a [DigitSet]) -> impl Iterator<Item = DigitSet> {
    let runs = if let Law::Sets { sets, .. } = &clue.law { &sets[..] } else { &[] };
    runs.iter().copied().filter(|&run| deal(options, run).is_some())
}

fn used(clue: &Clue, options: &[DigitSet]) -> DigitSet {
    DigitSet::union_of(fitting(clue, options))
}

/// The runs that the line can hold, when its cells have `options`.
pub(super) fn runs(position: &Position, clue: &Clue, options: &[DigitSet]) -> Message {
    let run = |digits| {
        let [from, to] = span(digits).map(i32::unsigned_abs);
        message!(renban_run, from, to)
    };
    let (name, count) = (clue.name(position.rules()), clue.cells.len());
    let runs: Vec<_> = fitting(clue, options).map(run).collect();
    let placed = clue.placed(position);
    let cause = match fitting(clue, &clue.bare_options(position)).count() {
        all if all > runs.len() => "candidates",
        _ if placed.is_empty() => "none",
        _ => "digits",
    };
    message!(renban_runs, name, count, cause, placed, runs)
}
