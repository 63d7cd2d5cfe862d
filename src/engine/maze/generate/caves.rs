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
    let (above, rest) = rows.split_at(rows.len() / 3);
    let (level, below) = rest.split_at(above.len());
    let rock = |ground: &Ground| u8::from(ground.is_wall());
    let mut columns =
        (above.iter().zip(level).zip(below)).map(|((a, b), c)| rock(a) + rock(b) + rock(c));
    let (mut left, mut middle) = (columns.next().unwrap_or(0), columns.next().unwrap_or(0));
    for (ground, right) in row.iter_mut().zip(columns) {
        *ground = if left + middle + right >= 5 {
            Ground::WALL
        } else {
            Ground::PLAIN
        };
        (left, middle) = (middle, right);
    }
}
