//! The grid as bits, so that Jump Point Search can look along 56 cells in a few instructions.

use super::{Cell, Direction, Grid, Ground};

/// The grid's rows or columns, once for each straight direction.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BitLines([Lines; 4]);

impl BitLines {
    pub fn new(grid: &Grid) -> Self {
        let (by_row, stride) = (grid.padded(), grid.layout().stride());
        let mut by_column = vec![Ground::WALL; by_row.len()];
        for (col, column) in by_column.chunks_mut(by_row.len() / stride).enumerate() {
            copy_column(&by_row[col..], stride, column);
        }
        Self(Direction::STRAIGHT.map(|direction| {
            let is_upright = direction.delta().1 == 0;
            Lines::new(
                grid,
                direction,
                if is_upright { &by_column } else { by_row },
            )
        }))
    }

    /// Follows an edit. Building anew would stall each move of the brush on a big map.
    pub fn set(&mut self, cell: Cell, is_free: bool) {
        for lines in &mut self.0 {
            lines.set(cell, is_free);
        }
    }

    #[inline]
    pub fn toward(&self, direction: Direction) -> &Lines {
        &self.0[direction.number() % 4]
    }
}

#[inline(never)]
fn copy_column(by_row: &[Ground], stride: usize, column: &mut [Ground]) {
    for (copy, row) in column.iter_mut().zip(by_row.chunks(stride)) {
        *copy = row[0];
    }
}

/// A bit for each of up to 64 cells, the first one lowest, that is set if it is free.
#[inline(never)]
pub(super) fn free_bits(cells: &[Ground]) -> u64 {
    let push = |bits: u64, ground: &Ground| bits << 1 | u64::from(!ground.is_wall());
    cells.iter().rfold(0, push)
}

/// The padded grid with one bit set for each free cell, turned so that a step in one direction is
/// always a step to the next bit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lines {
    free: Vec<u8>,
    /// Set where a look ends: at a wall, or where a wall alongside has just ended.
    stops: Vec<u8>,
    /// How many bits lie between a cell and the one beside it.
    stride: usize,
    /// The position of cell (0,0), and what each row and column adds to it.
    corner: isize,
    per_row: isize,
    per_col: isize,
}

/// How a look along a line ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// The number of free cells passed, the last one included.
    pub steps: u16,
    /// Whether the last is a jump point. If not, a wall comes after it.
    pub found: bool,
}

/// Eight bytes read from any bit position hold at least this many whole bits.
const REACH: usize = 56;

impl Lines {
    /// `cells` is the padded grid, in lines along the direction or against it.
    fn new(grid: &Grid, direction: Direction, cells: &[Ground]) -> Self {
        let (height, width) = (grid.rows() as isize + 2, grid.cols() as isize + 2);
        let (stride, per_row, per_col) = match direction.delta() {
            (0, right) => (width, width * right as isize, right as isize),
            (down, _) => (height, down as isize, height * down as isize),
        };
        let first = if per_row > 0 { 0 } else { height * width - 1 };
        let backward = |part: &[Ground]| free_bits(part).reverse_bits() >> (64 - part.len());
        let words: Vec<u64> = match first {
            0 => cells.chunks(64).map(free_bits).collect(),
            _ => cells.rchunks(64).map(backward).collect(),
        };
        let mut lines = Self {
            free: words
                .iter()
                .chain(&[0; 2])
                .flat_map(|word| word.to_le_bytes())
                .collect(),
            stops: Vec::new(),
            stride: stride as usize,
            corner: first + per_row + per_col,
            per_row,
            per_col,
        };
        lines.stops = (0..lines.free.len())
            .map(|byte| lines.stops_in(byte))
            .collect();
        lines
    }

    #[inline]
    fn position(&self, cell: Cell) -> usize {
        (self.corner + cell.row as isize * self.per_row + cell.col as isize * self.per_col) as usize
    }

    #[inline(always)]
    pub fn is_free(&self, cell: Cell) -> bool {
        let at = self.position(cell);
        self.free[at / 8] >> (at % 8) & 1 == 1
    }

    fn set(&mut self, cell: Cell, is_free: bool) {
        let at = self.position(cell);
        self.free[at / 8] &= !(1 << (at % 8));
        self.free[at / 8] |= u8::from(is_free) << (at % 8);
        // A cell decides its own stop, and on each side the one level with it and the next.
        let (left, right) = (at - self.stride, at + self.stride);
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
        !free(at) | opens(at.wrapping_sub(self.stride)) | opens(at + self.stride)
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
#[inline]
fn window(bits: &[u8], position: usize) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&bits[position / 8..position / 8 + 8]);
    u64::from_le_bytes(bytes) >> (position % 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edited_bit_lines_equal_ones_built_anew() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..40 {
            let (rows, cols) = (1 + rng.usize(..12), 1 + rng.usize(..20));
            let mut grid = Grid::new(rows, cols).unwrap();
            grid.bit_lines();
            for _ in 0..100 {
                let cell = Cell::new(rng.usize(..rows) as u16, rng.usize(..cols) as u16);
                let ground = [Ground::WALL, Ground::PLAIN, Ground::HEAVY_MUD][rng.usize(..3)];
                grid.set(cell, ground);
                assert_eq!(grid.bit_lines(), &BitLines::new(&grid));
            }
        }
    }
}
