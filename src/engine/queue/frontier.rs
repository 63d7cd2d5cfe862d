use std::collections::VecDeque;

use super::bands::BandedHeap;
use super::{Entry, Rank};
use crate::engine::Cell;

/// The cells that wait to be expanded: a queue for BFS, a stack for DFS, a heap for the rest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frontier {
    /// Entries that arrived in order, and so need no sorting.
    lines: [VecDeque<Entry>; 2],
    heap: BandedHeap,
    arrivals: u32,
}

/// Which entry comes out next. A search keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Discipline {
    Queue,
    Stack,
    Heap,
    /// The heap's order, for ranks that mostly arrive rising. Dijkstra's do on plain ground: in one
    /// line for straight steps, and in another for diagonal ones.
    RisingHeap,
}

impl Frontier {
    /// Empties the frontier and keeps its memory.
    pub fn clear(&mut self) {
        self.lines.iter_mut().for_each(VecDeque::clear);
        self.heap.clear();
        self.arrivals = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, discipline: Discipline, cell: Cell, rank: Rank) {
        let entry = Entry::new(rank, self.arrivals, cell);
        self.arrivals = self.arrivals.wrapping_add(1);
        let [first, second] = &mut self.lines;
        match discipline {
            Discipline::Queue => first.push_back(entry),
            Discipline::Stack => first.push_front(entry),
            Discipline::RisingHeap if first.back() < Some(&entry) => first.push_back(entry),
            Discipline::RisingHeap if second.back() < Some(&entry) => second.push_back(entry),
            Discipline::RisingHeap | Discipline::Heap => self.heap.push(entry),
        }
    }

    /// Removes the next cell. A cell that was queued again has left a stale entry behind, and by
    /// the time that comes up the cell `is_closed`. Such entries are thrown away.
    #[inline(always)]
    pub fn pop(
        &mut self,
        discipline: Discipline,
        is_closed: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        self.pop_entry(discipline, is_closed).map(Entry::cell)
    }

    /// The entry of the cell that [`Self::pop`] gives next.
    pub fn peek(
        &mut self,
        discipline: Discipline,
        is_closed: impl Fn(Cell) -> bool,
    ) -> Option<Entry> {
        let next = self.pop_entry(discipline, is_closed)?;
        match discipline {
            Discipline::Heap => self.heap.push(next),
            _ => self.lines[0].push_front(next),
        }
        Some(next)
    }

    #[inline(always)]
    fn pop_entry(
        &mut self,
        discipline: Discipline,
        is_closed: impl Fn(Cell) -> bool,
    ) -> Option<Entry> {
        let is_stale = |entry: Entry| is_closed(entry.cell());
        let or_last = |front: Option<&Entry>| front.copied().unwrap_or(Entry::LAST);
        loop {
            let [first, second] = &mut self.lines;
            let next = match discipline {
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
