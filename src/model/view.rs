//! How the user is looking at the race. None of it is saved.

use super::board::Room;
use super::document::Change;
use super::practice::Exercise;
use crate::analysis::race::{Lane, Race};

pub struct View {
    tab: Tab,
    /// The panel that the inspector and the Learn tab are about, and another to set it against.
    subject: usize,
    rival: usize,
    enlarged: Option<usize>,
    room: Room,
    pub overlays: Overlays,
    is_presenting: bool,
    /// Whether a lesson's note shows before its race has finished.
    answer_revealed: bool,
    /// During practice, the numbers and the enlarged panel to give back afterwards.
    before_practice: Option<(Numbers, Option<usize>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Results,
    Inspect,
    Learn,
}

/// What is drawn on the boards besides the state of each cell. Any mix of these is allowed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Overlays {
    pub numbers: Numbers,
    pub arrows: bool,
    /// Whether expanded cells are shaded from early to late.
    pub shading: bool,
}

/// The number written in each reached cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbers {
    #[default]
    None,
    G,
    H,
    F,
    Priority,
    /// The tick that expanded it.
    Order,
    /// `g` and `h` above `f`.
    All,
    /// In mud, reached or not.
    MudCost,
}

impl Default for View {
    fn default() -> Self {
        Self {
            tab: Tab::Results,
            subject: 3,
            rival: 1,
            enlarged: None,
            room: Room::default(),
            overlays: Overlays::default(),
            is_presenting: false,
            answer_revealed: false,
            before_practice: None,
        }
    }
}

impl View {
    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn subject(&self) -> usize {
        self.subject
    }

    /// The subject and its rival.
    pub fn pair(&self) -> [usize; 2] {
        [self.subject, self.rival]
    }

    pub fn enlarged(&self) -> Option<usize> {
        self.enlarged
    }

    pub fn shows(&self, panel: usize) -> bool {
        self.enlarged.is_none_or(|enlarged| enlarged == panel)
    }

    pub fn room(&self) -> Room {
        self.room
    }

    pub fn set_room(&mut self, room: Room) {
        self.room = room;
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub fn set_presenting(&mut self, is_presenting: bool) {
        self.is_presenting = is_presenting;
    }

    pub fn answer_revealed(&self) -> bool {
        self.answer_revealed
    }

    pub fn enlarge(&mut self, panel: Option<usize>) {
        self.enlarged = panel;
    }

    pub(super) fn reveal_answer(&mut self, revealed: bool) {
        self.answer_revealed = revealed;
    }

    /// Whether a lesson's note may show. In a talk it waits for a click even after the race.
    pub fn shows_answer(&self, is_finished: bool) -> bool {
        self.answer_revealed || is_finished && !self.is_presenting
    }

    pub fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
    }

    pub(super) fn show_priorities(&mut self) {
        (self.tab, self.overlays.numbers) = (Tab::Inspect, Numbers::Priority);
    }

    /// The enlarged panel becomes the subject, except in practice, which keeps to its search.
    pub fn toggle_enlarged(&mut self, panel: usize) {
        self.enlarged = Some(panel).filter(|_| self.enlarged != Some(panel));
        if self.before_practice.is_none() {
            self.follow(panel, self.rival);
        }
    }

    /// A search is never set against itself. Choosing one's rival makes the two swap.
    pub(super) fn follow(&mut self, subject: usize, rival: usize) {
        (self.subject, self.rival) = match subject == rival {
            true => (self.rival, self.subject),
            false => (subject, rival),
        };
        if self.before_practice.is_none() {
            self.enlarged = self.enlarged.and(Some(self.subject));
        }
    }

    /// Whether it shows anything that is read from a trace's index.
    pub(super) fn looks_back(&self) -> bool {
        self.tab == Tab::Inspect || self.overlays != Overlays::default()
    }

    /// A lesson, and a maze that comes from the deck or goes into it, bring up the Learn tab.
    pub(super) fn notice(&mut self, change: &Change) {
        let (about, deck) = (change.after.about(), change.after.deck());
        let is_lesson =
            !about.question.is_empty() || !about.note.is_empty() || deck.place().is_some();
        let opens_lesson = change.is_new_maze() && is_lesson;
        let adds_to_deck = deck.mazes().len() > change.before.deck().mazes().len();
        self.answer_revealed &= !change.is_new_maze();
        if !change.is_undo_or_redo && (opens_lesson || adds_to_deck) {
            self.tab = Tab::Learn;
            self.enlarged = self.enlarged.filter(|_| !opens_lesson);
        }
    }

    /// An exercise shows its own panel, with the numbers that its level allows.
    pub(super) fn notice_exercise(&mut self, exercise: Option<Exercise>) {
        let own = self
            .before_practice
            .unwrap_or((self.overlays.numbers, self.enlarged));
        self.before_practice = exercise.and(Some(own));
        (self.overlays.numbers, self.enlarged) = match exercise {
            Some(exercise) if exercise.is_hard => (Numbers::MudCost, Some(exercise.panel)),
            Some(exercise) => (Numbers::Priority, Some(exercise.panel)),
            None => own,
        };
    }

    /// Lets go of panels that the race does not have.
    pub(super) fn notice_race(&mut self, race: &Race) {
        let panels = || race.lanes().iter().rev().map(Lane::panel);
        self.enlarged = self.enlarged.filter(|&panel| race.has(panel));
        if !race.has(self.subject) {
            self.subject = panels().next().unwrap_or(0);
        }
        if !race.has(self.rival) || self.rival == self.subject {
            let other = panels().find(|&panel| panel != self.subject);
            self.rival = other.unwrap_or(self.subject);
        }
    }
}
