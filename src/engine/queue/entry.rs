use crate::engine::world::cost::{Cost, HUNDREDTHS, MAX_COST, STRAIGHT};
use crate::engine::{Cell, MAX_SIDE};

/// A cell's claim to go next. The lower priority wins, and then the lower tie-break.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rank {
    pub priority: Cost,
    pub tie_break: Cost,
    /// Whether the later arrival wins where both are equal.
    pub newest_first: bool,
}

/// A queued cell, packed so that comparing two integers applies the whole tie rule: the lower rank
/// wins, and then the one that arrived first, or last if its number is counted down.
///
/// ```text
/// | priority: 48 | tie-break: 30 | arrival: 28 | row: 11 | col: 11 |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry(u128);

// A priority is at most g + 5h, a tie-break is an h or a place, and a cell arrives once from each
// neighbour. Only reopening can make the arrivals wrap round, which then affects ties alone.
const _: () = assert!(6 * MAX_COST * HUNDREDTHS < 1 << 48);
const _: () = assert!(2 * MAX_SIDE as Cost * STRAIGHT * HUNDREDTHS < 1 << 30);
const _: () = assert!(8 * MAX_SIDE * MAX_SIDE < 1 << 28 && MAX_SIDE <= 1 << 11);

impl Entry {
    /// Comes after every real entry.
    pub const LAST: Self = Self(u128::MAX);

    #[inline]
    pub fn new(rank: Rank, arrival: u32, cell: Cell) -> Self {
        let arrival = (if rank.newest_first { !arrival } else { arrival }) % (1 << 28);
        let high = rank.priority << 16 | rank.tie_break >> 14;
        let place = u64::from(cell.row) << 11 | u64::from(cell.col);
        let low = rank.tie_break << 50 | u64::from(arrival) << 22 | place;
        Self(u128::from(high) << 64 | u128::from(low))
    }

    #[inline]
    pub fn priority(self) -> Cost {
        (self.0 >> 80) as Cost
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new((self.0 >> 11) as u16 & 0x7ff, self.0 as u16 & 0x7ff)
    }
}
