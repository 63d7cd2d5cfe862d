//! A log's events sorted by cell, so that a cell's state at any tick is a step or two back along its
//! chain. It is built when the log is first looked into, and catches up whenever the log has grown.

use super::log::Log;
use super::repeats::Repeats;
use super::scans::Scans;
use crate::engine::grid::Layout;
use crate::engine::grid::cost::ExactCost;
use crate::engine::maze_search::Plan;
use crate::engine::queue::Entry;
use crate::engine::{Cell, Search, Side};

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    layout: Layout,
    entries: Vec<IndexedEntry>,
    /// For each tick that is filed, the entry that it expanded.
    taken: Vec<u32>,
    /// For each side and cell, the last thing that happened to it. That leads to the one before.
    latest: [Vec<PackedLast>; 2],
    /// A tick for each time that a closed cell was queued or taken again.
    pub second_turns: Vec<u32>,
    pub scans: Scans,
    /// For tree search with a frontier, this takes the place of `latest`.
    repeats: Option<Repeats>,
}

#[derive(Clone, Copy, Debug)]
struct IndexedEntry {
    g: ExactCost,
    /// What had happened to its cell before.
    earlier: PackedLast,
}

/// The last thing that happened to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Last {
    Nothing,
    Queued { entry: usize },
    Expanded { tick: usize },
}

/// A [`Last`] in four bytes: odd for an entry, even for a tick, and 0 for nothing.
#[derive(Clone, Copy, Debug, Default)]
struct PackedLast(u32);

impl From<Last> for PackedLast {
    #[inline]
    fn from(last: Last) -> Self {
        Self(match last {
            Last::Nothing => 0,
            Last::Queued { entry } => 2 * entry as u32 + 1,
            Last::Expanded { tick } => 2 * tick as u32,
        })
    }
}

impl From<PackedLast> for Last {
    #[inline]
    fn from(PackedLast(mark): PackedLast) -> Self {
        let number = mark as usize / 2;
        match mark {
            0 => Self::Nothing,
            _ if mark % 2 == 1 => Self::Queued { entry: number },
            _ => Self::Expanded { tick: number },
        }
    }
}

/// Building the index.
impl Index {
    /// Indexes up to `ticks` more ticks, and says whether that is all of them.
    pub fn catch_up(&mut self, log: &Log, search: &Search, ticks: usize) -> bool {
        if self.taken.is_empty() {
            self.begin(search);
        }
        let end = log.ticks.len().min(self.taken.len().saturating_add(ticks));
        let has_rounds = log.rounds.at(usize::MAX).is_some();
        for tick in self.taken.len()..end {
            if has_rounds {
                self.file_entering(log, search.plan(), tick);
            } else if !log.paths.is_empty() {
                self.file_path(log, search.plan(), tick);
            } else {
                self.file_expansion(log, search.plan(), tick);
            }
        }
        self.scans.file(&log.runs, end);
        end == log.ticks.len()
    }

    /// Empties the index. It needs the log that it was built from, to know which cells to wipe.
    pub fn forget(&mut self, log: &Log) {
        for marks in self.latest.iter_mut().filter(|marks| !marks.is_empty()) {
            // After a short search, wiping those few is quicker than wiping all.
            match &log.cells[..self.entries.len()] {
                few if few.len() < marks.len() / 16 => few
                    .iter()
                    .for_each(|&cell| marks[self.layout.index(cell)] = PackedLast(0)),
                _ => marks.clear(),
            }
        }
        self.entries.clear();
        self.taken.clear();
        self.second_turns.clear();
        self.repeats = None;
        self.scans.forget_runs();
    }

    fn begin(&mut self, search: &Search) {
        let (plan, layout) = (search.plan(), search.plan().grid.layout());
        self.layout = layout;
        self.scans.reset(layout);
        // As in the log, the room is reserved at once, because moving a long list would stall a frame.
        self.entries.reserve_exact(plan.grid.area() * 3 / 2);
        self.taken.reserve_exact(plan.grid.area() + 1);
        self.latest[search.sides().len()..]
            .iter_mut()
            .for_each(Vec::clear);
        for &side in search.sides() {
            let marks = &mut self.latest[side as usize];
            marks.reserve_exact(layout.len().saturating_sub(marks.len()));
            marks.resize(layout.len(), PackedLast(0));
            self.add_entry(plan.journey.on(side).start, side, ExactCost::default());
        }
        self.taken.push(0);
    }

