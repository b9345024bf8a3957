use super::Rule;
use crate::rules::demands::Demands;
use crate::rules::figure::sample::BEND;
use crate::rules::figure::{Ink, Layer, Pen, Shape, centre};
use crate::rules::spelling::spelling;
use crate::rules::{Path, RulesError};
use crate::{Message, message};

/// The line reads the same from both ends.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Palindrome(pub Path);

impl Rule for Palindrome {
    fn name(&self) -> Message {
        message!(rules_palindrome)
    }

    fn sentence(&self) -> Message {
        message!(rules_palindrome_sentence)
    }

    fn demand(&self, demands: &mut Demands) -> Result<(), RulesError> {
        demands.path(&self.0)?;
        let mut mirrored = self.0.iter().zip(self.0.iter().rev()).take(self.0.len() / 2);
        mirrored.try_for_each(|(&near, &far)| demands.pair([near, far], &|a, b| a == b))
    }

    fn line(&self) -> Option<(&'static str, &Path)> {
        Some(("palindrome", &self.0))
    }

    /// A narrow line with a diamond at each end.
    fn draw(&self, pen: &mut Pen) {
        pen.band(&self.0, Ink::Pale, 0.16, None);
        for [x, y] in [self.0[0], self.0[self.0.len() - 1]].map(centre) {
            let corners = vec![[x - 0.26, y], [x, y - 0.26], [x + 0.26, y], [x, y + 0.26]];
            pen.add(Layer::Under, Ink::Pale, Shape::Polygon(corners));
        }
    }

    fn sample(&self, pen: &mut Pen) {
        Self(BEND.into()).draw(pen);
    }
}

spelling!(Palindrome = "palindrome": 0);
