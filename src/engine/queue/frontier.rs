use std::collections::VecDeque;

use super::bands::BandedHeap;
use super::{Entry, Rank};
use crate::engine::Cell;

/// The cells that wait to be expanded: a queue for BFS, a stack for DFS, a heap for the rest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frontier {
    discipline: Discipline,
    /// Entries that arrived in order, and so need no sorting.
    lines: [VecDeque<Entry>; 2],
    heap: BandedHeap,
    arrivals: u32,
    /// Which of two entries with one rank comes out first.
    newest_first: bool,
}

/// Which entry comes out next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Discipline {
    Queue,
    Stack,
    #[default]
    Heap,
    /// The heap's order, for ranks that mostly arrive rising. Dijkstra's do on plain ground: in one
    /// line for straight steps, and in another for diagonal ones.
    RisingHeap,
}

impl Frontier {
    /// Empties the frontier and keeps its memory.
    pub fn reset(&mut self, discipline: Discipline, newest_first: bool) {
        self.lines.iter_mut().for_each(VecDeque::clear);
        self.heap.clear();
        (self.discipline, self.newest_first, self.arrivals) = (discipline, newest_first, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, cell: Cell, rank: Rank) {
        let entry = Entry::new(rank, self.arrivals, self.newest_first, cell);
        self.arrivals = self.arrivals.wrapping_add(1);
        let [first, second] = &mut self.lines;
        match self.discipline {
            Discipline::Queue => first.push_back(entry),
            Discipline::Stack => first.push_front(entry),
            Discipline::RisingHeap if first.back() < Some(&entry) => first.push_back(entry),
            Discipline::RisingHeap if second.back() < Some(&entry) => second.push_back(entry),
            Discipline::RisingHeap | Discipline::Heap => self.heap.push(entry),
        }
    }

    /// Removes the next cell. A cell that was queued again has left a stale entry behind, and by
    /// the time that comes up the cell `is_closed`. Such entries are thrown away.
    #[inline]
    pub fn pop(&mut self, is_closed: impl Fn(Cell) -> bool) -> Option<Cell> {
        self.pop_entry(is_closed).map(Entry::cell)
    }

    /// The entry of the cell that [`Self::pop`] gives next.
    pub fn peek(&mut self, is_closed: impl Fn(Cell) -> bool) -> Option<Entry> {
        let next = self.pop_entry(is_closed)?;
        match self.discipline {
            Discipline::Heap => self.heap.push(next),
            _ => self.lines[0].push_front(next),
        }
        Some(next)
    }

    #[inline(always)]
    fn pop_entry(&mut self, is_closed: impl Fn(Cell) -> bool) -> Option<Entry> {
        let is_stale = |entry: Entry| is_closed(entry.cell());
        let or_last = |front: Option<&Entry>| front.copied().unwrap_or(Entry::LAST);
        loop {
            let [first, second] = &mut self.lines;
            let next = match self.discipline {
                Discipline::Queue | Discipline::Stack => first.pop_front(),
                Discipline::Heap => self.heap.heap(is_stale).pop(),
                Discipline::RisingHeap => {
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
