//! The grid as a space with an edge from each cell to its neighbours.

use super::cost::STRAIGHT;
use super::records::Jump;
use super::{Cell, Direction, Directions, Grid, Ground, Journey, Pricing, Records};
use crate::engine::Ties;
use crate::engine::search::{Cost, Edge, EventSink, Space, Status};

#[derive(Clone, Copy)]
pub(crate) struct Neighbours<'a> {
    pub grid: &'a Grid,
    pub journey: Journey,
}

impl<'a> Space<Records> for Neighbours<'a> {
    fn start(&self) -> Cell {
        self.journey.start
    }

    #[inline(always)]
    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.journey.goal
    }

    #[inline(always)]
    fn h(&self, cell: Cell) -> Cost {
        self.journey.h(cell).hundredths()
    }

    #[inline(always)]
    fn place_in(&self, ties: Ties, Cell { row, col }: Cell) -> Cost {
        match ties {
            Ties::ColumnRow => Cost::from(col) << 11 | Cost::from(row),
            _ => Cost::from(row) << 11 | Cost::from(col),
        }
    }

    /// Most neighbours fail the test, in no pattern that a processor could predict. So all eight are
    /// tested first, without a branch, and only those that pass are visited.
    #[inline(always)]
    fn edges_from<Sink: EventSink<Cell>, Test: Fn(Status, Cost) -> bool>(
        &self,
        cell: Cell,
        reached: &Records,
        _: &mut Sink,
        test: Test,
    ) -> impl Iterator<Item = Edge<Records>> + use<'a, Sink, Test> {
        let (ground, statuses) = (self.grid.around(cell), reached.around(cell));
        let passing = Directions::those(
            #[inline(always)]
            |way| test(statuses(way), self.cost(cell, way, ground[way.number()])),
        );
        let allowed = self.journey.movement.steps(self.grid.free_around(cell));
        Steps {
            space: *self,
            from: cell,
            ways: allowed.and(passing).in_order(self.journey.directions),
        }
    }
}

impl Neighbours<'_> {
    /// The cost of a step from a cell onto some ground.
    #[inline(always)]
    fn cost(&self, from: Cell, direction: Direction, onto: Ground) -> Cost {
        let price = self
            .journey
            .paid_end(self.grid.ground_at(from), onto)
            .cost();
        match self.journey.pricing {
            Pricing::Steps => STRAIGHT,
            _ => Cost::from(price) * self.journey.movement.length(direction),
        }
    }
}

/// This is a `map` written out, because the compiler would make a call for each edge of that.
struct Steps<'a, Ways> {
    space: Neighbours<'a>,
    from: Cell,
    ways: Ways,
}

impl<Ways: Iterator<Item = Direction>> Iterator for Steps<'_, Ways> {
    type Item = Edge<Records>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let direction = self.ways.next()?;
        let to = self.from.toward(direction, 1);
        let ground = self.space.grid.ground_at(to);
        Some(Edge {
            to,
            cost: self.space.cost(self.from, direction, ground),
            came_from: Jump::new(direction, 1),
        })
    }
}
