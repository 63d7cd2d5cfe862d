//! Seeded mazes.

mod caves;
mod corridors;
mod rng;
mod rooms;
mod scatter;

use super::region;
use crate::engine::{Cell, Error, Grid, Ground, MAX_SIDE, Maze};
use rng::Rng;

/// A kind of random maze.
///
/// ```
/// use pathrace::engine::Generator;
///
/// assert_eq!(Generator::Perfect.generate(9, 15, 3)?, Generator::Perfect.generate(9, 15, 3)?);
/// # Ok::<(), pathrace::engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Generator {
    /// Scattered walls and round patches of mud, chosen to tell the classic searches apart.
    Scatter,
    /// Corridors with exactly one route between any two cells.
    Perfect,
    /// Corridors with many routes.
    Loops,
    /// Rooms joined by doors.
    Rooms,
    /// Winding caverns.
    Caves,
}

impl Generator {
    /// Every generator.
    pub const ALL: &[Self] = &[
        Self::Scatter,
        Self::Perfect,
        Self::Loops,
        Self::Rooms,
        Self::Caves,
    ];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Scatter => "Scattered",
            Self::Perfect => "Perfect maze",
            Self::Loops => "Maze with loops",
            Self::Rooms => "Rooms",
            Self::Caves => "Caves",
        }
    }

    /// A solvable maze. The same arguments give the same maze on every platform. Fails only on a
    /// size that [`Grid::new`] refuses.
    pub fn generate(self, rows: usize, cols: usize, seed: u64) -> Result<Maze, Error> {
        let mut grid = Grid::new(rows, cols)?;
        let rng = &mut Rng(seed);
        match self {
            Self::Scatter => return scatter::telling_maze(&grid, rng),
            Self::Perfect => corridors::carve(&mut grid, rng, 0),
            Self::Loops => corridors::carve(&mut grid, rng, 14),
            Self::Rooms => rooms::divide(&mut grid, rng),
            Self::Caves => caves::grow(&mut grid, rng),
        }
        let corner = Cell::new(rows as u16 - 1, cols as u16 - 1);
        with_ends_near(grid, Cell::new(0, 0), corner)
    }
}

/// `count` seeded pairs of start and goal, each joined by a path. They come from the largest
/// connected area, and differ unless that is a single cell. There are none if the grid is all
/// walls, or if memory cannot hold so many.
pub fn random_routes(grid: &Grid, count: usize, seed: u64) -> Vec<(Cell, Cell)> {
    let area = region::largest(grid, |_| true).kept;
    let mut rng = Rng(seed);
    let cell = |nth: usize| grid.layout().cell(area[nth % area.len()] as usize);
    let mut routes = Vec::new();
    if !area.is_empty() && routes.try_reserve_exact(count).is_ok() {
        routes.extend((0..count).map(|_| {
            let start = rng.below(area.len());
            (cell(start), cell(start + 1 + rng.below(area.len() - 1)))
        }));
    }
    routes
}

/// Makes a wall of each cell, with this chance.
fn sprinkle(grid: &mut Grid, rng: &mut Rng, percent: usize) {
    #[inline(never)]
    fn over(row: &mut [Ground], rng: &mut Rng, percent: usize) {
        for ground in row {
            // Not an `if`, which would be mispredicted.
            *ground = [*ground, Ground::WALL][usize::from(rng.chance(percent))];
        }
    }
    (0..grid.rows() as u16).for_each(|row| over(grid.row_mut(row), rng, percent));
}

/// Puts both endpoints in the largest area, which makes the maze solvable whatever was drawn.
fn with_ends_near(mut grid: Grid, start: Cell, goal: Cell) -> Result<Maze, Error> {
    // They are nearly always in the next few rows.
    let found = |grid: &Grid| {
        [32, 2 * MAX_SIDE]
            .into_iter()
            .find_map(|reach| ends_within(grid, [start, goal], reach))
    };
    let [start, goal] = found(&grid).unwrap_or_else(|| {
        grid.fill(Ground::PLAIN);
        found(&grid).unwrap_or([start, goal])
    });
    grid.set(start, Ground::PLAIN);
    grid.set(goal, Ground::PLAIN);
    Maze::new(grid, start, goal)
}

/// Two different cells of the largest area, each the nearest to a wish, if that is within `reach` steps.
fn ends_within(grid: &Grid, wishes: [Cell; 2], reach: usize) -> Option<[Cell; 2]> {
    let layout = grid.layout();
    let ([one, other], span) = (
        wishes.map(|wish| layout.index(wish)),
        reach * layout.stride(),
    );
    let near = region::largest(grid, |index| {
        one.abs_diff(index as usize)
            .min(other.abs_diff(index as usize))
            <= span
    });
    let nearest = |wish: Cell, taken: Option<Cell>| {
        let steps = |cell: &Cell| cell.gap(wish).0 + cell.gap(wish).1;
        let cells = near.kept.iter().map(|&index| layout.cell(index as usize));
        let best = cells.filter(|&cell| Some(cell) != taken).min_by_key(steps);
        best.filter(|cell| steps(cell) <= reach as u64)
    };
    let start = nearest(wishes[0], None)?;
    Some([start, nearest(wishes[1], Some(start))?])
}
