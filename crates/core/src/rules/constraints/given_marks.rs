use super::Rule;
use crate::board::{Cell, Digit, DigitSet};
use crate::rules::RulesError;
use crate::rules::demands::Demands;
use crate::rules::figure::Pen;
use crate::rules::figure::sample::BEND;
use crate::rules::spelling::spelling;
use crate::{Message, message};

/// The cell holds one of these digits. A Sukaku is made of such marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GivenMarks {
    /// Where.
    pub cell: Cell,
    /// What it may hold.
    pub digits: DigitSet,
}

impl Rule for GivenMarks {
    fn name(&self) -> Message {
        message!(rules_given_marks)
    }

    fn sentence(&self) -> Message {
        message!(rules_given_marks_sentence)
    }

    fn demand(&self, demands: &mut Demands) -> Result<(), RulesError> {
        demands.restrict(self.cell, self.digits)
    }

    fn title(&self) -> Message {
        let digits: Vec<Digit> = self.digits.iter().collect();
        message!(clue_given_marks, digits, cell = self.cell)
    }

    fn draw(&self, pen: &mut Pen) {
        let digits = self.digits & DigitSet::up_to(pen.side);
        pen.label(self.cell, digits.iter().map(Digit::symbol).collect());
    }

    fn sample(&self, pen: &mut Pen) {
        pen.label(BEND[0], "124".into());
    }
}

spelling!(GivenMarks = "marks": cell, digits);
