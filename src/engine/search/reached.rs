//! The textbook's `cost_so_far`, `came_from` and closed set, as one small record for each cell.

use super::graph::Edge;
use crate::engine::world::cost::{Cost, MAX_COST};
use crate::engine::world::{Direction, Directions, Layout};
use crate::engine::{Cell, MAX_SIDE, Movement};

/// What one search knows about every cell.
///
/// Each run stamps its records with its own generation, so starting over is O(1): a record with
/// another stamp counts as unseen.
#[derive(Clone, Debug, Default)]
pub(super) struct Reached {
    layout: Layout,
    /// Eight bytes each, so that more of them fit in the cache:
    ///
    /// ```text
    /// | generation: 12 | queued: 1 | cost so far: 37 | steps from the parent: 11 | their direction: 3 |
    /// ```
    ///
    /// As integers, closed < queued and cheap < queued and dear < unseen.
    records: Vec<u64>,
    /// This run's generation, already shifted into place. It counts down.
    stamp: u64,
    queued: u32,
}

const COST_SHIFT: u32 = 14;
const PARENT: u64 = (1 << COST_SHIFT) - 1;
const QUEUED: u64 = 1 << 51;
const GENERATION: u64 = 1 << 52;
const _: () = assert!(MAX_COST << COST_SHIFT < QUEUED && MAX_SIDE <= 1 << 11);

/// How far a search has got with a cell.
pub(super) enum Status {
    Unseen,
    /// In the frontier, at this cost so far.
    Queued(Cost),
    /// Expanded, at this cost so far.
    Closed(Cost),
}

impl Reached {
    /// Forgets every cell, and queues `start` at no cost.
    pub fn reset(&mut self, layout: Layout, start: Cell) {
        if self.stamp == 0 || self.records.len() != layout.len() {
            self.records.clear();
            self.records.reserve_exact(layout.len());
            self.records.resize(layout.len(), u64::MAX);
            self.stamp = !(GENERATION - 1);
        }
        self.stamp -= GENERATION;
        self.records[layout.index(start)] = self.stamp | QUEUED;
        (self.layout, self.queued) = (layout, 1);
    }

    #[inline]
    pub fn status(&self, cell: Cell) -> Status {
        if !self.is_seen(cell) {
            Status::Unseen
        } else if self.is_closed(cell) {
            Status::Closed(self.cost_so_far(cell))
        } else {
            Status::Queued(self.cost_so_far(cell))
        }
    }

    #[inline]
    pub fn is_seen(&self, cell: Cell) -> bool {
        self.record(cell) < self.stamp + GENERATION
    }

    #[inline]
    pub fn is_closed(&self, cell: Cell) -> bool {
        self.record(cell) < self.stamp | QUEUED
    }

    #[inline]
    pub fn is_queued(&self, cell: Cell) -> bool {
        self.record(cell) & !(QUEUED - 1) == self.stamp | QUEUED
    }

    /// How many cells are queued. The frontier holds stale entries besides.
    #[inline]
    pub fn queued(&self) -> u32 {
        self.queued
    }

    /// The `g` of a seen cell.
    #[inline]
    pub fn cost_so_far(&self, cell: Cell) -> Cost {
        (self.record(cell) & (QUEUED - 1)) >> COST_SHIFT
    }

    /// The parent of a seen cell. The start has none.
    pub fn came_from(&self, cell: Cell) -> Option<Cell> {
        let steps = (self.record(cell) & PARENT) >> 3;
        Some(cell.toward(self.heading(cell)?.turned(2), steps as u16))
    }

    /// The direction in which a seen cell was entered.
    #[inline]
    pub fn heading(&self, cell: Cell) -> Option<Direction> {
        let parent = self.record(cell) & PARENT;
        (parent != 0).then(|| Direction::new(parent as u8))
    }

    /// A seen cell, its parent, and so on back to the start.
    pub fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| self.came_from(cell))
    }

    /// Marks a cell as queued, with its new `cost_so_far` and the edge that it came by.
    #[inline]
    pub fn set_route(&mut self, cell: Cell, cost_so_far: Cost, came_by: Edge) {
        self.queued += u32::from(!self.is_queued(cell));
        let parent = u64::from(came_by.steps) << 3 | came_by.direction.number() as u64;
        self.records[self.layout.index(cell)] =
            self.stamp | QUEUED | cost_so_far << COST_SHIFT | parent;
    }

    /// Returns its cost so far.
    #[inline]
    pub fn close(&mut self, cell: Cell) -> Cost {
        let cost_so_far = self.cost_so_far(cell);
        self.queued -= 1;
        self.records[self.layout.index(cell)] &= !QUEUED;
        cost_so_far
    }

    /// The neighbours that are not closed and would gain from a step out of `cell` over plain ground. Most would not,
    /// and this rules them out with one comparison each and no branch.
    #[inline(always)]
    pub fn may_gain_from(&self, cell: Cell, cost_so_far: Cost, movement: Movement) -> Directions {
        let around = self.layout.around(&self.records, cell);
        let here = self.stamp | QUEUED | cost_so_far << COST_SHIFT | PARENT;
        Directions::those(|to| here + (movement.length(to) << COST_SHIFT) < around[to.number()])
    }

    #[inline]
    fn record(&self, cell: Cell) -> u64 {
        self.records[self.layout.index(cell)]
    }
}
