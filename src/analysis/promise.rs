//! What a search promises under its settings, and why it may not run at all.

use pathrace::engine::{Contestant, GoalTest, Movement, Promise, Weight};

use crate::analysis::words::{amount, capitalised};

/// Whether its settings give up a promise that its algorithm makes by default.
pub fn is_broken(contestant: Contestant, movement: Movement) -> bool {
    contestant.promise(movement) != contestant.algorithm.describe().promise
}

/// What in its settings costs it its promise, if anything does.
pub fn breach(contestant: Contestant, movement: Movement) -> Option<String> {
    let mut patient = contestant;
    patient.goal = GoalTest::Expanded;
    if is_broken(contestant, movement) && !is_broken(patient, movement) {
        return Some("it stops at the first route that it queues to the goal".into());
    }
    let (heuristic, weight) = (contestant.heuristic, contestant.weight.get());
    let when = if movement.has_unit_diagonals() {
        "cost 1"
    } else {
        "are allowed"
    };
    let too_long = format!(
        "{} distance overestimates when diagonals {when}",
        heuristic.title()
    );
    is_broken(contestant, movement).then(|| {
        match (
            heuristic.overestimates(movement),
            contestant.weight > Weight::ONE,
        ) {
            (true, true) => format!("{too_long}, and weight {weight} adds to that"),
            (true, false) => too_long,
            (false, _) => format!("weight {weight} makes its heuristic overestimate"),
        }
    })
}

pub fn sentence(contestant: Contestant, movement: Movement) -> String {
    match (contestant.promise(movement), breach(contestant, movement)) {
        (Promise::WithinFactor(factor), Some(why)) => {
            let factor = amount((factor * 100.0 - 1e-6).ceil() / 100.0);
            format!(
                "{}, so the path may cost up to {factor} times the cheapest.",
                capitalised(&why)
            )
        }
        (_, Some(why)) => format!(
            "{}, so the path may not be the {}.",
            capitalised(&why),
            if contestant.algorithm.jumps() {
                "shortest"
            } else {
                "cheapest"
            }
        ),
        (Promise::LowestCost, None) => "Promises the cheapest path.".into(),
        (Promise::FewestSteps, None) => "Promises the fewest steps, whatever they cost.".into(),
        (Promise::ShortestLength, None) => {
            "Promises the shortest path, and plans as if mud were plain.".into()
        }
        (_, None) => "Promises a path, not a good one.".into(),
    }
}

/// What stands in the way of a search that cannot run under this rule, with the search as its subject.
pub fn obstacle(movement: Movement) -> &'static str {
    match movement {
        Movement::Four => "needs 8-way movement",
        Movement::King => "needs diagonals that cost √2",
        _ => "cannot cut corners, which this movement rule allows",
    }
}
