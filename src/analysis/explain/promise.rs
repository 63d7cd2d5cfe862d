//! What a search promises under its settings.

use pathrace::engine::{Audit, GoalTest, Promise, Weight};

use super::pruning;
use crate::analysis::race::diagnosis::overestimate;
use crate::analysis::race::{Lane, Race};
use crate::analysis::words::{amount, capitalised};

/// Whether its settings give up a promise that its algorithm makes by default.
pub fn is_broken(lane: &Lane) -> bool {
    lane.promise()
        .is_some_and(|promise| promise != lane.contestant().algorithm.describe().promise)
}

/// The warning in the header of a search that has given up its promise. Once its path has turned out
/// optimal all the same, it must not seem to deny that.
pub fn caution(race: &Race, tick: usize, lane: &Lane) -> Option<&'static str> {
    let paths = lane.path(tick).zip(race.best());
    is_broken(lane).then(
        || match paths.is_some_and(|(path, best)| path.overpay(best).is_none()) {
            true => "not guaranteed",
            false => "may not be optimal",
        },
    )
}

/// What in its settings costs it its promise, if anything does.
pub fn breach(lane: &Lane) -> Option<String> {
    let (contestant, problem) = (lane.contestant(), &**lane.problem());
    let audit: Audit = lane.audit().copied().unwrap_or_default();
    let mut patient = contestant;
    patient.goal = GoalTest::Expanded;
    let weight = contestant.weight.get();
    let fault = match contestant.has_own_heuristic(problem) {
        _ if !is_broken(lane) => return None,
        true if lane.audit().is_none() => {
            return Some("there are too many states to audit its heuristic".into());
        }
        _ if patient.promise_after(&audit, problem) == contestant.algorithm.describe().promise => {
            return Some("it stops at the first route to the goal that it sees".into());
        }
        true if !audit.is_admissible() => Some("its heuristic is not admissible".into()),
        true if !contestant.is_covered_by_audit(problem) => {
            return Some("the audit of its heuristic does not cover this search".into());
        }
        true if patient.promise_after(&audit, problem) == Promise::AnyPath
            && !audit.is_consistent() =>
        {
            return Some("its heuristic is admissible but not consistent".into());
        }
        true => {
            return Some(format!(
                "weight {weight} can make its heuristic overestimate"
            ));
        }
        false => overestimate(lane.problem(), contestant),
    };
    Some(match fault {
        Some(fault) if contestant.weight > Weight::ONE => {
            format!("{fault}, and weight {weight} adds to that")
        }
        Some(fault) => fault,
        None => format!("weight {weight} makes its heuristic overestimate"),
    })
}

pub fn sentence(lane: &Lane) -> String {
    let Some(promise) = lane.promise() else {
        return "Its heuristic is being audited.".into();
    };
    match (promise, breach(lane).as_deref().map(capitalised)) {
        (Promise::WithinFactor(factor), Some(why)) => {
            let factor = amount((factor * 100.0 - 1e-6).ceil() / 100.0);
            format!("{why}, so the path may cost up to {factor} times as much as the optimal one.")
        }
        (_, Some(why)) if lane.contestant().algorithm.describe().jumps => {
            format!("{why}, so the path may not be the shortest.")
        }
        (_, Some(why)) => format!("{why}, so the path may not be optimal."),
        (Promise::LowestCost, None) => {
            "It promises an optimal path, which is one of the lowest cost.".into()
        }
        (Promise::FewestSteps, None) => "It promises the fewest steps, whatever they cost.".into(),
        (Promise::ShortestLength, None) => {
            "It promises the shortest path, and plans as if mud were plain.".into()
        }
        (_, None) if pruning::fate(lane.contestant()).is_some() => {
            "It promises nothing, and may miss a path that is there.".into()
        }
        (_, None) => "It promises a path, but not a good one.".into(),
    }
}
