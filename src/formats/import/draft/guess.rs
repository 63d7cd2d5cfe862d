//! The first reading of a table: its legend, its endpoints, and what is in doubt.

use std::sync::Arc;

use super::{Draft, from_one, may_count_from_one, moved, swapped};
use crate::engine::{Cell, SpaceKind};
use crate::formats::import::ends::Ends;
use crate::formats::import::grids::Grids;
use crate::formats::import::question;
use crate::formats::import::table::{Cut, Notation, Sheet};
use crate::formats::own::header::Settings;
use crate::formats::{Error, ErrorKind, Form, Legend, Meaning, Question, Rules, Table};

impl Draft {
    /// The likeliest of the grids. Fails if its rows are uneven.
    pub(in crate::formats) fn of_grids(grids: Grids) -> Result<Self, Error> {
        let (table, cut) = (grids.sheets[0].table()?, grids.sheets[0].guess);
        let mut draft = Self::new(table, Arc::new(grids), 0, cut);
        let blocks = &draft.grids.sheets[draft.grids.blocks.clone()];
        if !blocks.is_empty() && !draft.is_one_maze_of(blocks) {
            draft.questions.push(Question::several_grids(
                blocks.len(),
                &draft.grids.sheets[0].name,
            ));
        }
        Ok(draft)
    }

    /// Whether blank lines have only slipped into one maze: it has all the blocks, and none has both its endpoints.
    fn is_one_maze_of(&self, blocks: &[Sheet]) -> bool {
        let holds = |sheet: &Sheet, lines: [usize; 2]| {
            let [first, last] = sheet.lines();
            lines.iter().all(|line| (first..=last).contains(line))
        };
        let lines_of_ends = || {
            let maze = self
                .open()
                .ok()
                .filter(|opened| opened.has_endpoints)?
                .setup
                .world
                .maze()?
                .clone();
            // A table that has no lines gives 0, which is in no block.
            let line_of = |end: Cell| {
                self.table
                    .line_at(usize::from(end.row) * self.table.cols())
                    .unwrap_or(0)
            };
            Some([maze.start(), maze.goal()].map(line_of))
        };
        blocks
            .iter()
            .all(|block| holds(&self.grids.sheets[0], block.lines()))
            && lines_of_ends().is_some_and(|ends| !blocks.iter().any(|block| holds(block, ends)))
    }

    /// The first of several blocks, or else the largest even part of the likeliest grid, with the `error` as its doubt.
    pub(in crate::formats) fn of_even_block(grids: Grids, error: &Error) -> Option<Self> {
        let chosen = grids.blocks.clone().next().unwrap_or(0);
        let cut = grids.sheets[chosen].even_cut();
        let is_even = cut != Cut::default() || grids.sheets[chosen].table().is_ok();
        // In a maze, unlike prose or a table of data, a few symbols come again and again.
        let is_repetitive = |table: &Table| {
            let symbols = table.symbols().len();
            table.cols() > 1
                && symbols <= Table::MAX_SYMBOLS
                && (symbols * 2 <= table.cells().len() || Legend::of(table).1.is_none())
        };
        let table = grids.sheets[chosen]
            .cut(cut)
            .ok()
            .filter(|table| is_even && is_repetitive(table))?;
        Some(Self {
            doubt: Some(error.clone()),
            ..Self::new(table, Arc::new(grids), chosen, cut)
        })
    }

