//! A table of each node's distance from the start.

mod tables;

use std::collections::{HashMap, HashSet};

use pathrace::engine::{Algorithm, NodeId, Setting};

use super::{Mark, Marked};
use crate::analysis::check::answer::Answer;
use crate::analysis::check::assignment::Assignment;
use crate::analysis::job::pace;
use tables::Table;

/// The true distances, in costs or in steps.
struct Truth {
    distances: HashMap<NodeId, f64>,
    /// What each node's distance is by way of each of its neighbours.
    by_neighbours: HashMap<NodeId, Vec<f64>>,
    to_the_goal: f64,
}

/// Judges the last table that is not on the lines of the trace.
pub async fn judge(answer: &Answer<'_>, picks: &[NodeId], traced: &[u32]) -> Option<Marked> {
    let tables = tables::all(answer, picks, traced);
    let (assignment, algorithm) = (answer.assignment, answer.assignment.search.algorithm);
    let nodes: HashSet<NodeId> = tables
        .iter()
        .flat_map(|table| table.values.keys().copied())
        .collect();
    if nodes.is_empty() {
        return None;
    }
    let mut truths = Vec::new();
    if !algorithm.describe().counts_cost || algorithm == Algorithm::Iddfs {
        truths.push(Truth::of(assignment, Algorithm::Bfs, &nodes).await);
    }
    truths.push(Truth::of(assignment, Algorithm::Dijkstra, &nodes).await);
    let judged = tables.iter().flat_map(|table| {
        truths
            .iter()
            .map(move |truth| (table, truth, truth.misses(table, answer)))
    });
    let is_a_table = |(table, truth, misses): &(&Table, &Truth, Vec<_>)| {
        let may_be_right =
            table.is_guessed && !misses.is_empty() && truth.fits_in_some_order(table, answer);
        table.is_called_so || 2 * truth.hits(table, answer) > table.values.len() && !may_be_right
    };
    let (table, truth, misses) = judged.filter(is_a_table).min_by_key(|(table, _, misses)| {
        (std::cmp::Reverse(table.lines.last().copied()), misses.len())
    })?;
    let marked = match misses.first() {
        None => Marked::new(Mark::Right, "Every distance is right."),
        Some(_) if matches!(algorithm, Algorithm::Dfs | Algorithm::Greedy) => Marked::new(
            Mark::Unread,
            format!(
                "{} does not find distances, so those were not judged.",
                assignment.title()
            ),
        ),
        Some(&(node, value)) => {
            let [theirs, ours] = [value, truth.distance(node)].map(|value| answer.amount(value));
            let said = match assignment.problem.obstacle(node) {
                None => format!(
                    "Your distance to {} is {theirs}, and the true one is {ours}.",
                    answer.spell(node)
                ),
                Some(obstacle) => format!(
                    "You give a distance to {}, which {obstacle}.",
                    answer.spell(node)
                ),
            };
            Marked::new(Mark::Wrong, said)
        }
    };
    Some(marked.on(table.lines.clone()))
}

impl Truth {
    /// Runs BFS or Dijkstra on until it has been everywhere, and keeps what concerns these nodes.
    async fn of(assignment: &Assignment, search: Algorithm, nodes: &HashSet<NodeId>) -> Self {
        let (problem, mut referee) = (&assignment.problem, assignment.plain(search).referee());
        let mut truth = Self {
            distances: HashMap::new(),
            by_neighbours: HashMap::new(),
            to_the_goal: f64::INFINITY,
        };
        for tick in 0.. {
            pace(tick).await;
            let Some(pick) = referee.legal_picks().next() else {
                break;
            };
            let (node, numbers) = (pick, referee.take(pick).unwrap_or_default());
            let distance = if search == Algorithm::Bfs {
                numbers.depth as f64
            } else {
                numbers.g
            };
            truth
                .distances
                .extend(nodes.contains(&node).then_some((node, distance)));
            if problem.is_goal(node) {
                truth.to_the_goal = truth.to_the_goal.min(distance);
            }
            for next in problem.neighbours(pick).filter(|next| nodes.contains(next)) {
                let step = problem
                    .cost(node, next)
                    .filter(|_| search != Algorithm::Bfs);
                truth
                    .by_neighbours
                    .entry(next)
                    .or_default()
                    .push(distance + step.unwrap_or(1.0));
            }
        }
        truth
    }

    fn distance(&self, node: NodeId) -> f64 {
        self.distances.get(&node).copied().unwrap_or(f64::INFINITY)
    }

    fn hits(&self, table: &Table, answer: &Answer) -> usize {
        table
            .values
            .iter()
            .filter(|&(&node, &value)| answer.agrees(value, self.distance(node)))
            .count()
    }

    fn fits_in_some_order(&self, table: &Table, answer: &Answer) -> bool {
        let ours = table.values.keys().map(|&node| self.distance(node));
        answer.agrees_in_some_order(table.values.values().copied().zip(ours))
    }

    /// The entries that are wrong. A search that stops at the goal leaves those beyond it unsettled.
    fn misses(&self, table: &Table, answer: &Answer) -> Vec<(NodeId, f64)> {
        let assignment = answer.assignment;
        let farthest = self.distances.values().copied().fold(0.0, f64::max);
        let is_right = |(node, value): (NodeId, f64), is_a_draft: bool| {
            let distance = self.distance(node);
            // Programs write -1 or 9999 for infinity.
            let is_infinite = value < 0.0 || value >= (10.0 * farthest).max(999.0);
            let is_tentative = self
                .by_neighbours
                .get(&node)
                .is_some_and(|all| all.iter().any(|&own| answer.agrees(value, own)));
            let is_a_node = assignment.problem.has(node);
            let h = if is_a_node && assignment.search.algorithm.takes(Setting::Heuristic) {
                assignment.h(node)
            } else {
                0.0
            };
            let is_the_nearest_goal = assignment.problem.is_goal(node)
                && distance == self.to_the_goal
                && distance.is_finite();
            let may_be_unsettled =
                is_a_draft || distance + h >= self.to_the_goal && !is_the_nearest_goal;
            answer.agrees(value, distance) || may_be_unsettled && (is_infinite || is_tentative)
        };
        let last = table.values.iter().map(|(&node, &value)| (node, value));
        let drafts = table.drafts.iter().copied();
        last.filter(|&entry| !is_right(entry, false))
            .chain(drafts.filter(|&entry| !is_right(entry, true)))
            .collect()
    }
}
