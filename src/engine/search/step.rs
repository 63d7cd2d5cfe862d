use super::rule::Rule;
use crate::engine::world::Estimate;
use crate::engine::world::cost::{Cost, ExactCost};
use crate::engine::{Cell, Heuristic};

/// One expansion. Two steps are equal if the same side expanded the same cell.
///
/// ```
/// use pathrace::engine::{Algorithm, Maze, Movement, Search};
///
/// let maze: Maze = "S5.G".parse()?;
/// let mut search = Search::new(&maze, Movement::Four, Algorithm::AStar.into())?;
/// let second = search.nth(1).unwrap();
/// assert_eq!((second.g(), second.h()), (5.0, Some(2.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell that was expanded.
    pub cell: Cell,
    /// The side that expanded it.
    pub side: Side,
    g: Cost,
    /// What `h` is worked out from, when it is asked for.
    aim: Option<(Heuristic, Cell)>,
}

impl Step {
    /// The cost so far, where a straight step over plain ground is 1. Jump Point Search counts mud
    /// as plain ground.
    ///
    /// It is exact below 3363, and within one part in ten million above.
    /// [`Visit::g`](crate::engine::Visit::g) is always exact.
    pub fn g(&self) -> f64 {
        ExactCost::from_units(self.g).value()
    }

    /// The unweighted estimate of the cost left, if the search uses one.
    pub fn h(&self) -> Option<f64> {
        (self
            .aim
            .map(|(heuristic, goal)| heuristic.estimate(self.cell, goal)))
        .map(Estimate::value)
    }

    #[inline]
    pub(crate) fn new(rule: &Rule, cell: Cell, g: Cost) -> Self {
        let aim = (rule.order.uses_heuristic()).then_some((rule.heuristic, rule.goal));
        Self {
            cell,
            side: rule.side,
            g,
            aim,
        }
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (self.cell, self.side) == (other.cell, other.side)
    }
}

/// The end that a search spreads from. Only bidirectional searches have a backward side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the start.
    Forward,
    /// From the goal.
    Backward,
}

impl Side {
    /// The cell whose ground a step pays for: the one that it enters, or going backward the one it leaves.
    #[inline(always)]
    pub(super) fn pays_for(self, from: Cell, to: Cell) -> Cell {
        match self {
            Self::Forward => to,
            Self::Backward => from,
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}
