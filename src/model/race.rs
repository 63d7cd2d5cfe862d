//! Four traces of one maze, recorded side by side a slice at a time, and how each stands at a tick.

use pathrace::engine::{Algorithm, Contestant, Maze, Path, Promise, Search, Trace};
use pathrace::formats::Rules;

/// Expansions in one slice of work: well under a millisecond.
pub const SLICE: usize = 2048;

pub struct Race {
    maze: Maze,
    rules: Rules,
    lanes: [Lane; 4],
    referee: Referee,
    /// Counts restarts, so that a painter knows when its picture is of another race.
    generation: u32,
    /// Counts the restarts that were on other ground.
    ground: u32,
}

#[derive(Default)]
struct Lane {
    /// Outlives a restart for the sake of its memory. It is this race's only once `begun`.
    trace: Option<Trace>,
    begun: bool,
    /// The most cells that there is warm memory for, and the memory being warmed.
    warm_for: usize,
    warming: Vec<u8>,
    path: Option<Path>,
}

impl Lane {
    fn is_done(&self) -> bool {
        self.begun
            && self
                .trace
                .as_ref()
                .is_none_or(|trace| trace.search().is_finished())
    }

    /// The first write to fresh memory is slow: up to 60 ms for a trace of a million cells. So this
    /// writes to as much a slice at a time, then frees it for the trace. Says whether it is done.
    fn warm_up(&mut self, cells: usize) -> bool {
        const BYTES_A_CELL: usize = 17;
        if cells > self.warm_for {
            self.trace = None;
            let (done, needed) = (self.warming.len(), cells * BYTES_A_CELL);
            self.warming.reserve_exact(needed.saturating_sub(done));
            self.warming.resize(needed.min(done + 512 * 1024), 1);
            if self.warming.len() == needed {
                (self.warm_for, self.warming) = (cells, Vec::new());
            }
        }
        cells <= self.warm_for
    }

    fn current(&self) -> Option<&Trace> {
        self.trace.as_ref().filter(|_| self.begun)
    }
}

/// Who knows the true lowest cost: a panel that promises it, or else an A* of our own.
enum Referee {
    Panel(usize),
    Waiting,
    Searching(Box<Search>),
    Done(Option<Path>),
}

/// How a panel stands at some tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status<'a> {
    Unavailable,
    Ready,
    Running,
    NoPath,
    Found(&'a Path),
}

impl Race {
    pub fn new(maze: &Maze, rules: Rules) -> Self {
        Self {
            maze: maze.clone(),
            rules,
            lanes: Default::default(),
            referee: Referee::Waiting,
            generation: 0,
            ground: 0,
        }
    }

    /// Forgets the results. Even setting the traces up is left to [`Self::work`].
    pub fn restart(&mut self, maze: &Maze, rules: Rules) {
        // While this race shares a grid, an edit copies it.
        self.ground += u32::from(!std::ptr::eq(self.maze.grid(), maze.grid()));
        (self.maze, self.rules) = (maze.clone(), rules);
        self.generation += 1;
        for lane in &mut self.lanes {
            (lane.begun, lane.path) = (false, None);
        }
        let promises = |it: &Contestant| it.promise(rules.movement) == Promise::LowestCost;
        // From the back, because A* usually sits after Dijkstra and knows the answer sooner.
        self.referee = rules
            .panels
            .iter()
            .rposition(promises)
            .map_or(Referee::Waiting, Referee::Panel);
    }

    /// Does one slice of work for whoever is furthest behind.
    pub fn work(&mut self) {
        let unfinished = self
            .lanes
            .iter_mut()
            .zip(self.rules.panels)
            .filter(|(lane, _)| !lane.is_done());
        let behind = unfinished.min_by_key(|(lane, _)| lane.current().map(Trace::ticks));
        let Some((lane, contestant)) = behind else {
            return self.referee_works();
        };
        let (maze, movement) = (&self.maze, self.rules.movement);
        if !lane.warm_up(maze.grid().area()) {
            return;
        }
        if !lane.begun {
            lane.begun = true;
            lane.trace = match lane.trace.take() {
                Some(spent) => spent.restart(maze, movement, contestant).ok(),
                None => Trace::new(maze, movement, contestant).ok(),
            };
        } else if let Some(trace) = &mut lane.trace {
            trace.record(SLICE);
            lane.path = trace.search().path();
        }
    }

