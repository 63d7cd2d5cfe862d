//! All the cheapest paths at once.

use std::sync::Arc;

use super::graph::{Graph, Neighbours};
use super::{Algorithm, BestFirst, Rule, Side};
use crate::engine::{Cell, Grid, Maze, Movement};

/// An iterator over the cells of a maze that are no dearer to reach than the goal: first outward by
/// Dijkstra, and then back, counting the cheapest paths from each. The answers are ready once it ends.
///
/// ```
/// use pathrace::engine::{CheapestPaths, Maze, Movement};
///
/// let maze: Maze = "S..\n.9.\n..G".parse()?;
/// let mut paths = CheapestPaths::new(&maze, Movement::Four);
/// paths.by_ref().for_each(drop);
/// assert_eq!((paths.number(), paths.cells().len()), (2.0, 8));
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CheapestPaths {
    grid: Arc<Grid>,
    search: BestFirst,
    /// The cells that were expanded and are still to be counted, the dearest last.
    expanded: Vec<Cell>,
    /// For each cell, how many cheapest paths go on from it to the goal.
    onward: Vec<f64>,
    cells: Vec<Cell>,
}

impl CheapestPaths {
    /// O(cells).
    pub fn new(maze: &Maze, movement: Movement) -> Self {
        let rule = Rule::new(maze, movement, Algorithm::Dijkstra.into(), Side::Forward);
        Self {
            grid: maze.shared_grid(),
            search: BestFirst::new(maze.grid(), rule, None),
            expanded: Vec::new(),
            onward: vec![0.0; maze.grid().layout().len()],
            cells: Vec::new(),
        }
    }

    /// How many there are. It is exact up to 2⁵³, and infinite past the range of `f64`.
    pub fn number(&self) -> f64 {
        self.onward[self.grid.layout().index(self.search.rule.start)]
    }

    /// Every cell that lies on one of them.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn count_from(&self, cell: Cell) -> f64 {
        let BestFirst { rule, reached, .. } = &self.search;
        let to_closed_cells_too = Rule {
            reopens: true,
            ..*rule
        };
        let edges = Neighbours(&self.grid).edges_from(
            cell,
            reached.cost_so_far(cell),
            &to_closed_cells_too,
            reached,
            &mut (),
        );
        let cheapest = edges
            .filter(|edge| reached.cost_so_far(cell) + edge.cost() == reached.cost_so_far(edge.to));
        cheapest.fold(f64::from(cell == rule.goal), |sum, edge| {
            sum + self.onward[self.grid.layout().index(edge.to)]
        })
    }
}

impl Iterator for CheapestPaths {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        if !self.search.reached.is_closed(self.search.rule.goal) {
            let rule = self.search.rule;
            let cell = self
                .search
                .expand_next(&rule, &Neighbours(&self.grid), &mut ())?;
            self.expanded.push(cell);
            return Some(cell);
        }
        let cell = self.expanded.pop()?;
        let paths = self.count_from(cell);
        self.onward[self.grid.layout().index(cell)] = paths;
        self.cells.extend((paths > 0.0).then_some(cell));
        Some(cell)
    }
}
