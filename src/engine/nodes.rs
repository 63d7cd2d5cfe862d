use super::MAX_SIDE;
use super::cell::Direction;
use super::cost::{Cost, MAX_COST};

/// What one search knows about every cell, in an array laid out like the grid.
///
/// Each run stamps its nodes with its own generation, so starting over is O(1): a node with another
/// stamp counts as unseen.
#[derive(Clone, Debug, Default)]
pub(super) struct Nodes {
    nodes: Vec<Node>,
    /// This run's generation, already shifted into place. It counts down.
    stamp: u64,
}

/// One cell's record, in eight bytes so that more of them fit in the cache.
///
/// ```text
/// | generation: 12 | open: 1 | g: 37 | steps from the parent: 11 | their direction: 3 |
/// ```
///
/// As integers, closed < open and cheap < open and dear < unseen. One comparison therefore says
/// whether a new route to the cell is worth keeping.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node(u64);

const G_SHIFT: u32 = 14;
const LINK: u64 = (1 << G_SHIFT) - 1;
const OPEN: u64 = 1 << 51;
const GENERATION: u64 = 1 << 52;
const _: () = assert!(MAX_COST << G_SHIFT < OPEN && MAX_SIDE <= 1 << 11);

/// How a cell was reached: a straight run of steps from its parent. The first cell has none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub direction: Direction,
    pub steps: u16,
}

impl Link {
    pub const NONE: Self = Self {
        direction: Direction::new(0),
        steps: 0,
    };
}

impl Nodes {
    /// Forgets everything, and makes room for `len` nodes.
    pub fn reset(&mut self, len: usize) {
        if self.stamp == 0 || self.nodes.len() != len {
            self.nodes.clear();
            self.nodes.reserve_exact(len);
            self.nodes.resize(len, Node(u64::MAX));
            self.stamp = !(GENERATION - 1);
        }
        self.stamp -= GENERATION;
    }

    #[inline]
    pub fn all(&self) -> &[Node] {
        &self.nodes
    }

    /// Whether `node` is unseen, or open with a `g` strictly above this one.
    #[inline(always)]
    pub fn improves(&self, node: Node, g: Cost) -> bool {
        (self.stamp | OPEN | LINK) + (g << G_SHIFT) < node.0
    }

    #[inline(always)]
    pub fn is_seen(&self, index: usize) -> bool {
        self.nodes[index].0 < self.stamp + GENERATION
    }

    #[inline(always)]
    pub fn is_closed(&self, index: usize) -> bool {
        self.nodes[index].0 < self.stamp | OPEN
    }

    /// The cost so far of a seen cell.
    #[inline(always)]
    pub fn g(&self, index: usize) -> Cost {
        (self.nodes[index].0 & (OPEN - 1)) >> G_SHIFT
    }

    /// How a seen cell was reached.
    #[inline]
    pub fn link(&self, index: usize) -> Link {
        let bits = self.nodes[index].0 & LINK;
        Link {
            direction: Direction::new(bits as u8),
            steps: (bits >> 3) as u16,
        }
    }

    #[inline(always)]
    pub fn open(&mut self, index: usize, g: Cost, link: Link) {
        let link = u64::from(link.steps) << 3 | link.direction.number() as u64;
        self.nodes[index] = Node(self.stamp | OPEN | g << G_SHIFT | link);
    }

    #[inline(always)]
    pub fn close(&mut self, index: usize) {
        self.nodes[index].0 &= !OPEN;
    }
}
