use std::ops::Range;

use super::rng::Rng;
use crate::engine::{Cell, Grid, Ground};

/// Splits the floor again and again across its longer side. Walls lie on odd lines and doors on even
/// ones, so no later wall can block a door.
pub(super) fn divide(grid: &mut Grid, rng: &mut Rng) {
    let longest_room = (grid.rows().max(grid.cols()) / 16).clamp(9, 40);
    let mut floors = vec![(0..grid.rows(), 0..grid.cols())];
    while let Some((rows, cols)) = floors.pop() {
        let upright = cols.len() >= rows.len();
        let (long, short) = if upright { (cols, rows) } else { (rows, cols) };
        if long.len() <= longest_room {
            continue;
        }
        let wall = even_in(long.start + 2..long.end - 4, rng) + 1;
        let doors = [even_in(short.clone(), rng), even_in(short.clone(), rng)];
        for along in short.clone().filter(|along| !doors.contains(along)) {
            let (row, col) = if upright {
                (along, wall)
            } else {
                (wall, along)
            };
            grid.set(Cell::new(row as u16, col as u16), Ground::WALL);
        }
        for half in [long.start..wall, wall + 1..long.end] {
            floors.push(if upright {
                (short.clone(), half)
            } else {
                (half, short.clone())
            });
        }
    }
}

/// An even number in a range that starts with one.
fn even_in(range: Range<usize>, rng: &mut Rng) -> usize {
    range.start + 2 * rng.below(range.len().div_ceil(2))
}
