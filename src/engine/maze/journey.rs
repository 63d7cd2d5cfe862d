//! How one side of a search crosses a grid.

use super::{Cell, Direction, Heuristic, Maze, Movement};
use crate::engine::{Contestant, NeighbourOrder, Side, Stack};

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
    /// With the default for every setting.
    pub fn plain(maze: &Maze, movement: Movement) -> Self {
        Self {
            start: maze.start(),
            goal: maze.goal(),
            side: Side::Forward,
            movement,
            directions: NeighbourOrder::default().directions().map(Direction::new),
            heuristic: Heuristic::Automatic.under(movement),
            pricing: Pricing::Ground,
        }
    }

    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Self {
        let contestant = contestant.in_effect();
        let mut directions = contestant.order.directions().map(Direction::new);
        if contestant.stack == Stack::Recursive {
            directions.reverse();
        }
        Self {
            directions,
            heuristic: contestant.heuristic.under(movement),
            pricing: match contestant.algorithm.describe() {
                entry if entry.jumps => Pricing::Length,
                entry if entry.counts_steps => Pricing::Steps,
                _ => Pricing::Ground,
            },
            ..Self::plain(maze, movement)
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
}
