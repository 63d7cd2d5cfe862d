//! Which part of the maze or the graph is on show and where. All four panels share it, so they zoom and pan together.

use pathrace::engine::{Cell, Grid, World};

use super::document::Change;

/// Pixels from the left and top of a stage, the area that a panel has for its board.
pub type Point = (f64, f64);

const LARGEST_CELL: f64 = 64.0;
const CLOSEST_TO_A_GRAPH: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    /// Columns and rows of the maze.
    maze: Point,
    /// A graph is drawn to fit the stage. It counts as a maze of that size, with cells of one pixel.
    is_graph: bool,
    stage: Point,
    /// Whether a tiny maze fills the stage, however large that makes its cells.
    fills_stage: bool,
    /// 1 shows the whole maze.
    zoom: f64,
    /// The place in the maze, in cells, that is at the middle of the stage.
    centre: Point,
}

/// A rectangle of cells, looked at in square blocks of `stride` cells a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub corner: Cell,
    pub rows: u16,
    pub cols: u16,
    pub stride: u16,
}

impl Window {
    /// The whole grid, with at most about `pixels` blocks to a cell.
    pub fn whole(grid: &Grid, pixels: f64) -> Self {
        Self {
            corner: Cell::default(),
            rows: grid.rows() as u16,
            cols: grid.cols() as u16,
            stride: stride_for(pixels),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.corner.row) < self.rows
            && cell.col.wrapping_sub(self.corner.col) < self.cols
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, col } = self.corner;
        (row..row + self.rows)
            .flat_map(move |row| (col..col + self.cols).map(move |col| Cell::new(row, col)))
    }

    /// Its width and height in blocks.
    pub fn blocks(&self) -> (usize, usize) {
        let count = |cells: u16| cells.div_ceil(self.stride.max(1)).into();
        (count(self.cols), count(self.rows))
    }
}

/// Blocks about a pixel wide, so that drawing costs what the screen does and not what the maze does.
fn stride_for(cell_size: f64) -> u16 {
    (0.8 / cell_size).ceil().clamp(1.0, 64.0) as u16
}

impl Viewport {
    pub(super) fn new(world: &World) -> Self {
        let mut viewport = Self {
            maze: (0.0, 0.0),
            is_graph: false,
            stage: (480.0, 240.0),
            fills_stage: false,
            zoom: 1.0,
            centre: (0.0, 0.0),
        };
        viewport.show(world);
        viewport
    }

    /// Shows the whole of another maze or graph.
    pub(super) fn show(&mut self, world: &World) {
        (self.maze, self.is_graph) = self.extent(world);
        self.fit();
    }

    pub(super) fn is_of(&self, world: &World) -> bool {
        (self.maze, self.is_graph) == self.extent(world)
    }

    fn extent(&self, world: &World) -> (Point, bool) {
        world.maze().map_or((self.stage, true), |maze| {
            (
                (maze.grid().cols() as f64, maze.grid().rows() as f64),
                false,
            )
        })
    }

    /// Zooms out if the document has gone to another route whose ends are not in view.
    pub(super) fn on_change(&mut self, Change { after, jump, .. }: &Change) {
        let mut ends = after
            .maze()
            .into_iter()
            .flat_map(|maze| [maze.start(), maze.goal()]);
        if jump.is_some() && !ends.all(|end| self.window().contains(end)) {
            self.fit();
        }
    }

    pub fn fit(&mut self) {
        self.zoom = 1.0;
        self.keep_in_sight();
    }

    pub fn set_stage(&mut self, size: Point, fills_stage: bool) {
        self.fills_stage = fills_stage;
        self.stage = (size.0.max(1.0), size.1.max(1.0));
        if self.is_graph {
            self.maze = self.stage;
        }
        self.keep_in_sight();
    }

