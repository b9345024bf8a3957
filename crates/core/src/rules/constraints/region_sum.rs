use super::Rule;
use crate::board::Cell;
use crate::rules::demands::Demands;
use crate::rules::figure::sample::BEND;
use crate::rules::figure::{Ink, Pen};
use crate::rules::spelling::spelling;
use crate::rules::{Path, RulesError};
use crate::{Message, message};

/// The borders of the boxes or regions cut the line into pieces, which all have the same sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RegionSum(pub Path);

impl Rule for RegionSum {
    fn name(&self) -> Message {
        message!(rules_region_sum)
    }

    fn sentence(&self) -> Message {
        message!(rules_region_sum_sentence)
    }

    fn demand(&self, demands: &mut Demands) -> Result<(), RulesError> {
        demands.path(&self.0)?;
        let block = |cell: Cell| {
            demands
                .houses
                .iter()
                .position(|house| house.kind().is_block() && house.cells().contains(cell))
        };
        let pieces: Vec<_> = self.0.chunk_by(|&a, &b| block(a) == block(b)).collect();
        // The shortest piece has the fewest sums, so it tells the others most.
        let shortest = pieces.iter().copied().min_by_key(|piece| piece.len()).unwrap_or_default();
        pieces.into_iter().try_for_each(|piece| {
            let added = piece.iter().map(|&cell| (cell, 1));
            demands.sum(added.chain(shortest.iter().map(|&cell| (cell, -1))), 0)
        })
    }

    fn line(&self) -> Option<(&'static str, &Path)> {
        Some(("region-sum", &self.0))
    }

    /// A string of beads.
    fn draw(&self, pen: &mut Pen) {
        pen.band(&self.0, Ink::Blue, 0.18, Some([0.0, 0.25]));
        pen.band(&self.0, Ink::Blue, 0.05, None);
    }

    fn sample(&self, pen: &mut Pen) {
        Self(BEND.into()).draw(pen);
    }
}

spelling!(RegionSum = "regionsum": 0);
