//! The log of a search's events, and reading it at any tick.

mod index;
mod lazy;
mod log;
mod repeats;
mod rounds;
mod scans;
mod visit;

pub use rounds::Round;
pub(super) use rounds::Rounds;
pub use visit::Visit;

use std::sync::Arc;

use super::{Cell, Contestant, Error, Maze, Movement, Search, Side, Step};
use index::{Index, Last};
use lazy::LazyIndex;
use log::Log;

/// A search and a record of all that it has done, so that any tick can be looked at in any order.
///
/// Tick 0 is before the first expansion. A tick past the last one recorded reads as the last one,
/// except that it has no [step](Trace::step).
///
/// Recording only appends to a log. The first look at a cell's past then indexes that log, in time
/// linear in what was recorded since. [`Trace::prepare`] does so beforehand, a little at a time.
///
/// ```
/// use pathrace::engine::{Algorithm, Generator, Movement, Side, State, Trace};
///
/// let maze = Generator::Rooms.generate(21, 41, 1)?;
/// let mut trace = Trace::new(&maze, Movement::Four, Algorithm::Bfs.into())?;
/// trace.record(usize::MAX);
///
/// let tenth = trace.step(10).unwrap().cell;
/// assert_eq!(trace.state(tenth, Side::Forward, 9), State::Queued);
/// assert_eq!(trace.state(tenth, Side::Forward, 10), State::Expanded);
/// assert_eq!(trace.queue(Side::Forward, 9)[0].cell, tenth);
/// # Ok::<(), pathrace::engine::Error>(())
/// ```
#[derive(Debug)]
pub struct Trace {
    search: Search,
    log: Log,
    index: LazyIndex,
}

impl Clone for Trace {
    fn clone(&self) -> Self {
        Self {
            search: self.search.clone(),
            log: self.log.clone(),
            index: self.index().clone().into(),
        }
    }
}

/// How far a search has got with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// Not reached.
    Unseen,
    /// Looked at by Jump Point Search on its way to a jump point.
    Scanned,
    /// Waiting in the queue.
    Queued,
    /// Taken from the queue and closed.
    Expanded,
}

impl Trace {
    /// A trace at tick 0. Fails where [`Search::new`] does. O(cells).
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Result<Self, Error> {
        let search = Search::new(maze, movement, contestant)?;
        Ok(Self::begin(search, Log::default(), LazyIndex::default()))
    }

    /// Like [`Trace::new`], in this trace's memory.
    pub fn restart(
        mut self,
        maze: &Maze,
        movement: Movement,
        contestant: Contestant,
    ) -> Result<Self, Error> {
        let search = self.search.restart(maze, movement, contestant)?;
        self.index.get_mut().forget(&self.log);
        Ok(Self::begin(search, self.log, self.index))
    }

    /// The trace of someone's own picks, which begin with the start. It ends before the first pick that
    /// has not been reached. Fails where [`Replay::new`](super::Replay::new) does.
    pub fn following(
        maze: &Maze,
        movement: Movement,
        contestant: Contestant,
        picks: Arc<[Cell]>,
    ) -> Result<Self, Error> {
        let search = Search::new(maze, movement, contestant)?.following(picks)?;
        Ok(Self::begin(search, Log::default(), LazyIndex::default()))
    }

    fn begin(search: Search, mut log: Log, index: LazyIndex) -> Self {
        log.reset(&search);
        Self { search, log, index }
    }

    /// Runs the search on until it ends or has expanded or scanned about `effort` more cells.
    pub fn record(&mut self, effort: usize) {
        let Self { search, log, index } = self;
        if search.is_finished() {
            return;
        }
        index.get_mut().scans.drop_filed(&mut log.runs);
        log.pause_at = effort.saturating_add(log.work());
        if effort > 0 {
            search.run(log);
        }
    }

    /// Indexes up to this many more ticks, so that a later look does not have to.
    pub fn prepare(&mut self, ticks: usize) {
        if !self.is_prepared()
            && self
                .index
                .get_mut()
                .catch_up(&self.log, &self.search, ticks)
        {
            self.index();
        }
    }

    /// Whether all that is recorded is indexed.
    pub fn is_prepared(&self) -> bool {
        self.index.is_whole()
    }

    /// The search, as far as it has been recorded.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// How many ticks have been recorded.
    #[inline]
    pub fn ticks(&self) -> usize {
        self.log.ticks.len() - 1
    }

