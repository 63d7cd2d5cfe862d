//! The node or the edge whose fields are open, and the edits that those fields make.

use pathrace::engine::{Graph, NodeId};

use crate::analysis::figure::Hit;
use crate::model::document::GraphEdit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub hit: Hit,
    pub panel: usize,
    /// Whether the keyboard goes back to the board afterwards.
    pub is_by_key: bool,
    /// It differs each time that something is selected, even the same thing again.
    pub serial: u32,
    /// What was drawn, from the drawing of an edge until the graph's next change.
    pub(super) drawn: Option<Drawn>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Drawn {
    /// An edge between nodes that had none.
    Line,
    /// The way back along an edge, which is no part of the selection even if it costs the same.
    WayBack,
}

impl Drawn {
    /// Only drawing selects an edge before the graph has it.
    pub fn between(old: &Graph, new: &Graph, selected: Hit) -> Option<Self> {
        let Hit::Edge(from, to) = selected else {
            return None;
        };
        let is_new = old.edge(from, to).is_none() && new.edges().len() > old.edges().len();
        is_new.then(|| old.edge(to, from).map_or(Self::Line, |_| Self::WayBack))
    }
}

impl Selection {
    pub fn is_new_edge(self) -> bool {
        self.drawn.is_some()
    }

    pub fn ends(self) -> Option<[NodeId; 2]> {
        match self.hit {
            Hit::Edge(from, to) => Some([from, to]),
            _ => None,
        }
    }

    /// The edge's ends, and whether the opposite edge is selected with it.
    pub fn direction(self, graph: &Graph) -> Option<([NodeId; 2], bool)> {
        let [from, to] = self.ends()?;
        let back = graph.edge(to, from).map(|back| back.cost());
        let is_two_way = self.is_whole_line() && back == Some(graph.edge(from, to)?.cost());
        Some(([from, to], is_two_way))
    }

    pub fn with_cost(self, typed: String) -> Option<GraphEdit> {
        Some(GraphEdit::SetCost(
            self.ends()?,
            self.is_whole_line(),
            typed,
        ))
    }

    pub fn removal(self) -> Option<GraphEdit> {
        let edge = |ends| GraphEdit::RemoveEdge(ends, self.is_whole_line());
        let node = self.hit.node().map(GraphEdit::RemoveNode);
        self.ends().map(edge).or(node)
    }

    fn is_whole_line(self) -> bool {
        self.drawn != Some(Drawn::WayBack)
    }
}
