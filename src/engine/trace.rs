use std::ops::Range;

use super::{Algorithm, Cell, Contestant, Error, Grid, Maze, Movement, Search, Side, Step, jump};

/// A search and a record of all that it has done, so that any tick can be looked at in any order.
///
/// Tick 0 is before the first expansion. A tick past the last one recorded reads as the last one.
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
#[derive(Clone, Debug)]
pub struct Trace {
    pub(super) search: Search,
    pub(super) log: Log,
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

const NEVER: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    /// One entry for each tick, tick 0 included.
    pub ticks: Vec<Tick>,
    /// The cell of every entry ever queued, in order. A cheaper route adds its cell again.
    pub arrivals: Vec<Cell>,
    /// For each side and cell. The backward array is empty where there is no such side.
    pub times: [Vec<Times>; 2],
    /// Jump Point Search alone: when each cell was first scanned, those cells in order, and how
    /// many there were after each tick.
    scanned_at: Vec<u32>,
    scanned: Vec<Cell>,
    scanned_by: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tick {
    pub expanded: Cell,
    /// The length of [`Log::arrivals`] after this tick.
    pub arrivals: u32,
    waiting: u32,
}

/// The ticks at which a cell was first queued and was closed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Times {
    pub queued: u32,
    pub closed: u32,
}

impl Trace {
    /// A trace at tick 0. Fails where [`Search::new`] does. O(cells).
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Result<Self, Error> {
        let search = Search::new(maze, movement, contestant)?;
        Ok(Self::begin(search, Log::default()))
    }

    /// Like [`Trace::new`], in this trace's memory.
    pub fn restart(
        self,
        maze: &Maze,
        movement: Movement,
        contestant: Contestant,
    ) -> Result<Self, Error> {
        let search = self.search.restart(maze, movement, contestant)?;
        Ok(Self::begin(search, self.log))
    }

    fn begin(search: Search, mut log: Log) -> Self {
        let forward = search.sweep(Side::Forward);
        let (grid, algorithm) = (&forward.grid, forward.plan.contestant.algorithm);
        let len_if = |needed: bool| if needed { grid.padded().len() } else { 0 };
        let never = Times {
            queued: NEVER,
            closed: NEVER,
        };
        refill(&mut log.times[0], len_if(true), never);
        refill(
            &mut log.times[1],
            len_if(algorithm.is_bidirectional()),
            never,
        );
        refill(
            &mut log.scanned_at,
            len_if(algorithm == Algorithm::Jps),
            NEVER,
        );
        refill(&mut log.scanned_by, 1, 0);
        log.scanned.clear();
        log.ticks.clear();
        log.arrivals.clear();
        // Room that is never written costs nothing, and moving a long log would stall a frame.
        log.ticks.reserve_exact(grid.area() + 1);
        log.arrivals.reserve_exact(grid.area() * 3 / 2);

        let mut trace = Self { search, log };
        for &side in trace.sides() {
            let origin = trace.search.sweep(side).plan.origin;
            let index = trace.grid().index(origin);
            trace.log.times[side as usize][index].queued = 0;
            trace.log.arrivals.push(origin);
        }
        trace.close_tick(trace.log.arrivals[0]);
        trace
    }

    /// Runs the search on until it ends or has expanded or scanned about `effort` more cells.
    pub fn record(&mut self, effort: usize) {
        let mut spent = 0;
        while spent < effort
            && let Some(Step { cell, side }) = self.search.next()
        {
            let now = self.log.ticks.len() as u32;
            let sweep = self.search.sweep(side);
            let times = &mut self.log.times[side as usize];
            times[sweep.grid.index(cell)].closed = now;
            for &arrival in &sweep.queued {
                let first = &mut times[sweep.grid.index(arrival)].queued;
                *first = now.min(*first);
                self.log.arrivals.push(arrival);
            }
            if !self.log.scanned_at.is_empty() {
                spent += self.record_scans(cell, now);
            }
            self.close_tick(cell);
            spent += 1;
        }
    }

