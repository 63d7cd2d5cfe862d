//! The panels' searches over many routes of one maze.

pub mod report;

use std::rc::Rc;

use pathrace::engine::{Algorithm, Contestant, DynProblem, Maze, Path, Search};
use pathrace::formats::Rules;

use crate::analysis::job::{Clock, Job, SLICE, pause};
use crate::analysis::words::listed;

/// One run over many routes, finished or not.
pub struct Comparison {
    rules: Rules,
    routes: Rc<[NumberedRoute]>,
    /// How many routes were left out because an end is on a wall.
    blocked: usize,
    /// One for each route, once it is done.
    results: Vec<Option<RouteResult>>,
    /// It gives the index of a route, its result, and how long the job has been running by then.
    job: Job<(usize, RouteResult, f64)>,
    spent_ms: f64,
}

pub struct NumberedRoute {
    pub number: usize,
    pub maze: Maze,
}

#[derive(Clone, Copy)]
struct RouteResult {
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

impl Comparison {
    pub fn new(rules: Rules, routes: Vec<NumberedRoute>, blocked: usize, clock: Clock) -> Self {
        // A `.scen` has its short routes first. In this scattered order, those done at any time are
        // a fair sample, both for the table and for the time left.
        let mut order: Vec<usize> = (0..routes.len()).collect();
        order.sort_by_key(|nth| nth.reverse_bits());
        let routes: Rc<[NumberedRoute]> = routes.into();
        let to_do = Rc::clone(&routes);
        let job = Job::new(routes.len(), async move |outbox| {
            let mut solver = TimedSolver {
                clock,
                search: None,
                last_ms: clock(),
                spent_ms: 0.0,
            };
            for nth in order {
                let result = solver.race(&to_do[nth].maze, &rules).await;
                outbox.send((nth, result, solver.spent_ms)).await;
            }
        });
        Self {
            rules,
            results: vec![None; routes.len()],
            routes,
            blocked,
            job,
            spent_ms: 0.0,
        }
    }

    pub fn work(&mut self) {
        if let Some((nth, result, spent_ms)) = self.job.work() {
            (self.results[nth], self.spent_ms) = (Some(result), spent_ms);
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Routes done, and routes planned.
    pub fn progress(&self) -> (usize, usize) {
        self.job.progress()
    }

    /// Stops, and keeps the routes that are done.
    pub fn cancel(&mut self) {
        self.job.cancel();
    }

    pub fn last_route(&self) -> usize {
        self.routes.last().map_or(1, |route| route.number)
    }

    /// The maze of the route with this number, or which numbers to ask for instead.
    pub fn route(&self, number: usize) -> Result<&Maze, String> {
        let found = self
            .routes
            .binary_search_by_key(&number, |route| route.number);
        found.map(|nth| &self.routes[nth].maze).map_err(|after| {
            let around = &self.routes[after.saturating_sub(1)..self.routes.len().min(after + 1)];
            let nearest: Vec<_> = around.iter().map(|near| near.number.to_string()).collect();
            let hint = match listed(&nearest) {
                none if none.is_empty() => none,
                nearest => format!(" Nearest: {nearest}."),
            };
            format!("Route {number} is not among those compared.{hint}")
        })
    }

    /// It is known once the job has run for a second.
    fn seconds_left(&self) -> Option<f64> {
        let (done, planned) = self.progress();
        (self.is_running() && self.spent_ms > 1000.0)
            .then(|| self.spent_ms / 1000.0 * (planned - done) as f64 / done as f64)
    }

    /// The routes that are done, in the order of their numbers.
    fn done(&self) -> impl Iterator<Item = (&NumberedRoute, &RouteResult)> {
        let all = self.routes.iter().zip(&self.results);
        all.filter_map(|(route, result)| Some((route, result.as_ref()?)))
    }
}

/// Runs one search after another in the same memory, and times them.
struct TimedSolver {
    clock: Clock,
    search: Option<Search>,
    /// When its last slice began, and how long it has been at work, with the gaps between slices.
    last_ms: f64,
    spent_ms: f64,
}

impl TimedSolver {
    /// An A* finds the true optimum first, and then each panel's search has its turn.
    async fn race(&mut self, maze: &Maze, rules: &Rules) -> RouteResult {
        let (problem, mut outcomes) = (DynProblem::from(maze.problem(rules.movement)), [None; 4]);
        let optimum = self.solve(&problem, Algorithm::AStar.into()).await;
        let best = optimum.and_then(|(_, path)| path);
        for panel in rules.racing() {
            pause().await;
            let solved = self.solve(&problem, rules.panels[panel]).await;
            outcomes[panel] = solved.map(|(outcome, path)| Outcome {
                cost: path.as_ref().map(Path::cost),
                overpay: path.and_then(|path| path.overpay(best.as_ref()?)),
                ..outcome
            });
        }
        let best = best.and_then(|path| Some((problem.crossing(&path)?.length, path.cost())));
        RouteResult { best, outcomes }
    }

    /// None if the search cannot run under this movement rule.
    async fn solve(
        &mut self,
        problem: &DynProblem,
        contestant: Contestant,
    ) -> Option<(Outcome, Option<Path>)> {
        let search = match self
            .search
            .take_if(|_| problem.refusal(contestant).is_none())
        {
            Some(spent) => spent.restart(problem.clone(), contestant),
            None => Search::new(problem.clone(), contestant),
        };
        let (search, mut outcome) = (self.search.insert(search.ok()?), Outcome::default());
        loop {
            let began = (self.clock)();
            // A longer gap is a hidden tab, in which no frames come.
            self.spent_ms += (began - std::mem::replace(&mut self.last_ms, began)).min(200.0);
            search.skip_ticks(SLICE);
            let path = search.path();
            outcome.milliseconds += (self.clock)() - began;
            if search.is_finished() {
                outcome.expanded = search.expanded();
                return Some((outcome, path));
            }
            pause().await;
        }
    }
}
