//! A maze that is half read, and how it opens. `guess.rs` makes its first reading, and `mend.rs` changes that.

mod guess;
mod mend;

use std::sync::Arc;

use super::ends::{self, Ends};
use super::grids::Grids;
use super::table::{Cut, Notation};
use crate::engine::{Cell, Course, Grid, Maze};
use crate::formats::own::header::Settings;
use crate::formats::{
    Crop, Error, ErrorKind, Form, Legend, Meaning, Opened, Question, Rules, Setup, Table,
};

/// A maze that is half read: a [`Table`] of symbols, and a [`Legend`] that can still be changed.
///
/// ```
/// use pathrace::formats::{Draft, Meaning, Rules};
///
/// let mut draft = Draft::read(b"[[1, 1, 0], [0, 1, 1]]", &Rules::default())?;
/// draft.legend_mut().set("1", Meaning::PLAIN);
/// draft.legend_mut().set("0", Meaning::WALL);
/// assert_eq!(draft.open()?.setup.world.maze().unwrap().to_string(), "S.#\n#.G\n");
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    table: Table,
    legend: Legend,
    doubt: Option<Error>,
    questions: Vec<Question>,
    /// All that the text offers, and how the table was made of it.
    grids: Arc<Grids>,
    chosen: usize,
    cut: Cut,
    /// Endpoints that were given as numbers beside the grid.
    numbered_ends: Ends,
    has_open_axes: bool,
    /// Endpoints that the user has placed, which win over all others.
    placed: Ends,
}

impl Draft {
    /// Reads text of any layout, whatever its symbols. For `current`, see [`read`](crate::formats::read).
    pub fn read(bytes: &[u8], current: &Rules) -> Result<Self, Error> {
        let text = crate::formats::decode(bytes)?;
        crate::formats::check_text(&text)?;
        super::grids::draft(&text, current)
    }

    /// The symbols.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What the symbols mean: their usual meanings where those are clear, or else a guess.
    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    /// The legend, for changing what the symbols mean.
    pub fn legend_mut(&mut self) -> &mut Legend {
        &mut self.legend
    }

    /// Why the first reading was a guess that a person should look at, if it was.
    pub fn doubt(&self) -> Option<&Error> {
        self.doubt.as_ref()
    }

    /// What else a person should look at: a second grid, endpoints in two minds, or a result that makes no sense.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// Whether it is Pathrace's own versioned text, whose symbols are fixed.
    pub fn is_versioned(&self) -> bool {
        self.grids.settings.is_versioned
    }

    /// Whether it is a flat list, which does not say where its rows end.
    pub fn needs_width(&self) -> bool {
        self.table.notation() == Notation::Flat
    }

    /// Cuts the cells into rows of this width. Fails unless that makes a rectangle within the limits.
    pub fn set_width(&mut self, width: usize) -> Result<(), Error> {
        self.table.set_width(width)
    }

    /// Whether its endpoints are numbers that could as well be x and y as row and column.
    pub fn has_open_axes(&self) -> bool {
        self.has_open_axes
    }

    /// The course whose mazes look like this: Pacman's layouts, or CS50's from A to B.
    pub fn course(&self) -> Option<Course> {
        let goes = |from, to| {
            (self.legend.get(from), self.legend.get(to))
                == (Some(Meaning::Start), Some(Meaning::Goal))
        };
        if self.legend.get("%") == Some(Meaning::WALL)
            && self.legend.get("P") == Some(Meaning::Start)
        {
            Some(Course::Cs188)
        } else {
            (goes("A", "B") && self.table.notation() == Notation::Drawn).then_some(Course::Cs50)
        }
    }

    /// One sentence on how it is read.
    pub fn reading(&self) -> String {
        let form = match (self.legend.get("0"), self.legend.get("1"), self.table.notation()) {
            (.., Notation::Listed) => return match self.cut.form {
                Form::WallCells => "Read as a list of wall cells, each a row and a column.",
                Form::SideBits => "Read as rooms, each a number with a bit for each side.",
                _ => "Read as a list of rooms with their open sides, from the last room to the first.",
            }.into(),
            (Some(_), Some(_), _) if self.table.symbols().len() <= 4 => "a 0/1 matrix",
            (None, Some(Meaning::PLAIN), _) if self.doubt.is_none() => "a table of costs",
            (.., Notation::Drawn) => "drawn text",
            (.., Notation::Spaced | Notation::Delimited) => "a table",
            (.., Notation::Literal | Notation::Flat) => "a list in code",
            (.., Notation::Picture) => "a picture",
            (.., Notation::LineDrawn) => return "Read as rooms with lines between them, and each line became a row or column of cells.".into(),
        };
        format!("Read as {form}: {}.", self.legend)
    }

