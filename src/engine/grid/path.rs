use super::cost::ExactCost;
use super::{Cell, Grid, Movement};

/// A route from start to goal, priced from the ground that it crosses, whatever its search believed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: Vec<Cell>,
    cost: ExactCost,
    length: ExactCost,
    mud_cells: usize,
}

impl Path {
    /// The path that steps through these cells. If it cannot be walked, the index of the first cell
    /// that is a wall, or is not one legal step from the cell before it.
    ///
    /// ```
    /// use pathrace::engine::{Cell, Maze, Movement, Path};
    ///
    /// let maze: Maze = "S9\n#G".parse()?;
    /// let corner = [maze.start(), Cell::new(0, 1), maze.goal()];
    /// assert_eq!(Path::walk(&corner, maze.grid(), Movement::Four).unwrap().cost(), 10.0);
    /// assert_eq!(Path::walk(&[maze.start(), maze.goal()], maze.grid(), Movement::Eight), Err(1));
    /// # Ok::<(), pathrace::formats::Error>(())
    /// ```
    pub fn walk(cells: &[Cell], grid: &Grid, movement: Movement) -> Result<Self, usize> {
        if cells.first().is_none_or(|&first| grid.get(first).is_wall()) {
            return Err(0);
        }
        let is_step = |from: Cell, to| {
            movement
                .steps(grid.free_around(from))
                .any(|way| from.toward(way, 1) == to)
        };
        match cells.windows(2).position(|pair| !is_step(pair[0], pair[1])) {
            Some(last_good) => Err(last_good + 1),
            None => Ok(Self::through(cells, grid, movement)),
        }
    }

    /// The path that joins these cells by straight or diagonal runs.
    pub(crate) fn through(corners: &[Cell], grid: &Grid, movement: Movement) -> Self {
        let run = |pair: &[Cell]| {
            let (rows, cols) = pair[0].gap(pair[1]);
            rows.max(cols) as usize
        };
        let mut path = Self {
            cells: Vec::with_capacity(corners.windows(2).map(run).sum::<usize>() + 1),
            cost: ExactCost::default(),
            length: ExactCost::default(),
            mud_cells: 0,
        };
        let closer = |from: u16, to: u16| from + u16::from(from < to) - u16::from(from > to);
        let mut at = corners[0];
        path.cells.push(at);
        for &corner in corners {
            while at != corner {
                let is_long =
                    at.row != corner.row && at.col != corner.col && !movement.has_unit_diagonals();
                at = Cell::new(closer(at.row, corner.row), closer(at.col, corner.col));
                let ground = grid.get(at);
                path.cost = path.cost.plus(ground.cost().into(), is_long);
                path.length = path.length.plus(1, is_long);
                path.mud_cells += usize::from(ground.is_mud());
                path.cells.push(at);
            }
        }
        path
    }

    /// Every cell from start to goal, both included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number of steps, straight or diagonal.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The cost, with the true √2 for diagonal steps.
    pub fn cost(&self) -> f64 {
        self.cost.value()
    }

    /// What it would cost without mud.
    pub fn length(&self) -> f64 {
        self.length.value()
    }

    /// How many mud cells it enters.
    pub fn mud_cells(&self) -> usize {
        self.mud_cells
    }

    /// Whether it costs more than `other`, in the whole numbers that the searches compare.
    pub fn costs_more_than(&self, other: &Self) -> bool {
        self.cost.units() > other.cost.units()
    }
}
