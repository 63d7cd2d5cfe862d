//! The tools with which a person corrects a first reading.

use super::{Draft, moved};
use crate::engine::Cell;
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
        let crop = if sheet.table().is_ok() {
            sheet.crop
        } else {
            sheet.largest_even_block().0
        };
        self.read_again(nth, sheet.form, crop)
    }

    /// What the rows are taken for.
    pub fn form(&self) -> Form {
        self.form
    }

    /// Takes all the rows for something else. On failure the draft stays as it was.
    pub fn set_form(&mut self, form: Form) -> Result<(), Error> {
        let first_guess = self
            .grids
            .sheets
            .get(self.chosen)
            .filter(|sheet| sheet.form == form);
        self.read_again(
            self.chosen,
            form,
            first_guess.map_or([0; 4], |sheet| sheet.crop),
        )
    }

    /// How many rows and columns of the text are left out.
    pub fn crop(&self) -> Crop {
        self.crop
    }

    /// Leaves out others. A short row is filled up with empty cells. On failure the draft stays as it was.
    pub fn set_crop(&mut self, crop: Crop) -> Result<(), Error> {
        let placed =
            moved(self.placed, self.crop, crop).map(|end| end.filter(|_| self.form == Form::Grid));
        self.read_again(self.chosen, self.form, crop)?;
        self.placed = placed.map(|end| end.filter(|&cell| self.table.get(cell).is_some()));
        Ok(())
    }

    /// Puts the start on this cell, whatever the text says.
    pub fn place_start(&mut self, cell: Cell) {
        self.placed[0] = Some(cell);
    }

    /// Puts the goal on this cell, whatever the text says.
    pub fn place_goal(&mut self, cell: Cell) {
        self.placed[1] = Some(cell);
    }

    /// The legend and the endpoints are guessed afresh, since the cells are others.
    fn read_again(&mut self, chosen: usize, form: Form, crop: Crop) -> Result<(), Error> {
        let table = self
            .grids
            .sheets
            .get(chosen)
            .ok_or_else(no_such_grid)?
            .cut(form, crop, true)?;
        *self = Self::new(table, self.grids.clone(), chosen, form, crop);
        Ok(())
    }
}

fn no_such_grid() -> Error {
    Error::new(ErrorKind::NoMaze, "it has no such grid")
}
