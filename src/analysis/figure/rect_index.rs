//! Rectangles that are filed by where they lie, so that those near a spot are found quickly.

use super::geometry::{Point, Rect};

/// The most squares along a side.
const MOST_SQUARES: f64 = 48.0;

pub(super) struct RectIndex {
    /// Each owner's rectangle, if it has one.
    rects: Vec<Option<Rect>>,
    /// The owners whose rectangles reach into each square, row by row.
    squares: Vec<Vec<usize>>,
    side: f64,
    /// How many squares there are across, and how many down.
    counts: (usize, usize),
}

impl RectIndex {
    pub fn new(size: Point, owners: usize) -> Self {
        let side = (size.0.max(size.1) / MOST_SQUARES).max(32.0);
        let counts = ((size.0 / side) as usize + 1, (size.1 / side) as usize + 1);
        Self {
            rects: vec![None; owners],
            squares: vec![Vec::new(); counts.0 * counts.1],
            side,
            counts,
        }
    }

    pub fn get(&self, owner: usize) -> Option<Rect> {
        self.rects[owner]
    }

    pub fn set(&mut self, owner: usize, rect: Option<Rect>) {
        if let Some(old) = std::mem::replace(&mut self.rects[owner], rect) {
            for square in self.squares_of(old) {
                self.squares[square].retain(|&other| other != owner);
            }
        }
        if let Some(new) = rect {
            for square in self.squares_of(new) {
                self.squares[square].push(owner);
            }
        }
    }

    /// Those that meet an area. One may come more than once.
    pub fn meeting(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let owners = self
            .squares_of(area)
            .flat_map(|square| &self.squares[square]);
        owners
            .filter_map(|&owner| self.rects[owner])
            .filter(move |rect| rect.meets(area))
    }

    fn squares_of(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let (across, down) = self.counts;
        let span = |from: f64, to: f64, count: usize| {
            let [from, to] = [from, to].map(|at| ((at / self.side) as usize).min(count - 1));
            from..to + 1
        };
        let cols = span(rect.left, rect.right, across);
        span(rect.top, rect.bottom, down)
            .flat_map(move |row| row * across + cols.start..row * across + cols.end)
    }
}
