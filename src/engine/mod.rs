//! The maze and the searches that solve it. No browser, no clock, no wording.
//!
//! A [`Search`] is an iterator that yields one [`Step`] for each cell it expands. A [`Trace`]
//! records those steps, so that any tick can be looked at later.
//!
//! ```
//! use pathrace::engine::{Algorithm, Cell, Grid, Ground, Maze, Movement, Search};
//!
//! let mut grid = Grid::new(3, 5)?;
//! grid.set(Cell::new(1, 2), Ground::WALL);
//! let maze = Maze::new(grid, Cell::new(1, 0), Cell::new(1, 4))?;
//!
//! let mut search = Search::new(&maze, Movement::Four, Algorithm::AStar.into())?;
//! assert_eq!(search.by_ref().count(), 7);
//! assert_eq!(search.path().map(|path| path.cost()), Some(6.0));
//! # Ok::<(), pathrace::engine::Error>(())
//! ```
//!
//! The page is compiled for size, where only `#[inline(always)]` keeps the inner loop in one piece.
//!
//! To learn how it works, read `sweep.rs` first: it is the loop that every search shares.

mod cell;
mod contestant;
mod cost;
mod error;
mod frontier;
mod generate;
mod grid;
mod heap;
mod heuristic;
mod jump;
mod maze;
mod meeting;
mod movement;
mod nodes;
mod path;
mod region;
mod rng;
mod runways;
mod search;
mod shelves;
mod sweep;
mod trace;
mod visit;

pub use cell::Cell;
pub use contestant::{Algorithm, Contestant, Promise, Ties, Weight};
pub use error::Error;
pub use generate::{Generator, random_routes};
pub use grid::{Grid, Ground, MAX_SIDE};
pub use heuristic::Heuristic;
pub use maze::Maze;
pub use movement::Movement;
pub use path::Path;
pub use search::{Search, Side, Step};
pub use trace::{State, Trace};
pub use visit::Visit;
