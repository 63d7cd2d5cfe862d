use std::rc::Rc;
use std::sync::Arc;

use pathrace::engine::{
    Algorithm, Audit, Cell, Contestant, GraphTrace, Movement, Promise, SpaceKind, Trace, World,
};

use super::Record;
use crate::analysis::diagnosis::Diagnosis;
use crate::analysis::job::SLICE;
use crate::analysis::space::{Node, Nodes, Solution, Terms};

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
    problem: World,
    panel: usize,
    label: String,
    contestant: Contestant,
    movement: Movement,
    /// The cells that the user's program took, if this is its trace.
    picks: Option<Arc<[Cell]>>,
    most_ticks: usize,
    record: Option<Record>,
    /// A trace of an earlier race, kept until this one's takes over its memory.
    spent: Option<Rc<Trace>>,
    can_run: bool,
    path: Option<Solution>,
    /// That of its heuristic, once there is one.
    pub(super) audit: Option<Audit<Node>>,
    /// Why its path is not optimal, once that is known.
    pub(super) diagnosis: Option<Diagnosis>,
}

/// How a lane stands at some tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing<'a> {
    Unavailable,
    Ready,
    Running,
    NoPath,
    /// It has ended with nodes still in its frontier.
    GaveUp,
    Found(&'a Solution),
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

    pub fn problem(&self) -> &World {
        &self.problem
    }

    pub fn space(&self) -> SpaceKind {
        self.problem.kind()
    }

    pub fn name(&self, node: Node) -> String {
        self.problem.name(node)
    }

    pub fn amount(&self, value: f64) -> String {
        self.space().amount(value)
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// The record, unless its index is still being built. The page uses this one to look at a node's
    /// past, because such a look would otherwise build the whole index at once and freeze the page.
    pub fn indexed(&self) -> Option<&Record> {
        self.record()
            .filter(|record| record.of_maze().is_none_or(Trace::is_prepared))
    }

    /// The record of a search on a maze, for what only a maze has.
    pub fn trace(&self) -> Option<&Trace> {
        self.record()?.of_maze()
    }

    pub fn indexed_trace(&self) -> Option<&Trace> {
        self.indexed()?.of_maze()
    }

    pub fn audit(&self) -> Option<&Audit<Node>> {
        self.audit.as_ref()
    }

    /// None while it waits for the audit of the user's own heuristic.
    pub fn promise(&self) -> Option<Promise> {
        match &self.audit {
            Some(audit) => Some(self.contestant.promise_after(audit, self.movement)),
            None => (!self.contestant.has_own_heuristic())
                .then(|| self.contestant.promise(self.movement)),
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref()
    }

    pub fn can_run(&self) -> bool {
        self.can_run
    }

    pub fn is_user_trace(&self) -> bool {
        self.picks.is_some()
    }

    /// How many ticks it has taken by then.
    pub fn ticks(&self, tick: usize) -> usize {
        self.record().map_or(0, |record| record.ticks().min(tick))
    }

    /// The same as its course counts them, which may leave the goal out.
    pub fn expanded(&self, tick: usize) -> usize {
        self.record().map_or(0, |record| record.expanded(tick))
    }

    /// The tick in which it ended, if that is no later than `tick`.
    pub fn ended(&self, tick: usize) -> Option<usize> {
        let record = self.record()?;
        let is_over = record.is_finished() || record.ticks() >= self.most_ticks;
        (is_over && record.ticks() <= tick).then_some(record.ticks())
    }

    /// The same, unless it gave up.
    pub fn finished(&self, tick: usize) -> Option<usize> {
        let record = self.record()?;
        self.ended(tick)
            .filter(|_| record.is_finished() && !record.is_cut_short())
    }

    pub fn path(&self, tick: usize) -> Option<&Solution> {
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
        problem: &World,
        panel: usize,
        label: String,
        contestant: Contestant,
        movement: Movement,
    ) -> Self {
        Self {
            problem: problem.clone(),
            panel,
            label,
            contestant,
            movement,
            picks: None,
            most_ticks: usize::MAX,
            record: None,
            spent: None,
            can_run: contestant.algorithm.supports(movement),
            path: None,
            audit: None,
            diagnosis: None,
        }
    }

    pub(super) fn empty(problem: &World) -> Self {
        Self {
            can_run: false,
            ..Self::new(
                problem,
                0,
                String::new(),
                Algorithm::Bfs.on(problem.kind()),
                Movement::Four,
            )
        }
    }

    pub(super) fn of_user(problem: &World, trace: &UserTrace, movement: Movement) -> Self {
        Self {
            picks: Some(trace.picks.clone()),
            ..Self::new(
                problem,
                trace.panel,
                "Your trace".into(),
                trace.contestant,
                movement,
            )
        }
    }

    pub(super) fn take_memory_of(&mut self, earlier: Self) {
        self.spent = match earlier.record {
            Some(Record::Maze(trace)) => Some(trace),
            _ => earlier.spent,
        };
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
        let is_needed = algorithm.jumps()
            || algorithm.deepens()
            || reopen
            || self.contestant.is_tree_search()
            || self.is_user_trace();
        (is_wanted || is_needed) && self.trace().is_some_and(|trace| !trace.is_prepared())
    }

    /// Builds a slice of the index. That is enough to catch up with a slice of searching.
    pub(super) fn index(&mut self) {
        if let Some(Record::Maze(trace)) = &mut self.record {
            Rc::make_mut(trace).prepare(2 * SLICE);
        }
    }

    /// Does one slice of searching. Setting the trace up is a slice of its own.
    pub(super) fn search(&mut self, wants_index: bool) {
        let Some(record) = &mut self.record else {
            return self.begin();
        };
        record.record(SLICE.min(self.most_ticks - record.ticks()));
        self.path = record.solution();
        if self.lacks_index(wants_index) {
            self.index();
        }
    }

    fn begin(&mut self) {
        let (movement, contestant) = (self.movement, self.contestant);
        let spent = self.spent.take().and_then(Rc::into_inner);
        let record = match &self.problem {
            World::Graph(graph) => {
                GraphTrace::new(graph, contestant).map(|trace| Record::Graph(trace.into()))
            }
            World::Maze(maze) => match (spent, &self.picks) {
                (_, Some(picks)) => Trace::following(maze, movement, contestant, picks.clone()),
                (Some(spent), None) => spent.restart(maze, movement, contestant),
                (None, None) => Trace::new(maze, movement, contestant),
            }
            .map(|trace| Record::Maze(trace.into())),
        };
        (self.can_run, self.record) = (record.is_ok(), record.ok());
        self.most_ticks = MOST_REPEATS + 2 * self.problem.size();
    }
}
