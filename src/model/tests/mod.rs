//! The app, driven through the same methods that the page calls.

mod checking;
mod comparing;
mod editing;
mod explaining;
mod keeping;
mod lecturing;
mod lessons;
mod monkey;
mod opening;
mod playback;
mod pointing;
mod practice;
mod truth;

use std::cell::Cell as Counter;

use pathrace::engine::{Cell, Maze};
use pathrace::formats::{Moment, Rules, Setup, text};

use super::Model;
use super::board::{Button, Point, Pointer, Tool};
use super::document::{Field, File};
use super::explain::{pseudocode, speech};
use super::race::Frame;

fn model(picture: &str) -> Model {
    model_of(text::read(picture, &Rules::default()).unwrap().setup)
}

fn model_of(setup: impl Into<Setup>) -> Model {
    let setup = setup.into();
    Model::new(setup.clone().into(), setup.moment)
}

fn case(name: &str) -> Model {
    model(&std::fs::read_to_string(format!("tests/cases/{name}.txt")).unwrap())
}

fn file(name: &str, content: &str) -> File {
    File {
        name: Some(name.into()),
        text: content.into(),
    }
}

/// All that a link would hold.
fn setup(model: &Model) -> Setup {
    model.document().setup(model.playback.moment())
}

/// The grid on the boards, as text.
fn picture(model: &Model) -> String {
    let drawn = model.maze().to_string();
    drawn
        .lines()
        .filter(|line| !line.contains(':'))
        .collect::<Vec<_>>()
        .join("\n")
}

/// One frame, on a clock that moves a millisecond each time it is read.
fn frame(model: &mut Model, elapsed_ms: f64) {
    thread_local!(static CLOCK: Counter<f64> = const { Counter::new(0.0) });
    let frame = Frame {
        elapsed_ms,
        touched: true,
        ..Frame::default()
    };
    model.frame(frame, &|| CLOCK.replace(CLOCK.get() + 1.0));
}

/// Runs frames until nothing is left to do. The race must not be playing.
fn settle(model: &mut Model) {
    while model.is_busy() {
        frame(model, 0.0);
    }
}

fn mouse(at: Point) -> Pointer {
    Pointer {
        id: 1,
        at,
        is_finger: false,
        is_first: true,
    }
}

fn centre(model: &Model, (row, col): (u16, u16)) -> Point {
    model.viewport.centre_of(Cell::new(row, col))
}

/// Presses at the first point, moves to each of the others, and lets go.
fn drag_through(model: &mut Model, pointer: fn(Point) -> Pointer, points: &[Point]) {
    model.pointer_down(pointer(points[0]), Button::Tool);
    points
        .iter()
        .for_each(|&at| model.pointer_moved(pointer(at)));
    model.pointer_up(1);
}

fn drag(model: &mut Model, tool: Tool, cells: &[(u16, u16)]) {
    model.pick_tool(tool);
    let points: Vec<Point> = cells.iter().map(|&cell| centre(model, cell)).collect();
    drag_through(model, mouse, &points);
}

/// The subject's trace, and the name of its file.
fn exported(model: &mut Model) -> (String, String) {
    model.export_trace();
    settle(model);
    let piece = model.export.take_piece().unwrap();
    (
        String::from_utf8(piece.bytes).unwrap(),
        piece.completes.unwrap(),
    )
}

fn open_field(rows: usize, cols: usize) -> Maze {
    Maze::placing(pathrace::engine::Grid::new(rows, cols).unwrap(), None, None).unwrap()
}
