//! The presenter's view, and the two keys of a clicker.
//!
//! A talk is a row of stops: the bare maze, the tick in which each search ends, the answer, and then
//! the next maze. Forward plays to the next stop, and back jumps to the one before.

use super::board::Board;
use super::document::{Document, Editor};
use super::lessons::{self, Card};
use super::playback::Playback;
use crate::analysis::verdict;

/// The words above the boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub title: String,
    /// The question, and then the answer.
    pub words: String,
    pub is_answer: bool,
}

impl Slide {
    pub fn new(card: Option<Card>, board: &Board, tick: usize) -> Self {
        let card = card.unwrap_or_default();
        let is_answer = board.view().answer_revealed() && board.race().is_over(tick);
        let words = match is_answer {
            true if !card.note.is_empty() && card.caution.is_empty() => card.note,
            true => verdict::in_brief(board.race(), tick),
            false => card.question,
        };
        Self {
            title: card.title,
            words,
            is_answer,
        }
    }
}

/// The mazes that are being presented: the user's deck, unless a built-in lesson is on the boards.
#[derive(Clone, Copy)]
pub struct Talk {
    is_lessons: bool,
    place: Option<usize>,
    count: usize,
}

impl Talk {
    pub fn of(document: &Document) -> Self {
        let deck = document.deck();
        let lesson = lessons::with_words_of(document).filter(|_| deck.place().is_none());
        Self {
            is_lessons: lesson.is_some(),
            place: lesson.or(deck.place()),
            count: lesson.map_or(deck.mazes().len(), |_| lessons::all().len()),
        }
    }

    /// As in `3 of 10`.
    pub fn place(self) -> String {
        let words = |nth| format!("{} of {}", nth + 1, self.count);
        self.place.map(words).unwrap_or_default()
    }

    pub(super) fn open(self, nth: usize, editor: &mut Editor) {
        match self.is_lessons {
            true => editor.open_lesson(&lessons::all()[nth]),
            false => editor.open_from_deck(nth),
        }
    }
}

/// Where a press of the clicker leads.
pub enum Stop {
    PlayToNextEnd,
    Tick(usize),
    End,
    Answer,
    Question,
    /// Another maze of the talk.
    StartOf(usize),
    AnswerOf(usize),
}

pub type FindStop = fn(&Board, &Playback, Talk) -> Option<Stop>;

/// While the race plays, this skips to the stop that it is playing to.
pub fn next(board: &Board, playback: &Playback, talk: Talk) -> Option<Stop> {
    let (race, tick) = (board.race(), playback.tick(board.race()));
    let next_maze = talk.place.map_or(0, |nth| nth + 1);
    if playback.is_playing() {
        Some(race.next_end(tick).map_or(Stop::End, Stop::Tick))
    } else if !race.is_solved() || tick < race.ticks() {
        Some(Stop::PlayToNextEnd)
    } else if race.is_over(tick) && !board.view().answer_revealed() {
        Some(Stop::Answer)
    } else {
        (next_maze < talk.count).then_some(Stop::StartOf(next_maze))
    }
}

pub fn previous(board: &Board, playback: &Playback, talk: Talk) -> Option<Stop> {
    let (race, tick) = (board.race(), playback.tick(board.race()));
    if board.view().answer_revealed() && race.is_over(tick) {
        Some(Stop::Question)
    } else if tick > 0 || playback.is_playing() {
        let lanes = race.lanes().iter();
        let ends = lanes.filter_map(|lane| lane.ended(tick.saturating_sub(1)));
        Some(Stop::Tick(ends.max().unwrap_or(0)))
    } else {
        talk.place?.checked_sub(1).map(Stop::AnswerOf)
    }
}
