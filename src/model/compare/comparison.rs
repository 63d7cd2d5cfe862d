use pathrace::engine::{Algorithm, Maze, Path, Search};
use pathrace::formats::Rules;

use crate::model::Now;
use crate::model::document::{Benchmark, Document};
use crate::model::race::{SLICE, overpay};
use crate::model::words::listed;

/// One run over many routes, finished or not.
pub struct Comparison {
    /// The document that it is of.
    document: Document,
    /// Whether a route's number is its row in the `.scen`.
    from_scenarios: bool,
    routes: Vec<Route>,
    /// Routes left out because an end is on a wall.
    blocked: usize,
    /// One for each route, once it is done.
    runs: Vec<Option<Run>>,
    /// The routes still to do, last first.
    waiting: Vec<usize>,
    job: Option<Job>,
}

pub(super) struct Route {
    pub number: usize,
    pub maze: Maze,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    /// The length and the cost of a cheapest path.
    pub best: Option<(f64, f64)>,
    pub outcomes: [Option<Outcome>; 4],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    pub expanded: usize,
    pub milliseconds: f64,
    pub cost: Option<f64>,
    pub overpay: Option<f64>,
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
    /// When it last worked, and for how long it has been at it.
    last_ms: Option<f64>,
    spent_ms: f64,
}

impl Comparison {
    pub(super) fn new(
        document: &Document,
        routes: Vec<Route>,
        from_scenarios: bool,
        blocked: usize,
    ) -> Self {
        // A `.scen` has its short routes first. In this scattered order, those done at any time are
        // a fair sample, both for the table and for the time left.
        let mut waiting: Vec<usize> = (0..routes.len()).collect();
        waiting.sort_by_key(|nth| !nth.reverse_bits());
        Self {
            document: document.clone(),
            from_scenarios,
            runs: vec![None; routes.len()],
            routes,
            blocked,
            waiting,
            job: Some(Job::default()),
        }
    }

    /// Results stay true while the endpoints move, and not once the ground or the rules change.
    pub(super) fn is_of(&self, document: &Document) -> bool {
        let (ours, theirs) = (&self.document, document);
        let is_on = |ground: &Maze| {
            std::ptr::eq(ground.grid(), theirs.maze().grid())
                || ground.grid() == theirs.maze().grid()
        };
        let routes = |it: &Document| it.benchmark().map(|it| it.routes().as_ptr());
        let other_ground = ours.benchmark().and_then(Benchmark::other_ground);
        ours.has_contest_of(theirs.rules())
            && match self.from_scenarios {
                true => {
                    routes(ours) == routes(theirs)
                        && (is_on(ours.maze()) || other_ground.is_some_and(is_on))
                }
                false => is_on(ours.maze()),
            }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Routes done, and routes planned.
    pub fn progress(&self) -> (usize, usize) {
        (self.routes.len() - self.waiting.len(), self.routes.len())
    }

    /// Known once it has run for a second.
    pub(super) fn seconds_left(&self) -> Option<f64> {
        let (job, (done, _)) = (self.job.as_ref()?, self.progress());
        (done > 0 && job.spent_ms > 1000.0)
            .then(|| job.spent_ms / 1000.0 * self.waiting.len() as f64 / done as f64)
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    pub(super) fn rules(&self) -> &Rules {
        self.document.rules()
    }

    pub(super) fn blocked(&self) -> usize {
        self.blocked
    }

    pub(super) fn is_from_scenarios(&self) -> bool {
        self.from_scenarios
    }

    /// The routes that are done, in the order of their numbers.
    pub(super) fn done(&self) -> impl Iterator<Item = (&Route, &Run)> {
        self.routes
            .iter()
            .zip(&self.runs)
            .filter_map(|(route, run)| Some((route, run.as_ref()?)))
    }

    pub fn last_route(&self) -> usize {
        self.routes.last().map_or(1, |route| route.number)
    }

    /// The route of this number, or which to ask for instead.
    pub(super) fn route(&self, number: usize) -> Result<&Route, String> {
        match self
            .routes
            .binary_search_by_key(&number, |route| route.number)
        {
            Ok(nth) => Ok(&self.routes[nth]),
            Err(after) => {
                let around = self
                    .routes
                    .iter()
                    .take(after + 1)
                    .skip(after.saturating_sub(1));
                let nearest: Vec<String> = around.map(|route| route.number.to_string()).collect();
                let hint = if nearest.is_empty() {
                    String::new()
                } else {
                    format!(" Nearest: {}.", listed(&nearest))
                };
                Err(format!("Route {number} is not among those compared.{hint}"))
            }
        }
    }

    pub(super) fn work(&mut self, now: Now) {
        let rules = self.document.rules();
        let (Some(job), Some(&nth)) = (&mut self.job, self.waiting.last()) else {
            return self.cancel();
        };
        if job.work(&self.routes[nth].maze, rules, now) {
            self.runs[nth] = Some(std::mem::take(&mut job.run));
            self.waiting.pop();
        }
    }
}

impl Job {
    /// One slice of one search. Says whether the route is done.
    fn work(&mut self, maze: &Maze, rules: &Rules, now: Now) -> bool {
        let contestant = self
            .panel
            .map_or(Algorithm::AStar.into(), |panel| rules.panels[panel]);
        if contestant.algorithm.supports(rules.movement) {
            if self.outcome.expanded == 0 {
                self.search = match self.search.take() {
                    Some(spent) => spent.restart(maze, rules.movement, contestant).ok(),
                    None => Search::new(maze, rules.movement, contestant).ok(),
                };
            }
            let search = self.search.as_mut().expect("it supports the movement rule");
            let began = now();
            // A longer gap is a hidden tab, in which no frames come.
            self.spent_ms += self
                .last_ms
                .replace(began)
                .map_or(0.0, |last| (began - last).min(200.0));
            search.nth(SLICE);
            self.outcome.expanded = search.expanded();
            let path = search.path();
            self.outcome.milliseconds += now() - began;
            if !search.is_finished() {
                return false;
            }
            self.finish_turn(path);
        }
        self.panel = rules.racing().find(|&next| Some(next) > self.panel);
        self.panel.is_none()
    }

    fn finish_turn(&mut self, path: Option<Path>) {
        let mut outcome = std::mem::take(&mut self.outcome);
        if let Some(panel) = self.panel {
            outcome.cost = path.as_ref().map(Path::cost);
            outcome.overpay = path
                .zip(self.best.as_ref())
                .and_then(|(path, best)| overpay(&path, best));
            self.run.outcomes[panel] = Some(outcome);
        } else {
            self.run.best = path.as_ref().map(|path| (path.length(), path.cost()));
            self.best = path;
        }
    }
}
