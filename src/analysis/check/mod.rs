//! Check my trace: judges what a student wrote or a program printed. `docs/checking.md` has the rules.
//!
//! `judge.rs` is the outline. `reading/` cuts the text into lists and numbers, `choosing/` says which list
//! is the trace and which the path, and `parts/` judges each part of the answer. `legality.rs` replays the
//! picks, `settings.rs` and `cause.rs` explain them, and `report.rs` sums it all up.

mod advice;
mod answer;
mod assignment;
mod cause;
mod choosing;
mod class;
mod judge;
mod legality;
mod own_table;
mod parts;
mod reading;
mod report;
mod settings;
#[cfg(test)]
mod tests;

pub use assignment::Assignment;
#[cfg(not(target_arch = "wasm32"))]
pub use class::{SEVERAL_ANSWERS, rows};
pub use judge::{Finding, Options, TakenAs, judge};
pub use parts::{Mark, Part};
pub use reading::Coordinates;
pub use report::{Outcome, Report};
