//! Reads and writes mazes, graphs and links. A reader gives checked values, or an [`Error`] with its line.
//!
//! [`read`] opens any input whose symbols have a settled meaning, one that needs no guess. For the rest
//! there is [`Draft`], which reads in two steps: bytes become a [`Table`] of symbols, and a [`Legend`]
//! turns symbols into ground.
//!
//! ```
//! use pathrace::engine::Movement;
//! use pathrace::formats::{self, Content, Rules};
//!
//! let Content::Setup(opened) = formats::read(b"moves: 8\nS.9\n.#G\n", &Rules::default())? else {
//!     panic!("this is maze text");
//! };
//! assert_eq!(opened.setup.rules.movement, Movement::Eight);
//! # Ok::<(), formats::Error>(())
//! ```

mod error;
mod import;
mod lines;
mod names;
mod own;
mod setup;

pub use error::{Error, ErrorKind};
pub use import::draft::Draft;
pub use import::legend::{Legend, Meaning};
pub use import::picture::{Picture, RobotMap};
pub use import::question::Question;
pub use import::table::{Crop, Form, Symbol, Table};
pub use import::{graph, movingai};
pub use names::Named;
pub use own::deck::Deck;
pub use own::{deck, link, text};
pub use setup::{About, Moment, Opened, Rules, Setup};

use import::grids;
use std::borrow::Cow;

use crate::engine::Maze;

/// The largest input that is read, in bytes.
pub const MAX_BYTES: usize = 32 * 1024 * 1024;

/// What an input turned out to hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// One maze or graph.
    Setup(Box<Opened>),
    /// Several mazes in one text or link, or one that was saved as a deck.
    Deck(Box<Deck>),
    /// A Moving AI map. It names no endpoints, so they are placed far apart.
    Map(Maze),
    /// A Moving AI scenario file.
    Scenarios(movingai::Scenarios),
    /// A graph whose direction and ends can still be chosen. Only [`read_or_draft`] gives this.
    GraphDraft(Box<graph::GraphDraft>),
}

/// Reads any of the formats, telling them apart by content. Maze text without a version line keeps
/// those of the `current` rules that it does not mention.
///
/// Where the symbols or the shape would have to be guessed, it fails with [`Draft::doubt`].
pub fn read(bytes: &[u8], current: &Rules) -> Result<Content, Error> {
    match read_or_draft(&decode(bytes)?, current)? {
        Reading::Content(Content::GraphDraft(draft)) => {
            Ok(Content::Setup(Box::new(draft.open_if_settled()?)))
        }
        Reading::Content(content) => Ok(content),
        Reading::Draft(draft) => Ok(Content::Setup(Box::new(draft.open_if_settled()?))),
    }
}

/// What [`read_or_draft`] found.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// A graph, a link, a deck or a Moving AI file, which have no legend.
    Content(Content),
    /// A grid, whose symbols may have been guessed at.
    Draft(Box<Draft>),
}

/// Like [`read`] for text, but leaves a grid as a [`Draft`], so that a person can confirm any guess.
pub fn read_or_draft(text: &str, current: &Rules) -> Result<Reading, Error> {
    check_text(text)?;
    let head: Vec<&str> = lines::lines(text)
        .take(movingai::HEADER_LINES)
        .map(|line| line.start())
        .collect();
    let head = head.join("\n");
    let is_ours = grids::has_settings(&head);
    Ok(Reading::Content(if link::begins_with_link(&head) {
        link::read(text)?.into_content()
    } else if deck::is_deck(text) {
        text.parse::<Deck>()?.into_content()
    } else if !is_ours && movingai::is_map(&head) {
        Content::Map(movingai::read_map(text)?)
    } else if !is_ours && movingai::is_scenarios(&head) {
        Content::Scenarios(movingai::read_scenarios(text)?)
    } else if !is_ours && RobotMap::read(text).is_some() {
        let cause = "it holds the settings of a robot's map, and not the map. Open it together with its picture";
        return Err(Error::new(ErrorKind::NoMaze, cause));
    } else {
        let draft = grids::draft(text, current);
        // A maze may quote a link in its title, so a link inside the text is opened only if the text is
        // not a maze itself, as when someone pastes a whole email.
        let is_maze = is_ours || draft.as_ref().is_ok_and(|draft| draft.doubt().is_none());
        match link::quoted_in(text).filter(|_| !is_maze) {
            Some(quoted) => link::read(quoted)?.into_content(),
            None => match graph::rather_than(&draft, text, current) {
                Some(graph) => Content::GraphDraft(Box::new(graph?)),
                None => return Ok(Reading::Draft(Box::new(draft?))),
            },
        }
    }))
}

/// Like [`read_or_draft`], for a caller that lets a person mend the reading. Where lines are uneven, it gives
/// the largest even block, with the error as its [`Draft::doubt`].
pub fn read_or_offer(text: &str, current: &Rules) -> Result<Reading, Error> {
    read_or_draft(text, current).or_else(|error| {
        let may_hold_a_grid = matches!(error.kind(), ErrorKind::Ragged | ErrorKind::NoMaze)
            && check_text(text).is_ok();
        let draft = may_hold_a_grid
            .then(|| grids::salvage(text, current, &error))
            .flatten();
        draft.map(|draft| Reading::Draft(draft.into())).ok_or(error)
    })
}

/// Reads text as a grid even where [`read_or_offer`] refuses it or takes it for a graph, so that a person can
/// pick the maze out of it with the tools of the [`Draft`].
pub fn read_as_grid(text: &str, current: &Rules) -> Result<Draft, Error> {
    check_text(text)?;
    grids::any_grid(text, current)
}

/// UTF-8, unless a byte-order mark says otherwise.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

fn check_text(text: &str) -> Result<(), Error> {
    check_size(text.len())?;
    if text.starts_with("PK\u{3}\u{4}") {
        let cause = "this is a workbook or an archive. In Excel, copy the maze's cells and paste them, or choose Save As and CSV";
        return Err(Error::new(ErrorKind::NoMaze, cause));
    } else if let Some(at) = text.bytes().position(|byte| byte < b'\t') {
        let line = text[..at].matches('\n').count() + 1;
        let cause = "this is binary data, not text. Save the maze as UTF-8 text or as CSV";
        return Err(Error::at(ErrorKind::NoMaze, line, cause));
    }
    Ok(())
}

/// Refuses an input over [`MAX_BYTES`], so that a caller need not load it first.
pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES {
        return Err(Error::new(
            ErrorKind::TooBig,
            "it is larger than the limit of 32 MB",
        ));
    }
    Ok(())
}