    #[inline(always)]
    fn file_expansion(&mut self, log: &Log, plan: &Plan, tick: usize) {
        let (cell, side) = (log.ticks[tick].cell, log.side_in(tick));
        let entry = match self.mark(cell, side, Last::Expanded { tick }) {
            Last::Queued { entry } => entry,
            Last::Expanded { tick: first } => {
                self.mark(cell, side, Last::Expanded { tick: first });
                self.second_turns.push(tick as u32);
                self.taken_in(first)
            }
            Last::Nothing => unreachable!("only a cell that was queued is expanded"),
        };
        self.taken.push(entry as u32);
        let (g, journey) = (self.g(entry), plan.journey.on(side));
        for &next in &log.cells[log.entries_in(tick)] {
            let new_g = journey.after_edge(g, &plan.grid, cell, next);
            if let Last::Expanded { .. } = self.add_entry(next, side, new_g) {
                self.second_turns.push(tick as u32);
            }
        }
    }

    fn file_path(&mut self, log: &Log, plan: &Plan, tick: usize) {
        let (cell, taken) = (log.ticks[tick].cell, log.path_taken_in(tick));
        let repeats = self.repeats.get_or_insert_with(|| {
            let mut repeats = Repeats::default();
            repeats.add(cell, Entry::default(), 0);
            repeats
        });
        repeats.take(cell, tick);
        self.taken.push(taken as u32);
        for entry in log.entries_in(tick) {
            let next = log.cells[entry];
            let g = plan
                .journey
                .after_edge(self.entries[taken].g, &plan.grid, cell, next);
            let rank = plan
                .strategy
                .rank(&plan.space(Side::Forward), next, g.units());
            repeats.add(next, Entry::new(rank, entry as u32, next), tick);
            self.entries.push(IndexedEntry {
                g,
                earlier: PackedLast(0),
            });
        }
    }

    fn file_entering(&mut self, log: &Log, plan: &Plan, tick: usize) {
        let cell = log.ticks[tick].cell;
        let Plan { journey, grid, .. } = plan;
        let from = |parent| journey.after_edge(self.g(parent), grid, log.cells[parent], cell);
        let g = log.rounds.parent_of(tick).map(from).unwrap_or_default();
        self.add_entry(cell, Side::Forward, g);
        self.mark(cell, Side::Forward, Last::Expanded { tick });
        self.taken.push(tick as u32);
    }

    /// Returns what had happened to the cell before, as [`Self::mark`] does.
    #[inline(always)]
    fn add_entry(&mut self, cell: Cell, side: Side, g: ExactCost) -> Last {
        let earlier = self.mark(
            cell,
            side,
            Last::Queued {
                entry: self.entries.len(),
            },
        );
        self.entries.push(IndexedEntry {
            g,
            earlier: earlier.into(),
        });
        earlier
    }

    #[inline(always)]
    fn mark(&mut self, cell: Cell, side: Side, last: Last) -> Last {
        let latest = &mut self.latest[side as usize][self.layout.index(cell)];
        std::mem::replace(latest, last.into()).into()
    }
}

/// Reading. A tick must be over, a cell must be in the grid, and a side must exist.
impl Index {
    /// The entry that a tick from 1 on expanded.
    #[inline]
    pub fn taken_in(&self, tick: usize) -> usize {
        self.taken[tick] as usize
    }

    /// The entry whose expansion made the entries of a tick.
    pub fn parent_in(&self, log: &Log, tick: usize) -> Option<usize> {
        match log.rounds.at(tick) {
            Some(_) => log.rounds.parent_of(tick),
            None => (tick > 0).then(|| self.taken_in(tick)),
        }
    }

    #[inline]
    pub fn g(&self, entry: usize) -> ExactCost {
        self.entries[entry].g
    }

    /// Whether an entry that had arrived by a tick was still in its side's queue then.
    pub fn is_waiting(&self, log: &Log, entry: usize, side: Side, by: usize) -> bool {
        match &self.repeats {
            Some(repeats) => repeats.is_waiting(entry, by),
            None => self.last(log, log.cells[entry], side, by) == Last::Queued { entry },
        }
    }

    /// The last thing that had happened to a cell by a tick. It steps back over what came later.
    #[inline]
    pub fn last(&self, log: &Log, cell: Cell, side: Side, by: usize) -> Last {
        if let Some(repeats) = &self.repeats {
            return repeats.last(cell, by);
        }
        let round_began = log.rounds.at(by).map_or(0, |round| round.first_tick);
        let mut last = self.latest[side as usize][self.layout.index(cell)].into();
        loop {
            last = match last {
                Last::Expanded { tick } if tick > by => Last::Queued {
                    entry: self.taken_in(tick),
                },
                Last::Expanded { tick } if tick < round_began => Last::Nothing,
                Last::Queued { entry } if entry >= log.ticks[by].entries as usize => {
                    self.entries[entry].earlier.into()
                }
                _ => return last,
            };
        }
    }
}
