//! A graph as a space that the searches can run on.

use super::{Graph, GraphEdge, NodeId, UNIT};
use crate::engine::queue::PlainFrontier;
use crate::engine::search::{Cost, Edge, EventSink, HUNDREDTHS, Reached, Space, Status};
use crate::engine::{Algorithm, Contestant, Stack, Ties};

/// A graph as one contestant sees it.
#[derive(Clone, Debug)]
pub(crate) struct GraphSpace {
    pub graph: Graph,
    pub contestant: Contestant,
}

impl GraphSpace {
    /// The edges out of the node of this number, each as the number of its end and its cost.
    pub fn steps_from(&self, node: u32) -> impl Iterator<Item = (u32, Cost)> {
        self.graph
            .edges_from(NodeId(node), self.contestant.edge_order)
            .iter()
            .map(|&edge| (edge.to.0, self.price(edge)))
    }

    /// What an edge adds to this search's `g`. Iterative deepening counts steps.
    #[inline]
    pub fn price(&self, edge: GraphEdge) -> Cost {
        match self.contestant.algorithm {
            Algorithm::Iddfs => UNIT,
            _ => edge.cost,
        }
    }
}

impl Space<Notes> for GraphSpace {
    fn start(&self) -> NodeId {
        self.graph.start()
    }

    #[inline]
    fn is_goal(&self, node: NodeId) -> bool {
        self.graph.is_goal(node)
    }

    #[inline]
    fn h(&self, node: NodeId) -> Cost {
        let table = self.graph.table(self.contestant.heuristic);
        table.map_or(0, |table| table[node.index()] * HUNDREDTHS)
    }

    /// Ids are in alphabetical order.
    #[inline]
    fn place_in(&self, _: Ties, node: NodeId) -> Cost {
        node.0.into()
    }

    #[inline]
    fn edges_from<Sink: EventSink<NodeId>, Test: Fn(Status, Cost) -> bool>(
        &self,
        node: NodeId,
        reached: &Notes,
        _: &mut Sink,
        test: Test,
    ) -> impl Iterator<Item = Edge<Notes>> + use<Sink, Test> {
        let all = self
            .graph
            .edges_from(node, self.contestant.edge_order)
            .iter();
        let priced = all.map(|&edge| Edge {
            to: edge.to,
            cost: self.price(edge),
            came_from: node,
        });
        let mut passing: Vec<_> = priced
            .filter(|edge| test(reached.status(edge.to), edge.cost))
            .collect();
        // A stack gives its last entry first, and recursion takes the first neighbour first.
        if self.contestant.stack == Stack::Recursive {
            passing.reverse();
        }
        passing.into_iter()
    }
}

/// The textbook's `cost_so_far`, `came_from` and closed set, as one note for each node.
#[derive(Clone, Debug)]
pub(crate) struct Notes {
    notes: Vec<Note>,
    /// Starting over only raises this, which leaves every note out of date. Rounds start over often.
    generation: u32,
    queued: u32,
}

#[derive(Clone, Copy, Debug)]
struct Note {
    cost_so_far: Cost,
    /// The start is its own parent.
    came_from: NodeId,
    /// The generation that wrote it, plus 1 if the node is closed.
    stamp: u32,
}

impl Notes {
    pub fn new(graph: &Graph) -> Self {
        let blank = Note {
            cost_so_far: 0,
            came_from: graph.start(),
            stamp: 0,
        };
        Self {
            notes: vec![blank; graph.nodes().len()],
            generation: 2,
            queued: 0,
        }
    }
}

impl Reached for Notes {
    type Node = NodeId;
    type Parent = NodeId;
    type Frontier = PlainFrontier<NodeId>;

    fn reset(&mut self, start: NodeId) {
        (self.generation, self.queued) = (self.generation + 2, 0);
        self.set_route(start, 0, start);
    }

    #[inline]
    fn status(&self, node: NodeId) -> Status {
        let note = self.notes[node.index()];
        match note.stamp.wrapping_sub(self.generation) {
            0 => Status::Queued(note.cost_so_far),
            1 => Status::Closed(note.cost_so_far),
            _ => Status::Unseen,
        }
    }

    #[inline]
    fn set_route(&mut self, node: NodeId, cost_so_far: Cost, came_from: NodeId) {
        let (note, stamp) = (&mut self.notes[node.index()], self.generation);
        self.queued += u32::from(note.stamp != stamp);
        *note = Note {
            cost_so_far,
            came_from,
            stamp,
        };
    }

    #[inline]
    fn close(&mut self, node: NodeId) -> Cost {
        self.queued -= 1;
        self.notes[node.index()].stamp = self.generation + 1;
        self.cost_so_far(node)
    }

    fn queued(&self) -> u32 {
        self.queued
    }

    #[inline]
    fn cost_so_far(&self, node: NodeId) -> Cost {
        self.notes[node.index()].cost_so_far
    }

    fn came_from(&self, node: NodeId) -> Option<NodeId> {
        Some(self.notes[node.index()].came_from).filter(|&parent| parent != node)
    }
}
