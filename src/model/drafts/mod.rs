//! The Open maze dialog's maze: read as far as a table of symbols, while the user says what they mean.
//! `tools.rs` has the changes that the user can make to it.

mod edits;
mod spans;
mod tools;

use std::sync::Arc;

use pathrace::engine::Maze;
use pathrace::formats::graph::GraphDraft;
use pathrace::formats::{Draft, Error, ErrorKind, Form, Meaning, Opened, Picture, Question, Rules};

use super::document::Document;
use super::opening::Routes;
use crate::analysis::words::capitalised;

/// A longer text is not read a second way. No graph that the page can draw is so long.
pub(super) const LONGEST_SECOND_READING: usize = 1_000_000;

#[derive(Default)]
pub struct Drafts {
    /// The one that the user is being asked about.
    pending: Option<Pending>,
    /// The one that was opened last, and the identity of the document that it became.
    as_opened: Option<(Pending, u32)>,
    /// The last text as a grid, where it was refused or taken for a graph.
    as_grid: Option<Pending>,
    /// Why the last change could not be made.
    refusal: Option<String>,
    /// The reading that was chosen last, if it does not fit. It stays chosen, so that arrow keys can pass it.
    unfit: Option<ReadAs>,
    /// The maze as it would open, or why it would not.
    preview: Option<Result<Opened, Error>>,
    /// A graph that the user is being asked about, and the name of its file.
    graph: Option<(Option<String>, GraphDraft)>,
    /// Whether the dialog has been left, with its question still open.
    is_set_aside: bool,
    /// Whether the user has changed anything in the dialog since it asked.
    is_mended: bool,
    /// Counts changes to the preview.
    revision: u32,
}

#[derive(Clone)]
pub(super) struct Pending {
    pub name: Option<String>,
    pub draft: Draft,
    /// Why the user was asked.
    reason: String,
    /// For reading it as a graph instead.
    text: Option<Arc<str>>,
    /// The meanings that the user has given, which outlast another crop.
    told: Vec<(String, Meaning)>,
    /// For a flat list.
    width: usize,
    /// What the draft is cut from, and the rules for it.
    picture: Option<(Picture, Rules)>,
    /// A `.scen` that came with it.
    pub routes: Option<Routes>,
    /// The identity of the document that it is another reading of.
    rereads: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadAs {
    Maze(Form),
    Graph,
}

/// A symbol as the dialog lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedSymbol {
    pub symbol: String,
    pub count: usize,
    pub meaning: Meaning,
}

impl Pending {
    pub fn of_text(name: Option<&str>, text: &str, draft: Draft) -> Self {
        let doubt = draft.doubt().map(|doubt| match doubt.kind() {
            ErrorKind::Symbol => format!(
                "Check what each symbol means. {}.",
                capitalised(&doubt.to_string())
            ),
            _ => capitalised(&doubt.to_string()) + ".",
        });
        let reasons: Vec<String> = doubt
            .into_iter()
            .chain(draft.questions().iter().map(Question::to_string))
            .collect();
        Self {
            name: name.map(Into::into),
            reason: reasons.join(" "),
            text: (1..LONGEST_SECOND_READING)
                .contains(&text.len())
                .then(|| text.into()),
            told: Vec::new(),
            width: draft.table().cols(),
            draft,
            picture: None,
            routes: None,
            rereads: None,
        }
    }

    /// A picture, which is to be raced under these rules.
    pub fn of_picture(name: Option<&str>, picture: Picture, rules: &Rules) -> Result<Self, Error> {
        let mut pending = Self::of_text(name, "", picture.draft(rules)?);
        let has_very_many_cells =
            picture.cell_size() == 1 && picture.size().into_iter().all(|pixels| pixels > 150);
        if has_very_many_cells && pending.draft.legend().get("unknown").is_none() {
            pending.reason += " Each pixel is taken for a cell. If the walls are thin lines, read it as rooms with lines.";
        }
        pending.picture = Some((picture, *rules));
        Ok(pending)
    }

    pub fn because(self, reason: &str) -> Self {
        Self {
            reason: reason.into(),
            ..self
        }
    }

    /// Whether anything in it is left over or in two minds.
    pub fn is_in_doubt(&self) -> bool {
        !self.reason.is_empty()
    }

    pub fn with_routes(self, routes: Option<Routes>) -> Self {
        Self { routes, ..self }
    }
}

impl Drafts {
    pub fn is_asking(&self) -> bool {
        (self.pending.is_some() || self.graph.is_some()) && !self.is_set_aside
    }

    /// Stops asking, and keeps all that the user has said. Says whether they had said anything.
    pub(super) fn set_aside(&mut self) -> bool {
        let was_asking = self.is_asking();
        self.is_set_aside |= was_asking;
        was_asking && self.is_mended
    }

    pub fn can_resume(&self) -> bool {
        self.is_set_aside && self.is_mended
    }

    pub fn resume(&mut self) {
        self.is_set_aside = false;
    }

