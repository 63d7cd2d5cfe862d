//! Where A* left the optimal path, and what would have kept it there.

use pathrace::engine::{
    Contestant, GoalTest, GraphSearch, Movement, Problem, Search, Side, Visited, Weight,
};

use super::job::{SLICE, pace, pause};
use super::race::{Lane, Record};
use super::space::{Node, Nodes, Solution, Terms};

/// A search that is tried as a remedy is given up after this many slices of work.
const MOST_SLICES: usize = 1000;

/// Whether there is a node to blame for a lane's path.
pub fn applies(lane: &Lane, best: &Solution) -> bool {
    let search = lane.contestant().in_effect();
    let is_a_star = search.algorithm.uses_weight()
        && search.algorithm.runs_on_graphs()
        && !lane.is_user_trace();
    is_a_star
        && lane
            .path(usize::MAX)
            .is_some_and(|path| path.overpay(best).is_some())
}

/// Sentences to follow the one that says how much too dear the path is. The lane must be indexed.
pub fn diagnose(lane: &Lane, best: &Solution) -> impl Future<Output = String> + use<> {
    let (problem, movement, search) = (
        lane.problem().clone(),
        lane.movement(),
        lane.contestant().in_effect(),
    );
    let (record, best, paid) = (
        lane.record().cloned(),
        best.clone(),
        lane.path(usize::MAX).map_or(0.0, Solution::cost),
    );
    async move {
        let Some(record) = record else {
            return String::new();
        };
        let case = Case {
            problem,
            movement,
            search,
            record,
            best,
            paid,
        };
        match case.cause().await {
            Some(cause) => format!(" {cause}{}", case.remedies().await),
            None => String::new(),
        }
    }
}

struct Case {
    problem: Problem,
    movement: Movement,
    search: Contestant,
    record: Record,
    best: Solution,
    paid: f64,
}

impl Case {
    /// The first node of the optimal path that was not expanded at its optimal `g`. Either it had been closed
    /// at a higher one, or it was left waiting because its `f` was too high.
    async fn cause(&self) -> Option<String> {
        let (nodes, space, mut g) = (self.best.nodes(), self.problem.kind(), 0.0);
        let closes = self.search.visited == Visited::All
            && !self.search.reopen
            && !self.search.algorithm.deepens();
        for (nth, &node) in nodes.iter().enumerate() {
            pace(nth).await;
            g += nth
                .checked_sub(1)
                .and_then(|before| self.problem.cost(self.movement, [nodes[before], node]))
                .unwrap_or(0.0);
            let known = closes
                .then(|| self.record.known(node, Side::Forward, usize::MAX))
                .flatten();
            let rounding = 1e-7 + 1e-12 * self.paid;
            match known.filter(|known| known.expanded_at.is_some()) {
                Some(closed) if closed.visit.g > g + rounding && !self.problem.is_goal(node) => {
                    let [dear, optimal] = space.told_apart([closed.visit.g, g]);
                    return Some(format!(
                        "It closed {} too soon, at g = {dear}, when a route there costs {optimal}.",
                        self.problem.name(node)
                    ));
                }
                Some(_) if !self.problem.is_goal(node) => {}
                // The start is expanded whatever its h.
                _ if nth == 0 && !self.search.algorithm.deepens() => {}
                _ => {
                    let h = self.problem.h(self.search.heuristic, self.movement, node);
                    if g + self.search.weight.get() * h >= self.paid - rounding {
                        return Some(self.too_high(node, h, self.best.cost() - g));
                    }
                }
            }
        }
        None
    }

    fn too_high(&self, node: Node, h: f64, remaining: f64) -> String {
        let weight = self.search.weight;
        let [h, remaining] = self
            .problem
            .kind()
            .told_apart([weight.get() * h, remaining.max(0.0)]);
        let term = if weight == Weight::ONE {
            "h".into()
        } else {
            format!("{} × h", weight.get())
        };
        format!(
            "At {}, which is on the optimal path, {term} is too high: {h}, where the true remaining cost is {remaining}.",
            self.problem.name(node)
        )
    }

    /// Each remedy is tried, since only that can tell.
    async fn remedies(&self) -> &'static str {
        if self.search.is_tree_search()
            || self.search.reopen
            || self.search.algorithm.deepens()
            || self.search.goal == GoalTest::Queued
        {
            return "";
        }
        let (mut reopening, mut as_tree) = (self.search, self.search);
        (reopening.reopen, as_tree.visited) = (true, Visited::None);
        match (
            self.is_optimal(reopening).await,
            self.is_optimal(as_tree).await,
        ) {
            (Some(true), Some(true)) => " Reopening or tree search would mend it.",
            (Some(false), Some(false)) => " Neither reopening nor tree search would mend it.",
            (Some(true), _) => " Reopening would mend it.",
            (_, Some(true)) => " Tree search would mend it.",
            (Some(false), None) => " Reopening would not mend it.",
            (None, _) => "",
        }
    }

    /// None if it gives up.
    async fn is_optimal(&self, search: Contestant) -> Option<bool> {
        let path = match &self.problem {
            Problem::Maze(maze) => Solution::Maze(
                run(Search::new(maze, self.movement, search).ok()?)
                    .await
                    .path()?,
            ),
            Problem::Graph(graph) => {
                Solution::Graph(run(GraphSearch::new(graph, search).ok()?).await.path()?)
            }
        };
        Some(path.overpay(&self.best).is_none())
    }
}

async fn run<S: Iterator>(mut search: S) -> S {
    for _ in 0..MOST_SLICES {
        if search.nth(SLICE).is_none() {
            break;
        }
        pause().await;
    }
    search
}
