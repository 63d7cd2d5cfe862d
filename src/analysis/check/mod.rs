//! Check my trace: judges what the user's own program printed.
//!
//! `judge.rs` is the outline. `listing.rs` finds the cells in the text, `legality.rs` replays them,
//! `settings.rs` and `cause.rs` explain them, and `report.rs` puts that in words.

mod bare;
mod cause;
mod choice;
mod coordinates;
mod judge;
mod legality;
mod listing;
mod moves;
mod pairs;
mod report;
mod settings;
mod tokens;
mod walk;

pub use coordinates::Coordinates;
pub use judge::{Finding, judge};
pub use legality::Assignment;
pub use report::Report;
