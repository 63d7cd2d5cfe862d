//! The grid as a graph: where one can go from a cell, and at what cost.

use super::reached::Reached;
use super::rule::{Requeue, Rule};
use super::{Side, Witness};
use crate::engine::world::Direction;
use crate::engine::world::cost::{Cost, DIAGONAL, STRAIGHT};
use crate::engine::{Cell, Grid, Movement};

/// Where a search can go from a cell.
pub(super) trait Graph {
    /// The edges in the order in which they are tried. Those that cannot beat a route already
    /// `reached` may be left out.
    fn edges_from<W: Witness>(
        &self,
        cell: Cell,
        cost_so_far: Cost,
        rule: &Rule,
        reached: &Reached,
        log: &mut W,
    ) -> impl Iterator<Item = Edge> + use<Self, W>;
}

/// A straight or diagonal run of steps. Only Jump Point Search takes more than one at a time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub to: Cell,
    pub direction: Direction,
    pub steps: u16,
    /// The summed costs of the ground that it pays for.
    pub price: u16,
    /// Whether each step counts √2 times.
    pub is_long: bool,
}

impl Edge {
    #[inline]
    pub fn cost(self) -> Cost {
        Cost::from(self.price) * if self.is_long { DIAGONAL } else { STRAIGHT }
    }
}

/// The usual graph: an edge to each neighbour that the movement rule allows.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<'a>(pub &'a Grid);

impl<'a> Graph for Neighbours<'a> {
    #[inline(always)]
    fn edges_from<W: Witness>(
        &self,
        cell: Cell,
        cost_so_far: Cost,
        rule: &Rule,
        reached: &Reached,
        _: &mut W,
    ) -> impl Iterator<Item = Edge> + use<'a, W> {
        let movement = rule.movement;
        let mut ways = movement.steps(self.0.free_around(cell));
        if !rule.reopens && rule.requeue != Requeue::Always {
            ways = ways.and(reached.may_gain_from(cell, cost_so_far, movement));
        }
        Steps {
            grid: self.0,
            from: cell,
            ways: ways.in_order(rule.directions),
            movement,
            side: rule.side,
        }
    }
}

/// Written out, because the compiler leaves a `map` of this size as a call for each edge.
struct Steps<'a, Ways> {
    grid: &'a Grid,
    from: Cell,
    ways: Ways,
    movement: Movement,
    side: Side,
}

impl<Ways: Iterator<Item = Direction>> Iterator for Steps<'_, Ways> {
    type Item = Edge;

    #[inline(always)]
    fn next(&mut self) -> Option<Edge> {
        let direction = self.ways.next()?;
        let to = self.from.toward(direction, 1);
        let price = self.grid.cost_at(self.side.pays_for(self.from, to));
        Some(Edge {
            to,
            direction,
            steps: 1,
            price: price.into(),
            is_long: self.movement.is_long(direction),
        })
    }
}
