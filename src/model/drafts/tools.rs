//! The tools of the Open maze dialog. Each changes the reading of a text or a picture, and then the preview.

use pathrace::engine::{Cell, Maze};
use pathrace::formats::{Crop, Draft, Error, Form, Meaning, Picture, Rules, graph};

use super::spans::Spans;
use super::{Drafts, Pending, ReadAs};
use crate::analysis::figure;

impl Drafts {
    pub fn set_meaning(&mut self, symbol: &str, meaning: Meaning) {
        self.change(|pending| {
            pending.draft.legend_mut().set(symbol, meaning);
            pending.told.push((symbol.into(), meaning));
            // The later word counts, so a symbol takes over from a click.
            let [start, goal] = pending.draft.placed_ends();
            pending.draft.place_ends([
                start.filter(|_| meaning != Meaning::Start),
                goal.filter(|_| meaning != Meaning::Goal),
            ]);
        });
    }

    pub fn invert(&mut self) {
        self.change(|Pending { draft, told, .. }| {
            draft.legend_mut().invert();
            draft.place_ends([None; 2]);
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

    /// A reading that did not fit the last grid is tried on this one.
    pub fn choose_grid(&mut self, nth: usize) {
        let unfit = self.unfit;
        self.read_again(|pending| {
            pending
                .draft
                .choose_grid(nth)
                .map(|()| pending.told.clear())
        });
        if let Some(ReadAs::Maze(form)) = unfit {
            self.set_form(form);
        }
    }

    pub fn read_as(&self) -> ReadAs {
        let form = self
            .picture()
            .map(Picture::form)
            .or(self.draft().map(Draft::form));
        self.unfit.unwrap_or(ReadAs::Maze(form.unwrap_or_default()))
    }

    pub fn set_form(&mut self, form: Form) {
        match self.picture() {
            Some(_) => self.cut_picture(|picture| picture.set_form(form)),
            None => self
                .read_again(|pending| pending.draft.set_form(form).map(|()| pending.told.clear())),
        }
        self.unfit = self.refusal.as_ref().map(|_| ReadAs::Maze(form));
    }

    /// Rows and columns of the text to a cell.
    pub fn set_strides(&mut self, strides: [usize; 2]) {
        self.cut_again(|pending| pending.draft.set_strides(strides));
    }

    /// Goes on to the dialog for graphs, if the text can be read as one.
    pub fn read_as_graph(&mut self, rules: &Rules) {
        let Some(Pending { name, text, .. }) = self.pending.clone() else {
            return;
        };
        let cause = match graph::draft(text.as_deref().unwrap_or_default(), rules) {
            Ok(draft) if draft.names().len() > figure::MAX_NODES => refused(&figure::TOO_BIG),
            Ok(draft) => {
                self.as_grid = self.pending.take();
                return self.ask_about_graph(name, draft);
            }
            Err(error) => refused(&error),
        };
        (self.refusal, self.unfit) = (Some(cause), Some(ReadAs::Graph));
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

    /// Whether the rows and columns of the preview are those of the text or the picture.
    pub fn can_crop_to_cells(&self) -> bool {
        self.draft()
            .is_some_and(|draft| draft.form() == Form::Grid && !draft.needs_width())
    }

    /// Keeps only the cells from one corner of the preview to the other.
    pub fn crop_to_cells(&mut self, [one, other]: [Cell; 2]) {
        let Some(draft) = self.draft().filter(|_| self.can_crop_to_cells()) else {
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

    /// The start and the goal as they were placed, even on a wall, or else as they would open.
    pub fn ends(&self) -> [Option<Cell>; 2] {
        let placed = self.draft().map(Draft::placed_ends).unwrap_or_default();
        [
            placed[0].or(self.maze().map(Maze::start)),
            placed[1].or(self.maze().map(Maze::goal)),
        ]
    }

    /// Places the start (0) or the goal (1), and the other stays where it is seen. A wall is accepted for the
    /// moment, since a row and a column are typed one after the other.
    pub fn place(&mut self, end: usize, cell: Cell) {
        let mut ends = self.ends();
        ends[end] = Some(cell);
        self.change(|pending| pending.draft.place_ends(ends));
    }

    /// The same for a click, which is ignored on a wall.
    pub fn place_if_free(&mut self, end: usize, cell: Cell) {
        match self
            .maze_without_ends()
            .is_some_and(|maze| maze.grid().get(cell).is_wall())
        {
            true => self.refusal = Some(format!("{cell} is a wall.")),
            false => self.place(end, cell),
        }
    }

    pub fn swap_ends(&mut self) {
        let [start, goal] = self.ends();
        self.change(|pending| pending.draft.place_ends([goal, start]));
    }

    /// The rows and the columns, or of a picture of rooms those of its rooms.
    pub fn size(&self) -> [usize; 2] {
        let of_picture = self
            .picture()
            .map(Picture::cell_counts)
            .map(|[across, down]| [down, across]);
        let of_text = self
            .draft()
            .map(|draft| [draft.table().rows(), draft.table().cols()]);
        of_picture.or(of_text).unwrap_or_default()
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

    pub fn set_counts_from_one(&mut self, counts_from_one: bool) {
        self.read_again(|pending| pending.draft.set_counts_from_one(counts_from_one));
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
        self.cut_again(|Pending { draft, picture, .. }| {
            if let Some((picture, rules)) = picture {
                change(picture);
                *draft = picture.draft(rules)?;
            }
            Ok(())
        });
    }

    /// Cuts the same source into other cells. The endpoints that were placed stay on their spots.
    fn cut_again(&mut self, cut: impl FnOnce(&mut Pending) -> Result<(), Error>) {
        self.read_again(|pending| {
            let (before, placed) = (Spans::of(pending), pending.draft.placed_ends());
            cut(pending)?;
            let after = Spans::of(pending);
            pending
                .draft
                .place_ends(placed.map(|end| before.find_in(&after, end?)));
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
