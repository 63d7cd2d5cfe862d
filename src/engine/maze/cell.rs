use std::fmt;

use super::Direction;
use crate::engine::NodeId;
use crate::engine::queue::PackedNode;

/// A place in a grid, counted from 0 at the top left. It prints as `(row,col)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downward.
    pub row: u16,
    /// Grows to the right.
    pub col: u16,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// How many rows and columns lie between two cells.
    #[inline]
    pub(crate) fn gap(self, other: Self) -> (u64, u64) {
        (
            self.row.abs_diff(other.row).into(),
            self.col.abs_diff(other.col).into(),
        )
    }

    /// The cell `steps` away. Past the top or left edge it wraps to a cell that no grid contains.
    #[inline]
    pub(crate) fn toward(self, direction: Direction, steps: u16) -> Self {
        let (down, right) = direction.delta();
        Self {
            row: self.row.wrapping_add_signed(down * steps as i16),
            col: self.col.wrapping_add_signed(right * steps as i16),
        }
    }
}

impl From<Cell> for NodeId {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        Self(u32::from(cell.row) << 16 | u32::from(cell.col))
    }
}

impl From<NodeId> for Cell {
    #[inline(always)]
    fn from(NodeId(number): NodeId) -> Self {
        Self::new((number >> 16) as u16, number as u16)
    }
}

impl PackedNode for Cell {
    #[inline(always)]
    fn id(self) -> u32 {
        u32::from(self.row) << 11 | u32::from(self.col)
    }

    #[inline(always)]
    fn from_id(id: u32) -> Self {
        Self::new((id >> 11) as u16, id as u16 & 0x7ff)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.row, self.col))
    }
}
