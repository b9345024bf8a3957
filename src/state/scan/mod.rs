//! Reading a puzzle from a picture. It is all apart from the draft, which gets only a reading that
//! the user has accepted.

mod frame;
pub mod header;
mod review;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use ninefold_core::Message;
use ninefold_game::protocol::{Aim, Corners, Picture as Pixels, ScanRefusal, Scanned};

pub use self::frame::{Frame, FrameAction, Point};
pub use self::review::{Review, ReviewAction};

#[derive(Clone, Debug)]
pub struct Scanning {
    pub photo: Rc<Pixels>,
    /// What the worker is to read.
    pub wanted: Option<Aim>,
    /// The latest reading.
    pub review: Option<Review>,
    /// While there is one, the whole photo is on show.
    pub frame: Option<Frame>,
    /// Why the last try gave no reading.
    pub refusal: Option<Message>,
}

#[derive(Clone, Debug)]
pub enum ScanAction {
    /// The worker's answer, with what it was asked.
    Read(Aim, Result<Scanned, ScanRefusal>),
    /// The worker gave none, and the user has been told why.
    Failed,
    Review(ReviewAction),
    /// Shows the whole photo, to move the corners or to pick another grid.
    Adjust,
    Frame(FrameAction),
    ReadFrame,
    PickGrid(usize),
    /// Returns to the reading as it was.
    KeepReading,
}

impl Scanning {
    pub const fn of(photo: Rc<Pixels>) -> Self {
        Self { photo, wanted: Some(Aim::Prominent), review: None, frame: None, refusal: None }
    }

    pub fn apply(&mut self, action: ScanAction) {
        match action {
            ScanAction::Read(aim, answer) if self.wanted.as_ref() == Some(&aim) => {
                self.take(answer)
            }
            ScanAction::Read(..) => {}
            ScanAction::Failed | ScanAction::Adjust => self.adjust(self.corners()),
            ScanAction::Review(action) => self.review.iter_mut().for_each(|it| it.apply(action)),
            ScanAction::Frame(action) => self.frame.iter_mut().for_each(|it| it.apply(action)),
            ScanAction::ReadFrame => {
                self.wanted =
                    self.frame.filter(Frame::is_convex).map(|it| Aim::Corners(it.corners));
            }
            ScanAction::PickGrid(index) if index < self.grids().len() => {
                self.wanted = Some(Aim::Grid(index));
            }
            ScanAction::KeepReading if self.review.is_some() => {
                (self.wanted, self.frame, self.refusal) = (None, None, None);
            }
            ScanAction::PickGrid(_) | ScanAction::KeepReading => {}
        }
    }

    /// All that were found in the photo, the most prominent first.
    pub fn grids(&self) -> &[Corners] {
        self.review.as_ref().map_or(&[], |review| &review.scanned.grids)
    }

    fn corners(&self) -> Option<Corners> {
        self.frame.map(|frame| frame.corners).or(self.review.as_ref().map(|it| it.scanned.corners))
    }

    fn take(&mut self, answer: Result<Scanned, ScanRefusal>) {
        match answer {
            Ok(scanned) => {
                let scanned = review::with_inks_for_empty_cells(scanned);
                self.review = Some(Review::new(Rc::new(scanned), self.review.take()));
                self.apply(ScanAction::KeepReading);
            }
            Err(refusal) => {
                // The corners that the user has set stay where they are.
                let is_dragged = matches!(self.wanted, Some(Aim::Corners(_)));
                self.adjust(refusal.corners.filter(|_| !is_dragged).or(self.corners()));
                self.refusal = Some(refusal.reason);
            }
        }
    }

    fn adjust(&mut self, guess: Option<Corners>) {
        let size = [self.photo.width, self.photo.height].map(u32::cast_signed);
        (self.frame, self.wanted) = (Some(Frame::new(size, guess)), None);
    }
}
