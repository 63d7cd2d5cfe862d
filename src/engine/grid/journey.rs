//! How one side of a search crosses a grid.

use super::cost::ExactCost;
use super::{Cell, Direction, Grid, Heuristic, Maze, Movement};
use crate::engine::{Algorithm, Contestant, Side, Stack};

/// Where a search goes from and to, by which moves, and what it thinks that they cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Journey {
    /// The backward side has the maze's ends swapped.
    pub start: Cell,
    pub goal: Cell,
    /// The backward side pays for the cell that it leaves, since the traveller will enter that one.
    pub side: Side,
    pub movement: Movement,
    /// The order in which neighbours are queued.
    pub directions: [Direction; 8],
    pub heuristic: Heuristic,
    pub pricing: Pricing,
}

/// What a search's `g` adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pricing {
    /// The ground that it enters.
    Ground,
    /// The same, as if there were no mud.
    Length,
    /// One for each step.
    Steps,
}

impl Journey {
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Self {
        let contestant = contestant.in_effect();
        let mut directions = contestant.order.directions().map(Direction::new);
        if contestant.stack == Stack::Recursive {
            directions.reverse();
        }
        Self {
            start: maze.start(),
            goal: maze.goal(),
            side: Side::Forward,
            movement,
            directions,
            heuristic: contestant.heuristic.under(movement),
            pricing: match contestant.algorithm {
                Algorithm::Jps => Pricing::Length,
                Algorithm::Iddfs => Pricing::Steps,
                _ => Pricing::Ground,
            },
        }
    }

    /// This forward journey as one side makes it.
    #[inline(always)]
    pub fn on(self, side: Side) -> Self {
        match side {
            Side::Forward => self,
            Side::Backward => Self {
                start: self.goal,
                goal: self.start,
                side,
                ..self
            },
        }
    }

    /// `g` as it is on paper, after the edge between two cells.
    #[inline]
    pub fn after_edge(&self, g: ExactCost, grid: &Grid, from: Cell, to: Cell) -> ExactCost {
        let (rows, cols) = from.gap(to);
        let is_long = rows > 0 && cols > 0 && !self.movement.has_unit_diagonals();
        let paid = grid.ground_at([to, from][self.side as usize]);
        match self.pricing {
            Pricing::Ground => g.plus(paid.cost().into(), is_long),
            Pricing::Length => g.plus(rows.max(cols) as u32, is_long),
            Pricing::Steps => g.plus(1, false),
        }
    }
}
