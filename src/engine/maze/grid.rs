use std::sync::OnceLock;

use super::{BitLines, Cell, Directions, Ground, Layout};
use crate::engine::Error;

/// The most rows or columns that a grid may have.
pub const MAX_SIDE: usize = 2048;

/// A rectangle of [`Ground`].
///
/// It is stored row by row inside a border of walls, so no search has to test for the edge.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: u16,
    cols: u16,
    ground: Vec<Ground>,
    /// Built when Jump Point Search first asks, and then kept up to date.
    bit_lines: OnceLock<BitLines>,
}

impl Grid {
    /// A grid of plain ground. Each side must be from 1 to [`MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        if !(1..=MAX_SIDE).contains(&rows) || !(1..=MAX_SIDE).contains(&cols) {
            return Err(Error::Size);
        }
        let mut grid = Self {
            rows: rows as u16,
            cols: cols as u16,
            ground: vec![Ground::WALL; (rows + 2) * (cols + 2)],
            bit_lines: OnceLock::new(),
        };
        grid.fill(Ground::PLAIN);
        Ok(grid)
    }

    /// The height in cells.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The width in cells.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols.into()
    }

    /// The number of cells, walls included.
    pub fn area(&self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether the cell lies inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The ground at a cell. Everything outside the grid is wall.
    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Ground {
        if self.contains(cell) {
            self.ground[self.layout().index(cell)]
        } else {
            Ground::WALL
        }
    }

    /// Changes the ground at a cell. A cell outside the grid is left alone.
    #[inline(always)]
    pub fn set(&mut self, cell: Cell, ground: Ground) {
        if self.contains(cell) {
            let index = self.layout().index(cell);
            self.ground[index] = ground;
            if let Some(bit_lines) = self.bit_lines.get_mut() {
                bit_lines.set(cell, !ground.is_wall());
            }
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// The ground of one row, left to right.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, row: u16) -> &[Ground] {
        assert!(row < self.rows, "no such row");
        &self.ground[self.layout().index(Cell::new(row, 0))..][..self.cols()]
    }

    pub(crate) fn fill(&mut self, ground: Ground) {
        (0..self.rows).for_each(|row| self.row_mut(row).fill(ground));
    }

    /// The ground of a cell that is known to be inside.
    #[inline(always)]
    pub(crate) fn ground_at(&self, cell: Cell) -> Ground {
        self.ground[self.layout().index(cell)]
    }

    /// The whole array, border included.
    #[inline]
    pub(crate) fn padded(&self) -> &[Ground] {
        &self.ground
    }

    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        Layout::new(self.rows, self.cols)
    }

    /// The directions in which a cell's neighbour is no wall.
    #[inline(always)]
    pub(crate) fn free_around(&self, cell: Cell) -> Directions {
        // Adding 127 to a byte sets its top bit unless it is 0, and the product gathers those eight bits.
        let costs = u64::from_le_bytes(self.layout().around(&self.ground, cell).map(Ground::cost));
        let is_free = (costs + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
        Directions((is_free.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8)
    }

    pub(crate) fn row_mut(&mut self, row: u16) -> &mut [Ground] {
        self.bit_lines.take();
        let (first, cols) = (self.layout().index(Cell::new(row, 0)), self.cols());
        &mut self.ground[first..][..cols]
    }

    #[inline]
    pub(crate) fn bit_lines(&self) -> &BitLines {
        self.bit_lines.get_or_init(|| BitLines::new(self))
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.cols == other.cols && self.ground == other.ground
    }
}

impl Eq for Grid {}
