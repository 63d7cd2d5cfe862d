use std::sync::Arc;

use crate::engine::grid::cost::ExactCost;
use crate::engine::grid::{Estimate, Journey, Neighbours, Records};
use crate::engine::search::{BestFirst, Order, Strategy};
use crate::engine::{Cell, Contestant, Formula, Grid, Maze, Movement, Side};

/// All about a search on a maze that stays the same while it runs.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub grid: Arc<Grid>,
    /// That of the forward side.
    pub journey: Journey,
    pub formula: Option<Formula>,
    pub strategy: Strategy,
}

impl Plan {
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Self {
        Self {
            grid: maze.shared_grid(),
            journey: Journey::new(maze, movement, contestant),
            formula: maze.formula(contestant.in_effect().heuristic).cloned(),
            strategy: Strategy::of(contestant),
        }
    }

    #[inline(always)]
    pub fn space(&self, side: Side) -> Neighbours<'_> {
        Neighbours {
            grid: &self.grid,
            journey: self.journey.on(side),
            formula: self.formula.as_ref(),
        }
    }

    /// A cell's `h`, if this search looks at it.
    pub fn h(&self, side: Side, cell: Cell) -> Option<Estimate> {
        let is_used = self.strategy.order.uses_heuristic();
        is_used.then(|| self.space(side).estimate(cell))
    }

    /// The priority of [`Strategy::rank`] as people count it, with the true roots.
    pub fn priority(&self, side: Side, cell: Cell, g: ExactCost) -> Option<f64> {
        let (h, weight) = (self.h(side, cell), self.strategy.weight.hundredths());
        match self.strategy.order {
            Order::Oldest | Order::Newest => None,
            Order::LowestG => Some(g.value()),
            Order::LowestH => Some(h?.value()),
            Order::LowestF => Some(h?.added_to(g, weight)),
        }
    }

    /// One side's search with its start queued. It takes over the memory of a `spent` one.
    pub fn start(&self, side: Side, spent: Option<BestFirst<Records>>) -> BestFirst<Records> {
        let mut search = spent.unwrap_or_else(|| BestFirst::new(Records::default()));
        search.reached.set_layout(self.grid.layout());
        search.start(&self.space(side), &self.strategy);
        search
    }
}
