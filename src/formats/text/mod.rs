//! Maze text: optional `key: value` lines above a grid of `.`, `#`, `2` to `9`, `S` and `G`.
//!
//! The reader also takes a grid that is drawn with other symbols, kept in a spreadsheet, or written as
//! a literal in code. It finds the grid among the text, and [`Draft`] does the rest.

mod contestant;
mod grids;
mod header;
mod program;
mod prose;
mod rows;
mod write;

use std::str::FromStr;

pub(super) use header::{Header, Settings, is_deck_mark, is_setting, is_version};
pub use write::write;

pub(super) use grids::Grids;

use super::lines::lines;
use super::{Draft, Error, ErrorKind, Opened, Rules};
use crate::engine::Maze;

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
        let world = read(text, &Rules::default())?.setup.world;
        world.maze().cloned().ok_or_else(Error::no_maze)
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
    Draft::of_grids(grids::find(text, current)?)?.refuse_doubt_if_versioned()
}

/// The largest even block of a text that [`draft`] refuses with this `error`, if it has one that could be a maze.
pub(super) fn salvage(text: &str, current: &Rules, error: &Error) -> Option<Draft> {
    let grids = grids::find(text, current).ok().filter(|grids| {
        !grids.settings.is_versioned && grids.sheets[0].table().as_ref().err() == Some(error)
    })?;
    Draft::of_even_block(grids, error)
}

/// Any text as a grid, except our own, whose form is fixed.
pub(super) fn any_grid(text: &str, current: &Rules) -> Result<Draft, Error> {
    if lines(text).take(2).any(|line| is_version(line.text)) {
        return Err(Error::new(
            ErrorKind::Unsupported,
            "this kind of file can be read in only one way",
        ));
    }
    draft(text, current)
        .or_else(|error| Draft::of_tallest_block(grids::all(text, current)).ok_or(error))
}
