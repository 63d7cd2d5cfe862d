//! Several mazes or graphs in one text, each beginning with its own `pathrace:` line.
//!
//! ```
//! use pathrace::formats::{Deck, deck};
//!
//! let deck: Deck = "pathrace: 1\nS.G\n\npathrace: 1\ntitle: Second\nS9G".parse()?;
//! assert_eq!(deck.setups[1].about.title, "Second");
//! assert_eq!(deck::write(&deck.setups).parse(), Ok(deck));
//! # Ok::<(), pathrace::formats::Error>(())
//! ```

use std::str::FromStr;

use super::header;
use crate::formats::lines::{TextLine, lines};
use crate::formats::{Content, Error, ErrorKind, Opened, Setup, text};

/// The most mazes that a deck holds.
pub const MAX_MAZES: usize = 200;

/// A deck as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deck {
    /// Its mazes and graphs, in order.
    pub setups: Vec<Setup>,
    /// The one to show: the first, unless a link says otherwise.
    pub on_show: Setup,
    /// Which of them that is, or was before it was changed.
    pub place: Option<usize>,
    /// Sentences to show the user, as in [`Opened`](crate::formats::Opened).
    pub notices: Vec<String>,
}

/// The setups as one text. One that is alone gets the line `deck: yes`, so that it opens as a deck.
pub fn write(setups: &[Setup]) -> String {
    let text = write_all(setups);
    match setups {
        [_] => text.replacen('\n', "\ndeck: yes\n", 1),
        _ => text,
    }
}

pub(in crate::formats) fn write_all(setups: &[Setup]) -> String {
    setups
        .iter()
        .map(text::write)
        .collect::<Vec<_>>()
        .join("\n")
}

/// One maze or graph alone reads as a deck of one.
impl FromStr for Deck {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        crate::formats::check_size(text.len())?;
        read(text, MAX_MAZES, text::read)
    }
}

impl Deck {
    /// A link to one maze or graph is a deck with no setups.
    pub(in crate::formats) fn into_content(self) -> Content {
        match self.setups.is_empty() {
            true => Content::Setup(Box::new(self.on_show.into())),
            false => Content::Deck(Box::new(self)),
        }
    }
}

pub(in crate::formats) fn is_deck(text: &str) -> bool {
    let has = |test: fn(&str) -> bool| lines(text).take(20).any(|line| test(line.text));
    has(header::is_version) && has(header::is_deck_mark) || later_mazes(text).next().is_some()
}

pub(in crate::formats) fn read(
    text: &str,
    most: usize,
    read_one: fn(&str) -> Result<Opened, Error>,
) -> Result<Deck, Error> {
    let mut starts = vec![(0, 1)];
    starts.extend(later_mazes(text).take(most));
    if let Some(&(_, line)) = starts.get(most) {
        return Err(Error::at(
            ErrorKind::TooBig,
            line,
            format!("a deck holds at most {MAX_MAZES} mazes"),
        ));
    }
    let (mut mazes, mut notices) = (Vec::new(), Vec::new());
    for (nth, &(from, first_line)) in starts.iter().enumerate() {
        let own = &text[from..starts.get(nth + 1).map_or(text.len(), |next| next.0)];
        let divider = lines(own).last().filter(is_divider);
        let own = &own[..divider.map_or(own.len(), |line| line.offset_in(own))];
        let opened = read_one(own).map_err(|error| {
            let cause = if starts.len() > 1 {
                format!("in maze {}, {}", nth + 1, error.cause())
            } else {
                error.cause().into()
            };
            Error::at(
                error.kind(),
                first_line + error.line().unwrap_or(1) - 1,
                cause,
            )
        })?;
        for notice in opened.notices {
            notices.push(format!("Maze {}: {notice}", nth + 1));
        }
        mazes.push(opened.setup);
    }
    Ok(Deck {
        on_show: mazes[0].clone(),
        setups: mazes,
        place: Some(0),
        notices,
    })
}

/// Whether it is a line such as `---`, which people put between one maze and the next.
fn is_divider(line: &TextLine) -> bool {
    line.text.len() > 2 && line.text.bytes().all(|byte| b"-=_*".contains(&byte))
}

/// The byte offset and line number at which each maze after the first begins. That is a version line
/// that follows an earlier version line and its grid.
fn later_mazes(text: &str) -> impl Iterator<Item = (usize, usize)> {
    let is_ours = header::is_versioned(text);
    let (mut has_version, mut has_grid) = (false, false);
    lines(if is_ours { text } else { "" }).filter_map(move |line| {
        if !header::is_version(line.text) {
            has_grid = has_grid || has_version && !header::is_setting(line.text);
            return None;
        }
        has_version = true;
        std::mem::take(&mut has_grid).then(|| (line.offset_in(text), line.number))
    })
}
