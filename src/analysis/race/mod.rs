//! Up to four searches on one maze, recorded side by side a slice at a time.

pub mod label;
mod lane;

use pathrace::engine::{Algorithm, Maze, Movement, Path, Promise, Search, Trace};
use pathrace::formats::Rules;

pub use lane::{Lane, Standing, UserTrace};

use super::job::{Job, exhaust};

pub struct Race {
    maze: Maze,
    rules: Rules,
    user_trace: Option<UserTrace>,
    lanes: Vec<Lane>,
    /// Stands in for a panel that is left out.
    empty_lane: Lane,
    optimum: Optimum,
}

/// Where the true lowest cost comes from.
enum Optimum {
    /// This lane's search promises it.
    Lane(usize),
    /// No lane does, so an A* of our own looks for it.
    Searching(Job<Option<Path>>),
    Found(Option<Path>),
}

impl Race {
    /// It does no work yet, not even setting the traces up.
    pub fn new(maze: &Maze, rules: &Rules, user_trace: Option<&UserTrace>) -> Self {
        let (movement, labels) = (rules.movement, label::labels(rules));
        let lane = |(panel, label): (usize, String)| match user_trace {
            Some(trace) if trace.panel == panel => Some(Lane::of_user(trace, movement)),
            _ if rules.left_out[panel] => None,
            _ => Some(Lane::new(panel, label, rules.panels[panel], movement)),
        };
        let lanes: Vec<Lane> = labels.into_iter().enumerate().filter_map(lane).collect();
        // From the back, because A* usually sits after Dijkstra and knows the answer sooner.
        let optimal_lane = lanes.iter().rposition(|lane| {
            let may_stop_short = lane.is_user_trace() || lane.contestant().algorithm.deepens();
            !may_stop_short && lane.contestant().promise(movement) == Promise::LowestCost
        });
        let own_search = || Job::of(solve(maze.clone(), movement, Algorithm::AStar));
        Self {
            maze: maze.clone(),
            rules: *rules,
            user_trace: user_trace.cloned(),
            lanes,
            empty_lane: Lane::empty(),
            optimum: optimal_lane.map_or_else(|| Optimum::Searching(own_search()), Optimum::Lane),
        }
    }

    /// Becomes another race, in the memory of this one.
    pub fn restart(&mut self, maze: &Maze, rules: &Rules, user_trace: Option<&UserTrace>) {
        let spent = std::mem::replace(self, Self::new(maze, rules, user_trace));
        for (lane, earlier) in self.lanes.iter_mut().zip(spent.lanes) {
            lane.take_memory_of(earlier);
        }
    }

    /// Whether a race made of these would be this race. The mud of the brush makes no difference.
    pub fn is_of(&self, maze: &Maze, rules: &Rules, user_trace: Option<&UserTrace>) -> bool {
        let mut ours = self.rules;
        ours.mud = rules.mud;
        self.has_ground_of(maze)
            && (&self.maze, &ours, self.user_trace.as_ref()) == (maze, rules, user_trace)
    }

    /// An edit copies a grid that this race shares, so the same address means the same ground.
    pub fn has_ground_of(&self, maze: &Maze) -> bool {
        std::ptr::eq(self.maze.grid(), maze.grid())
    }

    /// Whether there is more to search, or more to index if the index is wanted.
    pub fn has_work(&self, wants_index: bool) -> bool {
        !self.is_solved() || self.lanes.iter().any(|lane| lane.lacks_index(wants_index))
    }

    /// Does one slice of work: on an index that is behind, or else for the lane that is furthest behind.
    pub fn work(&mut self, wants_index: bool) {
        let lanes = &mut self.lanes;
        if let Some(lane) = lanes.iter_mut().find(|lane| lane.lacks_index(wants_index)) {
            return lane.index();
        }
        let unfinished = lanes.iter_mut().filter(|lane| !lane.is_done());
        if let Some(behind) = unfinished.min_by_key(|lane| lane.trace().map(Trace::ticks)) {
            behind.search(&self.maze, wants_index);
        } else if let Optimum::Searching(job) = &mut self.optimum
            && let Some(path) = job.work()
        {
            self.optimum = Optimum::Found(path);
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    pub fn lane(&self, panel: usize) -> &Lane {
        let lane = self.lanes.iter().find(|lane| lane.panel() == panel);
        lane.unwrap_or(&self.empty_lane)
    }

    /// How many lanes can run under the movement rule.
    pub fn runners(&self) -> usize {
        self.lanes.iter().filter(|lane| lane.can_run()).count()
    }

    pub fn has(&self, panel: usize) -> bool {
        self.lanes.iter().any(|lane| lane.panel() == panel)
    }

    pub fn is_solved(&self) -> bool {
        self.lanes.iter().all(Lane::is_done) && !matches!(self.optimum, Optimum::Searching(_))
    }

    /// Whether a tick is the last of the whole race.
    pub fn is_over(&self, tick: usize) -> bool {
        self.is_solved() && tick == self.ticks() && tick > 0
    }

    /// The last tick that all lanes can show. Once solved, the length of the race.
    pub fn ticks(&self) -> usize {
        let ticks = |lane: &Lane| lane.ticks(usize::MAX);
        let unfinished = self.lanes.iter().filter(|lane| !lane.is_done());
        let behind = unfinished.map(ticks).min();
        behind.or(self.lanes.iter().map(ticks).max()).unwrap_or(0)
    }

    /// A cheapest path, once one is known.
    pub fn best(&self) -> Option<&Path> {
        match &self.optimum {
            Optimum::Lane(nth) => self.lanes[*nth].path(usize::MAX),
            Optimum::Found(path) => path.as_ref(),
            Optimum::Searching(_) => None,
        }
    }

    /// Counted from 1. Lanes that end in the same tick share a place.
    pub fn place(&self, lane: &Lane, tick: usize) -> Option<usize> {
        let end = lane.finished(tick)?;
        let is_ahead = |other: &&Lane| other.finished(end - 1).is_some();
        Some(1 + self.lanes.iter().filter(is_ahead).count())
    }
}

/// How much more a path costs than the best, as a share of the best. None if it is as cheap.
pub fn overpay(path: &Path, best: &Path) -> Option<f64> {
    path.costs_more_than(best)
        .then(|| path.cost() / best.cost() - 1.0)
}

/// The path that a search with default settings finds, worked out a slice at a time.
pub async fn solve(maze: Maze, movement: Movement, algorithm: Algorithm) -> Option<Path> {
    let mut search = Search::new(&maze, movement, algorithm.into()).ok()?;
    exhaust(&mut search).await;
    search.path()
}
