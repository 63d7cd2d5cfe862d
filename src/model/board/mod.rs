//! What the boards show: each cell's look, and the markers, lines and numbers over them.

mod arrangement;
mod blocks;
pub mod look;
pub mod markers;
mod numbers;
pub mod overlay;
pub mod raster;
pub mod scene;

use reactive_graph::signal::guards::{Plain, ReadGuard};

pub use arrangement::Room;
pub use blocks::Blocks;

use super::live_race::LiveRace;
use super::view::View;
use super::viewport::{Viewport, Window};

type Borrowed<T> = ReadGuard<T, Plain<T>>;

/// The three parts that decide what the boards show, lent for reading only.
pub struct Board {
    race: Borrowed<LiveRace>,
    view: Borrowed<View>,
    viewport: Viewport,
}

impl Board {
    pub(super) fn new(race: Borrowed<LiveRace>, view: Borrowed<View>, viewport: Viewport) -> Self {
        Self {
            race,
            view,
            viewport,
        }
    }

    pub fn race(&self) -> &LiveRace {
        &self.race
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    /// The cells that the boards hold: all of a small maze, and what is in view of a big one.
    pub fn window(&self) -> Window {
        match self.race.is_big() {
            true => self.viewport.window(),
            false => Window::whole(self.race.maze().grid(), 1.0),
        }
    }
}
