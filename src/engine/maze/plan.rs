use std::sync::Arc;

use super::cost::{ExactCost, STRAIGHT};
use super::specialised::Specialised;
use super::{
    Cell, Formula, Grid, Journey, JumpPoints, Maze, Movement, Neighbours, Pricing, Records,
};
use crate::engine::search::{BestFirst, Cost, EventSink, Progress, Space, Spaces, Strategy};
use crate::engine::{Contestant, NodeId, Path, Side};

/// A maze as one search sees it.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub grid: Arc<Grid>,
    /// That of the forward side.
    pub journey: Journey,
    formula: Option<Formula>,
    specialised: Option<Specialised>,
}

impl Plan {
    pub fn new(maze: &Maze, movement: Movement, search: Contestant) -> Self {
        let (journey, formula) = (
            Journey::new(maze, movement, search),
            maze.formula(search.in_effect().heuristic),
        );
        Self {
            grid: maze.shared_grid(),
            journey,
            formula: formula.cloned(),
            specialised: Specialised::of(journey, Strategy::of(search, STRAIGHT))
                .filter(|_| formula.is_none()),
        }
    }

    #[inline(always)]
    pub fn neighbours(&self, side: Side) -> Neighbours<'_> {
        Neighbours {
            grid: &self.grid,
            journey: self.journey.on(side),
            formula: self.formula.as_ref(),
        }
    }
}

impl Spaces for Plan {
    type Memory = Records;

    #[inline(always)]
    fn space(&self, side: Side) -> impl Space<Records> {
        self.neighbours(side)
    }

    fn memory(&self, spent: Option<Records>) -> Records {
        spent.unwrap_or_default().with_layout(self.grid.layout())
    }

    #[inline]
    fn has(&self, node: NodeId) -> bool {
        self.grid.contains(node.into())
    }

    fn unit(&self) -> Cost {
        STRAIGHT
    }

    fn h(&self, side: Side, node: NodeId) -> f64 {
        self.neighbours(side).estimate(node.into()).value()
    }

    fn path_through(&self, corners: &[NodeId]) -> Path {
        price(corners, self.journey.movement, |cell| {
            self.grid.get(cell).cost()
        })
    }

    #[inline(always)]
    fn run(
        &self,
        search: &mut BestFirst<Records>,
        strategy: &Strategy,
        events: &mut impl EventSink<Cell>,
    ) -> Progress<Cell> {
        match self.specialised {
            Some(fast) => fast.run(search, self, events),
            None if self.journey.pricing == Pricing::Length => search.run(
                &JumpPoints::new(self.neighbours(Side::Forward)),
                strategy,
                events,
            ),
            None => search.run(&self.neighbours(Side::Forward), strategy, events),
        }
    }
}

/// The path that joins these cells by straight or diagonal runs, where `entering` a cell has a price.
pub(super) fn price(corners: &[NodeId], movement: Movement, entering: impl Fn(Cell) -> u8) -> Path {
    let closer = |from: u16, to: u16| from + u16::from(from < to) - u16::from(from > to);
    let (mut at, mut nodes, mut cost) = (
        Cell::from(corners[0]),
        Vec::with_capacity(corners.len()),
        ExactCost::default(),
    );
    nodes.push(corners[0]);
    for corner in corners.iter().copied().map(Cell::from) {
        while at != corner {
            let is_long =
                at.row != corner.row && at.col != corner.col && !movement.has_unit_diagonals();
            at = Cell::new(closer(at.row, corner.row), closer(at.col, corner.col));
            cost = cost.plus(entering(at).into(), is_long);
            nodes.push(at.into());
        }
    }
    Path {
        nodes,
        cost: (cost.units(), cost.value()),
    }
}
