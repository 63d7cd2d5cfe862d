//! The searches of `docs/rules.md`, written the slow and obvious way and in real numbers as on paper.

pub mod best_first;
pub mod deepening;
mod jump_point;
pub mod pruning;

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;

use crate::common::neighbours;
use pathrace::engine::*;

/// Floats that are equal on paper differ in their last digits.
pub fn compare(one: f64, other: f64) -> Ordering {
    if (one - other).abs() < 1e-9 {
        Ordering::Equal
    } else {
        one.total_cmp(&other)
    }
}

type Way = (i16, i16);

fn way(from: Cell, to: Cell) -> Way {
    (to.row.cmp(&from.row) as i16, to.col.cmp(&from.col) as i16)
}

/// The contestant's `h` for a cell, before any weight.
fn heuristic(who: Contestant, movement: Movement, cell: Cell, target: Cell) -> f64 {
    let rows = f64::from(cell.row.abs_diff(target.row));
    let cols = f64::from(cell.col.abs_diff(target.col));
    match who.heuristic.under(movement) {
        Heuristic::Manhattan => rows + cols,
        Heuristic::Octile => rows.min(cols) * SQRT_2 + (rows - cols).abs(),
        Heuristic::Euclidean => rows.hypot(cols),
        _ => rows.max(cols),
    }
}

/// The legal steps from a cell in the contestant's order, each with whether it costs √2.
fn ordered_neighbours(
    maze: &Maze,
    movement: Movement,
    who: Contestant,
    from: Cell,
) -> Vec<(Cell, bool)> {
    let mut steps = neighbours(maze.grid(), movement, from);
    let order = who.order.to_string();
    steps.sort_by_key(|&(to, _)| match way(from, to) {
        (-1, 0) => order.find('u'),
        (1, 0) => order.find('d'),
        (0, -1) => order.find('l'),
        (0, 1) => order.find('r'),
        _ => Some(4),
    });
    steps
}
