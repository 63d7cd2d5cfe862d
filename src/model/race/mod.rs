//! Four lanes on one maze, recorded side by side a slice at a time, and the clock that plays them.

mod frame;
pub mod label;
mod lane;
mod playback;

use pathrace::engine::{Algorithm, Maze, Movement, Path, Promise, Search, Trace};
use pathrace::formats::Rules;

pub use frame::Frame;
pub use lane::{Lane, Status};
pub use playback::Playback;

/// Expansions in one slice of work: well under a millisecond.
pub const SLICE: usize = 2048;

/// Up to this many cells a maze is drawn as CSS grids and solved at once. Above it, it is drawn on
/// canvases and solved over frames.
const SMALL_MAZE: usize = 2500;

pub struct Race {
    maze: Maze,
    movement: Movement,
    lanes: [Lane; 4],
    referee: Referee,
    /// Counts restarts, so that a painter knows when its picture is of another race.
    generation: u32,
    /// Counts the restarts that were on other ground.
    ground: u32,
}

/// Who knows the true lowest cost: a panel that promises it, or else an A* of our own.
enum Referee {
    Panel(usize),
    Waiting,
    Searching(Box<Search>),
    Done(Option<Path>),
}

impl Race {
    /// Even setting the traces up is left to [`Self::work`].
    pub(super) fn new(maze: &Maze, rules: &Rules) -> Self {
        let (movement, mut labels) = (rules.movement, label::labels(rules).into_iter());
        // From the back, because A* usually sits after Dijkstra and knows the answer sooner.
        let referee = rules
            .panels
            .iter()
            .rposition(|it| it.promise(movement) == Promise::LowestCost);
        Self {
            maze: maze.clone(),
            movement,
            lanes: rules
                .panels
                .map(|it| Lane::new(labels.next().unwrap_or_default(), it, movement)),
            referee: referee.map_or(Referee::Waiting, Referee::Panel),
            generation: 0,
            ground: 0,
        }
    }

    /// Forgets the results, and keeps their memory.
    pub(super) fn restart(&mut self, maze: &Maze, rules: &Rules) {
        let mut spent = std::mem::replace(self, Self::new(maze, rules));
        self.generation = spent.generation + 1;
        self.ground = spent.ground + u32::from(!spent.is_on(maze));
        for (lane, spent) in self.lanes.iter_mut().zip(&mut spent.lanes) {
            lane.take_memory_of(spent);
        }
    }

    pub(super) fn is_of(&self, maze: &Maze, rules: &Rules) -> bool {
        let contestants = self.lanes.each_ref().map(Lane::contestant);
        self.is_on(maze)
            && (&self.maze, self.movement, contestants) == (maze, rules.movement, rules.panels)
    }

    /// While this race shares a grid, an edit copies it. So one address means one ground.
    fn is_on(&self, maze: &Maze) -> bool {
        std::ptr::eq(self.maze.grid(), maze.grid())
    }

    pub(super) fn solve_if_small(&mut self) {
        while !self.is_big() && !self.is_solved() {
            self.work();
        }
    }

    /// Does one slice of work for whoever is furthest behind.
    fn work(&mut self) {
        let unfinished = self.lanes.iter_mut().filter(|lane| !lane.is_done());
        if let Some(behind) = unfinished.min_by_key(|lane| lane.trace().map(Trace::ticks)) {
            return behind.work(&self.maze, self.movement);
        }
        match &mut self.referee {
            Referee::Waiting => {
                let search = Search::new(&self.maze, self.movement, Algorithm::AStar.into());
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
        &self.lanes[panel]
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

    /// The last tick that all lanes can show. Once solved, the length of the race.
    pub fn ticks(&self) -> usize {
        let ticks = |lane: &Lane| lane.expanded(usize::MAX);
        let behind = self
            .lanes
            .iter()
            .filter(|lane| !lane.is_done())
            .map(ticks)
            .min();
        behind.or(self.lanes.iter().map(ticks).max()).unwrap_or(0)
    }

    /// A cheapest path, once one is known.
    pub fn best(&self) -> Option<&Path> {
        match &self.referee {
            Referee::Panel(panel) => self.lanes[*panel].path(usize::MAX),
            Referee::Done(path) => path.as_ref(),
            Referee::Waiting | Referee::Searching(_) => None,
        }
    }

    /// Counted from 1. Lanes that end in the same tick share a place.
    pub fn place(&self, lane: &Lane, tick: usize) -> Option<usize> {
        let end = lane.ended(tick)?;
        Some(
            1 + self
                .lanes
                .iter()
                .filter(|other| other.ended(end - 1).is_some())
                .count(),
        )
    }
}

/// How much more a path costs than the best, as a share of the best. None if it is as cheap.
pub fn overpay(path: &Path, best: &Path) -> Option<f64> {
    path.costs_more_than(best)
        .then(|| path.cost() / best.cost() - 1.0)
}
