//! What a painter is told: the cells that changed, and one [`Look`] for each.

use pathrace::engine::{Cell, Grid, Ground, Maze, Path, Side, State, Trace};

use super::Model;
use super::viewport::Window;

/// How many shades tell early expansions from late ones.
pub const SHADES: u8 = 8;

/// All that decides how a cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub ground: Ground,
    pub state: State,
    /// Whether the state is that of a bidirectional search's backward side.
    pub backward: bool,
    /// From 1 to [`SHADES`] when shading by order, and otherwise 0.
    pub shade: u8,
    pub path: bool,
    pub start: bool,
    pub goal: bool,
    /// Zoomed far out, how much of the block around the cell is wall, out of 255.
    pub rock: u8,
}

impl Look {
    /// The CSS classes, most of which are stable hooks.
    pub fn classes(self) -> String {
        let flags = [
            (self.ground.is_wall(), "wall"),
            (self.ground.is_mud(), "mud"),
            (self.start, "start"),
            (self.goal, "goal"),
            (self.state == State::Scanned, "scanned"),
            (self.state == State::Queued, "open"),
            (self.state == State::Expanded, "closed"),
            (self.backward, "backward"),
            (self.path, "path"),
        ];
        let names: Vec<&str> = flags
            .iter()
            .filter(|flag| flag.0)
            .map(|flag| flag.1)
            .collect();
        match self.shade {
            0 => names.join(" "),
            shade => format!("{} shade-{shade}", names.join(" ")),
        }
    }
}

/// The cells that stand for a window's blocks, row by row. At stride 1 that is every cell.
#[derive(Default)]
pub struct Lattice {
    pub window: Window,
    /// Which of the race's grounds was sampled.
    ground: u32,
    samples: Vec<Sample>,
}

#[derive(Clone, Copy)]
struct Sample {
    /// A free cell of the block, if it has one.
    cell: Cell,
    walls: u16,
}

impl Lattice {
    /// Counting each block's walls keeps thin ones from vanishing between the samples.
    pub fn sample(&mut self, grid: &Grid, window: Window, ground: u32) {
        (self.window, self.ground) = (window, ground);
        self.samples.clear();
        let Window {
            corner,
            rows,
            cols,
            stride,
        } = window;
        for row in corner.row..corner.row + rows {
            let firsts = (corner.col..corner.col + cols).step_by(stride.into());
            if (row - corner.row) % stride == 0 {
                let cells = firsts.clone().map(|col| Cell::new(row, col));
                self.samples
                    .extend(cells.map(|cell| Sample { cell, walls: 0 }));
            }
            if stride == 1 {
                continue;
            }
            let ground = &grid.row(row)[corner.col.into()..][..cols.into()];
            let band = self.samples.len() - window.blocks().0;
            let blocks = ground.chunks(stride.into()).zip(firsts);
            for (sample, (block, first)) in self.samples[band..].iter_mut().zip(blocks) {
                for (col, ground) in (first..).zip(block) {
                    if ground.is_wall() {
                        sample.walls += 1;
                    } else {
                        sample.cell = Cell::new(row, col);
                    }
                }
            }
        }
    }

    /// The block that a cell stands for, if it stands for one.
    fn slot(&self, cell: Cell, across: usize) -> Option<usize> {
        let Window { corner, stride, .. } = self.window;
        if !self.window.contains(cell) {
            return None;
        }
        let (row, col) = (
            (cell.row - corner.row) / stride,
            (cell.col - corner.col) / stride,
        );
        let slot = usize::from(row) * across + usize::from(col);
        (self.samples[slot].cell == cell).then_some(slot)
    }
}

/// One panel at the tick on show.
pub struct Scene<'a> {
    generation: u32,
    maze: &'a Maze,
    trace: Option<&'a Trace>,
    path: Option<&'a Path>,
    tick: usize,
    /// The number of ticks that the shades are spread over, or 0 for no shading.
    shading: usize,
}

impl Scene<'_> {
    #[inline(always)]
    fn look(&self, cell: Cell, rock: u8, path: bool) -> Look {
        let ground = self.maze.grid().get(cell);
        let (mut state, mut backward, mut shade) = (State::Unseen, false, 0);
        // Tick 0 shows the bare maze, although each side's first cell is queued by then.
        if let Some(trace) = self.trace.filter(|_| self.tick > 0 && !ground.is_wall()) {
            let mut side = Side::Forward;
            state = trace.state(cell, side, self.tick);
            if state != State::Expanded && trace.sides().len() > 1 {
                let other = trace.state(cell, Side::Backward, self.tick);
                if other == State::Expanded || other == State::Queued && state == State::Unseen {
                    (state, side, backward) = (other, Side::Backward, true);
                }
            }
            if self.shading > 0 && state == State::Expanded {
                let earlier = trace.expanded_at(cell, side).unwrap_or(1) - 1;
                shade = 1 + (earlier * usize::from(SHADES) / self.shading) as u8;
            }
        }
        let (start, goal) = (cell == self.maze.start(), cell == self.maze.goal());
        Look {
            ground,
            state,
            backward,
            shade,
            path,
            start,
            goal,
            rock,
        }
    }
}

