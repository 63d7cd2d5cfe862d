//! Cells separated by commas, semicolons, tabs or spaces, as spreadsheets and programs write them.

use super::builder::Row;
use super::{Crop, Notation, Sheet, TableBuilder};
use crate::formats::Error;
use crate::formats::lines::{SEPARATORS, TextLine};

/// Reads the rows, or gives None if their cells have no separator between them.
pub(super) fn read(body: &[TextLine]) -> Result<Option<Sheet>, Error> {
    let filled = body.iter().filter(|line| !is_empty_row(line.text));
    let sample: Vec<&str> = filled.take(100).map(TextLine::start).collect();
    // The separator need only split most rows, so that one mistyped comma is reported on its own line.
    let splits_most =
        |by: char| sample.iter().filter(|text| is_split_by(text, by)).count() * 2 > sample.len();
    let separator = SEPARATORS.into_iter().find(|&by| splits_most(by));
    if separator.is_none() && !is_spaced(&sample) {
        return Ok(None);
    }

    let mut builder = TableBuilder::new();
    for &TextLine { number, text, .. } in body {
        match separator {
            Some(by) if text.contains(by) || !is_empty_row(text) => {
                let fields = if by == '\t' { text } else { text.trim() }
                    .split(by)
                    .map(cell_text);
                if body.len() == 1 {
                    builder.push_flat(number, fields)
                } else {
                    builder.push(number, fields)
                }?;
            }
            _ if is_empty_row(text) => {}
            _ if body.len() == 1 => {
                builder.push_flat(number, text.split_whitespace().map(cell_text))?
            }
            _ => builder.push(number, text.split_whitespace().map(cell_text))?,
        }
    }
    drop_margins(&mut builder);
    let crop = headings(&builder);
    let notation = match separator {
        Some(_) => Notation::Delimited,
        None => Notation::Spaced,
    };
    let mut sheet = Sheet::new(builder, notation);
    sheet.guess.crop = crop;
    Ok(Some(sheet))
}

/// Whether a line is an empty row of a spreadsheet.
pub(in crate::formats) fn is_empty_row(line: &str) -> bool {
    line.bytes()
        .all(|byte| matches!(byte, b',' | b';' | b'\t' | b' ' | b'"'))
}

/// The cell in a field, without its quotes. Programs write a matrix's 1 as `1.`, `1.0` or `1.000e+00`.
#[inline]
pub(in crate::formats) fn cell_text(field: &str) -> &str {
    if matches!(field.as_bytes(), [] | [b'#' | b'.' | b'0'..=b'9']) {
        return field;
    }
    if ["\" \"", "' '"].contains(&field.trim()) {
        return " ";
    }
    let field = field.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
    let number = (field.strip_suffix("e+00").or(field.strip_suffix("E+00"))).unwrap_or(field);
    let (whole, zeros) = number.split_once('.').unwrap_or((number, ""));
    if whole.parse::<i32>().is_ok() && zeros.bytes().all(|digit| digit == b'0') {
        whole
    } else {
        field
    }
}

/// Whether a field could be one cell: a character, a number or a word, and not a drawn run of them.
fn is_one_cell(field: &str) -> bool {
    let is_word = field.chars().all(char::is_alphabetic) && field.chars().any(char::is_lowercase);
    let is_run = field.len() > 2 && field.bytes().all(|byte| byte == field.as_bytes()[0]);
    let is_number = field.parse::<f64>().is_ok() && !field.starts_with('.');
    let is_known = ["TRUE", "FALSE", "WALL", "START", "GOAL", "END"].contains(&field);
    field.chars().filter(|&c| c != '\u{fe0f}').nth(1).is_none()
        || (is_word || is_number) && !is_run
        || is_known
}

fn is_split_by(text: &str, by: char) -> bool {
    let lone = text
        .split(by)
        .filter(|field| cell_text(field).len() <= 1)
        .count();
    let fields = text.split(by).count();
    // A drawn row may be indented with a tab or end in a comma, and neither separates cells.
    let is_inside = text.trim_matches([by, ' ']).contains(by);
    fields > 1 && (lone == fields || is_inside || by != '\t' && fields > 2)
        || fields > 3
            && text
                .split(by)
                .map(cell_text)
                .all(|field| is_one_cell(field) && field.len() < 9)
}

