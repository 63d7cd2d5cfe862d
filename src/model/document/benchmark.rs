use std::sync::Arc;

use pathrace::engine::{Error, Maze};
use pathrace::formats::movingai::{Route, Scenarios};

/// What goes with a Moving AI map, or with any maze that was given a `.scen`.
#[derive(Clone, Debug, Default)]
pub struct Benchmark {
    pub map_name: Option<String>,
    pub(in crate::model) scenarios: Option<Arc<Scenarios>>,
    /// The row picked last, counted from 1.
    pub(in crate::model) row: usize,
    /// A map with water is two mazes, and a route keeps to one. This is the one that is not on show.
    pub(in crate::model) other_ground: Option<Maze>,
    pub(in crate::model) other_is_unsaved: bool,
    pub(in crate::model) is_on_water: bool,
}

impl PartialEq for Benchmark {
    fn eq(&self, other: &Self) -> bool {
        let file = |map: &Self| map.scenarios.as_ref().map(Arc::as_ptr);
        (self.row, file(self)) == (other.row, file(other))
    }
}

impl Benchmark {
    pub fn routes(&self) -> &[Route] {
        self.scenarios.as_ref().map_or(&[], |file| file.routes())
    }

    pub fn other_ground(&self) -> Option<&Maze> {
        self.other_ground.as_ref()
    }

    /// The maze for a route: on the ground that is `shown`, or else on the other.
    pub fn maze_for(&self, route: &Route, shown: &Maze) -> Result<Maze, Error> {
        let on = |ground: &Maze| {
            Ok(ground
                .with_route(route.start, route.goal)?
                .with_formulas_of(shown))
        };
        on(shown).or_else(|error| {
            self.other_ground()
                .and_then(|other| on(other).ok())
                .ok_or(error)
        })
    }

    /// Puts a row's route on `shown`, unless it is blocked.
    pub(super) fn pick(&mut self, row: usize, shown: &mut Maze) -> Result<(), Error> {
        self.row = row;
        let maze = self.maze_for(&self.routes()[row - 1], shown)?;
        let before = std::mem::replace(shown, maze);
        if !std::ptr::eq(before.grid(), shown.grid()) {
            (self.other_ground, self.is_on_water) = (Some(before), !self.is_on_water);
        }
        Ok(())
    }

    /// Takes a `.scen`, and begins on its first route that is not blocked.
    pub(super) fn take(&mut self, scenarios: Arc<Scenarios>, shown: &mut Maze) {
        self.scenarios = Some(scenarios);
        if !(1..=self.routes().len()).any(|row| self.pick(row, shown).is_ok()) {
            self.row = 1;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.routes()) + self.other_ground().map_or(0, |other| other.grid().area())
    }
}
