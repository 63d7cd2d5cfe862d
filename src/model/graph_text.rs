//! Edit as text: a graph's text as the user is typing it.

use pathrace::formats::{AnyOpened, Moment, graph, text};

use super::document::Document;
use crate::analysis::figure;
use crate::analysis::words::capitalised;

pub fn of(document: &Document) -> String {
    text::write_any(&document.setup(Moment::Tick(0)))
}

/// What the text holds, or a sentence on why it cannot be used.
pub fn read(text: &str, document: &Document) -> Result<AnyOpened, String> {
    let refuse = |why: &dyn std::fmt::Display| capitalised(&format!("{why}."));
    let draft = graph::draft(text, document.rules()).map_err(|error| refuse(&error))?;
    if let Some(doubt) = draft.doubt() {
        let cure = if draft.has_open_direction() {
            "Write edges as “S -> A: 2” or “S -- A: 2”."
        } else {
            "Add lines such as “start: A” and “goal: B”."
        };
        return Err(format!("{} {cure}", refuse(&doubt)));
    }
    let opened = draft.open().map_err(|error| refuse(&error))?;
    match figure::is_too_big(&opened.setup.problem) {
        true => Err(refuse(&figure::TOO_BIG)),
        false => Ok(opened),
    }
}
