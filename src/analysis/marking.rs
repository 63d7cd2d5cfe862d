//! Marks a student's pick of the next cell against the real queue, and says why it is right or wrong.

use pathrace::engine::{Cell, Contestant, Maze, Side, State, Trace, Visit};

use super::conventions::Decider;
use super::inspect::{next_side, side_suffix};
use super::pseudocode::symbol;
use super::race::Lane;
use super::words::{amount, told_apart};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// It is as good as the right cell, except for the tie rule. That costs no point.
    LostTie,
    Wrong,
}

/// None once the search has ended.
pub fn mark(maze: &Maze, lane: &Lane, tick: usize, cell: Cell) -> Option<(Mark, String)> {
    let trace = lane.trace().filter(|_| lane.ended(tick).is_none())?;
    if trace.step(tick + 1)?.cell == cell {
        return Some((Mark::Right, format!("Right: {cell}.")));
    } else if lane.contestant().algorithm.deepens() {
        return Some((Mark::Wrong, wrong_in_rounds(trace, tick + 1)?));
    }
    let side = next_side(trace, tick);
    let queue = trace.queue(side, tick);
    let best = queue.first()?;
    let why = match queue.iter().find(|visit| visit.cell == cell) {
        Some(picked) if picked.priority.is_some() && picked.priority <= best.priority => {
            return Some((Mark::LostTie, lost_tie(lane.contestant(), picked, best)));
        }
        Some(picked) => lost(lane.contestant(), picked, best),
        None if maze.grid().get(cell).is_wall() => format!("No: {cell} is a wall."),
        None if trace.state(cell, side, tick) == State::Expanded => {
            format!("No: {cell} is already expanded.")
        }
        None => format!(
            "No: {cell} is not in the queue{}.",
            side_suffix(trace, side)
        ),
    };
    Some((Mark::Wrong, why))
}

/// A search in rounds has no queue to point at, so this says what it does in that tick.
fn wrong_in_rounds(trace: &Trace, tick: usize) -> Option<String> {
    let next = trace.visit(trace.step(tick)?.cell, Side::Forward, tick)?;
    let why = match next.parent {
        Some(parent) => format!("the first neighbour of {parent} that it may enter"),
        None => format!(
            "as a round begins with bound {}",
            amount(trace.round(tick)?.bound)
        ),
    };
    Some(format!("No: it takes {}, {why}.", next.cell))
}

fn lost(contestant: Contestant, picked: &Visit, best: &Visit) -> String {
    let Some((theirs, lowest)) = picked.priority.zip(best.priority) else {
        let order = if best.arrival > picked.arrival {
            "later"
        } else {
            "earlier"
        };
        return format!(
            "No: that one is #{}; {} is #{}, queued {order}.",
            picked.arrival, best.cell, best.arrival
        );
    };
    let [theirs, lowest] = told_apart([theirs, lowest]);
    format!(
        "No: that one has {} = {theirs}; {} has {lowest}.",
        symbol(contestant),
        best.cell
    )
}

fn lost_tie(contestant: Contestant, picked: &Visit, best: &Visit) -> String {
    let reason = match Decider::between(contestant, best, picked) {
        Decider::LowerH => {
            let [lower, higher] = told_apart([best.h, picked.h].map(Option::unwrap_or_default));
            format!("has the lower h, {lower} against {higher}")
        }
        Decider::FirstQueued => "was queued first".into(),
        Decider::LastQueued => "was queued last".into(),
        place => format!("has the {}", place.words()),
    };
    let shared = format!(
        "{} = {}",
        symbol(contestant),
        amount(best.priority.unwrap_or_default())
    );
    format!(
        "Nearly: that one has {shared} too, and loses only on the tie rule. {} {reason}.",
        best.cell
    )
}
