//! The commands that change the document. Each is one undo step.

use pathrace::engine::{
    Algorithm, Contestant, Course, Generator, Grid, Ground, Maze, Movement, Weight,
};
use pathrace::formats::{About, Moment, Setup};

use super::{Document, Editor, Origin};
use crate::model::Model;
use crate::model::messages::Cause;

/// One of the document's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Question,
    Note,
}

impl Field {
    pub fn of(self, about: &About) -> &String {
        match self {
            Self::Title => &about.title,
            Self::Question => &about.question,
            Self::Note => &about.note,
        }
    }
}

/// How a change goes through.
impl Model {
    /// A change that is a whole undo step. The race keeps its tick.
    pub(super) fn edit(&mut self, name: &'static str, change: impl FnOnce(&mut Document)) {
        self.edit_and_go(name, None, change);
    }

    /// The same, and the race goes `to` another moment.
    pub(super) fn edit_and_go(
        &mut self,
        name: &'static str,
        to: Option<Moment>,
        change: impl FnOnce(&mut Document),
    ) {
        self.end_edit();
        self.go_on_editing(name, to, change);
        self.end_edit();
    }

    /// One of many changes, which all become one undo step when [`Self::end_edit`] is called.
    fn go_on_editing(
        &mut self,
        name: &'static str,
        to: Option<Moment>,
        change: impl FnOnce(&mut Document),
    ) {
        let is_first = !self.editor.is_in_step(name);
        if is_first {
            self.end_edit();
        }
        self.messages.changed(Cause::Document);
        let (before, mut after) = (self.document().clone(), self.document().clone());
        after.is_saved = false;
        change(&mut after);
        let (is_change, another_maze) = (after != before, after.identity != before.identity);
        if another_maze || to.is_some() || after.maze != before.maze {
            self.stop_practice();
        }

        let moment = self.playback.moment();
        match to {
            Some(to) => self.playback.pause_at(to),
            // Only as the step begins: a dragged goal may cut the race short in passing.
            None if is_first && is_change && self.practice.is_none() => self.hold_finish(),
            None => {}
        }
        if !is_change {
            return;
        }
        let is_same_race = after.races_like(&before.maze, &before.rules);
        if !another_maze {
            after.note_choices(&before.rules);
        }
        after.note_is_older |= !another_maze && !is_same_race;
        let moves_race = another_maze || self.playback.moment() != moment;
        self.editor
            .change(name, after, moves_race.then_some(moment));
        self.follow_document(another_maze);
        if !is_same_race {
            self.practise_again();
        }
    }

    /// Tells the editor that a stroke, a drag of a slider or a run of typing is over.
    pub fn end_edit(&mut self) {
        if self.editor.is_in_any_step() && self.editor.end_step() {
            let notice = "Undo no longer reaches an earlier maze that was never saved.";
            self.messages.note(Cause::Document, notice);
        }
    }

    /// Takes back the step under way, as when a second finger turns a stroke into a pinch.
    pub(in crate::model) fn cancel_step(&mut self) {
        if let Some(moment) = self.editor.cancel_step() {
            self.playback.pause_at(moment);
        }
        self.follow(false);
    }

    /// Not during practice, where the boards would not show what was undone.
    pub fn can_undo(&self) -> bool {
        self.editor.can_undo() && self.practice.is_none()
    }

    pub fn can_redo(&self) -> bool {
        self.editor.can_redo() && self.practice.is_none()
    }

    pub fn undo(&mut self) {
        self.travel(["Undid", "undo"], Editor::undo);
    }

    pub fn redo(&mut self) {
        self.travel(["Redid", "redo"], Editor::redo);
    }

    fn travel(
        &mut self,
        [did, verb]: [&str; 2],
        go: impl Fn(&mut Editor, Moment) -> Option<(&'static str, Option<Moment>)>,
    ) {
        if self.practice.is_some() {
            return self.messages.say(format!("Stop the practice to {verb}."));
        }
        self.release();
        let (identity, now) = (self.document().identity, self.playback.moment());
        let Some((name, moment)) = go(&mut self.editor, now) else {
            return self.messages.say(format!("Nothing to {verb}."));
        };
        if let Some(moment) = moment {
            self.playback.pause_at(moment);
        }
        self.messages.changed(Cause::Document);
        self.follow_document(self.document().identity != identity);
        self.messages.say(format!("{did} {name}."));
    }

    fn follow_document(&mut self, another_maze: bool) {
        if another_maze {
            self.view.reveal_answer(false);
            self.compare.forget_maze();
        }
        self.follow(another_maze);
    }
}

/// The changes.
impl Model {
    /// Part of a stroke: painting, or dragging an endpoint.
    pub(in crate::model) fn draw(&mut self, change: impl FnOnce(&mut Maze)) {
        self.go_on_editing("the stroke", None, |document| change(&mut document.maze));
    }

    pub fn swap_ends(&mut self) {
        self.edit("the swap of start and goal", |Document { maze, .. }| {
            *maze = maze
                .with_route(maze.goal(), maze.start())
                .expect("both ends are free");
        });
    }

    pub fn resize(&mut self, rows: usize, cols: usize) {
        let maze = &self.document().maze;
        match maze.resized(rows, cols) {
            Ok(_) if (rows, cols) == (maze.grid().rows(), maze.grid().cols()) => {
                self.messages.changed(Cause::Document)
            }
            Ok(maze) => self.edit("the new size", |it| {
                (it.maze, it.origin) = (maze, Origin::Elsewhere)
            }),
            Err(error) => self.messages.complain(
                Cause::Document,
                format!("The size stays as it is: {error}."),
            ),
        }
    }

