//! The frontier for nodes and ranks that fit in one [`Entry`], as a grid's do.

use std::collections::VecDeque;

use super::bands::BandedHeap;
use super::{Entry, Frontier, PackedNode, QueueKind, Rank};

#[derive(Clone, Debug, Default)]
pub(crate) struct PackedFrontier {
    /// Entries that arrived in order, and so need no sorting.
    lines: [VecDeque<Entry>; 2],
    heap: BandedHeap,
    arrivals: u32,
}

impl<N: PackedNode> Frontier<N> for PackedFrontier {
    fn clear(&mut self) {
        self.lines.iter_mut().for_each(VecDeque::clear);
        self.heap.clear();
        self.arrivals = 0;
    }

    #[inline(always)]
    fn push(&mut self, kind: QueueKind, node: N, rank: Rank) {
        let entry = Entry::new(rank, self.arrivals, node);
        self.arrivals = self.arrivals.wrapping_add(1);
        let [first, second] = &mut self.lines;
        match kind {
            QueueKind::Queue => first.push_back(entry),
            QueueKind::Stack => first.push_front(entry),
            QueueKind::RisingHeap if first.back() < Some(&entry) => first.push_back(entry),
            QueueKind::RisingHeap if second.back() < Some(&entry) => second.push_back(entry),
            QueueKind::RisingHeap | QueueKind::Heap => self.heap.push(entry),
        }
    }

    #[inline(always)]
    fn pop(&mut self, kind: QueueKind, is_closed: impl Fn(N) -> bool) -> Option<N> {
        self.pop_entry(kind, is_closed).map(Entry::node)
    }
}

impl PackedFrontier {
    /// Queues a node ahead of all others, whatever its rank.
    pub fn push_first(&mut self, kind: QueueKind, node: impl PackedNode) {
        self.put_in_front(kind, Entry::new(Rank::default(), 0, node));
    }

    /// The entry of the node that [`Frontier::pop`] gives next.
    pub fn peek<N: PackedNode>(
        &mut self,
        kind: QueueKind,
        is_closed: impl Fn(N) -> bool,
    ) -> Option<Entry> {
        let next = self.pop_entry(kind, is_closed)?;
        self.put_in_front(kind, next);
        Some(next)
    }

    /// Only for an entry that ranks ahead of all others.
    fn put_in_front(&mut self, kind: QueueKind, entry: Entry) {
        match kind {
            QueueKind::Heap => self.heap.push(entry),
            _ => self.lines[0].push_front(entry),
        }
    }

    #[inline(always)]
    fn pop_entry<N: PackedNode>(
        &mut self,
        kind: QueueKind,
        is_closed: impl Fn(N) -> bool,
    ) -> Option<Entry> {
        let is_stale = |entry: Entry| is_closed(entry.node());
        let or_last = |front: Option<&Entry>| front.copied().unwrap_or(Entry::LAST);
        loop {
            let [first, second] = &mut self.lines;
            let next = match kind {
                QueueKind::Queue | QueueKind::Stack => first.pop_front(),
                QueueKind::Heap => self.heap.heap(is_stale).pop(),
                QueueKind::RisingHeap => {
                    let heap = self.heap.heap(is_stale);
                    let (front, top) = (or_last(first.front()), or_last(heap.peek()));
                    if or_last(second.front()) < front.min(top) {
                        second.pop_front()
                    } else if front < top {
                        first.pop_front()
                    } else {
                        heap.pop()
                    }
                }
            }?;
            if !is_stale(next) {
                return Some(next);
            }
        }
    }
}
