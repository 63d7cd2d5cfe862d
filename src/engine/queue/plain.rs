//! The frontier for any node and any rank.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::fmt::Debug;

use super::bands::{Banded, BandedHeap};
use super::{Frontier, QueueKind, Rank};
use crate::engine::search::{Cost, Priority};

#[derive(Clone, Debug)]
pub(crate) struct PlainFrontier<Node> {
    /// The queue of BFS, or the stack of DFS.
    line: VecDeque<Node>,
    heap: BandedHeap<Ranked<Node>>,
    /// A stack on which each entry is better than the one below, so it needs no sorting. It saves the heap
    /// much work, since the best child of a node is often the very next to be taken.
    falling: Vec<Ranked<Node>>,
    /// The priority of the entry that was taken last.
    level: Priority,
    arrivals: u32,
}

impl<Node> Default for PlainFrontier<Node> {
    fn default() -> Self {
        Self {
            line: VecDeque::new(),
            heap: BandedHeap::default(),
            falling: Vec::new(),
            level: 0,
            arrivals: 0,
        }
    }
}

impl<Node: Copy + Eq + Debug> Frontier<Node> for PlainFrontier<Node> {
    fn clear(&mut self, usual_cost: Cost) {
        self.line.clear();
        self.heap.clear(usual_cost);
        self.falling.clear();
        (self.level, self.arrivals) = (0, 0);
    }

    #[inline(always)]
    fn push(&mut self, kind: QueueKind, node: Node, rank: Rank) {
        let (priority, tie_break, turn) = rank.key(self.arrivals);
        let entry = Ranked {
            priority,
            tie_break,
            turn,
            node,
        };
        let falls =
            || priority <= self.level && self.falling.last().is_none_or(|last| entry < *last);
        match kind {
            QueueKind::Queue => self.line.push_back(node),
            QueueKind::Stack => self.line.push_front(node),
            QueueKind::Heap if falls() => self.falling.push(entry),
            QueueKind::Heap | QueueKind::RisingHeap => self.heap.push(entry),
        }
        self.arrivals = self.arrivals.wrapping_add(1);
    }

    fn push_first(&mut self, kind: QueueKind, node: Node) {
        match kind {
            QueueKind::Queue | QueueKind::Stack => self.line.push_front(node),
            QueueKind::Heap | QueueKind::RisingHeap => self.heap.push(Ranked {
                priority: 0,
                tie_break: 0,
                turn: 0,
                node,
            }),
        }
    }

    #[inline(always)]
    fn pop(&mut self, kind: QueueKind, is_closed: impl Fn(Node) -> bool) -> Option<Node> {
        let is_stale = |entry: Ranked<Node>| is_closed(entry.node);
        loop {
            let next = match kind {
                QueueKind::Queue | QueueKind::Stack => self.line.pop_front()?,
                QueueKind::RisingHeap => self.heap.heap(is_stale).pop()?.node,
                QueueKind::Heap => {
                    let heap = self.heap.heap(is_stale);
                    let is_first =
                        |last: &mut Ranked<Node>| heap.peek().is_none_or(|top| *last < *top);
                    let entry = self.falling.pop_if(is_first).or_else(|| heap.pop())?;
                    self.level = entry.priority;
                    entry.node
                }
            };
            if !is_closed(next) {
                return Some(next);
            }
        }
    }
}

/// A node with its [`SortKey`](super::SortKey), which alone decides its order.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Ranked<Node> {
    priority: Priority,
    tie_break: Cost,
    turn: u32,
    node: Node,
}

impl<Node> Ranked<Node> {
    #[inline(always)]
    fn key(&self) -> (Priority, u128) {
        (
            self.priority,
            u128::from(self.tie_break) << 64 | u128::from(self.turn),
        )
    }
}

impl<Node: PartialEq> PartialOrd for Ranked<Node> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.key().partial_cmp(&other.key())
    }

    /// The same with no branch, since a processor cannot guess which of two children in a heap is less.
    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.key(), other.key());
        ours.0 < theirs.0 + Priority::from(ours.1 < theirs.1)
    }
}

impl<Node: Copy + PartialEq> Banded for Ranked<Node> {
    #[inline(always)]
    fn band(self, bits: u32) -> u64 {
        (self.priority >> (bits % 64)) as u64
    }
}
