//! An adjacency matrix: the cost from the node of each row to the node of each column.

use std::collections::HashSet;

use crate::formats::import::choice::Fit;
use crate::formats::number::{is_infinity, is_number, number};
use crate::formats::own::graph::listing::{Listing, Way};

pub struct Row<'a> {
    pub text: &'a str,
    pub line: usize,
    pub cells: Vec<&'a str>,
}

/// The ways in which people write that there is no edge, other than 0.
fn is_no_edge(cell: &str) -> bool {
    const WORDS: [&str; 12] = [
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
        "maxsize",
        "int_max",
    ];
    match number(cell) {
        Some(cost) => cost == -1.0 || cost > 1e6,
        None => {
            is_infinity(cell)
                || WORDS.iter().any(|word| {
                    cell.rsplit('.')
                        .next()
                        .is_some_and(|last| last.eq_ignore_ascii_case(word))
                })
        }
    }
}

/// Whether a line is a name or a number and then cells, so that a dash in it is no arrow.
pub fn is_row(line: &str) -> bool {
    let cells = line.split_whitespace().skip(1);
    !line.contains([':', ',', ';', '"']) && cells.clone().count() > 1 && { cells }.all(is_cell)
}

pub fn is_cell(cell: &str) -> bool {
    is_number(cell) || is_no_edge(cell)
}

fn is_zero(cell: &str) -> bool {
    number(cell) == Some(0.0)
}

fn cells<'r>(rows: &'r [Row]) -> impl Iterator<Item = &'r str> + Clone {
    rows.iter().flat_map(|row| row.cells.iter().copied())
}

pub fn is_symmetric(rows: &[Row]) -> bool {
    (0..rows.len()).all(|row| (0..row).all(|col| rows[row].cells[col] == rows[col].cells[row]))
}

/// How much it is like a graph's matrix and unlike a maze. None unless it is square and nearly all numbers.
pub fn fit(rows: &[Row]) -> Option<Fit> {
    let side = rows.len();
    let is_square = side > 1 && rows.iter().all(|row| row.cells.len() == side);
    let odd = || cells(rows).filter(|cell| !is_cell(cell)).count();
    (is_square && odd() * 8 <= side * side).then_some(())?;
    let has_no_loops = (0..side)
        .map(|nth| rows[nth].cells[nth])
        .all(|cell| is_zero(cell) || is_no_edge(cell));
    let costs: HashSet<u64> = cells(rows)
        .filter_map(number)
        .filter(|&cost| cost > 0.0)
        .take(1000)
        .map(f64::to_bits)
        .collect();
    Some(match costs.len() {
        _ if !has_no_loops || costs.is_empty() => Fit::Unlikely,
        _ if costs.iter().any(|&cost| f64::from_bits(cost) != 1.0) => Fit::Likely,
        _ if side > 2 && is_symmetric(rows) => Fit::Possible,
        _ => Fit::Doubtful,
    })
}

/// Without names, nodes are numbered from 0, as a program would. A cell that could as well be an edge as none
/// is asked about: a 0 where another sign means no edge, or a largest number such as 999.
pub fn list(names: Option<&[&str]>, rows: &[Row], listing: &mut Listing) {
    let name = |nth: usize| names.map_or(nth.to_string(), |names| names[nth].into());
    let names: Vec<String> = (0..rows.len()).map(name).collect();
    let has_sign = cells(rows).any(|cell| !cell.is_empty() && is_no_edge(cell));
    let is_zero_a_cost = has_sign && (0..rows.len()).all(|nth| is_no_edge(rows[nth].cells[nth]));
    let largest = cells(rows).filter_map(number).fold(0.0, f64::max);
    // Such as 99, 100, 999 and 1000.
    let is_round =
        |cost: f64| (2..=6).any(|power| [cost, cost + 1.0].contains(&10_f64.powi(power)));
    let stands_for_none = !has_sign
        && is_round(largest)
        && cells(rows)
            .filter(|cell| number(cell) == Some(largest))
            .count()
            >= rows.len();
    for (name, row) in names.iter().zip(rows) {
        listing.node(name, row.line);
        listing.usage.take(row.text);
    }
    for (from, row) in names.iter().zip(rows) {
        for (to, &cell) in names
            .iter()
            .zip(&row.cells)
            .filter(|(_, cell)| !is_no_edge(cell))
        {
            match number(cell) {
                Some(0.0) if !is_zero_a_cost && (from == to || !has_sign) => {}
                Some(cost)
                    if (cost != 0.0 || is_zero_a_cost) && !(stands_for_none && cost == largest) =>
                {
                    listing.edge([from, to], Some(cell), Way::One, row.line);
                }
                _ => listing.usage.doubt(row.text),
            }
        }
    }
}
