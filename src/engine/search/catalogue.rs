//! Every search, and all that the rest of the program knows about each.

use super::Promise;
use super::rule::Order;
use crate::engine::Movement;

/// A way to search. It prints as, and parses from, its [name](Description::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search: first in, first out.
    Bfs,
    /// Lowest `g` first.
    Dijkstra,
    /// Lowest `h` first.
    Greedy,
    /// Lowest `g + h` first.
    AStar,
    /// Depth-first search: last in, first out.
    Dfs,
    /// Jump Point Search: A* over the cells where a shortest path may turn. It ignores mud.
    Jps,
    /// BFS from both ends.
    BidirectionalBfs,
    /// Dijkstra from both ends.
    BidirectionalDijkstra,
    /// A* from both ends.
    BidirectionalAStar,
}

/// A search's entry in the catalogue. Of its words, only `name` is the same in every release.
///
/// ```
/// use pathrace::engine::Algorithm;
///
/// let search: Algorithm = "uniform cost".parse()?;
/// assert_eq!(search.describe().title, "Dijkstra");
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Description {
    /// Its name in files, links and the page's hooks.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The same where room is short.
    pub short_title: &'static str,
    /// What else courses call it.
    pub other_names: &'static [&'static str],
    /// What it guarantees, as long as its heuristic does not overestimate.
    pub promise: Promise,
    /// Why its path may cost more than the cheapest even then.
    pub weakness: Option<&'static str>,
    /// The letter for the number that its queue is sorted by, unless it goes by arrival.
    pub sorted_by: Option<&'static str>,
    /// Pseudocode: the cell that it takes.
    pub takes: &'static str,
    /// Pseudocode: when it stops.
    pub stops: &'static str,
    /// Pseudocode: the cells that it queues.
    pub queues: &'static str,
    pub(super) order: Order,
    pub(super) method: Method,
}

/// How the loop in `best_first.rs` is put to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    OneWay,
    /// See `jump_point.rs`.
    Jumping,
    /// See `bidirectional.rs`.
    Bidirectional,
}

const AT_THE_GOAL: &str = "if it is the goal";
const AT_THE_BEST_MEETING: &str = "if no meeting can be better";
const NEW: &str = "neighbours, if new";
const NEW_OR_CHEAPER: &str = "neighbours, if new or cheaper";

const BFS: Description = Description {
    name: "bfs",
    title: "BFS",
    short_title: "BFS",
    other_names: &["breadth-first", "queue"],
    promise: Promise::FewestSteps,
    weakness: Some("it counts steps, not their cost"),
    sorted_by: None,
    takes: "the cell queued first",
    stops: AT_THE_GOAL,
    queues: NEW,
    order: Order::Oldest,
    method: Method::OneWay,
};

const DIJKSTRA: Description = Description {
    name: "dijkstra",
    title: "Dijkstra",
    short_title: "Dijkstra",
    other_names: &["uniform cost", "UCS"],
    promise: Promise::LowestCost,
    weakness: None,
    sorted_by: Some("g"),
    takes: "the cell with the lowest g",
    stops: AT_THE_GOAL,
    queues: NEW_OR_CHEAPER,
    order: Order::LowestG,
    method: Method::OneWay,
};

const GREEDY: Description = Description {
    name: "greedy",
    title: "Greedy",
    short_title: "Greedy",
    other_names: &["best-first", "greedy best-first"],
    promise: Promise::AnyPath,
    weakness: Some("it looks only at the distance left"),
    sorted_by: Some("h"),
    takes: "the cell with the lowest h",
    stops: AT_THE_GOAL,
    queues: NEW,
    order: Order::LowestH,
    method: Method::OneWay,
};

const A_STAR: Description = Description {
    name: "astar",
    title: "A*",
    short_title: "A*",
    other_names: &[],
    promise: Promise::LowestCost,
    weakness: None,
    sorted_by: Some("f"),
    takes: "the lowest f = g + h",
    stops: AT_THE_GOAL,
    queues: NEW_OR_CHEAPER,
    order: Order::LowestF,
    method: Method::OneWay,
};

