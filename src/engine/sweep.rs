//! The loop that every search shares: take the best cell, close it, queue its neighbours.

use std::sync::Arc;

use super::cell::Directions;
use super::contestant::Order;
use super::cost::{self, Cost};
use super::frontier::{Entry, Frontier};
use super::nodes::{Link, Nodes};
use super::{Cell, Contestant, Grid, Maze, Movement, Side, Ties};

/// A search spreading from one end of the maze toward the other.
///
/// The `order` that its steps are given is always the plan's own. As an argument it can be a
/// constant, and then the compiler leaves out the tests for every other order.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    pub grid: Arc<Grid>,
    pub plan: Plan,
    pub nodes: Nodes,
    frontier: Frontier,
    /// How many entries were ever queued.
    arrivals: u32,
    /// How many cells are queued now. The frontier holds stale entries besides.
    pub waiting: u32,
    /// The cells that the last expansion queued, in order.
    pub queued: Vec<Cell>,
}

impl Sweep {
    /// Takes the best queued cell and closes it for good.
    #[inline(always)]
    pub fn take(&mut self, order: Order) -> Option<Cell> {
        self.queued.clear();
        let cell = self
            .frontier
            .pop(order, is_stale(&self.grid, &self.nodes))?
            .cell();
        self.nodes.close(self.grid.index(cell));
        self.waiting -= 1;
        Some(cell)
    }

    /// Offers each neighbour of `cell` the route through it.
    #[inline(always)]
    pub fn queue_neighbours(&mut self, order: Order, cell: Cell) {
        let index = self.grid.index(cell);
        let cost_so_far = self.nodes.g(index);
        // Most neighbours could not gain even from a step over plain ground. Rule them out at once.
        let known = self.grid.around(self.nodes.all(), index);
        let may_gain = Directions::those(
            #[inline(always)]
            |to| (self.nodes).improves(known[to.number()], cost_so_far + cost::length(to)),
        );
        let ground = self.grid.around(self.grid.padded(), index);

        for direction in self.plan.movement.steps(&ground).and(may_gain) {
            let next = cell.toward(direction, 1);
            // A step pays for the cell that it enters, which going backward is the cell being left.
            let paid = match self.plan.side {
                Side::Forward => self.grid.padded()[self.grid.index(next)],
                Side::Backward => self.grid.padded()[index],
            };
            let g = cost_so_far + cost::length(direction) * Cost::from(paid.cost());
            let steps = 1;
            self.queue(order, next, g, Link { direction, steps });
        }
    }

    /// Queues a cell that is unseen, or that is queued at a higher `g`.
    #[inline(always)]
    pub fn queue(&mut self, order: Order, cell: Cell, g: Cost, link: Link) {
        let index = self.grid.index(cell);
        let seen = self.nodes.is_seen(index);
        let improves = self.nodes.improves(self.nodes.all()[index], g);
        let keeps_cheaper_routes = matches!(order, Order::LowestG | Order::LowestF);
        if !improves || seen && !keeps_cheaper_routes {
            return;
        }
        self.nodes.open(index, g, link);
        self.frontier
            .push(order, self.plan.entry(order, cell, g, self.arrivals));
        self.arrivals += 1;
        self.waiting += u32::from(!seen);
        self.queued.push(cell);
    }

    /// The entry that [`Self::take`] would take.
    pub fn best(&mut self) -> Option<Entry> {
        self.frontier
            .peek(self.plan.order, is_stale(&self.grid, &self.nodes))
    }

    /// The cost so far of a cell, if it was reached.
    pub fn g(&self, cell: Cell) -> Option<Cost> {
        let index = self.grid.index(cell);
        self.nodes.is_seen(index).then(|| self.nodes.g(index))
    }

    /// The cell that a reached cell came from.
    pub fn came_from(&self, cell: Cell) -> Option<Cell> {
        let Link { direction, steps } = self.nodes.link(self.grid.index(cell));
        (steps > 0).then(|| cell.toward(direction.turned(2), steps))
    }

    /// A reached cell, its parent, and so on back to where the sweep began.
    pub fn ancestry(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| self.came_from(cell))
    }

    /// A sweep with its first cell queued. It takes over the memory of a `spent` one.
    pub fn new(maze: &Maze, plan: Plan, spent: Option<Self>) -> Self {
        let (mut nodes, mut frontier, queued) = match spent {
            Some(spent) => (spent.nodes, spent.frontier, spent.queued),
            None => Default::default(),
        };
        nodes.reset(maze.grid().padded().len());
        frontier.reset(cost::STRAIGHT * plan.order.priority_scale());
        let mut sweep = Self {
            grid: maze.shared_grid(),
            plan,
            nodes,
            frontier,
            arrivals: 0,
            waiting: 0,
            queued,
        };
        sweep.queue(plan.order, plan.origin, 0, Link::NONE);
        sweep.queued.clear();
        sweep
    }
}

/// An entry is stale when a cheaper one for the same cell has come out before it.
#[inline(always)]
fn is_stale(grid: &Grid, nodes: &Nodes) -> impl Fn(Entry) -> bool {
    #[inline(always)]
    |entry| nodes.is_closed(grid.index(entry.cell()))
}

/// What sets one sweep apart from another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub order: Order,
    pub contestant: Contestant,
    pub movement: Movement,
    pub side: Side,
    pub origin: Cell,
    pub target: Cell,
}

impl Plan {
    /// Where a cell goes in the frontier.
    #[inline(always)]
    pub fn entry(&self, order: Order, cell: Cell, g: Cost, arrival: u32) -> Entry {
        let (priority, tie_break) = match order {
            Order::Oldest | Order::Newest => (0, 0),
            Order::LowestG => (g, 0),
            Order::LowestH => (self.h(cell), 0),
            Order::LowestF => {
                let h = self.h(cell);
                let f = g * order.priority_scale() + h * Cost::from(self.contestant.weight.0);
                match self.contestant.ties {
                    Ties::LowerH => (f, h),
                    Ties::FirstQueued => (f, 0),
                }
            }
        };
        Entry::new(priority, tie_break, arrival, cell)
    }

    #[inline(always)]
    pub fn h(&self, cell: Cell) -> Cost {
        self.contestant.heuristic.estimate(cell, self.target)
    }

    pub fn new(maze: &Maze, movement: Movement, mut contestant: Contestant, side: Side) -> Self {
        contestant.heuristic = contestant.heuristic.under(movement);
        let (origin, target) = match side {
            Side::Forward => (maze.start(), maze.goal()),
            Side::Backward => (maze.goal(), maze.start()),
        };
        Self {
            order: contestant.algorithm.order(),
            contestant,
            movement,
            side,
            origin,
            target,
        }
    }
}
