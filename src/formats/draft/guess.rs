//! The first reading of a table: its legend, its endpoints, and what is in doubt.

use std::sync::Arc;

use super::{Draft, moved, swapped};
use crate::engine::Cell;
use crate::formats::ends::Ends;
use crate::formats::table::Notation;
use crate::formats::text::{Grids, Settings};
use crate::formats::{Crop, Error, ErrorKind, Form, Legend, Meaning, Question, Table, question};

impl Draft {
    /// The likeliest of the grids. Fails if its rows are uneven.
    pub(in crate::formats) fn of_grids(grids: Grids) -> Result<Self, Error> {
        let (table, form, crop) = (
            grids.sheets[0].table()?,
            grids.sheets[0].form,
            grids.sheets[0].crop,
        );
        let mut draft = Self::new(table, Arc::new(grids), 0, form, crop);
        let (blocks, [first, last]) = (draft.grids.blocks.clone(), draft.grids.sheets[0].lines());
        let joins_them = draft.grids.sheets[blocks.clone()]
            .iter()
            .all(|block| first <= block.lines()[0] && block.lines()[1] <= last);
        let is_one_maze = || joins_them && draft.open().is_ok_and(|opened| opened.has_endpoints);
        if !blocks.is_empty() && !is_one_maze() {
            draft.questions.push(Question::several_grids(
                blocks.len(),
                &draft.grids.sheets[0].name,
            ));
        }
        Ok(draft)
    }

    /// The first of several blocks, or else the largest even part of the likeliest grid, with the `error` as its doubt.
    pub(in crate::formats) fn of_even_block(grids: Grids, error: &Error) -> Option<Self> {
        let chosen = grids.blocks.clone().next().unwrap_or(0);
        let sheet = &grids.sheets[chosen];
        let (form, (crop, width)) = match sheet.table() {
            Ok(table) => (sheet.form, (sheet.crop, table.cols())),
            Err(_) => (Form::Grid, sheet.largest_even_block()),
        };
        // In a maze, unlike prose or a table of data, a few symbols come again and again.
        let is_repetitive = |table: &Table| {
            width > 1
                && (table.symbols().len() * 2 <= table.cells().len()
                    || Legend::of(table).1.is_none())
        };
        let table = sheet.cut(form, crop, true).ok().filter(is_repetitive)?;
        Some(Self {
            doubt: Some(error.clone()),
            ..Self::new(table, Arc::new(grids), chosen, form, crop)
        })
    }

    pub(in crate::formats) fn of_picture(
        table: Table,
        settings: Settings,
        notices: Vec<String>,
    ) -> Self {
        let grids = Grids {
            sheets: Vec::new(),
            settings,
            notices,
            questions: Vec::new(),
            blocks: 0..0,
            line_count: 0,
        };
        Self::new(table, Arc::new(grids), 0, Form::Grid, [0; 4])
    }

    pub(super) fn new(
        table: Table,
        grids: Arc<Grids>,
        chosen: usize,
        form: Form,
        crop: Crop,
    ) -> Self {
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
        // A program's endpoints are cells of its whole list.
        let ends = if table.notation() == Notation::Literal {
            moved(ends, [0; 4], crop)
        } else {
            ends
        };
        let questions = grids.questions.clone();
        let draft = Self {
            table,
            legend,
            doubt,
            questions,
            grids,
            chosen,
            form,
            crop,
            numbered_ends: [None; 2],
            has_open_axes: false,
            placed: [None; 2],
        };
        let mut draft = draft.with_numbered_ends(ends, has_open_axes);
        draft.test_for_sense();
        draft
    }

    /// Endpoints show that a text is a maze and is read the right way. Without them, the result must speak for itself.
    fn test_for_sense(&mut self) {
        if self.form == Form::WallCells {
            self.questions.push(Question::new(
                "A list of walls does not say how large the maze is, or which number is the row.",
            ));
        } else if self.form == Form::OpenSides
            && self
                .table
                .border()
                .iter()
                .any(|&place| self.table.cells()[place] != self.table.cells()[0])
        {
            self.questions.push(Question::new("Some rooms are open to the outside, so the list may mean walls, or have its column first."));
        }
        let has_ends = self
            .legend
            .meanings()
            .any(|meaning| matches!(meaning, Meaning::Start | Meaning::Goal))
            || self.numbered_ends != [None; 2]
            || self.grids.settings.ends != [None; 2];
        if has_ends
            || self.legend.is_native()
            || matches!(self.table.notation(), Notation::Picture | Notation::Flat)
        {
            return;
        }
        let (rows, line_count) = (self.table.rows(), self.grids.line_count);
        if question::is_like_a_graph(&self.table) {
            self.questions.push(Question::new("It is square, symmetric and 0 on its diagonal, so it may be the matrix of a graph."));
        } else if question::has_only_lone_cells(&self.table, &self.legend) {
            self.legend.invert();
            self.questions.push(Question::absurd("With the usual walls nearly every free cell stands alone, so walls and floor may be the other way round."));
        } else if rows < 3 && line_count > 4 * rows + 2 {
            self.questions.push(Question::absurd(format!(
                "Only {rows} of its {line_count} lines could be read as a maze."
            )));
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
        let from_one = ends.map(|end| {
            end.map(|cell| Cell::new(cell.row.wrapping_sub(1), cell.col.wrapping_sub(1)))
        });
        let is_free = |meaning| meaning != Meaning::WALL;
        let cause = if stand_on(ends, is_free) {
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
            Some("the endpoints fit the grid only with their two numbers swapped")
        } else if stand_on(from_one, is_free) {
            self.numbered_ends = from_one;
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
