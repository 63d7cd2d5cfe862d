//! What a screen reader says.

use pathrace::engine::Cell;

use super::inspect::{ground, numbers, side_suffix, state_word};
use super::verdict;
use crate::model::Model;

/// A cell as a screen reader says it, with what the focused panel's search knows of it.
pub fn cell(model: &Model, cell: Cell) -> String {
    let mut said = format!(
        "Row {}, column {}: {}.",
        cell.row,
        cell.col,
        ground(model, cell)
    );
    let (lane, tick) = (model.race().lane(model.hand().focused()), model.tick());
    let Some(trace) = lane.trace() else {
        return said;
    };
    if !model.race().is_prepared() {
        return said + " Still working on the race.";
    }
    for &side in trace.sides() {
        if let Some(visit) = trace.visit(cell, side, tick) {
            let [g, _, priority] = numbers(&visit);
            let state = state_word(trace.state(cell, side, tick));
            said += &format!(
                " {}{}: {state}, g {g}, priority {priority}.",
                lane.label(),
                side_suffix(trace, side)
            );
        }
    }
    if lane
        .path(tick)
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
    for lane in model
        .race()
        .lanes()
        .iter()
        .filter(|it| model.view().shows(it.panel()))
    {
        if let Some(step) = lane
            .trace()
            .filter(|_| model.race().is_prepared())
            .and_then(|trace| trace.step(tick))
        {
            let ended = if lane.ended(tick).is_some() {
                " and finished"
            } else {
                ""
            };
            said += &format!(" {} expanded {}{ended}.", lane.label(), step.cell);
        }
    }
    if model.is_finished() {
        said = format!("{said} {}", ending(model));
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

/// The verdict, and the answer to the lesson's question if it has one. In practice, the score.
pub fn ending(model: &Model) -> String {
    if let Some(practice) = model.practice() {
        return format!("{} {}.", model.practice_prompt(), practice.score());
    }
    match model
        .card()
        .filter(|card| !card.question.is_empty() && !card.note.is_empty())
    {
        Some(card) => format!("{} The answer: {}", verdict(model), card.note),
        None => verdict(model),
    }
}
