//! A grid typed as it looks, or saved from a spreadsheet.

use super::{EMPTY, Row, cell_in, is_symbol, unquoted};
use crate::formats::Error;
use crate::formats::lines::Line;

pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Splits the lines into cells, and says whether a spreadsheet's separator parted them.
pub(super) fn rows(body: &[Line]) -> Result<(Vec<Row>, bool), Error> {
    let filled: Vec<&str> = (body.iter().map(|line| line.text))
        .filter(|text| !is_empty(text))
        .collect();
    // By majority, so that one mistyped comma is reported where it is.
    let mostly = |test: &dyn Fn(&str) -> bool| {
        filled.iter().filter(|text| test(text)).count() * 2 > filled.len()
    };
    let parts = |text: &str, by: char| {
        let lone = text.split(by).filter(|it| cell_in(it).len() <= 1).count();
        let long = text.split(by).count() - lone;
        // Tabs also indent and trail rows that are typed as they look.
        text.contains(by) && (long == 0 || lone > long && text.trim().contains(by))
    };
    let separator = SEPARATORS
        .into_iter()
        .find(|&by| mostly(&|text| parts(text, by)));
    let spaced = mostly(&|text| {
        text.split_whitespace()
            .take(2)
            .filter(|it| cell_in(it).len() == 1)
            .count()
            > 1
    });

    let mut rows = Vec::new();
    if filled.is_empty() {
        return Ok((rows, false));
    }
    for &Line { number, text } in body {
        rows.push(match separator {
            Some(by) if text.contains(by) || !is_empty(text) => {
                let text = if by == '\t' { text } else { text.trim() };
                Row::new(number, text.split(by).map(cell_in))?
            }
            _ if is_empty(text) => continue,
            _ if spaced => Row::new(number, text.split_whitespace().map(cell_in))?,
            _ => {
                let text = unquoted(text.trim().trim_end_matches(SEPARATORS));
                Row::new(number, text.split_inclusive(|_| true))?
            }
        });
    }
    drop_margins(&mut rows);
    Ok((rows, separator.is_some()))
}

/// Whether a line has cells in the same columns as the next one, whatever else it holds.
pub(super) fn lines_up(line: &str, next: &str) -> bool {
    let is_cell =
        |field: &&str| matches!(cell_in(field).as_bytes(), &[only] if is_symbol(only.into()));
    SEPARATORS.into_iter().chain([' ']).any(|by| {
        let (fields, cells) = (
            line.split(by).count(),
            line.split(by).filter(is_cell).count(),
        );
        // Spaces also part the words of a title, such as "Maze 2".
        let enough = if by == ' ' { fields / 2 + 1 } else { 1 };
        fields > 1 && fields == next.split(by).count() && cells >= enough
    })
}

/// Whether a row or column at the edge is empty, which could be ground or only a margin.
pub(super) fn has_empty_edge(rows: &[Row]) -> bool {
    let is_blank = |row: &Row| row.symbols.iter().all(|&it| it == EMPTY);
    let ends = [<[u8]>::first, <[u8]>::last];
    rows.first().into_iter().chain(rows.last()).any(is_blank)
        || ends
            .iter()
            .any(|end| rows.iter().all(|row| end(&row.symbols) == Some(&EMPTY)))
}

/// Whether a line is an empty row of a spreadsheet.
pub(super) fn is_empty(line: &str) -> bool {
    line.chars()
        .all(|c| SEPARATORS.contains(&c) || c == ' ' || c == '"')
}

/// In a sheet that spells its ground out, empty rows and margins are not part of the maze.
fn drop_margins(rows: &mut Vec<Row>) {
    let is_filled = |symbol: &u8| *symbol != EMPTY;
    let spans = rows.iter().filter_map(|row| {
        let first = row.symbols.iter().position(is_filled)?;
        Some((first, row.symbols.iter().rposition(is_filled)? + 1))
    });
    let (left, right) = spans.fold((usize::MAX, 0), |all, one| {
        (all.0.min(one.0), all.1.max(one.1))
    });
    let spells_ground = |row: &Row| row.symbols.iter().any(|it| matches!(it, b'.' | b'0'));
    if !rows.iter().any(spells_ground) {
        return;
    }
    for row in rows.iter_mut() {
        row.symbols.truncate(right);
        row.symbols.drain(..left.min(row.symbols.len()));
    }
    let is_blank = |row: &Row| !row.symbols.iter().any(is_filled);
    if rows
        .iter()
        .all(|row| is_blank(row) || row.symbols.iter().all(is_filled))
    {
        rows.retain(|row| !is_blank(row));
    }
}
