use super::rng::Rng;
use super::sprinkle;
use crate::engine::{Grid, Ground};

/// Starts from noise, and lets each cell follow the majority of its 3×3 block a few times.
pub(super) fn grow(grid: &mut Grid, rng: &mut Rng) {
    sprinkle(grid, rng, 42);
    for _ in 0..3 {
        let (before, stride) = (grid.padded().to_vec(), grid.layout().stride());
        for row in 0..grid.rows() {
            follow_majority(
                grid.row_mut(row as u16),
                &before[row * stride..][..3 * stride],
            );
        }
    }
}

/// `rows` are the row above, this one and the one below, each with its border.
#[inline(never)]
fn follow_majority(row: &mut [Ground], rows: &[Ground]) {
    let stride = rows.len() / 3;
    let rock = |index: usize| u8::from(rows[index].is_wall());
    let column = |col: usize| rock(col) + rock(col + stride) + rock(col + 2 * stride);
    let (mut left, mut middle) = (column(0), column(1));
    for (col, ground) in row.iter_mut().enumerate() {
        let right = column(col + 2);
        *ground = if left + middle + right >= 5 {
            Ground::WALL
        } else {
            Ground::PLAIN
        };
        (left, middle) = (middle, right);
    }
}
