use std::sync::Arc;

use pathrace::formats::Moment;
use pathrace::formats::movingai::Scenarios;

use super::Document;
use super::history::{History, Step};

/// The document, and the steps that led to it.
pub struct Editor {
    document: Document,
    history: History,
    /// The step under way. A stroke, a drag of a slider and a run of typing are each many changes
    /// and one step.
    open: Option<Step>,
    /// Counts changes to the document.
    revision: u32,
    /// Counts whole new mazes.
    mazes: u32,
    /// A `.scen` that came before its map.
    waiting_routes: Option<Arc<Scenarios>>,
}

impl Editor {
    pub(in crate::model) fn new(document: Document) -> Self {
        Self {
            document,
            history: History::default(),
            open: None,
            revision: 0,
            mazes: 0,
            waiting_routes: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.open.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo() && self.open.is_none()
    }

    /// Whether closing the page would lose work, either on show or within reach of Undo.
    pub fn would_lose_work(&self) -> bool {
        self.document.is_at_risk()
            || self.document.deck_is_at_risk()
            || self.history.holds_unsaved_work()
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn is_in_any_step(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn is_in_step(&self, name: &str) -> bool {
        self.open.as_ref().is_some_and(|step| step.name == name)
    }

    pub(super) fn new_identity(&mut self) -> u32 {
        self.mazes += 1;
        self.mazes
    }

    /// Takes `changed` for the document, within the open step or as the beginning of one. If the
    /// change moves the race, Undo will put it back `to_moment`.
    pub(super) fn change(
        &mut self,
        name: &'static str,
        changed: Document,
        to_moment: Option<Moment>,
    ) {
        let document = self.replace(changed);
        self.open.get_or_insert(Step {
            name,
            document,
            moment: to_moment,
        });
    }

    /// Where a stroke becomes an undo step: all the changes since the step began are one, unless they
    /// came to nothing. Says whether unsaved work fell off the far end of the history.
    pub(super) fn end_step(&mut self) -> bool {
        match self.open.take() {
            Some(step) if step.document != self.document => {
                self.history.record(step, &self.document)
            }
            Some(step) => {
                self.replace(step.document);
                false
            }
            None => false,
        }
    }

    /// Takes the open step back. Gives the moment to return to, if it had moved the race.
    pub(super) fn cancel_step(&mut self) -> Option<Moment> {
        let step = self.open.take()?;
        self.replace(step.document);
        step.moment
    }

    /// Gives the step's name, and the moment to return to if it had moved the race.
    pub(super) fn undo(&mut self, now: Moment) -> Option<(&'static str, Option<Moment>)> {
        let step = self.history.undo(&self.document, now)?;
        self.replace(step.document);
        Some((step.name, step.moment))
    }

    pub(super) fn redo(&mut self, now: Moment) -> Option<(&'static str, Option<Moment>)> {
        let step = self.history.redo(&self.document, now)?;
        self.replace(step.document);
        Some((step.name, step.moment))
    }

    pub(super) fn mark_saved(&mut self) {
        self.document.is_saved = true;
    }

    pub(super) fn mark_deck_saved(&mut self) {
        self.document.deck_is_saved = true;
    }

    pub(super) fn keep_waiting_routes(&mut self, scenarios: Arc<Scenarios>) {
        self.waiting_routes = Some(scenarios);
    }

    pub(super) fn take_waiting_routes(
        &mut self,
        fit: impl Fn(&Scenarios) -> bool,
    ) -> Option<Arc<Scenarios>> {
        self.waiting_routes.take_if(|it| fit(it))
    }

    fn replace(&mut self, document: Document) -> Document {
        self.revision += 1;
        std::mem::replace(&mut self.document, document)
    }

    #[cfg(test)]
    pub fn history_size(&self) -> (usize, usize) {
        self.history.size()
    }
}
