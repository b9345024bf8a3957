//! What the command and the npm package ask the engine, and the JSON in which they answer.
//!
//! Both promise these shapes, so a field may be added but never changed. `crates/npm/js/index.d.ts`
//! lists each one.

mod grid;
mod object;
pub mod question;
mod remark;
pub mod shapes;
mod step;

pub use grid::{JsonCell, Shown};
pub use object::{whole_entry, write_object};
pub use remark::{Listener, Remark};
