//! The maze and the searches that solve it. No browser and no clock.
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
//! To learn how it works, read `search/best_first.rs` first: it is the loop that every search runs.

mod error;
mod generate;
mod queue;
mod search;
mod trace;
mod world;

pub use error::Error;
pub use generate::{Generator, random_routes};
pub use search::{
    Algorithm, CheapestPaths, Contestant, Course, Description, Fault, GoalTest, NeighbourOrder,
    Promise, Replay, Search, Side, Stack, Step, Ties, Weight,
};
pub use trace::{Round, State, Trace, Visit};
pub(crate) use world::region::first_and_last;
pub use world::{Cell, Grid, Ground, Heuristic, MAX_SIDE, Maze, Movement, Path};
