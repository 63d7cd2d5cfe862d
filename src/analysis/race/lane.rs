use std::rc::Rc;
use std::sync::Arc;

use pathrace::engine::{Algorithm, Cell, Contestant, Maze, Movement, Path, Trace};

use crate::analysis::job::SLICE;

/// A search that takes cells more than once gives up after this many ticks, plus two for each cell.
const MOST_REPEATS: usize = 1_000_000;

/// The user's own trace, which races in place of a panel's search.
#[derive(Clone, Debug, PartialEq)]
pub struct UserTrace {
    pub panel: usize,
    /// The search whose rules say what each pick puts in the queue.
    pub contestant: Contestant,
    pub picks: Arc<[Cell]>,
}

/// One panel's part in a race: a search, its trace and its label.
pub struct Lane {
    panel: usize,
    label: String,
    contestant: Contestant,
    movement: Movement,
    /// The cells that the user's program took, if this is its trace.
    picks: Option<Arc<[Cell]>>,
    most_ticks: usize,
    trace: Option<Rc<Trace>>,
    /// A trace of an earlier race, kept until this one's takes over its memory.
    spent: Option<Rc<Trace>>,
    can_run: bool,
    path: Option<Path>,
}

/// How a lane stands at some tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing<'a> {
    Unavailable,
    Ready,
    Running,
    NoPath,
    /// It has ended with cells still queued.
    GaveUp,
    Found(&'a Path),
}

impl Standing<'_> {
    /// Its name in the page's hooks and the command's JSON.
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

    pub fn movement(&self) -> Movement {
        self.movement
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_deref()
    }

    /// The trace, unless its index is still being built. The page uses this one to look at a cell's
    /// past, because such a look would otherwise build the whole index at once and freeze the page.
    pub fn indexed_trace(&self) -> Option<&Trace> {
        self.trace().filter(|trace| trace.is_prepared())
    }

    /// The trace, for a job that reads it over many frames.
    pub fn shared_trace(&self) -> Option<Rc<Trace>> {
        self.trace.clone()
    }

    pub fn can_run(&self) -> bool {
        self.can_run
    }

    pub fn is_user_trace(&self) -> bool {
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

    pub fn standing(&self, tick: usize) -> Standing<'_> {
        match (self.ended(tick), &self.path) {
            _ if !self.can_run => Standing::Unavailable,
            (Some(_), Some(path)) => Standing::Found(path),
            (Some(_), None) if self.finished(tick).is_none() => Standing::GaveUp,
            (Some(_), None) => Standing::NoPath,
            (None, _) if tick == 0 => Standing::Ready,
            (None, _) => Standing::Running,
        }
    }

    pub(super) fn new(
        panel: usize,
        label: String,
        contestant: Contestant,
        movement: Movement,
    ) -> Self {
        Self {
            panel,
            label,
            contestant,
            movement,
            picks: None,
            most_ticks: usize::MAX,
            trace: None,
            spent: None,
            can_run: contestant.algorithm.supports(movement),
            path: None,
        }
    }

    pub(super) fn empty() -> Self {
        Self {
            can_run: false,
            ..Self::new(0, String::new(), Algorithm::Bfs.into(), Movement::Four)
        }
    }

    pub(super) fn of_user(trace: &UserTrace, movement: Movement) -> Self {
        Self {
            picks: Some(trace.picks.clone()),
            ..Self::new(trace.panel, "Your trace".into(), trace.contestant, movement)
        }
    }

    pub(super) fn take_memory_of(&mut self, earlier: Self) {
        self.spent = earlier.trace.or(earlier.spent);
    }

    pub(super) fn is_done(&self) -> bool {
        !self.can_run || self.ended(usize::MAX).is_some()
    }

    /// Whether the index is behind, and is either wanted or needed. These kinds of search need it even
    /// to draw their latest tick.
    pub fn lacks_index(&self, is_wanted: bool) -> bool {
        let Contestant {
            algorithm, reopen, ..
        } = self.contestant;
        let is_needed = algorithm.jumps() || algorithm.deepens() || reopen || self.is_user_trace();
        (is_wanted || is_needed) && self.trace().is_some_and(|trace| !trace.is_prepared())
    }

    /// Builds a slice of the index. That is enough to catch up with a slice of searching.
    pub(super) fn index(&mut self) {
        if let Some(trace) = &mut self.trace {
            Rc::make_mut(trace).prepare(2 * SLICE);
        }
    }

    /// Does one slice of searching. Setting the trace up is a slice of its own.
    pub(super) fn search(&mut self, maze: &Maze, wants_index: bool) {
        let Some(trace) = self.trace.as_mut().map(Rc::make_mut) else {
            return self.begin(maze);
        };
        trace.record(SLICE.min(self.most_ticks - trace.ticks()));
        self.path = trace.search().path();
        if self.lacks_index(wants_index) {
            self.index();
        }
    }

    fn begin(&mut self, maze: &Maze) {
        let (movement, contestant) = (self.movement, self.contestant);
        let trace = match (self.spent.take().and_then(Rc::into_inner), &self.picks) {
            (_, Some(picks)) => Trace::following(maze, movement, contestant, picks.clone()),
            (Some(spent), None) => spent.restart(maze, movement, contestant),
            (None, None) => Trace::new(maze, movement, contestant),
        };
        (self.can_run, self.trace) = (trace.is_ok(), trace.ok().map(Rc::new));
        self.most_ticks = MOST_REPEATS + 2 * maze.grid().area();
    }
}