    pub fn clear(&mut self) {
        let maze = &self.document().maze;
        let blank = Grid::new(maze.grid().rows(), maze.grid().cols());
        let blank = blank.and_then(|blank| Maze::new(blank, maze.start(), maze.goal()));
        self.start_over(
            "Clear",
            blank.expect("a blank copy is a maze"),
            Origin::Elsewhere,
        );
    }

    pub fn generate(&mut self, generator: Generator, seed: u32) {
        let grid = self.document().maze.grid();
        let maze = generator.generate(grid.rows(), grid.cols(), seed.into());
        let maze = maze.expect("the size is that of a maze");
        self.start_over("the new maze", maze, Origin::Generated(generator, seed));
    }

    /// A whole new maze under the same rules.
    fn start_over(&mut self, name: &'static str, maze: Maze, origin: Origin) {
        let had_words = self.document().about != About::default()
            && self.lesson().is_none()
            && (self.deck().place.is_none() || self.deck_is_behind());
        let document = Document {
            rules: *self.rules(),
            origin,
            ..Setup::from(maze).into()
        };
        self.replace(name, document, Moment::Tick(0));
        if had_words {
            let notice = "The title and note went with the old maze. Undo brings it all back.";
            self.messages.add_note(Cause::Run, notice);
        }
    }

    /// The deck stays, unless the new document brings its own.
    pub(super) fn replace(&mut self, name: &'static str, mut document: Document, moment: Moment) {
        if document.deck.mazes.is_empty() {
            (document.deck.mazes, document.deck_is_saved) =
                (self.deck().mazes.clone(), self.document().deck_is_saved);
        }
        let identity = self.editor.new_identity();
        self.edit_and_go(name, Some(moment), |it| {
            *it = Document {
                identity,
                chosen_rules: it.chosen_rules,
                ..document
            }
        });
    }

    pub fn set_movement(&mut self, movement: Movement) {
        self.edit("the change of movement", |it| it.rules.movement = movement);
    }

    pub fn set_course(&mut self, course: Course) {
        self.edit("the change of course", |it| it.rules.set_course(course));
    }

    /// Puts another search in a panel, with the course's settings.
    pub fn set_algorithm(&mut self, panel: usize, algorithm: Algorithm) {
        if self.race.lane(panel).is_guest() {
            self.remove_guest();
        }
        self.edit("the change of search", |it| {
            it.rules.seat(panel, it.rules.course.adapt(algorithm))
        });
    }

    /// Races these one to four, and no others. Only the command has a use for it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn set_searches(&mut self, searches: &[Contestant]) {
        self.edit("the change of searches", |Document { rules, .. }| {
            (0..4).for_each(|panel| rules.leave_out(panel));
            searches
                .iter()
                .enumerate()
                .for_each(|(panel, &it)| rules.seat(panel, it));
        });
    }

    /// The last search stays.
    pub fn leave_out(&mut self, panel: usize) {
        if self.race.lane(panel).is_guest() {
            self.remove_guest();
        } else if self.rules().racing().count() > 1 {
            self.edit("the removal of a panel", |it| it.rules.leave_out(panel));
        }
    }

    /// Leaves the last panels out, or brings the first back.
    pub fn set_panel_count(&mut self, count: usize) {
        self.edit("the number of panels", |Document { rules, .. }| {
            rules
                .racing()
                .skip(count.max(1))
                .for_each(|panel| rules.leave_out(panel));
            let missing = count.saturating_sub(rules.racing().count());
            rules
                .left_out
                .iter_mut()
                .filter(|it| **it)
                .take(missing)
                .for_each(|it| *it = false);
        });
    }

    pub fn tune(&mut self, panel: usize, change: impl FnOnce(&mut Contestant)) {
        self.edit("the change of settings", |it| {
            change(&mut it.rules.panels[panel])
        });
    }

    pub fn set_weight(&mut self, panel: usize, weight: f64) {
        match Weight::new(weight) {
            Some(weight) => self.tune(panel, |it| it.weight = weight),
            None => self
                .messages
                .complain(Cause::Document, "A weight runs from 0 to 5."),
        }
    }

    pub fn restore_classic_four(&mut self) {
        self.remove_guest();
        self.edit("the change of searches", |it| {
            it.rules.panels = Algorithm::CLASSIC.map(|search| it.rules.course.adapt(search));
            it.rules.left_out = [false; 4];
        });
    }

    /// Sets the cost that the brush paints from now on. Part of a drag of its slider.
    pub fn set_mud(&mut self, mud: Ground) {
        self.go_on_editing("the change of mud cost", None, |it| it.rules.mud = mud);
    }

    /// Part of a run of typing.
    pub fn describe(&mut self, field: Field, words: &str) {
        let words = About::tidy(words);
        match field {
            Field::Title => self.go_on_editing("the title", None, |it| it.about.title = words),
            Field::Question => {
                self.go_on_editing("the question", None, |it| it.about.question = words)
            }
            Field::Note => self.go_on_editing("the note", None, |it| {
                (it.about.note, it.note_is_older) = (words, false)
            }),
        }
    }
}
