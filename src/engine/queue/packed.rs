//! The frontier for nodes and ranks that fit in one [`Entry`], as a grid's do.

use std::collections::VecDeque;

use super::bands::BandedHeap;
use super::entry::squeezed;
use super::{Entry, Frontier, PackedNode, QueueKind, Rank, SortKey};
use crate::engine::search::Cost;

#[derive(Clone, Debug, Default)]
pub(crate) struct PackedFrontier {
    /// Entries that arrived in order, and so need no sorting.
    lines: [VecDeque<Entry>; 2],
    heap: BandedHeap<Entry>,
    arrivals: u32,
}

impl<N: PackedNode> Frontier<N> for PackedFrontier {
    fn clear(&mut self, usual_cost: Cost) {
        self.lines.iter_mut().for_each(VecDeque::clear);
        self.heap.clear(usual_cost);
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

    fn push_first(&mut self, kind: QueueKind, node: N) {
        let entry = Entry::new(Rank::default(), 0, node);
        match kind {
            QueueKind::Heap => self.heap.push(entry),
            _ => self.lines[0].push_front(entry),
        }
    }

    fn sort_key(rank: Rank, arrival: u32) -> SortKey {
        Rank {
            tie_break: squeezed(rank.tie_break),
            ..rank
        }
        .key(arrival)
    }

    #[inline(always)]
    fn pop(&mut self, kind: QueueKind, is_closed: impl Fn(N) -> bool) -> Option<N> {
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
                return Some(next.node());
            }
        }
    }
}
