//! A grid's `cost_so_far`, `came_from` and closed set, as one small record for each cell.

use super::cost::MAX_COST;
use super::{Cell, Direction, Directions, Layout, MAX_SIDE, Movement};
use crate::engine::queue::PackedFrontier;
use crate::engine::search::{Cost, Reached, Status};

/// What one search knows about every cell.
///
/// Each run stamps its records with its own generation, so starting over is O(1): a record with
/// another stamp counts as unseen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    layout: Layout,
    /// Eight bytes each, so that more of them fit in the cache:
    ///
    /// ```text
    /// | generation: 12 | queued: 1 | cost so far: 37 | the jump from its parent: 14 |
    /// ```
    ///
    /// As integers, every closed cell is below every queued one, and that below every unseen one.
    records: Vec<u64>,
    /// This run's generation, already shifted into place. It counts down.
    stamp: u64,
    queued: u32,
}

const COST_SHIFT: u32 = 14;
const JUMP: u64 = (1 << COST_SHIFT) - 1;
const QUEUED: u64 = 1 << 51;
const GENERATION: u64 = 1 << 52;
const _: () = assert!(MAX_COST << COST_SHIFT < QUEUED && MAX_SIDE <= 1 << 11);

/// The way from a parent to its child: some steps in one direction. It fits in fewer bits than a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Jump(u16);

impl Jump {
    #[inline(always)]
    pub fn new(direction: Direction, steps: u16) -> Self {
        Self(steps << 3 | direction.number() as u16)
    }
}

impl Reached for Records {
    type Node = Cell;
    type Parent = Jump;
    type Frontier = PackedFrontier;

    fn reset(&mut self) {
        if self.stamp == 0 || self.records.len() != self.layout.len() {
            self.records.clear();
            self.records.reserve_exact(self.layout.len());
            self.records.resize(self.layout.len(), u64::MAX);
            self.stamp = !(GENERATION - 1);
        }
        self.stamp -= GENERATION;
        self.queued = 0;
    }

    fn add_start(&mut self, start: Cell) {
        self.set_route(start, 0, Jump(0));
    }

    #[inline(always)]
    fn status(&self, cell: Cell) -> Status {
        match self.record(cell) {
            record if record >= self.stamp + GENERATION => Status::Unseen,
            record if record & QUEUED != 0 => Status::Queued(cost_in(record)),
            record => Status::Closed(cost_in(record)),
        }
    }

    #[inline(always)]
    fn is_closed(&self, cell: Cell) -> bool {
        self.record(cell) < self.stamp | QUEUED
    }

    #[inline(always)]
    fn set_route(&mut self, cell: Cell, cost_so_far: Cost, Jump(jump): Jump) {
        let record = &mut self.records[self.layout.index(cell)];
        self.queued += u32::from(*record & !(QUEUED - 1) != self.stamp | QUEUED);
        *record = self.stamp | QUEUED | cost_so_far << COST_SHIFT | u64::from(jump);
    }

    #[inline(always)]
    fn close(&mut self, cell: Cell) -> Cost {
        self.queued -= 1;
        self.records[self.layout.index(cell)] &= !QUEUED;
        self.cost_so_far(cell)
    }

    #[inline(always)]
    fn queued(&self) -> u32 {
        self.queued
    }

    #[inline(always)]
    fn cost_so_far(&self, cell: Cell) -> Cost {
        cost_in(self.record(cell))
    }

    fn came_from(&self, cell: Cell) -> Option<Cell> {
        let steps = (self.record(cell) & JUMP) >> 3;
        Some(cell.toward(self.heading(cell)?.turned(2), steps as u16))
    }
}

impl Records {
    /// Says which grid the next [`Reached::reset`] is for.
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The direction in which a cell was entered. The start has none.
    #[inline]
    pub fn heading(&self, cell: Cell) -> Option<Direction> {
        let jump = self.record(cell) & JUMP;
        (jump != 0).then(|| Direction::new(jump as u8))
    }

    /// The neighbours that are unseen, or are queued at more than a step over plain ground would bring
    /// them to. It takes one comparison for each, and no branch.
    #[inline(always)]
    pub fn may_gain_from(&self, cell: Cell, movement: Movement) -> Directions {
        let around = self.layout.around(&self.records, cell);
        let here = self.record(cell) | QUEUED | JUMP;
        Directions::those(|to| here + (movement.length(to) << COST_SHIFT) < around[to.number()])
    }

    #[inline(always)]
    fn record(&self, cell: Cell) -> u64 {
        self.records[self.layout.index(cell)]
    }
}

#[inline(always)]
fn cost_in(record: u64) -> Cost {
    (record & (QUEUED - 1)) >> COST_SHIFT
}
