//! The tools of the dialog for a maze. Each changes the reading of a text or a picture, and then the preview.

use pathrace::engine::{Cell, Maze, SpaceKind};
use pathrace::formats::{Answers, Crop, Form, MazeDraft, Meaning, Picture};

use super::spans::Spans;
use super::{Drafts, ReadAs};

impl Drafts {
    pub fn set_meaning(&mut self, symbol: &str, meaning: Meaning) {
        // All that is on show is answered with it, so that no other symbol changes its meaning.
        let mut legend = self.shown_legend();
        legend.push((symbol.into(), meaning));
        self.answer(|answers| {
            answers.legend = legend;
            // The later word counts, so a symbol takes over from a click.
            let [start, goal] = answers.cells();
            answers.set_cells([
                start.filter(|_| meaning != Meaning::Start),
                goal.filter(|_| meaning != Meaning::Goal),
            ]);
        });
    }

    fn shown_legend(&self) -> Vec<(String, Meaning)> {
        self.entries()
            .into_iter()
            .map(|entry| (entry.symbol, entry.meaning))
            .collect()
    }

    pub fn invert(&mut self) {
        let Some(mut legend) = self.grid().map(|grid| grid.legend().clone()) else {
            return;
        };
        legend.invert();
        self.answer(|answers| {
            answers.legend = legend
                .iter()
                .map(|(symbol, meaning)| (symbol.into(), meaning))
                .collect();
            answers.set_cells([None; 2]);
        });
        if let Some(mut picture) = self.picture().cloned() {
            picture.set_light_walls(legend.get("light") == Some(Meaning::WALL));
            if self
                .picture()
                .is_some_and(|before| before.spans() != picture.spans())
            {
                self.cut_picture(|before| *before = picture);
            }
        }
    }

    pub fn read_as(&self) -> ReadAs {
        let unfit = self.unfit.as_ref();
        let form = unfit
            .and_then(|it| it.form)
            .or(self.picture().map(Picture::form))
            .or(self.grid().map(MazeDraft::form));
        match unfit.and_then(|it| it.kind) {
            Some(SpaceKind::Graph) => ReadAs::Graph,
            _ => ReadAs::Maze(form.unwrap_or_default()),
        }
    }

    pub fn set_form(&mut self, form: Form) {
        // Wall bits stand in a grid, so what was cropped around that is still no part of it.
        let crop = Some(self.crop()).filter(|_| form == Form::SideBits);
        match self.picture() {
            Some(_) => self.cut_picture(|picture| picture.set_form(form)),
            None => self.answer(|old| {
                *old = Answers {
                    nth: old.nth,
                    form: Some(form),
                    crop,
                    ..Answers::default()
                }
            }),
        }
    }

    /// Rows and columns of the text to a cell.
    pub fn set_strides(&mut self, strides: [usize; 2]) {
        self.cut_again(|drafts| drafts.answer(|answers| answers.cell = Some(strides)));
    }

    /// In pixels of a picture, or else in rows and columns of the text.
    pub fn crop(&self) -> Crop {
        self.picture()
            .map(Picture::crop)
            .or(self.grid().map(MazeDraft::crop))
            .unwrap_or_default()
    }

    pub fn set_crop(&mut self, crop: Crop) {
        match self.picture() {
            Some(_) => self.cut_picture(|picture| picture.set_crop(crop)),
            None => self.cut_again(|drafts| drafts.answer(|answers| answers.crop = Some(crop))),
        }
    }

    /// Whether the rows and columns of the preview are those of the text or the picture.
    pub fn can_crop_to_cells(&self) -> bool {
        self.grid()
            .is_some_and(|draft| draft.form() == Form::Grid && !draft.needs_width())
    }

    /// Keeps only the cells from one corner of the preview to the other.
    pub fn crop_to_cells(&mut self, [one, other]: [Cell; 2]) {
        let Some(draft) = self.grid().filter(|_| self.can_crop_to_cells()) else {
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
        let placed = self
            .draft()
            .map(|draft| draft.answers().cells())
            .unwrap_or_default();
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
        self.answer(|answers| answers.set_cells(ends));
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
        self.answer(|answers| answers.set_cells([goal, start]));
    }

    /// The rows and the columns, or of a picture of rooms those of its rooms.
    pub fn size(&self) -> [usize; 2] {
        let of_picture = self
            .picture()
            .map(Picture::cell_counts)
            .map(|[across, down]| [down, across]);
        let of_text = self
            .grid()
            .map(|draft| [draft.table().rows(), draft.table().cols()]);
        of_picture.or(of_text).unwrap_or_default()
    }

    pub fn set_size(&mut self, size @ [rows, cols]: [usize; 2]) {
        match self.picture() {
            Some(_) => self.cut_picture(|picture| picture.set_cell_counts([cols, rows])),
            None => self.answer(|answers| answers.size = Some(size)),
        }
    }

    /// Changes whether numbered cells have the column first (0), or are counted from 1 (1). The other stays.
    pub fn switch_numbering(&mut self, choice: usize) {
        let mut numbering = self
            .grid()
            .and_then(MazeDraft::numbering)
            .unwrap_or_default();
        numbering[choice] ^= true;
        self.answer(|answers| {
            [answers.swap_axes, answers.from_one] = numbering.map(Some);
            answers.set_cells([None; 2]);
        });
    }

    /// The width that was asked for last, whether or not it fits.
    pub fn width(&self) -> usize {
        let unfit = self.unfit.as_ref().and_then(|answers| answers.width);
        unfit
            .or(self.grid().map(|grid| grid.table().cols()))
            .unwrap_or(0)
    }

    pub fn set_width(&mut self, width: usize) {
        self.answer(|answers| answers.width = Some(width));
    }

    pub fn set_cell_size(&mut self, pixels: usize) {
        self.cut_picture(|picture| picture.set_cell_size(pixels));
    }

    pub fn set_threshold(&mut self, threshold: u8) {
        self.cut_picture(|picture| picture.set_threshold(threshold));
    }

    fn cut_picture(&mut self, change: impl FnOnce(&mut Picture)) {
        self.cut_again(|drafts| {
            let Some(pending) = &mut drafts.pending else {
                return;
            };
            let Some((picture, rules)) = &mut pending.picture else {
                return;
            };
            change(picture);
            let answers = pending.draft.answers().clone();
            match picture
                .draft(rules)
                .and_then(|draft| draft.answered(answers.clone()))
            {
                Ok(draft) => {
                    pending.draft = draft;
                    drafts.refresh();
                }
                Err(error) => drafts.refuse(&error, answers),
            }
        });
    }

    /// Cuts the same source into other cells. The endpoints that were placed stay on their spots.
    fn cut_again(&mut self, cut: impl FnOnce(&mut Self)) {
        let Some((before, placed)) = self
            .pending
            .as_ref()
            .map(|it| (Spans::of(it), it.draft.answers().cells()))
        else {
            return;
        };
        cut(self);
        if let (Some(after), None) = (self.pending.as_ref().map(Spans::of), &self.unfit)
            && placed != [None; 2]
        {
            self.answer(|answers| {
                answers.set_cells(placed.map(|end| before.find_in(&after, end?)))
            });
        }
    }
}
