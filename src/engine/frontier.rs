use std::collections::VecDeque;

use super::contestant::Order;
use super::cost::{Cost, MAX_COST, STRAIGHT};
use super::heap::MinHeap;
use super::{Cell, MAX_SIDE};

/// The entries that wait to be expanded: a queue for BFS, a stack for DFS, a heap for the rest.
#[derive(Clone, Debug)]
pub(super) struct Frontier {
    order: Order,
    line: VecDeque<Entry>,
    heap: MinHeap<Entry>,
}

impl Frontier {
    pub const fn new(order: Order) -> Self {
        Self {
            order,
            line: VecDeque::new(),
            heap: MinHeap::new(),
        }
    }

    /// Empties the frontier and keeps its memory.
    pub fn reset(&mut self, order: Order) {
        self.order = order;
        self.line.clear();
        self.heap.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        match self.order {
            Order::Oldest => self.line.push_back(entry),
            Order::Newest => self.line.push_front(entry),
            _ => self.heap.push(entry),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        match self.order {
            Order::Oldest | Order::Newest => self.line.pop_front(),
            _ => self.heap.pop(),
        }
    }

    pub fn peek(&self) -> Option<Entry> {
        self.line.front().copied().or(self.heap.peek())
    }
}

/// A queued cell, packed so that comparing two integers applies the whole tie rule: the lower
/// priority wins, then the lower tie-break, then the one that arrived first.
///
/// ```text
/// | priority: 48 | tie-break: 24 | arrival: 32 | row: 12 | col: 12 |
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    pub fn priority(self) -> Cost {
        (self.0 >> 80) as Cost
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new((self.0 >> 12) as u16 & 0xfff, self.0 as u16 & 0xfff)
    }
}