const DFS: Description = Description {
    name: "dfs",
    title: "DFS",
    short_title: "DFS",
    other_names: &["depth-first", "stack"],
    promise: Promise::AnyPath,
    weakness: Some("it follows the newest cell wherever it leads"),
    sorted_by: None,
    takes: "the cell queued last",
    stops: AT_THE_GOAL,
    queues: NEW,
    order: Order::Newest,
    method: Method::OneWay,
};

const JPS: Description = Description {
    name: "jps",
    title: "Jump Point Search",
    short_title: "JPS",
    other_names: &[],
    promise: Promise::ShortestLength,
    weakness: Some("it plans as if mud were plain"),
    queues: "jump points, if new or cheaper",
    method: Method::Jumping,
    ..A_STAR
};

const BIDIRECTIONAL_BFS: Description = Description {
    name: "bidirectional-bfs",
    title: "Bidirectional BFS",
    short_title: "Bi-BFS",
    other_names: &[],
    stops: AT_THE_BEST_MEETING,
    method: Method::Bidirectional,
    ..BFS
};

const BIDIRECTIONAL_DIJKSTRA: Description = Description {
    name: "bidirectional-dijkstra",
    title: "Bidirectional Dijkstra",
    short_title: "Bi-Dijkstra",
    other_names: &[],
    stops: AT_THE_BEST_MEETING,
    method: Method::Bidirectional,
    ..DIJKSTRA
};

const BIDIRECTIONAL_A_STAR: Description = Description {
    name: "bidirectional-astar",
    title: "Bidirectional A*",
    short_title: "Bi-A*",
    other_names: &[],
    stops: AT_THE_BEST_MEETING,
    method: Method::Bidirectional,
    ..A_STAR
};

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::Bfs,
        Self::Dijkstra,
        Self::Greedy,
        Self::AStar,
        Self::Dfs,
        Self::BidirectionalBfs,
        Self::BidirectionalDijkstra,
        Self::BidirectionalAStar,
        Self::Jps,
    ];

    /// The four that race by default.
    pub const CLASSIC: [Self; 4] = [Self::Bfs, Self::Dijkstra, Self::Greedy, Self::AStar];

    /// Its entry in the catalogue.
    pub fn describe(self) -> &'static Description {
        match self {
            Self::Bfs => &BFS,
            Self::Dijkstra => &DIJKSTRA,
            Self::Greedy => &GREEDY,
            Self::AStar => &A_STAR,
            Self::Dfs => &DFS,
            Self::Jps => &JPS,
            Self::BidirectionalBfs => &BIDIRECTIONAL_BFS,
            Self::BidirectionalDijkstra => &BIDIRECTIONAL_DIJKSTRA,
            Self::BidirectionalAStar => &BIDIRECTIONAL_A_STAR,
        }
    }

    /// Whether it estimates the cost that is left.
    pub fn uses_heuristic(self) -> bool {
        self.describe().order.uses_heuristic()
    }

    /// Whether it orders its queue by `g + weight × h`.
    pub fn uses_weight(self) -> bool {
        self.describe().order == Order::LowestF
    }

    /// Whether its queue is sorted by a number, so that cells can tie.
    pub fn uses_ties(self) -> bool {
        self.describe().sorted_by.is_some()
    }

    /// Whether its queue is a stack.
    pub fn uses_stack(self) -> bool {
        self.describe().order == Order::Newest
    }

    /// Whether it ends at the goal, and not at a meeting.
    pub fn uses_goal_test(self) -> bool {
        !self.is_bidirectional()
    }

    /// Whether it can be told to queue a closed cell again.
    pub fn can_reopen(self) -> bool {
        self.uses_weight() && self.can_replay()
    }

    /// Whether a [`Replay`](super::Replay) can judge someone's run of it.
    pub fn can_replay(self) -> bool {
        self.describe().method == Method::OneWay
    }

    /// Whether it searches from both ends.
    pub fn is_bidirectional(self) -> bool {
        self.describe().method == Method::Bidirectional
    }

    /// Whether it jumps over cells, which it then has only scanned, and plans as if mud were plain.
    pub fn jumps(self) -> bool {
        self.describe().method == Method::Jumping
    }

    /// Whether it queues a waiting cell again when it finds a cheaper route to it.
    pub fn requeues(self) -> bool {
        self.describe().order.counts_cost()
    }

    /// Whether it can run under this movement rule.
    pub fn supports(self, movement: Movement) -> bool {
        !self.jumps() || movement == Movement::Eight
    }
}
