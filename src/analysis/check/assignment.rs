//! What an answer is meant to be a run of.

use pathrace::engine::{
    Algorithm, Contestant, GoalTest, Habits, Movement, Promise, Referee, World,
};

use crate::analysis::audit::audit;
use crate::analysis::run::Run;
use crate::analysis::space::{Node, Nodes, Solution};

#[derive(Clone)]
pub struct Assignment {
    pub problem: World,
    pub movement: Movement,
    pub search: Contestant,
    pub habits: Habits,
}

impl Assignment {
    pub fn new(problem: &World, movement: Movement, search: Contestant) -> Self {
        Self {
            problem: problem.clone(),
            movement,
            search,
            habits: Habits::default(),
        }
    }

    /// The same problem, for another search.
    pub(super) fn with(&self, search: Contestant) -> Self {
        Self {
            search,
            ..self.clone()
        }
    }

    /// The same problem, for an algorithm with its default settings.
    pub(super) fn plain(&self, algorithm: Algorithm) -> Self {
        self.with(algorithm.on(self.problem.kind()))
    }

    pub(super) fn title(&self) -> &'static str {
        self.search.algorithm.describe().title
    }

    pub(super) fn referee(&self) -> Referee {
        Referee::new(&self.problem, self.movement, self.search, self.habits)
            .expect("only searches that can be checked are offered")
    }

    pub(super) fn our_run(&self, spent: Option<Run>) -> Run {
        Run::new(&self.problem, self.movement, self.search, spent)
    }

    /// The path that an algorithm finds with its default settings.
    pub(super) async fn path_of(&self, algorithm: Algorithm) -> Option<Solution> {
        self.plain(algorithm).our_run(None).solve().await
    }

    /// What the search guarantees about its path, with the user's own heuristic as the audit has it.
    pub(super) async fn promise(&self) -> Promise {
        let (search, heuristic) = (self.search, self.search.heuristic);
        if !search.has_own_heuristic() {
            return search.promise(self.movement);
        }
        let audits = audit(self.problem.clone(), self.movement, vec![heuristic]).await;
        search.promise_after(
            &audits.of(heuristic).copied().unwrap_or_default(),
            self.movement,
        )
    }

    pub(super) fn h(&self, node: Node) -> f64 {
        self.problem.h(self.search.heuristic, self.movement, node)
    }

    /// Whether a program's `h` can be held to ours: only a graph's table is given with the problem.
    pub(super) fn gives_h(&self) -> bool {
        self.problem
            .graph()
            .is_some_and(|graph| graph.has_table(self.search.heuristic))
    }

    /// Whether it may stop as it adds the goal: it was told to, or that can never cost it its promise here.
    pub(super) fn may_stop_on_sight(&self) -> bool {
        let search = self.search.in_effect();
        let has_equal_steps = match self.problem.graph() {
            Some(graph) => {
                let mut costs = graph.edges().map(|edge| edge.cost());
                let first = costs.next();
                search.algorithm == Algorithm::Dijkstra && costs.all(|cost| Some(cost) == first)
            }
            None => {
                let is_even = self.movement == Movement::Four || self.movement.has_unit_diagonals();
                is_even && !search.has_own_heuristic()
            }
        };
        let is_harmless = !search.algorithm.requeues() || has_equal_steps;
        search.algorithm.uses_goal_test() && (search.goal == GoalTest::Queued || is_harmless)
    }

    /// Whether one node could follow the other in a path. In a maze, walls are left for the judging.
    pub(super) fn touches(&self, from: Node, to: Node) -> bool {
        match from.cell().zip(to.cell()) {
            Some((one, other)) => one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) == 1,
            None => self.problem.cost(self.movement, [from, to]).is_some(),
        }
    }
}
