use super::Rule;
use crate::rules::demands::Demands;
use crate::rules::figure::sample::BEND;
use crate::rules::figure::{Ink, Layer, Pen, centre};
use crate::rules::spelling::spelling;
use crate::rules::{Path, RelationKind, RulesError};
use crate::{Message, message};

/// The digits rise from the bulb, which is the first cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Thermometer(pub Path);

impl Rule for Thermometer {
    fn name(&self) -> Message {
        message!(rules_thermometer)
    }

    fn sentence(&self) -> Message {
        message!(rules_thermometer_sentence)
    }

    fn demand(&self, demands: &mut Demands) -> Result<(), RulesError> {
        let cells = demands.path(&self.0)?;
        if cells.len() < self.0.len() {
            demands.impossible(cells);
            return Ok(());
        }
        demands.group(cells);
        demands.relate(cells, RelationKind::Rising(self.0.clone()))
    }

    fn line(&self) -> Option<(&'static str, &Path)> {
        Some(("thermometer", &self.0))
    }

    fn draw(&self, pen: &mut Pen) {
        pen.disc(Layer::Under, Ink::Pale, (centre(self.0[0]), 0.38), None);
        pen.band(&self.0, Ink::Pale, 0.28, None);
    }

    fn sample(&self, pen: &mut Pen) {
        Self(BEND.into()).draw(pen);
    }
}

spelling!(Thermometer = "thermo": 0);