    pub fn graph(&self) -> Option<&(Option<String>, GraphDraft)> {
        self.graph.as_ref()
    }

    pub fn change_graph(&mut self, change: impl FnOnce(&mut GraphDraft)) {
        if let Some((_, draft)) = &mut self.graph {
            change(draft);
            self.is_mended = true;
        }
    }

    pub(super) fn ask_about_graph(&mut self, name: Option<String>, draft: GraphDraft) {
        self.clear();
        self.graph = Some((name, draft));
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn draft(&self) -> Option<&Draft> {
        Some(&self.pending.as_ref()?.draft)
    }

    pub fn picture(&self) -> Option<&Picture> {
        Some(&self.pending.as_ref()?.picture.as_ref()?.0)
    }

    pub fn entries(&self) -> Vec<ListedSymbol> {
        let all = self
            .draft()
            .into_iter()
            .flat_map(|draft| draft.table().symbols().iter().zip(draft.legend().iter()));
        all.map(|(symbol, (_, meaning))| ListedSymbol {
            symbol: symbol.text.clone(),
            count: symbol.count,
            meaning,
        })
        .collect()
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.preview.as_ref()?.as_ref().ok()?.setup.world.maze()
    }

    /// The walls of a maze that cannot open for its endpoints, so that there is something to click on.
    pub fn maze_without_ends(&self) -> Option<Maze> {
        let grid = self.draft()?.grid().ok()?;
        let free = grid.cells().find(|&cell| !grid.get(cell).is_wall())?;
        Maze::new(grid, free, free).ok()
    }

    /// The size that it would have and what was decided for it, or else why it cannot open.
    pub fn summary(&self) -> Result<String, String> {
        let (Some(preview), Some(draft)) = (&self.preview, self.draft()) else {
            return Ok(String::new());
        };
        if let Some(why) = self.unfit.and(self.refusal.clone()) {
            return Err(why);
        }
        let Opened { notices, .. } = preview
            .as_ref()
            .map_err(|error| format!("It cannot open like this: {error}."))?;
        let decided: Vec<&str> = notices
            .iter()
            .map(String::as_str)
            .filter(|&notice| notice != draft.reading())
            .collect();
        Ok(format!(
            "{}×{} cells. {}",
            draft.table().cols(),
            draft.table().rows(),
            decided.join(" ")
        ))
    }

    pub fn reason(&self) -> &str {
        self.pending.as_ref().map_or("", |pending| &pending.reason)
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// The reading that this document came from, if it came from one.
    pub fn reading_of(&self, document: &Document) -> Option<&Draft> {
        let (pending, identity) = self.as_opened.as_ref()?;
        (*identity == document.identity()).then_some(&pending.draft)
    }

    /// Whether the document came from just two kinds of ground, which could be the other way round.
    pub fn can_invert(&self, document: &Document) -> bool {
        self.reading_of(document).is_some_and(|draft| {
            draft
                .legend()
                .get("0")
                .and(draft.legend().get("1"))
                .is_some()
        })
    }

    /// The draft that is being asked about, if it can open as it stands.
    pub(super) fn ready_to_open(&self) -> Option<Pending> {
        self.pending.clone().filter(|_| self.summary().is_ok())
    }

    /// Asks again about the maze that was opened last, from where that was left off if it was.
    pub fn ask_again(&mut self) {
        let Some((opened, identity)) = self.as_opened.clone() else {
            return;
        };
        let rereads = Some(identity);
        match &self.pending {
            Some(pending) if pending.rereads == rereads => self.resume(),
            _ => self.ask(Pending { rereads, ..opened }),
        }
    }

    pub fn can_ask_as_grid(&self) -> bool {
        self.as_grid.is_some()
    }

    /// Asks about the text that was refused or taken for a graph, as a grid.
    pub fn ask_as_grid(&mut self) {
        if let Some(pending) = self.as_grid.clone() {
            self.ask(pending);
        }
    }

    pub(super) fn set_as_grid(&mut self, pending: Option<Pending>) {
        self.as_grid = pending;
    }

    pub(super) fn clear(&mut self) {
        (self.pending, self.preview, self.graph) = (None, None, None);
        (self.is_set_aside, self.is_mended) = (false, false);
    }

    pub(super) fn ask(&mut self, pending: Pending) {
        self.clear();
        self.pending = Some(pending);
        self.change(|_| {});
        self.is_mended = false;
    }

    pub(super) fn keep(&mut self, opened: Pending, document: &Document) {
        self.clear();
        self.as_opened = Some((opened, document.identity()));
    }

    fn change(&mut self, change: impl FnOnce(&mut Pending)) {
        self.preview = self.pending.as_mut().map(|pending| {
            change(pending);
            if pending.draft.needs_width() {
                pending.draft.set_width(pending.width)?;
            }
            pending.draft.open()
        });
        (self.refusal, self.unfit, self.revision) = (None, None, self.revision + 1);
        self.is_mended = true;
    }
}
