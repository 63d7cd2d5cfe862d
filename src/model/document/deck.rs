//! The user's deck: a list of mazes that stays while the one on the boards changes.

use std::sync::Arc;

use pathrace::formats::deck::{self, MAX_MAZES};
use pathrace::formats::{self, Moment, Setup, link};

use super::Document;
use crate::model::Model;
use crate::model::messages::Cause;
use crate::model::view::Tab;
use crate::model::words::counted;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck {
    pub(super) mazes: Arc<[Setup]>,
    /// The one that the maze on the boards came from. Painting on that leaves the deck alone.
    pub(super) place: Option<usize>,
}

impl Deck {
    pub fn mazes(&self) -> &[Setup] {
        &self.mazes
    }

    pub fn place(&self) -> Option<usize> {
        self.place
    }

    pub fn fits_a_link(&self) -> bool {
        link::holds(&self.mazes)
    }

    pub fn title(&self, nth: usize) -> String {
        let Setup { about, maze, .. } = &self.mazes[nth];
        match about.title.lines().next() {
            Some(title) => title.into(),
            None => format!("Untitled, {}×{}", maze.grid().cols(), maze.grid().rows()),
        }
    }

    /// The memory of its mazes that another deck does not share.
    pub(super) fn bytes_beyond(&self, other: &Self) -> usize {
        if Arc::ptr_eq(&self.mazes, &other.mazes) {
            return 0;
        }
        let is_shared = |it: &Setup| {
            other
                .mazes
                .iter()
                .any(|other| std::ptr::eq(it.maze.grid(), other.maze.grid()))
        };
        let bytes = |it: &Setup| {
            size_of::<Setup>()
                + it.about.note.len()
                + if is_shared(it) {
                    0
                } else {
                    it.maze.grid().area()
                }
        };
        self.mazes.iter().map(bytes).sum()
    }
}

impl Model {
    pub fn deck(&self) -> &Deck {
        &self.document().deck
    }

    /// Whether the maze on the boards differs from the deck's copy of it.
    pub fn deck_is_behind(&self) -> bool {
        let Deck { mazes, place } = self.deck();
        place.is_some_and(|nth| mazes[nth] != self.document().setup(mazes[nth].moment))
    }

    pub fn unkept_changes(&self) -> Option<String> {
        let nth = self.deck().place.filter(|_| self.deck_is_behind())?;
        Some(format!(
            "Your changes to maze {} are not in the deck.",
            nth + 1
        ))
    }

    pub fn add_to_deck(&mut self) {
        let (setup, count) = (
            self.document().setup(Moment::Tick(0)),
            self.deck().mazes.len(),
        );
        if count == MAX_MAZES {
            return self.messages.complain(
                Cause::Document,
                format!("A deck holds at most {MAX_MAZES} mazes."),
            );
        }
        self.edit_deck("the addition to the deck", |mazes, place| {
            mazes.push(setup);
            *place = Some(count);
        });
        self.show_tab(Tab::Learn);
    }

    pub fn update_in_deck(&mut self) {
        let setup = self.document().setup(Moment::Tick(0));
        self.edit_deck("the update of the deck", |mazes, place| {
            place.map_or((), |nth| mazes[nth] = setup)
        });
    }

    pub fn remove_from_deck(&mut self, nth: usize) {
        self.edit_deck("the removal from the deck", |mazes, place| {
            mazes.remove(nth);
            *place = place
                .filter(|&it| it != nth)
                .map(|it| it - usize::from(it > nth));
        });
    }

    /// Has a maze change places with the one after it.
    pub fn swap_in_deck(&mut self, nth: usize) {
        if nth < self.deck().mazes.len().saturating_sub(1) {
            self.edit_deck("the new order of the deck", |mazes, place| {
                mazes.swap(nth, nth + 1);
                *place = place.map(|it| {
                    if it == nth || it == nth + 1 {
                        2 * nth + 1 - it
                    } else {
                        it
                    }
                });
            });
        }
    }

    pub fn close_deck(&mut self) {
        self.edit_deck("the closing of the deck", |mazes, place| {
            (*mazes, *place) = (Vec::new(), None)
        });
        self.messages
            .note(Cause::Document, "The deck is closed. Undo brings it back.");
    }

    pub fn open_from_deck(&mut self, nth: usize) {
        let (setup, mut deck) = (self.deck().mazes[nth].clone(), self.deck().clone());
        deck.place = Some(nth);
        let (is_saved, unkept) = (self.document().deck_is_saved, self.unkept_changes());
        let document = Document {
            deck,
            is_saved: true,
            deck_is_saved: is_saved,
            ..setup.clone().into()
        };
        self.open_document("the opening of a maze", setup.moment, document);
        self.view.enlarge(None);
        // What is painted in a talk is not meant to stay.
        if let Some(unkept) = unkept.filter(|_| !self.view.is_presenting()) {
            self.messages
                .add_note(Cause::Run, &format!("{unkept} Undo brings them back."));
        }
    }

    /// The deck as a file.
    pub fn save_deck(&mut self) -> String {
        self.end_edit();
        self.editor.mark_deck_saved();
        if let Some(unkept) = self.unkept_changes() {
            self.messages.complain(
                Cause::Document,
                format!("{unkept} To keep them, press Update its copy and save again."),
            );
        }
        deck::write(&self.deck().mazes)
    }

    pub(super) fn open_deck(&mut self, read: formats::Deck, is_saved: bool) {
        let (moment, size) = (read.on_show.moment, counted(read.mazes.len(), "maze"));
        let deck = Deck {
            mazes: read.mazes.into(),
            place: read.place,
        };
        let replaced = if self.deck().mazes.is_empty() || self.deck().mazes == deck.mazes {
            ""
        } else {
            " Undo brings the last deck back."
        };
        self.open_document(
            "the opening of a deck",
            moment,
            Document {
                deck,
                is_saved,
                deck_is_saved: is_saved,
                ..read.on_show.into()
            },
        );
        self.show_tab(Tab::Learn);
        let notices: Vec<String> = read.notices.into_iter().take(3).collect();
        self.messages.add_note(
            Cause::Run,
            format!("Opened a deck of {size}.{replaced} {}", notices.join(" ")).trim(),
        );
    }

    fn edit_deck(
        &mut self,
        name: &'static str,
        change: impl FnOnce(&mut Vec<Setup>, &mut Option<usize>),
    ) {
        let (mut mazes, mut place) = (self.deck().mazes.to_vec(), self.deck().place);
        change(&mut mazes, &mut place);
        // A deck that could not be opened again would lose its author's work.
        let bytes = |it: &Setup| (it.maze.grid().cols() + 1) * it.maze.grid().rows() + 40_000;
        if formats::check_size(mazes.iter().map(bytes).sum()).is_err()
            && mazes.len() >= self.deck().mazes.len()
        {
            return self.messages.complain(
                Cause::Document,
                "The deck would outgrow the limit of 32 MB for a file.",
            );
        }
        let is_saved = self.document().is_saved;
        self.edit(name, |it| {
            (it.deck, it.deck_is_saved, it.is_saved) = (
                Deck {
                    mazes: mazes.into(),
                    place,
                },
                false,
                is_saved,
            )
        });
    }
}
