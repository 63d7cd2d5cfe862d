//! The loop that every search runs: take the best cell, close it, queue its neighbours.
//!
//! The searches differ in what "best" means, which [`Rule::rank`] below sets out side by side, and in
//! when a cell is queued a second time.

use super::graph::Graph;
use super::reached::{Reached, Status};
use super::rule::{Order, Rule};
use super::{Event, GoalTest, Witness};
use crate::engine::queue::{Frontier, Rank};
use crate::engine::world::cost::{Cost, HUNDREDTHS};
use crate::engine::{Cell, Grid};

/// A search that spreads from one cell toward another.
#[derive(Clone, Debug)]
pub(super) struct BestFirst {
    pub rule: Rule,
    /// The cells that wait to be expanded.
    pub frontier: Frontier,
    /// For each cell: its status, its `cost_so_far`, and the cell that it `came_from`.
    pub reached: Reached,
}

impl BestFirst {
    /// One tick: expands the best queued cell and returns it. The search is over once that is the goal.
    /// `rule` equals `self.rule`. It is passed in so that the compiler can know it as a constant.
    #[inline(always)]
    pub fn expand_next(
        &mut self,
        rule: &Rule,
        graph: &impl Graph,
        log: &mut impl Witness,
    ) -> Option<Cell> {
        // A cell that was queued twice comes up twice. The second time it is closed, and skipped.
        let current = self
            .frontier
            .pop(rule.discipline(), |cell| self.reached.is_closed(cell))?;
        self.expand(current, rule, graph, log);
        Some(current)
    }

    /// Closes a queued cell, and queues its neighbours.
    #[inline(always)]
    pub fn expand(
        &mut self,
        current: Cell,
        rule: &Rule,
        graph: &impl Graph,
        log: &mut impl Witness,
    ) {
        let Self {
            frontier, reached, ..
        } = self;
        let cost_so_far = reached.close(current);
        log.note(Event::Expanded(current));
        if current == rule.goal {
            return;
        }

        // The graph may leave out edges that cannot win, such as those to closed cells.
        for edge in graph.edges_from(current, cost_so_far, rule, reached, log) {
            let (next, new_cost) = (edge.to, cost_so_far + edge.cost());
            let is_worth_queueing = match reached.status(next) {
                Status::Unseen => true,
                Status::Queued(old_cost) => rule.requeue.allows(new_cost < old_cost),
                Status::Closed(old_cost) => rule.reopens && new_cost < old_cost,
            };
            if is_worth_queueing {
                reached.set_route(next, new_cost, edge);
                frontier.push(rule.discipline(), next, rule.rank(next, new_cost));
                log.note(Event::Queued(edge));
                if rule.goal_test == GoalTest::Queued && next == rule.goal {
                    return;
                }
            }
        }
    }
}

impl Rule {
    /// A cell's claim to go next, given its cost so far. The lowest goes first. The numbers are whole,
    /// and fine enough for a weight in hundredths. [`Self::priority`] gives them as people read them.
    #[inline(always)]
    pub fn rank(&self, cell: Cell, cost_so_far: Cost) -> Rank {
        let g = cost_so_far * HUNDREDTHS;
        let h = || self.heuristic.estimate(cell, self.goal).hundredths();
        let (priority, h_for_ties) = match self.order {
            // BFS and DFS go by arrival alone: their frontier is a queue or a stack.
            Order::Oldest | Order::Newest => (0, 0),
            // Dijkstra
            Order::LowestG => (g, 0),
            // Greedy
            Order::LowestH => (h(), 0),
            // A*
            Order::LowestF => (g + self.weight.times(h()), h()),
        };
        Rank {
            priority,
            tie_break: self.ties.tie_break(cell, h_for_ties),
            newest_first: self.favours_newest(),
        }
    }
}

impl BestFirst {
    /// A search with its start queued. It takes over the memory of a `spent` one.
    pub fn new(grid: &Grid, rule: Rule, spent: Option<Self>) -> Self {
        let (mut frontier, mut reached) =
            spent.map_or_else(Default::default, |spent| (spent.frontier, spent.reached));
        frontier.clear();
        frontier.push(rule.discipline(), rule.start, rule.rank(rule.start, 0));
        reached.reset(grid.layout(), rule.start);
        Self {
            rule,
            frontier,
            reached,
        }
    }
}
