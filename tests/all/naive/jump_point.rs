//! Jump Point Search without corner cutting, a cell at a time.

use super::best_first::{Book, Waiting};
use super::{Way, way};
use crate::common::neighbours;
use pathrace::engine::*;

fn moved(cell: Cell, (down, right): Way) -> Cell {
    Cell::new(
        cell.row.wrapping_add_signed(down),
        cell.col.wrapping_add_signed(right),
    )
}

impl Book<'_> {
    fn is_free(&self, cell: Cell, way: Way) -> bool {
        !self.maze.grid().get(moved(cell, way)).is_wall()
    }

    /// The sides on which a wall has just ended, for someone who came straight along this way.
    fn openings(&self, cell: Cell, (down, right): Way) -> Vec<Way> {
        let opens = |side: &Way| {
            self.is_free(cell, *side) && !self.is_free(cell, (side.0 - down, side.1 - right))
        };
        [(right, down), (-right, -down)]
            .into_iter()
            .filter(opens)
            .collect()
    }

    pub fn jumps(&mut self, from: Waiting) -> Vec<(Cell, f64)> {
        let mut wanted = Vec::new();
        if let Some(heading @ (down, right)) = from.parent.map(|parent| way(parent, from.cell)) {
            wanted.extend([heading, (down, 0), (0, right)]);
            if down * right == 0 {
                let turns = self.openings(from.cell, heading).into_iter();
                wanted.extend(turns.flat_map(|side| [side, (side.0 + down, side.1 + right)]));
            }
        }
        let ways = neighbours(self.maze.grid(), Movement::Eight, from.cell)
            .into_iter()
            .map(|(to, _)| way(from.cell, to));
        let ways: Vec<Way> = ways
            .filter(|way| from.parent.is_none() || wanted.contains(way))
            .collect();
        let length = |to: Cell| {
            f64::from(to.row.abs_diff(from.cell.row)).hypot(to.col.abs_diff(from.cell.col).into())
        };
        ways.into_iter()
            .filter_map(|way| self.jump(from.cell, way))
            .map(|to| (to, length(to)))
            .collect()
    }

    fn jump(&mut self, from: Cell, way @ (down, right): Way) -> Option<Cell> {
        let cell = moved(from, way);
        neighbours(self.maze.grid(), Movement::Eight, from)
            .iter()
            .find(|&&(to, _)| to == cell)?;
        self.scanned.insert(cell);
        // A diagonal looks along its two parts, the anticlockwise one first.
        let parts = if down * right < 0 {
            [(down, 0), (0, right)]
        } else {
            [(0, right), (down, 0)]
        };
        let stops = cell == self.target
            || match down * right {
                0 => !self.openings(cell, way).is_empty(),
                _ => parts
                    .into_iter()
                    .any(|part| self.jump(cell, part).is_some()),
            };
        if stops {
            Some(cell)
        } else {
            self.jump(cell, way)
        }
    }
}
