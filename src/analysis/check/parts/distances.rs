//! A table of each node's distance from the start.

use std::collections::{BTreeMap, HashMap, HashSet};

use pathrace::engine::Algorithm;

use super::{Mark, Marked};
use crate::analysis::check::answer::Answer;
use crate::analysis::check::assignment::Assignment;
use crate::analysis::check::reading::{Amount, Coordinates, Label, List, Place, Role};
use crate::analysis::job::pace;
use crate::analysis::space::{Node, Nodes};

/// How many lists are tried as the table, from the end of the text.
const MOST_TRIED: usize = 8;

struct Table {
    /// The last number that is given for each node.
    values: BTreeMap<Node, f64>,
    lines: Vec<u32>,
    is_called_so: bool,
}

/// The true distances, in costs or in steps.
struct Truth {
    distances: HashMap<Node, f64>,
    /// What each node's distance is by way of each of its neighbours.
    by_neighbours: HashMap<Node, Vec<f64>>,
    to_the_goal: f64,
}

/// Judges the last table that is not on the lines of the trace.
pub async fn judge(answer: &Answer<'_>, traced: &[u32]) -> Option<Marked> {
    let tables = tables(answer, traced);
    let (assignment, algorithm) = (answer.assignment, answer.assignment.search.algorithm);
    let nodes: HashSet<Node> = tables
        .iter()
        .flat_map(|table| table.values.keys().copied())
        .collect();
    if nodes.is_empty() {
        return None;
    }
    let mut truths = Vec::new();
    if !algorithm.requeues() || algorithm == Algorithm::Iddfs {
        truths.push(Truth::of(assignment, Algorithm::Bfs, &nodes).await);
    }
    truths.push(Truth::of(assignment, Algorithm::Dijkstra, &nodes).await);
    let judged = tables.iter().flat_map(|table| {
        truths
            .iter()
            .map(move |truth| (table, truth, truth.misses(table, answer)))
    });
    let is_a_table = |(table, truth, _): &(&Table, &Truth, _)| {
        table.is_called_so || 2 * truth.hits(table, answer) > table.values.len()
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
        Some(&node) => {
            let [theirs, ours] =
                [table.values[&node], truth.distance(node)].map(|value| answer.amount(value));
            let said = match assignment.problem.number(node) {
                Some(_) => format!(
                    "Your distance to {} is {theirs}, and the true one is {ours}.",
                    answer.spell(node)
                ),
                None => format!(
                    "You give a distance to {}, which {}.",
                    answer.spell(node),
                    answer.obstacle(node)
                ),
            };
            Marked::new(Mark::Wrong, said)
        }
    };
    Some(marked.on(table.lines.clone()))
}

fn tables(answer: &Answer, traced: &[u32]) -> Vec<Table> {
    let may_be_one = |list: &&List| {
        let first = list.items[0].line;
        matches!(
            list.role,
            Role::Distances | Role::Mention | Role::Unlabelled | Role::Path
        ) && (list.is_column() || list.place == Place::Run && list.role != Role::Path)
            && traced.binary_search(&first).is_err()
            && answer.covers(first)
    };
    let ways: Vec<Coordinates> = match answer.anchor {
        Some(_) => vec![answer.coordinates],
        None => Coordinates::all_for(&answer.assignment.problem).collect(),
    };
    let lists = answer.reading.lists.iter().rev().filter(may_be_one);
    let of_list = |list| {
        ways.iter().filter_map(move |&coordinates| {
            Table::of(
                list,
                &Answer {
                    coordinates,
                    ..*answer
                },
            )
        })
    };
    lists
        .flat_map(of_list)
        .take(MOST_TRIED * ways.len())
        .chain(Table::by_position(answer, traced))
        .collect()
}

