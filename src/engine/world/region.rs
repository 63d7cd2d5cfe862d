//! Connected areas. A flood takes straight steps alone, so its area is connected under every
//! movement rule.

use super::{Cell, Grid};
use crate::engine::Error;

/// The cells of the largest area, as indices into the padded grid, the top-left one first.
pub(crate) fn largest(grid: &Grid) -> Vec<u32> {
    let mut unseen = free_cells(grid);
    let (mut best, mut area) = (Vec::new(), Vec::new());
    let mut from = 0;
    while let Some(ahead) = memchr::memchr(1, &unseen[from..]) {
        from += ahead;
        flood(grid, from, &mut unseen, &mut area);
        if area.len() > best.len() {
            std::mem::swap(&mut best, &mut area);
        }
    }
    best
}

/// Two cells of the largest area: its first, and the one most steps from that.
pub(crate) fn far_apart(grid: &Grid) -> Result<(Cell, Cell), Error> {
    let area = largest(grid);
    let (&first, &last) = area.first().zip(area.last()).ok_or(Error::NoGround)?;
    Ok((
        grid.layout().cell(first as usize),
        grid.layout().cell(last as usize),
    ))
}

/// The first and the last cell, in reading order, of the area that a cell is in. Without one, or where
/// it is sealed in, of the largest area.
pub(crate) fn first_and_last(grid: &Grid, around: Option<Cell>) -> Option<[Cell; 2]> {
    let mut area = Vec::new();
    if let Some(cell) = around {
        flood(
            grid,
            grid.layout().index(cell),
            &mut free_cells(grid),
            &mut area,
        );
    }
    if area.len() < 2 {
        area = largest(grid);
    }
    Some([area.iter().min()?, area.iter().max()?].map(|&index| grid.layout().cell(index as usize)))
}

/// The reachable cell most steps from this one. From a sealed cell, any other free cell.
pub(crate) fn farthest(grid: &Grid, from: Cell) -> Result<Cell, Error> {
    if grid.get(from).is_wall() {
        return Err(Error::Blocked(from));
    }
    let (mut unseen, mut area) = (free_cells(grid), Vec::new());
    flood(grid, grid.layout().index(from), &mut unseen, &mut area);
    let index = match area[..] {
        [_, .., last] => Some(last as usize),
        _ => unseen.iter().rposition(|&free| free != 0),
    };
    Ok(index.map_or(from, |index| grid.layout().cell(index)))
}

/// 1 for each free cell of the padded grid.
fn free_cells(grid: &Grid) -> Vec<u8> {
    grid.padded()
        .iter()
        .map(|it| u8::from(!it.is_wall()))
        .collect()
}

/// Fills `area` with all that can be reached from `first`, nearest first.
fn flood(grid: &Grid, first: usize, unseen: &mut [u8], area: &mut Vec<u32>) {
    area.clear();
    area.push(first as u32);
    unseen[first] = 0;
    let mut done = 0;
    while done < area.len() {
        done = spread(area, done, unseen, grid.layout().stride());
    }
}

/// Floods from some more of the area's cells, and says how many are done. A browser optimises a function
/// only between its calls, so one long loop would run slowly to its end.
#[inline(never)]
fn spread(area: &mut Vec<u32>, done: usize, unseen: &mut [u8], stride: usize) -> usize {
    for nth in done..done + 4096 {
        let Some(&index) = area.get(nth) else {
            return nth;
        };
        let mut reach = |next: usize| {
            if std::mem::take(&mut unseen[next]) != 0 {
                area.push(next as u32);
            }
        };
        reach(index as usize - stride);
        reach(index as usize + 1);
        reach(index as usize + stride);
        reach(index as usize - 1);
    }
    done + 4096
}
