use super::rng::Rng;
use crate::engine::{Cell, Grid, Ground, Movement};

/// Joins the cells of even row and column by a random depth-first walk, which leaves no loop. Then
/// opens `loop_percent` of the walls that still stand between two of them.
pub(super) fn carve(grid: &mut Grid, rng: &mut Rng, loop_percent: usize) {
    grid.fill(Ground::WALL);
    let mut unvisited =
        Grid::new(grid.rows().div_ceil(2), grid.cols().div_ceil(2)).expect("half a grid is a grid");
    let mut trail = vec![Cell::new(0, 0)];
    grid.set(trail[0], Ground::PLAIN);
    unvisited.set(trail[0], Ground::WALL);
    while !trail.is_empty() {
        walk_on(grid, &mut unvisited, rng, &mut trail);
    }
    for row in (0..grid.rows() as u16).filter(|_| loop_percent > 0) {
        open_some(
            &mut grid.row_mut(row)[usize::from(row % 2 == 0)..],
            rng,
            loop_percent,
        );
    }
}

/// Opens every second cell, with this chance.
#[inline(never)]
fn open_some(row: &mut [Ground], rng: &mut Rng, percent: usize) {
    for pair in row.chunks_mut(2) {
        pair[0] = if rng.chance(percent) {
            Ground::PLAIN
        } else {
            pair[0]
        };
    }
}

/// Takes some steps, each of which carves to a new cell or else backs up. The `trail` runs over a grid of
/// the even cells alone, in which the `unvisited` ones are free.
#[inline(never)]
fn walk_on(grid: &mut Grid, unvisited: &mut Grid, rng: &mut Rng, trail: &mut Vec<Cell>) {
    for _ in 0..1000 {
        let Some(&cell) = trail.last() else { return };
        let mut ways = Movement::Four.steps(unvisited.free_around(cell));
        let count = ways.0.count_ones() as usize;
        if count == 0 {
            trail.pop();
            continue;
        }
        let way = ways.nth(rng.below(count)).expect("there are that many");
        let from = Cell::new(2 * cell.row, 2 * cell.col);
        grid.set(from.toward(way, 1), Ground::PLAIN);
        grid.set(from.toward(way, 2), Ground::PLAIN);
        unvisited.set(cell.toward(way, 1), Ground::WALL);
        trail.push(cell.toward(way, 1));
    }
}
