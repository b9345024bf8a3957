use super::Rule;
use crate::rules::demands::Demands;
use crate::rules::figure::sample::BEND;
use crate::rules::figure::{Ink, Layer, Pen, centre, towards};
use crate::rules::spelling::spelling;
use crate::rules::{Path, RulesError};
use crate::{Message, message};

/// Neighbours on the line differ by at least the gap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Whisper {
    /// The line.
    pub path: Path,
    /// On a 9x9, 5 is German and 4 is Dutch.
    pub gap: u8,
}

impl Whisper {
    /// The gap of a line that names none.
    pub const fn usual_gap(side: usize) -> u8 {
        side.div_ceil(2) as u8
    }
}

impl Rule for Whisper {
    fn name(&self) -> Message {
        message!(rules_whisper)
    }

    fn sentence(&self) -> Message {
        message!(rules_whisper_sentence, gap = self.gap)
    }

    fn demand(&self, demands: &mut Demands) -> Result<(), RulesError> {
        demands.path(&self.path)?;
        let fit = |a: u8, b: u8| a.abs_diff(b) >= self.gap;
        self.path.array_windows().try_for_each(|&cells| demands.pair(cells, &fit))
    }

    fn line(&self) -> Option<(&'static str, &Path)> {
        Some(("whisper", &self.path))
    }

    /// A double line. An unusual gap is written on it.
    fn draw(&self, pen: &mut Pen) {
        pen.band(&self.path, Ink::Green, 0.26, None);
        pen.band(&self.path, Ink::Paper, 0.045, None);
        if self.gap != Self::usual_gap(pen.side)
            && let [first, second, ..] = self.path[..]
        {
            let spot = towards(centre(first), centre(second), 0.5);
            pen.disc(Layer::Over, Ink::Green, (spot, 0.17), None);
            pen.text(spot, Ink::Strong, 0.26, self.gap.to_string());
        }
    }

    fn sample(&self, pen: &mut Pen) {
        Self { path: BEND.into(), gap: Self::usual_gap(pen.side) }.draw(pen);
    }
}

spelling!(Whisper = "whisper": path, gap);
