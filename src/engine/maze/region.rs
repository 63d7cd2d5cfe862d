//! Connected areas. A flood takes straight steps alone, so its area is connected under every
//! movement rule. Cells are indices into the padded grid.

use super::bit_lines::free_bits;
use super::{Cell, Grid};
use crate::engine::Error;

/// What a flood has found.
#[derive(Default)]
pub(crate) struct Area {
    pub size: usize,
    /// The cell that it began from, and the one most steps from that.
    ends: (u32, u32),
    /// The cells that were asked for, nearest first. To keep them all would double a flood's time.
    pub kept: Vec<u32>,
}

/// The largest area, flooded from its top-left cell.
pub(crate) fn largest(grid: &Grid, keep: impl Fn(u32) -> bool) -> Area {
    let (mut flood, mut best) = (Flood::new(grid), Area::default());
    let mut from = 0;
    while let Some(first) = flood.first_dry(from) {
        let area = flood.from(first, &keep);
        if area.size > best.size {
            best = area;
        }
        from = first;
    }
    best
}

pub(crate) fn count_areas(grid: &Grid) -> usize {
    let (mut flood, mut from, mut count) = (Flood::new(grid), 0, 0);
    while let Some(first) = flood.first_dry(from) {
        flood.from(first, |_| false);
        (from, count) = (first, count + 1);
    }
    count
}

/// Two cells of the largest area: its first, and the one most steps from that.
pub(crate) fn far_apart(grid: &Grid) -> Result<(Cell, Cell), Error> {
    let cell = |index: u32| grid.layout().cell(index as usize);
    match largest(grid, |_| false) {
        Area { size: 0, .. } => Err(Error::NoGround),
        Area { ends, .. } => Ok((cell(ends.0), cell(ends.1))),
    }
}

/// The first and the last cell, in reading order, of the area that a cell is in. Without one, or where
/// it is sealed in, of the largest area.
pub(crate) fn first_and_last(grid: &Grid, around: Option<Cell>) -> Option<[Cell; 2]> {
    let own = around.map(|cell| Flood::new(grid).from(grid.layout().index(cell), |_| true));
    let area = own.filter(|area| area.size > 1);
    let cells = area.unwrap_or_else(|| largest(grid, |_| true)).kept;
    Some([cells.iter().min()?, cells.iter().max()?].map(|&at| grid.layout().cell(at as usize)))
}

/// The reachable cell most steps from this one. From a sealed cell, any other free cell.
pub(crate) fn farthest(grid: &Grid, from: Cell) -> Result<Cell, Error> {
    if grid.get(from).is_wall() {
        return Err(Error::Blocked(from));
    }
    let mut flood = Flood::new(grid);
    let index = match flood.from(grid.layout().index(from), |_| false) {
        Area { size: 1, .. } => flood.last_dry(),
        Area { ends, .. } => Some(ends.1 as usize),
    };
    Ok(index.map_or(from, |index| grid.layout().cell(index)))
}

struct Flood {
    stride: u32,
    /// A bit for each free cell that no flood has reached. Bytes would not stay in the cache.
    dry: Vec<u64>,
    /// Room for the cells that are equally far from the first, and for those a step further.
    wave: Vec<u32>,
    next: Vec<u32>,
}

// A browser optimises a function only between its calls, so the long loops here call one for each part.
impl Flood {
    fn new(grid: &Grid) -> Self {
        Self {
            stride: grid.layout().stride() as u32,
            dry: grid.padded().chunks(64).map(free_bits).collect(),
            wave: vec![0],
            next: Vec::new(),
        }
    }

    /// The first dry cell, given one that it does not come before.
    fn first_dry(&self, from: usize) -> Option<usize> {
        let word = from / 64 + self.dry[from / 64..].iter().position(|&bits| bits != 0)?;
        Some(word * 64 + self.dry[word].trailing_zeros() as usize)
    }

    fn last_dry(&self) -> Option<usize> {
        let word = self.dry.iter().rposition(|&bits| bits != 0)?;
        Some(word * 64 + self.dry[word].ilog2() as usize)
    }

    /// Floods all that can be reached from a cell.
    fn from(&mut self, first: usize, keep: impl Fn(u32) -> bool) -> Area {
        let mut area = Area::default();
        self.dry[first / 64] &= !(1 << (first % 64));
        (self.wave[0], area.ends.0) = (first as u32, first as u32);
        let mut width = 1;
        while width > 0 {
            (area.size, area.ends.1) = (area.size + width, self.wave[width - 1]);
            width = self.spread(width, &keep, &mut area.kept);
        }
        area
    }

    /// Takes the wave of so many cells one step further, and says how many it has then.
    #[inline(never)]
    fn spread(&mut self, width: usize, keep: impl Fn(u32) -> bool, kept: &mut Vec<u32>) -> usize {
        if self.next.len() < 4 * width {
            self.next.resize(8 * width, 0);
        }
        let (dry, next, mut reached) = (&mut self.dry[..], &mut self.next[..], 0);
        for &cell in &self.wave[..width] {
            if keep(cell) {
                kept.push(cell);
            }
            let mut reach = |to: u32| {
                // Written in any case, and counted only if dry: a branch here could not be predicted.
                let bits = &mut dry[to as usize / 64];
                next[reached] = to;
                reached += (*bits >> (to % 64)) as usize & 1;
                *bits &= !(1 << (to % 64));
            };
            reach(cell - self.stride);
            reach(cell + 1);
            reach(cell + self.stride);
            reach(cell - 1);
        }
        std::mem::swap(&mut self.wave, &mut self.next);
        reached
    }
}
