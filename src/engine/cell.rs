use std::fmt;

/// A place in a grid, counted from 0 at the top left. It prints as `(row,col)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downward.
    pub row: u16,
    /// Grows to the right.
    pub col: u16,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// How many rows and columns lie between two cells.
    #[inline(always)]
    pub(super) fn gap(self, other: Self) -> (u64, u64) {
        (
            self.row.abs_diff(other.row).into(),
            self.col.abs_diff(other.col).into(),
        )
    }

    /// The cell `steps` away. Past the top or left edge it wraps to a cell that no grid contains.
    #[inline(always)]
    pub(super) fn toward(self, direction: Direction, steps: u16) -> Self {
        let (down, right) = direction.delta();
        Self {
            row: self.row.wrapping_add_signed(down * steps as i16),
            col: self.col.wrapping_add_signed(right * steps as i16),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// One of eight directions, numbered in the order in which neighbours are tried:
///
/// ```text
/// 7 0 4
/// 3 · 1
/// 6 2 5
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction(u8);

impl Direction {
    pub const STRAIGHT: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    #[inline]
    pub const fn new(number: u8) -> Self {
        Self(number % 8)
    }

    #[inline]
    pub const fn number(self) -> usize {
        (self.0 % 8) as usize
    }

    /// The change in row and column.
    #[inline]
    pub const fn delta(self) -> (i16, i16) {
        const DOWN: [i16; 8] = [-1, 0, 1, 0, -1, 1, 1, -1];
        const RIGHT: [i16; 8] = [0, 1, 0, -1, 1, 1, -1, -1];
        (DOWN[self.number()], RIGHT[self.number()])
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    /// This direction after some quarter turns clockwise.
    #[inline]
    pub const fn turned(self, quarters: u8) -> Self {
        Self(self.0 & 4 | (self.0 + quarters) & 3)
    }

    /// The two straight directions that a diagonal is made of.
    #[inline]
    pub const fn parts(self) -> [Self; 2] {
        let first = Self(self.0 & 3);
        [first, first.turned(1)]
    }

    /// The diagonal an eighth of a turn clockwise from a straight direction.
    #[inline]
    pub const fn next_diagonal(self) -> Self {
        Self(self.0 | 4)
    }
}

/// A set of directions, one bit each. It iterates in the order in which neighbours are tried.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Directions(pub u8);

impl Directions {
    pub const ALL: Self = Self(u8::MAX);

    /// The directions that pass `test`. Written out, it compiles to no branch at all.
    #[inline(always)]
    pub fn those(test: impl Fn(Direction) -> bool) -> Self {
        #[inline(always)]
        fn bit(test: &impl Fn(Direction) -> bool, number: u8) -> u8 {
            u8::from(test(Direction(number))) << number
        }
        let straight = bit(&test, 0) | bit(&test, 1) | bit(&test, 2) | bit(&test, 3);
        Self(straight | bit(&test, 4) | bit(&test, 5) | bit(&test, 6) | bit(&test, 7))
    }

    #[inline]
    pub const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction.number())
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(Direction::new(lowest))
    }
}
