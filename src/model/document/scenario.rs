//! Picking a route: a row of a `.scen`, or one from a comparison.

use pathrace::engine::{Maze, Movement};
use pathrace::formats::Moment;
use pathrace::formats::movingai::Route;

use super::{Benchmark, Origin};
use crate::model::Model;
use crate::model::messages::Cause;
use crate::model::words::amount;

impl Model {
    /// The routes of the loaded `.scen`, or none.
    pub fn routes(&self) -> &[Route] {
        self.document().benchmark().map_or(&[], Benchmark::routes)
    }

    /// The row picked last, counted from 1.
    pub fn scenario(&self) -> usize {
        self.document().benchmark().map_or(1, Benchmark::row)
    }

    pub fn pick_scenario(&mut self, row: usize) {
        self.go_to_scenario(row, Moment::Tick(0));
    }

    pub(in crate::model) fn go_to_scenario(&mut self, row: usize, moment: Moment) {
        let rows = self.routes().len();
        if !(1..=rows).contains(&row) {
            let error = format!("There is no such scenario: they run from 1 to {rows}.");
            return self.messages.complain(Cause::Document, error);
        }
        let route = self.routes()[row - 1];
        let is_free = self
            .document()
            .benchmark()
            .is_some_and(|it| it.maze_for(&route, self.document().maze()).is_ok());
        // The files still hold all of it.
        let (is_saved, mut picked) = (self.document().is_saved, Ok(()));
        self.edit_and_go(
            "the change of scenario",
            is_free.then_some(moment),
            |document| {
                document.is_saved = is_saved;
                if let Origin::Benchmark(benchmark) = &mut document.origin {
                    let was_on_water = benchmark.is_on_water;
                    picked = benchmark.pick(row, &mut document.maze);
                    if benchmark.is_on_water != was_on_water {
                        document.is_saved =
                            !std::mem::replace(&mut benchmark.other_is_unsaved, !is_saved);
                    }
                }
            },
        );
        match picked {
            Ok(()) => self.show_route(),
            Err(error) => {
                let error = format!("Scenario {row} has a blocked end: {error}.");
                self.messages.complain(Cause::Document, error);
            }
        }
    }

    /// Goes to the finished race on other endpoints, which `maze` has on the document's ground.
    pub(in crate::model) fn go_to_route(&mut self, maze: Maze) {
        let is_saved = self.document().is_saved;
        self.edit_and_go("the change of route", Some(Moment::End), |document| {
            (document.maze, document.is_saved) = (maze, is_saved);
        });
        self.show_route();
    }

    fn show_route(&mut self) {
        let ends = [self.maze().start(), self.maze().goal()];
        if !ends.iter().all(|&end| self.viewport.window().contains(end)) {
            self.viewport.fit();
        }
        if self.document().benchmark().is_some_and(|it| it.is_on_water) {
            let notice = "Both ends of this route are on water, so the water is its ground and the land is wall.";
            self.messages.note(Cause::Document, notice);
        }
    }

    /// The published length of the picked scenario beside our lowest cost.
    pub fn published_length(&self) -> String {
        let Some(route) = self.routes().get(self.scenario() - 1) else {
            return String::new();
        };
        let say = |length: Option<f64>| length.map_or("no path".into(), amount);
        let ours = self.race.best().map(|best| best.cost());
        let rest = if (route.start, route.goal) != (self.maze().start(), self.maze().goal()) {
            "the endpoints are elsewhere".into()
        } else if !self.race.is_solved() && ours.is_none() {
            "ours …".into()
        } else if route.agrees_with(ours) {
            format!("ours {} ✓", say(ours))
        } else if self.movement() == Movement::Eight {
            format!("ours {} on this ground", say(ours))
        } else {
            format!("ours {} under another movement rule", say(ours))
        };
        format!("published {} · {rest}", say(route.length))
    }
}
