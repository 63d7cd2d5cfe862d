use pathrace::engine::{Cell, Ground};

use super::Point;

/// What the user holds and where they point.
pub struct Hand {
    tool: Tool,
    /// The cell under the pointer, or under the keyboard's cursor after it has moved.
    pub(super) pointed: Option<Cell>,
    pub(super) pinned: Option<Cell>,
    pub(super) cursor: Cell,
    /// The panel whose board had the keyboard last.
    pub(super) focused: usize,
    /// Whether the pointer is over an endpoint's marker.
    pub(super) is_over_end: bool,
    pub(super) stroke: Option<Stroke>,
    /// The pointers that are down. Two fingers pinch, even on different panels.
    pub(super) held: Vec<Held>,
}

/// What a press on a board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Mud,
    Erase,
    Pin,
    Pan,
    /// Picks the next cell. In practice it stands in for the brushes.
    Guess,
}

/// A drag under way.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub grip: Grip,
    /// Where it was last, in cells. That may be off the board.
    pub at: (i32, i32),
    /// From the pointer to the middle of an endpoint that was taken by its edge.
    pub offset: Point,
    /// Whether letting go on the spot erases the ground there.
    pub erases_on_release: bool,
}

/// What a drag does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    Brush(Ground),
    Start,
    Goal,
}

#[derive(Clone, Copy)]
pub(super) struct Held {
    pub id: i32,
    pub at: Point,
    pub pans: bool,
    /// What a finger picks as it lifts, unless it turns out to pinch or to scroll.
    pub tap: Option<(Cell, Tool)>,
}

impl Hand {
    pub(in crate::model) fn new(cursor: Cell) -> Self {
        Self {
            tool: Tool::Wall,
            pointed: None,
            pinned: None,
            cursor,
            focused: 0,
            is_over_end: false,
            stroke: None,
            held: Vec::new(),
        }
    }

    pub fn pointed(&self) -> Option<Cell> {
        self.pointed
    }

    pub fn pinned(&self) -> Option<Cell> {
        self.pinned
    }

    pub fn inspected(&self) -> Option<Cell> {
        self.pinned.or(self.pointed)
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn focused(&self) -> usize {
        self.focused
    }

    /// Whether fingers are moving an endpoint or pinching, so that the page must not scroll.
    pub fn has_hold(&self) -> bool {
        self.held.len() > 1
            || self
                .stroke
                .is_some_and(|it| !matches!(it.grip, Grip::Brush(_)))
    }

    pub(in crate::model) fn tool(&self) -> Tool {
        self.tool
    }

    pub(in crate::model) fn pick_up(&mut self, tool: Tool) {
        self.tool = tool;
    }

    /// Goes back to the wall brush, if this tool is in hand.
    pub(in crate::model) fn put_down(&mut self, tool: Tool) {
        if self.tool == tool {
            self.tool = Tool::Wall;
        }
    }

    pub(in crate::model) fn pin(&mut self, cell: Option<Cell>) {
        self.pinned = cell;
    }

    /// Says whether a cell was pinned.
    pub(in crate::model) fn unpin(&mut self) -> bool {
        self.pinned.take().is_some()
    }

    /// For a new maze, where what belonged to the old one means nothing.
    pub(in crate::model) fn forget_maze(&mut self, cursor: Cell) {
        (self.pointed, self.pinned, self.cursor, self.stroke) = (None, None, cursor, None);
        self.put_down(Tool::Pan);
    }
}
