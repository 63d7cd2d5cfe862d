//! Costs are whole numbers inside the engine. With floats, rounding would break ties at random, and
//! A* would flood ground that it should cross in a line.

use super::MAX_SIDE;
use super::cell::Direction;

/// A cost in units of which one straight step over plain ground has [`STRAIGHT`].
pub(super) type Cost = u64;

pub(super) const STRAIGHT: Cost = 2378;
/// 3363 / 2378 is √2 to seven decimals. 14 / 10 is coarse enough to pick wrong paths.
pub(super) const DIAGONAL: Cost = 3363;

/// No route costs more: it would cross every cell of the largest maze, diagonally, in heavy mud.
pub(super) const MAX_COST: Cost = (MAX_SIDE * MAX_SIDE) as Cost * 9 * DIAGONAL;

/// The cost of one step over plain ground.
#[inline]
pub(super) fn length(direction: Direction) -> Cost {
    if direction.is_diagonal() {
        DIAGONAL
    } else {
        STRAIGHT
    }
}

/// A cost as people count it, where a straight step is 1.
pub(super) fn in_steps(cost: Cost) -> f64 {
    cost as f64 / STRAIGHT as f64
}
