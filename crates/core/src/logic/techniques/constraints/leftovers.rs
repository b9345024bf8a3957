//! The law of leftovers, in a jigsaw.
//!
//! Some rows hold the same digits as any equal number of regions. So the cells that only the rows
//! have, the innies, hold the same digits as those that only the regions have, the outies.

use super::finding::Finding;
use crate::board::{CellSet, DigitSet, HouseKind};
use crate::logic::Position;
use crate::logic::Technique::Leftovers;
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::rules::House;
use crate::{Value, message};

/// Larger leftovers have nearly every digit.
const MOST_CELLS: usize = 6;

pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let rules = position.rules();
    let is_jigsaw = rules.blocks().first().is_some_and(|block| block.kind() == HouseKind::Region);
    if !is_jigsaw || !sink.wants(Leftovers.tenths()) {
        return MORE;
    }
    for count in 1..=rules.blocks().len().min(rules.side() - 1) {
        for lines in [rules.rows(), rules.columns()].into_iter().flat_map(|all| all.windows(count))
        {
            let band = CellSet::of_houses(lines);
            let mut regions = rules.blocks().to_vec();
            regions.sort_by_key(|region| (region.cells() - band).len());
            regions.truncate(count);
            let area = CellSet::of_houses(&regions);
            let (innies, outies) = (band - area, area - band);
            if (1..=MOST_CELLS).contains(&innies.len()) {
                offer(position, [lines, &regions], [innies, outies], sink)?;
            }
        }
    }
    MORE
}

fn offer(
    position: &Position,
    [lines, regions]: [&[House]; 2],
    [innies, outies]: [CellSet; 2],
    sink: &mut Sink<'_>,
) -> Flow {
    let possible = |cells: CellSet| DigitSet::union_of(cells.iter().map(|it| position.options(it)));
    for (losers, others, are_innies) in [(innies, outies, true), (outies, innies, false)] {
        let mut finding = Finding::new(position, Leftovers, Leftovers.tenths());
        finding.effect = Effect::remove(position, possible(losers) - possible(others), losers);
        (finding.cells, finding.partners, finding.houses) = (innies, outies, lines.to_vec());
        finding.by_candidates().offer(sink, &|effect| {
            let [lines, regions] = [lines, regions].map(|it| Value::houses(it.iter().copied()));
            vec![
                message!(leftovers_law, lines, regions, innies, outies),
                message!(
                    leftovers_missing,
                    are_innies,
                    count = innies.len(),
                    digits = effect.lost_digits()
                ),
            ]
        })?;
    }
    MORE
}