    /// The maze under the legend as it is now.
    pub fn open(&self) -> Result<Opened, Error> {
        let mut notices = self.grids.notices.clone();
        if !self.legend.is_native() {
            notices.insert(0, self.reading());
        }
        let grid = self.grid()?;
        if self.has_empty_edge() {
            notices.push("Empty rows or columns at the edge were read as plain ground.".into());
        }
        let too_dear = self
            .table
            .texts()
            .find(|text| text.parse::<f64>().is_ok_and(|cost| cost > 9.0));
        notices.extend(too_dear.map(|cost| {
            format!("{cost} is above the highest cost that a cell can have, which is 9.")
        }));
        let start = self.find_end(0, &grid, &mut notices)?;
        let goal = self.find_end(1, &grid, &mut notices)?;
        let has_endpoints = start.is_some() && goal.is_some();
        let (start, goal) = match start.zip(goal) {
            Some(both) => both,
            None => self.place_missing_ends(&grid, [start, goal], &mut notices)?,
        };
        let Settings {
            rules,
            about,
            moment,
            ..
        } = self.grids.settings.clone();
        let mut maze = Maze::new(grid, start, goal)?;
        self.give_formulas(&mut maze, &mut notices)?;
        if let Some(missing) = rules.missing_formula(&maze).filter(|_| self.is_versioned()) {
            return Err(Error::new(
                ErrorKind::Setting,
                format!(
                    "a panel uses {missing}, and there is no line such as “{missing}: dx + dy”"
                ),
            ));
        }
        Ok(Opened {
            setup: Setup {
                world: maze.into(),
                rules,
                about,
                moment,
            },
            notices,
            has_endpoints,
        })
    }

    /// A formula that is out of range is a mistake, except in saved text, where an edit may have made it so.
    fn give_formulas(&self, maze: &mut Maze, notices: &mut Vec<String>) -> Result<(), Error> {
        for (heuristic, formula, line) in &self.grids.settings.formulas {
            match maze.set_formula(*heuristic, Some(formula.clone())) {
                Ok(()) => {}
                Err(error) if self.is_versioned() => {
                    maze.restore_formula(*heuristic, formula.clone());
                    notices.push(format!(
                        "Line {line}: {error}. Where it is out of range, {heuristic} counts as 0 or as a billion."
                    ));
                }
                Err(error) => return Err(Error::from(error).on(Some(*line))),
            }
        }
        Ok(())
    }

    /// Opens the maze, or fails with the doubt if reading it took a guess.
    pub(in crate::formats) fn open_if_settled(self) -> Result<Opened, Error> {
        let absurdity = self.questions.iter().find(|question| question.is_absurd());
        let absurdity =
            absurdity.map(|question| Error::new(ErrorKind::Symbol, question.as_cause()));
        let mut opened = self
            .doubt
            .clone()
            .or(absurdity)
            .map_or_else(|| self.open(), Err)?;
        opened
            .notices
            .extend(self.questions.iter().map(Question::to_string));
        Ok(opened)
    }

    /// Fails if versioned text took a guess: its symbols are fixed, so a doubt means a mistake in it.
    pub(in crate::formats) fn refuse_doubt_if_versioned(self) -> Result<Self, Error> {
        self.doubt
            .clone()
            .filter(|_| self.is_versioned())
            .map_or(Ok(self), Err)
    }

    /// The ground under the legend as it is now. Unlike [`Self::open`], it needs no endpoints.
    pub fn grid(&self) -> Result<Grid, Error> {
        self.legend.grid(&self.table)
    }

    /// Whether a row or column at the edge is empty, which could be ground or only a margin.
    fn has_empty_edge(&self) -> bool {
        let (rows, cols) = (self.table.rows() as u16, self.table.cols() as u16);
        let is_empty = |row, col| {
            self.table
                .get(Cell::new(row, col))
                .is_some_and(|symbol| symbol.text.is_empty())
        };
        let is_empty_row = |row| (0..cols).all(|col| is_empty(row, col));
        let is_empty_col = |col| (0..rows).all(|row| is_empty(row, col));
        is_empty_row(0) || is_empty_row(rows - 1) || is_empty_col(0) || is_empty_col(cols - 1)
    }

