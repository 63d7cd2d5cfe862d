//! One cursor over all the lanes, and the clock that moves it.

use pathrace::formats::Moment;

use super::Race;
use crate::model::Model;
use crate::model::explain::speech;
use crate::model::messages::Cause;

/// A longer gap between frames is a hidden tab or a stall, and must not make the race jump.
const LONGEST_FRAME_MS: f64 = 100.0;

pub struct Playback {
    /// A tick, or "the end", which is how a finished race stays finished through an edit.
    moment: Moment,
    playing: bool,
    /// Whether it pauses when the next search ends.
    stops_at_an_end: bool,
    /// The slider's position, from 0 to 100.
    speed: u8,
    /// The part of a tick that earlier frames have earned.
    carry: f64,
}

impl Playback {
    pub(in crate::model) fn at(moment: Moment) -> Self {
        Self {
            moment,
            playing: false,
            stops_at_an_end: false,
            speed: 50,
            carry: 0.0,
        }
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn speed(&self) -> u8 {
        self.speed
    }

    /// Each half of the slider is logarithmic. In the middle, a flood of the whole maze takes about
    /// ten seconds whatever its size. At the top, so does a race in rounds.
    pub fn ticks_a_second(&self, race: &Race) -> f64 {
        let middle = (race.maze().grid().area() as f64 / 14.0).max(6.0);
        let position = f64::from(self.speed) / 50.0 - 1.0;
        let end = if position < 0.0 {
            2.0
        } else {
            (middle * 32.0).max(2000.0).max(race.ticks() as f64 / 10.0)
        };
        middle * (end / middle).powf(position.abs())
    }

    pub(in crate::model) fn pause(&mut self) {
        self.playing = false;
    }

    pub(in crate::model) fn pause_at(&mut self, moment: Moment) {
        (self.playing, self.moment) = (false, moment);
    }

    /// The accumulator: turns the time since the last frame into whole ticks, and keeps the rest.
    pub(super) fn advance(&mut self, elapsed_ms: f64, race: &Race) {
        self.carry += elapsed_ms.clamp(0.0, LONGEST_FRAME_MS) * self.ticks_a_second(race) / 1000.0;
        let due = self.carry as usize;
        self.carry -= due as f64;
        // After an edit to a big maze, wait until the solver is back where we were.
        if let Moment::Tick(tick) = self.moment
            && tick < race.ticks()
        {
            let stop = race.next_end(tick).filter(|_| self.stops_at_an_end);
            let next = (tick + due)
                .min(race.ticks())
                .min(stop.unwrap_or(usize::MAX));
            (self.moment, self.playing) = (Moment::Tick(next), stop != Some(next));
        }
        if race.is_solved() && self.tick(race) == race.ticks() {
            self.pause_at(if race.ticks() > 0 {
                Moment::End
            } else {
                self.moment
            });
        }
    }

    fn tick(&self, race: &Race) -> usize {
        match self.moment {
            Moment::Tick(tick) => tick.min(race.ticks()),
            Moment::End => race.ticks(),
        }
    }
}

impl Model {
    /// The tick on show. While a big maze is being solved it may lag behind the one asked for.
    pub fn tick(&self) -> usize {
        self.playback.tick(&self.race)
    }

    pub fn is_finished(&self) -> bool {
        self.race.is_solved() && self.tick() == self.race.ticks() && self.tick() > 0
    }

    /// Plays or pauses. A finished race starts over.
    pub fn toggle_play(&mut self) {
        if self.playback.playing {
            return self.playback.pause();
        }
        self.leave_moment(Cause::Run);
        if self.is_finished() || self.playback.moment == Moment::End {
            self.playback.moment = Moment::Tick(0);
        }
        // The first tick comes at once, so that Play answers even at two ticks a second.
        (self.playback.playing, self.playback.carry) = (true, 1.0);
        self.playback.stops_at_an_end = false;
    }

    pub(in crate::model) fn play_to_next_end(&mut self) {
        self.toggle_play();
        self.playback.stops_at_an_end = true;
    }

    /// Pauses at a tick.
    pub fn seek(&mut self, tick: usize) {
        self.leave_moment(Cause::Moment);
        self.playback.pause_at(Moment::Tick(tick));
        self.hold_finish();
    }

    pub fn step(&mut self, ticks: isize) {
        self.seek(self.tick().saturating_add_signed(ticks));
        self.announce(speech::tick);
    }

    pub fn reset(&mut self) {
        self.seek(0);
        self.announce(speech::tick);
    }

    pub fn finish(&mut self) {
        self.leave_moment(Cause::Moment);
        self.playback.pause_at(Moment::End);
        self.announce(speech::ending);
    }

    pub fn set_speed(&mut self, position: u8) {
        self.playback.speed = position.min(100);
    }

    /// Turns the last tick into "the end", which an edit that lengthens the race will keep.
    pub(in crate::model) fn hold_finish(&mut self) {
        if self.is_finished() {
            self.playback.moment = Moment::End;
        }
    }

    /// Lets go of whatever was said about the tick on show.
    fn leave_moment(&mut self, what: Cause) {
        self.messages.changed(what);
        let tick = self.tick();
        if let Some(practice) = &mut *self.practice {
            practice.leave(tick);
        }
    }
}
