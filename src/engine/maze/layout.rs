use super::Cell;

/// Where each cell is in a flat array: row by row, inside a border one cell wide. The border gives
/// every cell eight neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    /// These are kept narrow, so that the compiler can see that no index overflows.
    rows: u16,
    cols: u16,
}

impl Layout {
    #[inline]
    pub fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    /// The length of the array.
    pub fn len(self) -> usize {
        (usize::from(self.rows) + 2) * self.stride()
    }

    /// How far apart two cells of one column are.
    #[inline(always)]
    pub fn stride(self) -> usize {
        usize::from(self.cols) + 2
    }

    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * self.stride() + usize::from(cell.col) + 1
    }

    pub fn cell(self, index: usize) -> Cell {
        let (row, col) = (index / self.stride(), index % self.stride());
        Cell::new(row as u16 - 1, col as u16 - 1)
    }

    /// What an array holds for a cell's eight neighbours, in direction order.
    #[inline(always)]
    pub fn around<T: Copy>(self, values: &[T], cell: Cell) -> [T; 8] {
        let (up, stride) = (self.index(cell) - self.stride() - 1, self.stride());
        // With one slice for all three rows, there is only one bounds check.
        let block = &values[up..up + 2 * stride + 3];
        let (level, down) = (stride, 2 * stride);
        [
            block[1],
            block[level + 2],
            block[down + 1],
            block[level],
            block[2],
            block[down + 2],
            block[down],
            block[0],
        ]
    }
}