    fn referee_works(&mut self) {
        match &mut self.referee {
            Referee::Waiting => {
                let search = Search::new(&self.maze, self.rules.movement, Algorithm::AStar.into());
                self.referee =
                    search.map_or(Referee::Done(None), |it| Referee::Searching(it.into()));
            }
            Referee::Searching(search) => {
                if search.nth(SLICE).is_none() {
                    self.referee = Referee::Done(search.path());
                }
            }
            Referee::Panel(_) | Referee::Done(_) => {}
        }
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn ground(&self) -> u32 {
        self.ground
    }

    pub fn is_solved(&self) -> bool {
        self.lanes.iter().all(Lane::is_done)
            && matches!(self.referee, Referee::Panel(_) | Referee::Done(_))
    }

    /// The last tick that all four can show. Once solved, the length of the race.
    pub fn ticks(&self) -> usize {
        let ticks = |lane: &Lane| lane.current().map_or(0, Trace::ticks);
        let behind = self
            .lanes
            .iter()
            .filter(|lane| !lane.is_done())
            .map(ticks)
            .min();
        behind.or(self.lanes.iter().map(ticks).max()).unwrap_or(0)
    }

    pub fn trace(&self, panel: usize) -> Option<&Trace> {
        self.lanes[panel].current()
    }

    /// A cheapest path, once one is known.
    pub fn best(&self) -> Option<&Path> {
        match &self.referee {
            Referee::Panel(panel) => self.lanes[*panel].path.as_ref(),
            Referee::Done(path) => path.as_ref(),
            Referee::Waiting | Referee::Searching(_) => None,
        }
    }

    pub fn expanded(&self, panel: usize, tick: usize) -> usize {
        self.trace(panel).map_or(0, |trace| trace.ticks().min(tick))
    }

    /// The tick in which a panel ended, if that is no later than `tick`.
    pub fn ended(&self, panel: usize, tick: usize) -> Option<usize> {
        let trace = self.trace(panel)?;
        (trace.search().is_finished() && trace.ticks() <= tick).then_some(trace.ticks())
    }

    pub fn status(&self, panel: usize, tick: usize) -> Status<'_> {
        match (self.ended(panel, tick), &self.lanes[panel].path) {
            _ if !self.rules.panels[panel]
                .algorithm
                .supports(self.rules.movement) =>
            {
                Status::Unavailable
            }
            (Some(_), Some(path)) => Status::Found(path),
            (Some(_), None) => Status::NoPath,
            (None, _) if tick == 0 => Status::Ready,
            (None, _) => Status::Running,
        }
    }

    pub fn path(&self, panel: usize, tick: usize) -> Option<&Path> {
        self.ended(panel, tick).and(self.lanes[panel].path.as_ref())
    }

    /// Counted from 1. Panels that end in the same tick share a place.
    pub fn place(&self, panel: usize, tick: usize) -> Option<usize> {
        let end = self.ended(panel, tick)?;
        Some(
            1 + (0..4)
                .filter(|&other| self.ended(other, end - 1).is_some())
                .count(),
        )
    }

    /// The first recorded tick in which two panels do not expand the same cell.
    pub fn first_disagreement(&self, one: usize, other: usize) -> Option<usize> {
        let cell = |panel, tick| self.trace(panel)?.step(tick).map(|step| step.cell);
        (1..=self.ticks()).find(|&tick| cell(one, tick) != cell(other, tick))
    }
}

/// How much more a path costs than the best, as a share of the best. None if it is as cheap.
pub fn overpay(path: &Path, best: &Path) -> Option<f64> {
    path.costs_more_than(best)
        .then(|| path.cost() / best.cost() - 1.0)
}
