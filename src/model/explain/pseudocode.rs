//! The loop that the searches share, in words, with the numbers of the tick on show filled in.

use pathrace::engine::{Cell, Contestant, State, Ties, Trace, Visit, Weight};

use super::inspect::{next_side, side_suffix};
use crate::model::Model;
use crate::model::words::{amount, as_shown, counted};

/// A line of pseudocode, and what it did in this tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub code: String,
    /// Whether it sets this search apart.
    pub marked: bool,
    pub note: String,
}

pub fn lines(model: &Model) -> Vec<CodeLine> {
    let lane = model.subject();
    let (contestant, tick) = (lane.contestant(), lane.expanded(model.tick()));
    let (algorithm, trace) = (contestant.algorithm, lane.trace().filter(|_| tick > 0));
    let two_sided = algorithm.is_bidirectional();
    let line = |code: String, marked, note: Option<String>| CodeLine {
        code,
        marked,
        note: note.unwrap_or_default(),
    };

    let opening = if two_sided {
        "queue both ends, then take turns:"
    } else {
        "queue the start, then repeat:"
    };
    let taken = trace.and_then(|trace| choice(trace, contestant, tick));
    let stopped = lane
        .path(tick)
        .map(|path| format!("stopped at tick {tick}, with cost {}", amount(path.cost())));
    let ran_out = match lane.ended(tick) {
        Some(_) if stopped.is_none() => format!(". The queue is empty after tick {tick}: no path"),
        _ => String::new(),
    };
    let mut lines = vec![
        line(opening.into(), two_sided, None),
        line(format!("take {}", rule(contestant)), true, taken),
        line(
            format!("stop {}", algorithm.describe().stops),
            two_sided,
            stopped,
        ),
        line(
            format!("queue {}", algorithm.describe().queues),
            algorithm.jumps(),
            trace.map(|it| queued(it, tick) + &ran_out),
        ),
    ];
    // A meeting is looked for among the cells just queued.
    if two_sided {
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

/// Whether the lower `h` is what puts `winner` ahead of a cell with the same priority.
pub fn wins_on_h(contestant: Contestant, winner: &Visit, loser: &Visit) -> bool {
    contestant.algorithm.uses_weight() && contestant.ties == Ties::LowerH && winner.h < loser.h
}

/// Why the cell of a tick was the one taken.
fn choice(trace: &Trace, contestant: Contestant, tick: usize) -> Option<String> {
    let side = trace.step(tick)?.side;
    let queue = trace.queue(side, tick - 1);
    let (taken, others) = queue.split_first()?;
    let took = format!("took {}{}", taken.cell, side_suffix(trace, side));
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
    let on_h = tied
        .clone()
        .filter(|other| wins_on_h(contestant, taken, other))
        .count();
    let tie = match tied.count() {
        0 => String::new(),
        all => {
            let winner = match on_h {
                0 => "first queued",
                _ if on_h == all => "lower h",
                _ => "lower h and then first queued",
            };
            format!(", tied with {}, {winner} wins", counted(all, "other"))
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
