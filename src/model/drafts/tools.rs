//! The tools of the Open maze dialog. Each changes the reading of a text or a picture, and then the preview.

use pathrace::engine::Cell;
use pathrace::formats::{Crop, Draft, Error, Form, Meaning, Picture, Rules, graph};

use super::{Drafts, Pending};
use crate::analysis::figure;

impl Drafts {
    pub fn set_meaning(&mut self, symbol: &str, meaning: Meaning) {
        self.change(|pending| {
            pending.draft.legend_mut().set(symbol, meaning);
            pending.told.push((symbol.into(), meaning));
        });
    }

    pub fn invert(&mut self) {
        self.change(|Pending { draft, told, .. }| {
            draft.legend_mut().invert();
            *told = draft
                .legend()
                .iter()
                .map(|(symbol, meaning)| (symbol.into(), meaning))
                .collect();
        });
        let has_light_walls = self
            .draft()
            .is_some_and(|draft| draft.legend().get("light") == Some(Meaning::WALL));
        if let Some(mut picture) = self.picture().cloned() {
            picture.set_light_walls(has_light_walls);
            if self
                .picture()
                .is_some_and(|before| before.spans() != picture.spans())
            {
                self.cut_picture(|before| *before = picture);
            }
        }
    }

    pub fn choose_grid(&mut self, nth: usize) {
        self.read_again(|pending| {
            pending
                .draft
                .choose_grid(nth)
                .map(|()| pending.told.clear())
        });
    }

    pub fn form(&self) -> Option<Form> {
        self.picture()
            .map(Picture::form)
            .or(self.draft().map(Draft::form))
    }

    pub fn set_form(&mut self, form: Form) {
        match self.picture() {
            Some(_) => self.cut_picture(|picture| picture.set_form(form)),
            None => self
                .read_again(|pending| pending.draft.set_form(form).map(|()| pending.told.clear())),
        }
    }

    /// Rows and columns of the text to a cell.
    pub fn set_strides(&mut self, strides: [usize; 2]) {
        self.read_again(|pending| pending.draft.set_strides(strides));
    }

    /// Goes on to the dialog for graphs, if the text can be read as one.
    pub fn read_as_graph(&mut self, rules: &Rules) {
        let Some(Pending { name, text, .. }) = self.pending.clone() else {
            return;
        };
        match graph::draft(text.as_deref().unwrap_or_default(), rules) {
            Ok(draft) if draft.names().len() > figure::MAX_NODES => {
                self.refusal = Some(refused(&figure::TOO_BIG))
            }
            Ok(draft) => {
                self.as_grid = self.pending.take();
                self.ask_about_graph(name, draft)
            }
            Err(error) => self.refusal = Some(refused(&error)),
        }
    }

    /// In pixels of a picture, or else in rows and columns of the text.
    pub fn crop(&self) -> Crop {
        self.picture()
            .map(Picture::crop)
            .or(self.draft().map(Draft::crop))
            .unwrap_or_default()
    }

    pub fn set_crop(&mut self, crop: Crop) {
        match self.picture() {
            Some(_) => self.cut_picture(|picture| picture.set_crop(crop)),
            None => self.read_again(|pending| pending.draft.set_crop(crop)),
        }
    }

    /// Keeps only the cells from one corner of the preview to the other.
    pub fn crop_to_cells(&mut self, [one, other]: [Cell; 2]) {
        let Some(draft) = self
            .draft()
            .filter(|draft| draft.form() == Form::Grid && !draft.needs_width())
        else {
            return;
        };
        let (rows, cols) = (draft.table().rows(), draft.table().cols());
        let [top, bottom, left, right] = [
            one.row.min(other.row),
            one.row.max(other.row),
            one.col.min(other.col),
            one.col.max(other.col),
        ]
        .map(usize::from);
        let crop = match self
            .picture()
            .map(|picture| (picture.spans(), picture.size()))
        {
            Some(([across, down], [width, height])) => [
                down[top].start,
                height - down[bottom].end,
                across[left].start,
                width - across[right].end,
            ],
            None => {
                let more = [top, rows - 1 - bottom, left, cols - 1 - right];
                std::array::from_fn(|side| {
                    draft.crop()[side] + more[side] * draft.strides()[side / 2]
                })
            }
        };
        self.set_crop(crop);
    }

    /// The start (0) or the goal (1).
    pub fn place(&mut self, end: usize, cell: Cell) {
        let ends = self.maze().map(|maze| [maze.start(), maze.goal()]);
        if self
            .maze()
            .is_some_and(|maze| maze.grid().get(cell).is_wall())
        {
            return self.refusal = Some(format!("{cell} is a wall or outside the maze."));
        }
        // The other one stays where it is seen.
        let mut ends = ends.unwrap_or([cell; 2]);
        ends[end] = cell;
        self.place_both(ends);
    }

    pub fn swap_ends(&mut self) {
        if let Some(maze) = self.maze() {
            self.place_both([maze.goal(), maze.start()]);
        }
    }

    fn place_both(&mut self, [start, goal]: [Cell; 2]) {
        self.change(|Pending { draft, .. }| {
            draft.place_start(start);
            draft.place_goal(goal);
        });
    }

    /// The rows and the columns, where the user may choose them: of a picture, or of a list of walls.
    pub fn size(&self) -> Option<[usize; 2]> {
        let of_picture = self
            .picture()
            .map(Picture::cell_counts)
            .map(|[across, down]| [down, across]);
        let walls = self.draft().filter(|draft| draft.form() == Form::WallCells);
        of_picture.or(walls.map(|draft| [draft.table().rows(), draft.table().cols()]))
    }

    pub fn set_size(&mut self, size @ [rows, cols]: [usize; 2]) {
        match self.picture() {
            Some(_) => self.cut_picture(|picture| picture.set_cell_counts([cols, rows])),
            None => self.read_again(|pending| pending.draft.set_size(size)),
        }
    }

    pub fn swap_axes(&mut self) {
        self.change(|pending| pending.draft.swap_axes());
    }

    /// The width that was asked for last, whether or not it fits.
    pub fn width(&self) -> usize {
        self.pending.as_ref().map_or(0, |pending| pending.width)
    }

    pub fn set_width(&mut self, width: usize) {
        self.change(|pending| pending.width = width);
    }

    pub fn set_cell_size(&mut self, pixels: usize) {
        self.cut_picture(|picture| picture.set_cell_size(pixels));
    }

    pub fn set_threshold(&mut self, threshold: u8) {
        self.cut_picture(|picture| picture.set_threshold(threshold));
    }

    fn cut_picture(&mut self, change: impl FnOnce(&mut Picture)) {
        self.read_again(|Pending { draft, picture, .. }| {
            if let Some((picture, rules)) = picture {
                change(picture);
                *draft = picture.draft(rules)?;
            }
            Ok(())
        });
    }

    /// A change that gives other cells. If it fails, the preview stays as it is.
    fn read_again(&mut self, read: impl FnOnce(&mut Pending) -> Result<(), Error>) {
        match self.pending.as_mut().map(read) {
            Some(Err(error)) => self.refusal = Some(refused(&error)),
            _ => self.change(
                |Pending {
                     draft, told, width, ..
                 }| {
                    *width = draft.table().cols();
                    told.iter()
                        .for_each(|(symbol, meaning)| _ = draft.legend_mut().set(symbol, *meaning));
                },
            ),
        }
    }
}

fn refused(cause: &dyn std::fmt::Display) -> String {
    format!("It cannot be read so: {cause}.")
}
