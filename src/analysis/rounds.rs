//! The words for searches in rounds, which have a route where the others have a queue.

use pathrace::engine::{Side, Trace};

use super::pseudocode::{CodeLine, line, rule};
use super::verdict::{Sentence, sentence};
use crate::analysis::race::{Lane, Standing};
use crate::analysis::words::{amount, count, counted};

pub fn lines(lane: &Lane, tick: usize) -> Vec<CodeLine> {
    let (contestant, trace) = (lane.contestant(), lane.indexed_trace());
    let measure = if contestant.algorithm.uses_heuristic() {
        "f"
    } else {
        "g"
    };
    let round = trace
        .and_then(|trace| trace.round(tick))
        .map(|round| format!("round {}, bound {}", round.number, amount(round.bound)));
    let stopped = match lane.standing(tick) {
        Standing::Found(path) => Some(format!(
            "stopped at tick {}, with cost {}",
            count(tick),
            amount(path.cost())
        )),
        Standing::GaveUp => Some(format!("gave up after {}", counted(tick, "tick"))),
        _ => None,
    };
    let ran_out = (lane.standing(tick) == Standing::NoPath)
        .then(|| "nothing was turned away: no path".into());
    vec![
        line("each round, from the start:".into(), false, round),
        line(
            format!("enter {}", rule(contestant)),
            true,
            trace.and_then(|trace| entered(trace, tick, measure)),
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

/// Says how much ours remembers besides the route, which is all that the textbook's version keeps.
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
