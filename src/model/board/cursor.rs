//! What the keyboard's cursor does on a board.

use pathrace::engine::Cell;

use super::Tool;
use super::hand::{Grip, Stroke};
use crate::model::Model;
use crate::model::explain::speech;

const NO_EDITS: &str = "The maze cannot be changed during practice.";

impl Model {
    /// The keyboard has come to a panel's board.
    pub fn focus_board(&mut self, panel: usize) {
        self.hand.focused = panel;
        // In practice the keyboard is sent here to answer a question, which must be heard first.
        let prompt = self.practice_prompt();
        self.announce(|model| format!("{prompt} {}", speech::cell(model, model.hand.cursor)));
    }

    /// Moves the cursor, painting on the way if asked. A run of such moves is one stroke.
    pub fn move_cursor(&mut self, down: i16, right: i16, painting: bool) {
        let (from, grid) = (self.hand.cursor, self.maze().grid());
        let to = Cell::new(
            from.row
                .saturating_add_signed(down)
                .min(grid.rows() as u16 - 1),
            from.col
                .saturating_add_signed(right)
                .min(grid.cols() as u16 - 1),
        );
        match self.brush(self.tool()).filter(|_| painting) {
            Some(ground) if self.hand.stroke.is_none() => {
                self.begin_stroke(Stroke::new(Grip::Brush(ground), from))
            }
            Some(_) => {}
            None => self.release(),
        }
        self.extend_stroke((to.row.into(), to.col.into()));
        (self.hand.cursor, self.hand.pointed) = (to, Some(to));
        self.viewport.reveal(to);
        self.announce(|model| speech::cell(model, to));
    }

    /// Uses a tool on the cell under the cursor.
    pub fn use_at_cursor(&mut self, tool: Tool) {
        match self.brush(tool) {
            Some(ground) => self.stroke_at_cursor(Grip::Brush(ground)),
            None => self.choose(self.hand.cursor, tool),
        }
    }

    pub fn start_at_cursor(&mut self) {
        self.stroke_at_cursor(Grip::Start);
    }

    pub fn goal_at_cursor(&mut self) {
        self.stroke_at_cursor(Grip::Goal);
    }

    fn stroke_at_cursor(&mut self, grip: Grip) {
        let (cell, maze) = (self.hand.cursor, self.maze());
        let (is_wall, is_end) = (
            maze.grid().get(cell).is_wall(),
            [maze.start(), maze.goal()].contains(&cell),
        );
        let refusal = match grip {
            _ if self.practice.is_some() => NO_EDITS,
            Grip::Start if is_wall => "The start cannot stand on a wall.",
            Grip::Goal if is_wall => "The goal cannot stand on a wall.",
            Grip::Brush(ground) if ground.is_wall() && is_end => {
                "No wall can go under an endpoint."
            }
            _ => "",
        };
        self.begin_stroke(Stroke::new(grip, cell));
        self.release();
        self.announce(|model| format!("{refusal} {}", speech::cell(model, cell)));
    }
}
