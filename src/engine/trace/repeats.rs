//! The part of the index that only tree search needs. There a cell may wait in many entries at once,
//! and it counts as queued, by the best of them, for as long as any waits.

use std::collections::{BTreeMap, BTreeSet};

use super::index::Last;
use crate::engine::Cell;
use crate::engine::queue::Entry;

#[derive(Clone, Debug, Default)]
pub(super) struct Repeats {
    cells: BTreeMap<Cell, History>,
    /// For each entry, the tick that took it, if one has.
    taken_in: Vec<Option<u32>>,
}

#[derive(Clone, Debug, Default)]
struct History {
    waiting: BTreeSet<(Entry, usize)>,
    /// How the cell stood after each tick that touched it.
    changes: Vec<(usize, Last)>,
}

impl Repeats {
    pub fn add(&mut self, cell: Cell, rank: Entry, tick: usize) {
        let history = self.cells.entry(cell).or_default();
        history.waiting.insert((rank, self.taken_in.len()));
        history.note(tick);
        self.taken_in.push(None);
    }

    /// A search always takes the best of a cell's entries.
    pub fn take(&mut self, cell: Cell, tick: usize) {
        let history = self.cells.entry(cell).or_default();
        if let Some((_, entry)) = history.waiting.pop_first() {
            self.taken_in[entry] = Some(tick as u32);
        }
        history.note(tick);
    }

    pub fn last(&self, cell: Cell, by: usize) -> Last {
        let changes = self
            .cells
            .get(&cell)
            .map_or(&[][..], |history| &history.changes);
        let so_far = &changes[..changes.partition_point(|&(tick, _)| tick <= by)];
        so_far.last().map_or(Last::Nothing, |&(_, last)| last)
    }

    /// Whether an entry that had arrived by a tick was still waiting then.
    pub fn is_waiting(&self, entry: usize, by: usize) -> bool {
        self.taken_in[entry].is_none_or(|tick| tick as usize > by)
    }
}

impl History {
    fn note(&mut self, tick: usize) {
        let best = self
            .waiting
            .first()
            .map(|&(_, entry)| Last::Queued { entry });
        self.changes
            .push((tick, best.unwrap_or(Last::Expanded { tick })));
    }
}
