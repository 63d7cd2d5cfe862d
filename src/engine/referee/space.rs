//! A problem as someone else's program sees it.

use super::Habits;
use super::ledger::Ledger;
use crate::engine::search::{Cost, Edge, EventSink, HUNDREDTHS, Priority, Space, Status};
use crate::engine::{Contestant, DynProblem, NodeId, Ties};

pub(super) struct TheirSpace {
    pub problem: DynProblem,
    pub search: Contestant,
    pub habits: Habits,
}

impl TheirSpace {
    /// Priorities nearer than this are a tie. Roots are rounded, here and in anyone's floats.
    pub fn rounding(&self) -> Priority {
        Priority::from(self.problem.has_roots()) * Priority::from(HUNDREDTHS / 2)
    }

    /// A cost as people count it.
    pub fn value(&self, cost: Cost) -> f64 {
        match self.problem.scale() {
            // With an `h` in it, a cost is no longer a sum of moves.
            scale if self.habits.adds_h_to_g => cost as f64 / scale.unit as f64,
            scale => scale.value(cost),
        }
    }
}

impl Space<Ledger> for TheirSpace {
    fn starts(&self) -> impl Iterator<Item = NodeId> {
        std::iter::once(self.problem.start())
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.problem.is_goal(node)
    }

    fn h(&self, node: NodeId) -> Cost {
        self.problem.h_in_hundredths(self.search.heuristic, node)
    }

    fn usual_cost(&self) -> Cost {
        self.problem.scale().unit
    }

    fn place_in(&self, _: Ties, _: NodeId) -> Cost {
        0
    }

    fn edges_from<Sink: EventSink<NodeId>, Test: Fn(Status, Cost) -> bool>(
        &self,
        node: NodeId,
        _: &Ledger,
        _: &mut Sink,
        _: Test,
    ) -> impl Iterator<Item = Edge<Ledger>> + use<Sink, Test> {
        let each = self
            .search
            .algorithm
            .describe()
            .counts_steps
            .then_some(self.usual_cost());
        let extra = if self.habits.adds_h_to_g {
            self.h(node) / HUNDREDTHS
        } else {
            0
        };
        let edge = move |(to, cost)| Edge {
            to,
            cost: each.unwrap_or(cost) + extra,
            came_from: (),
        };
        self.problem.moves(node).into_iter().map(edge)
    }
}
