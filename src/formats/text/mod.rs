//! Maze text: optional `key: value` lines above a grid of `.`, `#`, `2` to `9`, `S` and `G`.
//!
//! The reader also takes the grid as people keep it: in a spreadsheet, or as a matrix in code.

mod cells;
mod code;
mod contestant;
mod header;
mod table;
mod write;

pub use write::write;

use std::str::FromStr;

use super::lines::{Line, lines};
use super::{Error, ErrorKind, Opened, Rules, Setup};
use crate::engine::{MAX_SIDE, Maze};
use header::Header;

/// The version that [`write`] writes, and the newest that [`read`] reads.
const VERSION: u32 = 1;

/// Reads maze text. Without a version line, settings that the text does not mention keep their
/// `current` values; with one, they take their defaults.
pub fn read(text: &str, current: &Rules) -> Result<Opened, Error> {
    super::check_size(text.len())?;
    let mut header = Header::default();
    let mut body: Vec<Line> = Vec::new();
    let mut started = false;
    let mut rest = lines(text).filter(|line| !line.text.starts_with("```"));
    while let Some(line) = rest.next() {
        if !started && header.take(line, rest.clone().next())? {
            // Empty spreadsheet rows above a header line are not ground.
            body.clear();
        } else if header::is_setting(line.text) {
            return Err(Error::at(
                ErrorKind::Malformed,
                line.number,
                "settings go above the grid",
            ));
        } else if body.len() > 3 * MAX_SIDE {
            return Err(Error::too_big(line.number));
        } else {
            started |= !table::is_empty(line.text);
            body.push(line);
        }
    }

    let (rows, separated) = match code::rows(&body)? {
        Some(rows) => (rows, false),
        None => table::rows(&body)?,
    };
    let mut notices = Vec::new();
    let settings = header.finish(current, separated, &mut notices)?;
    let drawn = cells::read(&rows, &mut notices)?;

    if table::has_empty_edge(&rows) {
        notices.push("Empty rows or columns at the edge were read as plain ground.".into());
    }

    let start = cells::one_endpoint("start", drawn.start, settings.start, &drawn.grid)?;
    let goal = cells::one_endpoint("goal", drawn.goal, settings.goal, &drawn.grid)?;
    let maze = Maze::placing(drawn.grid, start, goal)?;
    if start.is_none() {
        notices.push(format!(
            "There was no start (S), so it was placed at {}.",
            maze.start()
        ));
    }
    if goal.is_none() {
        notices.push(format!(
            "There was no goal (G), so it was placed at {}.",
            maze.goal()
        ));
    }
    let setup = Setup {
        maze,
        rules: settings.rules,
        about: settings.about,
        moment: settings.moment,
    };
    Ok(Opened {
        setup,
        notices,
        has_endpoints: start.is_some() && goal.is_some(),
    })
}

/// Reads maze text and keeps only the maze. [`read`] also gives its settings and notices.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read(text, &Rules::default())?.setup.maze)
    }
}

/// Whether the text opens with a setting, which marks it as ours whatever its note may quote.
pub(super) fn has_settings(text: &str) -> bool {
    lines(text)
        .take(2)
        .any(|line| header::is_setting(line.text))
}

/// One row of the grid, whatever its layout was: one character for each cell.
struct Row {
    line: usize,
    symbols: Vec<u8>,
}

/// The symbol for an empty spreadsheet cell.
const EMPTY: u8 = b' ';

impl Row {
    fn new<'a>(line: usize, fields: impl Iterator<Item = &'a str>) -> Result<Self, Error> {
        let mut symbols = Vec::new();
        for (col, field) in fields.enumerate() {
            // Leaves room for a spreadsheet's empty margin. The exact limit is checked later.
            if col > 2 * MAX_SIDE {
                return Err(Error::too_big(line));
            }
            symbols.push(match *field.as_bytes() {
                [] => EMPTY,
                [symbol] if is_symbol(symbol.into()) => symbol.to_ascii_uppercase(),
                _ => return Err(Error::stray(line, col, field, ". # 2–9 S G")),
            });
        }
        Ok(Self { line, symbols })
    }
}

fn is_symbol(c: char) -> bool {
    matches!(c, '.' | '#' | '0'..='9' | 'S' | 'G' | 's' | 'g')
}

/// A field without the space and quotes around it.
fn unquoted(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
}

/// The cell in a field. Programs write a matrix's 1 as `1.`, `1.0` or `1.000e+00`.
fn cell_in(field: &str) -> &str {
    let field = unquoted(field);
    let number = (field.strip_suffix("e+00").or(field.strip_suffix("E+00"))).unwrap_or(field);
    match number.as_bytes() {
        [b'0'..=b'9'] => number,
        [b'0'..=b'9', b'.', zeros @ ..] if zeros.iter().all(|&it| it == b'0') => &number[..1],
        _ => field,
    }
}
