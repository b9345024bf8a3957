use super::Rule;
use crate::board::CellSet;
use crate::rules::demands::Demands;
use crate::rules::figure::sample::BEND;
use crate::rules::figure::{Ink, Layer, Pen, Point, centre, towards};
use crate::rules::spelling::spelling;
use crate::rules::{Path, RelationKind, RulesError};
use crate::{Message, message};

/// The digits on the line lie strictly between those in the circles at its ends.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BetweenLine(pub Path);

impl Rule for BetweenLine {
    fn name(&self) -> Message {
        message!(rules_between_line)
    }

    fn sentence(&self) -> Message {
        message!(rules_between_line_sentence)
    }

    fn demand(&self, demands: &mut Demands) -> Result<(), RulesError> {
        let cells = demands.path(&self.0)?;
        let [first, ref inner @ .., last] = self.0[..] else { return Ok(()) };
        let inner: CellSet = inner.iter().copied().collect();
        if inner.is_empty() {
            return Ok(());
        }
        if cells.len() < inner.len() + 2 {
            demands.impossible(cells);
            return Ok(());
        }
        demands.relate(cells, RelationKind::Between { ends: [first, last], inner })
    }

    fn line(&self) -> Option<(&'static str, &Path)> {
        Some(("between", &self.0))
    }

    fn draw(&self, pen: &mut Pen) {
        let mut points: Vec<Point> = self.0.iter().copied().map(centre).collect();
        for _ in 0..2 {
            pen.disc(Layer::Under, Ink::Soft, (points[0], Pen::RING), Some(Pen::THIN));
            if let [end, next, ..] = points[..] {
                points[0] = towards(end, next, Pen::RING + Pen::THIN);
            }
            points.reverse();
        }
        if points.len() > 1 {
            pen.line(points, Ink::Pale, 0.12);
        }
    }

    fn sample(&self, pen: &mut Pen) {
        Self(BEND.into()).draw(pen);
    }
}

spelling!(BetweenLine = "between": 0);
