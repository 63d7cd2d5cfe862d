use std::collections::VecDeque;

use super::contestant::Order;
use super::cost::{Cost, MAX_COST, STRAIGHT};
use super::shelves::ShelvedHeap;
use super::{Cell, MAX_SIDE};

/// The entries that wait to be expanded: a queue for BFS, a stack for DFS, a heap for the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    line: VecDeque<Entry>,
    sorted: ShelvedHeap,
}

impl Frontier {
    /// Empties the frontier and keeps its memory. One plain step is worth `step` in priority.
    pub fn reset(&mut self, step: Cost) {
        self.line.clear();
        self.sorted.reset(step);
    }

    #[inline(always)]
    pub fn push(&mut self, order: Order, entry: Entry) {
        match order {
            Order::Oldest => self.line.push_back(entry),
            Order::Newest => self.line.push_front(entry),
            _ => self.sorted.push(entry),
        }
    }

    /// The next entry that is not stale.
    #[inline(always)]
    pub fn peek(&mut self, is_stale: impl Fn(Entry) -> bool) -> Option<Entry> {
        // A line never holds a cell twice, so nothing in it goes stale.
        if let Some(&first) = self.line.front() {
            return Some(first);
        }
        loop {
            let heap = self.sorted.heap(&is_stale);
            let top = heap.peek()?;
            if !is_stale(top) {
                return Some(top);
            }
            heap.pop();
        }
    }

    /// Removes the entry that [`Self::peek`] gives.
    #[inline(always)]
    pub fn pop(&mut self, is_stale: impl Fn(Entry) -> bool) -> Option<Entry> {
        if let Some(first) = self.line.pop_front() {
            return Some(first);
        }
        loop {
            let top = self.sorted.heap(&is_stale).pop()?;
            if !is_stale(top) {
                return Some(top);
            }
        }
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

    #[inline]
    pub fn priority(self) -> Cost {
        (self.0 >> 80) as Cost
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new((self.0 >> 12) as u16 & 0xfff, self.0 as u16 & 0xfff)
    }
}
