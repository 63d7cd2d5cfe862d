use super::{Cell, MAX_SIDE};

/// Why the engine refused a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side of the grid is 0 or over [`MAX_SIDE`].
    #[error("a maze has 1 to {MAX_SIDE} cells a side")]
    Size,
    /// An endpoint is on a wall or outside the grid.
    #[error("{0} is a wall or outside the maze")]
    Blocked(Cell),
    /// The grid is all walls, so no endpoint fits.
    #[error("every cell is a wall")]
    NoGround,
    /// Jump Point Search runs under [`Movement::Eight`](super::Movement::Eight) alone.
    #[error("Jump Point Search needs 8-way movement without corner cutting")]
    NeedsEightWay,
    /// Only a search that goes one way, from neighbour to neighbour, can be replayed.
    #[error("only traces of BFS, DFS, Dijkstra, Greedy and A* can be checked")]
    NoReplay,
    /// A search in rounds has taken a million ticks without an answer.
    #[error("the search gave up after a million ticks")]
    GaveUp,
}
