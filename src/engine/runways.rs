//! The grid as bits, so that Jump Point Search can look along 55 cells in a few instructions.

use super::cell::Direction;
use super::{Cell, Grid};

/// One [`Runway`] for each straight direction.
#[derive(Clone, Debug)]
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
        Self(runways)
    }

    #[inline]
    pub fn toward(&self, direction: Direction) -> &Runway {
        &self.0[direction.number() % 4]
    }
}

/// The padded grid with one bit set for each free cell, turned so that a step in one direction is
/// always a step to the next bit.
#[derive(Clone, Debug)]
pub(super) struct Runway {
    free: Vec<u8>,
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

/// Eight bytes read from any bit position hold at least 56 whole bits, the first being where we are.
const REACH: usize = 55;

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

    #[inline(always)]
    fn window(&self, position: usize) -> u64 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&self.free[position / 8..position / 8 + 8]);
        u64::from_le_bytes(bytes) >> (position % 8)
    }

    /// Looks ahead for the goal, a wall, or a cell where a wall alongside has just ended.
    #[inline(always)]
    pub fn look(&self, from: Cell, goal: Cell) -> Sight {
        let origin = self.position(from);
        let mut at = origin;
        let (steps, found) = loop {
            let ahead = self.window(at);
            let (left, right) = (self.window(at - self.lane), self.window(at + self.lane));
            let openings = left & !(left << 1) | right & !(right << 1);
            let stop = ((openings | !ahead) >> 1).trailing_zeros() as usize + 1;
            if stop <= REACH {
                let found = ahead >> stop & 1 == 1;
                break (at - origin + stop - usize::from(!found), found);
            }
            at += REACH;
        };
        let to_goal = self.position(goal).wrapping_sub(origin);
        let passes_goal = (1..=steps).contains(&to_goal);
        Sight {
            steps: if passes_goal { to_goal } else { steps } as u16,
            found: found || passes_goal,
        }
    }
}
