//! How the user is looking at the race. None of it is saved.

use pathrace::engine::{Cell, Generator};

use super::Model;
use super::compare::Trial;

pub struct View {
    pub tool: Tool,
    pub tab: Tab,
    pub popup: Option<Popup>,
    /// Whether a lesson's note shows before its race has finished.
    pub note_revealed: bool,
    /// The cell under the pointer, or under the keyboard's cursor after it has moved.
    pub pointed: Option<Cell>,
    pub pinned: Option<Cell>,
    pub cursor: Cell,
    /// The panel whose board had the keyboard last.
    pub focused: usize,
    /// The panel that the inspector, practice and the worksheet are about, and its rival.
    pub subject: usize,
    pub rival: usize,
    pub enlarged: Option<usize>,
    pub numbers: Numbers,
    pub arrows: bool,
    pub shading: bool,
    /// The generator and seed used last.
    pub generator: Generator,
    pub seed: u32,
    pub trial: Trial,
    /// What was typed into the paste dialog.
    pub draft: String,
}

/// What a press on a board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Mud,
    Erase,
    Pin,
    Pan,
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Results,
    Inspect,
    Learn,
}

/// The menu or dialog that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Popup {
    Menu(Menu),
    Keys,
    Compare,
    Describe,
    Paste,
    Share,
    Worksheet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Mazes,
    Rules,
    File,
    Settings(usize),
}

/// The number written in each reached cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    None,
    G,
    H,
    F,
    Priority,
}

impl View {
    pub(super) fn new(cursor: Cell) -> Self {
        Self {
            tool: Tool::Wall,
            tab: Tab::Results,
            popup: None,
            note_revealed: false,
            pointed: None,
            pinned: None,
            cursor,
            focused: 0,
            subject: 3,
            rival: 1,
            enlarged: None,
            numbers: Numbers::None,
            arrows: false,
            shading: false,
            generator: Generator::Scatter,
            seed: 1,
            trial: Trial::default(),
            draft: String::new(),
        }
    }

    pub fn inspected(&self) -> Option<Cell> {
        self.pinned.or(self.pointed)
    }

    /// For a new maze, where what belonged to the old one means nothing.
    pub(super) fn forget_maze(&mut self, cursor: Cell) {
        (self.pointed, self.pinned, self.cursor) = (None, None, cursor);
        (self.note_revealed, self.trial) = (false, Trial::default());
        if self.tool == Tool::Pan {
            self.tool = Tool::Wall;
        }
    }
}

impl Model {
    /// A tool that belongs to a tab is put down on leaving it.
    pub fn show_tab(&mut self, tab: Tab) {
        if tab != self.view.tab {
            self.stop_practice();
            if self.view.tool == Tool::Pin {
                self.view.tool = Tool::Wall;
            }
        }
        self.view.tab = tab;
    }

    pub fn pick_tool(&mut self, tool: Tool) {
        self.stop_practice();
        self.view.tool = tool;
    }

    /// Picks a tool, or goes back to the wall brush if it is in hand.
    pub fn toggle_tool(&mut self, tool: Tool) {
        self.pick_tool(if self.view.tool == tool {
            Tool::Wall
        } else {
            tool
        });
    }

    pub fn toggle_enlarged(&mut self, panel: usize) {
        self.view.enlarged = Some(panel).filter(|_| self.view.enlarged != Some(panel));
        self.set_subject(panel);
    }

    pub fn set_subject(&mut self, panel: usize) {
        if panel == self.view.rival {
            self.view.rival = self.view.subject;
        }
        self.view.subject = panel;
        self.view.enlarged = self.view.enlarged.and(Some(panel));
    }

    /// Escape: lets go of the first of these that there is.
    pub fn back_out(&mut self) {
        if !self.error.is_empty() || !self.notice.is_empty() {
            self.error.clear();
            self.notice.clear();
        } else if self.practice.is_some() {
            self.stop_practice();
        } else if self.view.pinned.take().is_none() {
            self.view.enlarged = None;
        }
    }

    pub fn shows(&self, panel: usize) -> bool {
        self.view.enlarged.is_none_or(|enlarged| enlarged == panel)
    }
}
