//! The file that the Open dialog is asking about: half read, while the user settles what it leaves open.
//! `tools.rs` has the changes that the user can make to a maze, and `source.rs` shows and mends the text.

mod edits;
pub mod source;
mod spans;
mod tools;

use pathrace::engine::{Maze, SpaceKind};
use pathrace::formats::{
    Answers, Draft, Error, Form, GraphDraft, MazeDraft, Meaning, Opened, Picture, Question, Rules,
};

use super::document::Document;
use super::opening::Routes;
use crate::analysis::figure;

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
    /// The answers that were given last, if they do not fit. They stay on show, so that arrow keys can pass them.
    unfit: Option<Answers>,
    /// The maze or the graph as it would open, or why it would not.
    preview: Option<Result<Opened, Error>>,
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
    /// Why the user was asked. It stays while they answer, so that the dialog does not jump.
    reason: String,
    /// What the draft is cut from, and the rules for it.
    picture: Option<(Picture, Rules)>,
    /// A graph as Pathrace's text, while the user mends that.
    typed: Option<String>,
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
    pub fn new(name: Option<&str>, draft: Draft) -> Self {
        Self {
            name: name.map(Into::into),
            reason: reason(&draft),
            draft,
            picture: None,
            typed: None,
            routes: None,
            rereads: None,
        }
    }

    /// A picture, which is to be raced under these rules.
    pub fn of_picture(name: Option<&str>, picture: Picture, rules: &Rules) -> Result<Self, Error> {
        let mut pending = Self::new(name, picture.draft(rules)?);
        let has_very_many_cells =
            picture.cell_size() == 1 && picture.size().into_iter().all(|pixels| pixels > 150);
        let is_of_a_robot = pending
            .draft
            .maze()
            .and_then(|maze| maze.legend().get("unknown"))
            .is_some();
        if has_very_many_cells && !is_of_a_robot {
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

    pub fn with_routes(self, routes: Option<Routes>) -> Self {
        Self { routes, ..self }
    }
}

fn reason(draft: &Draft) -> String {
    let sentences: Vec<String> = draft.questions().iter().map(Question::to_string).collect();
    sentences.join("\n")
}

/// Whether it is a graph that the page cannot draw.
pub(super) fn is_too_big(draft: &Draft) -> bool {
    // A matrix lists each edge both ways, and those share a line.
    draft.graph().is_some_and(|graph| {
        graph.names().len() > figure::MAX_NODES || graph.edge_count() > 2 * figure::MAX_EDGES
    })
}

impl Drafts {
    pub fn is_asking(&self) -> bool {
        self.pending.is_some() && !self.is_set_aside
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

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn draft(&self) -> Option<&Draft> {
        Some(&self.pending.as_ref()?.draft)
    }

    pub fn grid(&self) -> Option<&MazeDraft> {
        self.draft()?.maze()
    }

    pub fn graph(&self) -> Option<&GraphDraft> {
        self.draft()?.graph()
    }

    pub fn picture(&self) -> Option<&Picture> {
        Some(&self.pending.as_ref()?.picture.as_ref()?.0)
    }

    pub fn entries(&self) -> Vec<ListedSymbol> {
        let all = self
            .grid()
            .into_iter()
            .flat_map(|grid| grid.table().symbols().iter().zip(grid.legend().iter()));
        all.map(|(symbol, (_, meaning))| ListedSymbol {
            symbol: symbol.text.clone(),
            count: symbol.count,
            meaning,
        })
        .collect()
    }

    pub fn preview(&self) -> Option<&Opened> {
        self.preview.as_ref()?.as_ref().ok()
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.preview()?.setup.world.maze()
    }

    /// The walls of a maze that cannot open for its endpoints, so that there is something to click on.
    pub fn maze_without_ends(&self) -> Option<Maze> {
        let grid = self.grid()?.grid().ok()?;
        let free = grid.cells().find(|&cell| !grid.get(cell).is_wall())?;
        Maze::new(grid, free, free).ok()
    }

    /// The size that it would have and what was decided for it, or else why it cannot open.
    pub fn summary(&self) -> Result<String, String> {
        let (Some(preview), Some(draft)) = (&self.preview, self.draft()) else {
            return Ok(String::new());
        };
        if let Some(why) = self.unfit.as_ref().and(self.refusal.clone()) {
            return Err(why);
        }
        let Opened { notices, .. } = preview
            .as_ref()
            .map_err(|error| format!("It cannot open like this: {error}."))?;
        let reading = draft.reading();
        let decided: Vec<&str> = notices
            .iter()
            .map(String::as_str)
            .filter(|&notice| notice != reading)
            .collect();
        let size =
            |grid: &MazeDraft| format!("{}×{} cells.", grid.table().cols(), grid.table().rows());
        Ok(format!(
            "{} {}",
            self.grid().map_or(reading.clone(), size),
            decided.join(" ")
        ))
    }

    pub fn reason(&self) -> &str {
        self.pending.as_ref().map_or("", |pending| &pending.reason)
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// The reading that this document came from, if it is a maze that came from one.
    pub fn reading_of(&self, document: &Document) -> Option<&MazeDraft> {
        let (pending, identity) = self.as_opened.as_ref()?;
        pending
            .draft
            .maze()
            .filter(|_| *identity == document.identity())
    }

    /// Whether the document came from just two kinds of ground, which could be the other way round.
    pub fn can_invert(&self, document: &Document) -> bool {
        self.reading_of(document)
            .is_some_and(|grid| grid.legend().get("0").and(grid.legend().get("1")).is_some())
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

    /// Goes on to the dialog for graphs, if the text can be read as one.
    pub fn read_as_graph(&mut self) {
        let as_grid = self.pending.clone();
        self.start_over(Answers {
            kind: Some(SpaceKind::Graph),
            ..Answers::default()
        });
        if self.graph().is_some() {
            self.as_grid = as_grid;
        }
    }

    /// Reads another of the text's grids or graphs. A form that did not fit the last grid is tried on this one.
    pub fn choose(&mut self, nth: usize) {
        let form = self.unfit.as_ref().and_then(|unfit| unfit.form);
        let kind = Some(self.graph().map_or(SpaceKind::Maze, |_| SpaceKind::Graph));
        self.start_over(Answers {
            kind,
            nth: Some(nth),
            ..Answers::default()
        });
        form.into_iter().for_each(|form| self.set_form(form));
    }

    /// Changes some answers. If the text cannot be read so, the preview stays as it is.
    pub fn answer(&mut self, change: impl FnOnce(&mut Answers)) {
        let Some(pending) = &mut self.pending else {
            return;
        };
        let mut answers = pending.draft.answers().clone();
        // What the dialog shows stays a maze or a graph, whatever is answered.
        answers.kind = Some(
            pending
                .draft
                .graph()
                .map_or(SpaceKind::Maze, |_| SpaceKind::Graph),
        );
        change(&mut answers);
        match pending.draft.answered(answers.clone()) {
            Ok(draft) if is_too_big(&draft) => self.refuse(&figure::TOO_BIG, answers),
            Ok(draft) => {
                pending.draft = draft;
                self.refresh();
            }
            Err(error) => self.refuse(&error, answers),
        }
    }

    /// Drops the answers so far, and says what the new reading leaves open.
    fn start_over(&mut self, new: Answers) {
        self.answer(|answers| *answers = new);
        if let Some(pending) = self.pending.as_mut().filter(|_| self.unfit.is_none()) {
            pending.reason = reason(&pending.draft);
        }
    }

    fn refuse(&mut self, cause: &dyn std::fmt::Display, answers: Answers) {
        self.refusal = Some(format!("It cannot be read so: {cause}."));
        self.unfit = Some(answers);
    }

    pub(super) fn set_as_grid(&mut self, pending: Option<Pending>) {
        self.as_grid = pending;
    }

    pub(super) fn clear(&mut self) {
        (self.pending, self.preview) = (None, None);
        (self.is_set_aside, self.is_mended) = (false, false);
    }

    pub(super) fn ask(&mut self, pending: Pending) {
        self.clear();
        self.pending = Some(pending);
        self.refresh();
        self.is_mended = false;
    }

    pub(super) fn keep(&mut self, opened: Pending, document: &Document) {
        self.as_opened = Some((opened, document.identity()));
    }

    fn refresh(&mut self) {
        self.preview = self.draft().map(Draft::preview);
        (self.refusal, self.unfit, self.revision) = (None, None, self.revision + 1);
        self.is_mended = true;
    }
}
