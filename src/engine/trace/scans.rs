use crate::engine::Cell;
use crate::engine::world::Layout;

/// When each cell was first looked at without being queued. Empty for a search that never does so.
#[derive(Clone, Debug, Default)]
pub(super) struct Scans {
    layout: Layout,
    /// For each cell, its tick, or 0.
    ticks: Vec<u32>,
    /// The scanned cells, in order.
    cells: Vec<Cell>,
}

impl Scans {
    pub fn reset(&mut self, layout: Layout) {
        if layout == self.layout {
            self.cells
                .iter()
                .for_each(|&cell| self.ticks[layout.index(cell)] = 0);
        } else {
            (self.layout, self.ticks) = (layout, Vec::new());
        }
        self.cells.clear();
    }

    #[inline]
    pub fn note(&mut self, run: impl Iterator<Item = Cell>, tick: usize) {
        if self.ticks.is_empty() {
            self.ticks = vec![0; self.layout.len()];
        }
        for cell in run {
            let first = &mut self.ticks[self.layout.index(cell)];
            if *first == 0 {
                *first = tick as u32;
                self.cells.push(cell);
            }
        }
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
