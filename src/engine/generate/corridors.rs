use super::rng::Rng;
use crate::engine::world::Direction;
use crate::engine::{Cell, Grid, Ground};

/// Joins the cells of even row and column by a random depth-first walk, which leaves no loop. Then
/// opens `loop_percent` of the walls that still stand between two of them.
pub(super) fn carve(grid: &mut Grid, rng: &mut Rng, loop_percent: usize) {
    grid.fill(Ground::WALL);
    let mut trail = vec![Cell::new(0, 0)];
    grid.set(trail[0], Ground::PLAIN);
    while !trail.is_empty() {
        walk_on(grid, rng, &mut trail);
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

/// Carves to a cell that is still rock, or else backs up.
#[inline(never)]
fn walk_on(grid: &mut Grid, rng: &mut Rng, trail: &mut Vec<Cell>) {
    let Some(&cell) = trail.last() else { return };
    let (mut ways, mut count) = (Direction::STRAIGHT, 0);
    for way in Direction::STRAIGHT {
        let next = cell.toward(way, 2);
        ways[count] = way;
        count += usize::from(grid.contains(next) && grid.get(next).is_wall());
    }
    if count == 0 {
        trail.pop();
        return;
    }
    let way = ways[rng.below(count)];
    grid.set(cell.toward(way, 1), Ground::PLAIN);
    grid.set(cell.toward(way, 2), Ground::PLAIN);
    trail.push(cell.toward(way, 2));
}
