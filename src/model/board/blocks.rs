//! Far out, a pixel covers a block of cells, and one of them stands for it.

use pathrace::engine::{Cell, Grid};

use crate::model::viewport::Window;

/// The cells that stand for a window's blocks, row by row. At stride 1 that is every cell.
#[derive(Default)]
pub struct Blocks {
    window: Window,
    /// Which of the race's grounds was sampled.
    ground: u32,
    samples: Vec<Sample>,
}

#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// A free cell of the block, if it has one.
    pub cell: Cell,
    pub walls: u16,
}

impl Blocks {
    pub fn window(&self) -> Window {
        self.window
    }

    pub(super) fn are_of(&self, window: Window, ground: u32) -> bool {
        (self.window, self.ground) == (window, ground)
    }

    pub(super) fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Counting each block's walls keeps thin ones from vanishing between the samples.
    pub fn sample(&mut self, grid: &Grid, window: Window, ground: u32) {
        (self.window, self.ground) = (window, ground);
        self.samples.clear();
        let Window {
            corner,
            rows,
            cols,
            stride,
        } = window;
        for row in corner.row..corner.row + rows {
            let firsts = (corner.col..corner.col + cols).step_by(stride.into());
            if (row - corner.row) % stride == 0 {
                let cells = firsts.clone().map(|col| Cell::new(row, col));
                self.samples
                    .extend(cells.map(|cell| Sample { cell, walls: 0 }));
            }
            if stride == 1 {
                continue;
            }
            let ground = &grid.row(row)[corner.col.into()..][..cols.into()];
            let band = self.samples.len() - window.blocks().0;
            let blocks = ground.chunks(stride.into()).zip(firsts);
            for (sample, (block, first)) in self.samples[band..].iter_mut().zip(blocks) {
                for (col, ground) in (first..).zip(block) {
                    if ground.is_wall() {
                        sample.walls += 1;
                    } else {
                        sample.cell = Cell::new(row, col);
                    }
                }
            }
        }
    }

    /// The block that a cell stands for, if it stands for one.
    pub(super) fn slot(&self, cell: Cell, across: usize) -> Option<usize> {
        let Window { corner, stride, .. } = self.window;
        if !self.window.contains(cell) {
            return None;
        }
        let (row, col) = (
            (cell.row - corner.row) / stride,
            (cell.col - corner.col) / stride,
        );
        let slot = usize::from(row) * across + usize::from(col);
        (self.samples[slot].cell == cell).then_some(slot)
    }
}
