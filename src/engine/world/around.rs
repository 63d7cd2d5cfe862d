//! What lies around each cell, worked out once. A search then reads two bytes for a cell, where it
//! would read three rows of the grid, each likely to be outside the cache.

use super::{Directions, Ground, Layout};

/// The directions in which a cell's neighbour is no wall, and in which it is mud.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Around {
    pub free: Directions,
    pub mud: Directions,
}

impl Around {
    /// For each cell of a padded array.
    pub fn of_all(ground: &[Ground], layout: Layout) -> Vec<Self> {
        let mut all = vec![Self::default(); ground.len()];
        let first = layout.stride() + 1;
        for direction in Directions::ALL {
            let neighbours = &ground[first.wrapping_add_signed(layout.offset(direction))..];
            for (around, neighbour) in all[first..].iter_mut().zip(neighbours) {
                around.free.0 |= u8::from(!neighbour.is_wall()) << direction.number();
                around.mud.0 |= u8::from(neighbour.is_mud()) << direction.number();
            }
        }
        all
    }

    /// Tells the neighbours of the cell at `index` of its new ground.
    pub fn follow_edit(all: &mut [Self], layout: Layout, index: usize, ground: Ground) {
        for direction in Directions::ALL {
            let Self { free, mud } = &mut all[index.wrapping_add_signed(-layout.offset(direction))];
            for (Directions(bits), is_set) in [(free, !ground.is_wall()), (mud, ground.is_mud())] {
                *bits = *bits & !(1 << direction.number()) | u8::from(is_set) << direction.number();
            }
        }
    }
}
