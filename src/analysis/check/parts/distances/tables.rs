//! Finds what could be a table of distances, and says whose each of its numbers is.

use std::collections::{BTreeMap, HashSet};

use pathrace::engine::NodeId;

use crate::analysis::check::answer::Answer;
use crate::analysis::check::reading::{Amount, Coordinates, Label, List, Place, Role, Row};

/// How many lists and rows are tried as the table, from the end of the text.
const MOST_TRIED: usize = 8;

#[derive(Default)]
pub struct Table {
    /// The last number that is given for each node.
    pub values: BTreeMap<NodeId, f64>,
    /// The numbers of earlier steps, which may be tentative.
    pub drafts: Vec<(NodeId, f64)>,
    pub lines: Vec<u32>,
    pub is_called_so: bool,
    /// Whether nothing in the answer says whose each number is.
    pub is_guessed: bool,
}

fn may_be_a_distance(label: Label) -> bool {
    matches!(
        label,
        Label::Length | Label::Cost | Label::G | Label::Unlabelled
    )
}

pub fn all(answer: &Answer, picks: &[NodeId], traced: &[u32]) -> Vec<Table> {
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
        .chain(of_rows(answer, picks, traced))
        .collect()
}

impl Table {
    fn of(list: &List, answer: &Answer) -> Option<Self> {
        let is_a_distance = |amount: &&Amount| may_be_a_distance(amount.label);
        let entry = |item| {
            let amounts = answer.reading.beside(list, item).filter(is_a_distance);
            let best = amounts.min_by_key(|amount| amount.label == Label::Unlabelled)?;
            Some((answer.node(item.pair), best.value))
        };
        let entries: Vec<(NodeId, f64)> = list.items.iter().filter_map(entry).collect();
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
            .filter(|&&node| answer.assignment.problem.has(node))
            .count()
            > values.len();
        (is_one && is_of_nodes).then(|| Self {
            values,
            lines: list.items.iter().map(|item| item.line).collect(),
            is_called_so,
            ..Self::default()
        })
    }

    /// A row as the distances of these nodes, if it has a number for each.
    fn of_row(row: &Row, nodes: &[NodeId], has_numbered_nodes: bool) -> Option<Self> {
        let rows = || row.drafts.iter().chain([row]);
        let entries = |row: &Row| Vec::from_iter(nodes.iter().copied().zip(row.values.clone()));
        let is_guessed = row.heading.is_none() && !has_numbered_nodes;
        rows()
            .all(|row| row.values.len() == nodes.len())
            .then(|| Self {
                values: entries(row).into_iter().collect(),
                drafts: row.drafts.iter().flat_map(entries).collect(),
                lines: rows().map(|row| row.line).collect(),
                is_called_so: row.label == Label::Length && !is_guessed,
                is_guessed,
            })
    }
}

/// Each of the last rows, under its heading or else in each order that nodes are usually kept in.
fn of_rows(answer: &Answer, picks: &[NodeId], traced: &[u32]) -> Vec<Table> {
    let may_be_one = |row: &&Row| {
        may_be_a_distance(row.label)
            && answer.covers(row.line)
            && (row.heading.is_some() || traced.binary_search(&row.line).is_err())
    };
    let mut tables = Vec::new();
    for row in answer
        .reading
        .rows
        .iter()
        .rev()
        .filter(may_be_one)
        .take(MOST_TRIED)
    {
        let orders = match &row.heading {
            Some(heading) => vec![heading.iter().map(|&pair| answer.node(pair)).collect()],
            None => usual_orders(answer, picks),
        };
        let table =
            |nodes: &Vec<NodeId>| Table::of_row(row, nodes, answer.reading.has_numbered_nodes);
        tables.extend(orders.iter().filter_map(table));
    }
    tables
}

/// By name, with the start first, without the start, as the edges name them, and as they were taken.
fn usual_orders(answer: &Answer, picks: &[NodeId]) -> Vec<Vec<NodeId>> {
    let problem = &answer.assignment.problem;
    let mut by_name: Vec<NodeId> = problem.nodes().collect();
    by_name
        .sort_by_cached_key(|&node| (problem.name(node).parse::<u64>().ok(), problem.name(node)));
    let start = problem.start();
    let others = Vec::from_iter(by_name.iter().copied().filter(|&node| node != start));
    let mut seen = HashSet::new();
    let ends_from = |from| problem.neighbours(from).flat_map(move |to| [from, to]);
    let by_edges = problem
        .nodes()
        .flat_map(ends_from)
        .filter(|&node| seen.insert(node));
    vec![
        by_name,
        [&[start], &others[..]].concat(),
        others,
        by_edges.collect(),
        picks.into(),
    ]
}
