//! The frontier: where queued nodes wait. It is a binary min-heap with lazy deletion (`heap.rs`).
//! `plain.rs` is the frontier for any node, and `packed.rs` a quicker one for a grid. `bands.rs` keeps the
//! heap of either small. None of that changes the order in which nodes come out.

mod bands;
mod entry;
mod heap;
mod packed;
mod plain;

use entry::Entry;
pub(super) use entry::PackedNode;
pub(super) use packed::PackedFrontier;
pub(super) use plain::PlainFrontier;

use super::search::{Cost, Priority};

/// The nodes that wait to be expanded: a queue for BFS, a stack for DFS, a heap for the rest.
pub(crate) trait Frontier<Node>: Clone + Default + std::fmt::Debug {
    /// Empties the frontier and keeps its memory, for a search whose edges cost about so much.
    fn clear(&mut self, usual_cost: Cost);

    fn push(&mut self, kind: QueueKind, node: Node, rank: Rank);

    /// Queues a node ahead of all others, for the very next `pop`.
    fn push_first(&mut self, kind: QueueKind, node: Node);

    /// Removes the next node. A node that was queued again has left a stale entry behind, and by
    /// the time that comes up the node `is_closed`. Such entries are thrown away.
    fn pop(&mut self, kind: QueueKind, is_closed: impl Fn(Node) -> bool) -> Option<Node>;

    /// Where an entry stands in a frontier of this type.
    fn sort_key(rank: Rank, arrival: u32) -> SortKey {
        rank.key(arrival)
    }
}

/// Which entry comes out next. A search uses the same kind throughout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QueueKind {
    Queue,
    Stack,
    Heap,
    /// The heap's order, for ranks that mostly arrive rising. Dijkstra's do on plain ground: in one
    /// line for straight steps, and in another for diagonal ones.
    RisingHeap,
}

/// Where a node stands in the frontier. The lower priority wins, and then the lower tie-break.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rank {
    pub priority: Priority,
    pub tie_break: Cost,
    /// Whether the later arrival wins where both are equal.
    pub newest_first: bool,
}

/// A rank together with the number of its arrival. Of two keys, the lower comes out first.
pub type SortKey = (Priority, Cost, u32);

impl Rank {
    #[inline]
    pub fn key(self, arrival: u32) -> SortKey {
        let turn = if self.newest_first { !arrival } else { arrival };
        (self.priority, self.tie_break, turn)
    }
}
