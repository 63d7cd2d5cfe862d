//! The unit of cost on a grid. A straight step over plain ground costs [`STRAIGHT`] of them.

use std::f64::consts::SQRT_2;

use super::MAX_SIDE;
use crate::engine::node::Scale;
use crate::engine::search::{Cost, HUNDREDTHS};

pub(crate) const STRAIGHT: Cost = 2378;
/// 3363 / 2378 is √2 to seven decimals. 14 / 10 is coarse enough to pick wrong paths.
pub(crate) const DIAGONAL: Cost = 3363;

pub(super) const SCALE: Scale = Scale {
    unit: STRAIGHT,
    value: |units| ExactCost::from_units(units).value(),
    has_roots_up_to: Some(STRAIGHT * DIAGONAL),
};

/// No route costs more: it would cross every cell of the largest maze, diagonally, in heavy mud.
pub(crate) const MAX_COST: Cost = (MAX_SIDE * MAX_SIDE) as Cost * 9 * DIAGONAL;

// A grid's numbers fit in the frontier's entries.
// A priority is at most g + 5h, where a formula's h is at most a billion, and a cell arrives once from
// each neighbour. Only reopening can make the arrivals wrap round, which then affects ties alone.
const _: () = assert!((MAX_COST + 5_000_000_000 * STRAIGHT) * HUNDREDTHS < 1 << 51);
const _: () = assert!(8 * MAX_SIDE * MAX_SIDE < 1 << 26 && MAX_SIDE <= 1 << 11);

/// A cost as it is on paper: `straight + diagonal × √2`. What people are shown comes from this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExactCost {
    pub straight: u32,
    pub diagonal: u32,
}

impl ExactCost {
    /// This cost after steps over ground whose prices add up to `price`. A long step counts √2 times.
    #[inline]
    pub fn plus(self, price: u32, is_long: bool) -> Self {
        Self {
            straight: self.straight + price * u32::from(!is_long),
            diagonal: self.diagonal + price * u32::from(is_long),
        }
    }

    /// The cost of this many units. Under 3363 steps there is only one. Above, this is the one with
    /// the fewest diagonals, and the others are within one part in ten million of it.
    #[inline]
    pub fn from_units(units: Cost) -> Self {
        // DIAGONAL × DIAGONAL is 1 more than a multiple of STRAIGHT, so DIAGONAL undoes itself.
        let diagonal = units % STRAIGHT * DIAGONAL % STRAIGHT;
        Self {
            straight: ((units - diagonal * DIAGONAL) / STRAIGHT) as u32,
            diagonal: diagonal as u32,
        }
    }

    #[inline]
    pub fn units(self) -> Cost {
        Cost::from(self.straight) * STRAIGHT + Cost::from(self.diagonal) * DIAGONAL
    }

    /// As people count it, where a straight step is 1.
    #[inline]
    pub fn value(self) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * SQRT_2
    }
}
