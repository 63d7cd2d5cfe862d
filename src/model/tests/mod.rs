//! The app, driven through the same methods that the page calls.

mod comparing;
mod editing;
mod explaining;
mod lessons;
mod monkey;
mod opening;
mod playback;
mod practice;

use std::cell::Cell as Counter;

use pathrace::engine::Cell;
use pathrace::formats::{Rules, text};

use super::view::Tool;
use super::{File, Model, pseudocode, speech};

fn model(picture: &str) -> Model {
    Model::new(text::read(picture, &Rules::default()).unwrap().setup)
}

fn case(name: &str) -> Model {
    model(&std::fs::read_to_string(format!("tests/cases/{name}.txt")).unwrap())
}

fn file(name: &str, content: &str) -> File {
    File {
        name: Some(name.into()),
        bytes: content.into(),
    }
}

/// The maze's grid as text.
fn picture(model: &Model) -> String {
    let saved = text::write(&model.setup);
    saved
        .lines()
        .filter(|line| !line.contains(':'))
        .collect::<Vec<_>>()
        .join("\n")
}

/// One frame, on a clock that moves a millisecond each time it is read.
fn frame(model: &mut Model, elapsed_ms: f64) {
    let clock = Counter::new(0.0);
    model.frame(elapsed_ms, true, &|| clock.replace(clock.get() + 1.0));
}

/// Runs frames until nothing is left to solve.
fn settle(model: &mut Model) {
    while !model.race.is_solved() || model.comparison.as_ref().is_some_and(|it| it.is_running()) {
        frame(model, 0.0);
    }
}

/// Presses on the first cell, moves to each of the others, and lets go.
fn drag(model: &mut Model, tool: Tool, cells: &[(u16, u16)]) {
    let point = |model: &Model, &(row, col)| model.viewport.centre_of(Cell::new(row, col));
    model.press(point(model, &cells[0]), tool);
    for cell in cells {
        model.drag_to(point(model, cell));
    }
    model.end_stroke();
}
