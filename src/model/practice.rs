//! The student picks the cell that a search expands next, and the real queue marks the pick.

use std::collections::BTreeMap;

use pathrace::engine::{Cell, Contestant, Generator, Maze};
use pathrace::formats::Rules;

use super::board::Board;
use super::document::Change;
use super::view::Numbers;
use crate::analysis::inspect::{next_side, side_suffix};
use crate::analysis::marking::{Mark, mark};
use crate::analysis::race::Race;
use crate::analysis::{promise, pseudocode};

/// A larger maze gives way to a practice maze, whose numbers can be read on any screen.
const MOST_CELLS: usize = 400;

/// It has a maze of its own, and leaves the document's alone.
pub struct Practice {
    maze: Maze,
    exercise: Exercise,
    /// The tick that the question is about, and the latest that has been on show. A question before
    /// that one has had its answer given away.
    tick: usize,
    furthest: usize,
    /// For each tick that was asked about, whether the first answer was right.
    answers: BTreeMap<usize, bool>,
    feedback: String,
    /// The right pick that led to this tick.
    just_picked: Option<Cell>,
}

/// What the other parts know about practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// It differs each time that practice begins again.
    attempt: u32,
    pub panel: usize,
    /// Whether the student works the priorities out.
    pub is_hard: bool,
}

impl Practice {
    /// It keeps the level of any `earlier` practice, and also its panel as long as that is in the race.
    pub(super) fn new(maze: Maze, panel: usize, earlier: Option<Self>, rules: &Rules) -> Self {
        let first = Exercise {
            attempt: 0,
            panel,
            is_hard: false,
        };
        let mut exercise = earlier.map_or(first, |earlier| earlier.exercise);
        exercise.attempt += 1;
        if rules.left_out[exercise.panel] {
            exercise.panel = rules.racing().last().unwrap_or(0);
        }
        Self {
            maze,
            exercise,
            tick: 1,
            furthest: 1,
            answers: BTreeMap::new(),
            feedback: String::new(),
            just_picked: None,
        }
    }

    /// The maze on show, or a new one if that is too big.
    pub(super) fn maze_for(shown: &Maze, seed: u32) -> Maze {
        match shown.grid().area() {
            ..=MOST_CELLS => shown.clone(),
            _ => Self::new_maze(seed),
        }
    }

    pub fn new_maze(seed: u32) -> Maze {
        let maze = Generator::Scatter.generate(7, 11, seed.into());
        maze.expect("11×7 is a valid size")
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    /// The level of the next exercise.
    pub fn set_hard(&mut self, is_hard: bool) {
        self.exercise.is_hard = is_hard;
    }

    pub fn feedback(&self) -> &str {
        &self.feedback
    }

    pub fn score(&self) -> String {
        let right = self.answers.values().filter(|&&right| right).count();
        format!("Score: {right} of {} right first time", self.answers.len())
    }

    /// What becomes of it when the document changes. Another maze ends it, and other rules begin it again.
    pub(super) fn after(
        self,
        Change {
            before,
            after,
            jump,
            ..
        }: &Change,
    ) -> Option<Self> {
        if jump.is_some() || before.maze() != after.maze() {
            None
        } else if before.has_contest_of(after.rules()) {
            Some(self)
        } else {
            Some(Self::new(self.maze.clone(), 0, Some(self), after.rules()))
        }
    }

    pub(super) fn tick(&self) -> usize {
        self.tick
    }

    pub(super) fn notice_tick(&mut self, tick: usize) {
        (self.tick, self.furthest) = (tick, self.furthest.max(tick));
        (self.feedback, self.just_picked) = (String::new(), None);
    }

    /// Marks a pick, unless it is no answer. Says whether it was right, and what to tell the student.
    /// After a right one it expects the race to go on to the next tick.
    pub(super) fn guess(&mut self, race: &Race, cell: Cell) -> Option<(bool, String)> {
        let (lane, tick) = (race.lane(self.exercise.panel), self.tick);
        let (mark, feedback) = mark(race.maze(), lane, tick, cell)?;
        // The second half of a double click is no answer.
        if mark == Mark::Wrong && self.just_picked == Some(cell) {
            return None;
        }
        if mark != Mark::LostTie && tick >= self.furthest {
            self.answers.entry(tick).or_insert(mark == Mark::Right);
        }
        self.notice_tick(tick + usize::from(mark == Mark::Right));
        let said = format!("{feedback} {}.", self.score());
        (self.feedback, self.just_picked) = (feedback, Some(cell).filter(|_| mark == Mark::Right));
        Some((mark == Mark::Right, said))
    }

    /// What is asked, or that it is over.
    pub fn prompt(&self, board: &Board, tick: usize) -> String {
        let (panel, view) = (self.exercise.panel, board.view());
        let lane = board.race().lane(panel);
        let (name, number) = (lane.label(), number_shown(lane.contestant()));
        let Some(trace) = lane.trace() else {
            return format!("{name} {}.", promise::obstacle(lane.movement()));
        };
        if lane.ended(tick).is_some() {
            let ending = lane.path(tick).map_or(" There is no path.", |_| "");
            return format!("{name} has finished.{ending}");
        }
        let help = match view.overlays.numbers == Numbers::Priority {
            _ if !view.shows(panel) => ". Its board is not the one on show.".into(),
            true if board.shows_numbers() => format!(", and the cells show {number}."),
            true => format!(". Zoom in to read {number} in the cells."),
            false => ".".into(),
        };
        let (from, rule) = (
            side_suffix(trace, next_side(trace, tick)),
            pseudocode::rule(lane.contestant()),
        );
        format!("Pick the cell that {name} expands next{from}. It takes {rule}{help}")
    }
}

/// What a search's priorities are called.
fn number_shown(Contestant { algorithm, .. }: Contestant) -> &'static str {
    match algorithm.describe().sorted_by {
        Some(letter) => letter,
        None if !algorithm.deepens() => "their order of arrival",
        None if algorithm.uses_heuristic() => "f",
        None => "g",
    }
}
