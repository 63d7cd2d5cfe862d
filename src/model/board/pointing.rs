//! What a mouse, pen or finger does on a board. Points are in pixels on the stage.

use pathrace::engine::{Cell, Ground, Maze};

use super::hand::{Grip, Held, Stroke};
use super::{Point, Tool};
use crate::model::Model;
use crate::model::view::Tab;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub at: Point,
    pub is_finger: bool,
    /// Whether no other pointer of its kind is down.
    pub is_first: bool,
}

/// What a press asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Uses the tool in hand.
    Tool,
    /// Erases whatever the tool, and never grabs an endpoint.
    Erase,
    Pin,
    Pan,
}

impl Model {
    pub fn tool(&self) -> Tool {
        match self.hand.tool() {
            Tool::Wall | Tool::Mud | Tool::Erase if self.practice.is_some() => Tool::Guess,
            tool => tool,
        }
    }

    /// A brush ends practice.
    pub fn pick_tool(&mut self, tool: Tool) {
        if self.brush(tool).is_some() {
            self.stop_practice();
        }
        self.hand.pick_up(tool);
    }

    /// Picks a tool, or puts it down if it is in hand.
    pub fn toggle_tool(&mut self, tool: Tool) {
        match self.hand.tool() == tool {
            true => self.hand.put_down(tool),
            false => self.pick_tool(tool),
        }
    }

    /// Whether the pointer is on something that can be dragged.
    pub fn can_grab(&self) -> bool {
        self.tool() == Tool::Pan || self.hand.is_over_end && self.brush(self.tool()).is_some()
    }

    pub fn pointer_down(&mut self, pointer: Pointer, button: Button) {
        let Pointer { id, at, .. } = pointer;
        let tool = match button {
            Button::Tool => self.tool(),
            Button::Erase => Tool::Erase,
            Button::Pin => Tool::Pin,
            Button::Pan => Tool::Pan,
        };
        if pointer.is_first {
            self.hand.held.clear();
        }
        let cell = self.viewport.cell_at(at);
        let tap = cell.filter(|_| pointer.is_finger).map(|cell| (cell, tool));
        self.hand.held.push(Held {
            id,
            at,
            pans: tool == Tool::Pan,
            tap,
        });
        if self.hand.held.len() > 1 {
            self.hand.held.iter_mut().for_each(|held| held.tap = None);
            return self.cancel_stroke();
        }
        self.point_at(Some(at));
        let Some(ground) = self.brush(tool) else {
            return cell
                .filter(|_| tap.is_none())
                .into_iter()
                .for_each(|cell| self.choose(cell, tool));
        };
        match self
            .end_at(at, pointer.is_finger)
            .filter(|_| button == Button::Tool)
        {
            Some((grip, end)) => {
                let centre = self.viewport.centre_of(end);
                let offset = if cell == Some(end) {
                    (0.0, 0.0)
                } else {
                    (centre.0 - at.0, centre.1 - at.1)
                };
                self.begin_stroke(Stroke {
                    offset,
                    erases_on_release: tool == Tool::Erase,
                    ..Stroke::new(grip, end)
                });
            }
            None => self.begin_stroke(Stroke {
                at: self.viewport.position(at),
                ..Stroke::new(Grip::Brush(ground), Cell::default())
            }),
        }
    }

    pub fn pointer_moved(&mut self, Pointer { id, at, .. }: Pointer) {
        let other = self.hand.held.iter().find(|it| it.id != id).map(|it| it.at);
        let own = self.hand.held.iter_mut().find(|it| it.id == id);
        match (
            own.map(|own| std::mem::replace(own, Held { at, ..*own })),
            other,
        ) {
            (Some(before), Some(other)) => self.viewport.pinch(before.at, at, other),
            (Some(before), None) if before.pans => {
                self.viewport.pan((at.0 - before.at.0, at.1 - before.at.1))
            }
            (before, _) => {
                self.point_at(Some(at));
                if let Some(Stroke { offset, .. }) = before.and(self.hand.stroke) {
                    self.extend_stroke(self.viewport.position((at.0 + offset.0, at.1 + offset.1)));
                }
            }
        }
    }

    pub fn pointer_up(&mut self, id: i32) {
        if let Some(Held { tap, .. }) = self.lift(id) {
            self.release();
            tap.into_iter()
                .for_each(|(cell, tool)| self.choose(cell, tool));
        }
    }

