use super::{
    Algorithm, Cost, EdgeOrder, GoalTest, HUNDREDTHS, NeighbourOrder, Stack, Ties, Visited,
};
use crate::engine::{Audit, Heuristic, Movement, SpaceKind};

/// An algorithm with its settings. Make one with `Algorithm::into` for a maze or [`Algorithm::on`] for a
/// graph, and change what you need.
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
    /// Used where [`Algorithm::uses_ties`].
    pub ties: Ties,
    /// Used on a maze by all but Jump Point Search.
    pub order: NeighbourOrder,
    /// Used on a graph.
    pub edge_order: EdgeOrder,
    /// Used where [`Algorithm::uses_stack`].
    pub stack: Stack,
    /// Used where [`Algorithm::uses_goal_test`].
    pub goal: GoalTest,
    /// Whether a closed node is queued again when a cheaper route to it is found. Used where
    /// [`Algorithm::can_reopen`].
    pub reopen: bool,
    /// Used where [`Algorithm::uses_visited`].
    pub visited: Visited,
    /// The kind of space that it is set up for. That decides which settings are its defaults.
    pub space: SpaceKind,
}

impl From<Algorithm> for Contestant {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            heuristic: Heuristic::default(),
            weight: Weight::ONE,
            ties: Ties::default(),
            order: NeighbourOrder::default(),
            stack: Stack::default(),
            goal: GoalTest::default(),
            reopen: false,
            edge_order: EdgeOrder::default(),
            visited: Visited::default(),
            space: SpaceKind::Maze,
        }
    }
}

impl Algorithm {
    /// This search with the defaults of a kind of space. A graph's give the answer that an exam expects.
    pub fn on(self, space: SpaceKind) -> Contestant {
        match space {
            SpaceKind::Maze => self.into(),
            SpaceKind::Graph => Contestant {
                ties: Ties::Alphabetical,
                stack: Stack::Recursive,
                visited: if self.deepens() {
                    Visited::Path
                } else {
                    Visited::All
                },
                space,
                ..self.into()
            }
            .in_effect(),
        }
    }
}

impl Contestant {
    /// The same search, with the default for each setting that makes no difference to its algorithm.
    pub fn in_effect(self) -> Self {
        fn kept<T: Default>(is_used: bool, setting: T) -> T {
            if is_used { setting } else { T::default() }
        }
        let algorithm = self.algorithm;
        let on_maze = self.space == SpaceKind::Maze;
        // Without an `h` to compare, these two tie rules are one, and each kind of space has its name for it.
        let goes_by_arrival =
            matches!(self.ties, Ties::LowerH | Ties::FirstQueued) && !algorithm.uses_weight();
        let ties = match (goes_by_arrival, on_maze) {
            (true, true) => Ties::LowerH,
            (true, false) => Ties::FirstQueued,
            (false, _) => self.ties,
        };
        let visited = kept(algorithm.uses_visited(), self.visited);
        Self {
            algorithm,
            heuristic: kept(algorithm.uses_heuristic(), self.heuristic),
            weight: kept(algorithm.uses_weight(), self.weight),
            ties: kept(algorithm.uses_ties(), ties),
            order: kept(on_maze && !algorithm.jumps(), self.order),
            edge_order: kept(!on_maze, self.edge_order),
            stack: kept(algorithm.uses_stack(), self.stack),
            goal: kept(algorithm.uses_goal_test(), self.goal),
            reopen: kept(
                algorithm.can_reopen() && visited == Visited::All,
                self.reopen,
            ),
            visited,
            space: self.space,
        }
    }

    /// Whether it keeps no visited set, so that a node may be queued and expanded many times.
    pub fn is_tree_search(self) -> bool {
        self.in_effect().visited != Visited::All
    }

    /// Whether its `h` is the user's own: a graph's table, or a maze's formula.
    pub fn has_own_heuristic(self) -> bool {
        self.algorithm.uses_heuristic()
            && (self.space == SpaceKind::Graph || self.heuristic.own_number().is_some())
    }

    /// What is guaranteed about its path, where this is the audit of its heuristic. For one that is built
    /// in, that is its [promise](Self::promise) on any maze.
    pub fn promise_after<N: Copy>(self, audit: &Audit<N>, movement: Movement) -> Promise {
        let own = self.in_effect();
        // A closed node stays closed, even if an inconsistent `h` had it taken by a dear route.
        let closes_for_good =
            own.visited == Visited::All && !own.reopen && !own.algorithm.deepens();
        // The audit says nothing of a search that ignores mud, or that also aims at the start.
        let is_sound = own.algorithm.runs_on_graphs()
            && own.goal != GoalTest::Queued
            && audit.is_admissible()
            && (audit.is_consistent() || !closes_for_good);
        match self.has_own_heuristic() && own.algorithm.uses_weight() && is_sound {
            true if own.weight <= Weight::ONE => Promise::LowestCost,
            true => Promise::WithinFactor(own.weight.get()),
            false => self.promise(movement),
        }
    }

    /// What is guaranteed about the path that this contestant finds. On a graph the movement rule makes no
    /// difference. Nothing is known of the user's own heuristic [before its audit](Self::promise_after).
    pub fn promise(self, movement: Movement) -> Promise {
        let (inflation, has_equal_steps) = match self.space {
            SpaceKind::Maze => (
                self.heuristic.inflation(movement),
                movement == Movement::Four || movement.has_unit_diagonals(),
            ),
            SpaceKind::Graph => (1.0, false),
        };
        let factor = self.weight.get() * inflation;
        // The first route to the goal is the best only where every last step is equally long.
        let stops_too_soon = self.in_effect().goal == GoalTest::Queued
            && self.algorithm.requeues()
            && !has_equal_steps;
        match self.algorithm.describe().promise {
            _ if stops_too_soon || self.has_own_heuristic() && self.weight.get() > 0.0 => {
                Promise::AnyPath
            }
            promise if factor <= 1.0 || !self.algorithm.uses_weight() => promise,
            Promise::LowestCost => Promise::WithinFactor(factor),
            _ => Promise::AnyPath,
        }
    }
}

/// How much `h` counts beside `g`: from 0 to 5, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight(u16);

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}

impl Weight {
    /// Plain A*.
    pub const ONE: Self = Self(100);

    /// The nearest weight, if `weight` is from 0 to 5.
    pub fn new(weight: f64) -> Option<Self> {
        (0.0..=5.0)
            .contains(&weight)
            .then(|| Self((weight * 100.0).round() as u16))
    }

    #[inline]
    pub(super) fn times(self, h: Cost) -> Cost {
        match self {
            Self::ONE => h,
            _ => h * self.hundredths() / HUNDREDTHS,
        }
    }

    #[inline]
    pub(crate) fn hundredths(self) -> Cost {
        self.0.into()
    }

    /// The weight as a number.
    pub fn get(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// What a search guarantees about its path. Every search finds a path if there is one, unless it
/// [gives up](crate::engine::Search::is_cut_short).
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
