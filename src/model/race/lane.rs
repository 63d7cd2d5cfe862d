use pathrace::engine::{Contestant, Maze, Movement, Path, Trace};

use super::SLICE;

/// One panel's part in a race: a log and its label.
pub struct Lane {
    label: String,
    contestant: Contestant,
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
    Found(&'a Path),
}

impl Lane {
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

    pub fn expanded(&self, tick: usize) -> usize {
        self.trace().map_or(0, |trace| trace.ticks().min(tick))
    }

    /// The tick in which it ended, if that is no later than `tick`.
    pub fn ended(&self, tick: usize) -> Option<usize> {
        let trace = self.trace()?;
        (trace.search().is_finished() && trace.ticks() <= tick).then_some(trace.ticks())
    }

    pub fn path(&self, tick: usize) -> Option<&Path> {
        self.ended(tick).and(self.path.as_ref())
    }

    pub fn status(&self, tick: usize) -> Status<'_> {
        match (self.ended(tick), &self.path) {
            _ if !self.can_run => Status::Unavailable,
            (Some(_), Some(path)) => Status::Found(path),
            (Some(_), None) => Status::NoPath,
            (None, _) if tick == 0 => Status::Ready,
            (None, _) => Status::Running,
        }
    }

    pub(super) fn new(label: String, contestant: Contestant, movement: Movement) -> Self {
        let can_run = contestant.algorithm.supports(movement);
        Self {
            label,
            contestant,
            trace: None,
            begun: false,
            can_run,
            path: None,
            memory: WarmMemory::default(),
        }
    }

    pub(super) fn take_memory_of(&mut self, spent: &mut Self) {
        (self.trace, self.memory) = (spent.trace.take(), std::mem::take(&mut spent.memory));
    }

    pub(super) fn is_done(&self) -> bool {
        !self.can_run || self.ended(usize::MAX).is_some()
    }

    /// Does one slice of work. Setting the trace up is a slice of its own.
    pub(super) fn work(&mut self, maze: &Maze, movement: Movement) {
        if !self.memory.covers(maze.grid().area()) {
            self.trace = None;
            self.memory.warm(maze.grid().area());
        } else if !self.begun {
            self.begun = true;
            self.trace = match self.trace.take() {
                Some(spent) => spent.restart(maze, movement, self.contestant).ok(),
                None => Trace::new(maze, movement, self.contestant).ok(),
            };
        } else if let Some(trace) = &mut self.trace {
            trace.record(SLICE);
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
    const BYTES_A_CELL: usize = 13;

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
