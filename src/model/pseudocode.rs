//! The loop that the searches share, in words, with the numbers of the tick on show filled in.

use pathrace::engine::{Algorithm, Cell, Contestant, State, Ties, Trace, Visit, Weight};

use super::Model;
use super::inspect::{next_side, side_suffix};
use super::words::{self, amount, counted};

/// A line of pseudocode, and what it did in this tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub code: String,
    /// Whether it sets this search apart.
    pub marked: bool,
    pub note: String,
}

pub fn lines(model: &Model) -> Vec<CodeLine> {
    let (panel, race) = (model.view.subject, model.race());
    let (contestant, tick) = (
        model.rules().panels[panel],
        race.expanded(panel, model.tick()),
    );
    let algorithm = contestant.algorithm;
    let trace = race.trace(panel).filter(|_| tick > 0);
    let two_sided = algorithm.is_bidirectional();
    let ending = match (race.ended(panel, tick), race.path(panel, tick)) {
        (None, _) => String::new(),
        (Some(_), Some(path)) => {
            format!("stopped at tick {tick}, with cost {}", amount(path.cost()))
        }
        (Some(_), None) => format!("the queue ran empty at tick {tick}: no path"),
    };
    let line = |code: &str, marked, note| CodeLine {
        code: code.into(),
        marked,
        note,
    };
    vec![
        line(
            if two_sided {
                "queue both ends, then take turns:"
            } else {
                "queue the start, then repeat:"
            },
            two_sided,
            String::new(),
        ),
        line(
            &format!("take {}", rule(contestant)),
            true,
            trace
                .and_then(|trace| choice(trace, contestant, tick))
                .unwrap_or_default(),
        ),
        line(
            if two_sided {
                "stop if no meeting can be better"
            } else {
                "stop if it is the goal"
            },
            two_sided,
            ending,
        ),
        line(
            &format!("queue {}", queueing(algorithm)),
            algorithm == Algorithm::Jps,
            trace.map(|trace| queued(trace, tick)).unwrap_or_default(),
        ),
    ]
}

/// Which cell a search takes next.
pub fn rule(contestant: Contestant) -> String {
    match contestant.algorithm {
        Algorithm::Bfs | Algorithm::BidirectionalBfs => "the cell queued first".into(),
        Algorithm::Dfs => "the cell queued last".into(),
        _ if !contestant.algorithm.uses_weight() => {
            format!("the cell with the lowest {}", symbol(contestant))
        }
        _ => format!("the lowest f = g + {}h", times_weight(contestant)),
    }
}

/// Which cells a search queues.
pub fn queueing(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Jps => "jump points, if new or cheaper",
        Algorithm::Bfs | Algorithm::BidirectionalBfs | Algorithm::Dfs | Algorithm::Greedy => {
            "neighbours, if new"
        }
        _ => "neighbours, if new or cheaper",
    }
}

/// The letter for the number that a queue is sorted by.
pub fn symbol(contestant: Contestant) -> &'static str {
    match (
        contestant.algorithm.uses_weight(),
        contestant.algorithm.uses_heuristic(),
    ) {
        (true, _) => "f",
        (_, true) => "h",
        _ => "g",
    }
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
        let end = if contestant.algorithm == Algorithm::Dfs {
            "newest"
        } else {
            "oldest"
        };
        return Some(format!(
            "{took}: #{}, the {end} of {}",
            taken.arrival,
            counted(queue.len(), "queued cell")
        ));
    };
    let sum = match taken.h.filter(|_| contestant.algorithm.uses_weight()) {
        Some(h) => format!(
            "{} + {}{} = ",
            amount(taken.g),
            times_weight(contestant),
            amount(h)
        ),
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
        format!("{} × ", words::weight(contestant))
    }
}