    /// Returns how many cells were looked at, repeats included.
    fn record_scans(&mut self, expanded: Cell, now: u32) -> usize {
        let (sweep, log) = (self.search.sweep(Side::Forward), &mut self.log);
        let mut looked_at = 0;
        jump::scan_again(sweep, expanded, |cell| {
            let first = &mut log.scanned_at[sweep.grid.index(cell)];
            if *first == NEVER {
                *first = now;
                log.scanned.push(cell);
            }
            looked_at += 1;
        });
        log.scanned_by.push(log.scanned.len() as u32);
        looked_at
    }

    #[inline]
    fn close_tick(&mut self, expanded: Cell) {
        self.log.ticks.push(Tick {
            expanded,
            arrivals: self.log.arrivals.len() as u32,
            waiting: self.search.waiting(),
        });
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

    /// The sides that this search has, in the order of their turns.
    #[inline]
    pub fn sides(&self) -> &'static [Side] {
        if self.log.times[1].is_empty() {
            &[Side::Forward]
        } else {
            &[Side::Forward, Side::Backward]
        }
    }

    /// The expansion of a recorded tick, counted from 1.
    pub fn step(&self, tick: usize) -> Option<Step> {
        let side = self.sides()[tick.checked_sub(1)? % self.sides().len()];
        let cell = self.log.ticks.get(tick)?.expanded;
        Some(Step { cell, side })
    }

    /// The cells that a tick queued, or queued again, in order. Tick 0 queues where each side begins.
    pub fn queued_in(&self, tick: usize) -> &[Cell] {
        &self.log.arrivals[self.arrivals_in(tick)]
    }

    /// How many cells are queued after a tick, on both sides together.
    pub fn queue_len(&self, tick: usize) -> usize {
        self.log.ticks[tick.min(self.ticks())].waiting as usize
    }

    /// How many different cells Jump Point Search has scanned by a tick. Others scan none.
    pub fn scanned(&self, tick: usize) -> usize {
        self.log.scanned_by[tick.min(self.log.scanned_by.len() - 1)] as usize
    }

    /// The state of a cell after a tick. O(1).
    #[inline(always)]
    pub fn state(&self, cell: Cell, side: Side, tick: usize) -> State {
        let tick = tick.min(self.ticks()) as u32;
        let index = self.grid().index(cell);
        match self.log.times[side as usize].get(index) {
            _ if !self.grid().contains(cell) => State::Unseen,
            Some(times) if times.closed <= tick => State::Expanded,
            Some(times) if times.queued <= tick => State::Queued,
            Some(_) if self.log.scanned_at.get(index).is_some_and(|&at| at <= tick) => {
                State::Scanned
            }
            _ => State::Unseen,
        }
    }

    /// The tick that expands a cell, however late in the recording. O(1).
    #[inline]
    pub fn expanded_at(&self, cell: Cell, side: Side) -> Option<usize> {
        let times = self.log.times[side as usize].get(self.grid().index(cell))?;
        (self.grid().contains(cell) && times.closed != NEVER).then_some(times.closed as usize)
    }

    /// Every cell whose state may differ between two ticks, in either order. Some come twice.
    pub fn changed(&self, from: usize, to: usize) -> impl Iterator<Item = Cell> {
        let [early, late] = [from.min(to), from.max(to)].map(|tick| tick.min(self.ticks()));
        let log = &self.log;
        let expanded = log.ticks[early + 1..late + 1].iter();
        let queued = log.ticks[early].arrivals as usize..log.ticks[late].arrivals as usize;
        (expanded.map(|tick| tick.expanded))
            .chain(log.arrivals[queued].iter().copied())
            .chain(
                log.scanned[self.scanned(early)..self.scanned(late)]
                    .iter()
                    .copied(),
            )
    }

    /// Where a tick's entries are in [`Log::arrivals`].
    pub(super) fn arrivals_in(&self, tick: usize) -> Range<usize> {
        let by = |tick: usize| self.log.ticks[tick.min(self.ticks())].arrivals as usize;
        tick.checked_sub(1).map_or(0, by)..by(tick)
    }

    #[inline]
    pub(super) fn grid(&self) -> &Grid {
        &self.search.sweep(Side::Forward).grid
    }
}

/// Sets every item without asking for more memory than is needed.
fn refill<T: Copy>(items: &mut Vec<T>, len: usize, value: T) {
    items.clear();
    items.reserve_exact(len);
    items.resize(len, value);
}
