//! The two ways to show a picture: classes on a CSS grid, or pixels on a canvas.

use crate::model::Model;
use crate::model::board::picture::Picture;
use crate::model::board::raster::Raster;
use crate::ui::platform::Element;
use crate::ui::platform::canvas::Canvas;
use crate::ui::platform::cell_grid::CellGrid;
use crate::ui::theme::Theme;

/// A board for mazes of one size, and what it shows now.
pub struct Painter {
    size: (usize, usize),
    picture: Picture,
    surface: Surface,
}

enum Surface {
    Classes(CellGrid),
    Pixels(Canvas, Raster),
}

impl Painter {
    pub fn new(model: &Model, host: &Element) -> Self {
        let size = size(model);
        let surface = match model.race().is_big() {
            true => Surface::Pixels(Canvas::board(host, size), Raster::default()),
            false => Surface::Classes(CellGrid::new(host, size)),
        };
        Self {
            size,
            picture: Picture::default(),
            surface,
        }
    }

    pub fn fits(&self, model: &Model) -> bool {
        self.size == size(model)
    }

    pub fn paint(&mut self, model: &mut Model, panel: usize, theme: Theme) {
        match &mut self.surface {
            Surface::Classes(grid) => model.paint(panel, &mut self.picture, |slot, look| {
                grid.patch(slot, look)
            }),
            Surface::Pixels(..) if !model.view().shows(panel) => {}
            Surface::Pixels(canvas, raster) => {
                let cell_size = model.viewport().cell_size();
                if raster.prepare(model.window(), cell_size, theme.palette()) {
                    self.picture = Picture::default();
                    canvas.resize(raster.size());
                }
                // Cells of a few pixels stay crisp. Anything else is near one pixel to one, and is smoothed.
                canvas.set_crisp((2.0..4.5).contains(&cell_size));
                let mut changed = false;
                model.paint(panel, &mut self.picture, |slot, look| {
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

fn size(model: &Model) -> (usize, usize) {
    (model.maze().grid().rows(), model.maze().grid().cols())
}
