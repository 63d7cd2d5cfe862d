//! A search's conventions in words, for the pseudocode, practice, worksheets and checked traces.

use pathrace::engine::{Contestant, Course, GoalTest, Setting, Stack, Ties, Visit, Visited};
use pathrace::formats::Rules;

use crate::analysis::race::Lane;

/// A search as it runs after a change of course. A setting in which it departed from the `old` course
/// is its own, and stays.
pub fn under_new_course(search: Contestant, old: Course, new: Course) -> Contestant {
    fn keep_own<T: PartialEq>(setting: &mut T, own: T, usual: T) {
        if own != usual {
            *setting = own;
        }
    }
    let (own, usual, mut changed) = (search.in_effect(), old.adapt(search), new.adapt(search));
    keep_own(&mut changed.order, own.order, usual.order);
    keep_own(&mut changed.edge_order, own.edge_order, usual.edge_order);
    keep_own(&mut changed.visited, own.visited, usual.visited);
    keep_own(&mut changed.ties, own.ties, usual.ties);
    keep_own(&mut changed.stack, own.stack, usual.stack);
    keep_own(&mut changed.goal, own.goal, usual.goal);
    keep_own(&mut changed.reopen, own.reopen, usual.reopen);
    changed
}

/// Like [`Rules::set_course`], except that each panel keeps its own settings.
pub fn change_course(rules: &mut Rules, new: Course) {
    let old = std::mem::replace(&mut rules.course, new);
    rules.panels = rules
        .panels
        .map(|search| under_new_course(search, old, new));
}

/// The nodes that a search queues.
pub fn queues(contestant: Contestant) -> &'static str {
    let own = contestant.in_effect();
    match own.stack {
        Stack::Recursive if own.visited == Visited::None => "all neighbours backward",
        Stack::Recursive if own.visited == Visited::Path => {
            "neighbours backward, if not on its path"
        }
        _ if own.visited == Visited::None => "all neighbours",
        _ if own.visited == Visited::Path => "neighbours, if not on its path",
        Stack::Again => "neighbours, if not expanded",
        Stack::Recursive => "neighbours backward, if not expanded",
        _ if own.reopen => "neighbours, if new or cheaper, even if closed",
        _ => own.algorithm.describe().queues,
    }
}

/// When a search stops.
pub fn stops(contestant: Contestant) -> &'static str {
    match contestant.in_effect().goal {
        GoalTest::Uncounted => "if it is the goal, which is not counted",
        GoalTest::Queued => "if the goal was among them",
        _ => contestant.algorithm.describe().stops,
    }
}

/// Who wins a tie.
pub fn ties(contestant: Contestant) -> &'static str {
    match contestant.ties {
        Ties::LowerH if contestant.algorithm.takes(Setting::Weight) => {
            "the lower h, then to the entry added first"
        }
        Ties::LastQueued => "the entry added last",
        Ties::RowColumn => "the lower row, then to the lower column",
        Ties::ColumnRow => "the lower column, then to the lower row",
        Ties::Alphabetical => "the name that comes first in the alphabet",
        _ => "the entry added first",
    }
}

/// The part of a tie rule that decides between two entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    LowerH,
    /// Something about the nodes themselves: `lower row`.
    Node(&'static str),
    FirstQueued,
    LastQueued,
}

impl Decider {
    /// What puts `winner` ahead of an entry with the same priority.
    pub fn between(lane: &Lane, winner: &Visit, loser: &Visit) -> Self {
        let Contestant {
            algorithm, ties, ..
        } = lane.contestant();
        match ties {
            Ties::LowerH if algorithm.takes(Setting::Weight) && winner.h < loser.h => Self::LowerH,
            Ties::LastQueued => Self::LastQueued,
            _ => lane
                .problem()
                .wins_by(ties, winner.node, loser.node)
                .map_or(Self::FirstQueued, Self::Node),
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::LowerH => "lower h",
            Self::Node(words) => words,
            Self::FirstQueued => "first added",
            Self::LastQueued => "last added",
        }
    }
}

/// Each convention that is not the default, to follow “BFS with”. `{node}` is still to be filled in.
pub fn departures(contestant: Contestant) -> Vec<String> {
    let (own, plain) = (
        contestant.in_effect(),
        contestant.algorithm.on(contestant.space),
    );
    let stack = match own.stack {
        Stack::Recursive => "the first neighbour taken first, as by recursion",
        Stack::Once => "a waiting {node} left where it is",
        _ => "a waiting {node} put on top again",
    };
    let goal = match own.goal {
        GoalTest::Queued => "a stop as soon as the goal is added",
        _ => "the goal left out of the count",
    };
    [
        (
            (own.order, own.edge_order) != (plain.order, plain.edge_order),
            format!("neighbours {}", own.order_in_words()),
        ),
        (
            own.ties != plain.ties,
            format!("ties going to {}", ties(own)),
        ),
        (own.stack != plain.stack, stack.into()),
        (own.reopen, "closed {node}s reopened".into()),
        (own.goal != plain.goal, goal.into()),
    ]
    .into_iter()
    .filter_map(|(differs, words)| differs.then_some(words))
    .collect()
}
