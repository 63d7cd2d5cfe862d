//! A grid typed as it looks: a character for each cell.

use super::{LOOSE_LIMIT, Notation, SEPARATORS, Sheet, TableBuilder};
use crate::engine::MAX_SIDE;
use crate::formats::Error;
use crate::formats::lines::TextLine;

pub(super) fn read(body: &[TextLine]) -> Result<Sheet, Error> {
    if let Some(long) = body.iter().find(|line| line.raw.len() > 32 * MAX_SIDE) {
        return Err(Error::too_big(long.number));
    }
    let mut builder = TableBuilder::new();
    if spaces_are_cells(body) {
        for (line, row) in padded_rows(body)? {
            builder.push(line, row.into_iter())?;
        }
    } else {
        for line in body {
            builder.push(line.number, characters(trimmed(line)))?;
        }
    }
    Ok(Sheet::new(builder, Notation::Drawn))
}

/// A line without the space, quotes and comma around it.
fn trimmed<'a>(line: &TextLine<'a>) -> &'a str {
    let text = line.text.trim().trim_end_matches(SEPARATORS);
    text.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
}

/// Splits text into cells. It drops the invisible U+FE0F that may follow an emoji, and reads a no-break
/// space as a space.
pub(in crate::formats) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
        .filter(|&mark| mark != "\u{fe0f}")
        .map(|mark| if mark == "\u{a0}" { " " } else { mark })
}

/// Whether spaces are floor cells. Where dots or zeros are the floor, spaces are only indentation, and
/// a short row is a mistake to report.
fn spaces_are_cells(body: &[TextLine]) -> bool {
    let count = |wanted: &[char]| {
        body.iter()
            .map(|line| trimmed(line).matches(wanted).count())
            .sum::<usize>()
    };
    let (spaces, floor) = (count(&[' ', '\u{a0}']), count(&['.', '0']));
    let width = |line: &TextLine| characters(trimmed(line)).count();
    let is_even = body.iter().all(|line| width(line) == width(&body[0]));
    let has_padding = body
        .iter()
        .any(|line| line.raw.trim_matches(' ') != line.raw);
    match (spaces, floor) {
        (0, 0) => !is_even && has_padding,
        _ => spaces > 0 && (spaces >= floor || is_even) || floor <= 1 && !is_even && has_padding,
    }
}

/// Each row with its line number, padded with spaces to make a rectangle.
fn padded_rows<'a>(body: &[TextLine<'a>]) -> Result<Vec<(usize, Vec<&'a str>)>, Error> {
    let is_double_spaced = body
        .windows(2)
        .all(|pair| pair[1].number > pair[0].number + 1)
        && body.len() > 2;
    let mut rows: Vec<(usize, Vec<&str>)> = Vec::new();
    for line in body {
        // A blank line inside the maze is a row of floor.
        let blanks = rows
            .last()
            .filter(|_| !is_double_spaced)
            .map_or(0..0, |last| last.0 + 1..line.number);
        let row: Vec<&str> = characters(line.raw.trim_matches('\t'))
            .take(LOOSE_LIMIT)
            .collect();
        if rows.len() + blanks.len() >= MAX_SIDE || row.len() == LOOSE_LIMIT {
            return Err(Error::too_big(line.number));
        }
        rows.extend(blanks.map(|number| (number, Vec::new())));
        rows.push((line.number, row));
    }

    let is_mark = |cell: &&str| *cell != " ";
    let left = rows
        .iter()
        .filter_map(|(_, row)| row.iter().position(is_mark))
        .min()
        .unwrap_or(0);
    let right = rows
        .iter()
        .filter_map(|(_, row)| row.iter().rposition(is_mark))
        .max()
        .map_or(0, |last| last + 1);
    let is_wall = |col: usize| {
        rows.iter()
            .filter(|(_, row)| row.get(col).is_some_and(is_mark))
            .count()
            * 3
            > rows.len() * 2
    };
    let has_spacer_columns = rows
        .iter()
        .all(|(_, row)| !row.iter().skip(left + 1).step_by(2).any(is_mark));
    // Blank columns at the sides count as floor if they look deliberate, but not outside an outer wall.
    let typed = rows[0].1.len();
    let is_rectangle = rows.iter().all(|(_, row)| row.len() == typed) && !has_spacer_columns;
    let first = if has_spacer_columns || is_wall(left) || left > 1 && !is_rectangle {
        left
    } else {
        0
    };
    let end = if is_rectangle && !is_wall(right.saturating_sub(1)) {
        typed
    } else {
        right
    };
    for (_, row) in &mut rows {
        row.resize(end, " ");
        *row = row
            .iter()
            .copied()
            .skip(first)
            .step_by(1 + usize::from(has_spacer_columns))
            .collect();
    }
    Ok(rows)
}
