//! What a screen reader says.

use pathrace::engine::Cell;

use super::lessons::Card;
use super::view::View;
use crate::analysis::inspect::{ground, numbers, side_suffix, state_word};
use crate::analysis::race::Race;
use crate::analysis::verdict;

/// A cell, with what one panel's search knows of it.
pub fn cell(race: &Race, tick: usize, panel: usize, cell: Cell) -> String {
    let (lane, Cell { row, col }) = (race.lane(panel), cell);
    let mut said = format!("Row {row}, column {col}: {}.", ground(race.maze(), cell));
    let Some(trace) = lane.indexed_trace() else {
        return said + lane.trace().map_or("", |_| " Still working on the race.");
    };
    for &side in trace.sides() {
        if let Some(visit) = trace.visit(cell, side, tick) {
            let [g, _, priority] = numbers(&visit);
            let (name, from) = (lane.label(), side_suffix(trace, side));
            let state = state_word(trace.state(cell, side, tick));
            said += &format!(" {name}{from}: {state}, g {g}, priority {priority}.");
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

/// What each panel on show did in a tick.
pub fn tick(race: &Race, tick: usize, view: &View) -> String {
    let mut said = format!("Tick {tick}.");
    for lane in view.lanes(race) {
        if let Some(step) = lane.indexed_trace().and_then(|trace| trace.step(tick)) {
            let ended = lane.ended(tick).map_or("", |_| " and finished");
            said += &format!(" {} expanded {}{ended}.", lane.label(), step.cell);
        }
    }
    said
}

/// The verdict, and the answer to the lesson's question if it has one.
pub fn ending(race: &Race, tick: usize, card: Option<Card>) -> String {
    let verdict = verdict::in_full(race, tick).join(" ");
    match card.filter(|card| !card.question.is_empty() && !card.note.is_empty()) {
        Some(card) => format!("{verdict} The answer: {}", card.note),
        None => verdict,
    }
}
