//! The grid as bits, so that Jump Point Search can look along 56 cells in a few instructions.

use super::cell::Direction;
use super::{Cell, Grid};

/// One [`Runway`] for each straight direction.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Runways([Runway; 4]);

impl Runways {
    pub fn new(grid: &Grid) -> Self {
        let mut runways = Direction::STRAIGHT.map(|direction| Runway::empty(grid, direction));
        for row in 0..grid.rows() as u16 {
            for (col, ground) in (0..).zip(grid.row(row)) {
                if !ground.is_wall() {
                    for runway in &mut runways {
                        let bit = runway.position(Cell::new(row, col));
                        runway.free[bit / 8] |= 1 << (bit % 8);
                    }
                }
            }
        }
        for runway in &mut runways {
            runway.stops = (0..runway.free.len())
                .map(|byte| runway.stops_in(byte))
                .collect();
        }
        Self(runways)
    }

    /// Follows an edit. Building anew would stall each move of the brush on a big map.
    pub fn set(&mut self, cell: Cell, is_free: bool) {
        for runway in &mut self.0 {
            runway.set(cell, is_free);
        }
    }

    #[inline]
    pub fn toward(&self, direction: Direction) -> &Runway {
        &self.0[direction.number() % 4]
    }
}

/// The padded grid with one bit set for each free cell, turned so that a step in one direction is
/// always a step to the next bit.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Runway {
    free: Vec<u8>,
    /// Set where a look ends: at a wall, or where a wall alongside has just ended.
    stops: Vec<u8>,
    /// How many bits lie between a cell and the one beside it.
    lane: usize,
    /// The position of cell (0,0), and what each row and column adds to it.
    corner: isize,
    per_row: isize,
    per_col: isize,
}

/// How a look along a runway ended.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    /// The number of free cells passed, the last one included.
    pub steps: u16,
    /// Whether the last is a jump point. If not, a wall comes after it.
    pub found: bool,
}

/// Eight bytes read from any bit position hold at least this many whole bits.
const REACH: usize = 56;

impl Runway {
    fn empty(grid: &Grid, direction: Direction) -> Self {
        let (height, width) = (grid.rows() as isize + 2, grid.cols() as isize + 2);
        let (lane, per_row, per_col) = match direction.delta() {
            (0, right) => (width, width * right as isize, right as isize),
            (down, _) => (height, down as isize, height * down as isize),
        };
        let first = if per_row > 0 { 0 } else { height * width - 1 };
        Self {
            free: vec![0; (height * width) as usize / 8 + 16],
            stops: Vec::new(),
            lane: lane as usize,
            corner: first + per_row + per_col,
            per_row,
            per_col,
        }
    }

    #[inline]
    fn position(&self, cell: Cell) -> usize {
        (self.corner + cell.row as isize * self.per_row + cell.col as isize * self.per_col) as usize
    }

    fn set(&mut self, cell: Cell, is_free: bool) {
        let at = self.position(cell);
        self.free[at / 8] &= !(1 << (at % 8));
        self.free[at / 8] |= u8::from(is_free) << (at % 8);
        // A cell decides its own stop, and on each side the one level with it and the next.
        let (left, right) = (at - self.lane, at + self.lane);
        for position in [at, left, left + 1, right, right + 1] {
            self.stops[position / 8] = self.stops_in(position / 8);
        }
    }

    /// One byte of `stops`, worked out from `free`.
    fn stops_in(&self, byte: usize) -> u8 {
        // A position beyond either end reads the spare zeros after the grid: walls, like the border.
        let last = (self.free.len() - 8) * 8;
        let free = |position: usize| window(&self.free, position.min(last)) as u8;
        let opens = |position: usize| free(position) & !free(position.wrapping_sub(1));
        let at = byte * 8;
        !free(at) | opens(at.wrapping_sub(self.lane)) | opens(at + self.lane)
    }

    /// Looks ahead for the goal or the next stop.
    #[inline(always)]
    pub fn look(&self, from: Cell, goal: Cell) -> Sight {
        let origin = self.position(from);
        let mut at = origin + 1;
        let stop = loop {
            match window(&self.stops, at) {
                0 => at += REACH,
                stops => break at + stops.trailing_zeros() as usize,
            }
        };
        let found = self.free[stop / 8] >> (stop % 8) & 1 == 1;
        let steps = stop - origin - usize::from(!found);
        let to_goal = self.position(goal).wrapping_sub(origin);
        let passes_goal = (1..=steps).contains(&to_goal);
        Sight {
            steps: if passes_goal { to_goal } else { steps } as u16,
            found: found || passes_goal,
        }
    }
}

/// The bits from `position` on: at least [`REACH`] of them, and then zeros.
#[inline(always)]
fn window(bits: &[u8], position: usize) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&bits[position / 8..position / 8 + 8]);
    u64::from_le_bytes(bytes) >> (position % 8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Ground;
    use crate::engine::rng::Rng;

    #[test]
    fn edited_runways_equal_ones_built_anew() {
        let mut rng = Rng(1);
        for _ in 0..40 {
            let (rows, cols) = (1 + rng.below(12), 1 + rng.below(20));
            let mut grid = Grid::new(rows, cols).unwrap();
            grid.runways();
            for _ in 0..100 {
                let cell = Cell::new(rng.below(rows) as u16, rng.below(cols) as u16);
                let ground = [Ground::WALL, Ground::PLAIN, Ground::HEAVY_MUD][rng.below(3)];
                grid.set(cell, ground);
                assert_eq!(grid.runways(), &Runways::new(&grid));
            }
        }
    }
}
