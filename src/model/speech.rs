//! What a screen reader says.

use pathrace::engine::Cell;

use super::inspect::{ground, numbers, side_suffix, state_word};
use super::{Model, verdict, words};

/// A cell as a screen reader says it, with what the focused panel's search knows of it.
pub fn cell(model: &Model, cell: Cell) -> String {
    let mut said = format!(
        "Row {}, column {}: {}.",
        cell.row,
        cell.col,
        ground(model, cell)
    );
    let (panel, tick) = (model.view.focused, model.tick());
    let Some(trace) = model.race().trace(panel) else {
        return said;
    };
    for &side in trace.sides() {
        if let Some(visit) = trace.visit(cell, side, tick) {
            let who = words::label(model.rules(), panel) + side_suffix(trace, side);
            let [g, _, priority] = numbers(&visit);
            let state = state_word(trace.state(cell, side, tick));
            said += &format!(" {who}: {state}, g {g}, priority {priority}.");
        }
    }
    if model
        .race()
        .path(panel, tick)
        .is_some_and(|path| path.cells().contains(&cell))
    {
        said += " On the path.";
    }
    said
}

/// A tick as a screen reader says it.
pub fn tick(model: &Model) -> String {
    let tick = model.tick();
    let mut said = format!("Tick {tick}.");
    for panel in (0..4).filter(|&panel| model.shows(panel)) {
        if let Some(step) = model.race().trace(panel).and_then(|trace| trace.step(tick)) {
            let ended = if model.race().ended(panel, tick).is_some() {
                " and finished"
            } else {
                ""
            };
            said += &format!(
                " {} expanded {}{ended}.",
                words::label(model.rules(), panel),
                step.cell
            );
        }
    }
    if model.is_finished() {
        said = format!("{said} {}", verdict(model));
    }
    said
}

pub fn verdict(model: &Model) -> String {
    let sentences: Vec<String> = verdict::sentences(model)
        .into_iter()
        .map(|it| it.lead + &it.rest)
        .collect();
    sentences.join(" ")
}
