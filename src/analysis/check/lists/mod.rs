//! Cuts a program's output into lists of nodes. It does not ask which of them is the trace.
//!
//! A *column* is the node at the same place in lines that begin alike. A *run* is nodes in a row on one
//! line. Runs that begin alike also make two more lists: all their nodes, and the last node of each.

mod labels;
mod nodes;
mod reader;

use std::collections::HashSet;

use pathrace::engine::{Algorithm, Problem};

use super::moves::Moves;
use super::tables;
use super::tokens::{self, Names, Token};
use crate::analysis::job::{SLICE, pace, pause};
use reader::Reader;

/// How far into a line columns are looked for, in tokens.
const WIDEST: usize = 60;

/// Two numbers as they were printed, or the index of a graph's node and 0.
pub type Pair = [i32; 2];

/// What the nearest word before a node makes of it, the least likely to be the trace first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Added to the frontier, or only mentioned.
    Aside,
    Path,
    #[default]
    Unlabelled,
    Taken,
}

#[derive(Clone, Debug, Default)]
pub struct List {
    /// Each node, and the line that it stands on, counted from 1.
    pub items: Vec<(Pair, u32)>,
    pub role: Role,
    /// The search that its heading or its label names.
    pub search: Option<Algorithm>,
    /// Whether it says which number is the row, so that there is no choice of axes.
    pub names_its_rows: bool,
    /// A set has no order.
    pub is_set: bool,
    pub place: Place,
}

/// Where on its lines a list stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// All in a row.
    #[default]
    Run,
    /// One node on each line, after so many other numbers or names. The rest of the line is about that node.
    Column(usize),
    AllOfEachLine,
    LastOfEachLine,
    Table,
}

impl List {
    pub fn is_column(&self) -> bool {
        matches!(self.place, Place::Column(_))
    }
}

#[derive(Default)]
pub struct Lists {
    pub all: Vec<List>,
    /// The numbers called `g`, `h`, `f` and `cost` on each line that has any, in the order of the lines.
    pub numbers: Vec<(u32, [Option<f64>; 4])>,
    pub moves: Moves,
    pub words: usize,
}

pub async fn read(text: &str, problem: &Problem) -> Lists {
    let names = problem
        .graph()
        .map(|graph| Names::of(graph, text))
        .unwrap_or_default();
    let mut reader = Reader::new(problem.maze().is_some());
    let in_tables = problem
        .maze()
        .map(|maze| tables::read(text, maze, &mut reader.lists.all))
        .unwrap_or_default();
    let (mut lines, mut tokens, mut first_line, mut depth) =
        (text.lines().zip(1..).peekable(), Vec::new(), 1, 0_usize);
    while let Some((mut line, number)) = lines.next() {
        pace(number as usize * 4).await;
        let known = tokens.len();
        while !line.is_empty() && !in_tables.iter().any(|table| table.contains(&number)) {
            line = tokens::read(line, &names, 8 * SLICE, &mut tokens);
            if !line.is_empty() {
                pause().await;
            }
        }
        for token in &tokens[known..] {
            depth = (depth + usize::from(matches!(token, Token::Open(_))))
                .saturating_sub(usize::from(*token == Token::Close));
        }
        // A list may go on over several lines.
        let closes_next = lines
            .peek()
            .is_some_and(|(next, _)| next.trim_start().starts_with([']', '}', ')']));
        let goes_on =
            matches!(tokens.last(), Some(Token::Open(_) | Token::Sign(','))) || closes_next;
        if depth == 0 || !goes_on || lines.peek().is_none() {
            reader.take(&tokens, first_line);
            (first_line, depth) = (number + 1, 0);
            tokens.clear();
        }
    }
    set_snapshots_aside(&mut reader.lists.all);
    // One line makes no list of lines.
    let is_of_lines =
        |list: &List| matches!(list.place, Place::AllOfEachLine | Place::LastOfEachLine);
    let line = |item: Option<&(Pair, u32)>| item.map(|item| item.1);
    reader
        .lists
        .all
        .retain(|list| !is_of_lines(list) || line(list.items.first()) != line(list.items.last()));
    reader.lists
}

/// Where many lines begin alike, one of them is a glimpse of a path or a queue, unless it holds the last node
/// of all the others, as a growing list of visited nodes does. A line that never changes is a table's heading.
fn set_snapshots_aside(all: &mut [List]) {
    for last in 1..all.len() {
        // The two lists of the same lines are made one after the other.
        if all[last].place != Place::LastOfEachLine || all[last].items.len() < 3 {
            continue;
        }
        let (ends, every) = (all[last].items.clone(), &all[last - 1].items);
        let width = every.len() / ends.len();
        let is_heading = width > 1
            && every
                .iter()
                .zip(&every[width..])
                .all(|(one, next)| one.0 == next.0);
        let nodes: HashSet<Pair> = ends.iter().map(|end| end.0).collect();
        if is_heading {
            all[last - 1].role = Role::Aside;
        } else if nodes.len() < 3 {
            continue;
        }
        for run in all.iter_mut().filter(|list| list.place == Place::Run) {
            let is_one_of_them = run.items.last().is_some_and(|item| {
                ends.binary_search_by_key(&item.1, |end| end.1)
                    .is_ok_and(|at| ends[at] == *item)
            });
            let holds_all = || {
                run.items.len() >= nodes.len()
                    && nodes.is_subset(&run.items.iter().map(|item| item.0).collect())
            };
            if is_one_of_them && (is_heading || !holds_all()) {
                run.role = Role::Aside;
            }
        }
    }
}
