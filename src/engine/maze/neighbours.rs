//! The grid as a space with an edge from each cell to its neighbours.

use super::cost::{MAX_COST, STRAIGHT};
use super::records::Jump;
use super::{Cell, Direction, Estimate, Formula, Grid, Journey, Pricing, Records};
use crate::engine::search::{Cost, Edge, EventSink, Reached, Space, Status};
use crate::engine::{Side, Ties};

#[derive(Clone, Copy)]
pub(crate) struct Neighbours<'a> {
    pub grid: &'a Grid,
    pub journey: Journey,
    /// The user's own heuristic, which takes the place of the journey's.
    pub formula: Option<&'a Formula>,
}

impl<'a> Space<Records> for Neighbours<'a> {
    fn starts(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.journey.start)
    }

    fn usual_cost(&self) -> Cost {
        STRAIGHT
    }

    #[inline(always)]
    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.journey.goal
    }

    #[inline(always)]
    fn h(&self, cell: Cell) -> Cost {
        self.estimate(cell).hundredths()
    }

    #[inline(always)]
    fn place_in(&self, ties: Ties, Cell { row, col }: Cell) -> Cost {
        match ties {
            Ties::ColumnRow => Cost::from(col) << 11 | Cost::from(row),
            _ => Cost::from(row) << 11 | Cost::from(col),
        }
    }

    #[inline(always)]
    fn edges_from<Sink: EventSink<Cell>, Test: Fn(Status, Cost) -> bool>(
        &self,
        cell: Cell,
        reached: &Records,
        _: &mut Sink,
        test: Test,
    ) -> impl Iterator<Item = Edge<Records>> + use<'a, Sink, Test> {
        let Journey {
            movement,
            directions,
            ..
        } = self.journey;
        let mut allowed = movement.steps(self.grid.free_around(cell));
        // Most neighbours cannot gain, and ruling those out all at once saves a third of the time.
        if wants_only_gains(&test, reached.cost_so_far(cell)) {
            allowed = allowed.and(reached.may_gain_from(cell, movement));
        }
        let space = *self;
        allowed.in_order(directions).map(
            #[inline(always)]
            move |direction| space.edge(cell, direction),
        )
    }
}

impl Neighbours<'_> {
    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> Estimate {
        match self.formula {
            Some(formula) => Estimate::of(formula, cell, self.journey.goal),
            None => self.journey.heuristic.estimate(cell, self.journey.goal),
        }
    }

    /// The cells that can be stepped to, each with the cost of that step.
    pub fn steps_from(self, cell: Cell) -> impl Iterator<Item = (Cell, Cost)> {
        let steps = self
            .journey
            .movement
            .steps(self.grid.free_around(cell))
            .into_iter();
        steps
            .map(move |direction| self.edge(cell, direction))
            .map(|edge| (edge.to, edge.cost))
    }

    #[inline(always)]
    fn edge(&self, from: Cell, direction: Direction) -> Edge<Records> {
        let (to, journey) = (from.toward(direction, 1), &self.journey);
        let paid = if journey.side == Side::Forward {
            to
        } else {
            from
        };
        let cost = match journey.pricing {
            Pricing::Steps => STRAIGHT,
            _ => Cost::from(self.grid.ground_at(paid).cost()) * journey.movement.length(direction),
        };
        let came_from = Jump::new(direction, 1);
        Edge {
            to,
            cost,
            came_from,
        }
    }
}

/// Asks the test whether it refuses every closed cell, and every queued one that is not reached more
/// cheaply. Only then may such cells be skipped, so a change to the test always has its effect.
#[inline(always)]
fn wants_only_gains(test: &impl Fn(Status, Cost) -> bool, cost_so_far: Cost) -> bool {
    let same_cost = cost_so_far + STRAIGHT;
    !(test(Status::Queued(same_cost), STRAIGHT)
        || test(Status::Queued(0), STRAIGHT)
        || test(Status::Closed(MAX_COST), STRAIGHT)
        || test(Status::Closed(same_cost), STRAIGHT)
        || test(Status::Closed(0), STRAIGHT))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These are the edits that a student might make to the test in the loop.
    #[test]
    fn the_shortcut_is_taken_only_for_a_test_that_wants_nothing_but_gains() {
        let takes_shortcut = |test: fn(Status, Cost) -> bool| {
            wants_only_gains(
                &|status, cost| test(status, 9 * STRAIGHT + cost),
                9 * STRAIGHT,
            )
        };
        assert!(takes_shortcut(
            |status, new| matches!(status, Status::Queued(old) if new < old)
        ));
        let others: [fn(Status, Cost) -> bool; 5] = [
            |status, new| matches!(status, Status::Queued(old) if new <= old),
            |status, new| matches!(status, Status::Queued(old) if new > old),
            |status, new| matches!(status, Status::Queued(old) if new < old + 5000),
            |status, new| matches!(status, Status::Closed(old) if new > old),
            |status, _| matches!(status, Status::Closed(_)),
        ];
        assert_eq!(others.map(takes_shortcut), [false; 5]);
    }
}
