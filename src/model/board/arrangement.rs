//! How the panels share their room: in a square, a row or a column, whichever gives the largest cells.

use super::Board;
use crate::analysis::figure::layout::CANVAS;
use crate::model::viewport::Point;

/// A square is given up only for cells this much larger.
const WORTH_IT: f64 = 1.08;

/// The area for all the panels, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    pub size: Point,
    /// The size of the headers' text.
    pub em: f64,
}

impl Room {
    /// An estimate that follows `styles/panels.css`, where a narrower header takes more lines.
    fn cell_size(self, (across, down): (usize, usize), maze: Point) -> f64 {
        let (width, height) = (self.size.0 / across as f64, self.size.1 / down as f64);
        let header = match width / self.em {
            33.0.. => 2.8,
            21.0.. => 4.4,
            13.0.. => 6.0,
            _ => return 0.0,
        };
        ((width - 1.5 * self.em) / maze.0).min((height - header * self.em) / maze.1)
    }
}

impl Board {
    /// Whether a panel is so small that a frontier would crowd out its board.
    pub(super) fn is_cramped(&self) -> bool {
        let (Room { size, em }, (across, down)) = (self.view.room(), self.arrangement());
        size.0 / (across as f64) < 13.0 * em || size.1 / (down as f64) < 10.0 * em
    }

    /// How many panels stand side by side, and how many above each other.
    pub fn arrangement(&self) -> (usize, usize) {
        let shown = self.view.lanes(&self.race).count().max(1);
        let sides = self.race.maze().map_or(CANVAS, |maze| {
            (maze.grid().cols() as f64, maze.grid().rows() as f64)
        });
        let size = |shape| self.view.room().cell_size(shape, sides);
        let usual = (shown.min(2), shown.div_ceil(2));
        let better = [(shown, 1), (1, shown)]
            .into_iter()
            .filter(|&shape| size(shape) > size(usual).max(0.0) * WORTH_IT);
        better
            .max_by(|&one, &other| size(one).total_cmp(&size(other)))
            .unwrap_or(usual)
    }
}
