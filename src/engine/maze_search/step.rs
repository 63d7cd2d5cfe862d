use super::Plan;
use crate::engine::grid::cost::ExactCost;
use crate::engine::search::Cost;
use crate::engine::{Cell, Heuristic, Side};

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
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The cell that was expanded.
    pub cell: Cell,
    /// The side that expanded it.
    pub side: Side,
    g: Cost,
    aim: Option<Aim>,
}

#[derive(Clone, Copy, Debug)]
enum Aim {
    /// The heuristic and the goal, from which `h` is worked out only if it is asked for.
    BuiltIn(Heuristic, Cell),
    /// What a formula came to.
    Own(f64),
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
        Some(match self.aim? {
            Aim::BuiltIn(heuristic, goal) => heuristic.estimate(self.cell, goal).value(),
            Aim::Own(h) => h,
        })
    }

    #[inline(always)]
    pub(crate) fn new(plan: &Plan, side: Side, cell: Cell, g: Cost) -> Self {
        let aim = match plan.formula {
            Some(_) => Aim::Own(plan.space(side).estimate(cell).value()),
            None => Aim::BuiltIn(plan.journey.heuristic, plan.journey.on(side).goal),
        };
        let aim = plan.strategy.order.uses_heuristic().then_some(aim);
        Self { cell, side, g, aim }
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (self.cell, self.side) == (other.cell, other.side)
    }
}

impl Eq for Step {}
