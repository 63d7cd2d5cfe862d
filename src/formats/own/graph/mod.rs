//! Graph text.
//!
//! ```text
//! start: S
//! goal: G, H
//! h1: S=6, A=5, G=0
//! S -> A: 1
//! A -- G: 2.5
//! ```

pub mod fields;
pub mod listing;
pub mod statements;
mod write;

pub use write::most_bytes;

use super::header::{self, Settings};
use crate::engine::SpaceKind;
use crate::formats::error::quoted;
use crate::formats::lines::{TextLine, lines};
use crate::formats::usage::Mark;
use crate::formats::{Error, ErrorKind, Opened, Rules};
use listing::{Listing, Way};
use statements::Statements;

/// Reads nothing but settings, lines with a key and edges with an arrow.
pub fn read(text: &str) -> Result<Opened, Error> {
    let (mut reader, mut settings) = (Statements::new(text), Vec::new());
    for line in lines(text).filter(|line| !statements::is_comment(line.text)) {
        if reader.take(line).is_none() {
            settings.push(line);
        }
    }
    let mut listing: Listing = reader.listing;
    let marks = listing.usage.marks(text);
    let is_left =
        |line: &TextLine| marks[line.offset_in(text)..][..line.raw.len()].contains(&Mark::Left);
    let is_stray = |line: &&TextLine| {
        let names_a_node = || {
            line.text
                .split([' ', ':', ',', '='])
                .any(|word| listing.has(word))
        };
        !header::is_setting(line.text) && (!line.text.contains(':') || names_a_node())
    };
    let open_edge = listing.edges.iter().find(|edge| edge.way == Way::Open);
    let is_unclear =
        |line: &TextLine| is_left(line) || open_edge.is_some_and(|edge| edge.line == line.number);
    if let Some(line) = settings
        .iter()
        .find(is_stray)
        .copied()
        .or(lines(text).find(is_unclear))
    {
        let cause = format!(
            "{} is no edge. Write one as “S -> A: 2”, and put a name with punctuation in quotes",
            quoted(line.text)
        );
        listing.refuse(line.number, cause);
    }
    let settings = Settings::read(&settings, &Rules::default(), SpaceKind::Graph)?;
    listing.check(&settings)?;
    let (Some(start), Some(goals)) = (listing.ends_of(0), listing.ends_of(1)) else {
        let cause = "it needs its ends, in lines such as “start: A” and “goal: B”";
        return Err(Error::new(ErrorKind::Endpoint, cause));
    };
    listing.open(&start[0], &goals, false, &settings)
}
