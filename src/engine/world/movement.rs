use super::{Directions, Ground};

/// Which steps are allowed. A diagonal step costs √2 times the cell that it enters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Movement {
    /// Up, right, down and left.
    #[default]
    Four,
    /// Diagonals too, when both cells beside the step are free.
    Eight,
    /// Diagonals too, when at least one cell beside the step is free.
    EightCutting,
}

impl Movement {
    /// Every movement rule.
    pub const ALL: &[Self] = &[Self::Four, Self::Eight, Self::EightCutting];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Four => "4-way",
            Self::Eight => "8-way",
            Self::EightCutting => "8-way, cutting corners",
        }
    }

    /// The legal steps from a cell with these neighbours.
    #[inline]
    pub(crate) fn steps(self, around: &[Ground; 8]) -> Directions {
        let Directions(free) = Directions::those(|to| !around[to.number()].is_wall());
        // Diagonal 4 + i passes between the straight directions i and i + 1.
        let one_side = free & 0b1111;
        let other_side = one_side >> 1 | (one_side & 1) << 3;
        let diagonals = match self {
            Self::Four => 0,
            Self::Eight => one_side & other_side,
            Self::EightCutting => one_side | other_side,
        };
        Directions(free & (diagonals << 4 | 0b1111))
    }
}
