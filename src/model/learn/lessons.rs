//! The built-in lessons. They are an ordinary deck, whose mazes have a title, a question and a note.

use std::sync::LazyLock;

use pathrace::formats::{About, Deck, Setup};

use crate::model::Model;

pub fn all() -> &'static [Setup] {
    static ALL: LazyLock<Deck> = LazyLock::new(|| {
        include_str!("../../../lessons/deck.txt")
            .parse()
            .expect("the lessons are a deck")
    });
    &ALL.mazes
}

/// The document's words, as the Learn tab shows them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub title: String,
    pub question: String,
    /// Empty while it would give the answer away, and where it no longer holds.
    pub note: String,
    pub is_held: bool,
    /// Why the note is not to be trusted, if it is not.
    pub caution: &'static str,
}

impl Model {
    pub fn open_lesson(&mut self, lesson: &Setup) {
        self.open_document(
            "the opening of a lesson",
            lesson.moment,
            lesson.clone().into(),
        );
        self.view.enlarge(None);
    }

    /// The built-in lesson whose words the document has.
    pub fn lesson(&self) -> Option<&'static Setup> {
        let about = self.document().about();
        // The lessons are read only once there are words to compare.
        (*about != About::default()).then(|| all().iter().find(|lesson| lesson.about == *about))?
    }

    /// None where there are no words, or the boards show a practice maze.
    pub fn card(&self) -> Option<Card> {
        let (document, about) = (self.document(), self.document().about());
        if *about == About::default() || self.practice.is_some() {
            return None;
        }
        let is_altered = self
            .lesson()
            .is_some_and(|it| !document.races_like(&it.maze, &it.rules));
        let is_held = !about.question.is_empty()
            && !about.note.is_empty()
            && !is_altered
            && (!self.is_finished() || self.view.is_presenting())
            && !self.view.answer_revealed();
        let caution = if is_altered {
            "The race has been changed, so this lesson's answer no longer holds. Choose the lesson again to get it back."
        } else if document.note_is_older()
            && self.lesson().is_none()
            && !about.note.is_empty()
            && !is_held
        {
            "The race has been changed since this note was written."
        } else {
            ""
        };
        Some(Card {
            title: about.title.clone(),
            question: about.question.clone(),
            note: if is_held || is_altered {
                String::new()
            } else {
                about.note.clone()
            },
            is_held,
            caution,
        })
    }

    pub fn reveal_answer(&mut self) {
        self.view.reveal_answer(true);
        self.announce(|model| model.card().unwrap_or_default().note);
    }

    /// The number of ticks in the race, unless that could answer a question that is still open.
    pub fn race_length(&self) -> Option<usize> {
        Some(self.race.ticks())
            .filter(|_| self.is_finished() || !self.card().is_some_and(|card| card.is_held))
    }
}
