//! What the page has to tell the user. A message has a topic, and goes when that changes.

use pathrace::engine::Course;

use super::document::Change;

#[derive(Default)]
pub struct Messages {
    /// One at a time, so that an old notice never stands beside a newer error.
    shown: Option<Message>,
    spoken: String,
}

#[derive(Clone)]
struct Message {
    text: String,
    is_error: bool,
    topic: Topic,
    offers: Offers,
}

/// The buttons that come with a message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offers {
    /// It tells how a file was read, and so leads to its legend.
    pub legend: bool,
    /// The course that the file seems to come from.
    pub course: Option<Course>,
    /// It refuses a file that could still be read as a grid, with the user's help.
    pub as_grid: bool,
}

/// What a message is about. It goes when its own topic changes, or any topic above that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Document,
    /// The race, until it is played again.
    Run,
    /// The tick on show, and the searches being followed.
    Moment,
}

impl Messages {
    /// That of the error or the notice.
    pub fn text(&self) -> &str {
        self.shown.as_ref().map_or("", |message| &message.text)
    }

    pub fn error_text(&self) -> &str {
        self.text_if(true)
    }

    pub fn notice_text(&self) -> &str {
        self.text_if(false)
    }

    /// What a screen reader says next.
    pub fn spoken(&self) -> &str {
        &self.spoken
    }

    pub fn complain(&mut self, topic: Topic, text: impl Into<String>) {
        self.show(topic, text.into(), true);
    }

    pub fn note(&mut self, topic: Topic, text: impl Into<String>) {
        self.show(topic, text.into(), false);
    }

    /// Adds to the notice that is on show, if there is one.
    pub fn add_note(&mut self, topic: Topic, text: &str) {
        if !text.is_empty() {
            self.note(topic, format!("{} {text}", self.notice_text()).trim());
        }
    }

    pub fn offers(&self) -> Offers {
        let offers = self.shown.as_ref().map(|message| message.offers);
        offers.unwrap_or_default()
    }

    pub(super) fn offer(&mut self, offers: Offers) {
        self.shown
            .iter_mut()
            // Only a race shows that a file was misread, so the ways to mend that outlast it.
            .for_each(|message| (message.offers, message.topic) = (offers, Topic::Document));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        let mut text = text.into().trim().to_owned();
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

    /// Drops a message whose topic has changed.
    pub(super) fn expire(&mut self, changed: Topic) {
        self.shown.take_if(|message| message.topic >= changed);
    }

    /// Any change of the document ends the message on show, and may bring one of its own.
    pub(super) fn on_change(&mut self, Change { messages, .. }: &Change) {
        self.shown = messages.shown.clone();
        if !messages.spoken.is_empty() {
            self.say(&messages.spoken);
        }
    }

    fn show(&mut self, topic: Topic, text: String, is_error: bool) {
        self.shown = Some(Message {
            text,
            is_error,
            topic,
            offers: Offers::default(),
        });
    }

    fn text_if(&self, is_error: bool) -> &str {
        match &self.shown {
            Some(message) if message.is_error == is_error => &message.text,
            _ => "",
        }
    }
}