    /// The browser has taken the pointer, as when a swipe turns out to scroll the page.
    pub fn pointer_cancelled(&mut self, id: i32) {
        if self.lift(id).is_some() {
            self.cancel_stroke();
        }
    }

    /// The pointer has moved, or has left the boards.
    pub fn point_at(&mut self, point: Option<Point>) {
        self.hand.pointed = point.and_then(|point| self.viewport.cell_at(point));
        self.hand.is_over_end = point.is_some_and(|point| self.end_at(point, false).is_some());
    }

    /// Ends the stroke, if there is one.
    pub fn release(&mut self) {
        if let Some(Stroke {
            erases_on_release: true,
            at,
            ..
        }) = self.hand.stroke.take()
        {
            self.draw(|maze| Grip::Brush(Ground::PLAIN).drag(maze, at, at));
        }
        self.end_edit();
    }

    pub fn unpin(&mut self) {
        if let Some(cell) = self.hand.pinned {
            self.toggle_pin(cell);
        }
    }

    /// Pins a cell for the inspector, or lets go of it if it is pinned.
    pub fn toggle_pin(&mut self, cell: Cell) {
        let was_pinned = self.hand.pinned == Some(cell);
        self.hand.pinned = (!was_pinned).then_some(cell);
        self.show_tab(Tab::Inspect);
        self.messages.say(format!(
            "{} {cell}.",
            if was_pinned { "Unpinned" } else { "Pinned" }
        ));
    }

    /// Practice edits nothing.
    pub(super) fn begin_stroke(&mut self, stroke: Stroke) {
        self.release();
        if self.practice.is_none() {
            self.hand.stroke = Some(stroke);
            self.draw(|maze| stroke.grip.drag(maze, stroke.at, stroke.at));
        }
    }

    pub(super) fn extend_stroke(&mut self, to: (i32, i32)) {
        if let Some(stroke) = self.hand.stroke.as_mut().filter(|it| it.at != to) {
            let (grip, from) = (stroke.grip, stroke.at);
            (stroke.at, stroke.erases_on_release) = (to, false);
            self.draw(|maze| grip.drag(maze, from, to));
        }
    }

    /// Uses a tool that is no brush.
    pub(super) fn choose(&mut self, cell: Cell, tool: Tool) {
        match tool {
            Tool::Pin => self.toggle_pin(cell),
            Tool::Guess => self.guess(cell),
            Tool::Wall | Tool::Mud | Tool::Erase | Tool::Pan => {}
        }
    }

    pub(super) fn brush(&self, tool: Tool) -> Option<Ground> {
        match tool {
            Tool::Wall => Some(Ground::WALL),
            Tool::Mud => Some(self.rules().mud),
            Tool::Erase => Some(Ground::PLAIN),
            Tool::Pin | Tool::Pan | Tool::Guess => None,
        }
    }

    fn cancel_stroke(&mut self) {
        if self.hand.stroke.take().is_some() {
            self.cancel_step();
        }
    }

    fn lift(&mut self, id: i32) -> Option<Held> {
        let nth = self.hand.held.iter().position(|it| it.id == id);
        nth.map(|nth| self.hand.held.remove(nth))
    }
}

impl Stroke {
    pub(super) fn new(grip: Grip, from: Cell) -> Self {
        Self {
            grip,
            at: (from.row.into(), from.col.into()),
            offset: (0.0, 0.0),
            erases_on_release: false,
        }
    }
}

impl Grip {
    /// A brush paints every cell on the way. An endpoint stays on the last free one.
    fn drag(self, maze: &mut Maze, from: (i32, i32), to: (i32, i32)) {
        for cell in line(from, to) {
            let moved = match self {
                Self::Brush(ground) => {
                    maze.paint(cell, ground);
                    continue;
                }
                Self::Start => maze.with_route(cell, maze.goal()),
                Self::Goal => maze.with_route(maze.start(), cell),
            };
            if let Ok(moved) = moved {
                *maze = moved;
            }
        }
    }
}

/// The cells along a drag, both ends included. Each touches the last along a side, so that a fast
/// stroke leaves no gap, even for a search that cuts corners.
fn line(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = Cell> {
    let (rows, cols) = (i64::from(to.0 - from.0), i64::from(to.1 - from.1));
    let steps = rows.abs() + cols.abs();
    (0..=steps).filter_map(move |step| {
        let down = (step * rows.abs() + steps / 2) / steps.max(1);
        let row = i64::from(from.0) + down * rows.signum();
        let col = i64::from(from.1) + (step - down) * cols.signum();
        Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?))
    })
}
