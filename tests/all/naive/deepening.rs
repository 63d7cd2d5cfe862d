//! Iterative deepening and IDA* as plain recursion.

use std::collections::HashMap;
use std::f64::consts::SQRT_2;

use super::{compare, heuristic, ordered_neighbours};
use pathrace::engine::*;

/// How things stand after a cell is entered.
pub struct Tick {
    /// From the start to that cell.
    pub route: Vec<Cell>,
    pub g: f64,
    /// Counted from 1.
    pub round: usize,
    pub bound: f64,
    /// The cells that this round has entered, in the order of the grid's cells.
    pub entered: Vec<Cell>,
}

/// Every tick of a whole search.
pub fn ticks(maze: &Maze, movement: Movement, who: Contestant) -> Vec<Tick> {
    let mut search = Recursion {
        maze,
        movement,
        who,
        round: 1,
        bound: 0.0,
        entered: HashMap::new(),
        turned_away: Vec::new(),
        ticks: Vec::new(),
    };
    search.bound = search.weighted_h(maze.start());
    while search.bound.is_finite() && !search.enter(&[maze.start()], 0.0) {
        search.begin_next_round();
    }
    search.ticks
}

struct Recursion<'a> {
    maze: &'a Maze,
    movement: Movement,
    who: Contestant,
    round: usize,
    bound: f64,
    /// The lowest `g` at which this round has entered each cell.
    entered: HashMap<Cell, f64>,
    /// The cells that were over this round's bound, each with its `f`.
    turned_away: Vec<(Cell, f64)>,
    ticks: Vec<Tick>,
}

impl Recursion<'_> {
    fn weighted_h(&self, cell: Cell) -> f64 {
        match self.who.algorithm {
            Algorithm::Iddfs => 0.0,
            _ => self.who.weight.get() * heuristic(self.who, self.movement, cell, self.maze.goal()),
        }
    }

    fn step_cost(&self, to: Cell, is_long: bool) -> f64 {
        match self.who.algorithm {
            Algorithm::Iddfs => 1.0,
            _ => f64::from(self.maze.grid().get(to).cost()) * if is_long { SQRT_2 } else { 1.0 },
        }
    }

    /// Tries the last cell of a route and all beyond it. Returns whether the goal was entered.
    fn enter(&mut self, route: &[Cell], g: f64) -> bool {
        let cell = route[route.len() - 1];
        let (known, f) = (self.entered.get(&cell), g + self.weighted_h(cell));
        if known.is_some_and(|&known| compare(known, g).is_le()) {
            return false;
        }
        if compare(f, self.bound).is_gt() {
            self.turned_away.push((cell, f));
            return false;
        }
        self.entered.insert(cell, g);
        let cells = self.maze.grid().cells();
        self.ticks.push(Tick {
            route: route.to_vec(),
            g,
            round: self.round,
            bound: self.bound,
            entered: cells
                .filter(|cell| self.entered.contains_key(cell))
                .collect(),
        });
        cell == self.maze.goal()
            || ordered_neighbours(self.maze, self.movement, self.who, cell)
                .into_iter()
                .any(|(next, is_long)| {
                    self.enter(
                        &[route, &[next]].concat(),
                        g + self.step_cost(next, is_long),
                    )
                })
    }

    /// The bound becomes infinite if no cell is left to reach.
    fn begin_next_round(&mut self) {
        let outside = self
            .turned_away
            .drain(..)
            .filter(|(cell, _)| !self.entered.contains_key(cell));
        self.bound = outside.map(|(_, f)| f).fold(f64::INFINITY, f64::min);
        self.round += 1;
        self.entered.clear();
    }
}
