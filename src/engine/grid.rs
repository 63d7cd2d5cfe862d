use std::sync::OnceLock;

use super::runways::Runways;
use super::{Cell, Error};

/// The most rows or columns that a grid may have.
pub const MAX_SIDE: usize = 2048;

/// A rectangle of [`Ground`].
///
/// It is stored row by row inside a border of walls, so every cell has eight neighbours and no
/// search has to test for the edge.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: u16,
    cols: u16,
    ground: Vec<Ground>,
    /// Built when Jump Point Search first asks, and then kept up to date.
    runways: OnceLock<Runways>,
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
            runways: OnceLock::new(),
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
            self.ground[self.index(cell)]
        } else {
            Ground::WALL
        }
    }

    /// Changes the ground at a cell. A cell outside the grid is left alone.
    #[inline]
    pub fn set(&mut self, cell: Cell, ground: Ground) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.ground[index] = ground;
            if let Some(runways) = self.runways.get_mut() {
                runways.set(cell, !ground.is_wall());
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
        &self.ground[self.index(Cell::new(row, 0))..][..self.cols()]
    }

    pub(super) fn fill(&mut self, ground: Ground) {
        for row in 0..self.rows {
            let (first, cols) = (self.index(Cell::new(row, 0)), self.cols());
            self.ground[first..][..cols].fill(ground);
        }
        self.runways.take();
    }

    /// The whole array, border included. Arrays of per-cell facts share its layout.
    #[inline]
    pub(super) fn padded(&self) -> &[Ground] {
        &self.ground
    }

    /// How far apart two cells of one column are in the array.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.cols() + 2
    }

    #[inline(always)]
    pub(super) fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * self.stride() + usize::from(cell.col) + 1
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        let (row, col) = (index / self.stride(), index % self.stride());
        Cell::new(row as u16 - 1, col as u16 - 1)
    }

    /// What an array laid out like this grid holds for the eight neighbours, in direction order.
    #[inline(always)]
    pub(super) fn around<T: Copy>(&self, values: &[T], index: usize) -> [T; 8] {
        let three = |middle: usize| &values[middle - 1..middle + 2];
        let (up, level, down) = (
            three(index - self.stride()),
            three(index),
            three(index + self.stride()),
        );
        [
            up[1], level[2], down[1], level[0], up[2], down[2], down[0], up[0],
        ]
    }

    #[inline]
    pub(super) fn runways(&self) -> &Runways {
        self.runways.get_or_init(|| Runways::new(self))
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.cols == other.cols && self.ground == other.ground
    }
}

impl Eq for Grid {}

/// What a cell is made of: a wall, plain ground, or mud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ground(u8);

impl Ground {
    /// Cannot be entered.
    pub const WALL: Self = Self(0);
    /// Costs 1 to enter.
    pub const PLAIN: Self = Self(1);
    /// The heaviest mud, which costs 9 to enter.
    pub const HEAVY_MUD: Self = Self(9);

    /// Mud that costs this much to enter, if the cost is from 2 to 9.
    pub const fn mud(cost: u8) -> Option<Self> {
        match cost {
            2..=9 => Some(Self(cost)),
            _ => None,
        }
    }

    /// What it costs to enter, or 0 for a wall.
    #[inline]
    pub const fn cost(self) -> u8 {
        self.0
    }

    /// Whether this is a wall.
    #[inline]
    pub const fn is_wall(self) -> bool {
        self.0 == 0
    }

    /// Whether this is mud of any cost.
    #[inline]
    pub const fn is_mud(self) -> bool {
        self.0 > 1
    }
}
