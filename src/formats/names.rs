use crate::engine::{Algorithm, Heuristic, Movement, Ties};

/// A choice with a fixed name in files, links and the page's hooks.
pub trait Named: Copy + PartialEq + 'static {
    /// Every choice.
    const CHOICES: &'static [Self];

    /// Its name, which no release changes.
    fn name(self) -> &'static str;

    /// The choice with this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        let matches = |choice: &Self| choice.name().eq_ignore_ascii_case(name);
        Self::CHOICES.iter().copied().find(matches)
    }
}

impl Named for Algorithm {
    const CHOICES: &'static [Self] = Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::Greedy => "greedy",
            Self::AStar => "astar",
            Self::Dfs => "dfs",
            Self::Jps => "jps",
            Self::BidirectionalBfs => "bidirectional-bfs",
            Self::BidirectionalDijkstra => "bidirectional-dijkstra",
            Self::BidirectionalAStar => "bidirectional-astar",
        }
    }
}

impl Named for Heuristic {
    const CHOICES: &'static [Self] = Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::Automatic => "automatic",
            Self::Manhattan => "manhattan",
            Self::Octile => "octile",
            Self::Euclidean => "euclidean",
            Self::Chebyshev => "chebyshev",
        }
    }
}

impl Named for Ties {
    const CHOICES: &'static [Self] = Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::LowerH => "lower-h",
            Self::FirstQueued => "first-queued",
        }
    }
}

impl Named for Movement {
    const CHOICES: &'static [Self] = Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::Four => "4",
            Self::Eight => "8",
            Self::EightCutting => "8-cut",
        }
    }
}
