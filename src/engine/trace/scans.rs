use crate::engine::Cell;
use crate::engine::grid::{Direction, Layout};

/// The cells along a line that were looked at in one go, the first one aside.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub from: Cell,
    pub direction: Direction,
    pub steps: u16,
    pub tick: u32,
}

/// When each cell was first looked at without being queued. Empty for a search that never does so.
#[derive(Clone, Debug, Default)]
pub(super) struct Scans {
    layout: Layout,
    /// For each cell, its tick, or 0.
    ticks: Vec<u32>,
    /// The scanned cells, in order.
    cells: Vec<Cell>,
    /// How many of the log's runs are filed.
    filed: usize,
}

impl Scans {
    pub fn reset(&mut self, layout: Layout) {
        if layout != self.layout {
            (self.layout, self.ticks) = (layout, Vec::new());
        } else if self.cells.len() < self.ticks.len() / 16 {
            self.cells
                .iter()
                .for_each(|&cell| self.ticks[layout.index(cell)] = 0);
        } else {
            self.ticks.fill(0);
        }
        self.cells.clear();
    }

    /// The log has started over.
    pub fn forget_runs(&mut self) {
        self.filed = 0;
    }

    /// Files the runs of the ticks before `end`.
    pub fn file(&mut self, runs: &[Run], end: usize) {
        for run in runs[self.filed..]
            .iter()
            .take_while(|run| (run.tick as usize) < end)
        {
            if self.ticks.is_empty() {
                self.ticks = vec![0; self.layout.len()];
                self.cells.reserve_exact(self.layout.len());
            }
            let stride = self.layout.offset(run.direction);
            let mut place = self.layout.index(run.from);
            for step in 1..run.steps + 1 {
                place = place.wrapping_add_signed(stride);
                if self.ticks[place] == 0 {
                    self.ticks[place] = run.tick;
                    self.cells.push(run.from.toward(run.direction, step));
                }
            }
            self.filed += 1;
        }
    }

    /// Takes the runs that are filed out of the log's list, which can grow long.
    pub fn drop_filed(&mut self, runs: &mut Vec<Run>) {
        runs.drain(..std::mem::take(&mut self.filed));
    }

    #[inline]
    pub fn includes(&self, cell: Cell, tick: usize) -> bool {
        let first = self.ticks.get(self.layout.index(cell));
        first.is_some_and(|&first| (1..=tick).contains(&(first as usize)))
    }

    /// The cells scanned by a tick. O(log n).
    pub fn until(&self, tick: usize) -> &[Cell] {
        &self.cells[..self
            .cells
            .partition_point(|&cell| self.includes(cell, tick))]
    }
}
