//! Maze text: optional `key: value` lines above a grid of `.`, `#`, `2` to `9`, `S` and `G`.
//!
//! The reader also takes a grid that is drawn with other symbols, kept in a spreadsheet, or written as
//! a literal in code. It finds the grid among the text, and [`Draft`] does the rest.

mod contestant;
mod header;
mod prose;
mod write;

use std::str::FromStr;

pub(super) use header::{Header, Settings, is_deck_mark, is_setting, is_version};
pub use write::{write, write_any};

use super::ends::{self, SizeLines};
use super::error::quoted;
use super::lines::{TextLine, lines};
use super::table::{self, LOOSE_LIMIT, Notation, Table};
use super::{Draft, Error, ErrorKind, Legend, Opened, Rules};
use crate::engine::{MAX_SIDE, Maze, SpaceKind};

/// The newest version that [`read`] reads. [`write`] writes the oldest that can hold its setup.
const VERSION: u32 = 3;

/// Reads maze text, or any grid whose symbols have a settled meaning. Without a version line,
/// settings that the text does not mention keep their `current` values; with one, they take their
/// defaults.
pub fn read(text: &str, current: &Rules) -> Result<Opened, Error> {
    super::check_size(text.len())?;
    draft(text, current)?.open_if_settled()
}

/// Reads maze text and keeps only the maze. [`read`] also gives its settings and notices.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text, &Rules::default())?.setup.maze)
    }
}

/// Whether the text opens with a setting. That makes it maze text, even if its note quotes another
/// format.
pub(super) fn has_settings(text: &str) -> bool {
    lines(text)
        .take(2)
        .any(|line| header::is_setting(line.text))
}

pub(super) fn draft(text: &str, current: &Rules) -> Result<Draft, Error> {
    let mut draft = match draft_from_code(text, current)? {
        Some(draft) => draft,
        None => draft_from_lines(text, current)?,
    };
    if draft.needs_width() {
        // If the guessed width does not fit, the list stays one row until the user gives a width.
        let _ = draft.set_width(likely_width(text, draft.table().cols()));
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        draft.add_notice(
            "Some of the text could not be decoded, and shows as “\u{fffd}”. Save it as UTF-8.",
        );
    }
    draft.refuse_doubt_if_versioned()
}

fn lines_without_fences(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    lines(text).filter(|line| !line.text.starts_with("```"))
}

/// Reads a grid that is a literal in a program. Settings above the code are kept, and so is a single
/// line of other text, as the title.
fn draft_from_code(text: &str, current: &Rules) -> Result<Option<Draft>, Error> {
    const CODE_WORDS: [&str; 8] = [
        "import ", "from ", "#include", "#!", "#define", "package ", "using ", "use ",
    ];
    let is_code = |line: &TextLine| {
        line.start().contains(['[', '{', '(', '=', '"', '\'', '`'])
            && !header::is_setting(line.text)
            && !prose::is_sentence(line.start())
    };
    let mut lines = lines_without_fences(text).take(header::MAX_LINES);
    let above: Vec<TextLine> = lines.clone().take_while(|line| !is_code(line)).collect();
    let Some(first) = lines.nth(above.len()) else {
        return Ok(None);
    };
    let is_quoted_row = first.text.starts_with('"')
        && ["\",\"", "\";\"", "\"\t\"", "\",,"]
            .iter()
            .any(|joint| first.start().contains(joint));
    if is_quoted_row {
        return Ok(None);
    }
    let code = text[first.offset_in(text)..]
        .split("\n```")
        .next()
        .unwrap_or_default();
    // Brackets or quotes in a title can look like code, so a plain grid with more rows wins.
    let is_grid = |line: &TextLine| {
        !is_code(line)
            && line
                .start()
                .bytes()
                .all(|byte| b".#SG23456789".contains(&byte))
    };
    let rows_below = lines.clone().take(MAX_SIDE).filter(is_grid).count();
    let Some(table) =
        table::find_literal(code, first.number)?.filter(|table| table.rows() >= rows_below)
    else {
        return Ok(None);
    };
    if above.iter().copied().filter(is_grid).count() > table.rows() {
        return Ok(None);
    }

    let mut header = Header::default();
    let words = above
        .iter()
        .filter(|line| !header::is_setting(line.text))
        .count();
    for line in above {
        let is_title = words == 1 && !CODE_WORDS.iter().any(|word| line.text.starts_with(word));
        if is_title || header::is_setting(line.text) {
            header.take(line, None)?;
        }
    }
    let mut notices = Vec::new();
    let settings = header.finish(current, SpaceKind::Maze, false, &mut notices)?;
    Ok(Some(
        Draft::new(table, settings, notices).with_numbered_ends(ends::assigned(code), false),
    ))
}

