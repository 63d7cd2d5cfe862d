use std::collections::HashMap;

use super::{LOOSE_LIMIT, Notation, Symbol, Table};
use crate::engine::MAX_SIDE;
use crate::formats::{Error, ErrorKind};

/// Collects the rows of a table. Until it finishes, they may be ragged and have margins and headings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::formats) struct TableBuilder {
    pub(super) rows: Vec<Row>,
    names: Vec<String>,
    /// Each name's index in `names`. Most names are one ASCII character, and use `ascii` for speed.
    numbers: HashMap<String, u16>,
    ascii: [Option<u16>; 128],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<u16>,
}

impl TableBuilder {
    /// The number of the empty symbol.
    pub(super) const EMPTY: u16 = 0;

    pub fn new() -> Self {
        Self {
            rows: Vec::new(),
            names: vec![String::new()],
            numbers: HashMap::new(),
            ascii: [None; 128],
        }
    }

    /// Other rows of the same symbols.
    pub(super) fn with_rows(&self, rows: impl Iterator<Item = Row>) -> Self {
        Self {
            rows: rows.collect(),
            names: self.names.clone(),
            numbers: self.numbers.clone(),
            ascii: self.ascii,
        }
    }

    pub fn push<'a>(
        &mut self,
        line: usize,
        fields: impl Iterator<Item = &'a str>,
    ) -> Result<(), Error> {
        self.push_up_to(LOOSE_LIMIT, line, fields)
    }

    /// Adds the only row, which may be far longer than usual because it may hold a whole maze.
    pub(super) fn push_flat<'a>(
        &mut self,
        line: usize,
        fields: impl Iterator<Item = &'a str>,
    ) -> Result<(), Error> {
        self.push_up_to(MAX_SIDE * MAX_SIDE, line, fields)
    }

    fn push_up_to<'a>(
        &mut self,
        limit: usize,
        line: usize,
        fields: impl Iterator<Item = &'a str>,
    ) -> Result<(), Error> {
        let mut cells = Vec::new();
        for field in fields {
            if cells.len() == limit || self.rows.len() > LOOSE_LIMIT {
                return Err(Error::too_big(line));
            }
            if self.names.len() > LOOSE_LIMIT {
                return Err(too_many_symbols(line, Table::MAX_SYMBOLS));
            }
            cells.push(self.number(field));
        }
        self.rows.push(Row { line, cells });
        Ok(())
    }

    pub(super) fn name(&self, number: u16) -> &str {
        &self.names[usize::from(number)]
    }

    /// Whether any cell was given this text, even one that has since been dropped.
    pub(super) fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub(super) fn find(&self, name: &str) -> Option<u16> {
        Some(self.names.iter().position(|known| known == name)? as u16)
    }

    #[inline]
    fn number(&mut self, name: &str) -> u16 {
        let next = self.names.len() as u16;
        let number = match *name.as_bytes() {
            [] => Self::EMPTY,
            [byte] => *self.ascii[usize::from(byte)].get_or_insert(next),
            _ => self
                .numbers
                .get(name)
                .copied()
                .unwrap_or_else(|| *self.numbers.entry(name.into()).or_insert(next)),
        };
        if number == next {
            self.names.push(name.into());
        }
        number
    }

    /// The table, if the rows make a rectangle within the limits.
    pub fn finish(&self, notation: Notation) -> Result<Table, Error> {
        self.finish_with(notation, Table::MAX_SYMBOLS)
    }

    pub(super) fn finish_with(
        &self,
        mut notation: Notation,
        most_symbols: usize,
    ) -> Result<Table, Error> {
        let (mut symbols, mut cells) = (Vec::<Symbol>::new(), Vec::new());
        let mut places = vec![None; self.names.len()];
        for row in &self.rows {
            for &number in &row.cells {
                let place = *places[usize::from(number)].get_or_insert_with(|| {
                    symbols.push(Symbol {
                        text: self.name(number).into(),
                        count: 0,
                    });
                    symbols.len() - 1
                });
                if place == most_symbols {
                    return Err(too_many_symbols(row.line, most_symbols));
                }
                symbols[place].count += 1;
                cells.push(place as u8);
            }
        }
        // One line of bare 0s and 1s is more likely a whole maze than a corridor.
        let has = |text| symbols.iter().any(|symbol| symbol.text == text);
        let is_bits = has("0") && has("1");
        if self.rows.len() == 1
            && cells.len() >= Table::MIN_FLAT_CELLS
            && is_bits
            && notation != Notation::Literal
        {
            notation = Notation::Flat;
        }
        let (cols, lines) = match notation {
            Notation::Flat => (cells.len(), Vec::new()),
            Notation::Picture | Notation::Listed => (self.width()?, Vec::new()),
            _ => (
                self.width()?,
                self.rows.iter().map(|row| row.line).collect(),
            ),
        };
        if cells.is_empty() {
            return Err(Error::no_maze());
        }
        Ok(Table {
            symbols,
            cells,
            cols,
            lines,
            notation,
            skipped_line: None,
        })
    }

    fn width(&self) -> Result<usize, Error> {
        let width = |row: &Row| row.cells.len();
        if let Some(over) = self
            .rows
            .iter()
            .find(|row| width(row) > MAX_SIDE)
            .or(self.rows.get(MAX_SIDE))
        {
            return Err(Error::too_big(over.line));
        }
        let expected = match &self.rows[..] {
            [] => return Err(Error::no_maze()),
            // When the next two agree, it is the first row that is wrong.
            [_, second, third, ..] if width(second) == width(third) => width(second),
            [first, ..] => width(first),
        };
        match self.rows.iter().find(|row| width(row) != expected) {
            Some(row) => Err(Error::ragged(row.line, width(row), expected)),
            None => Ok(expected),
        }
    }
}

fn too_many_symbols(line: usize, most: usize) -> Error {
    let cause = format!("it holds no maze: by here it has over {most} different symbols");
    Error::at(ErrorKind::NoMaze, line, cause)
}
