use super::{Algorithm, Contestant, GoalTest, Side, Stack, Ties, Weight};
use crate::engine::queue::Discipline;
use crate::engine::world::cost::ExactCost;
use crate::engine::world::{Direction, Estimate};
use crate::engine::{Cell, Grid, Heuristic, Maze, Movement};

/// Which queued cell goes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Oldest,
    Newest,
    LowestG,
    LowestH,
    LowestF,
}

impl Order {
    /// Whether `g` is part of it, so that a cheaper route to a queued cell matters.
    #[inline]
    pub fn counts_cost(self) -> bool {
        match self {
            Self::LowestG | Self::LowestF => true,
            Self::Oldest | Self::Newest | Self::LowestH => false,
        }
    }

    pub fn uses_heuristic(self) -> bool {
        match self {
            Self::LowestH | Self::LowestF => true,
            Self::Oldest | Self::Newest | Self::LowestG => false,
        }
    }
}

/// When a cell that waits in the queue is queued again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Requeue {
    Never,
    IfCheaper,
    Always,
}

impl Requeue {
    #[inline]
    pub fn allows(self, is_cheaper: bool) -> bool {
        match self {
            Self::Never => false,
            Self::IfCheaper => is_cheaper,
            Self::Always => true,
        }
    }
}

/// What a search's `g` adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pricing {
    Ground,
    /// As if there were no mud.
    Length,
    Steps,
}

/// All that sets one side of a search apart. `best_first.rs` acts on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rule {
    pub order: Order,
    pub heuristic: Heuristic,
    pub weight: Weight,
    pub ties: Ties,
    pub pricing: Pricing,
    pub requeue: Requeue,
    pub reopens: bool,
    pub goal_test: GoalTest,
    pub movement: Movement,
    /// The order in which neighbours are queued.
    pub directions: [Direction; 8],
    pub side: Side,
    /// Where this side begins and where it aims. The backward side has the maze's ends swapped.
    pub start: Cell,
    pub goal: Cell,
}

impl Rule {
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant, side: Side) -> Self {
        let (start, goal) = match side {
            Side::Forward => (maze.start(), maze.goal()),
            Side::Backward => (maze.goal(), maze.start()),
        };
        let (order, contestant) = (
            contestant.algorithm.describe().order,
            contestant.in_effect(),
        );
        let mut directions = contestant.order.directions();
        if contestant.stack == Stack::Recursive {
            directions.reverse();
        }
        Self {
            order,
            heuristic: contestant.heuristic.under(movement),
            weight: contestant.weight,
            ties: contestant.ties,
            pricing: match contestant.algorithm {
                Algorithm::Jps => Pricing::Length,
                Algorithm::Iddfs => Pricing::Steps,
                _ => Pricing::Ground,
            },
            requeue: match contestant.stack {
                Stack::Again | Stack::Recursive => Requeue::Always,
                Stack::Once if order.counts_cost() => Requeue::IfCheaper,
                Stack::Once => Requeue::Never,
            },
            reopens: contestant.reopen || contestant.algorithm.deepens(),
            goal_test: contestant.goal,
            movement,
            directions,
            side,
            start,
            goal,
        }
    }

    #[inline(always)]
    pub fn discipline(&self) -> Discipline {
        match self.order {
            Order::Oldest => Discipline::Queue,
            Order::Newest => Discipline::Stack,
            Order::LowestG => Discipline::RisingHeap,
            Order::LowestH | Order::LowestF => Discipline::Heap,
        }
    }

    /// Whether, of two cells with one rank, the one queued later goes first.
    #[inline(always)]
    pub fn favours_newest(&self) -> bool {
        self.order == Order::Newest || self.ties == Ties::LastQueued
    }

    /// `g` as it is on paper, after the edge between two cells.
    #[inline]
    pub fn after_step(&self, g: ExactCost, grid: &Grid, from: Cell, to: Cell) -> ExactCost {
        let is_long =
            from.row != to.row && from.col != to.col && !self.movement.has_unit_diagonals();
        match self.pricing {
            Pricing::Ground => g.plus(grid.cost_at(self.side.pays_for(from, to)).into(), is_long),
            Pricing::Length => g.plus(
                from.row
                    .abs_diff(to.row)
                    .max(from.col.abs_diff(to.col))
                    .into(),
                is_long,
            ),
            Pricing::Steps => g.plus(1, false),
        }
    }

    /// A cell's `h`, if this rule looks at it.
    #[inline]
    pub fn h(&self, cell: Cell) -> Option<Estimate> {
        (self.order.uses_heuristic()).then(|| self.heuristic.estimate(cell, self.goal))
    }

    /// The priority in [`Self::rank`] as people count it, with the true roots.
    pub fn priority(&self, cell: Cell, g: ExactCost) -> Option<f64> {
        match self.order {
            Order::Oldest | Order::Newest => None,
            Order::LowestG => Some(g.value()),
            Order::LowestH => self.h(cell).map(Estimate::value),
            Order::LowestF => self
                .h(cell)
                .map(|h| h.added_to(g, self.weight.hundredths())),
        }
    }
}
