//! Changes to the maze, each of which can be undone.

use std::mem;

use pathrace::engine::{Cell, Generator, Grid, Ground, Maze};
use pathrace::formats::{About, Moment, Setup};

use super::Model;
use super::history::Change;
use super::opening::Source;

/// What a drag does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Brush(Ground),
    Start,
    Goal,
}

/// A drag under way.
pub(super) struct Stroke {
    grip: Grip,
    /// Where the pointer was last, in cells. It may be off the board.
    at: (i32, i32),
    overpainted: Vec<(Cell, Ground)>,
    ends_before: (Cell, Cell),
}

impl Model {
    pub(super) fn begin_stroke(&mut self, grip: Grip, at: (i32, i32)) {
        self.end_stroke();
        self.hold_finish();
        self.notice.clear();
        self.stroke = Some(Stroke {
            grip,
            at,
            overpainted: Vec::new(),
            ends_before: (self.maze().start(), self.maze().goal()),
        });
        self.extend_stroke(at);
    }

    pub(super) fn extend_stroke(&mut self, to: (i32, i32)) {
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        let from = mem::replace(&mut stroke.at, to);
        let maze = &mut self.setup.maze;
        let changed = if let Grip::Brush(ground) = stroke.grip {
            let before = stroke.overpainted.len();
            for cell in line(from, to) {
                let old = maze.grid().get(cell);
                if maze.paint(cell, ground) {
                    stroke.overpainted.push((cell, old));
                }
            }
            stroke.overpainted.len() > before
        } else {
            // An endpoint stays on the last free cell that the pointer crossed.
            let free = line(from, to)
                .filter(|&cell| !maze.grid().get(cell).is_wall())
                .last();
            let moved = free.and_then(|cell| match stroke.grip {
                Grip::Start => maze.with_route(cell, maze.goal()).ok(),
                _ => maze.with_route(maze.start(), cell).ok(),
            });
            let ends = |maze: &Maze| (maze.start(), maze.goal());
            moved
                .filter(|moved| ends(moved) != ends(maze))
                .map(|moved| *maze = moved)
                .is_some()
        };
        if changed {
            self.unsaved = true;
            self.solve_again();
        }
    }

    pub fn end_stroke(&mut self) {
        if let Some(change) = self.take_stroke() {
            self.history.record(change);
        }
    }

    /// Takes the stroke back, as when a second finger turns it into a pinch.
    pub fn cancel_stroke(&mut self) {
        if let Some(change) = self.take_stroke() {
            self.apply(change);
        }
    }

    pub fn is_stroking(&self) -> bool {
        self.stroke.is_some()
    }

    /// Ends the stroke, and gives what undoes it unless it changed nothing.
    fn take_stroke(&mut self) -> Option<Change> {
        let stroke = self.stroke.take()?;
        let (cells, (start, goal)) = (stroke.overpainted, stroke.ends_before);
        let moved = (start, goal) != (self.maze().start(), self.maze().goal());
        (moved || !cells.is_empty()).then_some(Change::Edit { cells, start, goal })
    }

    pub fn swap_ends(&mut self) {
        self.end_stroke();
        self.set_route(self.maze().goal(), self.maze().start());
        self.unsaved = true;
    }

    /// Both cells must be free.
    pub(super) fn set_route(&mut self, start: Cell, goal: Cell) {
        let cells = Vec::new();
        if (start, goal) != (self.maze().start(), self.maze().goal()) {
            self.commit(Change::Edit { cells, start, goal });
        }
    }

    pub fn clear(&mut self) {
        let (maze, grid) = (self.maze(), self.maze().grid());
        let blank = Grid::new(grid.rows(), grid.cols());
        self.start_over(blank.and_then(|blank| Maze::new(blank, maze.start(), maze.goal())));
    }

    pub fn generate(&mut self, generator: Generator, seed: u32) {
        (self.view.generator, self.view.seed) = (generator, seed);
        let grid = self.maze().grid();
        self.start_over(generator.generate(grid.rows(), grid.cols(), seed.into()));
    }

    /// An edit like any other: the words and the tick stay.
    pub fn resize(&mut self, rows: usize, cols: usize) {
        if (rows, cols) == (self.maze().grid().rows(), self.maze().grid().cols()) {
            return;
        }
        match self.maze().resized(rows, cols) {
            Ok(maze) => {
                self.hold_finish();
                let mut setup = self.setup.clone();
                setup.maze = maze;
                self.replace(setup, Source::default(), false);
                self.unsaved = true;
            }
            Err(error) => self.error = format!("The size stays as it is: {error}."),
        }
    }

    /// A new maze under the same rules.
    pub(super) fn start_over(&mut self, maze: Result<Maze, pathrace::engine::Error>) {
        if let Ok(maze) = maze {
            let mut setup = self.setup.clone();
            (setup.maze, setup.about, setup.moment) = (maze, About::default(), Moment::Tick(0));
            self.replace(setup, Source::default(), false);
            self.unsaved = true;
        }
    }

    pub(super) fn replace(&mut self, setup: Setup, source: Source, with_rules: bool) {
        self.commit(Change::Whole {
            setup: Box::new(setup),
            source,
            with_rules,
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(change) = self.history.undo.pop_back() {
            let reverse = self.apply(change);
            self.history.redo.push_back(reverse);
            self.unsaved = true;
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(change) = self.history.redo.pop_back() {
            let reverse = self.apply(change);
            self.history.undo.push_back(reverse);
            self.unsaved = true;
        }
    }

    fn commit(&mut self, change: Change) {
        self.end_stroke();
        let reverse = self.apply(change);
        self.history.record(reverse);
    }

    fn apply(&mut self, mut change: Change) -> Change {
        self.hold_finish();
        self.error.clear();
        self.notice.clear();
        match &mut change {
            Change::Edit { cells, start, goal } => {
                let maze = &mut self.setup.maze;
                for (cell, ground) in cells {
                    let old = maze.grid().get(*cell);
                    maze.paint(*cell, mem::replace(ground, old));
                }
                if let Ok(moved) = maze.with_route(*start, *goal) {
                    (*start, *goal) = (maze.start(), maze.goal());
                    *maze = moved;
                }
            }
            Change::Whole {
                setup,
                source,
                with_rules,
            } => {
                if !*with_rules {
                    setup.rules = self.setup.rules;
                }
                mem::swap(&mut self.setup, setup);
                mem::swap(&mut self.source, source);
                self.pause();
                self.viewport.show(self.setup.maze.grid());
                self.view.forget_maze(self.setup.maze.start());
                self.stop_practice();
            }
        }
        self.solve_again();
        change
    }
}

/// The cells along a drag, both ends included. Each touches the last along a side, so that a fast
/// stroke leaves no gap, even for a search that cuts corners.
fn line(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = Cell> {
    let (rows, cols) = (i64::from(to.0 - from.0), i64::from(to.1 - from.1));
    let steps = rows.abs() + cols.abs();
    (0..=steps).filter_map(move |step| {
        let down = (step * rows.abs() + steps / 2) / steps.max(1);
        let row = i64::from(from.0) + down * rows.signum();
        let col = i64::from(from.1) + (step - down) * cols.signum();
        Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?))
    })
}
