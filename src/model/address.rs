//! What the page's address holds of the document, and opening it again.

use pathrace::formats::{Moment, link};

use super::document::{Document, Editor};
use super::messages::Topic;
use super::opening::drawable;
use super::playback::Playback;
use crate::analysis::arrival::refusal;

/// An entry in the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// The link's code. It is empty where the maze is too big, so that a reload cannot show an older one.
    pub code: String,
    /// What to say on coming back to it, if the code leaves something out.
    pub left_out: String,
    /// Whether this page wrote it, and the user has come to it by Back or Forward.
    pub is_revisit: bool,
}

const NO_DECK: &str = "The address had no room for the deck. Open its file again.";

impl Address {
    pub fn of(document: &Document, moment: Moment) -> Self {
        let has_routes = !document.routes().is_empty();
        let mut left_out = Vec::new();
        if !document.fits_a_link() {
            let name = document.benchmark().and_then(|map| map.map_name.clone());
            let size = document
                .maze()
                .map(|maze| format!("The {}×{} maze", maze.grid().cols(), maze.grid().rows()));
            let name = name.or(size).unwrap_or("The graph".into());
            let cure = match (document.is_saved(), has_routes) {
                (false, _) => "",
                (true, false) => " Open its file again.",
                (true, true) => " Open its file and its .scen again.",
            };
            left_out.push(format!(
                "{name} was too big for the address to bring back.{cure}"
            ));
        } else if has_routes {
            left_out.push(
                "An address cannot hold a .scen, so its routes are gone. Open that file again."
                    .into(),
            );
        }
        let code = document.link(moment);
        if code.is_none() && !document.deck().mazes().is_empty() {
            left_out.push(NO_DECK.into());
        }
        let code = code.or_else(|| link::write_any(&document.setup(moment), &[], None));
        Self {
            code: code.unwrap_or_default(),
            left_out: left_out.join(" "),
            is_revisit: false,
        }
    }

    /// Opens it, unless the document is already what it stands for, with the race at this moment. Says
    /// whether the document is that now.
    pub fn open(&self, editor: &mut Editor, moment: Moment) -> bool {
        let (code, is_revisit) = (&self.code, self.is_revisit);
        // Back and Forward leave the deck alone, so nothing of it is missing.
        let left_out = match is_revisit {
            true => self.left_out.trim_end_matches(NO_DECK).trim(),
            false => &self.left_out,
        };
        let document = editor.document();
        match (!code.is_empty()).then(|| {
            link::read_any(code)
                .map_err(|error| error.to_string())
                .and_then(drawable)
        }) {
            None => {}
            Some(Err(error)) => {
                let why = refusal(Some("the link"), &error);
                editor.messages().complain(Topic::Document, why);
                return false;
            }
            Some(Ok(read))
                if read.on_show == document.setup(moment)
                    && (is_revisit
                        || read.setups.is_empty()
                        || read.setups == document.deck().mazes()) => {}
            Some(Ok(read)) if is_revisit => editor.revisit(read),
            Some(Ok(read)) if !read.setups.is_empty() => editor.open_deck(read, false),
            Some(Ok(read)) => {
                editor.open("the link", read.on_show.clone().into(), read.on_show.moment)
            }
        }
        let is_lost = code.is_empty() && !left_out.is_empty();
        editor.messages().add_note(Topic::Document, left_out);
        if is_lost && editor.can_undo() {
            editor
                .messages()
                .add_note(Topic::Document, "Undo may still reach it.");
        }
        !is_lost
    }
}

/// What the address depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageState {
    pub revision: u32,
    /// None while the race plays, since the address stands still then.
    pub moment: Option<Moment>,
    maze_identity: u32,
    fits_a_link: bool,
}

impl PageState {
    pub fn of(editor: &Editor, playback: &Playback) -> Self {
        Self {
            revision: editor.revision(),
            moment: (!playback.is_playing()).then(|| playback.document_moment()),
            maze_identity: editor.document().identity(),
            fits_a_link: editor.document().fits_a_link(),
        }
    }

    /// Each whole new maze gets its own entry in the browser's history. So does one that outgrows a
    /// link, or the last version that fitted would be lost.
    pub fn shares_entry_with(self, other: Self) -> bool {
        (self.maze_identity, self.fits_a_link) == (other.maze_identity, other.fits_a_link)
    }
}
