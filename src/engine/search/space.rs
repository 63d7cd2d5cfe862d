//! What a search needs to know about the thing that it searches.

use super::{EventSink, Ties};
use crate::engine::queue::Frontier;

/// Costs are whole numbers, in a unit that each space chooses. With floats, rounding would break
/// ties at random.
pub type Cost = u64;

/// Priorities are in hundredths of a cost's unit, so that a weight such as 1.25 needs no rounding.
pub(crate) const HUNDREDTHS: Cost = 100;

/// What a frontier is sorted by. A long path of dear edges would overflow a `Cost` in hundredths.
pub type Priority = u128;

/// Nodes, the edges between them, and what the search is looking for.
pub(crate) trait Space<Memory: Reached> {
    /// Only a search backward from several goals has more than one.
    fn starts(&self) -> impl Iterator<Item = Memory::Node>;

    fn is_goal(&self, node: Memory::Node) -> bool;

    /// The estimate of the cost from a node to the goal, in hundredths of a cost's unit.
    fn h(&self, node: Memory::Node) -> Cost;

    /// About what an edge costs. It only helps the frontier to be quick.
    fn usual_cost(&self) -> Cost;

    /// Brings a node's edges into the processor's cache, since they will soon be wanted. It is only for speed.
    #[inline(always)]
    fn prefetch(&self, _node: Memory::Node) {}

    /// A node's place in a tie rule that goes by the nodes themselves. The lower place wins.
    fn place_in(&self, ties: Ties, node: Memory::Node) -> Cost;

    /// The edges out of a node, in the order in which they are tried. To save time it may leave out any
    /// that fail the caller's `test`, which is given the status of the edge's far end and the edge's cost.
    ///
    /// A space that has to look around for its edges tells `events` where it looked.
    fn edges_from<Sink: EventSink<Memory::Node>, Test: Fn(Status, Cost) -> bool>(
        &self,
        node: Memory::Node,
        reached: &Memory,
        events: &mut Sink,
        test: Test,
    ) -> impl Iterator<Item = Edge<Memory>> + use<Self, Memory, Sink, Test>;
}

/// One move from a node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge<Memory: Reached> {
    pub to: Memory::Node,
    pub cost: Cost,
    /// The node that the edge comes from, in the form in which [`Reached`] stores a parent.
    pub came_from: Memory::Parent,
}

/// How far a search has got with a node.
#[derive(Clone, Copy)]
pub(crate) enum Status {
    Unseen,
    /// It waits in the frontier, with this cost so far.
    Queued(Cost),
    /// It has been expanded, with this cost so far.
    Closed(Cost),
}

/// The textbook's `cost_so_far`, `came_from` and closed set, stored as suits a kind of space.
pub(crate) trait Reached {
    /// A place that a search can be in.
    type Node: Copy + Eq + std::fmt::Debug;
    /// What `came_from` holds for a node. That may be its parent, or something smaller that leads to it.
    type Parent: Copy + std::fmt::Debug;
    /// The frontier that suits such nodes.
    type Frontier: Frontier<Self::Node>;

    /// Forgets every node.
    fn reset(&mut self);

    /// Marks a node as queued at no cost.
    fn add_start(&mut self, start: Self::Node);

    fn status(&self, node: Self::Node) -> Status;

    /// Marks the far end of an edge as queued, with its new `cost_so_far` and `came_from`.
    fn set_route(&mut self, node: Self::Node, cost_so_far: Cost, came_from: Self::Parent);

    /// Marks a queued node as closed, and returns its cost so far.
    fn close(&mut self, node: Self::Node) -> Cost;

    /// Takes a queued node out of the count, although it has not been expanded.
    fn give_up_on(&mut self, node: Self::Node) {
        self.close(node);
    }

    /// How many nodes are queued. The frontier may be longer, since it also holds stale entries.
    fn queued(&self) -> u32;

    /// The `g` of a node that is queued or closed.
    fn cost_so_far(&self, node: Self::Node) -> Cost;

    /// The parent of a node that is queued or closed. The start has none.
    fn came_from(&self, node: Self::Node) -> Option<Self::Node>;

    #[inline(always)]
    fn is_closed(&self, node: Self::Node) -> bool {
        matches!(self.status(node), Status::Closed(_))
    }

    fn is_seen(&self, node: Self::Node) -> bool {
        !matches!(self.status(node), Status::Unseen)
    }

    /// A node, its parent, and so on back to the start.
    fn way_back(&self, node: Self::Node) -> impl Iterator<Item = Self::Node> {
        std::iter::successors(Some(node), |&node| self.came_from(node))
    }
}
