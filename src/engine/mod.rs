//! Mazes, graphs and the searches that solve them. No browser and no clock.
//!
//! A [`Search`] is an iterator that yields one [`Step`] for each cell it expands. A [`Trace`]
//! records those steps, so that any tick can be looked at later. [`GraphSearch`] and [`GraphTrace`] do
//! the same on a [`Graph`].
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
//! To learn how it works, read `search/best_first.rs` first. It is the whole algorithm.

mod audit;
mod error;
mod graph;
mod grid;
mod maze_search;
mod queue;
mod referee;
mod search;
mod trace;
mod world;

pub use audit::{Audit, Overestimate, SteepEdge};
pub use error::Error;
pub use graph::{
    Graph, GraphBuilder, GraphEdge, GraphPath, GraphSearch, GraphStep, GraphTrace, GraphVisit,
    NodeId,
};
pub(crate) use grid::region::{count_areas, first_and_last};
pub use grid::{
    Cell, Formula, FormulaError, Generator, Grid, Ground, Heuristic, MAX_SIDE, Maze, Movement,
    Path, random_routes,
};
pub use maze_search::{CheapestPaths, Fault, RemainingCosts, Replay, Search, Step};
pub use referee::{Habits, KeptRoute, Numbers, Objection, Referee};
pub use search::{
    Algorithm, Contestant, Course, Description, EdgeOrder, GoalTest, NeighbourOrder, Promise, Side,
    Stack, Ties, Visited, Weight,
};
pub use trace::{Round, State, Trace, Visit};
pub use world::{SpaceKind, World};
