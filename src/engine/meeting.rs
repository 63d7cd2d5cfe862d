//! When a bidirectional search may stop. First contact is too early: the first cell that both sides
//! reach is often not on the best path.

use super::Cell;
use super::contestant::Order;
use super::cost::Cost;
use super::sweep::Sweep;

/// The best cell so far that both sides have reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub cell: Cell,
    /// μ: the distance from start to goal through that cell.
    distance: Cost,
}

impl Meeting {
    /// The better of `best` and a meeting at `cell`, if both sides have reached that.
    pub fn better(best: Option<Self>, cell: Cell, one: &Sweep, other: &Sweep) -> Option<Self> {
        let through = || Some(distance(other, cell)? + distance(one, cell)?);
        match through() {
            Some(distance) if best.is_none_or(|best| distance < best.distance) => {
                Some(Self { cell, distance })
            }
            _ => best,
        }
    }

    /// Whether the two queues prove that no better meeting is left.
    pub fn is_final(self, one: &mut Sweep, other: &mut Sweep) -> bool {
        let (Some(ahead), Some(behind)) = (one.best(), other.best()) else {
            return true;
        };
        if one.plan.order == Order::LowestF {
            // Each f already estimates a whole path.
            let bound = ahead.priority().max(behind.priority());
            return bound >= self.distance * one.plan.order.priority_scale();
        }
        // A better path would have to pass through both queues.
        distance(one, ahead.cell())
            .zip(distance(other, behind.cell()))
            .is_some_and(|(ahead, behind)| ahead + behind >= self.distance)
    }
}

/// How far a reached cell is, in what the sweep minimises: steps for BFS, cost for the others.
fn distance(sweep: &Sweep, cell: Cell) -> Option<Cost> {
    let g = sweep.g(cell)?;
    Some(match sweep.plan.order {
        Order::Oldest => sweep.ancestry(cell).skip(1).count() as Cost,
        _ => g,
    })
}
