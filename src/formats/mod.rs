//! Maze text, links and Moving AI files: bytes in, and checked values or a located [`Error`] out.
//!
//! ```
//! use pathrace::engine::Movement;
//! use pathrace::formats::{self, Content, Rules};
//!
//! let Content::Maze(opened) = formats::read(b"moves: 8\nS.9\n.#G\n", &Rules::default())? else {
//!     panic!("this is maze text");
//! };
//! assert_eq!(opened.setup.rules.movement, Movement::Eight);
//! # Ok::<(), formats::Error>(())
//! ```

mod error;
mod lines;
pub mod link;
pub mod movingai;
mod names;
mod setup;
pub mod text;

pub use error::{Error, ErrorKind};
pub use names::Named;
pub use setup::{About, Moment, Opened, Rules, Setup};

use crate::engine::Maze;

/// The largest input that is read, in bytes.
pub const MAX_BYTES: usize = 32 * 1024 * 1024;

/// What an input turned out to hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// Maze text or a link.
    Maze(Box<Opened>),
    /// A Moving AI map. It names no endpoints, so they are placed far apart.
    Map(Maze),
    /// A Moving AI scenario file.
    Scenarios(movingai::Scenarios),
}

/// Reads any of the formats, telling them apart by content. Maze text without a version line keeps
/// those of the `current` rules that it does not mention.
pub fn read(bytes: &[u8], current: &Rules) -> Result<Content, Error> {
    check_size(bytes.len())?;
    let text = String::from_utf8_lossy(bytes);
    if let Some(at) = bytes.iter().position(|&byte| byte < b'\t') {
        let line = bytes[..at].iter().filter(|&&byte| byte == b'\n').count() + 1;
        let cause = "this is binary data, not text. Save the maze as UTF-8 text or CSV";
        return Err(Error::at(ErrorKind::NoMaze, line, cause));
    }
    Ok(if link::is_in(&text) {
        Content::Maze(Box::new(link::read(&text)?.into()))
    } else if !text::has_settings(&text) && movingai::is_map(&text) {
        Content::Map(movingai::read_map(&text)?)
    } else if !text::has_settings(&text) && movingai::is_scenarios(&text) {
        Content::Scenarios(movingai::read_scenarios(&text)?)
    } else {
        Content::Maze(Box::new(text::read(&text, current)?))
    })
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
