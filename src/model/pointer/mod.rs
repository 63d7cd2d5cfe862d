//! What the user holds and where they point. It turns presses, moves and keys on a board into
//! [`Action`]s, and changes nothing else itself.

mod cursor;
mod events;
mod stroke;

use pathrace::engine::Cell;

pub use events::{Pointer, Press};
pub use stroke::Grip;
use stroke::{Position, Stroke};

use super::practice::Exercise;
use super::viewport::Point;

#[derive(Default)]
pub struct PointerState {
    tool: Tool,
    is_practising: bool,
    /// The cell under the pointer, or under the keyboard's cursor after it has moved.
    pointed: Option<Cell>,
    pinned: Option<Cell>,
    cursor: Cell,
    /// The panel whose board had the keyboard last.
    focused: usize,
    /// Whether the pointer is over an endpoint's marker.
    is_over_end: bool,
    stroke: Option<Stroke>,
    /// The pointers that are down. Two fingers pinch, even on different panels.
    held: Vec<events::HeldPointer>,
    actions: Vec<Action>,
}

/// What a press on a board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Wall,
    Mud,
    Erase,
    Pin,
    Pan,
    /// Picks the next cell. In practice it stands in for the brushes.
    Guess,
}

/// What the user has asked of the other parts.
pub enum Action {
    Drag(Grip, Position, Position),
    EndStroke,
    CancelStroke,
    Pan(Point),
    /// One finger has moved from the first point to the second, and another stays at the third.
    Pinch(Point, Point, Point),
    Reveal(Cell),
    /// A cell has been pinned, or let go.
    Pinned(Cell, bool),
    Guess(Cell),
    /// The keyboard has come to a board, with its cursor on this cell.
    Arrive(Cell),
    /// A screen reader is to describe a cell, after some words.
    Describe(Cell, &'static str),
}

impl Tool {
    pub fn is_brush(self) -> bool {
        matches!(self, Self::Wall | Self::Mud | Self::Erase)
    }
}

impl PointerState {
    pub(super) fn new(cursor: Cell) -> Self {
        Self {
            cursor,
            ..Self::default()
        }
    }

    pub fn tool(&self) -> Tool {
        match self.tool.is_brush() && self.is_practising {
            true => Tool::Guess,
            false => self.tool,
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

    /// Whether the pointer is on something that can be dragged.
    pub fn can_grab(&self) -> bool {
        self.tool() == Tool::Pan || self.is_over_end && self.tool().is_brush()
    }

    /// Whether fingers are moving an endpoint or pinching, so that the page must not scroll.
    pub fn has_hold(&self) -> bool {
        let moves_an_end = |stroke: Stroke| !matches!(stroke.grip, Grip::Brush(_));
        self.held.len() > 1 || self.stroke.is_some_and(moves_an_end)
    }

    pub(super) fn pick_up(&mut self, tool: Tool) {
        self.tool = tool;
    }

    /// Goes back to the wall brush, if this tool is in hand.
    pub(super) fn put_down(&mut self, tool: Tool) {
        if self.tool == tool {
            self.tool = Tool::Wall;
        }
    }

    /// Picks a tool up, or puts it down if it is in hand.
    pub fn toggle_tool(&mut self, tool: Tool) {
        self.tool = if self.tool == tool { Tool::Wall } else { tool };
    }

    pub(super) fn pin(&mut self, cell: Cell) {
        self.pinned = Some(cell);
    }

    /// Says whether a cell was pinned.
    pub(super) fn unpin(&mut self) -> bool {
        self.pinned.take().is_some()
    }

    /// Pins a cell for the inspector, or lets go of it if it is pinned.
    pub fn toggle_pin(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.pinned = Some(cell).filter(|_| self.pinned != Some(cell));
            self.actions
                .push(Action::Pinned(cell, self.pinned.is_some()));
        }
    }

    /// Uses a tool on one cell.
    fn choose(&mut self, cell: Cell, tool: Tool) {
        match tool {
            Tool::Pin => self.toggle_pin(Some(cell)),
            Tool::Guess => self.actions.push(Action::Guess(cell)),
            Tool::Pan => {}
            Tool::Wall | Tool::Mud | Tool::Erase => {
                let at = (cell.row.into(), cell.col.into());
                self.actions.push(Action::Drag(Grip::Brush(tool), at, at));
            }
        }
    }

    pub(super) fn take_actions(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.actions)
    }

    pub(super) fn on_exercise(&mut self, exercise: Option<Exercise>) {
        self.is_practising = exercise.is_some();
    }

    /// For a new maze, where what belonged to the old one means nothing.
    pub(super) fn forget_maze(&mut self, cursor: Cell) {
        (self.pointed, self.pinned, self.cursor, self.stroke) = (None, None, cursor, None);
        self.put_down(Tool::Pan);
    }
}
