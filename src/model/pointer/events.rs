//! What a mouse, pen or finger does on a board. Points are in pixels on the stage.

use pathrace::engine::Cell;

use super::{Action, Grip, PointerState, Stroke, Tool};
use crate::model::board::Board;
use crate::model::view::Tab;
use crate::model::viewport::Point;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub at: Point,
    pub is_finger: bool,
    /// Whether no other pointer of its kind is down.
    pub is_first: bool,
    /// When it happened, in milliseconds.
    pub time: f64,
}

/// What a press asks for, by its button and the keys held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// It uses the tool in hand, and may grab an endpoint.
    Plain,
    /// It uses this tool whatever is in hand, and never grabs an endpoint.
    With(Tool),
}

#[derive(Clone, Copy)]
pub(super) struct HeldPointer {
    id: i32,
    at: Point,
    tool: Tool,
    /// The cell that a finger picks as it lifts, unless it turns out to pinch or to scroll.
    tap: Option<Cell>,
}

impl PointerState {
    pub fn down(&mut self, pointer: Pointer, press: Press, board: &Board) {
        let (Pointer { id, at, .. }, viewport) = (pointer, board.viewport());
        let tool = match press {
            Press::Plain => self.tool(),
            Press::With(tool) => tool,
        };
        if pointer.is_first {
            self.held.clear();
        }
        let cell = viewport.cell_at(at).filter(|_| self.on_graph.is_none());
        let tap = cell.filter(|_| pointer.is_finger && !tool.is_brush());
        self.held.push(HeldPointer { id, at, tool, tap });
        if self.held.len() > 1 {
            self.held.iter_mut().for_each(|held| held.tap = None);
            self.cancel_press();
            return self.cancel_stroke();
        }
        self.point_at(Some(at), board);
        // A finger cannot point without pressing, so in Inspect a tap pins, and only a drag paints.
        let inspects = pointer.is_finger
            && board.view().tab() == Tab::Inspect
            && !board.view().is_presenting();
        if self.on_graph.is_some() {
            return self.press_on_graph(pointer, tool, inspects, board);
        }
        let pin = cell.filter(|_| inspects).map(|cell| (cell, Tool::Pin));
        let grabbed = board.end_at(at, pointer.is_finger);
        match (grabbed.filter(|_| press == Press::Plain), cell) {
            (_, Some(cell)) if !tool.is_brush() && tap.is_none() => self.choose(cell.into(), tool),
            _ if !tool.is_brush() => {}
            (Some((grip, end)), _) => {
                let centre = if cell == Some(end) {
                    at
                } else {
                    viewport.centre_of(end)
                };
                // A finger reaches an endpoint from the cells beside it, where a mere tap still paints.
                let beside = cell.filter(|&cell| pointer.is_finger && cell != end);
                let target = beside.or(Some(end).filter(|_| tool == Tool::Erase));
                self.begin_stroke(Stroke {
                    offset: (centre.0 - at.0, centre.1 - at.1),
                    tap: pin.or(target.map(|cell| (cell, tool))),
                    ..Stroke::new(grip, end)
                });
            }
            (None, _) => self.begin_stroke(Stroke {
                at: viewport.position(at),
                tap: pin,
                ..Stroke::new(Grip::Brush(tool), Cell::default())
            }),
        }
    }

    pub fn moved(&mut self, Pointer { id, at, .. }: Pointer, board: &Board) {
        let other = self.held.iter().find(|held| held.id != id).copied();
        let own = self.held.iter_mut().find(|held| held.id == id);
        let before = own.map(|own| (std::mem::replace(&mut own.at, at), own.tool));
        match (before, other) {
            (Some((from, _)), Some(other)) => self.actions.push(Action::Pinch(from, at, other.at)),
            (Some(((x, y), Tool::Pan)), _) => self.actions.push(Action::Pan((at.0 - x, at.1 - y))),
            _ => {
                self.point_at(Some(at), board);
                self.move_on_graph(before.map(|held| held.0), at, board);
                if let Some(Stroke { offset: (x, y), .. }) = before.and(self.stroke) {
                    self.extend_stroke(board.viewport().position((at.0 + x, at.1 + y)));
                }
            }
        }
    }

    pub fn up(&mut self, id: i32) {
        if let Some(HeldPointer { tap, tool, .. }) = self.lift(id) {
            self.release();
            self.lift_from_graph();
            tap.into_iter()
                .for_each(|cell| self.choose(cell.into(), tool));
        }
    }

    /// The browser has taken the pointer, as when a swipe turns out to scroll the page.
    pub fn cancelled(&mut self, id: i32) {
        if self.lift(id).is_some() {
            self.cancel_press();
            self.cancel_stroke();
        }
    }

    /// The pointer has moved, or has left the boards.
    pub fn point_at(&mut self, point: Option<Point>, board: &Board) {
        self.pointed = point.and_then(|point| board.node_at(point));
        self.is_over_end = match self.on_graph {
            Some(_) => self.pointed.is_some() && self.tool() == Tool::Move,
            None => point.is_some_and(|point| board.end_at(point, false).is_some()),
        };
    }

    fn lift(&mut self, id: i32) -> Option<HeldPointer> {
        let nth = self.held.iter().position(|held| held.id == id)?;
        Some(self.held.remove(nth))
    }
}
