//! A rectangle of symbols, and a reader for each way of writing one as text. What the symbols mean is
//! left to the [`Legend`](crate::formats::Legend).

mod builder;
mod delimited;
mod drawn;
mod line_drawn;
mod listed;
mod literals;
mod sheet;
mod strings;

pub(in crate::formats) use builder::TableBuilder;
pub(in crate::formats) use delimited::{cell_text, is_empty_row};
pub(in crate::formats) use drawn::characters;
pub(in crate::formats) use listed::sides_in;
pub(in crate::formats) use literals::find_literals;
pub use sheet::{Crop, Form};
pub(in crate::formats) use sheet::{Cut, Sheet};

use crate::engine::{Cell, MAX_SIDE};
use crate::formats::lines::SEPARATORS;
use crate::formats::{Error, ErrorKind};

/// The most rows or columns that are read before giving up. It leaves room for margins and numbering,
/// and the exact limit is checked once those are dropped.
pub(in crate::formats) const LOOSE_LIMIT: usize = 3 * MAX_SIDE;

/// A rectangle of symbols: characters, numbers, words or colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    symbols: Vec<Symbol>,
    /// Row by row, each cell's place in `symbols`.
    cells: Vec<u8>,
    cols: usize,
    /// The line that each row was on. Empty where the rows are not lines of text.
    lines: Vec<usize>,
    notation: Notation,
    /// A line among those of a list whose numbers are not like the rest.
    pub(in crate::formats) skipped_line: Option<usize>,
}

/// One of the different things that a table's cells hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// The symbol as it was written, without quotes. It is empty for a spreadsheet's empty cell.
    pub text: String,
    /// How many cells hold it.
    pub count: usize,
}

/// How a table was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum Notation {
    Drawn,
    /// Cells separated by spaces.
    Spaced,
    /// Cells separated by commas, semicolons or tabs.
    Delimited,
    LineDrawn,
    Literal,
    /// A list that does not say where its rows end.
    Flat,
    /// Drawn here, from a list of walls or of rooms.
    Listed,
    Picture,
}

impl Table {
    /// The most different symbols that a first reading may have. Text with more is taken to be prose, unless
    /// a person says that it is a maze.
    pub const MAX_SYMBOLS: usize = 32;

    /// The most that it may have once a person has chosen the reading. A cell keeps its symbol in one byte.
    const MAX_CHOSEN_SYMBOLS: usize = 1 << u8::BITS;

    /// A single row with at least this many cells may be a whole maze written on one line.
    const MIN_FLAT_CELLS: usize = 9;

    /// The height in cells.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    /// The width in cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The different symbols, in the order in which they first appear.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// The symbol in a cell, if that is inside the table.
    pub fn get(&self, cell: Cell) -> Option<&Symbol> {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        let nth = self
            .cells
            .get(row * self.cols + col)
            .filter(|_| col < self.cols)?;
        Some(&self.symbols[usize::from(*nth)])
    }

    pub(in crate::formats) fn notation(&self) -> Notation {
        self.notation
    }

    /// Each cell's place in [`Self::symbols`], row by row.
    pub(in crate::formats) fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The text of each of [`Self::symbols`].
    pub(in crate::formats) fn texts(&self) -> impl Iterator<Item = &str> {
        self.symbols.iter().map(|symbol| symbol.text.as_str())
    }

    pub(in crate::formats) fn count(&self, text: &str) -> usize {
        self.symbols
            .iter()
            .find(|symbol| symbol.text == text)
            .map_or(0, |symbol| symbol.count)
    }

    /// The places in [`Self::cells`] round the edge, clockwise from the top left.
    pub(in crate::formats) fn border(&self) -> Vec<usize> {
        let (rows, cols) = (self.rows(), self.cols);
        if rows == 1 || cols == 1 {
            return (0..self.cells.len()).collect();
        }
        let (top, right) = (0..cols - 1, (0..rows - 1).map(|row| row * cols + cols - 1));
        let bottom = (1..cols).rev().map(|col| (rows - 1) * cols + col);
        top.chain(right)
            .chain(bottom)
            .chain((1..rows).rev().map(|row| row * cols))
            .collect()
    }

    pub(in crate::formats) fn cell_at(&self, place: usize) -> Cell {
        Cell::new((place / self.cols) as u16, (place % self.cols) as u16)
    }

    pub(in crate::formats) fn line_at(&self, place: usize) -> Option<usize> {
        self.lines.get(place / self.cols).copied()
    }

    /// The first cell that holds a symbol.
    pub(in crate::formats) fn place_of(&self, symbol: usize) -> usize {
        self.cells
            .iter()
            .position(|&cell| usize::from(cell) == symbol)
            .unwrap_or(0)
    }

    /// Cuts the same cells into rows of another width.
    pub(in crate::formats) fn set_width(&mut self, width: usize) -> Result<(), Error> {
        let len = self.cells.len();
        if width == 0 || !len.is_multiple_of(width) {
            return Err(Error::new(
                ErrorKind::Ragged,
                format!("{len} cells do not make rows of {width}"),
            ));
        }
        if width.max(len / width) > MAX_SIDE {
            return Err(crate::engine::Error::Size.into());
        }
        self.cols = width;
        Ok(())
    }
}