impl Table {
    fn of(list: &List, answer: &Answer) -> Option<Self> {
        let is_a_distance = |amount: &&Amount| {
            matches!(
                amount.label,
                Label::Length | Label::Cost | Label::G | Label::Unlabelled
            )
        };
        let entry = |item| {
            let amounts = answer.reading.beside(list, item).filter(is_a_distance);
            let best = amounts.min_by_key(|amount| amount.label == Label::Unlabelled)?;
            Some((answer.node(item.pair), best.value))
        };
        let entries: Vec<(Node, f64)> = list.items.iter().filter_map(entry).collect();
        let (values, is_called_so) = (
            BTreeMap::from_iter(entries.iter().copied()),
            list.role == Role::Distances,
        );
        // Without a word for it, only a list that names each node once is a table.
        let is_one = if is_called_so {
            values.len() > 1
        } else {
            values.len() > 2 && values.len() == list.items.len()
        };
        let is_of_nodes = 2 * values
            .keys()
            .filter(|&&node| answer.assignment.problem.number(node).is_some())
            .count()
            > values.len();
        (is_one && is_of_nodes).then(|| Self {
            values,
            lines: list.items.iter().map(|item| item.line).collect(),
            is_called_so,
        })
    }

    /// The last line that has just as many numbers as a graph has nodes, as in `[0, 4, 12]`.
    fn by_position(answer: &Answer, traced: &[u32]) -> Option<Self> {
        let problem = &answer.assignment.problem;
        let is_whole = |line: &&[Amount]| {
            line.len() == problem.size()
                && line.len() > 2
                && traced.binary_search(&line[0].line).is_err()
        };
        let line = answer
            .reading
            .amounts
            .chunk_by(|one, next| one.line == next.line)
            .rfind(is_whole)?;
        Some(Self {
            values: problem
                .free_nodes()
                .zip(line)
                .map(|(node, amount)| (node, amount.value))
                .collect(),
            lines: vec![line[0].line],
            is_called_so: false,
        })
    }
}

impl Truth {
    /// Runs BFS or Dijkstra on until it has been everywhere, and keeps what concerns these nodes.
    async fn of(assignment: &Assignment, search: Algorithm, nodes: &HashSet<Node>) -> Self {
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
            let (node, numbers) = (
                problem.numbered(pick),
                referee.take(pick).unwrap_or_default(),
            );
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
            for next in referee
                .neighbours(pick)
                .map(|next| problem.numbered(next))
                .filter(|next| nodes.contains(next))
            {
                let step = problem
                    .cost(assignment.movement, [node, next])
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

    fn distance(&self, node: Node) -> f64 {
        self.distances.get(&node).copied().unwrap_or(f64::INFINITY)
    }

    fn hits(&self, table: &Table, answer: &Answer) -> usize {
        table
            .values
            .iter()
            .filter(|&(&node, &value)| answer.agrees(value, self.distance(node)))
            .count()
    }

    /// The nodes whose number is wrong. A search that stops at the goal leaves those beyond it unsettled.
    fn misses(&self, table: &Table, answer: &Answer) -> Vec<Node> {
        let assignment = answer.assignment;
        let farthest = self.distances.values().copied().fold(0.0, f64::max);
        let is_right = |node: Node, value: f64| {
            let distance = self.distance(node);
            // Programs write -1 or 9999 for infinity.
            let is_infinite = value < 0.0 || value >= (10.0 * farthest).max(999.0);
            let is_tentative = self
                .by_neighbours
                .get(&node)
                .is_some_and(|all| all.iter().any(|&own| answer.agrees(value, own)));
            let is_a_node = assignment.problem.number(node).is_some();
            let h = if is_a_node && assignment.search.algorithm.uses_heuristic() {
                assignment.h(node)
            } else {
                0.0
            };
            let is_the_nearest_goal = assignment.problem.is_goal(node)
                && distance == self.to_the_goal
                && distance.is_finite();
            let may_be_unsettled = distance + h >= self.to_the_goal && !is_the_nearest_goal;
            answer.agrees(value, distance) || may_be_unsettled && (is_infinite || is_tentative)
        };
        table
            .values
            .iter()
            .filter(|&(&node, &value)| !is_right(node, value))
            .map(|(&node, _)| node)
            .collect()
    }
}
