//! The grid as a graph: where one can go from a cell, and at what cost.

use super::reached::Reached;
use super::{Side, Witness};
use crate::engine::world::cost::{self, Cost};
use crate::engine::world::{Direction, Directions};
use crate::engine::{Cell, Grid, Movement};

/// Where a search can go from a cell.
pub(super) trait Graph {
    /// The edges in the order in which they are tried. Those that cannot beat a route already
    /// `reached` may be left out.
    fn edges_from<W: Witness>(
        &self,
        cell: Cell,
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
}

impl Edge {
    #[inline]
    pub fn cost(self) -> Cost {
        cost::length(self.direction) * Cost::from(self.price)
    }
}

/// The usual graph: an edge to each neighbour that the movement rule allows.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<'a> {
    pub grid: &'a Grid,
    pub movement: Movement,
    pub side: Side,
}

impl<'a> Graph for Neighbours<'a> {
    #[inline(always)]
    fn edges_from<W: Witness>(
        &self,
        cell: Cell,
        reached: &Reached,
        _: &mut W,
    ) -> impl Iterator<Item = Edge> + use<'a, W> {
        let Self {
            grid,
            movement,
            side,
        } = *self;
        let ways: Directions = movement.steps(&grid.around(cell));
        ways.and(reached.may_gain_from(cell)).map(move |direction| {
            let to = cell.toward(direction, 1);
            // A step pays for the cell that it enters, which going backward is the cell being left.
            let paid = match side {
                Side::Forward => to,
                Side::Backward => cell,
            };
            let price = grid.padded()[grid.layout().index(paid)].cost().into();
            Edge {
                to,
                direction,
                steps: 1,
                price,
            }
        })
    }
}
