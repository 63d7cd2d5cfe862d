use super::{Cell, Direction};

/// Where each cell is in a flat array: row by row, inside a border one cell wide. The border gives
/// every cell eight neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    height: usize,
    stride: usize,
}

impl Layout {
    #[inline]
    pub fn new(rows: u16, cols: u16) -> Self {
        Self {
            height: usize::from(rows) + 2,
            stride: usize::from(cols) + 2,
        }
    }

    /// The length of the array.
    pub fn len(self) -> usize {
        self.height * self.stride
    }

    /// How far apart two cells of one column are.
    pub fn stride(self) -> usize {
        self.stride
    }

    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * self.stride + usize::from(cell.col) + 1
    }

    /// What a step adds to an index.
    #[inline]
    pub fn offset(self, direction: Direction) -> isize {
        let (down, right) = direction.delta();
        isize::from(down) * self.stride as isize + isize::from(right)
    }

    pub fn cell(self, index: usize) -> Cell {
        let (row, col) = (index / self.stride, index % self.stride);
        Cell::new(row as u16 - 1, col as u16 - 1)
    }

    /// What an array holds for a cell's eight neighbours, in direction order.
    #[inline(always)]
    pub fn around<T: Copy>(self, values: &[T], cell: Cell) -> [T; 8] {
        let three = |middle: usize| &values[middle - 1..middle + 2];
        let index = self.index(cell);
        let (up, level, down) = (
            three(index - self.stride),
            three(index),
            three(index + self.stride),
        );
        [
            up[1], level[2], down[1], level[0], up[2], down[2], down[0], up[0],
        ]
    }
}
