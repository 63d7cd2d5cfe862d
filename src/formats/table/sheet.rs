//! Rows of symbols as they were found, and the choices that make a [`Table`] of them.

use super::builder::Row;
use super::{Notation, Table, TableBuilder, delimited, drawn, is_empty_row, line_drawn, listed};
use crate::formats::Error;
use crate::formats::ends::Ends;
use crate::formats::lines::TextLine;

/// What the rows of a text stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// Each symbol is a cell.
    #[default]
    Grid,
    /// Rooms with lines between them. Each line becomes a row or a column of cells.
    Rooms,
    /// Each row is a room: its row, its column, and which of its four sides are open.
    OpenSides,
    /// Each row is a wall: its row and its column.
    WallCells,
}

/// How much is left out at the top, the bottom, the left and the right: symbols of a text, or pixels of a
/// picture.
pub type Crop = [usize; 4];

/// Something in a text that could be the maze. Its rows may be uneven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::formats) struct Sheet {
    pub(super) cells: TableBuilder,
    pub notation: Notation,
    /// Its variable, or its lines.
    pub name: String,
    /// The first guesses.
    pub form: Form,
    pub crop: Crop,
    /// Endpoints that were given as numbers beside it, and whether they could as well be x and y.
    pub ends: Ends,
    pub has_open_axes: bool,
}

impl Sheet {
    pub(super) fn new(cells: TableBuilder, notation: Notation) -> Self {
        let mut sheet = Self {
            cells,
            notation,
            name: String::new(),
            form: Form::Grid,
            crop: [0; 4],
            ends: [None; 2],
            has_open_axes: false,
        };
        let [first, last] = sheet.lines();
        sheet.name = format!("lines {first} to {last}");
        sheet
    }

    /// Reads the lines of a grid in whichever notation they use.
    pub fn read(body: &[TextLine]) -> Result<Self, Error> {
        let mut filled = body.to_vec();
        filled.retain(|line| !is_empty_row(line.text));
        if filled.is_empty() {
            return Err(Error::no_maze());
        }
        match delimited::read(body)? {
            Some(sheet) => Ok(sheet),
            None => line_drawn::read(&filled)?.map_or_else(|| drawn::read(&filled), Ok),
        }
    }

    /// Its first and its last line.
    pub fn lines(&self) -> [usize; 2] {
        [self.cells.rows.first(), self.cells.rows.last()].map(|row| row.map_or(0, |row| row.line))
    }

    /// Its rows, and the length of the longest.
    pub fn size(&self) -> (usize, usize) {
        let widths = self.cells.rows.iter().map(|row| row.cells.len());
        (self.cells.rows.len(), widths.max().unwrap_or(0))
    }

    /// Whether a symbol marks its start, and its goal, so that numbers beside it do not count.
    pub fn letter_ends(&self) -> [bool; 2] {
        [["S", "s", "A", "P"], ["G", "g", "B", "E"]]
            .map(|letters| letters.into_iter().any(|letter| self.cells.has(letter)))
    }

    /// The table under the first guesses. Fails if its rows are uneven.
    pub fn table(&self) -> Result<Table, Error> {
        self.cut(self.form, self.crop, false)
    }

    /// With `pads`, a short row is filled up with empty cells.
    pub fn cut(
        &self,
        form: Form,
        [top, bottom, left, right]: Crop,
        pads: bool,
    ) -> Result<Table, Error> {
        if form == Form::Grid && [top, bottom, left, right] == [0; 4] && !pads {
            return self.cells.finish(self.notation);
        }
        let (height, width) = self.size();
        let (mut kept, width) = (self.cells.clone(), width.saturating_sub(right));
        kept.rows.truncate(height.saturating_sub(bottom));
        kept.rows.drain(..top.min(kept.rows.len()));
        let longest = kept
            .rows
            .iter()
            .map(|row| row.cells.len().min(width))
            .max()
            .unwrap_or(0);
        for Row { cells, .. } in &mut kept.rows {
            cells.resize(
                if pads {
                    longest
                } else {
                    cells.len().min(width)
                },
                TableBuilder::EMPTY,
            );
            cells.drain(..left.min(cells.len()));
        }
        match form {
            Form::Grid if self.notation == Notation::LineDrawn => kept.finish(Notation::Drawn),
            Form::Grid => kept.finish(self.notation),
            Form::Rooms => line_drawn::rooms(&kept),
            Form::OpenSides => listed::open_sides(&kept),
            Form::WallCells => listed::wall_cells(&kept, self.ends),
        }
    }

    /// The crop that keeps the most cells in neighbouring rows of one length, and that length.
    pub fn largest_even_block(&self) -> (Crop, usize) {
        let ((height, width), mut top, mut best) = (self.size(), 0, (0, [0; 4], 0));
        for block in self
            .cells
            .rows
            .chunk_by(|one, next| one.cells.len() == next.cells.len())
        {
            let length = block[0].cells.len();
            if block.len() > 1 && block.len() * length > best.0 {
                best = (
                    block.len() * length,
                    [top, height - top - block.len(), 0, width - length],
                    length,
                );
            }
            top += block.len();
        }
        (best.1, best.2)
    }

    /// Adds the lines of nothing but spaces that lie against it and are as wide, where spaces are its floor.
    pub fn add_rows_of_spaces(&mut self, text: &str) {
        let (width, [first, last]) = (self.size().1, self.lines());
        let Some(space) = self
            .cells
            .find(" ")
            .filter(|_| self.notation == Notation::Drawn)
        else {
            return;
        };
        let is_spaces = |line: usize| {
            text.lines()
                .nth(line.wrapping_sub(1))
                .is_some_and(|raw| raw.len() == width && raw.trim_matches(' ').is_empty())
        };
        // Beyond an outer wall, such a line is only a blank line.
        let is_open = |row: &Row| {
            row.cells
                .iter()
                .filter(|&&cell| cell == row.cells[0] && cell != space)
                .count()
                * 2
                <= width
        };
        let rows = &mut self.cells.rows;
        let blank = |line| Row {
            line,
            cells: vec![space; width],
        };
        let below = (last + 1..).take_while(|&line| is_spaces(line)).take(
            if rows.last().is_some_and(is_open) {
                50
            } else {
                0
            },
        );
        let above = (1..first).rev().take_while(|&line| is_spaces(line)).take(
            if rows.first().is_some_and(is_open) {
                50
            } else {
                0
            },
        );
        rows.extend(below.map(blank));
        above.for_each(|line| rows.insert(0, blank(line)));
    }
}
