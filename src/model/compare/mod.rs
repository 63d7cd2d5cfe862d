//! The four panels over many routes, worked through a slice at a time.

pub mod report;

use pathrace::engine::{Algorithm, Cell, Maze, Path, Search, random_routes};
use pathrace::formats::{Rules, Setup};

use super::race::{SLICE, overpay};
use super::{Model, Now};

pub const MAX_ROUTES: usize = 20_000;

/// What the dialog's fields hold.
pub struct Trial {
    pub random: bool,
    pub count: Option<usize>,
    pub seed: u32,
    /// The route to open.
    pub route: usize,
}

impl Default for Trial {
    fn default() -> Self {
        Self {
            random: false,
            count: None,
            seed: 1,
            route: 1,
        }
    }
}

pub struct Comparison {
    maze: Maze,
    rules: Rules,
    /// Whether a route's number is its row in the `.scen`.
    from_scenarios: bool,
    planned: Vec<Route>,
    /// Routes left out because an end is on a wall.
    blocked: usize,
    runs: Vec<Run>,
    job: Option<Job>,
}

#[derive(Clone, Copy)]
struct Route {
    number: usize,
    start: Cell,
    goal: Cell,
}

#[derive(Default)]
struct Run {
    /// The length and the cost of a cheapest path.
    best: Option<(f64, f64)>,
    outcomes: [Option<Outcome>; 4],
}

#[derive(Clone, Copy, Default)]
struct Outcome {
    expanded: usize,
    milliseconds: f64,
    cost: Option<f64>,
    overpay: Option<f64>,
}

/// The route being worked on: first by an A* that finds the true optimum, then by each panel.
#[derive(Default)]
struct Job {
    /// Kept from turn to turn for its memory.
    search: Option<Search>,
    panel: Option<usize>,
    outcome: Outcome,
    best: Option<Path>,
    run: Run,
}

impl Comparison {
    /// Results stay true while the endpoints move, and not once the ground or the rules change.
    pub(super) fn is_for(&self, setup: &Setup) -> bool {
        (self.rules.movement, self.rules.panels) == (setup.rules.movement, setup.rules.panels)
            && self.maze.grid() == setup.maze.grid()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Stops, and keeps the routes that are done.
    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Routes done, and routes planned.
    pub fn progress(&self) -> (usize, usize) {
        (self.runs.len(), self.planned.len())
    }

    pub fn last_route(&self) -> usize {
        self.planned.last().map_or(1, |route| route.number)
    }

    pub(super) fn work(&mut self, now: Now) {
        let (Some(job), Some(route)) = (&mut self.job, self.planned.get(self.runs.len())) else {
            return self.cancel();
        };
        let contestant = job
            .panel
            .map_or(Algorithm::AStar.into(), |panel| self.rules.panels[panel]);
        let movement = self.rules.movement;
        if contestant.algorithm.supports(movement) {
            if let (0, Ok(maze)) = (
                job.outcome.expanded,
                self.maze.with_route(route.start, route.goal),
            ) {
                job.search = match job.search.take() {
                    Some(spent) => spent.restart(&maze, movement, contestant).ok(),
                    None => Search::new(&maze, movement, contestant).ok(),
                };
            }
            let Some(search) = &mut job.search else {
                return self.cancel();
            };
            let began = now();
            job.outcome.expanded += search.by_ref().take(SLICE).count();
            let path = search.path();
            job.outcome.milliseconds += now() - began;
            if !search.is_finished() {
                return;
            }
            let mut outcome = std::mem::take(&mut job.outcome);
            if let Some(panel) = job.panel {
                outcome.cost = path.as_ref().map(Path::cost);
                outcome.overpay = path
                    .zip(job.best.as_ref())
                    .and_then(|(path, best)| overpay(&path, best));
                job.run.outcomes[panel] = Some(outcome);
            } else {
                job.run.best = path.as_ref().map(|path| (path.length(), path.cost()));
                job.best = path;
            }
        }
        job.panel = Some(job.panel.map_or(0, |panel| panel + 1)).filter(|&next| next < 4);
        if job.panel.is_none() {
            self.runs.push(std::mem::take(&mut job.run));
        }
    }
}

impl Model {
    pub fn compares_random_routes(&self) -> bool {
        self.view.trial.random || self.routes().is_empty()
    }

    /// As many as were asked for. By default, a hundred random routes or the whole `.scen`.
    pub fn routes_to_compare(&self) -> usize {
        let (usual, most) = match self.routes().len() {
            _ if self.compares_random_routes() => (100, MAX_ROUTES),
            rows => (rows, rows.min(MAX_ROUTES)),
        };
        self.view.trial.count.unwrap_or(usual).clamp(1, most)
    }

    /// Begins on seeded random routes, or on evenly spaced rows of the `.scen`.
    pub fn compare(&mut self) {
        let wanted = self.routes_to_compare();
        let seed = self
            .compares_random_routes()
            .then_some(self.view.trial.seed);
        let (maze, all) = (self.maze().clone(), self.routes());
        let mut planned: Vec<Route> = match seed {
            Some(seed) => (1..)
                .zip(random_routes(maze.grid(), wanted, seed.into()))
                .map(|(number, (start, goal))| Route {
                    number,
                    start,
                    goal,
                })
                .collect(),
            None => (0..wanted as u64)
                .map(|nth| (nth * all.len() as u64 / wanted as u64) as usize)
                .map(|row| Route {
                    number: row + 1,
                    start: all[row].start,
                    goal: all[row].goal,
                })
                .collect(),
        };
        let asked = planned.len();
        planned.retain(|route| maze.with_route(route.start, route.goal).is_ok());
        self.pause();
        self.comparison = Some(Comparison {
            maze,
            rules: *self.rules(),
            from_scenarios: seed.is_none(),
            blocked: asked - planned.len(),
            planned,
            runs: Vec::new(),
            job: Some(Job::default()),
        });
    }

    /// Leaves the dialog for the finished race on the route of this number, or on the next compared.
    pub fn open_compared(&mut self, number: usize) {
        let Some(comparison) = &self.comparison else {
            return;
        };
        let routes = &comparison.planned;
        let Some(&route) = routes
            .iter()
            .find(|route| route.number >= number)
            .or(routes.last())
        else {
            return;
        };
        if comparison.from_scenarios && route.number <= self.routes().len() {
            self.pick_scenario(route.number);
        }
        self.set_route(route.start, route.goal);
        self.finish();
        (self.view.trial.route, self.view.popup) = (route.number, None);
    }
}
