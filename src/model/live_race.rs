//! The race on the boards, which starts again whenever its maze or its rules change.

use std::ops::Deref;

use pathrace::engine::Maze;
use pathrace::formats::Rules;

use crate::analysis::race::{Race, UserTrace};

/// Up to this many cells a maze is drawn as CSS grids and solved at once. Above it, it is drawn on
/// canvases and solved over frames.
const SMALL_MAZE: usize = 2500;

/// More than a small maze takes, unless it is searched in rounds. The rest is left to frames.
const TICKS_AT_ONCE: usize = 3 * SMALL_MAZE;

pub struct LiveRace {
    race: Race,
    /// Counts restarts, so that a painter knows when it has drawn another race.
    generation: u32,
    /// Counts the restarts that were on other ground.
    ground: u32,
    looks_back: bool,
}

impl Deref for LiveRace {
    type Target = Race;

    fn deref(&self) -> &Race {
        &self.race
    }
}

impl LiveRace {
    pub(super) fn new(maze: &Maze, rules: &Rules) -> Self {
        let race = Race::new(maze, rules, None);
        let mut live = Self {
            race,
            generation: 0,
            ground: 0,
            looks_back: true,
        };
        live.solve_if_small();
        live
    }

    pub fn is_big(&self) -> bool {
        self.maze().grid().area() > SMALL_MAZE
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn ground(&self) -> u32 {
        self.ground
    }

    /// Whether the page shows more of a search than the state of its cells after its latest tick.
    /// All else needs the traces' indexes, which take half as long again as the searches.
    pub fn looks_back(&self) -> bool {
        self.looks_back
    }

    pub(super) fn set_looks_back(&mut self, looks_back: bool) {
        self.looks_back = looks_back;
    }

    pub(super) fn restart(&mut self, maze: &Maze, rules: &Rules, user_trace: Option<&UserTrace>) {
        self.generation += 1;
        self.ground += u32::from(!self.has_ground_of(maze));
        self.race.restart(maze, rules, user_trace);
        self.solve_if_small();
    }

    pub(super) fn work(&mut self, wants_index: bool) {
        self.race.work(wants_index);
    }

    fn solve_if_small(&mut self) {
        while !self.is_big() && self.has_work(true) && self.ticks() < TICKS_AT_ONCE {
            self.work(true);
        }
    }
}
