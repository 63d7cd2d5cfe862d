//! A search's conventions in words, for the pseudocode, practice, worksheets and checked traces.

use pathrace::engine::{Contestant, Course, GoalTest, Movement, Stack, Ties, Visit};
use pathrace::formats::Rules;

/// `up, right, down, left`.
fn neighbours(contestant: Contestant) -> String {
    contestant.order.words().join(", ")
}

/// The order of neighbours as a sentence, with the diagonals and their rule if there are any.
pub fn order_sentence(contestant: Contestant, movement: Movement) -> String {
    let diagonals = diagonals(movement)
        .map(|rule| format!(", then up-right, down-right, down-left, up-left. {rule}"));
    format!(
        "Try neighbours in the order {}{}.",
        neighbours(contestant),
        diagonals.unwrap_or_default()
    )
}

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

/// What a diagonal step costs and needs, if there are any.
fn diagonals(movement: Movement) -> Option<String> {
    let cost = if movement.has_unit_diagonals() {
        "as much as a straight one"
    } else {
        "√2 times as much"
    };
    let room = match movement.with_unit_diagonals(false) {
        Movement::Four => return None,
        Movement::Eight => "needs both cells beside it free",
        Movement::EightCutting => "needs one cell beside it free",
        _ => "may pass between two walls",
    };
    Some(format!("A diagonal step costs {cost}, and {room}"))
}

/// The cells that a search queues.
pub fn queues(contestant: Contestant) -> &'static str {
    let own = contestant.in_effect();
    match own.stack {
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
        Ties::LowerH if contestant.algorithm.uses_weight() => {
            "the lower h, then to the entry queued first"
        }
        Ties::LastQueued => "the entry queued last",
        Ties::RowColumn => "the lower row, then to the lower column",
        Ties::ColumnRow => "the lower column, then to the lower row",
        _ => "the entry queued first",
    }
}

/// The part of a tie rule that decides between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    LowerH,
    LowerRow,
    LowerColumn,
    FirstQueued,
    LastQueued,
}

impl Decider {
    /// What puts `winner` ahead of a cell with the same priority.
    pub fn between(contestant: Contestant, winner: &Visit, loser: &Visit) -> Self {
        match contestant.ties {
            Ties::LowerH if contestant.algorithm.uses_weight() && winner.h < loser.h => {
                Self::LowerH
            }
            Ties::RowColumn if winner.cell.row < loser.cell.row => Self::LowerRow,
            Ties::ColumnRow if winner.cell.col == loser.cell.col => Self::LowerRow,
            Ties::RowColumn | Ties::ColumnRow => Self::LowerColumn,
            Ties::LastQueued => Self::LastQueued,
            _ => Self::FirstQueued,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::LowerH => "lower h",
            Self::LowerRow => "lower row",
            Self::LowerColumn => "lower column",
            Self::FirstQueued => "first queued",
            Self::LastQueued => "last queued",
        }
    }
}

/// Each convention that is not the default, to follow “BFS with”.
pub fn departures(contestant: Contestant) -> Vec<String> {
    let (own, plain) = (
        contestant.in_effect(),
        Contestant::from(contestant.algorithm),
    );
    let stack = match own.stack {
        Stack::Recursive => "the first neighbour taken first, as by recursion",
        _ => "a waiting cell put on top again",
    };
    let goal = match own.goal {
        GoalTest::Queued => "a stop as soon as the goal is queued",
        _ => "the goal left out of the count",
    };
    [
        (
            own.order != plain.order,
            format!("neighbours {}", neighbours(own)),
        ),
        (
            own.ties != plain.ties,
            format!("ties going to {}", ties(own)),
        ),
        (own.stack != plain.stack, stack.into()),
        (own.reopen, "closed cells reopened".into()),
        (own.goal != plain.goal, goal.into()),
    ]
    .into_iter()
    .filter_map(|(differs, words)| differs.then_some(words))
    .collect()
}
