//! The overlay of every cell that lies on some cheapest path.

use std::fmt::Write;

use pathrace::engine::{Cell, CheapestPaths};

use super::overlay::UNIT;
use crate::model::Model;
use crate::model::race::SLICE;
use crate::model::words::count;

#[derive(Default)]
pub struct Cheapest {
    is_wanted: bool,
    /// With the generation of the race that they are for, and whether they are all counted.
    paths: Option<(u32, CheapestPaths, bool)>,
}

impl Model {
    pub fn wants_cheapest(&self) -> bool {
        self.cheapest.is_wanted
    }

    pub fn toggle_cheapest(&mut self) {
        *self.cheapest = Cheapest {
            is_wanted: !self.cheapest.is_wanted,
            paths: None,
        };
        self.count_cheapest_if_small();
    }

    pub fn cheapest_paths(&self) -> Option<&CheapestPaths> {
        let (generation, paths, is_done) = self.cheapest.paths.as_ref()?;
        (*generation == self.race.generation() && *is_done).then_some(paths)
    }

    pub(in crate::model) fn is_counting_cheapest(&self) -> bool {
        self.cheapest.is_wanted && self.cheapest_paths().is_none()
    }

    pub(in crate::model) fn count_cheapest_if_small(&mut self) {
        while !self.race.is_big() && self.is_counting_cheapest() {
            self.go_on_counting_cheapest();
        }
    }

    pub(in crate::model) fn go_on_counting_cheapest(&mut self) {
        let (race, movement) = (&*self.race, self.movement());
        match &mut self.cheapest.paths {
            Some((generation, paths, is_done)) if *generation == race.generation() => {
                *is_done = paths.nth(SLICE).is_none()
            }
            paths => {
                *paths = Some((
                    race.generation(),
                    CheapestPaths::new(race.maze(), movement),
                    false,
                ))
            }
        }
    }

    /// For the legend. Empty unless they are on show.
    pub fn cheapest_words(&self) -> String {
        let number = match self.cheapest_paths().map(CheapestPaths::number) {
            None => return String::new(),
            Some(0.0) => return "There is no cheapest path".into(),
            Some(1.0) => return "The only cheapest path".into(),
            Some(exact @ ..9e15) => count(exact as u64),
            Some(f64::INFINITY) => "over 10^308".into(),
            Some(rough) => format!("about {rough:.1e}").replace('e', " × 10^"),
        };
        format!("On one of {number} cheapest paths")
    }

    /// The blocks in view that hold such a cell, as SVG path data: a rectangle for each run in a row.
    pub fn cheapest_area(&self) -> String {
        let (window, mut data) = (self.window(), String::new());
        let Some(paths) = self.cheapest_paths() else {
            return data;
        };
        let (across, down) = window.blocks();
        let mut is_marked = vec![false; across * down];
        for &Cell { row, col } in paths.cells().iter().filter(|&&it| window.contains(it)) {
            let [row, col] = [row - window.corner.row, col - window.corner.col]
                .map(|it| usize::from(it / window.stride));
            is_marked[row * across + col] = true;
        }
        let side = i32::from(window.stride) * UNIT;
        for (y, row) in (0..)
            .map(|nth| i32::from(window.corner.row) * UNIT + nth * side)
            .zip(is_marked.chunks(across))
        {
            let mut x = i32::from(window.corner.col) * UNIT;
            for run in row.chunk_by(|one, next| one == next) {
                let width = run.len() as i32 * side;
                if run[0] {
                    let _ = write!(data, "M{x} {y}h{width}v{side}h-{width}z");
                }
                x += width;
            }
        }
        data
    }
}
