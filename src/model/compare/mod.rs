//! The panels' searches over many routes, worked through a slice at a time.

mod comparison;
pub mod report;

use pathrace::engine::random_routes;
use pathrace::formats::Moment;

pub use comparison::Comparison;
use comparison::Route;

use super::messages::Cause;
use super::{Model, Now};

pub const MAX_ROUTES: usize = 20_000;

/// What is asked for, and the last comparison that was run.
pub struct Compare {
    wants_random: bool,
    count: Option<usize>,
    seed: u32,
    comparison: Option<Comparison>,
}

impl Default for Compare {
    fn default() -> Self {
        Self {
            wants_random: false,
            count: None,
            seed: 1,
            comparison: None,
        }
    }
}

impl Compare {
    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref()
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn set_seed(&mut self, seed: u32) {
        self.seed = seed;
    }

    pub fn set_count(&mut self, count: usize) {
        self.count = Some(count);
    }

    pub fn want_random(&mut self, random: bool) {
        self.wants_random = random;
    }

    pub fn is_running(&self) -> bool {
        self.comparison().is_some_and(Comparison::is_running)
    }

    /// Stops, and keeps the routes that are done.
    pub fn cancel(&mut self) {
        self.comparison.iter_mut().for_each(Comparison::cancel);
    }

    /// The results stay, out of date, in case the maze comes back.
    pub(super) fn forget_maze(&mut self) {
        self.cancel();
        (self.wants_random, self.count) = (false, None);
    }

    pub(super) fn work(&mut self, now: Now) {
        self.comparison.iter_mut().for_each(|it| it.work(now));
    }
}

impl Model {
    pub fn compares_random_routes(&self) -> bool {
        self.compare.wants_random || self.routes().is_empty()
    }

    /// As many as were asked for. By default, a hundred random routes or the whole `.scen`.
    pub fn routes_to_compare(&self) -> usize {
        let (usual, most) = match self.routes().len() {
            _ if self.compares_random_routes() => (100, MAX_ROUTES),
            rows => (rows, rows.min(MAX_ROUTES)),
        };
        self.compare.count.unwrap_or(usual).clamp(1, most)
    }

    /// Begins on seeded random routes, or on evenly spaced rows of the `.scen`.
    pub fn run_comparison(&mut self) {
        self.stop_practice();
        self.playback.pause();
        let (wanted, document) = (self.routes_to_compare(), self.document());
        let benchmark = document
            .benchmark()
            .filter(|_| !self.compares_random_routes());
        let routes: Vec<Route> = match benchmark {
            Some(benchmark) => {
                let all = benchmark.routes();
                let rows =
                    (0..wanted as u64).map(|nth| (nth * all.len() as u64 / wanted as u64) as usize);
                let route = |row: usize| {
                    Some(Route {
                        number: row + 1,
                        maze: benchmark.maze_for(&all[row], document.maze()).ok()?,
                    })
                };
                rows.filter_map(route).collect()
            }
            None => {
                let ends = random_routes(document.maze().grid(), wanted, self.compare.seed.into());
                let route = |(number, (start, goal))| {
                    Some(Route {
                        number,
                        maze: document.maze().with_route(start, goal).ok()?,
                    })
                };
                (1..).zip(ends).filter_map(route).collect()
            }
        };
        let blocked = wanted - routes.len();
        self.compare.comparison = Some(Comparison::new(
            document,
            routes,
            benchmark.is_some(),
            blocked,
        ));
    }

    /// Whether the ground or the searches have changed since the comparison was run.
    pub fn comparison_is_stale(&self) -> bool {
        self.compare
            .comparison()
            .is_some_and(|it| !it.is_of(self.document()))
    }

    /// Goes to the finished race on the compared route of this number, or complains. Says which.
    pub fn open_compared(&mut self, number: usize) -> bool {
        let opened = self.try_open_compared(number);
        opened
            .map_err(|why| self.messages.complain(Cause::Run, why))
            .is_ok()
    }

    fn try_open_compared(&mut self, number: usize) -> Result<(), String> {
        let comparison = self
            .compare
            .comparison()
            .filter(|_| !self.comparison_is_stale());
        let comparison =
            comparison.ok_or("These routes are of an earlier race. Run the comparison again.")?;
        let maze = comparison.route(number)?.maze.clone();
        if comparison.is_from_scenarios() {
            self.go_to_scenario(number, Moment::End);
        } else {
            self.go_to_route(maze);
        }
        Ok(())
    }
}
