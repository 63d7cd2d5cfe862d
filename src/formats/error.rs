use std::fmt;

use crate::engine::{self, MAX_SIDE};

/// Why an input was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    cause: String,
}

impl Error {
    /// The line at fault, counted from 1, if one line is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self {
            line: None,
            cause: cause.into(),
        }
    }

    pub(super) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            cause: cause.into(),
        }
    }

    pub(super) fn too_big(line: usize) -> Self {
        Self::at(
            line,
            format!("the maze is over the limit of {MAX_SIDE} cells a side"),
        )
    }

    pub(super) fn ragged(line: usize, found: usize, expected: usize) -> Self {
        Self::at(
            line,
            format!("ragged rows: this one is {found} wide, not {expected}"),
        )
    }

    pub(super) fn stray(line: usize, col: usize, found: &str, allowed: &str) -> Self {
        let (found, place) = (quoted(found), col + 1);
        Self::at(
            line,
            format!("cell {place} is {found}, which is not a cell. Use {allowed}"),
        )
    }
}

/// A piece of the input, cut short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

impl From<engine::Error> for Error {
    fn from(error: engine::Error) -> Self {
        Self::new(error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}
