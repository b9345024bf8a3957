//! A combination of a cage goes if it leaves nothing for a cell or a cage that sees all its cells.

use super::cage::{Cage, MOST_LISTED};
use super::finding::Finding;
use crate::board::{CellSet, DigitSet};
use crate::logic::Technique::{CageClash, CageCombinations};
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::logic::{Position, words};
use crate::{Message, message};

pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    if !sink.wants(CageClash.tenths()) {
        return MORE;
    }
    let cages = position.clues(CageCombinations).iter().filter(|it| it.open(position).len() > 1);
    let cages: Vec<_> =
        cages.filter_map(|it| Cage::of(position, it)).map(|it| (it, it.fitting())).collect();
    for (cage, sets) in cages.iter().filter(|it| (2..=MOST_LISTED).contains(&it.1.len())) {
        let seeing = position.rules().common_peers(cage.clue.open(position)) & position.open();
        for cell in seeing {
            let digits = position.candidates()[cell];
            let sentence = |lost: &[DigitSet]| {
                message!(cage_empties_cell, cell, digits, sets = words::combinations(lost))
            };
            let clash = Clash { cage: *cage, sets, victim: cell.into(), sentence: &sentence };
            clash.offer(position, &|set| digits.is_within(set), sink)?;
        }
        for (other, theirs) in cages.iter().filter(|it| it.1.len() <= MOST_LISTED) {
            let victim = other.clue.open(position);
            if victim.is_within(seeing) {
                let sentence = |lost: &[DigitSet]| {
                    let (name, theirs) =
                        (other.clue.name(position.rules()), words::combinations(theirs));
                    message!(cage_empties_cage, name, theirs, sets = words::combinations(lost))
                };
                let clash = Clash { cage: *cage, sets, victim, sentence: &sentence };
                clash.offer(position, &|set| theirs.iter().all(|it| it.meets(set)), sink)?;
            }
        }
    }
    MORE
}

struct Clash<'a> {
    cage: Cage<'a>,
    sets: &'a [DigitSet],
    victim: CellSet,
    /// Says what the lost combinations would do to the victim.
    sentence: &'a dyn Fn(&[DigitSet]) -> Message,
}

impl Clash<'_> {
    fn offer(
        &self,
        position: &Position,
        is_lost: &dyn Fn(DigitSet) -> bool,
        sink: &mut Sink<'_>,
    ) -> Flow {
        let (clue, used) =
            (self.cage.clue, DigitSet::union_of(self.sets.iter().filter(|&&set| !is_lost(set))));
        if used.is_empty() {
            return MORE;
        }
        let mut finding = Finding::about(position, clue, CageClash.tenths()).named(CageClash);
        finding.effect = Effect::remove(position, DigitSet::union_of(self.sets) - used, clue.area);
        finding.partners = self.victim;
        finding.by_candidates().offer(sink, &|_| {
            let (lost, left): (Vec<_>, Vec<_>) = self.sets.iter().partition(|&&set| is_lost(set));
            let mut sentences = self.cage.telling(self.sets);
            sentences.push((self.sentence)(&lost));
            sentences.push(message!(cage_that_leaves, sets = words::combinations(&left)));
            sentences
        })
    }
}
