use std::f64::consts::SQRT_2;

use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::{Cell, Grid};

/// A route from start to goal, priced from the ground that it crosses, whatever its search believed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: Vec<Cell>,
    /// The summed costs of the cells entered by straight steps, and by diagonal ones.
    straight_cost: u32,
    diagonal_cost: u32,
    diagonal_steps: usize,
    mud_cells: usize,
}

impl Path {
    /// The path that joins these cells by straight or diagonal runs.
    pub(super) fn through(corners: &[Cell], grid: &Grid) -> Self {
        let run = |pair: &[Cell]| {
            let (rows, cols) = pair[0].gap(pair[1]);
            rows.max(cols) as usize
        };
        let mut path = Self {
            cells: Vec::with_capacity(corners.windows(2).map(run).sum::<usize>() + 1),
            straight_cost: 0,
            diagonal_cost: 0,
            diagonal_steps: 0,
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
                if diagonal {
                    path.diagonal_cost += u32::from(ground.cost());
                    path.diagonal_steps += 1;
                } else {
                    path.straight_cost += u32::from(ground.cost());
                }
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
        f64::from(self.straight_cost) + f64::from(self.diagonal_cost) * SQRT_2
    }

    /// What it would cost without mud.
    pub fn length(&self) -> f64 {
        (self.steps() - self.diagonal_steps) as f64 + self.diagonal_steps as f64 * SQRT_2
    }

    /// How many mud cells it enters.
    pub fn mud_cells(&self) -> usize {
        self.mud_cells
    }

    /// Whether it costs more than `other`, in the whole numbers that the searches compare.
    pub fn costs_more_than(&self, other: &Self) -> bool {
        let units = |path: &Self| {
            Cost::from(path.straight_cost) * STRAIGHT + Cost::from(path.diagonal_cost) * DIAGONAL
        };
        units(self) > units(other)
    }
}
