//! Undo and redo within a bound on memory.

use std::collections::VecDeque;

use pathrace::engine::{Cell, Ground};
use pathrace::formats::Setup;

use super::opening::Source;

/// The oldest steps are forgotten past this, though the newest is always kept.
pub const MAX_BYTES: usize = 24 * 1024 * 1024;

/// What to put back. Applying a change gives the change that reverses it.
pub enum Change {
    /// A stroke keeps only the cells that it touched, so painting a huge maze stays cheap.
    Edit {
        cells: Vec<(Cell, Ground)>,
        start: Cell,
        goal: Cell,
    },
    Whole {
        setup: Box<Setup>,
        source: Source,
        /// Whether the rules go with it. They do for a file, and not for Clear.
        with_rules: bool,
    },
}

impl Change {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Edit { cells, .. } => size_of_val(&cells[..]),
                // Half again for the border and for the bit grids of Jump Point Search.
                Self::Whole { setup, source, .. } => {
                    size_of::<Setup>() + setup.maze.grid().area() * 3 / 2 + source.bytes()
                }
            }
    }
}

#[derive(Default)]
pub struct History {
    pub undo: VecDeque<Change>,
    pub redo: VecDeque<Change>,
}

impl History {
    /// Records how to undo something new, which ends what could be redone.
    pub fn record(&mut self, change: Change) {
        self.redo.clear();
        self.undo.push_back(change);
        let mut bytes = self.bytes();
        while bytes > MAX_BYTES && self.undo.len() > 1 {
            bytes -= self.undo.pop_front().map_or(0, |oldest| oldest.bytes());
        }
    }

    pub fn bytes(&self) -> usize {
        self.undo.iter().chain(&self.redo).map(Change::bytes).sum()
    }
}
