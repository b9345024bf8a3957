use super::Rule;
use crate::rules::demands::Demands;
use crate::rules::figure::sample::BEND;
use crate::rules::figure::{Ink, Pen};
use crate::rules::spelling::spelling;
use crate::rules::{Path, RelationKind, RulesError};
use crate::{Message, message};

/// The digits on the line are consecutive, in any order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Renban(pub Path);

impl Rule for Renban {
    fn name(&self) -> Message {
        message!(rules_renban)
    }

    fn sentence(&self) -> Message {
        message!(rules_renban_sentence)
    }

    fn demand(&self, demands: &mut Demands) -> Result<(), RulesError> {
        let cells = demands.path(&self.0)?;
        demands.group(cells);
        demands.relate(cells, RelationKind::Run)
    }

    fn line(&self) -> Option<(&'static str, &Path)> {
        Some(("renban", &self.0))
    }

    /// The broadest of the lines, and plain.
    fn draw(&self, pen: &mut Pen) {
        pen.band(&self.0, Ink::Purple, 0.38, None);
    }

    fn sample(&self, pen: &mut Pen) {
        Self(BEND.into()).draw(pen);
    }
}

spelling!(Renban = "renban": 0);
