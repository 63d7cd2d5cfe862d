use super::rng::Rng;
use crate::engine::world::Direction;
use crate::engine::{Cell, Grid, Ground};

/// Joins the cells of even row and column by a random depth-first walk, which leaves no loop. Then
/// opens `loop_percent` of the walls that still stand between two of them.
pub(super) fn carve(grid: &mut Grid, rng: &mut Rng, loop_percent: usize) {
    grid.fill(Ground::WALL);
    let mut trail = vec![Cell::new(0, 0)];
    grid.set(trail[0], Ground::PLAIN);
    let mut ways = Vec::new();
    while let Some(&cell) = trail.last() {
        ways.clear();
        ways.extend(Direction::STRAIGHT.into_iter().filter(|&way| {
            let next = cell.toward(way, 2);
            grid.contains(next) && grid.get(next).is_wall()
        }));
        if ways.is_empty() {
            trail.pop();
            continue;
        }
        let way = ways[rng.below(ways.len())];
        grid.set(cell.toward(way, 1), Ground::PLAIN);
        grid.set(cell.toward(way, 2), Ground::PLAIN);
        trail.push(cell.toward(way, 2));
    }
    for cell in grid.cells() {
        if (cell.row + cell.col) % 2 == 1 && rng.chance(loop_percent) {
            grid.set(cell, Ground::PLAIN);
        }
    }
}
