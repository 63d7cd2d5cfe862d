//! The overlay of every cell that lies on some cheapest path.

use std::fmt::Write;

use pathrace::engine::{Cell, CheapestPaths};

use super::board::overlay::UNIT;
use super::frame::BackgroundWork;
use super::live_race::LiveRace;
use super::viewport::Window;
use crate::analysis::job::{Job, exhaust};
use crate::analysis::race::Race;
use crate::analysis::words::count;

#[derive(Default)]
pub struct Cheapest {
    is_wanted: bool,
    job: Job<CheapestPaths>,
    paths: Option<CheapestPaths>,
}

impl BackgroundWork for Cheapest {
    fn is_running(&self) -> bool {
        self.job.is_running()
    }

    fn work(&mut self, _: &Race) {
        self.paths = self.job.work();
    }
}

impl Cheapest {
    pub fn is_wanted(&self) -> bool {
        self.is_wanted
    }

    pub fn toggle(&mut self, race: &LiveRace) {
        self.is_wanted = !self.is_wanted;
        self.on_new_race(race);
    }

    /// Counts the paths again. On a small maze that is done at once.
    pub(super) fn on_new_race(&mut self, race: &LiveRace) {
        (self.job, self.paths) = Default::default();
        let (Some(maze), movement) = (race.maze().cloned(), race.rules().movement) else {
            return;
        };
        let counting = async move {
            let mut paths = CheapestPaths::new(&maze, movement);
            exhaust(&mut paths).await;
            paths
        };
        if self.is_wanted {
            self.job = Job::of(counting);
        }
        while !race.is_big() && self.is_running() {
            self.work(race);
        }
    }

    pub fn is_shown(&self) -> bool {
        self.paths.is_some()
    }

    /// For the legend. Empty unless they are on show.
    pub fn words(&self) -> String {
        let number = match self.paths.as_ref().map(CheapestPaths::number) {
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
    pub fn area(&self, window: Window) -> String {
        let mut data = String::new();
        let Some(paths) = &self.paths else {
            return data;
        };
        let (across, down) = window.blocks();
        let mut is_marked = vec![false; across * down];
        for &Cell { row, col } in paths.cells().iter().filter(|&&cell| window.contains(cell)) {
            let [row, col] = [row - window.corner.row, col - window.corner.col]
                .map(|cells| usize::from(cells / window.stride));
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
