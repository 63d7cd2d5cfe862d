//! Routes: the rows of a `.scen`, and those of a comparison.

use std::sync::Arc;

use pathrace::engine::{Maze, Movement, World};
use pathrace::formats::Moment;
use pathrace::formats::movingai::{Route, Scenarios};

use super::{Benchmark, Document, Editor, Origin};
use crate::analysis::race::Race;
use crate::analysis::words::amount;
use crate::model::messages::Topic;

impl Document {
    /// The routes of the loaded `.scen`, or none.
    pub fn routes(&self) -> &[Route] {
        self.benchmark().map_or(&[], Benchmark::routes)
    }

    /// The row picked last, counted from 1.
    pub fn scenario(&self) -> usize {
        self.benchmark().map_or(1, |benchmark| benchmark.row)
    }

    /// The published length of the picked scenario beside our lowest cost.
    pub fn published_length(&self, race: &Race) -> String {
        let Some(route) = self.routes().get(self.scenario() - 1) else {
            return String::new();
        };
        let say = |length: Option<f64>| length.map_or("no path".into(), amount);
        let ours = race.best().map(|best| best.cost());
        let rest = if race
            .problem()
            .cells()
            .is_none_or(|maze| (route.start, route.goal) != (maze.start(), maze.goal()))
        {
            "the endpoints are elsewhere".into()
        } else if !race.is_solved() && ours.is_none() {
            "ours …".into()
        } else if route.agrees_with(ours) {
            format!("ours {} ✓", say(ours))
        } else if self.rules.movement == Movement::Eight {
            format!("ours {} on this ground", say(ours))
        } else {
            format!("ours {} under another movement rule", say(ours))
        };
        format!("published {} · {rest}", say(route.length))
    }

    /// Why these routes are not for it, if they are not.
    pub fn fit_of(&self, scenarios: &Scenarios) -> Result<(), String> {
        let maze = self
            .maze()
            .ok_or("its routes are for a map, and this is a graph")?;
        scenarios
            .check(maze.grid(), None)
            .map_err(|error| error.to_string())
    }

    /// Takes routes of the right size. Gives a notice if they name another map.
    pub fn take_routes(&mut self, scenarios: Arc<Scenarios>) -> Option<String> {
        let mut benchmark = self.benchmark().cloned().unwrap_or_default();
        let checked = scenarios.check(self.maze()?.grid(), benchmark.map_name.as_deref());
        benchmark.take(scenarios, self.maze_mut()?);
        self.origin = Origin::Benchmark(benchmark);
        let doubt = checked.err()?;
        Some(format!(
            "The .scen is used, since the size is right, although {}.",
            doubt.cause()
        ))
    }
}

impl Editor {
    /// Gives the maze on show a `.scen`. One that may be of another map also waits for that map.
    pub fn open_routes(&mut self, scenarios: Arc<Scenarios>) -> Result<(), String> {
        let fit = self.document.fit_of(&scenarios);
        let mut doubt = None;
        if fit.is_ok() {
            self.edit_keeping_saved("the opening of routes", |document| {
                doubt = document.take_routes(Arc::clone(&scenarios));
            });
            self.jump_to(Moment::Tick(0));
        }
        if fit.is_err() || doubt.is_some() {
            self.waiting_routes = Some(scenarios);
        }
        self.messages()
            .add_note(Topic::Run, &doubt.unwrap_or_default());
        fit
    }

    /// The `.scen` that came earlier, if it fits this map.
    pub fn take_waiting_routes(&mut self, map: &Document) -> Option<Arc<Scenarios>> {
        let fits = |routes: &Scenarios| map.fit_of(routes).is_ok();
        self.waiting_routes
            .take_if(|routes| map.benchmark().is_some() && fits(routes))
    }

    pub fn pick_scenario(&mut self, row: usize, moment: Moment) {
        let rows = self.document.routes().len();
        if !(1..=rows).contains(&row) {
            let error = format!("There is no such scenario: they run from 1 to {rows}.");
            return self.messages().complain(Topic::Document, error);
        }
        let mut picked = Ok(false);
        self.edit_keeping_saved("the change of scenario", |document| {
            if let (Origin::Benchmark(benchmark), World::Maze(maze)) =
                (&mut document.origin, &mut document.world)
            {
                let was_on_water = benchmark.is_on_water;
                picked = benchmark.pick(row, maze).map(|()| benchmark.is_on_water);
                if benchmark.is_on_water != was_on_water {
                    document.is_saved =
                        !std::mem::replace(&mut benchmark.other_is_unsaved, !document.is_saved);
                }
            }
        });
        picked.iter().for_each(|_| self.jump_to(moment));
        match picked {
            Ok(false) => {}
            Ok(true) => {
                let notice = "Both ends of this route are on water, so the water is its ground and the land is wall.";
                self.messages().note(Topic::Document, notice);
            }
            Err(error) => {
                let error = format!("Scenario {row} has a blocked end: {error}.");
                self.messages().complain(Topic::Document, error);
            }
        }
    }

    /// Goes to the finished race between other endpoints, which `maze` has on the document's ground.
    pub fn take_route(&mut self, maze: &Maze) {
        self.edit_keeping_saved("the change of route", |document| {
            document.world = maze.clone().into()
        });
        self.jump_to(Moment::End);
    }
}
