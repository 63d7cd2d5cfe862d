//! Every search, and all that the rest of the program knows about each.

use super::{Order, Promise};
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
    /// Iterative deepening: depth first, one step further in each round.
    Iddfs,
    /// IDA*: depth first, in rounds under a rising bound on `g + h`.
    IdaStar,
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
    /// What it does, to follow its title.
    pub idea: &'static str,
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
    pub(crate) method: Method,
}

/// How the loop in `best_first.rs` is put to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    OneWay,
    /// The same loop, on the space of `grid/jump_points.rs`.
    Jumping,
    /// Two such loops that take turns, in `bidirectional.rs`.
    Bidirectional,
    /// A loop of its own, in `deepening.rs`.
    Deepening,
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
    idea: "spreads in rings, and finds the fewest steps",
    promise: Promise::FewestSteps,
    weakness: Some("it counts steps, not their cost"),
    sorted_by: None,
    takes: "the cell added first",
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
    idea: "is uniform-cost search: it spreads by cost so far, and finds the optimal (cheapest) path",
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
    idea: "heads for the goal, whatever the way costs",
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
    idea: "adds cost so far to distance left, which aims the search",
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
    idea: "follows the newest cell as far as it leads",
    promise: Promise::AnyPath,
    weakness: Some("it follows the newest cell wherever it leads"),
    sorted_by: None,
    takes: "the cell added last",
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
    idea: "is A* that jumps along straight lines, and ignores mud",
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
    idea: "spreads in rings from both ends",
    stops: AT_THE_BEST_MEETING,
    method: Method::Bidirectional,
    ..BFS
};

const BIDIRECTIONAL_DIJKSTRA: Description = Description {
    name: "bidirectional-dijkstra",
    title: "Bidirectional Dijkstra",
    short_title: "Bi-Dijkstra",
    other_names: &[],
    idea: "spreads by cost from both ends",
    stops: AT_THE_BEST_MEETING,
    method: Method::Bidirectional,
    ..DIJKSTRA
};

const BIDIRECTIONAL_A_STAR: Description = Description {
    name: "bidirectional-astar",
    title: "Bidirectional A*",
    short_title: "Bi-A*",
    other_names: &[],
    idea: "aims from each end at the other",
    stops: AT_THE_BEST_MEETING,
    method: Method::Bidirectional,
    ..A_STAR
};

const IDDFS: Description = Description {
    name: "iddfs",
    title: "Iterative deepening",
    short_title: "IDDFS",
    other_names: &["IDS"],
    idea: "is iterative deepening: depth first again and again, one step further each round",
    takes: "the first neighbour with g ≤ bound, or back up",
    order: Order::LowestG,
    method: Method::Deepening,
    ..BFS
};

const IDA_STAR: Description = Description {
    name: "idastar",
    title: "IDA*",
    short_title: "IDA*",
    other_names: &["iterative deepening A*"],
    idea: "goes depth first again and again, under a rising bound on g + h",
    sorted_by: None,
    takes: "the first neighbour with g + h ≤ bound, or back up",
    method: Method::Deepening,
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
        Self::Iddfs,
        Self::IdaStar,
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
            Self::Iddfs => &IDDFS,
            Self::IdaStar => &IDA_STAR,
        }
    }

    /// Whether it estimates the cost that is left.
    pub fn uses_heuristic(self) -> bool {
        self.describe().order.uses_heuristic()
    }

    /// Whether it goes by `g + weight × h`.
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

    /// Whether it ends in the way that a [`GoalTest`](super::GoalTest) says.
    pub fn uses_goal_test(self) -> bool {
        !self.is_bidirectional() && !self.deepens()
    }

    /// Whether it can run as tree search.
    pub fn uses_visited(self) -> bool {
        self.runs_on_graphs()
    }

    /// Whether it can search a [`Graph`](crate::engine::Graph), and not only a maze.
    pub fn runs_on_graphs(self) -> bool {
        matches!(self.describe().method, Method::OneWay | Method::Deepening)
    }

    /// Whether it can be told to queue a closed cell again.
    pub fn can_reopen(self) -> bool {
        self.uses_weight() && self.can_replay()
    }

    /// Whether a [`Replay`](crate::engine::Replay) can judge someone's run of it.
    pub fn can_replay(self) -> bool {
        self.describe().method == Method::OneWay
    }

    /// Whether a [`Referee`](crate::engine::Referee) can judge someone's run of it.
    pub fn can_be_checked(self) -> bool {
        matches!(self.describe().method, Method::OneWay | Method::Deepening)
    }

    /// Whether it searches from both ends.
    pub fn is_bidirectional(self) -> bool {
        self.describe().method == Method::Bidirectional
    }

    /// Whether it jumps over cells, which it then has only scanned, and plans as if mud were plain.
    pub fn jumps(self) -> bool {
        self.describe().method == Method::Jumping
    }

    /// Whether it searches in rounds, and follows one route in place of keeping a queue.
    pub fn deepens(self) -> bool {
        self.describe().method == Method::Deepening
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
