use super::Rank;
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
/// | priority: 48 | tie-break: 30 | arrival: 28 | node: 22 |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry(u128);

impl Entry {
    /// Comes after every real entry.
    pub const LAST: Self = Self(u128::MAX);

    #[inline]
    pub fn new(rank: Rank, arrival: u32, node: impl PackedNode) -> Self {
        let arrival = (if rank.newest_first { !arrival } else { arrival }) % (1 << 28);
        let high = (rank.priority as u64) << 16 | rank.tie_break >> 14;
        let low = rank.tie_break << 50 | u64::from(arrival) << 22 | u64::from(node.id());
        Self(u128::from(high) << 64 | u128::from(low))
    }

    #[inline]
    pub fn priority(self) -> Cost {
        (self.0 >> 80) as Cost
    }

    #[inline]
    pub fn node<N: PackedNode>(self) -> N {
        N::from_id(self.0 as u32 % (1 << 22))
    }
}
