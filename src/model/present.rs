//! The presenter's view, and the two keys of a clicker.
//!
//! A talk is a row of stops: the bare maze, the tick in which each search ends, the answer, and then
//! the next maze. In a short race every tick is a stop. Forward plays to the next stop, and back jumps
//! to the one before. Only the panels on show count.

use super::board::Board;
use super::document::{Document, Editor};
use super::lessons::{self, Card};
use super::playback::Playback;
use crate::analysis::explain::verdict;

/// A race of up to this many ticks goes one tick a click.
const SHORT_RACE: usize = 30;

/// The words above the boards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub title: String,
    /// The question, and then the answer.
    pub words: String,
    pub is_answer: bool,
    /// For the lecturer, why the answer is not the note.
    pub caution: &'static str,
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
            caution: match is_answer && !card.caution.is_empty() {
                true => "The race has been changed, so the note is left out.",
                false => "",
            },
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
    let (race, view, tick) = (board.race(), board.view(), playback.tick(board.race()));
    let next_maze = talk.place.map_or(0, |nth| nth + 1);
    match last_tick(board) {
        _ if playback.is_playing() => Some(view.next_end(race, tick).map_or(Stop::End, Stop::Tick)),
        Some(last) if tick < last && last <= SHORT_RACE => Some(Stop::Tick(tick + 1)),
        Some(last) if tick < last => Some(Stop::PlayToNextEnd),
        None => Some(Stop::PlayToNextEnd),
        Some(_) if race.ticks() > 0 && !(view.answer_revealed() && race.is_over(tick)) => {
            Some(Stop::Answer)
        }
        Some(_) => (next_maze < talk.count).then_some(Stop::StartOf(next_maze)),
    }
}

pub fn previous(board: &Board, playback: &Playback, talk: Talk) -> Option<Stop> {
    let (race, view, last) = (board.race(), board.view(), last_tick(board));
    let tick = playback.tick(race).min(last.unwrap_or(usize::MAX));
    if view.answer_revealed() && race.is_over(playback.tick(race)) {
        Some(Stop::Question)
    } else if tick == 0 && !playback.is_playing() {
        talk.place?.checked_sub(1).map(Stop::AnswerOf)
    } else if last.is_some_and(|last| last <= SHORT_RACE) {
        Some(Stop::Tick(tick.saturating_sub(1)))
    } else {
        let ends = view
            .lanes(race)
            .filter_map(|lane| lane.ended(tick.saturating_sub(1)));
        Some(Stop::Tick(ends.max().unwrap_or(0)))
    }
}

/// The tick in which the last search on show ends, once the race is solved.
fn last_tick(board: &Board) -> Option<usize> {
    let ticks = board
        .view()
        .lanes(board.race())
        .map(|lane| lane.ticks(usize::MAX));
    ticks.max().filter(|_| board.race().is_solved())
}
