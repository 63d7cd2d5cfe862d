//! Up to four lanes on one maze, recorded side by side a slice at a time, and the clock that plays them.

mod frame;
pub mod label;
mod lane;
mod playback;

use pathrace::engine::{Algorithm, Maze, Path, Promise, Search, Trace};
use pathrace::formats::Rules;

pub use frame::Frame;
pub use lane::{Guest, Lane, Status};
pub use playback::Playback;

/// Expansions in one slice of work: well under a millisecond.
pub const SLICE: usize = 2048;

/// Up to this many cells a maze is drawn as CSS grids and solved at once. Above it, it is drawn on
/// canvases and solved over frames.
const SMALL_MAZE: usize = 2500;

/// More than a small maze takes, unless it is searched in rounds. The rest is left to frames.
const TICKS_AT_ONCE: usize = 3 * SMALL_MAZE;

pub struct Race {
    maze: Maze,
    rules: Rules,
    guest: Option<Guest>,
    lanes: Vec<Lane>,
    /// Stands in for a panel that is left out.
    empty_lane: Lane,
    referee: Referee,
    /// Counts restarts, so that a painter knows when its picture is of another race.
    generation: u32,
    /// Counts the restarts that were on other ground.
    ground: u32,
}

/// Who knows the true lowest cost: a panel that promises it, or else an A* of our own.
enum Referee {
    Lane(usize),
    Waiting,
    Searching(Box<Search>),
    Done(Option<Path>),
}

impl Race {
    /// Even setting the traces up is left to [`Self::work`].
    pub(super) fn new(maze: &Maze, rules: &Rules, guest: Option<&Guest>) -> Self {
        let (movement, labels) = (rules.movement, label::labels(rules));
        let lane = |(panel, label): (usize, String)| match guest.filter(|it| it.panel == panel) {
            Some(guest) => Some(Lane::of_guest(guest, movement)),
            None => (!rules.left_out[panel])
                .then(|| Lane::new(panel, label, rules.panels[panel], movement)),
        };
        let lanes: Vec<Lane> = labels.into_iter().enumerate().filter_map(lane).collect();
        // From the back, because A* usually sits after Dijkstra and knows the answer sooner.
        let referee = lanes.iter().rposition(|lane| {
            let may_stop_short = lane.is_guest() || lane.contestant().algorithm.deepens();
            !may_stop_short && lane.contestant().promise(movement) == Promise::LowestCost
        });
        Self {
            maze: maze.clone(),
            rules: *rules,
            guest: guest.cloned(),
            lanes,
            empty_lane: Lane::empty(),
            referee: referee.map_or(Referee::Waiting, Referee::Lane),
            generation: 0,
            ground: 0,
        }
    }

    /// Forgets the results, and keeps their memory.
    pub(super) fn restart(&mut self, maze: &Maze, rules: &Rules, guest: Option<&Guest>) {
        let mut spent = std::mem::replace(self, Self::new(maze, rules, guest));
        self.generation = spent.generation + 1;
        self.ground = spent.ground + u32::from(!spent.is_on(maze));
        for (lane, spent) in self.lanes.iter_mut().zip(&mut spent.lanes) {
            lane.take_memory_of(spent);
        }
    }

    pub(super) fn is_of(&self, maze: &Maze, rules: &Rules, guest: Option<&Guest>) -> bool {
        let mut ours = self.rules;
        ours.mud = rules.mud;
        self.is_on(maze) && (&self.maze, &ours, self.guest.as_ref()) == (maze, rules, guest)
    }

    /// While this race shares a grid, an edit copies it. So one address means one ground.
    fn is_on(&self, maze: &Maze) -> bool {
        std::ptr::eq(self.maze.grid(), maze.grid())
    }

    pub(super) fn solve_if_small(&mut self) {
        while !self.is_big()
            && !self.is_solved()
            && (self.ticks() < TICKS_AT_ONCE || self.lanes.iter().all(Lane::is_done))
        {
            self.work();
        }
    }

    /// Indexes a slice, if a lane is behind with that, and says whether one was. Unless `all` are wanted,
    /// only lanes count that cannot be drawn without.
    fn prepare(&mut self, all: bool) -> bool {
        let is_wanted = |lane: &Lane| {
            let it = lane.contestant();
            all || it.algorithm.jumps() || it.algorithm.deepens() || it.reopen || lane.is_guest()
        };
        let behind = self
            .lanes
            .iter_mut()
            .find(|lane| !lane.is_prepared() && is_wanted(lane));
        behind.map(Lane::prepare).is_some()
    }

    /// A small maze is indexed in no time.
    pub(super) fn is_prepared(&self) -> bool {
        !self.is_big() && self.ticks() <= TICKS_AT_ONCE || self.lanes.iter().all(Lane::is_prepared)
    }

    /// Does one slice of work for whoever is furthest behind.
    fn work(&mut self) {
        let unfinished = self.lanes.iter_mut().filter(|lane| !lane.is_done());
        if let Some(behind) = unfinished.min_by_key(|lane| lane.trace().map(Trace::ticks)) {
            return behind.work(&self.maze, self.rules.movement);
        }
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
            Referee::Lane(_) | Referee::Done(_) => {}
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn is_big(&self) -> bool {
        self.maze.grid().area() > SMALL_MAZE
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    pub fn lane(&self, panel: usize) -> &Lane {
        self.lanes
            .iter()
            .find(|it| it.panel() == panel)
            .unwrap_or(&self.empty_lane)
    }

    pub fn has(&self, panel: usize) -> bool {
        self.lanes.iter().any(|it| it.panel() == panel)
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn ground(&self) -> u32 {
        self.ground
    }

    pub fn is_solved(&self) -> bool {
        self.lanes.iter().all(Lane::is_done)
            && matches!(self.referee, Referee::Lane(_) | Referee::Done(_))
    }

    /// The last tick that all lanes can show. Once solved, the length of the race.
    pub fn ticks(&self) -> usize {
        let ticks = |lane: &Lane| lane.ticks(usize::MAX);
        let behind = self
            .lanes
            .iter()
            .filter(|lane| !lane.is_done())
            .map(ticks)
            .min();
        behind.or(self.lanes.iter().map(ticks).max()).unwrap_or(0)
    }

    /// The first tick after this one in which a lane is known to end.
    pub fn next_end(&self, tick: usize) -> Option<usize> {
        let ends = self.lanes.iter().filter_map(|lane| lane.ended(usize::MAX));
        ends.filter(|&end| end > tick).min()
    }

    /// A cheapest path, once one is known.
    pub fn best(&self) -> Option<&Path> {
        match &self.referee {
            Referee::Lane(nth) => self.lanes[*nth].path(usize::MAX),
            Referee::Done(path) => path.as_ref(),
            Referee::Waiting | Referee::Searching(_) => None,
        }
    }

    /// Counted from 1. Lanes that end in the same tick share a place.
    pub fn place(&self, lane: &Lane, tick: usize) -> Option<usize> {
        let end = lane.finished(tick)?;
        Some(
            1 + self
                .lanes
                .iter()
                .filter(|other| other.finished(end - 1).is_some())
                .count(),
        )
    }
}

/// How much more a path costs than the best, as a share of the best. None if it is as cheap.
pub fn overpay(path: &Path, best: &Path) -> Option<f64> {
    path.costs_more_than(best)
        .then(|| path.cost() / best.cost() - 1.0)
}
