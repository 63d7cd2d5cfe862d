//! Cuts a line of a table into its cells.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use super::matrix;
use crate::formats::lines::{TextLine, lines};
use crate::formats::own::graph::fields::{Joint, split};
use crate::formats::own::graph::statements::is_comment;
use crate::formats::roles::end_named;

pub struct Row<'a> {
    pub line: TextLine<'a>,
    pub cells: Vec<Cow<'a, str>>,
    /// Whether a separator parts its cells, so that a space in one is part of a name.
    pub is_delimited: bool,
}

/// Cuts the rows of a CSV or a TSV by the definition of those, with quotes and with empty cells in place.
pub struct Cutter<'a> {
    text: &'a str,
    separator: Option<(char, csv::Reader<Cursor<&'a str>>)>,
    /// Where the last row ended. A cell in quotes may run over several lines.
    end: usize,
}

fn is_statement(line: &str) -> bool {
    let first = line.split(['\t', ';', ',', '|']).next().unwrap_or(line);
    let has_arrow = ["->", "--", "→", "↔"]
        .iter()
        .any(|arrow| line.contains(arrow))
        || first.contains(" - ") && !line.ends_with(char::is_numeric);
    let has_key = first.contains([':', '='])
        || first.starts_with(['(', '[', '{'])
        || line.ends_with('}')
        || end_named(first) == Some(1);
    match line.chars().next() {
        Some('"') => ["\" ->", "\" --", "-> \""]
            .iter()
            .any(|arrow| line.contains(arrow)),
        Some('|') => false,
        _ => has_arrow || has_key,
    }
}

impl<'a> Cutter<'a> {
    pub fn new(text: &'a str) -> Self {
        let sample = lines(text)
            .map(|line| line.start())
            .filter(|line| !is_comment(line) && !is_statement(line));
        let sample: Vec<&str> = sample.take(50).collect();
        // In `S A 1,5` the comma is no separator.
        let is_split = |line: &str, by: char| {
            line.contains(by)
                && (line.matches(by).count() > 1 || line.split(' ').count() < 3 || by != ',')
        };
        let splits_most =
            |&by: &char| sample.iter().filter(|line| is_split(line, by)).count() * 2 > sample.len();
        let separator = ['\t', ';', '|', ',']
            .into_iter()
            .find(splits_most)
            .map(|by| {
                let mut builder = csv::ReaderBuilder::new();
                builder
                    .delimiter(by as u8)
                    .has_headers(false)
                    .flexible(true)
                    .buffer_capacity(256);
                (by, builder.from_reader(Cursor::new(text)))
            });
        Self {
            text,
            separator,
            end: 0,
        }
    }

    pub fn has_passed(&self, line: TextLine) -> bool {
        line.offset_in(self.text) < self.end
    }

    pub fn row(&mut self, line: TextLine<'a>) -> Option<Row<'a>> {
        let (by, reader) = self
            .separator
            .as_mut()
            .filter(|(by, _)| line.text.contains(*by) && !is_statement(line.start()))?;
        let start =
            line.offset_in(self.text) + line.raw.len() - line.raw.trim_start_matches(' ').len();
        let mut record = csv::StringRecord::new();
        reader
            .seek_raw(SeekFrom::Start(start as u64), csv::Position::new())
            .ok()?;
        reader.read_record(&mut record).ok()?;
        self.end = start + reader.position().byte() as usize;
        let tidy = |cell: &str| {
            let cell = cell.trim();
            let unquoted = ['"', '\'']
                .iter()
                .find_map(|&quote| cell.strip_prefix(quote)?.strip_suffix(quote));
            Cow::from(unquoted.unwrap_or(cell).to_owned())
        };
        // A table in Markdown has a bar before its first cell.
        let cells = record
            .iter()
            .skip(usize::from(*by == '|' && line.text.starts_with('|')));
        Some(Row {
            line,
            cells: cells.map(tidy).collect(),
            is_delimited: true,
        })
    }
}

impl<'a> Row<'a> {
    /// networkx's `write_edgelist` puts a dict after the two ends, and that is read apart.
    pub fn of_words(line: TextLine<'a>) -> Self {
        if matrix::is_row(line.text) {
            let cells = line.text.split_whitespace().map(Cow::from).collect();
            return Self {
                line,
                cells,
                is_delimited: false,
            };
        }
        let fields = split(
            line.text
                .split_once('{')
                .map_or(line.text, |(ends, _)| ends),
            false,
        );
        let is_delimited = fields
            .iter()
            .skip(1)
            .any(|field| field.joint == Joint::Comma)
            && line.text.contains([',', ';', '\t']);
        let mut cells = Vec::new();
        for field in fields {
            match field.text {
                Cow::Borrowed(text) if !is_delimited => {
                    cells.extend(text.split_whitespace().map(Cow::from))
                }
                text => cells.push(text),
            }
        }
        Self {
            line,
            cells,
            is_delimited,
        }
    }

    /// Its cells up to the last that holds anything.
    pub fn filled(&self) -> Vec<&str> {
        let length = self
            .cells
            .iter()
            .rposition(|cell| !cell.is_empty())
            .map_or(0, |last| last + 1);
        self.cells[..length].iter().map(|cell| &**cell).collect()
    }
}
