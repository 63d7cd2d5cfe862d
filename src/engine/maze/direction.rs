/// One of eight directions, numbered in the order in which neighbours are usually tried:
///
/// ```text
/// 7 0 4
/// 3 · 1
/// 6 2 5
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Direction(u8);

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

    /// What a step adds to a cell's number.
    #[inline]
    pub fn stride(self) -> i32 {
        let (down, right) = self.delta();
        (i32::from(down) << 16) + i32::from(right)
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

/// A set of directions, one bit each. It iterates in the order of their numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Directions(pub u8);

impl Directions {
    pub const ALL: Self = Self(u8::MAX);

    /// The directions that pass `test`. Written out, it compiles to no branch at all.
    #[inline(always)]
    pub fn those(test: impl Fn(Direction) -> bool) -> Self {
        let bit = |number: u8| u8::from(test(Direction(number))) << number;
        Self(bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7))
    }

    #[inline]
    pub const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction.number())
    }

    #[inline]
    pub const fn has(self, direction: Direction) -> bool {
        self.0 >> direction.number() & 1 == 1
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The same directions in the order in which a list of all eight has them.
    #[inline(always)]
    pub fn in_order(self, order: [Direction; 8]) -> impl Iterator<Item = Direction> {
        // As one number, the list stays in a register.
        let order = u64::from_le_bytes(order.map(|direction| direction.0));
        let is_usual = order == 0x0706_0504_0302_0100;
        let at = move |place: Direction| {
            if is_usual {
                place
            } else {
                Direction((order >> (8 * place.number())) as u8)
            }
        };
        let places = if is_usual {
            self
        } else {
            Self::those(|place| self.has(at(place)))
        };
        places.map(at)
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(Direction::new(lowest))
    }
}