/// Reads a grid that has a line for each row, with perhaps a title, settings and numbers around it.
fn draft_from_lines(text: &str, current: &Rules) -> Result<Draft, Error> {
    let (mut header, mut body, mut assigned) = (Header::default(), Vec::new(), [None; 2]);
    let (mut rest, mut has_begun) = (lines_without_fences(text).peekable(), false);
    while let Some(line) = rest.next() {
        let ends = if line.start().contains('=') && !header::is_setting(line.text) {
            ends::assignment(line.text)
        } else {
            Vec::new()
        };
        if ends.iter().any(|&(end, _)| assigned[end].is_none()) {
            ends.into_iter()
                .for_each(|(end, cell)| assigned[end] = Some(cell));
        } else if !has_begun && header.take(line, rest.peek().copied())? {
            // Empty spreadsheet rows above a header line are not ground.
            body.clear();
        } else if header::is_setting(line.text) {
            return Err(Error::at(
                ErrorKind::Malformed,
                line.number,
                "settings go above the grid",
            ));
        } else if body.len() > LOOSE_LIMIT {
            return Err(Error::too_big(line.number));
        } else {
            has_begun |= !table::is_empty_row(line.text);
            body.push(line);
        }
    }

    let mut notices = Vec::new();
    let is_row =
        |&nth: &usize| nth == 0 || !prose::is_prose(body[nth].start(), Some(body[nth / 2].start()));
    let last_row = (0..body.len()).rev().find(is_row);
    if let Some(remark) = last_row.and_then(|last| body.split_off(last + 1).into_iter().next()) {
        notices.push(format!(
            "From line {}, {}, the text was skipped as no part of the maze.",
            remark.number,
            quoted(remark.text)
        ));
    }
    let sized = SizeLines::find(&body).and_then(|size| {
        // If the first line's numbers line up with the cells below, they are a row of mud and not a
        // size.
        let is_whole = |table: Table| {
            (table.notation() != Notation::Drawn || table.cols() == 1)
                && Legend::of(&table).1.is_none()
        };
        if Table::read(&body).is_ok_and(is_whole) {
            return None;
        }
        let table = Table::read(size.grid).ok()?;
        size.ends(&table, table.notation() == Notation::LineDrawn)
            .map(|ends| (table, ends))
    });
    let (table, (ends, has_open_axes)) = match sized {
        Some(sized) => sized,
        None => (Table::read(&body)?, ([None; 2], false)),
    };
    let settings = header.finish(
        current,
        SpaceKind::Maze,
        table.notation() == Notation::Delimited,
        &mut notices,
    )?;
    let ends = [0, 1].map(|end| ends[end].or(assigned[end]));
    Ok(Draft::new(table, settings, notices).with_numbered_ends(ends, has_open_axes))
}

/// The width that the text states, as a tile editor's export does, or else the one nearest to a square.
fn likely_width(text: &str, cells: usize) -> usize {
    let named = ["\"width\"", "width", "WIDTH", "cols", "COLS"]
        .into_iter()
        .filter_map(|name| {
            let value = text
                .split_once(name)?
                .1
                .trim_start_matches([' ', ':', '=', '"']);
            value
                .split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        });
    let wide = (cells.isqrt()..=cells).filter(|width| width * width >= cells);
    named
        .chain(wide)
        .find(|&width| width > 0 && cells.is_multiple_of(width))
        .unwrap_or(cells)
}
