use std::collections::VecDeque;

use super::contestant::Order;
use super::cost::{Cost, MAX_COST, STRAIGHT};
use super::shelves::ShelvedHeap;
use super::{Cell, MAX_SIDE};

/// The entries that wait to be expanded: a queue for BFS, a stack for DFS, a heap for the rest.
///
/// Entries that arrive in order need no sorting, and stand in a line instead. All of BFS's do. So do
/// Dijkstra's on plain ground, in one line for straight steps and another for diagonal ones.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    lines: [VecDeque<Entry>; 2],
    sorted: ShelvedHeap,
}

impl Frontier {
    /// Empties the frontier and keeps its memory. One plain step is worth `step` in priority.
    pub fn reset(&mut self, step: Cost) {
        self.lines.iter_mut().for_each(VecDeque::clear);
        self.sorted.reset(step);
    }

    #[inline(always)]
    pub fn push(&mut self, order: Order, entry: Entry) {
        let [first, second] = &mut self.lines;
        match order {
            Order::Oldest => first.push_back(entry),
            Order::Newest => first.push_front(entry),
            Order::LowestG if first.back() < Some(&entry) => first.push_back(entry),
            Order::LowestG if second.back() < Some(&entry) => second.push_back(entry),
            _ => self.sorted.push(entry),
        }
    }

    /// Removes the next entry that is not stale, and the stale ones before it.
    #[inline(always)]
    pub fn pop(&mut self, order: Order, is_stale: impl Fn(Entry) -> bool) -> Option<Entry> {
        let rank = |front: Option<&Entry>| front.map_or(u128::MAX, |entry| entry.0);
        loop {
            let [first, second] = &mut self.lines;
            if matches!(order, Order::Oldest | Order::Newest) {
                // These never queue a cell twice, so nothing goes stale.
                return first.pop_front();
            }
            let heap = self.sorted.heap(&is_stale);
            let next = match order {
                Order::LowestG
                    if rank(second.front()) < rank(first.front()).min(rank(heap.peek())) =>
                {
                    second.pop_front()?
                }
                Order::LowestG if rank(first.front()) < rank(heap.peek()) => first.pop_front()?,
                _ => heap.pop()?,
            };
            if !is_stale(next) {
                return Some(next);
            }
        }
    }

    /// The entry that [`Self::pop`] gives next.
    pub fn peek(&mut self, order: Order, is_stale: impl Fn(Entry) -> bool) -> Option<Entry> {
        let next = self.pop(order, is_stale)?;
        match order {
            Order::LowestH | Order::LowestF => self.sorted.push(next),
            _ => self.lines[0].push_front(next),
        }
        Some(next)
    }
}

/// A queued cell, packed so that comparing two integers applies the whole tie rule: the lower
/// priority wins, then the lower tie-break, then the one that arrived first.
///
/// ```text
/// | priority: 48 | tie-break: 24 | arrival: 32 | row: 12 | col: 12 |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u128);

// A priority is at most 100 g + 500 h, and a tie-break is an h.
const _: () = assert!(600 * MAX_COST < 1 << 48 && 2 * MAX_SIDE as Cost * STRAIGHT < 1 << 24);

impl Entry {
    #[inline(always)]
    pub fn new(priority: Cost, tie_break: Cost, arrival: u32, cell: Cell) -> Self {
        let high = priority << 16 | tie_break >> 8;
        let place = u64::from(cell.row) << 12 | u64::from(cell.col);
        let low = tie_break << 56 | u64::from(arrival) << 24 | place;
        Self(u128::from(high) << 64 | u128::from(low))
    }

    #[inline(always)]
    pub fn priority(self) -> Cost {
        (self.0 >> 80) as Cost
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell::new((self.0 >> 12) as u16 & 0xfff, self.0 as u16 & 0xfff)
    }
}
