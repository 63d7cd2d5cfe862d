use super::cost::{Cost, DIAGONAL, STRAIGHT};
use super::{Cell, Movement};

/// How a search estimates `h`, the cost that is left. None of them looks at walls or mud.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// Manhattan for 4-way movement and octile otherwise: exact on open ground.
    #[default]
    Automatic,
    /// Rows plus columns. It overestimates when diagonal steps are allowed.
    Manhattan,
    /// Diagonal steps as far as they help, then straight ones.
    Octile,
    /// The straight line.
    Euclidean,
    /// Rows or columns, whichever is more.
    Chebyshev,
}

impl Heuristic {
    /// Every heuristic.
    pub const ALL: &[Self] = &[
        Self::Automatic,
        Self::Manhattan,
        Self::Octile,
        Self::Euclidean,
        Self::Chebyshev,
    ];

    /// What this heuristic stands for under a movement rule: never `Automatic`.
    pub fn under(self, movement: Movement) -> Self {
        match (self, movement) {
            (Self::Automatic, Movement::Four) => Self::Manhattan,
            (Self::Automatic, _) => Self::Octile,
            (chosen, _) => chosen,
        }
    }

    /// The most that the estimate can be, as a multiple of the true cost.
    pub(super) fn inflation(self, movement: Movement) -> f64 {
        if self == Self::Manhattan && movement != Movement::Four {
            (2 * STRAIGHT) as f64 / DIAGONAL as f64
        } else {
            1.0
        }
    }

    #[inline(always)]
    pub(super) fn estimate(self, from: Cell, to: Cell) -> Cost {
        let (rows, cols) = from.gap(to);
        let (long, short) = (rows.max(cols), rows.min(cols));
        match self {
            Self::Manhattan => (long + short) * STRAIGHT,
            Self::Octile | Self::Automatic => short * DIAGONAL + (long - short) * STRAIGHT,
            // Rounded down, so that it never overestimates.
            Self::Euclidean => {
                (((long * long + short * short) * STRAIGHT * STRAIGHT) as f64).sqrt() as Cost
            }
            Self::Chebyshev => long * STRAIGHT,
        }
    }
}
