//! A list that is a path, and not the order of a search.

use pathrace::engine::{Algorithm, Cell, Maze, Path, Promise};

use super::legality::Assignment;
use super::moves::Move;
use crate::analysis::race::{overpay, solve};

#[derive(Clone, Debug)]
pub struct Walk {
    pub cells: Vec<Cell>,
    /// Or the index of the first cell that cannot be stepped on.
    pub path: Result<Path, usize>,
    pub cheapest: Option<Path>,
    pub fewest_steps: Option<usize>,
}

/// The cells from the start to the goal, if the list goes from one to the other a step at a time.
pub fn in_list(maze: &Maze, listed: &[Cell]) -> Option<Vec<Cell>> {
    let touch =
        |one: Cell, other: Cell| one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) == 1;
    if !listed.windows(2).all(|pair| touch(pair[0], pair[1])) {
        return None;
    }
    let mut cells = listed.to_vec();
    // Following parents gives a path backward.
    if cells.first() == Some(&maze.goal()) {
        cells.reverse();
    }
    if touch(*cells.first()?, maze.start()) {
        cells.insert(0, maze.start());
    }
    (cells[0] == maze.start() && cells.last() == Some(&maze.goal())).then_some(cells)
}

pub fn of_moves(maze: &Maze, moves: &[Move]) -> Vec<Cell> {
    let mut cells = vec![maze.start()];
    for &(down, right) in moves {
        let at = cells[cells.len() - 1];
        cells.push(Cell::new(
            at.row.wrapping_add_signed(down),
            at.col.wrapping_add_signed(right),
        ));
    }
    cells
}

impl Walk {
    pub async fn judge(Assignment { maze, movement, .. }: &Assignment, cells: Vec<Cell>) -> Self {
        let solve = |algorithm| solve(maze.clone(), *movement, algorithm);
        Self {
            cheapest: solve(Algorithm::AStar).await,
            fewest_steps: solve(Algorithm::Bfs).await.map(|path| path.steps()),
            path: Path::walk(&cells, maze.grid(), *movement),
            cells,
        }
    }

    /// The path and a cheapest one, if it can be walked and ends at the goal.
    pub fn arrival(&self) -> Option<(&Path, &Path)> {
        let (path, best) = self.path.as_ref().ok().zip(self.cheapest.as_ref())?;
        (path.cells().last() == best.cells().last()).then_some((path, best))
    }

    /// Whether a search with this promise could have found it.
    pub fn keeps(&self, promise: Promise) -> bool {
        self.arrival().is_some_and(|(path, best)| match promise {
            Promise::LowestCost => overpay(path, best).is_none(),
            Promise::WithinFactor(factor) => path.cost() <= factor * best.cost() + 1e-6,
            Promise::FewestSteps => Some(path.steps()) == self.fewest_steps,
            _ => true,
        })
    }
}
