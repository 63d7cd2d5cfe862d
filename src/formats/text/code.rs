//! A matrix copied from a program, such as `grid = [[0, 1], [0, 0]]`.

use super::{Row, cell_in, is_symbol};
use crate::engine::MAX_SIDE;
use crate::formats::lines::Line;
use crate::formats::{Error, ErrorKind};

const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 2] = [']', '}'];

/// Whether the line opens a matrix: with a bracket, after a declaration or call if it has one.
pub(super) fn opens_matrix(line: &str) -> bool {
    let value = after_declaration(line).trim();
    let Some((before, after)) = value.split_once(OPENERS) else {
        return value.is_empty() && line.contains(" =");
    };
    let follows_code = before.is_empty() || before.ends_with(['(', '!']) || line.contains('=');
    // "[draft] Maze one" is a title.
    let holds_a_word = after.starts_with(|c: char| c.is_ascii_alphabetic() && !is_symbol(c));
    follows_code && (!holds_a_word || after.starts_with("vec!"))
}

/// Each innermost pair of brackets as a row, if the lines are code at all.
pub(super) fn rows(body: &[Line]) -> Result<Option<Vec<Row>>, Error> {
    if !body.first().is_some_and(|line| opens_matrix(line.text)) {
        return Ok(None);
    }
    let mut rows = Vec::new();
    // The row being read. It may go on over several lines.
    let mut open: Option<Row> = None;
    for (nth, &Line { number, text }) in body.iter().enumerate() {
        let text = if nth == 0 {
            after_declaration(text)
        } else {
            text
        };
        for piece in without_comment(text).split_inclusive(['[', '{', ']', '}']) {
            if piece.ends_with(OPENERS) {
                open = Some(Row::new(number, [].into_iter())?);
                continue;
            }
            let Some(row) = &mut open else { continue };
            let fields = piece.trim_end_matches(CLOSERS).split([',', ' ', '\t']);
            let more = Row::new(number, fields.map(cell_in).filter(|it| !it.is_empty()))?;
            row.symbols.extend(more.symbols);
            if row.symbols.len() > MAX_SIDE || rows.len() > MAX_SIDE {
                return Err(Error::too_big(number));
            }
            if piece.ends_with(CLOSERS) {
                rows.extend(open.take().filter(|row| !row.symbols.is_empty()));
            }
        }
    }
    match open {
        Some(row) => Err(Error::at(
            ErrorKind::Malformed,
            row.line,
            "this bracket is never closed",
        )),
        None => Ok(Some(rows)),
    }
}

/// Drops `int maze[5][5] =` and `new int[5, 5]`, whose brackets are not rows.
fn after_declaration(line: &str) -> &str {
    let value = line.split_once('=').map_or(line, |(_, value)| value);
    match value.trim_start().strip_prefix("new ") {
        Some(typed) => &typed[typed.find('{').unwrap_or(typed.len())..],
        None => value,
    }
}

/// Drops `// …`, and Python's `# …` where that cannot be a wall.
fn without_comment(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line);
    match line.split_once("# ") {
        Some((code, _)) if !code.contains('#') && is_between_rows(code) => code,
        _ => line,
    }
}

fn is_between_rows(code: &str) -> bool {
    let code = code.trim_end_matches([',', ' ', '\t']);
    code.is_empty() || code.ends_with(CLOSERS) || code.trim() == "["
}
