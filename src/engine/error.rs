use std::fmt;

use super::{Cell, MAX_SIDE};

/// Why the engine refused a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side of the grid is 0 or over [`MAX_SIDE`].
    Size,
    /// An endpoint is on a wall or outside the grid.
    Blocked(Cell),
    /// The grid is all walls, so no endpoint fits.
    NoGround,
    /// Jump Point Search runs under [`Movement::Eight`](super::Movement::Eight) alone.
    NeedsEightWay,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "a maze has 1 to {MAX_SIDE} cells a side"),
            Self::Blocked(cell) => write!(f, "{cell} is a wall or outside the maze"),
            Self::NoGround => f.write_str("every cell is a wall"),
            Self::NeedsEightWay => f.write_str("Jump Point Search needs 8-way movement"),
        }
    }
}

impl std::error::Error for Error {}
