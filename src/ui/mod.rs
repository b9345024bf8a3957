//! The widgets that views are made of. They take props, and know nothing of the store.

mod board;
mod button;
mod coach;
mod dialog;
mod dom;
mod figure;
mod form;
mod frame;
mod icon;
mod long_press;
mod pad;
mod rules_picker;
mod select;
mod stars;

pub use board::Board;
pub use button::{Button, Kind};
pub use coach::Coach;
pub use dialog::Dialog;
use dom::relay;
pub use dom::{aria, focus, input_of};
pub use figure::{FigureView, RuleSample, svg_path};
pub use form::{Switch, choice, progress_bar};
pub use frame::Frame;
pub use icon::Icon;
pub use pad::Pad;
pub use rules_picker::RulesPicker;
pub use select::Select;
pub use stars::Stars;

pub use crate::state::Tone;
