//! The events of a search, in the order in which they came. Writing only appends, which is why a
//! recorded search is nearly as quick as a bare one. `index.rs` files the events by cell.
//!
//! A search may expand any queued cell, and may queue any cell again, even an expanded one.

use std::ops::Range;

use super::rounds::Rounds;
use super::scans::Run;
use crate::engine::grid::Direction;
use crate::engine::grid::cost::STRAIGHT;
use crate::engine::search::{Cost, Event, EventSink, TakenPath};
use crate::engine::{Cell, Search, Side};

/// Each time that a cell is queued makes an *entry*. Entries are numbered from 0 as they arrive, and
/// the first ones are where the sides begin. An entry's parent is the cell expanded in its tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    /// Whether two sides take turns.
    is_two_sided: bool,
    /// The search pauses once it has done this much [work](Self::work).
    pub pause_at: usize,
    /// The cell of each entry.
    pub cells: Vec<Cell>,
    /// The ticks that are over, tick 0 included.
    pub ticks: Vec<Tick>,
    /// The runs that were scanned, since the index last caught up.
    pub runs: Vec<Run>,
    /// How many cells were scanned, repeats included.
    pub looks: usize,
    pub rounds: Rounds,
    /// Each better meeting of two sides: its tick, its cell and the distance through it.
    pub meetings: Vec<(usize, Cell, Cost)>,
    /// Whether a closed cell was taken again without being queued again.
    pub has_repeats: bool,
    /// For each tick of tree search from 1 on, the path that it took.
    pub paths: Vec<TakenPath>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tick {
    /// The cell that it expanded.
    pub cell: Cell,
    /// How many entries there were after it, and how many of those were still waiting.
    pub entries: u32,
    pub waiting: u32,
}

impl EventSink<Cell> for Log {
    #[inline(always)]
    fn record(&mut self, event: Event<Cell>) {
        let tick = self.ticks.len();
        match event {
            Event::TickEnded(cell, waiting) => self.end_tick(cell, waiting),
            Event::Expanded(_) | Event::Scanned { steps: 0, .. } => {}
            Event::Queued(cell) => self.cells.push(cell),
            Event::Scanned {
                from,
                direction,
                steps,
            } => {
                self.runs.push(Run {
                    from,
                    direction: Direction::new(direction),
                    steps,
                    tick: tick as u32,
                });
                self.looks += usize::from(steps);
            }
            // This comes after the end of its tick.
            Event::Met(cell, distance) => self.meetings.push((tick - 1, cell, distance)),
            Event::Repeated => self.has_repeats = true,
            Event::Round(bound) => self.rounds.begin(tick, bound, STRAIGHT),
            Event::TookPath(path) => self.paths.push(path),
            Event::Entered {
                node,
                depth,
                is_new,
            } => {
                self.rounds.enter(tick, depth, is_new);
                self.cells.push(node);
            }
        }
    }

    #[inline(always)]
    fn wants_pause(&self) -> bool {
        self.work() >= self.pause_at
    }
}

impl Log {
    /// Starts over in the same memory, with each side's first cell queued in tick 0. O(1).
    pub fn reset(&mut self, search: &Search) {
        let (plan, sides) = (search.plan(), search.sides());
        self.is_two_sided = sides.len() > 1;
        self.cells.clear();
        self.ticks.clear();
        self.runs.clear();
        self.meetings.clear();
        self.paths.clear();
        (self.looks, self.rounds, self.has_repeats) = Default::default();
        // Room that is never written costs nothing, and moving a long list would stall a frame.
        self.cells.reserve_exact(plan.grid.area() * 3 / 2);
        self.ticks.reserve_exact(plan.grid.area() + 1);
        let starts = sides.iter().map(|&side| plan.journey.on(side).start);
        self.cells.extend(starts);
        self.end_tick(self.cells[0], self.cells.len() as u32);
    }

    /// How many cells have been expanded or scanned.
    #[inline(always)]
    pub fn work(&self) -> usize {
        self.ticks.len() + self.looks
    }

    #[inline(always)]
    fn end_tick(&mut self, cell: Cell, waiting: u32) {
        self.ticks.push(Tick {
            cell,
            entries: self.cells.len() as u32,
            waiting,
        });
    }

    /// The side whose turn a tick from 1 on is.
    #[inline]
    pub fn side_in(&self, tick: usize) -> Side {
        match self.is_two_sided && tick.is_multiple_of(2) {
            true => Side::Backward,
            false => Side::Forward,
        }
    }

    /// The entries that a tick added.
    #[inline]
    pub fn entries_in(&self, tick: usize) -> Range<usize> {
        let after = |tick: usize| self.ticks[tick].entries as usize;
        tick.checked_sub(1).map_or(0, after)..after(tick)
    }

    /// The entry that a tick of tree search took.
    pub fn path_taken_in(&self, tick: usize) -> usize {
        let TakenPath { queued_in, nth, .. } = self.paths[tick - 1];
        self.entries_in(queued_in as usize).start + nth as usize
    }

    /// The tick that added an entry, given a tick `by` which it was there. O(log of their distance).
    pub fn tick_of(&self, entry: usize, by: usize) -> usize {
        let has_entry = |tick: usize| entry < self.ticks[tick].entries as usize;
        let (mut tick, mut stride) = (by, 1);
        while stride <= tick && has_entry(tick - stride) {
            (tick, stride) = (tick - stride, stride * 2);
        }
        while stride > 1 {
            stride /= 2;
            if stride <= tick && has_entry(tick - stride) {
                tick -= stride;
            }
        }
        tick
    }
}
