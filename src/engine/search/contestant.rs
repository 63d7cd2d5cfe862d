use super::Algorithm;
use crate::engine::world::cost::{Cost, HUNDREDTHS};
use crate::engine::{Heuristic, Movement};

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
        match self.algorithm.describe().promise {
            promise if factor <= 1.0 || !self.algorithm.uses_weight() => promise,
            Promise::LowestCost => Promise::WithinFactor(factor),
            _ => Promise::AnyPath,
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

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::LowerH => "Lower h wins",
            Self::FirstQueued => "First queued wins",
        }
    }

    #[inline]
    pub(super) fn tie_break(self, h: Cost) -> Cost {
        match self {
            Self::LowerH => h,
            Self::FirstQueued => 0,
        }
    }
}

/// How much `h` counts beside `g`: from 0 to 5, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight(u16);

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
        h * self.hundredths() / HUNDREDTHS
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
