//! An adjacency matrix: the cost from the node of each row to the node of each column.

use std::collections::HashSet;
use std::ops::Range;

use super::listing::{Listing, Way, is_infinity, number};
use crate::formats::import::table::{SEPARATORS, cell_text};
use crate::formats::lines::TextLine;

/// A row's line, and its cells.
pub(super) type Row<'a> = (usize, Vec<&'a str>);

/// Lists the edges of a matrix that begins on one of the first lines, and gives the lines that it takes.
pub(super) fn find<'a>(
    lines: &[TextLine<'a>],
    insists: bool,
    listing: &mut Listing,
) -> Option<Range<usize>> {
    (0..lines.len().min(4)).find_map(|top| {
        let separator = SEPARATORS
            .into_iter()
            .chain(['|'])
            .find(|&by| lines[top].text.contains(by));
        let cells = |line: &TextLine<'a>| cells(line, separator);
        let (_, mut names) = cells(&lines[top]);
        let below = &lines[top + 1..];
        let first_name = below
            .first()
            .and_then(|line| cells(line).1.first().copied())?;
        // The corner above the names may hold anything, or be missing.
        names.drain(..usize::from(names.first() != Some(&first_name)).min(names.len()));
        names.retain(|name| !name.is_empty());
        let is_named = |(line, name): (&TextLine<'a>, &&str)| {
            line.start().contains(name) && cells(line).1.first() == Some(name)
        };
        let are_distinct = || names.iter().collect::<HashSet<_>>().len() == names.len();
        if names.len() > 1
            && below.len() >= names.len()
            && below.iter().zip(&names).all(is_named)
            && are_distinct()
        {
            let rows = below[..names.len()].iter().map(cells);
            let rows: Vec<Row> = rows.map(|(line, row)| (line, row[1..].to_vec())).collect();
            // A maze with numbered rows and columns is laid out alike.
            if is_matrix(&rows) && (insists || number(names[0]).is_none() || is_plainly_one(&rows))
            {
                list(&names, &rows, listing);
                return Some(top..top + 1 + rows.len());
            }
        }
        let side = cells(&lines[top]).1.len();
        let rows: Vec<Row> = lines[top..]
            .iter()
            .take(side + 1)
            .map(cells)
            .take_while(|row| row.1.len() == side)
            .collect();
        let is_unlabelled = rows.len() == side
            && side > 3
            && is_matrix(&rows)
            && (insists || is_plainly_one(&rows));
        is_unlabelled.then(|| {
            list_numbered(&rows, listing);
            top..top + side
        })
    })
}

fn cells<'a>(line: &TextLine<'a>, separator: Option<char>) -> Row<'a> {
    let cells = match separator {
        Some(by) => line.text.split(by).map(cell_text).collect(),
        None => line.text.split_whitespace().map(cell_text).collect(),
    };
    (line.number, cells)
}

/// The ways in which people write that there is no edge.
fn is_no_edge(cell: &str) -> bool {
    let is_word = [
        "",
        "-",
        "–",
        "x",
        "none",
        "null",
        "nan",
        "false",
        "i",
        "max_value",
    ]
    .iter()
    .any(|word| {
        cell.rsplit('.')
            .next()
            .is_some_and(|last| last.eq_ignore_ascii_case(word))
    });
    is_word
        || is_infinity(cell)
        || number(cell).is_some_and(|cost| cost == 0.0 || cost == -1.0 || cost > 1e6)
}

pub(super) fn is_matrix(rows: &[Row]) -> bool {
    let is_row = |(_, row): &Row| {
        row.iter().skip(rows.len()).all(|cell| cell.is_empty())
            && row
                .iter()
                .all(|cell| number(cell).is_some() || is_no_edge(cell))
    };
    rows.iter().all(is_row)
}

/// Whether no node has an edge to itself, which is chance in a maze.
pub(super) fn has_no_loops(rows: &[Row]) -> bool {
    rows.iter()
        .enumerate()
        .all(|(nth, (_, row))| row.get(nth).is_none_or(|cell| is_no_edge(cell)))
}

pub(super) fn is_symmetric(rows: &[Row]) -> bool {
    let cell = |row: usize, col: usize| rows[row].1.get(col);
    (0..rows.len()).all(|row| (0..row).all(|col| cell(row, col) == cell(col, row)))
}

/// Whether it could hardly be a maze: it has no loops, and either costs that no mud has, or the same
/// costs both ways.
pub(super) fn is_plainly_one(rows: &[Row]) -> bool {
    let mut costs = rows
        .iter()
        .flat_map(|(_, row)| row)
        .filter(|cell| !is_no_edge(cell))
        .filter_map(|cell| number(cell));
    has_no_loops(rows)
        && (costs.clone().any(|cost| cost > 9.0)
            || costs.any(|cost| cost > 1.0) && is_symmetric(rows))
}

/// Without names, nodes are numbered from 0, as a program would.
pub(super) fn list_numbered(rows: &[Row], listing: &mut Listing) {
    let numbers: Vec<String> = (0..rows.len()).map(|nth| nth.to_string()).collect();
    list(
        &numbers.iter().map(String::as_str).collect::<Vec<_>>(),
        rows,
        listing,
    );
}

pub(super) fn list(names: &[&str], rows: &[Row], listing: &mut Listing) {
    for (name, (line, _)) in names.iter().zip(rows) {
        listing.node(name, *line);
    }
    for (from, (line, row)) in names.iter().zip(rows) {
        for (to, cost) in names.iter().zip(row).filter(|(_, cost)| !is_no_edge(cost)) {
            listing.edge([from, to], Some(cost), Way::One, *line);
        }
    }
}
