//! The frontier for any node and any rank.

use std::collections::VecDeque;
use std::fmt::Debug;

use super::heap::MinHeap;
use super::{Frontier, QueueKind, Rank, SortKey};

#[derive(Clone, Debug)]
pub(crate) struct PlainFrontier<Node> {
    /// The queue of BFS, or the stack of DFS.
    line: VecDeque<Node>,
    heap: MinHeap<(SortKey, Node)>,
    arrivals: u32,
}

impl<Node> Default for PlainFrontier<Node> {
    fn default() -> Self {
        Self {
            line: VecDeque::new(),
            heap: MinHeap::default(),
            arrivals: 0,
        }
    }
}

impl<Node: Copy + Ord + Debug> Frontier<Node> for PlainFrontier<Node> {
    fn clear(&mut self) {
        self.line.clear();
        self.heap.clear();
        self.arrivals = 0;
    }

    #[inline]
    fn push(&mut self, kind: QueueKind, node: Node, rank: Rank) {
        match kind {
            QueueKind::Queue => self.line.push_back(node),
            QueueKind::Stack => self.line.push_front(node),
            QueueKind::Heap | QueueKind::RisingHeap => {
                self.heap.push((rank.key(self.arrivals), node))
            }
        }
        self.arrivals = self.arrivals.wrapping_add(1);
    }

    #[inline]
    fn pop(&mut self, kind: QueueKind, is_closed: impl Fn(Node) -> bool) -> Option<Node> {
        loop {
            let next = match kind {
                QueueKind::Queue | QueueKind::Stack => self.line.pop_front()?,
                QueueKind::Heap | QueueKind::RisingHeap => self.heap.pop()?.1,
            };
            if !is_closed(next) {
                return Some(next);
            }
        }
    }
}
