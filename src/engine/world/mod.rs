//! What is searched: cells, ground, the moves between them and what they cost.

mod bit_lines;
mod cell;
pub(super) mod cost;
mod direction;
mod grid;
mod ground;
mod heuristic;
mod layout;
mod maze;
mod movement;
mod path;
pub(super) mod region;

pub(super) use bit_lines::BitLines;
pub use cell::Cell;
pub(super) use direction::{Direction, Directions};
pub use grid::{Grid, MAX_SIDE};
pub use ground::Ground;
pub(super) use heuristic::Estimate;
pub use heuristic::Heuristic;
pub(super) use layout::Layout;
pub use maze::Maze;
pub use movement::Movement;
pub use path::Path;
