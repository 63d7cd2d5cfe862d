//! Check my trace: judges what the user's own program printed.
//!
//! `lists/` cuts the text into lists of nodes, `candidates.rs` tries them, and `judge.rs` is the outline.
//! `legality.rs` replays one, `settings.rs` and `cause.rs` explain it, `marks.rs` scores it, and
//! `report.rs` puts that in words.

mod candidates;
mod cause;
mod coordinates;
mod judge;
mod legality;
mod lists;
mod marks;
mod moves;
mod report;
mod settings;
mod tables;
mod tokens;
mod walk;

pub use coordinates::Coordinates;
pub use judge::{Finding, Options, TakenAs, judge};
pub use legality::Assignment;
pub use report::Report;
