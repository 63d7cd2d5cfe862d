//! Up to four searches on one maze or graph, recorded side by side a slice at a time.

pub mod label;
mod lane;
mod record;

use pathrace::engine::{Algorithm, Maze, Movement, Path, Promise, SpaceKind, World};
use pathrace::formats::Rules;

pub use lane::{Lane, Standing, UserTrace};
pub use record::{Known, Record, Visit};

use super::audit::{self, Audits};
use super::diagnosis::{self, Diagnosis};
use super::job::Job;
use super::run::Run;
use super::space::Solution;

pub struct Race {
    problem: World,
    rules: Rules,
    user_trace: Option<UserTrace>,
    lanes: Vec<Lane>,
    /// Stands in for a panel that is left out.
    empty_lane: Lane,
    optimum: Optimum,
    auditing: Job<Audits>,
    audits: Option<Audits>,
    /// For the first lane that lacks its diagnosis.
    diagnosing: Job<Diagnosis>,
}

/// Where the true lowest cost comes from.
enum Optimum {
    /// This lane's search promises it.
    Lane(usize),
    /// No lane does, so a search of our own looks for it.
    Searching(Job<Option<Solution>>),
    Found(Option<Solution>),
}

impl Race {
    /// It does no work yet, not even setting the traces up.
    pub fn new(problem: &World, rules: &Rules, user_trace: Option<&UserTrace>) -> Self {
        let (movement, labels) = (rules.movement, label::labels(rules));
        let lane = |(panel, label): (usize, String)| match user_trace {
            Some(trace) if trace.panel == panel => Some(Lane::of_user(problem, trace, movement)),
            _ if rules.left_out[panel] => None,
            _ => Some(Lane::new(
                problem,
                panel,
                label,
                rules.panels[panel],
                movement,
            )),
        };
        let lanes: Vec<Lane> = labels.into_iter().enumerate().filter_map(lane).collect();
        // From the back, because A* usually sits after Dijkstra and knows the answer sooner.
        let optimal_lane = lanes.iter().rposition(|lane| {
            let search = lane.contestant();
            let may_stop_short =
                lane.is_user_trace() || search.algorithm.deepens() || search.is_tree_search();
            !may_stop_short && search.promise(movement) == Promise::LowestCost
        });
        let own_search = || Job::of(cheapest(problem.clone(), movement));
        let has_own_heuristic = lanes
            .iter()
            .any(|lane| lane.contestant().has_own_heuristic());
        let mut race = Self {
            problem: problem.clone(),
            rules: *rules,
            user_trace: user_trace.cloned(),
            lanes,
            empty_lane: Lane::empty(problem),
            optimum: optimal_lane.map_or_else(|| Optimum::Searching(own_search()), Optimum::Lane),
            auditing: Job::default(),
            audits: None,
            diagnosing: Job::default(),
        };
        if has_own_heuristic {
            race.begin_audit();
        }
        race
    }

    /// Has the lanes' heuristics audited, and all of the user's own. Without one of those it is done only when asked for.
    pub fn begin_audit(&mut self) {
        let informed = self
            .lanes
            .iter()
            .map(Lane::contestant)
            .filter(|search| search.algorithm.uses_heuristic());
        let heuristics = audit::own_heuristics(&self.problem)
            .chain(informed.map(|search| search.heuristic))
            .collect();
        self.auditing = Job::of(audit::audit(
            self.problem.clone(),
            self.rules.movement,
            heuristics,
        ));
    }

    pub fn has_begun_audit(&self) -> bool {
        self.auditing.is_running() || self.audits.is_some()
    }

    pub fn audits(&self) -> Option<&Audits> {
        self.audits.as_ref()
    }

    /// Becomes another race, in the memory of this one.
    pub fn restart(&mut self, problem: &World, rules: &Rules, user_trace: Option<&UserTrace>) {
        let spent = std::mem::replace(self, Self::new(problem, rules, user_trace));
        for (lane, earlier) in self.lanes.iter_mut().zip(spent.lanes) {
            lane.take_memory_of(earlier);
        }
    }

    /// Whether a race made of these would be this race. The mud of the brush makes no difference.
    pub fn is_of(&self, problem: &World, rules: &Rules, user_trace: Option<&UserTrace>) -> bool {
        let mut ours = self.rules;
        ours.mud = rules.mud;
        self.has_ground_of(problem)
            && (&self.problem, &ours, self.user_trace.as_ref()) == (problem, rules, user_trace)
    }

    /// An edit copies a grid that this race shares, so the same address means the same ground.
    pub fn has_ground_of(&self, problem: &World) -> bool {
        match self.maze().zip(problem.maze()) {
            Some((ours, theirs)) => std::ptr::eq(ours.grid(), theirs.grid()),
            None => self.problem == *problem,
        }
    }

    /// Whether there is more to search or to explain, or more to index if the index is wanted.
    pub fn has_work(&self, wants_index: bool) -> bool {
        !self.is_solved()
            || self.auditing.is_running()
            || self.undiagnosed().is_some()
            || self.lanes.iter().any(|lane| lane.lacks_index(wants_index))
    }

    /// Does one slice of work: on an index that is behind, or else for the lane that is furthest behind.
    /// What explains the race comes after the race.
    pub fn work(&mut self, wants_index: bool) {
        let lanes = &mut self.lanes;
        if let Some(lane) = lanes.iter_mut().find(|lane| lane.lacks_index(wants_index)) {
            return lane.index();
        }
        let unfinished = lanes.iter_mut().filter(|lane| !lane.is_done());
        if let Some(behind) = unfinished.min_by_key(|lane| lane.record().map(Record::ticks)) {
            behind.search(wants_index);
        } else if let Optimum::Searching(job) = &mut self.optimum {
            if let Some(path) = job.work() {
                self.optimum = Optimum::Found(path);
            }
        } else if self.auditing.is_running() {
            self.audit();
        } else {
            self.diagnose();
        }
    }

    fn audit(&mut self) {
        self.audits = self.auditing.work();
        for lane in self
            .lanes
            .iter_mut()
            .filter(|lane| lane.contestant().algorithm.uses_heuristic())
        {
            lane.audit = self
                .audits
                .as_ref()
                .and_then(|audits| audits.of(lane.contestant().heuristic))
                .copied();
        }
    }

    fn undiagnosed(&self) -> Option<usize> {
        let best = self.best()?;
        self.lanes
            .iter()
            .position(|lane| lane.diagnosis.is_none() && diagnosis::applies(lane, best))
    }

    fn diagnose(&mut self) {
        let Some((nth, best)) = self.undiagnosed().zip(self.best()) else {
            return;
        };
        if !self.diagnosing.is_running() {
            self.diagnosing = Job::of(diagnosis::diagnose(&self.lanes[nth], best));
        }
        self.lanes[nth].diagnosis = self.diagnosing.work();
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn problem(&self) -> &World {
        &self.problem
    }

    pub fn space(&self) -> SpaceKind {
        self.problem.kind()
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.problem.maze()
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
    pub fn best(&self) -> Option<&Solution> {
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

async fn cheapest(problem: World, movement: Movement) -> Option<Solution> {
    // A graph's own h may overestimate, and a maze's automatic one never does.
    let algorithm = if problem.maze().is_some() {
        Algorithm::AStar
    } else {
        Algorithm::Dijkstra
    };
    Run::new(&problem, movement, algorithm.on(problem.kind()), None)
        .solve()
        .await
}
