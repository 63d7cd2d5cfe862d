//! Keeps the browser's history in step with the document. It is the page's only memory.

use std::collections::VecDeque;

use pathrace::formats::Moment;

use super::overflow::{self, Packer};
use super::pace::Pace;
use super::{Address, Edition};
use crate::model::document::{Document, Editor, UserDeck};
use crate::model::playback::Playback;

const NO_ROOM: &str =
    "The browser has no room to keep all of this through a reload. Save what you have not saved.";

/// Above this, a browser takes a frame or more to store an overflow, which a mere step is not worth.
const HEAVY_BYTES: usize = 500_000;

/// What an entry depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageState {
    revision: u32,
    /// None while the race plays, since the address stands still then.
    pub moment: Option<Moment>,
    /// Of the maze and of the deck.
    identities: [u32; 2],
    are_saved: [bool; 2],
    fits_a_link: bool,
}

#[derive(Default)]
pub struct Keeper {
    noted: Option<PageState>,
    /// The latest version, and before it the last one of the entry that it leaves, until they are written.
    waiting: VecDeque<Version>,
    /// The deck as it was last noted, and its edition.
    deck: UserDeck,
    edition: Edition,
    /// The name that the last new state of a deck was given.
    last_name: u32,
    /// Whether the current entry could not be opened. It is then left as it is, for the user to mend.
    is_broken: bool,
    /// Whether the browser refused the last overflow.
    is_out_of_room: bool,
    packer: Packer,
    pace: Pace,
}

struct Version {
    document: Document,
    moment: Moment,
    edition: Edition,
    is_new_entry: bool,
}

impl PageState {
    pub fn of(editor: &Editor, playback: &Playback) -> Self {
        let document = editor.document();
        Self {
            revision: editor.revision(),
            moment: (!playback.is_playing()).then(|| playback.document_moment()),
            identities: [document.identity(), document.deck().identity()],
            are_saved: [document.is_saved(), document.deck().is_saved()],
            fits_a_link: document.fits_a_link(),
        }
    }

    /// Each whole new maze or deck gets its own entry in the browser's history. So does a maze that
    /// outgrows a link, or the last version that can be bookmarked would be lost.
    pub fn shares_entry_with(self, other: Self) -> bool {
        (self.identities, self.fits_a_link) == (other.identities, other.fits_a_link)
    }

    fn adds_nothing_to(self, then: Self) -> bool {
        then == Self {
            moment: self.moment.or(then.moment),
            ..self
        }
    }
}

impl Keeper {
    /// `seed` sets the names of this page's decks apart from those of the pages before a reload.
    pub fn new(seed: u32) -> Self {
        Self {
            edition: Edition(vec![seed]),
            last_name: seed,
            ..Self::default()
        }
    }

    /// Opens the entry that the user has come to, where the race is at this moment. An entry that has no
    /// deck, or the present one as it used to be, changes only the maze. Any other deck comes back with it.
    pub fn arrive(&mut self, address: &Address, editor: &mut Editor, moment: Moment) {
        let (is_ours, then) = (!address.facts.0.is_empty(), address.facts.edition());
        let has_just_loaded = self.noted.is_none();
        let keeps_deck = is_ours
            && !has_just_loaded
            && then
                .as_ref()
                .is_none_or(|then| self.edition.came_from(then));
        self.is_broken = !address.open(editor, moment, keeps_deck);
        if let Some(then) = then.filter(|_| !keeps_deck && !self.is_broken) {
            (self.deck, self.edition) = (editor.document().deck().clone(), then);
        }
        self.waiting.clear();
        self.noted = None;
    }

    /// Takes note of the page as it is, for the next write.
    pub fn note(&mut self, editor: &Editor, playback: &Playback) {
        let mut now = PageState::of(editor, playback);
        now.moment.take_if(|_| self.packer.bytes() > HEAVY_BYTES);
        let then = self.noted.replace(now);
        if then.map_or(self.is_broken, |then| now.adds_nothing_to(then)) {
            self.noted = then.or(self.noted);
            return;
        }
        self.note_deck(editor.document().deck());
        let mut is_new_entry = std::mem::take(&mut self.is_broken)
            || then.is_some_and(|then| !then.shares_entry_with(now));
        // In a storm of new mazes, those in between get no entry.
        if !is_new_entry || self.waiting.len() == 2 {
            is_new_entry |= self
                .waiting
                .pop_back()
                .is_some_and(|last| last.is_new_entry);
        }
        self.waiting.push_back(Version {
            document: editor.document().clone(),
            moment: playback.document_moment(),
            edition: self.edition.clone(),
            is_new_entry,
        });
    }

    /// How long until the next write is due. None if there is nothing to write.
    pub fn wait_ms(&self, now_ms: f64) -> Option<f64> {
        (!self.waiting.is_empty()).then(|| self.pace.wait_ms(now_ms))
    }

    /// Whether the next write has more to it than a link.
    pub fn has_overflow(&self) -> bool {
        self.waiting
            .iter()
            .any(|version| overflow::is_needed_for(&version.document))
    }

    /// Gives what is waiting to the `browser`, with whether it is a new entry. That says whether it took it.
    /// Gives a notice if work has just come to be at risk.
    pub fn write(
        &mut self,
        now_ms: f64,
        mut browser: impl FnMut(&Address, bool) -> bool,
    ) -> Option<&'static str> {
        let was_out_of_room = self.is_out_of_room;
        while let Some(Version {
            document,
            moment,
            edition,
            is_new_entry,
        }) = self.waiting.front()
        {
            let mut offer = |address: &Address| {
                self.pace.count_write(now_ms);
                browser(address, *is_new_entry)
            };
            let address = Address::of(document, *moment, edition, &mut self.packer);
            let is_whole = offer(&address);
            if !is_whole
                && (address.overflow.bytes() == 0 || !offer(&address.without_overflow(document)))
            {
                self.pace.back_off(now_ms);
                break;
            }
            self.is_out_of_room = !is_whole;
            self.waiting.pop_front();
        }
        (self.is_out_of_room && !was_out_of_room).then_some(NO_ROOM)
    }

    fn note_deck(&mut self, deck: &UserDeck) {
        if deck.identity() != self.deck.identity() {
            self.edition = Edition::default();
        }
        if self.edition.0.is_empty() || deck.mazes() != self.deck.mazes() {
            self.last_name = self.last_name.wrapping_add(1);
            self.edition.change_to(self.last_name);
        }
        self.deck = deck.clone();
    }
}
