//! Edit as text: a graph's text as the user is typing it.

use pathrace::engine::SpaceKind;
use pathrace::formats::{self, Answers, Content, Draft, Moment, Opened, Rules, Topic, text};

use super::document::{Change, Document};
use super::drafts::is_too_big;
use crate::analysis::figure;
use crate::analysis::words::capitalised;

/// What has been typed and not applied. It outlasts the dialog, for each graph apart.
#[derive(Default)]
pub struct GraphTexts(Vec<Typed>);

struct Typed {
    /// The document that it was typed for, and that document's own text.
    identity: u32,
    original: String,
    /// The document's text when the user last turned away from it.
    left_as: String,
    text: String,
}

impl GraphTexts {
    /// What the dialog shows.
    pub fn text(&self, document: &Document) -> String {
        let typed = self.find(document).map(|nth| self.0[nth].text.clone());
        typed.unwrap_or_else(|| of(document))
    }

    pub fn has_unapplied(&self, document: &Document) -> bool {
        self.find(document).is_some()
    }

    /// Whether any graph has some, be it on show or not.
    pub fn has_any(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn on_change(&mut self, change: &Change) {
        if change.is_new_maze()
            && let Some(nth) = self.find(&change.before)
        {
            self.0[nth].left_as = of(&change.before);
        }
    }

    /// Whether the graph has been changed on the boards since its text was last typed in.
    pub fn is_behind(&self, document: &Document) -> bool {
        self.find(document)
            .is_some_and(|nth| self.0[nth].original != of(document))
    }

    pub fn set(&mut self, text: String, document: &Document) {
        self.discard(document);
        let (identity, original) = (document.identity(), of(document));
        if text != original {
            self.0.push(Typed {
                identity,
                original,
                left_as: String::new(),
                text,
            });
        }
    }

    pub fn discard(&mut self, document: &Document) {
        if let Some(nth) = self.find(document) {
            self.0.remove(nth);
        }
    }

    /// A slide is a new document each time that it is turned to, and is then known by its text.
    fn find(&self, document: &Document) -> Option<usize> {
        if self.0.is_empty() || document.maze().is_some() {
            return None;
        }
        let original = of(document);
        let is_for_it = |typed: &Typed| {
            typed.identity == document.identity()
                || typed.original == original
                || typed.left_as == original
        };
        self.0.iter().rposition(is_for_it)
    }
}

fn of(document: &Document) -> String {
    text::write(&document.setup(Moment::Tick(0)))
}

/// What the text holds, or a sentence on why it cannot be used.
pub fn read(text: &str, document: &Document) -> Result<Opened, String> {
    let opened = draft(text, document.rules())?.open();
    match opened.map_err(|error| refuse(&error))? {
        opened if figure::is_too_big(&opened.setup.world) => Err(refuse(&figure::TOO_BIG)),
        opened => Ok(opened),
    }
}

/// Typed text must leave nothing open, since it is where the user would settle that.
pub(super) fn draft(text: &str, rules: &Rules) -> Result<Draft, String> {
    let answers = Answers {
        kind: Some(SpaceKind::Graph),
        ..Answers::default()
    };
    let Content::Draft(draft) =
        formats::read_text(text, rules, &answers).map_err(|error| refuse(&error))?
    else {
        return Err(refuse(&"it is not the text of one graph"));
    };
    let Some(question) = draft.questions().first() else {
        return match is_too_big(&draft) {
            true => Err(refuse(&figure::TOO_BIG)),
            false => Ok(*draft),
        };
    };
    let cure = match question.topic {
        Topic::Start | Topic::Goal => "Add lines such as “start: A” and “goal: B”.",
        _ => "Write edges as “S -> A: 2” or “S -- A: 2”.",
    };
    Err(format!("{question} {cure}"))
}

fn refuse(why: &dyn std::fmt::Display) -> String {
    capitalised(&format!("{why}."))
}
