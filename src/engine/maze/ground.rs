/// What a cell is made of: a wall, plain ground, or mud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ground(u8);

impl Ground {
    /// Cannot be entered.
    pub const WALL: Self = Self(0);
    /// Costs 1 to enter.
    pub const PLAIN: Self = Self(1);
    /// The heaviest mud, which costs 9 to enter.
    pub const HEAVY_MUD: Self = Self(9);

    /// Mud that costs this much to enter, if the cost is from 2 to 9.
    pub const fn mud(cost: u8) -> Option<Self> {
        match cost {
            2..=9 => Some(Self(cost)),
            _ => None,
        }
    }

    /// What it costs to enter, or 0 for a wall.
    #[inline]
    pub const fn cost(self) -> u8 {
        self.0
    }

    /// Whether this is a wall.
    #[inline]
    pub const fn is_wall(self) -> bool {
        self.0 == 0
    }

    /// Whether this is mud of any cost.
    #[inline]
    pub const fn is_mud(self) -> bool {
        self.0 > 1
    }
}
