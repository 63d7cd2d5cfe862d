//! The tools with which a person corrects a first reading.

use super::{Draft, may_count_from_one, moved, swapped};
use crate::engine::Cell;
use crate::formats::import::table::Cut;
use crate::formats::{Crop, Error, ErrorKind, Form};

impl Draft {
    /// The name, the rows and the columns of each thing in the text that could be the maze. A picture has none.
    pub fn grids(&self) -> impl Iterator<Item = (&str, usize, usize)> {
        self.grids
            .sheets
            .iter()
            .map(|sheet| (sheet.name.as_str(), sheet.size().0, sheet.size().1))
    }

    /// Which of [`Self::grids`] is read.
    pub fn chosen_grid(&self) -> usize {
        self.chosen
    }

    /// Reads another of [`Self::grids`], with its own endpoints. If its rows are uneven, its largest even block is read.
    pub fn choose_grid(&mut self, nth: usize) -> Result<(), Error> {
        let sheet = self.grids.sheets.get(nth).ok_or_else(no_such_grid)?;
        self.read_again(nth, sheet.even_cut())
    }

    /// What the rows are taken for.
    pub fn form(&self) -> Form {
        self.cut.form
    }

    /// Takes the rows for something else. On failure the draft stays as it was.
    pub fn set_form(&mut self, form: Form) -> Result<(), Error> {
        let sheet = self
            .grids
            .sheets
            .get(self.chosen)
            .ok_or_else(no_such_grid)?;
        let crop = match form {
            _ if form == sheet.guess.form => sheet.guess.crop,
            // These numbers stand in a grid, so what was cropped around that is still no part of it.
            Form::SideBits => self.cut.crop,
            _ => [0; 4],
        };
        self.read_again(
            self.chosen,
            Cut {
                form,
                crop,
                ..Cut::default()
            },
        )
    }

    /// How many rows and columns of the text are left out.
    pub fn crop(&self) -> Crop {
        self.cut.crop
    }

    /// Leaves out others. A short row is filled up with empty cells. On failure the draft stays as it was.
    pub fn set_crop(&mut self, crop: Crop) -> Result<(), Error> {
        let is_cell_for_cell = self.cut.form == Form::Grid && self.cut.skips == [0; 2];
        let placed =
            moved(self.placed, self.cut.crop, crop).map(|end| end.filter(|_| is_cell_for_cell));
        self.read_again(self.chosen, Cut { crop, ..self.cut })?;
        self.placed = placed.map(|end| end.filter(|&cell| self.table.get(cell).is_some()));
        Ok(())
    }

    /// How many rows, and how many columns, of the text there are to a cell. Only the first of each is read.
    pub fn strides(&self) -> [usize; 2] {
        self.cut.strides()
    }

    /// Changes them, as for walls that are two characters wide. On failure the draft stays as it was.
    pub fn set_strides(&mut self, strides: [usize; 2]) -> Result<(), Error> {
        let skips = strides.map(|stride| stride.saturating_sub(1));
        self.read_again(self.chosen, Cut { skips, ..self.cut })
    }

    /// Adds floor until a grid or a list of walls has so many rows and columns. On failure the draft stays as it was.
    pub fn set_size(&mut self, least_size: [usize; 2]) -> Result<(), Error> {
        let placed = self.placed;
        self.read_again(
            self.chosen,
            Cut {
                least_size,
                ..self.cut
            },
        )?;
        self.placed = placed;
        Ok(())
    }

    /// Whether [`Self::swap_axes`] would change anything.
    pub fn can_swap_axes(&self) -> bool {
        self.lists_cells() || self.numbered_ends != swapped(self.numbered_ends)
    }

    /// Swaps the row and the column of all that was given as numbers: endpoints, walls or rooms.
    pub fn swap_axes(&mut self) {
        (self.numbered_ends, self.placed) = (swapped(self.numbered_ends), [None; 2]);
        self.cut.is_column_first ^= true;
        if self.lists_cells() {
            // The limit on a maze's side is the same both ways, so this cannot fail.
            let _ = self.read_again(self.chosen, self.cut);
        }
    }

    /// Whether its numbered endpoints and its list of walls are counted from 1. None if it has neither.
    pub fn counts_from_one(&self) -> Option<bool> {
        (self.cut.form == Form::WallCells || self.numbered_ends != [None; 2])
            .then_some(self.cut.counts_from_one)
    }

    /// Counts them from 1, or from 0. On failure the draft stays as it was.
    pub fn set_counts_from_one(&mut self, counts_from_one: bool) -> Result<(), Error> {
        let ends = self
            .grids
            .sheets
            .get(self.chosen)
            .map_or([None; 2], |sheet| sheet.ends);
        if counts_from_one && !may_count_from_one(ends) {
            return Err(Error::new(
                ErrorKind::Endpoint,
                "an endpoint is in row 0 or column 0",
            ));
        }
        self.read_again(
            self.chosen,
            Cut {
                counts_from_one,
                ..self.cut
            },
        )
    }

    fn lists_cells(&self) -> bool {
        matches!(self.cut.form, Form::WallCells | Form::OpenSides)
    }

    /// The start and the goal, where a person has placed them.
    pub fn placed_ends(&self) -> [Option<Cell>; 2] {
        self.placed
    }

    /// Puts the start and the goal on these cells, whatever the text says. None leaves one to the text.
    pub fn place_ends(&mut self, ends: [Option<Cell>; 2]) {
        self.placed = ends;
    }

    /// The legend and the endpoints are guessed afresh, since the cells are others.
    fn read_again(&mut self, chosen: usize, cut: Cut) -> Result<(), Error> {
        let table = self
            .grids
            .sheets
            .get(chosen)
            .ok_or_else(no_such_grid)?
            .cut(cut)?;
        *self = Self::new(table, self.grids.clone(), chosen, cut);
        Ok(())
    }
}

fn no_such_grid() -> Error {
    Error::new(
        ErrorKind::NoMaze,
        "it has no such grid of text. A picture is cut and cropped in the page",
    )
}