    /// Zooms by a factor about a point that stays put, by default the middle.
    pub fn zoom_by(&mut self, factor: f64, about: Option<Point>) {
        let about = about.unwrap_or((self.stage.0 / 2.0, self.stage.1 / 2.0));
        let (origin, before) = (self.origin(), self.cell_size());
        self.zoom = (self.zoom * factor)
            .min(if self.is_graph {
                CLOSEST_TO_A_GRAPH
            } else {
                LARGEST_CELL / self.fitted()
            })
            .max(1.0);
        let shift = |about: f64, origin: f64, stage: f64| {
            (about - origin) / before + (stage / 2.0 - about) / self.cell_size()
        };
        self.centre = (
            shift(about.0, origin.0, self.stage.0),
            shift(about.1, origin.1, self.stage.1),
        );
        self.keep_in_sight();
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// One finger has moved `from` one point `to` another, while the `other` stayed.
    pub fn pinch(&mut self, from: Point, to: Point, other: Point) {
        let span = |finger: Point| (finger.0 - other.0).hypot(finger.1 - other.1).max(1.0);
        self.pan(((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0));
        self.zoom_by(
            span(to) / span(from),
            Some(((to.0 + other.0) / 2.0, (to.1 + other.1) / 2.0)),
        );
    }

    /// Drags the maze by some pixels.
    pub fn pan(&mut self, by: Point) {
        self.centre.0 -= by.0 / self.cell_size();
        self.centre.1 -= by.1 / self.cell_size();
        self.keep_in_sight();
    }

    /// Pans as little as brings a cell into view.
    pub fn reveal(&mut self, cell: Cell) {
        self.reveal_square(self.centre_of(cell), self.cell_size() / 2.0);
    }

    /// The same for a square with this middle on the stage, and half this side.
    pub fn reveal_square(&mut self, at: Point, half: f64) {
        let short = |at: f64, stage: f64| at.min(stage - half).max(half) - at;
        self.pan((short(at.0, self.stage.0), short(at.1, self.stage.1)));
    }

    /// Whether the middle of a cell is on the stage.
    pub fn shows(&self, cell: Cell) -> bool {
        let (x, y) = self.centre_of(cell);
        (0.0..self.stage.0).contains(&x) && (0.0..self.stage.1).contains(&y)
    }

    pub fn stage(&self) -> Point {
        self.stage
    }

    /// The size of the whole maze or figure, in pixels.
    pub fn whole(&self) -> Point {
        (
            self.maze.0 * self.cell_size(),
            self.maze.1 * self.cell_size(),
        )
    }

    pub fn cell_size(&self) -> f64 {
        self.fitted() * self.zoom
    }

    pub fn window(&self) -> Window {
        let (origin, size) = (self.origin(), self.cell_size());
        let stride = stride_for(size);
        let span = |origin: f64, stage: f64, cells: f64| {
            // Blocks keep their places while panning, or the picture would shimmer.
            let first = ((-origin / size) as u16).min(cells as u16 - 1) / stride * stride;
            let end = ((stage - origin) / size).ceil().min(cells) as u16;
            (first, end.saturating_sub(first).max(1))
        };
        let (col, cols) = span(origin.0, self.stage.0, self.maze.0);
        let (row, rows) = span(origin.1, self.stage.1, self.maze.1);
        let corner = Cell::new(row, col);
        Window {
            corner,
            rows,
            cols,
            stride,
        }
    }

    pub fn corner_of(&self, cell: Cell) -> Point {
        let (origin, size) = (self.origin(), self.cell_size());
        (
            origin.0 + f64::from(cell.col) * size,
            origin.1 + f64::from(cell.row) * size,
        )
    }

    pub fn centre_of(&self, cell: Cell) -> Point {
        let ((x, y), half) = (self.corner_of(cell), self.cell_size() / 2.0);
        (x + half, y + half)
    }

    /// The row and column at a point, on the board or off it.
    pub fn position(&self, point: Point) -> (i32, i32) {
        let (origin, size) = (self.origin(), self.cell_size());
        let count = |pixels: f64| (pixels / size).floor().clamp(-30_000.0, 30_000.0) as i32;
        (count(point.1 - origin.1), count(point.0 - origin.0))
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let (row, col) = self.position(point);
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        self.window().contains(cell).then_some(cell)
    }

    /// The cell size that fits the maze. Whole pixels look crisper, where they cost little room.
    fn fitted(&self) -> f64 {
        let size = (self.stage.0 / self.maze.0).min(self.stage.1 / self.maze.1);
        match size {
            ..8.0 => size,
            _ if self.fills_stage => size.floor(),
            _ => size.floor().min(LARGEST_CELL * 1.5),
        }
    }

    /// Where the top left corner of the maze or the figure is.
    pub fn origin(&self) -> Point {
        let along =
            |stage: f64, centre: f64| (stage / 2.0 - centre * self.cell_size() + 1e-6).floor();
        (
            along(self.stage.0, self.centre.0),
            along(self.stage.1, self.centre.1),
        )
    }

    fn keep_in_sight(&mut self) {
        let limit = |centre: f64, stage: f64, cells: f64| {
            let margin = (stage / 2.0 / self.cell_size()).min(cells / 2.0);
            centre.max(margin).min(cells - margin)
        };
        self.centre = (
            limit(self.centre.0, self.stage.0, self.maze.0),
            limit(self.centre.1, self.stage.1, self.maze.1),
        );
    }
}
