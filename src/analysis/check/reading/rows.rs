//! Rows of numbers that have no node beside them. A line of nodes above them may say whose each is.

use std::collections::HashSet;

use super::{Amount, Company, Label, Pair, Place, Reading, Role};

pub struct Row {
    pub line: u32,
    pub label: Label,
    pub values: Vec<f64>,
    /// The node of each column, if a line above names them.
    pub heading: Option<Vec<Pair>>,
    /// The rows above it in a table that is filled in step by step.
    pub drafts: Vec<Row>,
}

impl Row {
    fn of(line: &[Amount]) -> Self {
        Self {
            line: line[0].line,
            label: line[0].label,
            values: line.iter().map(|amount| amount.value).collect(),
            heading: None,
            drafts: Vec::new(),
        }
    }
}

/// Files the rows of a graph with so many nodes.
pub fn find(reading: &mut Reading, nodes: usize) {
    let mut in_tables = HashSet::new();
    for nth in 0..reading.lists.len() {
        let list = &reading.lists[nth];
        // A heading names every node, or all but the start. Numbered nodes look just like the rows.
        let may_head = list.place == Place::Run
            && (list.role >= Role::Unlabelled || list.role == Role::Aside && list.is_bare)
            && list.items.len() >= nodes.max(4) - 1
            && !reading.has_numbered_nodes;
        if !may_head {
            continue;
        }
        let mut rows = rows_below(reading, list.items[0].line);
        for row in &mut rows {
            row.heading = Some(list.items.iter().map(|item| item.pair).collect());
        }
        let is_by_steps = rows.len() > 2 && rows.iter().all(|row| row.label == rows[0].label);
        let is_of_distances = list.role == Role::Unlabelled
            && matches!(&rows[..], [only] if only.label == Label::Length);
        if is_by_steps || is_of_distances {
            reading.lists[nth].role = Role::Distances;
        }
        if is_by_steps {
            drop_the_counter(&mut rows);
            in_tables.extend(rows.iter().map(|row| row.line));
            rows = Vec::from_iter(rows.pop().map(|last| Row {
                drafts: rows,
                ..last
            }));
        }
        reading.rows.extend(rows);
    }
    // The numbers in a table's row are not about the pick that leads it.
    reading
        .amounts
        .retain(|amount| !in_tables.contains(&amount.line));
    let headed: HashSet<u32> = reading.rows.iter().map(|row| row.line).collect();
    let in_a_row =
        |one: &Amount, next: &Amount| (one.line, one.company) == (next.line, next.company);
    let others = reading.amounts.chunk_by(in_a_row).filter(|line| {
        line[0].company == Company::Row && line.len() > 2 && !headed.contains(&line[0].line)
    });
    reading.rows.extend(others.map(Row::of));
    reading.rows.sort_by_key(|row| row.line);
}

/// The lines of plain numbers that follow a line without any, straight away or after a rule.
fn rows_below(reading: &Reading, heading: u32) -> Vec<Row> {
    let on = |line: u32| reading.amounts_on(line..line + 1);
    let is_plain = |line: &&[Amount]| {
        let is_like_the_first = |amount: &Amount| {
            amount.owner == line[0].owner
                && (amount.company == Company::Row
                    || amount.label == Label::Unlabelled && amount.owner.is_some())
        };
        !line.is_empty() && line.iter().all(is_like_the_first)
    };
    let first = heading + 1 + u32::from(on(heading + 1).is_empty());
    if !on(heading).is_empty() || on(first).len() < 2 {
        return Vec::new();
    }
    (first..)
        .map(on)
        .take_while(is_plain)
        .map(Row::of)
        .collect()
}

/// A first column that counts the steps is no node's.
fn drop_the_counter(rows: &mut [Row]) {
    if rows
        .windows(2)
        .all(|two| two[1].values[0] == two[0].values[0] + 1.0)
    {
        for row in rows {
            row.values.remove(0);
        }
    }
}
