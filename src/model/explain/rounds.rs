//! The words for searches in rounds, which have a route where the others have a queue.

use pathrace::engine::{Side, Trace};

use super::pseudocode::{CodeLine, rule};
use super::verdict::{Sentence, sentence};
use crate::model::race::{Lane, Status};
use crate::model::words::{amount, count, counted};

pub fn lines(lane: &Lane, tick: usize) -> Vec<CodeLine> {
    let (contestant, trace) = (lane.contestant(), lane.trace());
    let measure = if contestant.algorithm.uses_heuristic() {
        "f"
    } else {
        "g"
    };
    let round = trace
        .and_then(|it| it.round(tick))
        .map(|it| format!("round {}, bound {}", it.number, amount(it.bound)));
    let stopped = match lane.status(tick) {
        Status::Found(path) => Some(format!(
            "stopped at tick {}, with cost {}",
            count(tick),
            amount(path.cost())
        )),
        Status::GaveUp => Some(format!("gave up after {}", counted(tick, "tick"))),
        _ => None,
    };
    let ran_out =
        (lane.status(tick) == Status::NoPath).then(|| "nothing was turned away: no path".into());
    let line = |code: String, marked, note: Option<String>| CodeLine {
        code,
        marked,
        note: note.unwrap_or_default(),
    };
    vec![
        line("each round, from the start:".into(), false, round),
        line(
            format!("enter {}", rule(contestant)),
            true,
            trace.and_then(|it| entered(it, tick, measure)),
        ),
        line("skip it if entered at no higher g".into(), false, None),
        line("stop if it is the goal".into(), false, stopped),
        line(
            format!("next bound: lowest {measure} turned away"),
            true,
            ran_out,
        ),
    ]
}

/// What a tick did, and how far it had to back up for that.
fn entered(trace: &Trace, tick: usize, measure: &str) -> Option<String> {
    let visit = trace.visit(trace.step(tick)?.cell, Side::Forward, tick)?;
    let how = match (
        visit.parent,
        trace.queue_len(tick - 1) + 1 - trace.queue_len(tick),
    ) {
        (None, _) => " as a round began".into(),
        (Some(parent), 0) => format!(" from {parent}"),
        (Some(parent), back) => format!(" from {parent}, {} back", counted(back, "step")),
    };
    Some(format!(
        "entered {}{how}: {measure} = {}",
        visit.cell,
        amount(visit.priority?)
    ))
}

/// Owns up to the memory that the textbook's version does without.
pub fn memory(lane: &Lane, tick: usize) -> Option<Sentence> {
    let trace = lane.trace().filter(|_| lane.ended(tick).is_some())?;
    let rounds = counted(trace.round(tick)?.number, "round");
    Some(sentence(
        format!("{} took {rounds}", lane.label()),
        format!(
            " and had to keep a route of {}. To save time, ours also remembers each round’s g: up to {}.",
            counted(trace.kept(tick), "cell"),
            counted(trace.remembered(tick), "cell")
        ),
    ))
}
