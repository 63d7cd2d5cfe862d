//! Finds where the maze lies in a picture: inside a margin of floor, and inside its outer wall.

use super::{Picture, PixelBox};

impl Picture {
    pub(super) fn find_margins(&mut self) {
        let ([width, height], [top, bottom, left, right]) = (self.size(), self.crop);
        let whole = [left..width - right, top..height - bottom];
        let drawn = self
            .bounds(&whole, |tone| self.is_wall(tone))
            .filter(|area| self.is_walled(area));
        self.outer = drawn.unwrap_or(whole);
        self.inner = self
            .bounds(&self.outer, |tone| !self.is_wall(tone))
            .unwrap_or(self.outer.clone());
    }

    fn is_wall(&self, tone: u8) -> bool {
        self.is_dark(tone) != self.has_light_walls
    }

    /// The smallest box within an area that holds all the pixels that pass the test.
    fn bounds(&self, [columns, rows]: &PixelBox, test: impl Fn(u8) -> bool) -> Option<PixelBox> {
        let spans = rows.clone().filter_map(|y| {
            let (row, test) = (self.row(y, columns), |&tone: &u8| test(tone));
            Some([
                columns.start + row.iter().position(test)?
                    ..columns.start + row.iter().rposition(test)? + 1,
                y..y + 1,
            ])
        });
        spans.reduce(|all, one| {
            [0, 1]
                .map(|axis| all[axis].start.min(one[axis].start)..all[axis].end.max(one[axis].end))
        })
    }

    /// Whether at least 70% of an area's edge is wall, and the area is not wall throughout.
    fn is_walled(&self, area @ [columns, rows]: &PixelBox) -> bool {
        let horizontal = columns
            .clone()
            .flat_map(|x| [(x, rows.start), (x, rows.end - 1)]);
        let vertical = rows
            .clone()
            .flat_map(|y| [(columns.start, y), (columns.end - 1, y)]);
        let walls = horizontal
            .chain(vertical)
            .filter(|&(x, y)| self.is_wall(self.pixels[y * self.width + x]));
        walls.count() * 10 >= 14 * (columns.len() + rows.len())
            && self.bounds(area, |tone| !self.is_wall(tone)).is_some()
    }
}
