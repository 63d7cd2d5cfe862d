use super::cost::ExactCost;
use super::{Cell, Grid};

/// A route from start to goal, priced from the ground that it crosses, whatever its search believed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: Vec<Cell>,
    cost: ExactCost,
    length: ExactCost,
    mud_cells: usize,
}

impl Path {
    /// The path that joins these cells by straight or diagonal runs.
    pub(crate) fn through(corners: &[Cell], grid: &Grid) -> Self {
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
                let diagonal = at.row != corner.row && at.col != corner.col;
                at = Cell::new(closer(at.row, corner.row), closer(at.col, corner.col));
                let ground = grid.get(at);
                path.cost = path.cost.plus(ground.cost().into(), diagonal);
                path.length = path.length.plus(1, diagonal);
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
