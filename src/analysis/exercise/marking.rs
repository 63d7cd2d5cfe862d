//! Marks a student's pick of the next node against the real queue, and says why it is right or wrong.

use pathrace::engine::{NodeId, NodeState, Trace, Visit};

use crate::analysis::explain::conventions::Decider;
use crate::analysis::explain::inspect::side_suffix;
use crate::analysis::explain::pseudocode::{rule, symbol};
use crate::analysis::race::Lane;
use crate::analysis::words::Spelling;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right,
    /// It is as good as the right node, except for the tie rule. That costs no point.
    LostTie,
    Wrong,
}

/// None once the search has ended.
pub fn mark(lane: &Lane, tick: usize, node: NodeId) -> Option<(Mark, String)> {
    let (trace, name) = (
        lane.trace().filter(|_| lane.ended(tick).is_none())?,
        lane.name(node),
    );
    if trace.taken(tick + 1)?.node == node {
        return Some((Mark::Right, format!("Right: {name}.")));
    } else if lane.contestant().algorithm.describe().has_rounds {
        return Some((Mark::Wrong, wrong_in_rounds(lane, trace, tick + 1)?));
    }
    let side = trace.next_side(tick);
    let queue = trace.queue(side, tick);
    let best = queue.first()?;
    let why = match queue.iter().find(|visit| visit.node == node) {
        Some(picked) if picked.compare(best).is_some_and(|order| order.is_le()) => {
            return Some((Mark::LostTie, lost_tie(lane, picked, best)));
        }
        Some(picked) => lost(lane, picked, best),
        None if !lane.problem().has(node) => {
            format!("No: {name} {}.", lane.problem().obstacle(node)?)
        }
        None if trace.state(node, side, tick) == NodeState::Dropped => {
            format!("No: {name} has been dropped from the frontier.")
        }
        None if trace.state(node, side, tick) == NodeState::Expanded => {
            format!("No: {name} is already expanded.")
        }
        None => format!(
            "No: {name} is not in the frontier{}.",
            side_suffix(trace, side)
        ),
    };
    Some((Mark::Wrong, why))
}

/// A search in rounds has no queue to point at, so this says what it does in that tick.
fn wrong_in_rounds(lane: &Lane, trace: &Trace, tick: usize) -> Option<String> {
    let next = trace.taken(tick)?;
    let why = match next.parent {
        Some(parent) => format!(
            "the first neighbour of {} that it may enter",
            lane.name(parent)
        ),
        None => format!(
            "as a round begins with bound {}",
            lane.amount(trace.round(tick)?.bound)
        ),
    };
    Some(format!("No: it takes {}, {why}.", lane.name(next.node)))
}

fn lost(lane: &Lane, picked: &Visit, best: &Visit) -> String {
    let name = lane.name(best.node);
    let algorithm = lane.contestant().algorithm;
    if algorithm.describe().prunes
        && (algorithm.describe().counts_cost || picked.priority <= best.priority)
    {
        return format!("No: it takes {}, which is {name}.", rule(lane));
    }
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
    let [theirs, lowest] = lane.problem().told_apart([theirs, lowest]);
    format!(
        "No: that one has {} = {theirs}; {name} has {lowest}.",
        symbol(lane.contestant())
    )
}

fn lost_tie(lane: &Lane, picked: &Visit, best: &Visit) -> String {
    let reason = match Decider::between(lane, best, picked) {
        Decider::LowerH => {
            let [lower, higher] = lane
                .problem()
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