    /// The start (0) or the goal (1), from a symbol, a setting or numbers beside the grid.
    fn find_end(
        &self,
        nth: usize,
        grid: &Grid,
        notices: &mut Vec<String>,
    ) -> Result<Option<Cell>, Error> {
        let (name, wanted) = [("start", Meaning::Start), ("goal", Meaning::Goal)][nth];
        match self.placed[nth] {
            Some(cell) if grid.get(cell).is_wall() => {
                return Err(Error::new(
                    ErrorKind::Endpoint,
                    format!("the {name} {cell} is a wall or outside the maze"),
                ));
            }
            Some(cell) => return Ok(Some(cell)),
            None => {}
        }
        let meanings: Vec<Meaning> = self.legend.meanings().collect();
        let (table, cells) = (&self.table, self.table.cells());
        let is_end = |&place: &usize| meanings[usize::from(cells[place])] == wanted;
        let mut places = (0..cells.len()).filter(is_end);
        let second = |place: usize, first: Option<usize>| {
            let first = first
                .map(|line| format!("; the first is on line {line}"))
                .unwrap_or_default();
            Error::new(ErrorKind::Endpoint, format!("a second {name}{first}"))
                .on(table.line_at(place))
        };
        match (places.next(), self.grids.settings.ends[nth]) {
            (Some(place), Some((_, line))) => Err(second(place, Some(line))),
            (None, Some((cell, line))) if grid.get(cell).is_wall() => Err(Error::at(
                ErrorKind::Endpoint,
                line,
                format!("the {name} {cell} is a wall or outside the maze"),
            )),
            (None, Some((cell, _))) => Ok(Some(cell)),
            // A coloured dot in a picture may cover several cells, so a repeat is not an error.
            (Some(place), None) if table.notation() == Notation::Picture => {
                Ok(Some(table.cell_at(place)))
            }
            (Some(place), None) => match places.next() {
                Some(other) if wanted == Meaning::Start || self.is_versioned() => {
                    Err(second(other, table.line_at(place)))
                }
                other => {
                    let cell = table.cell_at(place);
                    notices.extend(
                        other.map(|_| format!("Of several goals, the first is used: {cell}.")),
                    );
                    Ok(Some(cell))
                }
            },
            (None, None) => {
                let blocked = self.numbered_ends[nth].filter(|&cell| grid.get(cell).is_wall());
                notices.extend(
                    blocked.map(|cell| format!("The {name} {cell} is a wall or outside the maze.")),
                );
                Ok(self.numbered_ends[nth].filter(|_| blocked.is_none()))
            }
        }
    }

    fn place_missing_ends(
        &self,
        grid: &Grid,
        [start, goal]: Ends,
        notices: &mut Vec<String>,
    ) -> Result<(Cell, Cell), Error> {
        let places = ends::default_places(&self.table, grid, start.or(goal));
        let ([first, last], in_gaps) = places.ok_or(crate::engine::Error::NoGround)?;
        // Among many dots, Pacman's own goal is the bottom left corner.
        let corner = Cell::new((grid.rows() as u16).saturating_sub(2), 1);
        let last = if self.course() == Some(Course::Cs188)
            && !grid.get(corner).is_wall()
            && start != Some(corner)
        {
            corner
        } else {
            last
        };
        let placed = (
            start.unwrap_or(if goal == Some(first) { last } else { first }),
            goal.unwrap_or(if start == Some(last) { first } else { last }),
        );
        let gap = if in_gaps {
            ", in a gap of the outer wall"
        } else {
            ""
        };
        for (name, given, cell) in [("start (S)", start, placed.0), ("goal (G)", goal, placed.1)] {
            if given.is_none() {
                let notice = format!("There was no {name}, so it was placed at {cell}{gap}.");
                notices.push(notice);
            }
        }
        Ok(placed)
    }
}

fn swapped(ends: Ends) -> Ends {
    ends.map(|end| end.map(|cell| Cell::new(cell.col, cell.row)))
}

/// Whether none of them is in row 0 or column 0.
fn may_count_from_one(ends: Ends) -> bool {
    ends.iter().flatten().all(|end| end.row.min(end.col) > 0)
}

/// Cells that were counted from 1, as they are counted from 0. A 0 becomes a number outside any maze.
fn from_one(ends: Ends) -> Ends {
    ends.map(|end| end.map(|cell| Cell::new(cell.row.wrapping_sub(1), cell.col.wrapping_sub(1))))
}

/// The same cells under another crop, unless it has cut them off at the top or the left.
fn moved(ends: Ends, from: Crop, to: Crop) -> Ends {
    let shifted = |number: u16, side: usize| {
        u16::try_from((usize::from(number) + from[side]).checked_sub(to[side])?).ok()
    };
    ends.map(|end| Some(Cell::new(shifted(end?.row, 0)?, shifted(end?.col, 2)?)))
}
