//! The loop that the searches share, in words, with the numbers of one tick filled in.

use pathrace::engine::{Cell, Contestant, GoalTest, State, Trace, Visit, Weight};

use super::conventions::{self, Decider};
use super::inspect::{next_side, side_suffix};
use crate::analysis::race::{Lane, Standing};
use crate::analysis::words::{amount, as_shown, counted};

/// A line of pseudocode, and what it did in this tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub code: String,
    /// Whether it sets this search apart.
    pub marked: bool,
    pub note: String,
}

pub(super) fn line(code: String, marked: bool, note: Option<String>) -> CodeLine {
    let note = note.unwrap_or_default();
    CodeLine { code, marked, note }
}

pub fn lines(lane: &Lane, tick: usize) -> Vec<CodeLine> {
    let (contestant, tick) = (lane.contestant(), lane.ticks(tick));
    if contestant.algorithm.deepens() {
        return super::rounds::lines(lane, tick);
    }
    let (algorithm, trace) = (
        contestant.algorithm,
        lane.indexed_trace().filter(|_| tick > 0),
    );
    let two_sided = algorithm.is_bidirectional();
    let stops_on_queueing = contestant.in_effect().goal == GoalTest::Queued;
    let opening = if two_sided {
        "queue both ends, then take turns:"
    } else {
        "queue the start, then repeat:"
    };
    let taken = trace.and_then(|trace| choice(trace, contestant, tick, lane.is_user_trace()));
    let stopped = lane
        .path(tick)
        .map(|path| format!("stopped at tick {tick}, with cost {}", amount(path.cost())));
    let meeting = trace
        .filter(|_| two_sided)
        .map(|trace| match trace.meeting(tick) {
            Some((cell, distance)) => format!("μ = {}, through {cell}", amount(distance)),
            None => "μ = ∞: the sides have not met".into(),
        });
    let stopped = match (meeting, stopped) {
        (Some(meeting), Some(stopped)) => Some(format!("{meeting}; {stopped}")),
        (meeting, stopped) => meeting.or(stopped),
    };
    let ran_out = match lane.standing(tick) {
        Standing::NoPath => format!(". The queue is empty after tick {tick}: no path"),
        _ => String::new(),
    };
    let mut lines = vec![
        line(opening.into(), two_sided, None),
        line(format!("take {}", rule(contestant)), true, taken),
        line(
            format!("stop {}", conventions::stops(contestant)),
            two_sided || stops_on_queueing,
            stopped,
        ),
        line(
            format!("queue {}", conventions::queues(contestant)),
            algorithm.jumps(),
            trace.map(|trace| queued(trace, tick) + &ran_out),
        ),
    ];
    // A meeting, or the goal, is looked for among the cells just queued.
    if two_sided || stops_on_queueing {
        lines.swap(2, 3);
    }
    lines
}

/// Which cell a search takes next.
pub fn rule(contestant: Contestant) -> String {
    let weighted = format!("+ {}h", times_weight(contestant));
    contestant
        .algorithm
        .describe()
        .takes
        .replace("+ h", &weighted)
}

/// The letter for the number that a queue is sorted by, or `#` for the order of arrival.
pub fn symbol(contestant: Contestant) -> &'static str {
    contestant.algorithm.describe().sorted_by.unwrap_or("#")
}

/// Why the cell of a tick was the one taken. The user's own picks need not follow the rule.
fn choice(
    trace: &Trace,
    contestant: Contestant,
    tick: usize,
    is_user_trace: bool,
) -> Option<String> {
    let step = trace.step(tick)?;
    let queue = trace.queue(step.side, tick - 1);
    let took = format!("took {}{}", step.cell, side_suffix(trace, step.side));
    let Some(taken) = queue.iter().find(|visit| visit.cell == step.cell) else {
        return Some(format!("{took}, which was not in the queue"));
    };
    let (front, others) = queue.split_first()?;
    if is_user_trace {
        let number = |visit: &Visit| match visit.priority {
            Some(priority) => format!("{} = {}", symbol(contestant), amount(priority)),
            None => format!("#{}", visit.arrival),
        };
        let is_passed = front.cell != taken.cell
            && (front.priority < taken.priority || front.priority.is_none());
        return Some(match is_passed {
            true => format!(
                "{took}: {}, while {} waits at {}",
                number(taken),
                front.cell,
                number(front)
            ),
            false => format!("{took}: {}", number(taken)),
        });
    }
    let Some(priority) = taken.priority else {
        let among = match others.first() {
            None => "the only queued cell".into(),
            Some(next) if next.arrival < taken.arrival => {
                format!("the newest of {} queued cells", queue.len())
            }
            Some(_) => format!("the oldest of {} queued cells", queue.len()),
        };
        return Some(format!("{took}: #{}, {among}", taken.arrival));
    };
    let sum = match taken.h.filter(|_| contestant.algorithm.uses_weight()) {
        Some(h) => {
            let shown = as_shown(taken.g) + contestant.weight.get() * as_shown(h);
            // Each term is rounded on its own.
            let sign = if (shown - as_shown(priority)).abs() < 1e-6 {
                '='
            } else {
                '≈'
            };
            format!(
                "{} + {}{} {sign} ",
                amount(taken.g),
                times_weight(contestant),
                amount(h)
            )
        }
        None => String::new(),
    };
    let tied = others
        .iter()
        .take_while(|other| other.priority == taken.priority);
    let tie = match tied.clone().count() {
        0 => String::new(),
        all => {
            // The closest rivals come first in the queue, and the last part of the rule parts those.
            let mut deciders: Vec<&str> = tied
                .map(|other| Decider::between(contestant, taken, other).words())
                .collect();
            deciders.dedup();
            deciders.reverse();
            format!(
                ", tied with {}, {} wins",
                counted(all, "other"),
                deciders.join(" and then ")
            )
        }
    };
    Some(format!(
        "{took}: {} = {sum}{}{tie}",
        symbol(contestant),
        amount(priority)
    ))
}

fn queued(trace: &Trace, tick: usize) -> String {
    let side = next_side(trace, tick - 1);
    let describe = |&cell: &Cell| match trace.state(cell, side, tick - 1) {
        State::Queued => format!(" {cell} again"),
        State::Expanded => format!(" {cell} reopened"),
        _ => format!(" {cell}"),
    };
    match trace.queued_in(tick) {
        [] => "queued nothing".into(),
        cells => format!("queued{}", cells.iter().map(describe).collect::<String>()),
    }
}

fn times_weight(contestant: Contestant) -> String {
    if contestant.weight == Weight::ONE {
        String::new()
    } else {
        format!("{} × ", contestant.weight.get())
    }
}
