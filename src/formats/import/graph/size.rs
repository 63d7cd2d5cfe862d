//! What the beginning of a long text says about the size of its graph.

use super::{defined, find, matrix};
use crate::formats::Rules;
use crate::formats::import::choice::Fit;
use crate::formats::import::tree::{self, Tree};
use crate::formats::number::number;
use crate::formats::own::graph::fields::split;
use crate::formats::roles::has_any;

/// So many rows and columns of a matrix are looked at.
const CORNER: usize = 12;

/// At least so many nodes and edges. A text may list its nodes before any edge, and a matrix that is cut off is
/// no longer square, so those are counted too.
pub fn least_size(beginning: &str, current: &Rules) -> [usize; 2] {
    let tree = tree::parse(beginning).unwrap_or_default();
    let found = defined(beginning, current)
        .ok()
        .and_then(|all| all.into_iter().next());
    let found = found.or_else(|| find(beginning, &tree, current).into_iter().next());
    match found.filter(|found| found.fit <= Fit::Likely) {
        Some(found) => [found.listing.names.len(), found.listing.edges.len()],
        None => [
            listed_nodes(beginning, &tree).max(matrix_side(beginning)),
            0,
        ],
    }
}

/// The length of a list of nodes or a table of `h`, in a program or in graph text.
fn listed_nodes(beginning: &str, tree: &Tree) -> usize {
    let mut most = 0;
    tree.walk(&mut |value, _| {
        if value.items().len() > most && has_any(value.name(), "nodes vertices heuristic") {
            most = value.items().len();
        }
    });
    let tables = beginning
        .lines()
        .filter_map(|line| line.strip_prefix("h1:"));
    tables.fold(most, |most, table| most.max(split(table, true).len() / 2))
}

/// The length of a row, if the top left corner is like a matrix and has a cost that no cell of a maze can have.
fn matrix_side(beginning: &str) -> usize {
    let rows = beginning.split(['\n', ']', '}']).map(|row| {
        let cells = row.rsplit(['[', '{']).next().unwrap_or(row);
        Vec::from_iter(
            cells
                .split([',', ';', '\t', ' ', '\r'])
                .filter(|cell| !cell.is_empty()),
        )
    });
    let rows = Vec::from_iter(rows.filter(|row| row.len() > CORNER).take(CORNER + 1));
    // The first row and the first column may be names.
    let is_matrix = [0, 1].into_iter().any(|names| {
        let corner = rows.iter().skip(names).take(CORNER).map(|row| matrix::Row {
            text: "",
            line: 0,
            cells: row[names..][..CORNER].to_vec(),
        });
        let mut costs = rows.iter().skip(names).flat_map(|row| &row[names..]);
        matrix::fit(&Vec::from_iter(corner)).is_some_and(|fit| fit < Fit::Unlikely)
            && costs.any(|cost| number(cost) > Some(9.0))
    });
    if is_matrix { rows[0].len() - 1 } else { 0 }
}
