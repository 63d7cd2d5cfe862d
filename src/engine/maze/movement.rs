use super::cost::{DIAGONAL, STRAIGHT};
use super::{Direction, Directions};
use crate::engine::search::Cost;

/// Which steps are allowed. A diagonal step costs √2 times the cell that it enters, except under the
/// rules named after the king in chess, where it costs as much as a straight one.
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
    /// Diagonals too, even between two walls.
    EightAny,
    /// The steps of [`Self::Eight`], all at one cost.
    King,
    /// The steps of [`Self::EightCutting`], all at one cost.
    KingCutting,
    /// The steps of [`Self::EightAny`], all at one cost.
    KingAny,
}

impl Movement {
    /// Every movement rule.
    pub const ALL: &[Self] = &[
        Self::Four,
        Self::Eight,
        Self::EightCutting,
        Self::EightAny,
        Self::King,
        Self::KingCutting,
        Self::KingAny,
    ];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Four => "4-way",
            Self::Eight => "8-way",
            Self::EightCutting => "8-way, cutting corners",
            Self::EightAny => "8-way, between walls",
            Self::King => "8-way, diagonals cost 1",
            Self::KingCutting => "8-way, cutting corners, diagonals cost 1",
            Self::KingAny => "8-way, between walls, diagonals cost 1",
        }
    }

    /// Whether it has diagonal steps that cost as much as straight ones.
    #[inline]
    pub fn has_unit_diagonals(self) -> bool {
        matches!(self, Self::King | Self::KingCutting | Self::KingAny)
    }

    /// The same steps, with diagonals at cost 1 or at √2.
    pub fn with_unit_diagonals(self, unit: bool) -> Self {
        let pair = match self {
            Self::Four => [Self::Four; 2],
            Self::Eight | Self::King => [Self::Eight, Self::King],
            Self::EightCutting | Self::KingCutting => [Self::EightCutting, Self::KingCutting],
            Self::EightAny | Self::KingAny => [Self::EightAny, Self::KingAny],
        };
        pair[usize::from(unit)]
    }

    /// What a diagonal step costs and needs, if there are any.
    pub(super) fn diagonals_in_words(self) -> Option<String> {
        let cost = if self.has_unit_diagonals() {
            "as much as a straight one"
        } else {
            "√2 times as much"
        };
        let room = match self.with_unit_diagonals(false) {
            Self::Four => return None,
            Self::Eight => "needs both cells beside it free",
            Self::EightCutting => "needs one cell beside it free",
            _ => "may pass between two walls",
        };
        Some(format!("A diagonal step costs {cost}, and {room}"))
    }

    /// Whether a step in this direction costs √2 times a straight one.
    #[inline]
    pub(crate) fn is_long(self, direction: Direction) -> bool {
        direction.is_diagonal() && !self.has_unit_diagonals()
    }

    /// The cost of one step over plain ground.
    #[inline]
    pub(crate) fn length(self, direction: Direction) -> Cost {
        if self.is_long(direction) {
            DIAGONAL
        } else {
            STRAIGHT
        }
    }

    /// The legal steps from a cell with these free neighbours.
    #[inline(always)]
    pub(crate) fn steps(self, Directions(free): Directions) -> Directions {
        // Diagonal 4 + i passes between the straight directions i and i + 1.
        let one_side = free & 0b1111;
        let other_side = one_side >> 1 | (one_side & 1) << 3;
        let (both, either) = (one_side & other_side, one_side | other_side);
        // In the order of the variants. A `match` would be a jump in every tick.
        let diagonals = [0, both, either, 0b1111, both, either, 0b1111][self as usize];
        Directions(free & (diagonals << 4 | 0b1111))
    }
}
