//! One cursor over the four traces, and the clock that moves it.

use pathrace::formats::Moment;

use super::{Model, Now, speech};

/// A longer gap between frames is a hidden tab or a stall, and must not make the race jump.
const LONGEST_FRAME_MS: f64 = 100.0;
/// How long a frame may solve if it is also to draw, and if it is not. Both keep it under 50 ms.
const SOLVING_MS: f64 = 14.0;
const ONLY_SOLVING_MS: f64 = 30.0;
/// Drawing a half-solved race costs about as much as a frame of solving, so it is done this seldom.
const GLIMPSE_MS: f64 = 150.0;

pub(super) struct Clock {
    playing: bool,
    /// The slider's position, from 0 to 100.
    speed: u8,
    /// The part of a tick that earlier frames have earned.
    carry: f64,
    /// When a frame last drew, or began a run of frames.
    drawn_at: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            playing: false,
            speed: 50,
            carry: 0.0,
            drawn_at: 0.0,
        }
    }
}

impl Model {
    /// The tick on show. While a big maze is being solved it may lag behind the one asked for.
    pub fn tick(&self) -> usize {
        match self.setup.moment {
            Moment::Tick(tick) => tick.min(self.race.ticks()),
            Moment::End => self.race.ticks(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.race.is_solved() && self.tick() == self.race.ticks() && self.tick() > 0
    }

    pub fn is_playing(&self) -> bool {
        self.clock.playing
    }

    /// Whether another frame has anything to do.
    pub fn is_busy(&self) -> bool {
        self.clock.playing || self.has_work()
    }

    /// Spends one frame: solves for a while, then turns the time since the last frame into ticks.
    /// Says whether to draw. `touched` is whether the user has done anything since the last frame.
    pub fn frame(&mut self, elapsed_ms: f64, touched: bool, now: Now) -> bool {
        let (began, was_finished) = (now(), self.is_finished());
        if elapsed_ms == 0.0 {
            self.clock.drawn_at = began;
        }
        let has_arrived = self.race.is_solved() || self.setup.moment == Moment::Tick(self.tick());
        let is_new_view = self.is_big() && self.window() != self.lattice.window;
        let draws = self.sample()
            || touched && has_arrived
            || self.clock.playing
            || began > self.clock.drawn_at + GLIMPSE_MS;
        let deadline = match draws {
            // Drawing a new view is work enough for one frame.
            true if is_new_view => began,
            true => began + SOLVING_MS,
            false => began + ONLY_SOLVING_MS,
        };
        while self.has_work() && now() < deadline {
            match &mut self.comparison {
                Some(comparison) if self.race.is_solved() => comparison.work(now),
                _ => self.race.work(),
            }
        }
        if self.clock.playing {
            self.clock.carry +=
                elapsed_ms.clamp(0.0, LONGEST_FRAME_MS) * self.ticks_a_second() / 1000.0;
            let due = self.clock.carry as usize;
            self.clock.carry -= due as f64;
            // After an edit to a big maze, wait until the solver is back where we were.
            if let Moment::Tick(tick) = self.setup.moment
                && tick < self.race.ticks()
            {
                self.setup.moment = Moment::Tick((tick + due).min(self.race.ticks()));
            }
            if self.race.is_solved() && self.tick() == self.race.ticks() {
                self.clock.playing = false;
                self.hold_finish();
            }
        }
        if self.is_finished() && !was_finished {
            self.spoken = speech::verdict(self);
        }
        let draws = draws || now() < began + SOLVING_MS;
        if draws {
            self.clock.drawn_at = began;
        }
        draws
    }

    /// Plays or pauses. A finished race starts over.
    pub fn toggle_play(&mut self) {
        if self.clock.playing {
            self.clock.playing = false;
            return;
        }
        if self.is_finished() || self.setup.moment == Moment::End {
            self.setup.moment = Moment::Tick(0);
        }
        self.notice.clear();
        // The first tick comes at once, so that Play answers even at two ticks a second.
        (self.clock.playing, self.clock.carry) = (true, 1.0);
    }

    /// Pauses at a tick.
    pub fn seek(&mut self, tick: usize) {
        self.clock.playing = false;
        self.setup.moment = Moment::Tick(tick);
        self.hold_finish();
    }

    pub fn step(&mut self, ticks: isize) {
        self.seek(self.tick().saturating_add_signed(ticks));
        self.spoken = speech::tick(self);
    }

    pub fn reset(&mut self) {
        self.seek(0);
        self.spoken = speech::tick(self);
    }

    pub fn finish(&mut self) {
        self.clock.playing = false;
        self.setup.moment = Moment::End;
        self.spoken = speech::verdict(self);
    }

    pub fn speed(&self) -> u8 {
        self.clock.speed
    }

    pub fn set_speed(&mut self, position: u8) {
        self.clock.speed = position.min(100);
    }

    /// Each half of the slider is logarithmic. In the middle, a flood of the whole maze takes about
    /// ten seconds whatever its size.
    pub fn ticks_a_second(&self) -> f64 {
        let middle = (self.maze().grid().area() as f64 / 14.0).max(6.0);
        let position = f64::from(self.clock.speed) / 50.0 - 1.0;
        let end = if position < 0.0 {
            2.0
        } else {
            (middle * 32.0).max(2000.0)
        };
        middle * (end / middle).powf(position.abs())
    }

    /// Turns the last tick into "the end", which an edit that lengthens the race will keep.
    pub(super) fn hold_finish(&mut self) {
        if self.is_finished() {
            self.setup.moment = Moment::End;
        }
    }

    pub(super) fn pause(&mut self) {
        self.clock.playing = false;
    }

    fn has_work(&self) -> bool {
        !self.race.is_solved() || self.comparison.as_ref().is_some_and(|it| it.is_running())
    }
}
