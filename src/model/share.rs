//! What Share hands to someone else.

use pathrace::formats::{Moment, Setup, deck, link, text};

use super::document::Document;

/// The default gives the least away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub is_whole_deck: bool,
    /// The answers are the notes, and how far the race has got.
    pub has_answers: bool,
}

impl Share {
    /// All of the document, unless it has a deck or an answer to keep back.
    pub fn without_asking(document: &Document) -> Option<Self> {
        let all = Self {
            is_whole_deck: false,
            has_answers: true,
        };
        (document.deck().mazes().is_empty() && !all.could_have_answers(document)).then_some(all)
    }

    /// Whether there are any answers to include or leave out.
    pub fn could_have_answers(self, document: &Document) -> bool {
        is_exercise(&document.setup(Moment::End))
            || self.is_whole_deck && document.deck().mazes().iter().any(is_exercise)
    }

    /// None where it is too big for a link.
    pub fn code(self, document: &Document, moment: Moment) -> Option<String> {
        let place = document.deck().place().filter(|_| self.is_whole_deck);
        link::write(
            &self.shared(document.setup(moment)),
            &self.deck(document),
            place,
        )
    }

    /// The same as a file.
    pub fn text(self, document: &Document) -> String {
        match self.is_whole_deck {
            true => deck::write(&self.deck(document)),
            false => text::write(&self.shared(document.setup(Moment::Tick(0)))),
        }
    }

    fn deck(self, document: &Document) -> Vec<Setup> {
        let all = document
            .deck()
            .mazes()
            .iter()
            .filter(|_| self.is_whole_deck);
        all.map(|setup| self.shared(setup.clone())).collect()
    }

    /// A race that has been run answers its question too.
    fn shared(self, mut setup: Setup) -> Setup {
        if !self.has_answers && is_exercise(&setup) {
            setup.about.note.clear();
            setup.moment = Moment::Tick(0);
        }
        setup
    }
}

fn is_exercise(setup: &Setup) -> bool {
    !setup.about.question.is_empty() || !setup.about.note.is_empty()
}
