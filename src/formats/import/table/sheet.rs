//! Rows of symbols as they were found, and the choices that make a [`Table`] of them.

use super::builder::Row;
use super::{Notation, Table, TableBuilder, delimited, drawn, is_empty_row, line_drawn, listed};
use crate::engine::MAX_SIDE;
use crate::formats::Error;
use crate::formats::import::ends::Ends;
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
    /// Each symbol is a room, as a decimal or hexadecimal number with a bit for each side.
    SideBits,
}

/// How much is left out at the top, the bottom, the left and the right: symbols of a text, or pixels of a
/// picture.
pub type Crop = [usize; 4];

/// The choices that make a table of a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::formats) struct Cut {
    pub form: Form,
    pub crop: Crop,
    /// How many rows, and how many columns, are passed over after each one that is kept.
    pub skips: [usize; 2],
    /// Whether cells that are given as numbers have the column before the row.
    pub is_column_first: bool,
    /// Whether the first cell is (1, 1) in those numbers.
    pub counts_from_one: bool,
    /// The fewest rows and columns that a grid or a list of walls has.
    pub least_size: [usize; 2],
}

impl Cut {
    /// How many rows, and how many columns, there are to a cell.
    pub fn strides(&self) -> [usize; 2] {
        self.skips.map(|skip| skip + 1)
    }
}

/// Something in a text that could be the maze. Its rows may be uneven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::formats) struct Sheet {
    pub(super) cells: TableBuilder,
    pub notation: Notation,
    /// Its variable, or its lines.
    pub name: String,
    pub guess: Cut,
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
            guess: Cut::default(),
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

    /// Takes the lines as they are, with the cells that `split` finds in each.
    pub fn split_by<'a, Cells: Iterator<Item = &'a str>>(
        body: &[TextLine<'a>],
        split: impl Fn(&'a str) -> Cells,
    ) -> Result<Self, Error> {
        let mut cells = TableBuilder::new();
        body.iter()
            .try_for_each(|line| cells.push(line.number, split(line.raw)))?;
        Ok(Self::new(cells, Notation::Drawn))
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

    /// The table under the first guess. Fails if its rows are uneven, or it has as many symbols as prose.
    pub fn table(&self) -> Result<Table, Error> {
        match self.guess == Cut::default() {
            true => self.table_of(&self.cells, self.guess, Table::MAX_SYMBOLS),
            false => self.table_of(&self.kept(self.guess), self.guess, Table::MAX_SYMBOLS),
        }
    }

    /// The table that a person asks for. A short row is filled up with empty cells, and a lone column is a flat list.
    pub fn cut(&self, cut: Cut) -> Result<Table, Error> {
        let mut kept = self.kept(cut);
        let widths = kept.rows.iter().map(|row| row.cells.len());
        let (mut rows, mut cols) = (kept.rows.len(), widths.max().unwrap_or(0));
        if cut.form == Form::Grid && cols > 0 {
            let [least_rows, least_cols] = cut.least_size.map(|count| count.min(MAX_SIDE + 1));
            (rows, cols) = (rows.max(least_rows), cols.max(least_cols));
        }
        let line = self.lines()[1];
        kept.rows.resize_with(rows, || Row {
            line,
            cells: Vec::new(),
        });
        for row in &mut kept.rows {
            row.cells.resize(cols, TableBuilder::EMPTY);
        }
        if cut.form == Form::Grid && cols == 1 && rows >= Table::MIN_FLAT_CELLS {
            return kept.finish_with(Notation::Flat, Table::MAX_CHOSEN_SYMBOLS);
        }
        self.table_of(&kept, cut, Table::MAX_CHOSEN_SYMBOLS)
    }

    fn kept(&self, cut: Cut) -> TableBuilder {
        let ([top, bottom, left, right], (height, width)) = (cut.crop, self.size());
        let [down, across] = cut.strides();
        let rows = self.cells.rows.iter().take(height.saturating_sub(bottom));
        self.cells
            .with_rows(rows.skip(top).step_by(down).map(|row| {
                let cells = row.cells.iter().take(width.saturating_sub(right));
                Row {
                    line: row.line,
                    cells: cells.skip(left).step_by(across).copied().collect(),
                }
            }))
    }

    fn table_of(&self, kept: &TableBuilder, cut: Cut, most_symbols: usize) -> Result<Table, Error> {
        match (cut.form, self.notation) {
            (Form::Grid, Notation::LineDrawn) => kept.finish_with(Notation::Drawn, most_symbols),
            (Form::Grid, notation) => kept.finish_with(notation, most_symbols),
            (Form::Rooms, _) => line_drawn::rooms(kept),
            (Form::OpenSides, _) => listed::open_sides(kept, cut),
            (Form::WallCells, _) => listed::wall_cells(kept, cut, self.ends),
            (Form::SideBits, _) => listed::side_bits(kept),
        }
    }

    /// The first guess if it makes a table, and otherwise the most cells in neighbouring rows of one length.
    pub fn even_cut(&self) -> Cut {
        if self.table().is_ok() {
            return self.guess;
        }
        let ((height, width), mut top) = (self.size(), 0);
        let (mut most, mut crop) = (0, [0; 4]);
        for block in self
            .cells
            .rows
            .chunk_by(|one, next| one.cells.len() == next.cells.len())
        {
            let length = block[0].cells.len();
            if block.len() > 1 && block.len() * length > most {
                (most, crop) = (
                    block.len() * length,
                    [top, height - top - block.len(), 0, width - length],
                );
            }
            top += block.len();
        }
        Cut {
            crop,
            ..Cut::default()
        }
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
