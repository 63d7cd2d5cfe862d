//! What a search promises under its settings, and why it may not run at all.

use pathrace::engine::{Contestant, Heuristic, Movement, Promise, Weight};

use crate::model::words::{amount, capitalised};

/// Whether its settings give up a promise that its algorithm makes by default.
pub fn is_broken(contestant: Contestant, movement: Movement) -> bool {
    contestant.promise(movement) != contestant.algorithm.describe().promise
}

/// What makes its heuristic overestimate, if that costs it its promise.
pub fn overestimate(contestant: Contestant, movement: Movement) -> Option<String> {
    const MANHATTAN: &str = "Manhattan distance overestimates when diagonals are allowed";
    let weight = contestant.weight.get();
    let is_manhattan = contestant.heuristic == Heuristic::Manhattan && movement != Movement::Four;
    is_broken(contestant, movement).then(|| match (is_manhattan, contestant.weight > Weight::ONE) {
        (true, true) => format!("{MANHATTAN}, and weight {weight} adds to that"),
        (true, false) => MANHATTAN.into(),
        (false, _) => format!("weight {weight} makes its heuristic overestimate"),
    })
}

pub fn sentence(contestant: Contestant, movement: Movement) -> String {
    match (
        contestant.promise(movement),
        overestimate(contestant, movement),
    ) {
        (Promise::WithinFactor(factor), Some(why)) => {
            let factor = amount((factor * 100.0 - 1e-6).ceil() / 100.0);
            format!(
                "{}, so the path may cost up to {factor} times the cheapest.",
                capitalised(&why)
            )
        }
        (_, Some(why)) => format!(
            "{}, so the path may not be the shortest.",
            capitalised(&why)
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
        _ => "cannot cut corners, which this movement rule allows",
    }
}
