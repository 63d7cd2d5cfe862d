//! The true remaining cost of every node, and a table of `h` measured against it.

use super::space::Notes;
use super::{Graph, GraphEdge, NodeId, value};
use crate::engine::search::{
    BestFirst, Cost, Edge, EventSink, OneTick, Order, Progress, Reached, Space, Status, Strategy,
};
use crate::engine::{Audit, Heuristic, Ties};

/// Numbers on a graph have six decimals, so a smaller difference is only the float's.
const ROUNDING: f64 = 1e-7;

/// A graph with its edges turned round, and with free edges from its first goal to the others. It has no
/// goal, so a search covers all that it can reach.
struct Backward {
    start: NodeId,
    /// Sorted by where they begin.
    edges: Vec<GraphEdge>,
}

impl Space<Notes> for Backward {
    fn start(&self) -> NodeId {
        self.start
    }

    fn is_goal(&self, _: NodeId) -> bool {
        false
    }

    fn h(&self, _: NodeId) -> Cost {
        0
    }

    fn place_in(&self, _: Ties, _: NodeId) -> Cost {
        0
    }

    fn edges_from<Sink: EventSink<NodeId>, Test: Fn(Status, Cost) -> bool>(
        &self,
        node: NodeId,
        _: &Notes,
        _: &mut Sink,
        _: Test,
    ) -> impl Iterator<Item = Edge<Notes>> + use<Sink, Test> {
        let first = self.edges.partition_point(|edge| edge.from < node);
        let own = self.edges[first..]
            .iter()
            .take_while(|edge| edge.from == node);
        own.map(|edge| Edge {
            to: edge.to,
            cost: edge.cost,
            came_from: node,
        })
        .collect::<Vec<_>>()
        .into_iter()
    }
}

impl Graph {
    /// For each of its [nodes](Self::nodes), the cost of an optimal path to a goal, if there is a path.
    pub fn remaining_costs(&self) -> Vec<Option<f64>> {
        let start = self.goals()[0];
        let turned = self.edges().map(|edge| GraphEdge {
            from: edge.to,
            to: edge.from,
            cost: edge.cost,
        });
        let free = self.goals().iter().map(|&to| GraphEdge {
            from: start,
            to,
            cost: 0,
        });
        let mut edges: Vec<GraphEdge> = turned.chain(free).collect();
        edges.sort_unstable_by_key(|edge| (edge.from, edge.to, edge.cost));
        edges.dedup_by_key(|edge| (edge.from, edge.to));

        let (space, dijkstra) = (Backward { start, edges }, Strategy::by(Order::LowestG));
        let mut search = BestFirst::new(Notes::new(self));
        search.start(&space, &dijkstra);
        while search.run(&space, &dijkstra, &mut OneTick(None)) == Progress::Running {}
        let cost = |node| {
            search
                .reached
                .is_closed(node)
                .then(|| value(search.reached.cost_so_far(node)))
        };
        self.nodes().map(cost).collect()
    }

    /// Whether a table of `h` is admissible and consistent on this graph.
    pub fn audit(&self, table: Heuristic) -> Audit<NodeId> {
        let (mut audit, h) = (Audit::default(), |node| self.h(table, node));
        for (node, remaining) in self.nodes().zip(self.remaining_costs()) {
            audit.examine_node(node, h(node), remaining, self.is_goal(node), ROUNDING);
        }
        for edge in self.edges() {
            let drop = ((h(edge.from) - h(edge.to)) * 1e6).round() / 1e6;
            audit.examine_edge([edge.from, edge.to], drop, edge.cost(), ROUNDING);
        }
        audit
    }
}