    /// How many expansions it has made by a tick, as its [`GoalTest`](super::GoalTest) counts them.
    pub fn expanded(&self, tick: usize) -> usize {
        tick.min(self.search.expanded())
    }

    /// The sides that this search has, in the order of their turns.
    #[inline]
    pub fn sides(&self) -> &'static [Side] {
        self.search.sides()
    }

    /// The expansion of a recorded tick, counted from 1.
    pub fn step(&self, tick: usize) -> Option<Step> {
        (1..=self.ticks()).contains(&tick).then(|| {
            let (log, index) = (&self.log, self.index());
            let g = index.g(index.taken_in(tick)).units();
            Step::new(
                self.search.plan(),
                log.side_in(tick),
                log.ticks[tick].cell,
                g,
            )
        })
    }

    /// The cells that a tick queued, or queued again, in order. Tick 0 queues where each side begins.
    pub fn queued_in(&self, tick: usize) -> &[Cell] {
        match self.round(tick) {
            Some(_) => &[],
            None => &self.log.cells[self.log.entries_in(tick.min(self.ticks()))],
        }
    }

    /// How many cells are queued after a tick, on both sides together.
    pub fn queue_len(&self, tick: usize) -> usize {
        self.log.ticks[tick.min(self.ticks())].waiting as usize
    }

    /// How many different cells Jump Point Search has scanned by a tick. Others scan none.
    pub fn scanned(&self, tick: usize) -> usize {
        self.scanned_cells(tick).len()
    }

    /// The state of a cell after a tick. O(1).
    #[inline(always)]
    pub fn state(&self, cell: Cell, side: Side, tick: usize) -> State {
        // The search itself knows the latest state, so that needs no index.
        if tick >= self.ticks()
            && self.log.looks == 0
            && let Some(state) = self.search.state(cell, side)
        {
            return state;
        }
        match self.last(cell, side, tick) {
            Some(Last::Expanded { .. }) => State::Expanded,
            Some(Last::Queued { .. }) => State::Queued,
            Some(Last::Nothing) if self.index().scans.includes(cell, tick) => State::Scanned,
            Some(Last::Nothing) | None => State::Unseen,
        }
    }

    /// The tick that expands a cell, however late in the recording. O(1). Of a cell that is reopened,
    /// only its last state counts.
    #[inline]
    pub fn expanded_at(&self, cell: Cell, side: Side) -> Option<usize> {
        self.closed_since(cell, side, usize::MAX)
    }

    /// If a cell is closed after a tick, the tick that closed it.
    #[inline]
    pub fn closed_since(&self, cell: Cell, side: Side, tick: usize) -> Option<usize> {
        match self.last(cell, side, tick)? {
            Last::Expanded { tick } => Some(tick),
            Last::Queued { .. } | Last::Nothing => None,
        }
    }

    /// Every cell whose state may differ between two ticks, in either order. Some come twice.
    pub fn changed(&self, from: usize, to: usize) -> impl Iterator<Item = Cell> {
        let [early, late] = [from.min(to), from.max(to)].map(|tick| tick.min(self.ticks()));
        // A new round wipes out the cells of the one before.
        let early = match self.round(early) {
            Some(round) if self.round(late) != Some(round) => round.first_tick - 1,
            _ => early,
        };
        let log = &self.log;
        let expanded = (early + 1..late + 1).map(|tick| log.ticks[tick].cell);
        let queued = &log.cells[log.entries_in(early).end..log.entries_in(late).end];
        let scanned = &self.scanned_cells(late)[self.scanned(early)..];
        expanded.chain(queued.iter().chain(scanned).copied())
    }

    fn scanned_cells(&self, tick: usize) -> &[Cell] {
        if self.log.looks == 0 {
            &[]
        } else {
            self.index().scans.until(tick)
        }
    }

    #[inline]
    fn index(&self) -> &Index {
        self.index
            .get(|index| _ = index.catch_up(&self.log, &self.search, usize::MAX))
    }

    /// None for a cell outside the grid, or a side that this search lacks.
    #[inline]
    fn last(&self, cell: Cell, side: Side, tick: usize) -> Option<Last> {
        let exists = self.search.plan().grid.contains(cell) && self.sides().contains(&side);
        exists.then(|| {
            self.index()
                .last(&self.log, cell, side, tick.min(self.ticks()))
        })
    }
}
