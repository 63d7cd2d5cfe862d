//! Named nodes and the edges between them. `space.rs` is all that the searches need in order to run here.

mod builder;
mod edges;
mod problem;
mod space;

use std::sync::{Arc, OnceLock};

pub use builder::GraphBuilder;
pub(super) use builder::MAX_NAME;
use edges::EdgeLists;

use super::node::Scale;
use super::search::Cost;
use super::{EdgeOrder, Heuristic, NodeId};

/// Costs are kept in millionths, so that decimals add up exactly and 0.1 + 0.2 ties with 0.3.
const UNIT: Cost = Scale::MILLIONTHS.unit;

/// A cost as people count it.
#[inline(always)]
fn value(millionths: Cost) -> f64 {
    Scale::MILLIONTHS.value(millionths)
}

/// An edge that goes one way. A road that goes both ways is two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphEdge {
    /// Where it begins.
    pub from: NodeId,
    /// Where it leads.
    pub to: NodeId,
    cost: Cost,
}

impl GraphEdge {
    /// What it costs to take it.
    pub fn cost(self) -> f64 {
        value(self.cost)
    }
}

/// A labelled graph with a start, one or more goals and up to four tables of `h`. A clone shares the
/// original's memory, and the methods that take a [`NodeId`] panic if the graph has no such node.
///
/// It is made by a [`GraphBuilder`], or parsed from [any of the forms](crate::formats::graph) that are
/// read. It prints as graph text.
///
/// ```
/// use pathrace::engine::Graph;
///
/// let graph: Graph = "S -> A: 0.1\nA -> G: 0.2\nS -> G: 1".parse()?;
/// let path = graph.cheapest_path().unwrap();
/// assert_eq!((path.cost(), graph.name(path.nodes()[1])), (0.3, "A"));
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    names: Vec<Box<str>>,
    edges: EdgeLists,
    /// The edges turned round, once a search has gone backward.
    edges_backward: OnceLock<EdgeLists>,
    start: NodeId,
    /// In alphabetical order.
    goals: Vec<NodeId>,
    tables: [Option<Vec<Cost>>; 4],
    /// In millionths.
    places: Vec<Option<(i64, i64)>>,
}

/// No search depends on how the edges of different nodes were mixed, so that makes no two graphs unequal.
impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || self.searches_like(other) && self.0.places == other.0.places
    }
}

impl Eq for Graph {}

impl Graph {
    /// Every node, in alphabetical order.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = NodeId> + Clone + use<> {
        (0..self.0.names.len() as u32).map(NodeId)
    }

    /// The node with exactly this name. O(log nodes).
    pub fn node(&self, name: &str) -> Option<NodeId> {
        let wanted = builder::sort_key(name);
        let found = self
            .0
            .names
            .binary_search_by_key(&wanted, |name| builder::sort_key(name));
        found.ok().map(|index| NodeId(index as u32))
    }

    /// A node's name.
    pub fn name(&self, node: NodeId) -> &str {
        &self.0.names[node.index()]
    }

    /// Where every search begins.
    pub fn start(&self) -> NodeId {
        self.0.start
    }

    /// The goals, in alphabetical order. Reaching any of them ends a search.
    pub fn goals(&self) -> &[NodeId] {
        &self.0.goals
    }

    /// Whether a node is one of the goals.
    #[inline]
    pub fn is_goal(&self, node: NodeId) -> bool {
        self.0.goals.binary_search(&node).is_ok()
    }

    /// Every edge, in the order in which they were given.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = GraphEdge> + Clone {
        self.0.edges.as_given()
    }

    /// The edges out of a node.
    #[inline]
    pub fn edges_from(&self, node: NodeId, order: EdgeOrder) -> &[GraphEdge] {
        let first = |index: usize| self.0.edges.first_edge[index] as usize;
        &self.0.edges.in_order(order)[first(node.index())..first(node.index() + 1)]
    }

    /// The edge from one node to another, if there is one. O(log of the first node's edges).
    pub fn edge(&self, from: NodeId, to: NodeId) -> Option<GraphEdge> {
        let edges = self.edges_from(from, EdgeOrder::Alphabetical);
        Some(edges[edges.binary_search_by_key(&to, |edge| edge.to).ok()?])
    }

    /// Whether it has a table for this heuristic. Any heuristic that is built in stands for `h1` here.
    pub fn has_table(&self, heuristic: Heuristic) -> bool {
        self.table(heuristic).is_some()
    }

    /// A node's `h`. It is 0 without a table.
    pub fn h(&self, heuristic: Heuristic, node: NodeId) -> f64 {
        self.table(heuristic)
            .map_or(0.0, |table| value(table[node.index()]))
    }

    /// The x and y at which a node is drawn, if it has been placed. y grows downward.
    pub fn place(&self, node: NodeId) -> Option<(f64, f64)> {
        let (x, y) = self.0.places[node.index()]?;
        Some((x as f64 / UNIT as f64, y as f64 / UNIT as f64))
    }

    /// Whether every search runs the same on both: they differ at most in where their nodes are drawn.
    pub fn searches_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (&*self.0, &*other.0);
        (ours.start, &ours.goals, &ours.tables) == (theirs.start, &theirs.goals, &theirs.tables)
            && ours.names == theirs.names
            && ours.edges.in_order(EdgeOrder::Listed) == theirs.edges.in_order(EdgeOrder::Listed)
    }

    fn edges_backward(&self) -> &EdgeLists {
        let turned = |edge: GraphEdge| GraphEdge {
            from: edge.to,
            to: edge.from,
            ..edge
        };
        self.0
            .edges_backward
            .get_or_init(|| EdgeLists::new(self.edges().map(turned), self.0.names.len()))
    }

    #[inline]
    fn table(&self, heuristic: Heuristic) -> Option<&[Cost]> {
        self.0.tables[heuristic.own_number().unwrap_or(0)].as_deref()
    }
}
