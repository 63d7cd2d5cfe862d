//! The maze: cells, ground, the moves between them and what they cost. `neighbours.rs` and
//! `jump_points.rs` are the two spaces that a search can see in it.

mod bit_lines;
mod cell;
pub(super) mod cost;
mod direction;
mod formula;
mod generate;
mod ground;
mod heuristic;
mod journey;
mod jump_points;
mod layout;
mod maze;
mod movement;
mod neighbours;
mod path;
mod records;
pub(super) mod region;
mod terrain;

use bit_lines::BitLines;
pub use cell::Cell;
pub(super) use direction::{Direction, Directions};
pub use formula::{Formula, FormulaError};
pub use generate::{Generator, random_routes};
pub use ground::Ground;
pub(super) use heuristic::Estimate;
pub use heuristic::Heuristic;
pub(super) use journey::{Journey, Pricing};
pub(super) use jump_points::JumpPoints;
pub(super) use layout::Layout;
pub use maze::Maze;
pub use movement::Movement;
pub(super) use neighbours::Neighbours;
pub use path::Path;
pub(super) use records::Records;
pub use terrain::{Grid, MAX_SIDE};
