use std::sync::Arc;

use pathrace::engine::{Algorithm, Cell, Contestant, Maze, Movement, Path, Trace};

use super::SLICE;

/// A search that takes cells more than once gives up after this many ticks, plus two for each cell.
const MOST_REPEATS: usize = 1_000_000;

/// The user's own trace, which races in place of a panel's search.
#[derive(Clone, Debug, PartialEq)]
pub struct Guest {
    pub panel: usize,
    /// What keeps the queue that it picks from.
    pub contestant: Contestant,
    pub picks: Arc<[Cell]>,
}

/// One panel's part in a race: a log and its label.
pub struct Lane {
    panel: usize,
    label: String,
    contestant: Contestant,
    /// A guest's own choices.
    picks: Option<Arc<[Cell]>>,
    most_ticks: usize,
    /// Outlives a restart for the sake of its memory. It is this race's only once `begun`.
    trace: Option<Trace>,
    begun: bool,
    can_run: bool,
    path: Option<Path>,
    memory: WarmMemory,
}

/// How a lane stands at some tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status<'a> {
    Unavailable,
    Ready,
    Running,
    NoPath,
    /// It has ended with cells still queued.
    GaveUp,
    Found(&'a Path),
}

impl Status<'_> {
    /// What scripts know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unavailable => "unavailable",
            Self::Ready => "ready",
            Self::Running => "running",
            Self::NoPath => "no-path",
            Self::GaveUp => "gave-up",
            Self::Found(_) => "found",
        }
    }
}

impl Lane {
    pub fn panel(&self) -> usize {
        self.panel
    }

    /// The one name that the search has everywhere, with its settings.
    pub fn label(&self) -> &str {
        &self.label
    }

    pub fn contestant(&self) -> Contestant {
        self.contestant
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_ref().filter(|_| self.begun && self.can_run)
    }

    pub fn can_run(&self) -> bool {
        self.can_run
    }

    pub fn is_guest(&self) -> bool {
        self.picks.is_some()
    }

    /// How many ticks it has taken by then.
    pub fn ticks(&self, tick: usize) -> usize {
        self.trace().map_or(0, |trace| trace.ticks().min(tick))
    }

    /// The same as its course counts them, which may leave the goal out.
    pub fn expanded(&self, tick: usize) -> usize {
        self.trace().map_or(0, |trace| trace.expanded(tick))
    }

    /// The tick in which it ended, if that is no later than `tick`.
    pub fn ended(&self, tick: usize) -> Option<usize> {
        let trace = self.trace()?;
        let is_over = trace.search().is_finished() || trace.ticks() >= self.most_ticks;
        (is_over && trace.ticks() <= tick).then_some(trace.ticks())
    }

    /// The same, unless it gave up.
    pub fn finished(&self, tick: usize) -> Option<usize> {
        let search = self.trace()?.search();
        self.ended(tick)
            .filter(|_| search.is_finished() && !search.is_cut_short())
    }

    pub fn path(&self, tick: usize) -> Option<&Path> {
        self.ended(tick).and(self.path.as_ref())
    }

    pub fn status(&self, tick: usize) -> Status<'_> {
        match (self.ended(tick), &self.path) {
            _ if !self.can_run => Status::Unavailable,
            (Some(_), Some(path)) => Status::Found(path),
            (Some(_), None) if self.finished(tick).is_none() => Status::GaveUp,
            (Some(_), None) => Status::NoPath,
            (None, _) if tick == 0 => Status::Ready,
            (None, _) => Status::Running,
        }
    }

    pub(super) fn new(
        panel: usize,
        label: String,
        contestant: Contestant,
        movement: Movement,
    ) -> Self {
        let can_run = contestant.algorithm.supports(movement);
        Self {
            panel,
            label,
            contestant,
            picks: None,
            most_ticks: usize::MAX,
            trace: None,
            begun: false,
            can_run,
            path: None,
            memory: WarmMemory::default(),
        }
    }

    pub(super) fn empty() -> Self {
        Self {
            can_run: false,
            ..Self::new(0, String::new(), Algorithm::Bfs.into(), Movement::Four)
        }
    }

    pub(super) fn of_guest(guest: &Guest, movement: Movement) -> Self {
        Self {
            picks: Some(guest.picks.clone()),
            ..Self::new(guest.panel, "Your trace".into(), guest.contestant, movement)
        }
    }

    pub(super) fn take_memory_of(&mut self, spent: &mut Self) {
        (self.trace, self.memory) = (spent.trace.take(), std::mem::take(&mut spent.memory));
    }

    pub(super) fn is_done(&self) -> bool {
        !self.can_run || self.ended(usize::MAX).is_some()
    }

    pub(super) fn is_prepared(&self) -> bool {
        self.trace().is_none_or(Trace::is_prepared)
    }

    /// Indexes a slice of the trace, which a look at its past would otherwise do all at once.
    pub(super) fn prepare(&mut self) {
        self.trace
            .iter_mut()
            .for_each(|trace| trace.prepare(2 * SLICE));
    }

    /// Does one slice of work. Setting the trace up is a slice of its own.
    pub(super) fn work(&mut self, maze: &Maze, movement: Movement) {
        if !self.memory.covers(maze.grid().area()) {
            self.trace = None;
            self.memory.warm(maze.grid().area());
        } else if !self.begun {
            self.begun = true;
            self.most_ticks = MOST_REPEATS + 2 * maze.grid().area();
            self.trace = match (self.trace.take(), self.picks.clone()) {
                (_, Some(picks)) => Trace::following(maze, movement, self.contestant, picks).ok(),
                (Some(spent), None) => spent.restart(maze, movement, self.contestant).ok(),
                (None, None) => Trace::new(maze, movement, self.contestant).ok(),
            };
        } else if let Some(trace) = &mut self.trace {
            trace.record(SLICE.min(self.most_ticks - trace.ticks()));
            self.path = trace.search().path();
        }
    }
}

/// The first write to fresh memory is slow: up to 45 ms for a trace of a million cells. So as much is
/// written to a slice at a time, and then freed for the trace to take.
#[derive(Default)]
struct WarmMemory {
    cells: usize,
    warming: Vec<u8>,
}

impl WarmMemory {
    const BYTES_A_CELL: usize = 8;

    fn covers(&self, cells: usize) -> bool {
        cells <= self.cells
    }

    fn warm(&mut self, cells: usize) {
        let (done, needed) = (self.warming.len(), cells * Self::BYTES_A_CELL);
        self.warming.reserve_exact(needed.saturating_sub(done));
        self.warming.resize(needed.min(done + 512 * 1024), 1);
        if self.warming.len() == needed {
            (self.cells, self.warming) = (cells, Vec::new());
        }
    }
}