/// Whether spaces separate the cells, as opposed to being cells themselves.
fn is_spaced(sample: &[&str]) -> bool {
    let counts: Vec<usize> = sample
        .iter()
        .map(|text| text.split_whitespace().count())
        .collect();
    let usual = counts[counts.len() / 2];
    let fields = || {
        sample
            .iter()
            .flat_map(|text| text.split_whitespace().map(cell_text))
    };
    let is_regular = counts.iter().all(|&count| count == usual);
    // If the floor is written as . or 0, uneven rows still count, so that a missing cell is reported.
    let floor = fields().filter(|&field| field == "." || field == "0");
    let spells_floor = floor.count() > sample.len();
    let cells = fields().filter(|field| is_one_cell(field)).count();
    // Lines of one length with no one count of fields are drawn, as Pacman's dots among spaces are.
    let is_drawn = sample.len() > 2 && sample.iter().all(|text| text.len() == sample[0].len());
    usual > 1
        && (is_regular && cells == usual * sample.len()
            || spells_floor && !is_drawn && cells * 5 > fields().count() * 4)
}

/// Drops empty rows and margins, unless empty cells may be how this sheet writes its floor.
fn drop_margins(builder: &mut TableBuilder) {
    let is_filled = |cell: &u16| *cell != TableBuilder::EMPTY;
    let spells_ground = builder.has(".") || builder.has("0") || builder.has("-1");
    let rows = &mut builder.rows;
    let spans = rows.iter().filter_map(|row| {
        Some((
            row.cells.iter().position(is_filled)?,
            row.cells.iter().rposition(is_filled)? + 1,
        ))
    });
    let (left, right) = spans.fold((usize::MAX, 0), |all, one| {
        (all.0.min(one.0), all.1.max(one.1))
    });
    // A separator at the end of each full row adds no column.
    let is_full =
        |row: &Row| row.cells.len() <= right + 1 && row.cells.iter().take(right).all(is_filled);
    if !spells_ground && !rows.iter().all(is_full) {
        return;
    }
    for row in rows.iter_mut() {
        row.cells.truncate(right);
        row.cells.drain(..left.min(row.cells.len()));
    }
    let is_blank = |row: &Row| !row.cells.iter().any(is_filled);
    // The first cell may be empty, because it is the corner of a sheet with numbered rows and columns.
    let filled_rows = rows.iter().filter(|row| !is_blank(row));
    if filled_rows
        .enumerate()
        .all(|(nth, row)| row.cells.iter().skip(usize::from(nth == 0)).all(is_filled))
    {
        rows.retain(|row| !is_blank(row));
    }
}

/// The place of a heading in its series: `3`, `V3` or a spreadsheet's `C`.
fn ordinal(heading: &str) -> Option<usize> {
    let letters = |sum: usize, letter: u8| {
        letter
            .is_ascii_uppercase()
            .then(|| sum * 26 + usize::from(letter - b'A') + 1)
    };
    let number =
        heading.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_' || c == ' ');
    number.parse().ok().or_else(|| {
        heading
            .bytes()
            .try_fold(0, letters)
            .filter(|_| (1..=3).contains(&heading.len()))
    })
}

/// Leaves out a first row and a first column that count up from 0 or 1.
fn headings(builder: &TableBuilder) -> Crop {
    let counts_up = |cells: &[u16]| {
        let counts_from = |first: usize| {
            cells
                .iter()
                .zip(first..)
                .all(|(&cell, nth)| ordinal(builder.name(cell)) == Some(nth))
        };
        cells.len() > 1 && (counts_from(0) || counts_from(1))
    };
    let [top, below @ ..] = &builder.rows[..] else {
        return [0; 4];
    };
    let Some(width) = below.first().map(|row| row.cells.len()) else {
        return [0; 4];
    };
    let first_column = |rows: &[Row]| {
        rows.iter()
            .filter_map(|row| row.cells.first().copied())
            .collect::<Vec<_>>()
    };
    let headings = &top.cells[usize::from(top.cells.len() == width).min(top.cells.len())..];

    // A counting row or column on its own could be mud of rising cost, so it is kept if the grid has
    // other mud.
    let is_mud = |&cell: &u16| matches!(builder.name(cell).as_bytes(), [b'2'..=b'9']);
    let has_little_mud = || {
        below
            .iter()
            .flat_map(|row| row.cells.iter().skip(1))
            .filter(|cell| is_mud(cell))
            .nth(2)
            .is_none()
    };
    let is_lone_numbering = |cells: &[u16]| {
        cells.len() > 2
            && counts_up(cells)
            && (builder.has("0") || cells.len() > 9)
            && has_little_mud()
    };
    let is_corner = top.cells.len() < width
        || top
            .cells
            .first()
            .is_some_and(|&cell| builder.name(cell).parse::<u32>().is_err());
    let has_both = counts_up(headings)
        && counts_up(&first_column(below))
        && (is_corner || headings.len() > 2 && has_little_mud());
    let has_row = has_both || is_lone_numbering(&top.cells);
    let has_column = has_both || is_lone_numbering(&first_column(&builder.rows));
    [has_row.into(), 0, has_column.into(), 0]
}
