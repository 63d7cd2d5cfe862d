//! The true remaining cost of every cell, and a heuristic measured against it.

use super::Plan;
use crate::engine::grid::Records;
use crate::engine::grid::cost::ExactCost;
use crate::engine::search::{BestFirst, OneTick, Reached};
use crate::engine::{Algorithm, Audit, Cell, Heuristic, Maze, Movement, Side};

/// An iterator over the cells from which the goal can be reached, nearest first: Dijkstra, run backward
/// from the goal. The answers are whole once it ends. [`Maze::audit`] does it all at once.
#[derive(Clone, Debug)]
pub struct RemainingCosts {
    maze: Maze,
    plan: Plan,
    search: BestFirst<Records>,
}

impl RemainingCosts {
    /// O(cells).
    pub fn new(maze: &Maze, movement: Movement) -> Self {
        let mut plan = Plan::new(maze, movement, Algorithm::Dijkstra.into());
        // The backward side ends at the start. With that outside the grid, it never ends early.
        plan.journey.start = Cell::new(u16::MAX, u16::MAX);
        Self {
            maze: maze.clone(),
            search: plan.start(Side::Backward, None),
            plan,
        }
    }

    /// The cost of an optimal path from a cell to the goal, if there is a path.
    pub fn get(&self, cell: Cell) -> Option<f64> {
        let reached = &self.search.reached;
        (self.maze.grid().contains(cell) && reached.is_closed(cell))
            .then(|| ExactCost::from_units(reached.cost_so_far(cell)).value())
    }

    /// The audit of the cells of one row, and of the steps from them. [`Audit::merge`] adds rows up.
    pub fn audit_row(&self, heuristic: Heuristic, row: u16) -> Audit<Cell> {
        let (grid, mut audit) = (self.maze.grid(), Audit::default());
        // Each `h` is needed for up to nine cells.
        let h_of_row = |row: u16| {
            let cols = if grid.contains(Cell::new(row, 0)) {
                grid.cols() as u16
            } else {
                0
            };
            (0..cols)
                .map(|col| {
                    self.maze
                        .h(heuristic, self.plan.journey.movement, Cell::new(row, col))
                })
                .collect::<Vec<_>>()
        };
        let rows = [row.wrapping_sub(1), row, row.wrapping_add(1)].map(h_of_row);
        let h = |cell: Cell| rows[usize::from(cell.row + 1 - row)][usize::from(cell.col)];
        let cells = (0..grid.cols() as u16).map(|col| Cell::new(row, col));
        for cell in cells.filter(|&cell| !grid.get(cell).is_wall()) {
            let remaining = self.get(cell);
            audit.examine_node(
                cell,
                h(cell),
                remaining,
                cell == self.maze.goal(),
                Self::rounding(remaining.unwrap_or(0.0)),
            );
            for (next, cost) in self.plan.space(Side::Forward).steps_from(cell) {
                audit.examine_edge(
                    [cell, next],
                    h(cell) - h(next),
                    ExactCost::from_units(cost).value(),
                    1e-9 + 1e-13 * h(cell),
                );
            }
        }
        audit
    }

    /// Whether an `h` is above a cell's true remaining cost by more than rounding.
    pub fn is_below(&self, cell: Cell, h: f64) -> bool {
        self.get(cell)
            .is_some_and(|remaining| h > remaining + Self::rounding(remaining))
    }

    /// A cost is exact below 3363, and within one part in ten million above.
    fn rounding(cost: f64) -> f64 {
        if cost < 3363.0 { 1e-9 } else { 1e-7 * cost }
    }
}

impl Iterator for RemainingCosts {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let mut taken = OneTick(None);
        self.search.run(
            &self.plan.space(Side::Backward),
            &self.plan.strategy,
            &mut taken,
        );
        taken.0
    }
}

impl Maze {
    /// Whether a heuristic is admissible and consistent on this maze, under a movement rule. It takes one
    /// search of the whole maze.
    pub fn audit(&self, heuristic: Heuristic, movement: Movement) -> Audit<Cell> {
        let (mut costs, mut audit) = (RemainingCosts::new(self, movement), Audit::default());
        costs.by_ref().for_each(drop);
        (0..self.grid().rows() as u16).for_each(|row| audit.merge(costs.audit_row(heuristic, row)));
        audit
    }
}
