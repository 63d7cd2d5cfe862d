//! The app without a screen. Every change is a named method on [`Model`], and the page only reads it.

pub mod chart;
pub mod compare;
mod editing;
mod history;
pub mod inspect;
pub mod lessons;
mod opening;
pub mod overlay;
pub mod picture;
mod playback;
mod pointing;
pub mod practice;
pub mod pseudocode;
pub mod race;
pub mod raster;
pub mod speech;
#[cfg(test)]
mod tests;
pub mod verdict;
pub mod view;
pub mod viewport;
pub mod words;
pub mod worksheet;

use pathrace::engine::{Algorithm, Contestant, Generator, Ground, Maze, Movement};
use pathrace::formats::{About, Moment, Rules, Setup};

use compare::Comparison;
use editing::Stroke;
use history::History;
pub use opening::File;
use opening::Source;
use picture::Lattice;
use playback::Clock;
use practice::Practice;
use race::Race;
use view::View;
use viewport::Viewport;

/// Up to this many cells a maze is drawn as CSS grids and solved at once. Above it, it is drawn on
/// canvases and solved over frames.
const SMALL_MAZE: usize = 2500;

/// Reads a clock in milliseconds. Passed in, so that tests can bring their own.
pub type Now<'a> = &'a dyn Fn() -> f64;

pub struct Model {
    setup: Setup,
    /// Counts changes to the setup, apart from its moment.
    revision: u32,
    /// Whether the maze was edited since it was opened or saved.
    unsaved: bool,
    source: Source,
    /// A `.scen` that came before its map.
    waiting_routes: Option<pathrace::formats::movingai::Scenarios>,
    race: Race,
    clock: Clock,
    history: History,
    stroke: Option<Stroke>,
    lattice: Lattice,
    pub view: View,
    pub viewport: Viewport,
    pub practice: Option<Practice>,
    pub comparison: Option<Comparison>,
    /// What went wrong last, what else the user should know, and what a screen reader says next.
    pub error: String,
    pub notice: String,
    pub spoken: String,
}

impl Default for Model {
    /// The opening screen: a maze where BFS and Greedy overpay, and A* does a third of the work.
    fn default() -> Self {
        let maze = Generator::Scatter.generate(21, 41, 39);
        Self::new(maze.expect("41×21 is a valid size").into())
    }
}

impl Model {
    pub fn new(setup: Setup) -> Self {
        let mut model = Self {
            race: Race::new(&setup.maze, setup.rules),
            viewport: Viewport::new(setup.maze.grid()),
            view: View::new(setup.maze.start()),
            setup,
            revision: 0,
            unsaved: false,
            source: Source::default(),
            waiting_routes: None,
            clock: Clock::default(),
            history: History::default(),
            stroke: None,
            lattice: Lattice::default(),
            practice: None,
            comparison: None,
            error: String::new(),
            notice: String::new(),
            spoken: String::new(),
        };
        model.solve_again();
        model
    }

    pub fn maze(&self) -> &Maze {
        &self.setup.maze
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn about(&self) -> &About {
        &self.setup.about
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn is_big(&self) -> bool {
        self.maze().grid().area() > SMALL_MAZE
    }

    /// Changes whenever the link would.
    pub fn version(&self) -> (u32, Moment) {
        (self.revision, self.setup.moment)
    }

    pub fn set_movement(&mut self, movement: Movement) {
        self.change_rules(|rules| rules.movement = movement);
    }

    /// Puts another search in a panel, with default settings.
    pub fn set_algorithm(&mut self, panel: usize, algorithm: Algorithm) {
        self.change_rules(|rules| rules.panels[panel] = algorithm.into());
    }

    pub fn tune(&mut self, panel: usize, change: impl FnOnce(&mut Contestant)) {
        self.change_rules(|rules| change(&mut rules.panels[panel]));
    }

    pub fn restore_classic_four(&mut self) {
        self.change_rules(|rules| rules.panels = Rules::default().panels);
    }

    /// Sets the cost that the brush paints from now on.
    pub fn set_mud(&mut self, mud: Ground) {
        self.setup.rules.mud = mud;
        self.revision += 1;
    }

    pub fn describe(&mut self, change: impl FnOnce(&mut About)) {
        change(&mut self.setup.about);
        self.revision += 1;
        self.unsaved = true;
    }

    fn change_rules(&mut self, change: impl FnOnce(&mut Rules)) {
        self.hold_finish();
        change(&mut self.setup.rules);
        self.solve_again();
    }

    /// Follows every change to the maze or the rules, so that nothing shown is ever stale.
    fn solve_again(&mut self) {
        self.revision += 1;
        self.race.restart(&self.setup.maze, self.setup.rules);
        while !self.is_big() && !self.race.is_solved() {
            self.race.work();
        }
        let setup = &self.setup;
        self.comparison
            .take_if(|comparison| !comparison.is_for(setup));
        if let Some(practice) = &mut self.practice {
            practice.feedback.clear();
        }
    }
}
