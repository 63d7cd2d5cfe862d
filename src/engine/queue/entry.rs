use super::Rank;
use super::bands::Banded;
use crate::engine::search::Cost;

/// A node that can stand in an [`Entry`] as its id, which must be below 2²².
pub(crate) trait PackedNode: Copy {
    fn id(self) -> u32;
    fn from_id(id: u32) -> Self;
}

/// A queued node, packed so that comparing two integers applies the whole tie rule: the lower rank
/// wins, and then the one that arrived first, or last if its number is counted down.
///
/// ```text
/// | priority: 51 | tie-break: 29 | arrival: 26 | node: 22 |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry(u128);

impl Entry {
    /// Comes after every real entry.
    pub const LAST: Self = Self(u128::MAX);

    #[inline]
    pub fn new(rank: Rank, arrival: u32, node: impl PackedNode) -> Self {
        let arrival = (if rank.newest_first { !arrival } else { arrival }) % (1 << 26);
        let tie_break = squeezed(rank.tie_break);
        let high = (rank.priority as u64) << 13 | tie_break >> 16;
        let low = tie_break << 48 | u64::from(arrival) << 22 | u64::from(node.id());
        Self(u128::from(high) << 64 | u128::from(low))
    }

    #[inline]
    pub fn node<N: PackedNode>(self) -> N {
        N::from_id(self.0 as u32 % (1 << 22))
    }
}

impl Banded for Entry {
    #[inline(always)]
    fn band(self, bits: u32) -> u64 {
        (self.0 >> 77) as u64 >> bits
    }
}

/// A tie-break in 29 bits. A large one keeps only its size and its first 24 bits, as a float would, which
/// still tells apart two `h` of eight million that differ by 1.
#[inline(always)]
pub(super) fn squeezed(tie_break: Cost) -> Cost {
    const EXACT_BITS: u32 = 28;
    if tie_break < 1 << EXACT_BITS {
        return tie_break;
    }
    let size = tie_break.ilog2();
    (1 << EXACT_BITS)
        + (Cost::from(size - EXACT_BITS) << 23)
        + (tie_break >> (size - 23)) % (1 << 23)
}
