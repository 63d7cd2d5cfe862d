//! The words for searches in rounds, which have a route where the others have a queue.

use pathrace::engine::{Setting, Trace, Visited};

use super::pseudocode::{CodeLine, line, rule};
use crate::analysis::race::{Lane, Standing};
use crate::analysis::words::{Sentence, Spelling, count, counted, sentence};

pub fn lines(lane: &Lane, tick: usize) -> Vec<CodeLine> {
    let (contestant, trace) = (lane.contestant(), lane.indexed());
    let measure = if contestant.algorithm.takes(Setting::Heuristic) {
        "f"
    } else {
        "g"
    };
    let round = trace
        .and_then(|trace| trace.round(tick))
        .map(|round| format!("round {}, bound {}", round.number, lane.amount(round.bound)));
    let stopped = match lane.standing(tick) {
        Standing::Found(path) => Some(format!(
            "stopped at tick {}, with cost {}",
            count(tick),
            lane.amount(path.cost())
        )),
        Standing::GaveUp => Some(format!("gave up after {}", counted(tick, "tick"))),
        _ => None,
    };
    let ran_out = (lane.standing(tick) == Standing::NoPath)
        .then(|| "nothing was turned away: no path".into());
    let skip = match contestant.visited {
        Visited::All => "skip it if entered at no higher g",
        Visited::Path => "skip it if it is on the route",
        _ => "skip nothing",
    };
    vec![
        line("each round, from the start:".into(), false, round),
        line(
            format!("enter {}", rule(lane)),
            true,
            trace.and_then(|trace| entered(lane, trace, tick, measure)),
        ),
        line(skip.into(), false, None),
        line("stop if it is the goal".into(), false, stopped),
        line(
            format!("next bound: lowest {measure} turned away"),
            true,
            ran_out,
        ),
    ]
}

/// What a tick did, and how far it had to back up for that.
fn entered(lane: &Lane, trace: &Trace, tick: usize, measure: &str) -> Option<String> {
    let visit = trace.taken(tick)?;
    let how = match (
        visit.parent.map(|parent| lane.name(parent)),
        trace.queue_len(tick - 1) + 1 - trace.queue_len(tick),
    ) {
        (None, _) => " as a round began".into(),
        (Some(parent), 0) => format!(" from {parent}"),
        (Some(parent), back) => format!(" from {parent}, {} back", counted(back, "step")),
    };
    Some(format!(
        "entered {}{how}: {measure} = {}",
        lane.name(visit.node),
        lane.amount(visit.priority?)
    ))
}

/// Says how much ours remembers besides the route, which is all that the textbook's version keeps.
pub fn memory(lane: &Lane, tick: usize) -> Option<Sentence> {
    let trace = lane.trace().filter(|_| lane.ended(tick).is_some())?;
    let rounds = counted(trace.round(tick)?.number, "round");
    let mut rest = format!(
        " and had to keep a route of {}.",
        lane.problem().counted(trace.kept(tick))
    );
    if !lane.contestant().is_tree_search() {
        rest += &format!(
            " To save time, ours also remembers each round’s g: up to {}.",
            lane.problem().counted(trace.remembered(tick))
        );
    }
    Some(sentence(format!("{} took {rounds}", lane.label()), rest))
}
