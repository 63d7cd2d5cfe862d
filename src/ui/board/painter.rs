//! The two ways to show a picture: classes on a CSS grid, or pixels on a canvas.

use crate::model::board::raster::{Palette, Raster};
use crate::model::board::scene::Painted;
use crate::model::board::{Blocks, Board};
use crate::ui::platform::Element;
use crate::ui::platform::canvas::Canvas;
use crate::ui::platform::cell_grid::CellGrid;

/// A board for mazes of one size, and what it shows now.
pub struct Painter {
    size: (usize, usize),
    painted: Painted,
    surface: Surface,
}

enum Surface {
    Classes(CellGrid),
    Pixels(Canvas, Raster),
}

impl Painter {
    pub fn new(board: &Board, host: &Element) -> Self {
        let size = size(board);
        let surface = match board.race().is_big() {
            true => Surface::Pixels(Canvas::board(host, size), Raster::default()),
            false => Surface::Classes(CellGrid::new(host, size)),
        };
        Self {
            size,
            painted: Painted::default(),
            surface,
        }
    }

    pub fn fits(&self, board: &Board) -> bool {
        self.size == size(board)
    }

    pub fn paint(
        &mut self,
        board: &Board,
        panel: usize,
        tick: usize,
        blocks: &mut Blocks,
        palette: Palette,
    ) {
        let Some(scene) = board.scene(panel, tick) else {
            return;
        };
        board.sample(blocks);
        match &mut self.surface {
            Surface::Classes(grid) => self
                .painted
                .update(&scene, blocks, |slot, look| grid.patch(slot, look)),
            Surface::Pixels(..) if !board.view().shows(panel) => {}
            Surface::Pixels(canvas, raster) => {
                let cell_size = board.viewport().cell_size();
                if raster.prepare(board.window(), cell_size, palette) {
                    self.painted = Painted::default();
                    canvas.resize(raster.size());
                }
                // Cells of a few pixels stay crisp. Anything else is near one pixel to one, and is smoothed.
                canvas.set_crisp((2.0..4.5).contains(&cell_size));
                let mut changed = false;
                self.painted.update(&scene, blocks, |slot, look| {
                    raster.draw(slot, look);
                    changed = true;
                });
                if changed {
                    canvas.put(raster);
                }
            }
        }
    }
}

fn size(board: &Board) -> (usize, usize) {
    board
        .race()
        .maze()
        .map_or((0, 0), |maze| (maze.grid().rows(), maze.grid().cols()))
}
