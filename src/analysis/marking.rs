//! Marks a student's pick of the next node against the real queue, and says why it is right or wrong.

use pathrace::engine::State;

use super::conventions::Decider;
use super::inspect::side_suffix;
use super::pseudocode::symbol;
use super::race::{Lane, Record, Visit};
use super::space::{Node, Nodes, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// It is as good as the right cell, except for the tie rule. That costs no point.
    LostTie,
    Wrong,
}

/// None once the search has ended.
pub fn mark(lane: &Lane, tick: usize, node: Node) -> Option<(Mark, String)> {
    let (record, name) = (
        lane.record().filter(|_| lane.ended(tick).is_none())?,
        lane.name(node),
    );
    if record.taken(tick + 1)?.node == node {
        return Some((Mark::Right, format!("Right: {name}.")));
    } else if lane.contestant().algorithm.deepens() {
        return Some((Mark::Wrong, wrong_in_rounds(lane, record, tick + 1)?));
    }
    let side = record.next_side(tick);
    let queue = record.queue(side, tick);
    let best = queue.first()?;
    let why = match queue.iter().find(|visit| visit.node == node) {
        Some(picked) if picked.priority.is_some() && picked.priority <= best.priority => {
            return Some((Mark::LostTie, lost_tie(lane, picked, best)));
        }
        Some(picked) => lost(lane, picked, best),
        None if lane.problem().is_wall(node) => format!("No: {name} is a wall."),
        None if record.state(node, side, tick) == State::Expanded => {
            format!("No: {name} is already expanded.")
        }
        None => format!(
            "No: {name} is not in the frontier{}.",
            side_suffix(record, side)
        ),
    };
    Some((Mark::Wrong, why))
}

/// A search in rounds has no queue to point at, so this says what it does in that tick.
fn wrong_in_rounds(lane: &Lane, record: &Record, tick: usize) -> Option<String> {
    let next = record.taken(tick)?;
    let why = match next.parent {
        Some(parent) => format!(
            "the first neighbour of {} that it may enter",
            lane.name(parent)
        ),
        None => format!(
            "as a round begins with bound {}",
            lane.amount(record.round(tick)?.bound)
        ),
    };
    Some(format!("No: it takes {}, {why}.", lane.name(next.node)))
}

fn lost(lane: &Lane, picked: &Visit, best: &Visit) -> String {
    let name = lane.name(best.node);
    let Some((theirs, lowest)) = picked.priority.zip(best.priority) else {
        let order = if best.arrival > picked.arrival {
            "later"
        } else {
            "earlier"
        };
        return format!(
            "No: that one is #{}; {name} is #{}, added {order}.",
            picked.arrival, best.arrival
        );
    };
    let [theirs, lowest] = lane.space().told_apart([theirs, lowest]);
    format!(
        "No: that one has {} = {theirs}; {name} has {lowest}.",
        symbol(lane.contestant())
    )
}

fn lost_tie(lane: &Lane, picked: &Visit, best: &Visit) -> String {
    let reason = match Decider::between(lane.contestant(), best, picked) {
        Decider::LowerH => {
            let [lower, higher] = lane
                .space()
                .told_apart([best.h, picked.h].map(Option::unwrap_or_default));
            format!("has the lower h, {lower} against {higher}")
        }
        Decider::FirstQueued => "was added first".into(),
        Decider::LastQueued => "was added last".into(),
        place => format!("has the {}", place.words()),
    };
    let shared = format!(
        "{} = {}",
        symbol(lane.contestant()),
        lane.amount(best.priority.unwrap_or_default())
    );
    format!(
        "Nearly: that one has {shared} too, and loses only on the tie rule. {} {reason}.",
        lane.name(best.node)
    )
}