/// What one painter has been told so far.
#[derive(Default)]
pub struct Picture {
    /// The race, window and shading that were drawn. If any changes, everything is told again.
    of: Option<(u32, Window, usize)>,
    tick: usize,
    /// Whether each slot is on the path. Empty while no path shows.
    on_path: Vec<bool>,
}

impl Picture {
    /// Calls `paint` with the slot and look of every block that may have changed since last time.
    pub fn update(&mut self, scene: &Scene, lattice: &Lattice, mut paint: impl FnMut(usize, Look)) {
        let of = Some((scene.generation, lattice.window, scene.shading));
        let (across, slots) = (lattice.window.blocks().0, lattice.samples.len());
        // Past this, going through the screen is quicker than going through the changes.
        let too_far = self.tick.abs_diff(scene.tick) > slots;
        let everything = of != self.of || too_far;
        let mut extra: Vec<usize> = Vec::new();
        // The first tick also brings in each side's first cell, which no tick's changes list.
        if (self.tick == 0) != (scene.tick == 0) {
            let ends = [scene.maze.start(), scene.maze.goal()];
            extra.extend(ends.iter().filter_map(|&end| lattice.slot(end, across)));
        }
        if everything || self.on_path.is_empty() != scene.path.is_none() {
            extra.extend((0..self.on_path.len()).filter(|&slot| self.on_path[slot]));
            self.on_path.clear();
            if let Some(path) = scene.path {
                self.on_path.resize(slots, false);
                for slot in path
                    .cells()
                    .iter()
                    .filter_map(|&cell| lattice.slot(cell, across))
                {
                    self.on_path[slot] = true;
                    extra.push(slot);
                }
            }
        }

        let block = u32::from(lattice.window.stride).pow(2);
        let mut tell = |slot: usize| {
            let Sample { cell, walls } = lattice.samples[slot];
            let rock = if walls == 0 {
                0
            } else {
                u32::from(walls) * 255 / block
            };
            paint(
                slot,
                scene.look(cell, rock as u8, self.on_path.get(slot) == Some(&true)),
            );
        };
        let changed = scene
            .trace
            .map(|trace| trace.changed(self.tick, scene.tick));
        let changed = changed
            .into_iter()
            .flatten()
            .filter_map(|cell| lattice.slot(cell, across));
        let slots: &mut dyn Iterator<Item = usize> = if everything {
            &mut (0..slots)
        } else {
            &mut changed.chain(extra)
        };
        for slot in slots {
            tell(slot);
        }
        (self.of, self.tick) = (of, scene.tick);
    }
}

impl Model {
    pub fn scene(&self, panel: usize) -> Scene<'_> {
        let (trace, tick) = (self.race.trace(panel), self.tick());
        // The shades span a whole search, so they wait until its length is known.
        let shaded = trace.filter(|trace| self.view.shading && trace.search().is_finished());
        Scene {
            generation: self.race.generation(),
            maze: self.maze(),
            trace,
            path: self.race.path(panel, tick),
            tick,
            shading: shaded.map_or(0, Trace::ticks),
        }
    }

    /// The cells that the boards hold: all of a small maze, and what is in view of a big one.
    pub fn window(&self) -> Window {
        if self.is_big() {
            self.viewport.window()
        } else {
            Window::whole(self.maze().grid(), 1.0)
        }
    }

    /// Brings a panel's picture up to date.
    pub fn paint(&mut self, panel: usize, picture: &mut Picture, paint: impl FnMut(usize, Look)) {
        self.sample();
        picture.update(&self.scene(panel), &self.lattice, paint);
    }

    /// Brings the lattice up to date. Says whether the ground, or the part in view, had changed.
    pub(super) fn sample(&mut self) -> bool {
        let (window, ground) = (self.window(), self.race.ground());
        let changed = (window, ground) != (self.lattice.window, self.lattice.ground);
        if changed {
            self.lattice.sample(self.setup.maze.grid(), window, ground);
        }
        changed
    }
}
