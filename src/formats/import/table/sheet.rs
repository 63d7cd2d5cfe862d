//! Rows of symbols as they were found, and the choices that make a [`Table`] of them.

use super::builder::Row;
use super::{Notation, Table, TableBuilder, delimited, drawn, is_empty_row, line_drawn, listed};
use crate::engine::MAX_SIDE;
use crate::formats::import::ends::Ends;
use crate::formats::lines::TextLine;
use crate::formats::usage::Usage;
use crate::formats::{Error, Question};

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
    /// How many rows, and how many columns, there are to a cell.
    pub strides: Option<[usize; 2]>,
    /// Whether cells that are given as numbers have the column before the row.
    pub is_column_first: bool,
    /// Whether the first cell is (1, 1) in those numbers.
    pub counts_from_one: bool,
    /// The fewest rows and columns that a grid or a list of walls has.
    pub least_size: [usize; 2],
}

/// Something in a text that could be the maze. Its rows may be uneven.
#[derive(Clone, Debug)]
pub(in crate::formats) struct Sheet {
    pub(super) cells: TableBuilder,
    pub notation: Notation,
    /// Its variable, or its lines.
    pub name: String,
    pub guess: Cut,
    /// Endpoints that were given as numbers beside it, and whether the text says which is the row.
    pub ends: Ends,
    pub has_axes: bool,
    /// What is in doubt about its lines and its endpoints.
    pub questions: Vec<Question>,
    pub usage: Usage,
}

impl Sheet {
    pub(super) fn new(cells: TableBuilder, notation: Notation) -> Self {
        let mut sheet = Self {
            cells,
            notation,
            name: String::new(),
            guess: Cut::default(),
            ends: [None; 2],
            has_axes: false,
            questions: Vec::new(),
            usage: Usage::default(),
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
        let [down, across] = cut.strides.unwrap_or([1; 2]);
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
        let lines: Vec<&str> = text.lines().take(last + 50).collect();
        let is_spaces = |line: &usize| {
            lines
                .get(line - 1)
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
        let most = |row: Option<&Row>| if row.is_some_and(is_open) { 50 } else { 0 };
        let below = (last + 1..).take_while(is_spaces).take(most(rows.last()));
        let above = (1..first)
            .rev()
            .take_while(is_spaces)
            .take(most(rows.first()));
        rows.extend(below.map(blank));
        above.for_each(|line| rows.insert(0, blank(line)));
    }
}
