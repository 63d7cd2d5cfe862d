//! The app without a screen.
//!
//! [`Model`] is a set of parts, each of which keeps its state private. A command that concerns one
//! part is a method of that part. One that concerns several is a method of `Model`, in the folder of
//! its feature.

pub mod board;
pub mod check;
pub mod compare;
pub mod document;
pub mod explain;
mod job;
pub mod learn;
pub mod messages;
mod part;
pub mod race;
#[cfg(test)]
mod tests;
pub mod view;
pub mod words;

use pathrace::engine::{Maze, Movement};
use pathrace::formats::{Moment, Rules};

use board::{Blocks, Cheapest, Hand, Viewport};
use check::Check;
use compare::Compare;
use document::{Document, Drafts, Editor};
use explain::export::Export;
use learn::practice::Practice;
use messages::Messages;
use part::Part;
pub use part::Usage;
use race::{Playback, Race};
use view::View;

/// Reads a clock in milliseconds. Passed in, so that tests can bring their own.
pub type Now<'a> = &'a dyn Fn() -> f64;

/// How many parts the model has.
pub const PARTS: usize = 13;

pub struct Model {
    editor: Part<Editor>,
    drafts: Part<Drafts>,
    race: Part<Race>,
    playback: Part<Playback>,
    viewport: Part<Viewport>,
    hand: Part<Hand>,
    view: Part<View>,
    cheapest: Part<Cheapest>,
    practice: Part<Option<Practice>>,
    check: Part<Check>,
    compare: Part<Compare>,
    export: Part<Export>,
    messages: Part<Messages>,
    /// The painters' cache. No view reads it.
    blocks: Blocks,
}

impl Default for Model {
    fn default() -> Self {
        Self::new(Document::default(), Moment::Tick(0))
    }
}

impl Model {
    pub fn new(document: Document, moment: Moment) -> Self {
        let mut model = Self {
            race: Part::new(Race::new(document.maze(), document.rules(), None)),
            playback: Part::new(Playback::at(moment)),
            viewport: Part::new(Viewport::new(document.maze().grid())),
            hand: Part::new(Hand::new(document.maze().start())),
            editor: Part::new(Editor::new(document)),
            drafts: Part::default(),
            view: Part::default(),
            cheapest: Part::default(),
            practice: Part::default(),
            check: Part::default(),
            compare: Part::default(),
            export: Part::default(),
            messages: Part::default(),
            blocks: Blocks::default(),
        };
        model.race.solve_if_small();
        model.view.keep_to(&model.race);
        model
    }

    /// How often each part has been read and changed.
    pub fn usage(&self) -> [Usage; PARTS] {
        [
            self.editor.usage(),
            self.drafts.usage(),
            self.race.usage(),
            self.playback.usage(),
            self.viewport.usage(),
            self.hand.usage(),
            self.view.usage(),
            self.cheapest.usage(),
            self.practice.usage(),
            self.check.usage(),
            self.compare.usage(),
            self.export.usage(),
            self.messages.usage(),
        ]
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn document(&self) -> &Document {
        self.editor.document()
    }

    pub fn drafts(&self) -> &Drafts {
        &self.drafts
    }

    pub fn drafts_mut(&mut self) -> &mut Drafts {
        &mut self.drafts
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn view_mut(&mut self) -> &mut View {
        &mut self.view
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    pub fn check(&self) -> &Check {
        &self.check
    }

    pub fn check_mut(&mut self) -> &mut Check {
        &mut self.check
    }

    pub fn compare(&self) -> &Compare {
        &self.compare
    }

    pub fn compare_mut(&mut self) -> &mut Compare {
        &mut self.compare
    }

    pub fn export(&self) -> &Export {
        &self.export
    }

    pub fn export_mut(&mut self) -> &mut Export {
        &mut self.export
    }

    pub fn messages(&self) -> &Messages {
        &self.messages
    }

    pub fn messages_mut(&mut self) -> &mut Messages {
        &mut self.messages
    }

    /// The maze on the boards: the document's, or during practice the one practised on.
    pub fn maze(&self) -> &Maze {
        self.race.maze()
    }

    pub fn rules(&self) -> &Rules {
        self.document().rules()
    }

    pub fn movement(&self) -> Movement {
        self.rules().movement
    }

    /// Puts the right maze and rules on the boards. It follows every change of either, so that
    /// nothing shown is ever stale. On `another_maze`, what belonged to the last one is let go.
    fn follow(&mut self, another_maze: bool) {
        let document = self.editor.document();
        let maze = self
            .practice
            .as_ref()
            .map_or(document.maze(), Practice::maze);
        let size = |maze: &Maze| (maze.grid().rows(), maze.grid().cols());
        if another_maze || size(maze) != size(self.race.maze()) {
            self.viewport.show(maze.grid());
            self.hand.forget_maze(maze.start());
            self.playback.pause();
        }
        if self.check.is_stale(document) {
            self.check.forget();
        }
        let guest = self.check.guest().filter(|_| self.practice.is_none());
        if !self.race.is_of(maze, document.rules(), guest) {
            self.race.restart(maze, document.rules(), guest);
            self.race.solve_if_small();
            self.view.keep_to(&self.race);
            self.count_cheapest_if_small();
        }
    }
}
