use std::sync::Arc;

use super::{Cell, Grid, Ground, region};
use crate::engine::Error;

/// A grid with a start and a goal, neither of which is ever on a wall.
///
/// Clones and searches share the grid. An edit copies it first if it is shared, so a search under
/// way never sees the ground change.
///
/// It parses from, and prints as, [maze text](crate::formats::text):
///
/// ```
/// use pathrace::engine::{Cell, Maze};
///
/// let maze: Maze = "S.9\n.#G".parse()?;
/// assert_eq!(maze.goal(), Cell::new(1, 2));
/// assert_eq!(maze.to_string(), "S.9\n.#G\n");
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Arc<Grid>,
    start: Cell,
    goal: Cell,
}

impl Maze {
    /// A maze with these endpoints, which may be the same cell. Fails if either is blocked.
    pub fn new(grid: impl Into<Arc<Grid>>, start: Cell, goal: Cell) -> Result<Self, Error> {
        let grid = grid.into();
        match [start, goal]
            .into_iter()
            .find(|&end| grid.get(end).is_wall())
        {
            Some(end) => Err(Error::Blocked(end)),
            None => Ok(Self { grid, start, goal }),
        }
    }

    /// A maze whose missing endpoints are placed far apart, with a path between them if one can
    /// exist. Fails if a given endpoint is blocked or the grid is all walls. O(cells).
    pub fn placing(grid: Grid, start: Option<Cell>, goal: Option<Cell>) -> Result<Self, Error> {
        let (start, goal) = match (start, goal) {
            (Some(start), Some(goal)) => (start, goal),
            (Some(start), None) => (start, region::farthest(&grid, start)?),
            (None, Some(goal)) => (region::farthest(&grid, goal)?, goal),
            (None, None) => region::far_apart(&grid)?,
        };
        Self::new(grid, start, goal)
    }

    /// The same ground with other endpoints. O(1).
    pub fn with_route(&self, start: Cell, goal: Cell) -> Result<Self, Error> {
        Self::new(self.shared_grid(), start, goal)
    }

    /// The same maze cut or extended at the bottom and right. An endpoint that no longer fits moves
    /// to the nearest cell that does, clearing a wall there.
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self, Error> {
        let mut grid = Grid::new(rows, cols)?;
        for cell in grid.cells().filter(|&cell| self.grid.contains(cell)) {
            grid.set(cell, self.grid.get(cell));
        }
        let [start, goal] = [self.start, self.goal].map(|end| {
            let end = Cell::new(end.row.min(rows as u16 - 1), end.col.min(cols as u16 - 1));
            if grid.get(end).is_wall() {
                grid.set(end, Ground::PLAIN);
            }
            end
        });
        let merged = start == goal && self.start != self.goal;
        Self::placing(grid, (!merged).then_some(start), Some(goal))
    }

    /// Changes one cell and says whether anything changed. No wall goes under an endpoint.
    pub fn paint(&mut self, cell: Cell, ground: Ground) -> bool {
        let buries = ground.is_wall() && (cell == self.start || cell == self.goal);
        let changes = !buries && self.grid.contains(cell) && self.grid.get(cell) != ground;
        if changes {
            Arc::make_mut(&mut self.grid).set(cell, ground);
        }
        changes
    }

    /// The ground.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where every search begins.
    #[inline]
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where every search wants to go.
    #[inline]
    pub fn goal(&self) -> Cell {
        self.goal
    }

    pub(crate) fn shared_grid(&self) -> Arc<Grid> {
        Arc::clone(&self.grid)
    }
}
