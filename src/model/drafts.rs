//! The Open maze dialog's maze: read as far as a table of symbols, while the user says what they mean.

use std::sync::Arc;

use pathrace::engine::{Cell, Maze};
use pathrace::formats::graph::{self, GraphDraft};
use pathrace::formats::{Crop, Draft, Error, Form, Meaning, Opened, Picture, Question, Rules};

use super::document::Document;
use super::opening::Routes;
use crate::analysis::figure;
use crate::analysis::words::capitalised;

/// A longer text is not kept, since no graph that the page can draw is so long.
const LONGEST_GRAPH: usize = 1_000_000;

#[derive(Default)]
pub struct Drafts {
    /// The one that the user is being asked about.
    pending: Option<Pending>,
    /// The one that was opened last, and the identity of the document that it became.
    as_opened: Option<(Pending, u32)>,
    /// Why the last change could not be made.
    refusal: Option<String>,
    /// The maze as it would open, or why it would not.
    preview: Option<Result<Opened, Error>>,
    /// A graph that the user is being asked about, and the name of its file.
    graph: Option<(Option<String>, GraphDraft)>,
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
        let doubt = draft
            .doubt()
            .map(|doubt| capitalised(&doubt.to_string()) + ".");
        let reasons: Vec<String> = doubt
            .into_iter()
            .chain(draft.questions().iter().map(Question::to_string))
            .collect();
        Self {
            name: name.map(Into::into),
            reason: reasons.join(" "),
            text: (1..LONGEST_GRAPH)
                .contains(&text.len())
                .then(|| text.into()),
            told: Vec::new(),
            width: draft.table().cols(),
            draft,
            picture: None,
            routes: None,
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
        self.pending.is_some() || self.graph.is_some()
    }

    pub fn graph(&self) -> Option<&(Option<String>, GraphDraft)> {
        self.graph.as_ref()
    }

    pub fn change_graph(&mut self, change: impl FnOnce(&mut GraphDraft)) {
        if let Some((_, draft)) = &mut self.graph {
            change(draft);
        }
    }

    pub(super) fn ask_about_graph(&mut self, name: Option<String>, draft: GraphDraft) {
        self.cancel();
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
        Some(&self.preview.as_ref()?.as_ref().ok()?.setup.maze)
    }

