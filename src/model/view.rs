//! How the user is looking at the race. None of it is saved.

use super::Model;
use super::board::{Room, Tool};
use super::messages::Cause;
use super::race::{Lane, Race};

pub struct View {
    tab: Tab,
    /// The panel that the inspector and the Learn tab are about, and another to set it against.
    subject: usize,
    rival: usize,
    enlarged: Option<usize>,
    room: Room,
    numbers: Numbers,
    arrows: bool,
    shading: bool,
    is_presenting: bool,
    /// Whether a lesson's note shows before its race has finished.
    answer_revealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Results,
    Inspect,
    Learn,
}

/// The number written in each reached cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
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
            numbers: Numbers::None,
            arrows: false,
            shading: false,
            is_presenting: false,
            answer_revealed: false,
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

    pub fn rival(&self) -> usize {
        self.rival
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

    pub fn numbers(&self) -> Numbers {
        self.numbers
    }

    pub fn arrows(&self) -> bool {
        self.arrows
    }

    pub fn shading(&self) -> bool {
        self.shading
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

    pub fn set_numbers(&mut self, numbers: Numbers) {
        self.numbers = numbers;
    }

    pub fn toggle_arrows(&mut self) {
        self.arrows = !self.arrows;
    }

    pub fn toggle_shading(&mut self) {
        self.shading = !self.shading;
    }

    pub(super) fn reveal_answer(&mut self, revealed: bool) {
        self.answer_revealed = revealed;
    }

    /// Lets go of panels that the race does not have.
    pub(super) fn keep_to(&mut self, race: &Race) {
        let panels = || race.lanes().iter().rev().map(Lane::panel);
        self.enlarged = self.enlarged.filter(|&it| race.has(it));
        if !race.has(self.subject) {
            self.subject = panels().next().unwrap_or(0);
        }
        if !race.has(self.rival) || self.rival == self.subject {
            self.rival = panels()
                .find(|&it| it != self.subject)
                .unwrap_or(self.subject);
        }
    }

    /// A search is never set against itself: choosing one's rival makes the two swap.
    fn pair(&mut self, subject: usize, rival: usize) {
        (self.subject, self.rival) = if subject == rival {
            (self.rival, self.subject)
        } else {
            (subject, rival)
        };
    }
}

impl Model {
    /// Pin belongs to the Inspect tab, and is put down on leaving it.
    pub fn show_tab(&mut self, tab: Tab) {
        if tab != self.view.tab {
            self.view.tab = tab;
            self.hand.put_down(Tool::Pin);
        }
    }

    pub fn set_subject(&mut self, panel: usize) {
        self.set_pair(panel, self.view.rival);
    }

    pub fn set_rival(&mut self, panel: usize) {
        self.set_pair(self.view.subject, panel);
    }

    /// The enlarged panel becomes the subject, except in practice, which keeps to its search.
    pub fn toggle_enlarged(&mut self, panel: usize) {
        self.view.enlarged = Some(panel).filter(|_| self.view.enlarged != Some(panel));
        if self.practice.is_none() {
            self.set_subject(panel);
        }
    }

    /// Escape: lets go of the first of these that there is.
    pub fn back_out(&mut self) {
        if self.view.is_presenting {
            return self.view.set_presenting(false);
        } else if self.messages.dismiss() || self.hand.unpin() {
            return;
        }
        if self.practice.is_some() {
            self.stop_practice();
        } else {
            self.view.enlarged = None;
        }
    }

    fn set_pair(&mut self, subject: usize, rival: usize) {
        self.view.pair(subject, rival);
        if self.practice.is_none() {
            self.view.enlarged = self.view.enlarged.and(Some(self.view.subject));
        }
        self.messages.changed(Cause::Moment);
    }
}
