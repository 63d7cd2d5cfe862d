use super::cost::Cost;
use super::{Heuristic, Movement};

/// An algorithm with its settings. Make one with `Algorithm::into` and change what you need.
///
/// ```
/// use pathrace::engine::{Algorithm, Contestant, Movement, Promise, Weight};
///
/// let mut hasty = Contestant::from(Algorithm::AStar);
/// hasty.weight = Weight::new(2.0).unwrap();
/// assert_eq!(hasty.promise(Movement::Four), Promise::WithinFactor(2.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Contestant {
    /// The search to run.
    pub algorithm: Algorithm,
    /// Used where [`Algorithm::uses_heuristic`].
    pub heuristic: Heuristic,
    /// Used where [`Algorithm::uses_weight`].
    pub weight: Weight,
    /// Used where [`Algorithm::uses_weight`]. Other searches take the entry queued first.
    pub ties: Ties,
}

impl From<Algorithm> for Contestant {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            heuristic: Heuristic::default(),
            weight: Weight::ONE,
            ties: Ties::default(),
        }
    }
}

impl Contestant {
    /// What is guaranteed about the path that this contestant finds.
    pub fn promise(self, movement: Movement) -> Promise {
        let factor = self.weight.get() * self.heuristic.inflation(movement);
        match self.algorithm.order() {
            Order::Oldest => Promise::FewestSteps,
            Order::Newest | Order::LowestH => Promise::AnyPath,
            Order::LowestG => Promise::LowestCost,
            Order::LowestF => match (self.algorithm == Algorithm::Jps, factor <= 1.0) {
                (false, true) => Promise::LowestCost,
                (false, false) => Promise::WithinFactor(factor),
                (true, true) => Promise::ShortestLength,
                (true, false) => Promise::AnyPath,
            },
        }
    }
}

/// A way to search.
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

    /// Whether it estimates the cost that is left.
    pub fn uses_heuristic(self) -> bool {
        matches!(self.order(), Order::LowestH | Order::LowestF)
    }

    /// Whether it orders its queue by `g + weight × h`, and so also has a tie rule to choose.
    pub fn uses_weight(self) -> bool {
        self.order() == Order::LowestF
    }

    /// Whether it searches from both ends.
    pub fn is_bidirectional(self) -> bool {
        matches!(
            self,
            Self::BidirectionalBfs | Self::BidirectionalDijkstra | Self::BidirectionalAStar
        )
    }

    /// Whether it can run under this movement rule.
    pub fn supports(self, movement: Movement) -> bool {
        self != Self::Jps || movement == Movement::Eight
    }

    pub(super) fn order(self) -> Order {
        match self {
            Self::Bfs | Self::BidirectionalBfs => Order::Oldest,
            Self::Dfs => Order::Newest,
            Self::Dijkstra | Self::BidirectionalDijkstra => Order::LowestG,
            Self::Greedy => Order::LowestH,
            Self::AStar | Self::BidirectionalAStar | Self::Jps => Order::LowestF,
        }
    }
}

/// Which queued cell goes next: the one real difference between the searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Oldest,
    Newest,
    LowestG,
    LowestH,
    LowestF,
}

impl Order {
    /// Priority units to one unit of cost. `f` is in hundredths, so that a weight needs no rounding.
    #[inline]
    pub fn priority_scale(self) -> Cost {
        match self {
            Self::LowestF => Weight::ONE.0.into(),
            _ => 1,
        }
    }
}

/// How A* chooses among cells of equal `g + weight × h`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ties {
    /// The lower `h`, and then the one queued first.
    #[default]
    LowerH,
    /// The one queued first.
    FirstQueued,
}

impl Ties {
    /// Every tie rule.
    pub const ALL: &[Self] = &[Self::LowerH, Self::FirstQueued];
}

/// How much `h` counts beside `g`: from 0 to 5, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight(pub(super) u16);

impl Weight {
    /// Plain A*.
    pub const ONE: Self = Self(100);

    /// The nearest weight, if `weight` is from 0 to 5.
    pub fn new(weight: f64) -> Option<Self> {
        (0.0..=5.0)
            .contains(&weight)
            .then(|| Self((weight * 100.0).round() as u16))
    }

    /// The weight as a number.
    pub fn get(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// What a search guarantees about its path. Every search finds a path if there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Promise {
    /// No path costs less.
    LowestCost,
    /// It costs at most this many times the lowest cost.
    WithinFactor(f64),
    /// No path has fewer steps.
    FewestSteps,
    /// No path is shorter, so none costs less in a maze without mud.
    ShortestLength,
    /// Nothing more than a path.
    AnyPath,
}
