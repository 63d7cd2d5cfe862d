//! How one animation frame is spent.

use pathrace::formats::Moment;

use crate::model::explain::speech;
use crate::model::view::{Numbers, Tab};
use crate::model::{Model, Now};

/// How long a frame may solve if it is also to draw, and if it is not. Both keep it under 50 ms.
const SOLVING_MS: f64 = 10.0;
const ONLY_SOLVING_MS: f64 = 26.0;
/// Drawing a half-solved race costs about as much as a frame of solving, so it is done this seldom.
const GLIMPSE_MS: f64 = 150.0;
/// How many slices a frame may index after its deadline, so that an index just behind holds nothing up.
const LAST_SLICES: usize = 8;
/// Above this many cells, what one frame could solve of a fresh edit is too little to be seen.
const HUGE_MAZE: usize = 500_000;

/// What the page knows as a frame begins.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// Since the frame before, or 0 for the first of a run.
    pub elapsed_ms: f64,
    /// Since the last frame that drew, or the first of the run.
    pub undrawn_ms: f64,
    /// Whether the user has done anything since the frame before.
    pub touched: bool,
}

impl Model {
    /// Whether another frame has anything to do.
    pub fn is_busy(&self) -> bool {
        self.playback.is_playing() || self.has_work()
    }

    /// Works for a while, and then moves a playing race on. Says whether to draw.
    pub fn frame(&mut self, frame: Frame, now: Now) -> bool {
        let (began, was_finished) = (now(), self.is_finished());
        let has_arrived =
            self.race.is_solved() || self.playback.moment() == Moment::Tick(self.tick());
        let is_new_view = self.race.is_big() && self.window() != self.blocks.window();
        let is_new_ground = self.sample_blocks();
        let is_huge = self.maze().grid().area() > HUGE_MAZE;
        let draws = is_new_ground
            || frame.touched && has_arrived
            || self.playback.is_playing()
            || self.race.is_solved() && !self.race.is_prepared()
            || frame.undrawn_ms > GLIMPSE_MS;
        let deadline = match draws {
            // Drawing either is work enough for one frame.
            true if is_new_view || is_new_ground && is_huge => began,
            true => began + SOLVING_MS,
            false => began + ONLY_SOLVING_MS,
        };
        let (looks_back, was_solved) = (self.looks_back(), self.race.is_solved());
        while self.has_work() && now() < deadline {
            // The index waits for the frame after the finished race is drawn, unless that needs it.
            if !self.race.is_prepared() && self.race.prepare(looks_back || was_solved) {
                continue;
            } else if !self.race.is_solved() {
                self.race.work();
            } else if !self.race.is_prepared() {
                break;
            } else if self.is_counting_cheapest() {
                self.go_on_counting_cheapest();
            } else if self.check.is_running() {
                self.go_on_checking();
            } else if self.export.is_running() {
                self.go_on_exporting();
            } else {
                self.compare.work(now);
            }
        }
        if self.playback.is_playing() {
            self.playback.advance(frame.elapsed_ms, &self.race);
        }
        if self.is_finished() && !was_finished {
            self.announce(speech::ending);
        }
        for _ in 0..LAST_SLICES {
            if !self.can_be_shown() {
                self.race.prepare(true);
            }
        }
        self.can_be_shown() && (draws || now() < began + SOLVING_MS)
    }

    /// False while the page would look into an index that is behind, and so build all of it at once.
    pub fn can_be_shown(&self) -> bool {
        !self.looks_back() || self.race.is_prepared()
    }

    /// Whether the page shows more of a search than how its cells stand at its latest tick.
    pub(in crate::model) fn looks_back(&self) -> bool {
        let view = &*self.view;
        self.playback.moment() != Moment::End
            || view.tab() == Tab::Inspect
            || view.numbers() != Numbers::None
            || view.arrows()
            || view.shading()
            || self.hand.pinned().is_some()
    }

    fn has_work(&self) -> bool {
        !self.race.is_solved()
            || !self.race.is_prepared()
            || self.is_counting_cheapest()
            || self.check.is_running()
            || self.export.is_running()
            || self.compare.is_running()
    }
}
