//! The presenter's view, and the two keys of a clicker.
//!
//! A talk is a row of stops: the bare maze, the tick in which each search ends, the answer, and then
//! the next maze. Forward plays to the next stop, and back jumps to the one before.

use super::lessons;
use crate::model::Model;
use crate::model::explain::verdict;

/// The words above the boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub title: String,
    /// The question, and then the answer.
    pub words: String,
    pub is_answer: bool,
    /// As in `3 of 10`.
    pub place: String,
}

impl Model {
    pub fn present(&mut self) {
        self.stop_practice();
        self.messages.dismiss();
        self.view.set_presenting(true);
    }

    pub fn slide(&self) -> Slide {
        let card = self.card().unwrap_or_default();
        let is_answer = self.view.answer_revealed() && self.is_finished();
        let words = match is_answer {
            true if !card.note.is_empty() && card.caution.is_empty() => card.note,
            true => verdict::in_brief(self),
            false => card.question,
        };
        let (place, count) = self.place_in_talk();
        let place = place
            .map(|nth| format!("{} of {count}", nth + 1))
            .unwrap_or_default();
        Slide {
            title: card.title,
            words,
            is_answer,
            place,
        }
    }

    /// PageDown. While the race plays, it skips to the stop that it is playing to.
    pub fn go_forward(&mut self) {
        let (tick, (place, count)) = (self.tick(), self.place_in_talk());
        if self.playback.is_playing() {
            match self.race.next_end(tick) {
                Some(end) => self.seek(end),
                None => self.finish(),
            }
        } else if !self.race.is_solved() || tick < self.race.ticks() {
            self.view.reveal_answer(false);
            self.play_to_next_end();
        } else if self.is_finished() && !self.view.answer_revealed() {
            self.reveal_answer();
        } else if let Some(next) = Some(place.map_or(0, |nth| nth + 1)).filter(|&it| it < count) {
            self.turn_to(next);
        }
    }

    /// PageUp.
    pub fn go_back(&mut self) {
        let tick = self.tick();
        if self.view.answer_revealed() && self.is_finished() {
            self.view.reveal_answer(false);
        } else if tick > 0 || self.playback.is_playing() {
            let ends = self
                .race
                .lanes()
                .iter()
                .filter_map(|lane| lane.ended(tick.saturating_sub(1)));
            self.seek(ends.max().unwrap_or(0));
        } else if let (Some(nth @ 1..), _) = self.place_in_talk() {
            self.turn_to(nth - 1);
            self.finish();
            self.reveal_answer();
        }
    }

    /// The talk is the user's deck, unless a built-in lesson is on the boards.
    fn lesson_in_talk(&self) -> Option<usize> {
        let lesson = self.lesson().filter(|_| self.deck().place().is_none())?;
        lessons::all()
            .iter()
            .position(|it| std::ptr::eq(it, lesson))
    }

    fn place_in_talk(&self) -> (Option<usize>, usize) {
        match self.lesson_in_talk() {
            Some(nth) => (Some(nth), lessons::all().len()),
            None => (self.deck().place(), self.deck().mazes().len()),
        }
    }

    fn turn_to(&mut self, nth: usize) {
        match self.lesson_in_talk() {
            Some(_) => self.open_lesson(&lessons::all()[nth]),
            None => self.open_from_deck(nth),
        }
    }
}
