//! The Open maze dialog's maze: read as far as a table of symbols, while the user says what they mean.

use pathrace::engine::Maze;
use pathrace::formats::graph::GraphDraft;
use pathrace::formats::{Draft, Error, Meaning, Opened, Picture, Rules};

use super::opening::Routes;

#[derive(Default)]
pub struct Drafts {
    /// The one that the user is being asked about.
    pending: Option<Pending>,
    /// The one that was opened last, for Change symbols.
    as_opened: Option<Pending>,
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
    pub fn of_text(name: Option<&str>, draft: Draft) -> Self {
        Self {
            name: name.map(Into::into),
            width: draft.table().cols(),
            draft,
            picture: None,
            routes: None,
        }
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

    /// Whether the maze that was opened last has just two kinds of ground, which could be the other way round.
    pub fn can_invert(&self) -> bool {
        let legend = self.as_opened.as_ref().map(|last| last.draft.legend());
        legend.is_some_and(|legend| legend.get("0").is_some() && legend.get("1").is_some())
    }

    /// Asks about a picture, which is to be raced under these rules.
    pub fn ask_about_picture(
        &mut self,
        name: &str,
        picture: Picture,
        rules: &Rules,
    ) -> Result<(), Error> {
        let pending = Pending::of_text(Some(name), picture.draft(rules)?);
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
        if let Some(pending) = self.as_opened.clone() {
            self.ask(pending);
        }
    }

    pub fn cancel(&mut self) {
        (self.pending, self.preview, self.graph) = (None, None, None);
    }

    pub fn set_meaning(&mut self, symbol: &str, meaning: Meaning) {
        self.change(|pending| _ = pending.draft.legend_mut().set(symbol, meaning));
    }

    pub fn invert(&mut self) {
        self.change(|pending| pending.draft.legend_mut().invert());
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

    pub(super) fn keep(&mut self, opened: Pending) {
        self.cancel();
        self.as_opened = Some(opened);
    }

    /// The colours keep the meanings that they had.
    fn cut_picture(&mut self, change: impl FnOnce(&mut Picture)) {
        self.try_change(|Pending { draft, picture, .. }| {
            if let Some((picture, rules)) = picture {
                change(picture);
                let before = std::mem::replace(draft, picture.draft(rules)?);
                before
                    .legend()
                    .iter()
                    .for_each(|(symbol, meaning)| _ = draft.legend_mut().set(symbol, meaning));
            }
            Ok(())
        });
    }

    fn change(&mut self, change: impl FnOnce(&mut Pending)) {
        self.try_change(|pending| {
            change(pending);
            Ok(())
        });
    }

    fn try_change(&mut self, change: impl FnOnce(&mut Pending) -> Result<(), Error>) {
        self.preview = self.pending.as_mut().map(|pending| {
            change(pending)?;
            if pending.draft.needs_width() {
                pending.draft.set_width(pending.width)?;
            }
            pending.draft.open()
        });
        self.revision += 1;
    }
}
