use super::rng::Rng;
use crate::engine::{Grid, Ground};

/// Starts from noise, and lets each cell follow the majority of its 3×3 block a few times.
pub(super) fn grow(grid: &mut Grid, rng: &mut Rng) {
    for cell in grid.cells() {
        if rng.chance(42) {
            grid.set(cell, Ground::WALL);
        }
    }
    for _ in 0..3 {
        let rock: Vec<u8> = grid.padded().iter().map(|it| it.is_wall().into()).collect();
        for cell in grid.cells() {
            let layout = grid.layout();
            let walls = rock[layout.index(cell)] + layout.around(&rock, cell).iter().sum::<u8>();
            let ground = if walls >= 5 {
                Ground::WALL
            } else {
                Ground::PLAIN
            };
            grid.set(cell, ground);
        }
    }
}