    /// The size that it would have and what was decided for it, or else why it cannot open.
    pub fn summary(&self) -> Result<String, String> {
        let (Some(preview), Some(draft)) = (&self.preview, self.draft()) else {
            return Ok(String::new());
        };
        let Opened { setup, notices, .. } = preview
            .as_ref()
            .map_err(|error| format!("It cannot open like this: {error}."))?;
        let decided: Vec<&str> = notices
            .iter()
            .map(String::as_str)
            .filter(|&notice| notice != draft.reading())
            .collect();
        Ok(format!(
            "{}×{} cells. {}",
            setup.maze.grid().cols(),
            setup.maze.grid().rows(),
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

    /// Asks about a picture, which is to be raced under these rules.
    pub fn ask_about_picture(
        &mut self,
        name: &str,
        picture: Picture,
        rules: &Rules,
    ) -> Result<(), Error> {
        let pending = Pending::of_text(Some(name), "", picture.draft(rules)?);
        let picture = Some((picture, *rules));
        self.ask(Pending { picture, ..pending });
        Ok(())
    }

    /// The draft that is being asked about, if it can open as it stands.
    pub(super) fn ready_to_open(&self) -> Option<Pending> {
        self.pending.clone().filter(|_| self.maze().is_some())
    }

    /// Asks again about the maze that was opened last.
    pub fn ask_again(&mut self) {
        if let Some((pending, _)) = self.as_opened.clone() {
            self.ask(pending);
        }
    }

    pub fn cancel(&mut self) {
        (self.pending, self.preview, self.graph) = (None, None, None);
    }

    pub fn set_meaning(&mut self, symbol: &str, meaning: Meaning) {
        self.change(|pending| {
            pending.draft.legend_mut().set(symbol, meaning);
            pending.told.push((symbol.into(), meaning));
        });
    }

    pub fn invert(&mut self) {
        self.change(|Pending { draft, told, .. }| {
            draft.legend_mut().invert();
            *told = draft
                .legend()
                .iter()
                .map(|(symbol, meaning)| (symbol.into(), meaning))
                .collect();
        });
    }

    pub fn choose_grid(&mut self, nth: usize) {
        self.read_again(|pending| {
            pending
                .draft
                .choose_grid(nth)
                .map(|()| pending.told.clear())
        });
    }

    pub fn set_form(&mut self, form: Form) {
        self.read_again(|pending| pending.draft.set_form(form).map(|()| pending.told.clear()));
    }

    /// Goes on to the dialog for graphs, if the text can be read as one.
    pub fn read_as_graph(&mut self, rules: &Rules) {
        let Some(Pending { name, text, .. }) = self.pending.clone() else {
            return;
        };
        match graph::draft(text.as_deref().unwrap_or_default(), rules) {
            Ok(draft) if draft.names().len() > figure::MAX_NODES => {
                self.refusal = Some(refused(&figure::TOO_BIG))
            }
            Ok(draft) => self.ask_about_graph(name, draft),
            Err(error) => self.refusal = Some(refused(&error)),
        }
    }

    /// In pixels of a picture, or else in rows and columns of the text.
    pub fn crop(&self) -> Crop {
        self.picture()
            .map(Picture::crop)
            .or(self.draft().map(Draft::crop))
            .unwrap_or_default()
    }

    pub fn set_crop(&mut self, crop: Crop) {
        match self.picture() {
            Some(_) => self.cut_picture(|picture| picture.set_crop(crop)),
            None => self.read_again(|pending| pending.draft.set_crop(crop)),
        }
    }

    /// Keeps only the cells from one corner of the preview to the other.
    pub fn crop_to_cells(&mut self, [one, other]: [Cell; 2]) {
        let Some(draft) = self
            .draft()
            .filter(|draft| draft.form() == Form::Grid && !draft.needs_width())
        else {
            return;
        };
        let (rows, cols) = (draft.table().rows(), draft.table().cols());
        let [top, bottom, left, right] = [
            one.row.min(other.row),
            one.row.max(other.row),
            one.col.min(other.col),
            one.col.max(other.col),
        ]
        .map(usize::from);
        let crop = match self
            .picture()
            .map(|picture| (picture.spans(), picture.size()))
        {
            Some(([across, down], [width, height])) => [
                down[top].start,
                height - down[bottom].end,
                across[left].start,
                width - across[right].end,
            ],
            None => {
                let more = [top, rows - 1 - bottom, left, cols - 1 - right];
                std::array::from_fn(|side| draft.crop()[side] + more[side])
            }
        };
        self.set_crop(crop);
    }

    /// The start (0) or the goal (1).
    pub fn place(&mut self, end: usize, cell: Cell) {
        let ends = self.maze().map(|maze| [maze.start(), maze.goal()]);
        if self
            .maze()
            .is_some_and(|maze| maze.grid().get(cell).is_wall())
        {
            return self.refusal = Some(format!("{cell} is a wall or outside the maze."));
        }
        // The other one stays where it is seen.
        let mut ends = ends.unwrap_or([cell; 2]);
        ends[end] = cell;
        self.place_both(ends);
    }

    pub fn swap_ends(&mut self) {
        if let Some(maze) = self.maze() {
            self.place_both([maze.goal(), maze.start()]);
        }
    }

    fn place_both(&mut self, [start, goal]: [Cell; 2]) {
        self.change(|Pending { draft, .. }| {
            draft.place_start(start);
            draft.place_goal(goal);
        });
    }

    /// Across and down.
    pub fn set_cell_counts(&mut self, counts: [usize; 2]) {
        self.cut_picture(|picture| picture.set_cell_counts(counts));
    }

    pub fn swap_axes(&mut self) {
        self.change(|pending| pending.draft.swap_axes());
    }

    /// The width that was asked for last, whether or not it fits.
    pub fn width(&self) -> usize {
        self.pending.as_ref().map_or(0, |pending| pending.width)
    }

    pub fn set_width(&mut self, width: usize) {
        self.change(|pending| pending.width = width);
    }

    pub fn set_cell_size(&mut self, pixels: usize) {
        self.cut_picture(|picture| picture.set_cell_size(pixels));
    }

    pub fn set_threshold(&mut self, threshold: u8) {
        self.cut_picture(|picture| picture.set_threshold(threshold));
    }

    pub(super) fn ask(&mut self, pending: Pending) {
        (self.pending, self.graph) = (Some(pending), None);
        self.change(|_| {});
    }

    pub(super) fn keep(&mut self, opened: Pending, document: &Document) {
        self.cancel();
        self.as_opened = Some((opened, document.identity()));
    }

    fn cut_picture(&mut self, change: impl FnOnce(&mut Picture)) {
        self.read_again(|Pending { draft, picture, .. }| {
            if let Some((picture, rules)) = picture {
                change(picture);
                *draft = picture.draft(rules)?;
            }
            Ok(())
        });
    }

    /// A change that gives other cells. If it fails, the preview stays as it is.
    fn read_again(&mut self, read: impl FnOnce(&mut Pending) -> Result<(), Error>) {
        match self.pending.as_mut().map(read) {
            Some(Err(error)) => self.refusal = Some(refused(&error)),
            _ => self.change(
                |Pending {
                     draft, told, width, ..
                 }| {
                    *width = draft.table().cols();
                    told.iter()
                        .for_each(|(symbol, meaning)| _ = draft.legend_mut().set(symbol, *meaning));
                },
            ),
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Pending)) {
        self.preview = self.pending.as_mut().map(|pending| {
            change(pending);
            if pending.draft.needs_width() {
                pending.draft.set_width(pending.width)?;
            }
            pending.draft.open()
        });
        (self.refusal, self.revision) = (None, self.revision + 1);
    }
}

fn refused(cause: &dyn std::fmt::Display) -> String {
    format!("It cannot be read so: {cause}.")
}