    /// The even block with the most rows, among all the grids.
    pub(in crate::formats) fn of_tallest_block(grids: Grids) -> Option<Self> {
        let grids = Arc::new(grids);
        let drafts = grids
            .sheets
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(nth, sheet)| {
                let cut = sheet.even_cut();
                Some(Self::new(sheet.cut(cut).ok()?, grids.clone(), nth, cut))
            });
        drafts.max_by_key(|draft| draft.table.rows())
    }

    pub(in crate::formats) fn of_picture(
        table: Table,
        rules: &Rules,
        notices: Vec<String>,
    ) -> Self {
        let grids = Grids {
            notices,
            ..Grids::new(Vec::new(), Settings::new(*rules, SpaceKind::Maze))
        };
        Self::new(table, Arc::new(grids), 0, Cut::default())
    }

    pub(super) fn new(table: Table, grids: Arc<Grids>, chosen: usize, mut cut: Cut) -> Self {
        let (legend, doubt) = Legend::of(&table);
        let doubt = match table.notation() {
            Notation::Flat => Some(Error::new(
                ErrorKind::Ragged,
                "this list does not say where its rows end, so it needs a width",
            )),
            Notation::Picture => Some(Error::new(
                ErrorKind::Symbol,
                "a picture does not say what its colours mean",
            )),
            _ => doubt,
        };
        let (ends, has_open_axes) = grids
            .sheets
            .get(chosen)
            .map_or(([None; 2], false), |sheet| {
                (sheet.ends, sheet.has_open_axes)
            });
        cut.counts_from_one &= may_count_from_one(ends);
        let ends = under_cut(ends, cut, table.notation());
        let questions = grids.questions.clone();
        let draft = Self {
            table,
            legend,
            doubt,
            questions,
            grids,
            chosen,
            cut,
            numbered_ends: [None; 2],
            has_open_axes: false,
            placed: [None; 2],
        };
        let mut draft = draft.with_numbered_ends(ends, has_open_axes);
        draft.test_for_sense();
        if draft.needs_width() {
            // If the likeliest width does not fit, the list stays one row until the user gives a width.
            let _ = draft.set_width(likely_width(&draft.grids.widths, draft.table.cols()));
        }
        draft
    }

    /// Endpoints show that a text is a maze and is read the right way. Without them, the result must speak for itself.
    fn test_for_sense(&mut self) {
        if let Some(line) = self.table.skipped_line {
            self.questions.push(Question::new(format!(
                "Line {line} does not hold the same kind of numbers as the rest, and is left out."
            )));
        }
        if self.cut.form == Form::WallCells {
            self.questions.push(Question::new(
                "A list of walls does not say how large the maze is, or which number is the row.",
            ));
        } else if self.cut.form == Form::OpenSides
            && self
                .table
                .border()
                .iter()
                .any(|&place| self.table.cells()[place] != self.table.cells()[0])
        {
            self.questions.push(Question::new(
                "Some rooms are open to the outside, so the list may have its column first.",
            ));
        }
        if question::is_costs_or_edges(&self.table) && self.table.notation() != Notation::Drawn {
            self.questions.push(Question::like_edges());
        }
        let has_ends = self
            .legend
            .meanings()
            .any(|meaning| matches!(meaning, Meaning::Start | Meaning::Goal))
            || self.numbered_ends != [None; 2]
            || self.grids.settings.ends != [None; 2];
        if has_ends
            || self.legend.is_native()
            || matches!(
                self.table.notation(),
                Notation::Picture | Notation::Flat | Notation::Listed
            )
        {
            return;
        }
        let (rows, line_count) = (self.table.rows(), self.grids.line_count);
        if question::is_like_a_graph(&self.table) {
            self.questions.push(Question::like_a_graph());
        } else if question::has_only_lone_cells(&self.table, &self.legend) {
            self.legend.invert();
            self.questions.push(Question::absurd("With the usual walls nearly every free cell stands alone, so walls and floor may be the other way round."));
        } else if rows < 3 && line_count > 4 * rows + 2 {
            self.questions.push(Question::absurd(format!(
                "Only {rows} of its {line_count} lines could be read as a maze."
            )));
        } else if self.table.count("1") > 0
            && self.table.symbols().len() == 2
            && question::holds_together_inverted(&self.table, &self.legend)
        {
            self.questions.push(Question::new("With 1 as the wall the floor is in pieces, and with 0 it holds together, so 1 may be the floor."));
        }
    }

    /// Adds endpoints that were given as numbers beside the grid. If they land on walls, something was
    /// misread, so this tries swapping wall and floor, swapping the axes, and counting from 1.
    fn with_numbered_ends(mut self, ends: Ends, has_open_axes: bool) -> Self {
        let has_letter = |end: usize| {
            self.legend
                .meanings()
                .any(|meaning| meaning == [Meaning::Start, Meaning::Goal][end])
        };
        let ends = [0, 1].map(|end| ends[end].filter(|_| !has_letter(end)));
        if ends == [None; 2] {
            return self;
        }
        (self.numbered_ends, self.has_open_axes) = (ends, has_open_axes);
        let stand_on = |ends: Ends, test: fn(Meaning) -> bool| {
            let meaning = |&end: &Cell| self.legend.get(&self.table.get(end)?.text);
            ends.iter()
                .flatten()
                .all(|end| meaning(end).is_some_and(test))
        };
        let is_free = |meaning| meaning != Meaning::WALL;
        let fits_from_one = !self.cut.counts_from_one
            && self.cut.form == Form::Grid
            && stand_on(from_one(ends), is_free);
        let cause = if stand_on(ends, is_free) {
            if self.cut.counts_from_one {
                self.questions.push(Question::new(
                    "Its endpoints are counted from 1, as in MATLAB.",
                ));
            } else if fits_from_one && ends[0] == Some(Cell::new(1, 1)) {
                self.questions.push(Question::new("The start (1,1) is counted from 0. If the file counts from 1, it is the corner."));
            }
            (has_open_axes && self.table.notation() != Notation::Literal).then_some(
                "the grid is square, so its endpoints could be row and column, or x and y",
            )
        } else if self.table.count("1") > 0
            && stand_on(ends, |meaning| meaning == Meaning::WALL)
            && !(has_open_axes && stand_on(swapped(ends), is_free))
        {
            self.legend.invert();
            Some("the endpoints stand on what is usually a wall, so that may be the floor here")
        } else if stand_on(swapped(ends), is_free) {
            (self.numbered_ends, self.has_open_axes) = (swapped(ends), true);
            self.cut.is_column_first ^= self.cut.form == Form::Grid;
            Some("the endpoints fit the grid only with their two numbers swapped")
        } else if fits_from_one {
            (self.numbered_ends, self.cut.counts_from_one) = (from_one(ends), true);
            Some("the endpoints fit the grid only when counted from 1")
        } else {
            Some("an endpoint stands on a wall or outside the maze")
        };
        self.doubt = self
            .doubt
            .or(cause.map(|cause| Error::new(ErrorKind::Endpoint, cause)));
        self
    }
}

/// The cells of the table that endpoints stand for, where the text gives them as numbers.
fn under_cut(mut ends: Ends, cut: Cut, notation: Notation) -> Ends {
    if cut.counts_from_one {
        ends = from_one(ends);
    }
    if cut.is_column_first {
        ends = swapped(ends);
    }
    if notation != Notation::Literal {
        return ends;
    }
    // A program's endpoints are cells of its whole list.
    let [down, across] = cut
        .strides()
        .map(|stride| u16::try_from(stride).unwrap_or(u16::MAX));
    moved(ends, [0; 4], cut.crop)
        .map(|end| end.map(|cell| Cell::new(cell.row / down, cell.col / across)))
}

/// A width that the text states, or else the one nearest to a square.
fn likely_width(stated: &[usize], cells: usize) -> usize {
    let wide = (cells.isqrt()..=cells).filter(|width| width * width >= cells);
    stated
        .iter()
        .copied()
        .chain(wide)
        .find(|&width| width > 0 && cells.is_multiple_of(width))
        .unwrap_or(cells)
}
