//! Small races for the tests, on a problem of each kind.

use pathrace::engine::{DynProblem, NodeId, Problem, Words};
use pathrace::formats::{Deck, Rules};

use super::race::{Race, UserTrace};

/// The cheapest path is S A C G, at 7. The `h` of A is admissible and inconsistent.
pub const DIAMOND: &str =
    "h: S=0, A=6, B=0, C=0, G=0\nS -> A: 1\nS -> B: 1\nA -> C: 1\nB -> C: 3\nC -> G: 5";

/// The straight way is through mud.
pub const MUD: &str = "S9G\n...";

/// The finished race of a maze or a graph in our own text.
pub fn race(text: &str) -> Race {
    let deck: Deck = text.parse().unwrap();
    let setup = &deck.setups[0];
    finished(
        &setup.world.problem(setup.rules.movement),
        &setup.rules,
        None,
    )
}

pub fn finished(problem: &DynProblem, rules: &Rules, user_trace: Option<&UserTrace>) -> Race {
    let mut race = Race::new(problem, rules, user_trace);
    while race.has_work(true) {
        race.work(true);
    }
    race
}

/// A kind of problem that only these tests know: from 1 to a number, by adding 1 for 1 or doubling for 3.
struct Doubling {
    goal: u32,
    /// No state is higher.
    limit: u32,
}

impl Problem for Doubling {
    type State = u32;

    fn start(&self) -> u32 {
        1
    }

    fn is_goal(&self, &number: &u32) -> bool {
        number == self.goal
    }

    fn moves(&self, &number: &u32) -> impl IntoIterator<Item = (u32, f64)> {
        let moves = [
            (number.saturating_add(1), 1.0),
            (number.saturating_mul(2), 3.0),
        ];
        moves.into_iter().filter(|&(next, _)| next <= self.limit)
    }

    fn h(&self, number: &u32) -> f64 {
        if self.is_goal(number) { 0.0 } else { 1.0 }
    }
}

pub fn doubling(goal: u32, limit: u32) -> DynProblem {
    DynProblem::of_states(Doubling { goal, limit }, Words::STATES)
}

/// The four classic searches on the way from 1 to 10. The cheapest path is 1 2 3 4 5 10, at 7.
pub fn race_to_ten() -> Race {
    finished(&doubling(10, 12), &Rules::default(), None)
}

pub fn node(race: &Race, name: &str) -> NodeId {
    race.problem().node_named(name).unwrap()
}
