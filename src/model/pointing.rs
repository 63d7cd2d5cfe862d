//! What a pointer or the keyboard's cursor does on a board. Points are in pixels on the stage.

use pathrace::engine::{Cell, Ground};

use super::editing::Grip;
use super::view::{Tab, Tool};
use super::viewport::Point;
use super::{Model, speech};

/// Endpoints are drawn at least this many pixels across, and can be grabbed anywhere on that.
const SMALLEST_HANDLE: f64 = 14.0;

impl Model {
    pub fn press(&mut self, point: Point, tool: Tool) {
        self.point_at(Some(point));
        let at = self.viewport.position(point);
        let near = |end: Cell| {
            let centre = self.viewport.centre_of(end);
            let reach = (centre.0 - point.0).abs().max((centre.1 - point.1).abs());
            at == place(end) || self.is_big() && reach <= SMALLEST_HANDLE / 2.0
        };
        let grip = match self.brush(tool) {
            None => {
                return self
                    .viewport
                    .cell_at(point)
                    .map_or((), |cell| self.choose(cell, tool));
            }
            Some(_) if near(self.maze().goal()) => Grip::Goal,
            Some(_) if near(self.maze().start()) => Grip::Start,
            Some(ground) => Grip::Brush(ground),
        };
        self.begin_stroke(grip, at);
    }

    /// The right button: erases whatever the tool, and never grabs an endpoint.
    pub fn press_to_erase(&mut self, point: Point) {
        self.begin_stroke(Grip::Brush(Ground::PLAIN), self.viewport.position(point));
    }

    /// The pointer has moved, or has left the boards.
    pub fn point_at(&mut self, point: Option<Point>) {
        self.view.pointed = point.and_then(|point| self.viewport.cell_at(point));
    }

    /// The pointer has moved while pressed.
    pub fn drag_to(&mut self, point: Point) {
        self.point_at(Some(point));
        self.extend_stroke(self.viewport.position(point));
    }

    /// Whether the pointer is on something that can be dragged.
    pub fn can_grab(&self) -> bool {
        let ends = [self.maze().start(), self.maze().goal()];
        self.brush(self.view.tool).is_some()
            && self.view.pointed.is_some_and(|it| ends.contains(&it))
    }

    /// Moves the keyboard's cursor, painting on the way if asked. A run of such moves is one stroke.
    pub fn move_cursor(&mut self, down: i16, right: i16, painting: bool) {
        let (from, grid) = (self.view.cursor, self.maze().grid());
        let to = Cell::new(
            from.row
                .saturating_add_signed(down)
                .min(grid.rows() as u16 - 1),
            from.col
                .saturating_add_signed(right)
                .min(grid.cols() as u16 - 1),
        );
        match self.brush(self.view.tool).filter(|_| painting) {
            Some(ground) if !self.is_stroking() => {
                self.begin_stroke(Grip::Brush(ground), place(from))
            }
            Some(_) => {}
            None => self.end_stroke(),
        }
        self.extend_stroke(place(to));
        (self.view.cursor, self.view.pointed) = (to, Some(to));
        self.viewport.reveal(to);
        self.spoken = speech::cell(self, to);
    }

    /// Uses a tool on the cell under the cursor.
    pub fn use_at_cursor(&mut self, tool: Tool) {
        match self.brush(tool) {
            Some(ground) => self.stroke_at_cursor(Grip::Brush(ground)),
            None => self.choose(self.view.cursor, tool),
        }
    }

    pub fn start_at_cursor(&mut self) {
        self.stroke_at_cursor(Grip::Start);
    }

    pub fn goal_at_cursor(&mut self) {
        self.stroke_at_cursor(Grip::Goal);
    }

    /// Pins a cell for the inspector, or lets go of it if it is pinned.
    pub fn toggle_pin(&mut self, cell: Cell) {
        self.view.pinned = Some(cell).filter(|_| self.view.pinned != Some(cell));
        self.show_tab(Tab::Inspect);
        let verb = if self.view.pinned.is_some() {
            "Pinned"
        } else {
            "Unpinned"
        };
        self.spoken = format!("{verb} {cell}.");
    }

    fn stroke_at_cursor(&mut self, grip: Grip) {
        self.begin_stroke(grip, place(self.view.cursor));
        self.end_stroke();
        self.spoken = speech::cell(self, self.view.cursor);
    }

    fn choose(&mut self, cell: Cell, tool: Tool) {
        match tool {
            Tool::Pin => self.toggle_pin(cell),
            Tool::Guess => self.guess(cell),
            _ => {}
        }
    }

    fn brush(&self, tool: Tool) -> Option<Ground> {
        match tool {
            Tool::Wall => Some(Ground::WALL),
            Tool::Mud => Some(self.rules().mud),
            Tool::Erase => Some(Ground::PLAIN),
            Tool::Pin | Tool::Pan | Tool::Guess => None,
        }
    }
}

fn place(cell: Cell) -> (i32, i32) {
    (cell.row.into(), cell.col.into())
}
