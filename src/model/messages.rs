//! What the page has to tell the user. A message belongs to its cause, and goes with it.

use pathrace::engine::Course;

use super::Model;

#[derive(Default)]
pub struct Messages {
    /// One at a time, so that an old notice never stands beside a newer error.
    shown: Option<Message>,
    spoken: String,
}

struct Message {
    text: String,
    is_error: bool,
    cause: Cause,
    offers: Offers,
}

/// The buttons that come with a notice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    /// It tells how a file was read, and so leads to its legend.
    pub legend: bool,
    /// The course that the file seems to come from.
    pub course: Option<Course>,
}

/// What a message is about. It goes when that changes, or anything listed before that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Document,
    /// The race before it is played again.
    Run,
    /// The tick on show, and the searches being followed.
    Moment,
}

impl Model {
    /// Has a screen reader say something about the model as it is now.
    pub(super) fn announce(&mut self, words: impl FnOnce(&Self) -> String) {
        let words = words(self);
        self.messages.say(words.trim());
    }
}

impl Messages {
    pub fn error(&self) -> &str {
        self.text_if(true)
    }

    pub fn notice(&self) -> &str {
        self.text_if(false)
    }

    /// What a screen reader says next.
    pub fn spoken(&self) -> &str {
        &self.spoken
    }

    pub fn complain(&mut self, cause: Cause, text: impl Into<String>) {
        self.shown = Some(Message {
            text: text.into(),
            is_error: true,
            offers: Offers::default(),
            cause,
        });
    }

    pub fn note(&mut self, cause: Cause, text: impl Into<String>) {
        self.shown = Some(Message {
            text: text.into(),
            is_error: false,
            offers: Offers::default(),
            cause,
        });
    }

    /// After the notice that is on show, if there is one.
    pub fn add_note(&mut self, cause: Cause, text: &str) {
        if !text.is_empty() {
            self.note(cause, format!("{} {text}", self.notice()).trim());
        }
    }

    pub fn offers(&self) -> Offers {
        self.shown
            .as_ref()
            .map(|message| message.offers)
            .unwrap_or_default()
    }

    pub(super) fn offer(&mut self, offers: Offers) {
        self.shown
            .iter_mut()
            .for_each(|message| message.offers = offers);
    }

    pub fn say(&mut self, text: impl Into<String>) {
        let mut text = text.into();
        // A screen reader passes over words that have not changed.
        if text == self.spoken {
            text.push('\u{a0}');
        }
        self.spoken = text;
    }

    pub fn dismiss_error(&mut self) {
        self.shown.take_if(|message| message.is_error);
    }

    /// Says whether there was a message.
    pub fn dismiss(&mut self) -> bool {
        self.shown.take().is_some()
    }

    pub(super) fn changed(&mut self, what: Cause) {
        self.shown.take_if(|message| message.cause >= what);
    }

    fn text_if(&self, is_error: bool) -> &str {
        let message = self.shown.as_ref().filter(|it| it.is_error == is_error);
        message.map_or("", |it| &it.text)
    }
}
