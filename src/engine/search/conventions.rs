//! The details on which courses differ. They change the counts, and seldom the idea.

use super::{Algorithm, Contestant};

/// The order in which the four straight neighbours are tried. Diagonals always follow, clockwise from
/// up-right. It prints as, and parses from, four initials such as `udlr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NeighbourOrder([u8; 4]);

const UP: u8 = 0;
const RIGHT: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 3;

impl Default for NeighbourOrder {
    #[inline]
    fn default() -> Self {
        Self([UP, RIGHT, DOWN, LEFT])
    }
}

impl NeighbourOrder {
    /// All 24, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        let fours = (0..=u8::MAX).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
        fours
            .filter(|four| (0..4).all(|way| four.contains(&way)))
            .map(Self)
    }

    /// Its directions in words.
    pub fn words(self) -> [&'static str; 4] {
        self.0
            .map(|way| ["up", "right", "down", "left"][usize::from(way)])
    }

    /// All eight, numbered as in `maze/direction.rs`.
    #[inline(always)]
    pub(crate) fn directions(self) -> [u8; 8] {
        let [a, b, c, d] = self.0;
        [a, b, c, d, 4, 5, 6, 7]
    }
}

/// The order in which the neighbours of a graph's node are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EdgeOrder {
    /// By their names, whatever the letter case, and with digits as numbers: N2 comes before N10.
    #[default]
    Alphabetical,
    /// As the edges were given.
    Listed,
}

impl EdgeOrder {
    /// Every order.
    pub const ALL: &[Self] = &[Self::Alphabetical, Self::Listed];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Alphabetical => "Alphabetical",
            Self::Listed => "As listed",
        }
    }
}

/// What a search does about nodes that it has been to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Visited {
    /// Graph search: it remembers every node that it has reached.
    #[default]
    All,
    /// Tree search that never adds a node to a path that has it already.
    Path,
    /// Tree search: every path is an entry of its own in the frontier, and nothing is closed.
    None,
}

impl Visited {
    /// Every choice.
    pub const ALL: &[Self] = &[Self::All, Self::Path, Self::None];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::All => "All: graph search",
            Self::Path => "On the path only",
            Self::None => "None: tree search",
        }
    }
}

/// How a search chooses among nodes of equal priority.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The lower `h`, and then the one queued first. Only A* has a use for the `h`.
    #[default]
    LowerH,
    /// The one queued first.
    FirstQueued,
    /// The one queued last.
    LastQueued,
    /// The lower row, and then the lower column: what Python's `heapq` does with `(f, (row, col))`.
    RowColumn,
    /// The lower column, and then the lower row.
    ColumnRow,
    /// On a graph, the name that comes first, and then the one queued first.
    Alphabetical,
}

impl Ties {
    /// Every tie rule that a graph has.
    pub const ON_GRAPHS: &[Self] = &[
        Self::Alphabetical,
        Self::FirstQueued,
        Self::LastQueued,
        Self::LowerH,
    ];

    /// Every tie rule that a maze has.
    pub const ALL: &[Self] = &[
        Self::LowerH,
        Self::FirstQueued,
        Self::LastQueued,
        Self::RowColumn,
        Self::ColumnRow,
    ];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::LowerH => "Lower h wins",
            Self::FirstQueued => "First added wins",
            Self::LastQueued => "Last added wins",
            Self::RowColumn => "Lower row, then column",
            Self::ColumnRow => "Lower column, then row",
            Self::Alphabetical => "Alphabetical",
        }
    }
}

/// What DFS does with a neighbour that is on its stack already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stack {
    /// Leaves it alone.
    #[default]
    Once,
    /// Puts it on top again, with its new parent.
    Again,
    /// The same, and stacks the neighbours backward, so that the first of them is taken first.
    Recursive,
}

impl Stack {
    /// Every kind of DFS.
    pub const ALL: &[Self] = &[Self::Once, Self::Again, Self::Recursive];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Once => "Each cell once",
            Self::Again => "On top again",
            Self::Recursive => "As by recursion",
        }
    }
}

/// When a search stops, and whether the goal is among the cells that it counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoalTest {
    /// It stops as it takes the goal, and counts it.
    #[default]
    Expanded,
    /// Taking the goal is a tick, and is left out of the count.
    Uncounted,
    /// It stops as it queues the goal, which is not counted.
    Queued,
}

impl GoalTest {
    /// Every goal test.
    pub const ALL: &[Self] = &[Self::Expanded, Self::Uncounted, Self::Queued];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Expanded => "Taken and counted",
            Self::Uncounted => "Taken, not counted",
            Self::Queued => "Stop when added",
        }
    }
}

/// The conventions of a course, under one name.
///
/// ```
/// use pathrace::engine::{Algorithm, Course};
///
/// let search = Course::Cs188.adapt(Algorithm::Dfs);
/// assert_eq!(search.to_string(), "dfs order=udrl stack=again goal=uncounted");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Course {
    /// The defaults.
    #[default]
    Pathrace,
    /// Harvard's CS50 AI, as in the lecture's `maze.py`.
    Cs50,
    /// Berkeley's CS188, as its Pacman autograder counts.
    Cs188,
    /// Russell and Norvig's textbook, as in aima-python.
    Aima,
}

impl Course {
    /// Every course.
    pub const ALL: &[Self] = &[Self::Pathrace, Self::Cs50, Self::Cs188, Self::Aima];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Pathrace => "Pathrace",
            Self::Cs50 => "CS50",
            Self::Cs188 => "CS188",
            Self::Aima => "AIMA",
        }
    }

    /// A search as this course runs it. It keeps its heuristic, its weight, its own numbers and its kind of space.
    pub fn adapt(self, search: impl Into<Contestant>) -> Contestant {
        let search = search.into();
        let mut adapted = Contestant {
            heuristic: search.heuristic,
            weight: search.weight,
            limit: search.limit,
            width: search.width,
            backtracks: search.backtracks,
            ..search.algorithm.on(search.space)
        };
        if self != Self::Pathrace {
            (adapted.ties, adapted.stack) = (Ties::FirstQueued, Stack::Once);
            adapted.edge_order = EdgeOrder::Listed;
        }
        match self {
            Self::Pathrace => {}
            Self::Cs50 => adapted.order = NeighbourOrder([UP, DOWN, LEFT, RIGHT]),
            Self::Cs188 => {
                adapted.order = NeighbourOrder([UP, DOWN, RIGHT, LEFT]);
                (adapted.goal, adapted.stack) = (GoalTest::Uncounted, Stack::Again);
            }
            Self::Aima if adapted.algorithm == Algorithm::Bfs => adapted.goal = GoalTest::Queued,
            Self::Aima => adapted.goal = GoalTest::Uncounted,
        }
        adapted.in_effect()
    }
}
