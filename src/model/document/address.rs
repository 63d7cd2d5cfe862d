//! What the page's address holds of the document, and opening it again.

use pathrace::formats::{Deck, Moment, link};

use super::opening::refusal;
use super::{Document, Editor};
use crate::model::Model;
use crate::model::learn::practice::Practice;
use crate::model::messages::Cause;

/// An entry in the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// The link's code. Empty where the maze is too big, so that a reload cannot show an older one.
    pub code: String,
    /// What to say on coming back to it, if the code leaves something out.
    pub left_out: String,
}

impl Model {
    /// The app as it opens at an address, with nothing to undo. Also says whether it opened.
    pub fn at_address(address: &Address) -> (Self, bool) {
        let mut model = Self::default();
        let opened = model.open_address(address);
        *model.editor = Editor::new(Document {
            identity: 0,
            chosen_rules: *model.rules(),
            ..model.document().clone()
        });
        (model, opened)
    }

    /// Says whether the document is now what the address stands for.
    pub fn open_address(&mut self, Address { code, left_out }: &Address) -> bool {
        self.messages.dismiss();
        let read = (!code.is_empty()).then(|| link::read_with_deck(code));
        match read {
            Some(Err(error)) => {
                self.messages
                    .complain(Cause::Document, refusal(Some("the link"), &error));
                return false;
            }
            Some(Ok(read)) if self.is_at(&read) => {}
            Some(Ok(read)) if !read.mazes.is_empty() => self.open_deck(read, false),
            Some(Ok(read)) => {
                self.open_document("the link", read.on_show.moment, read.on_show.into())
            }
            None => {}
        }
        self.messages.add_note(Cause::Document, left_out);
        if code.is_empty() && !left_out.is_empty() && self.can_undo() {
            self.messages
                .add_note(Cause::Document, "Undo may still reach it.");
        }
        !code.is_empty() || left_out.is_empty()
    }

    fn is_at(&self, read: &Deck) -> bool {
        read.on_show == self.document().setup(self.saved_moment())
            && (read.mazes.is_empty() || read.mazes == self.deck().mazes())
    }

    pub fn address(&self) -> Address {
        let document = self.document();
        let name = document.benchmark().and_then(|it| it.map_name.clone());
        let mut left_out = match (document.fits_a_link(), self.routes().is_empty()) {
            (true, true) => String::new(),
            (true, false) => {
                "An address cannot hold a .scen, so its routes are gone. Open that file again."
                    .into()
            }
            (false, no_routes) => format!(
                "{} was too big for the address to bring back.{}",
                name.unwrap_or_else(|| {
                    let grid = document.maze.grid();
                    format!("The {}×{} maze", grid.cols(), grid.rows())
                }),
                match (document.is_saved, no_routes) {
                    (false, _) => "",
                    (true, true) => " Open its file again.",
                    (true, false) => " Open its file and its .scen again.",
                },
            ),
        };
        let code = self.link();
        if code.is_none() && !self.deck().mazes().is_empty() {
            left_out =
                format!("{left_out} The address had no room for the deck. Open its file again.")
                    .trim()
                    .into();
        }
        Address {
            code: code
                .or_else(|| self.link_without_deck())
                .unwrap_or_default(),
            left_out,
        }
    }

    /// None where the maze or the deck is too big for a link.
    pub fn link(&self) -> Option<String> {
        link::write_with_deck(
            &self.document().setup(self.saved_moment()),
            self.deck().mazes(),
            self.deck().place(),
        )
    }

    pub fn link_without_deck(&self) -> Option<String> {
        link::write(&self.document().setup(self.saved_moment()))
    }

    /// Changes whenever the address should: with the document, and with the tick unless it is playing.
    pub fn address_version(&self) -> (u32, Option<Moment>) {
        let is_still = !self.playback.is_playing();
        (
            self.editor.revision(),
            is_still.then(|| self.saved_moment()),
        )
    }

    /// Differs for each whole new maze, which gets its own entry in the browser's history. So does
    /// one that outgrows a link, or the last version that fitted would be lost.
    pub fn maze_identity(&self) -> (u32, bool) {
        (self.document().identity, self.document().fits_a_link())
    }

    /// Where the document's own race stands, which practice leaves alone.
    fn saved_moment(&self) -> Moment {
        self.practice()
            .map_or(self.playback.moment(), Practice::moment_before)
    }
}
