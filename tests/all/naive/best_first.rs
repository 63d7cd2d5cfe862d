//! The searches that take their next cell from a queue.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::f64::consts::SQRT_2;

use super::{compare, heuristic, ordered_neighbours};
use pathrace::engine::*;

#[derive(Clone, Copy)]
pub struct Waiting {
    pub cell: Cell,
    pub parent: Option<Cell>,
    pub g: f64,
    steps: f64,
    pub arrival: usize,
}

/// One side of a search.
pub struct Book<'a> {
    pub maze: &'a Maze,
    movement: Movement,
    who: Contestant,
    pub side: Side,
    pub target: Cell,
    /// In pop order.
    pub queue: Vec<Waiting>,
    seen: HashMap<Cell, Waiting>,
    pub scanned: HashSet<Cell>,
}

impl<'a> Book<'a> {
    pub fn new(maze: &'a Maze, movement: Movement, who: Contestant, side: Side) -> Self {
        let (cell, target) = match side {
            Side::Forward => (maze.start(), maze.goal()),
            Side::Backward => (maze.goal(), maze.start()),
        };
        let first = Waiting {
            cell,
            parent: None,
            g: 0.0,
            steps: 0.0,
            arrival: side as usize + 1,
        };
        Self {
            maze,
            movement,
            who,
            side,
            target,
            queue: vec![first],
            seen: [(cell, first)].into(),
            scanned: HashSet::new(),
        }
    }

    pub fn h(&self, cell: Cell) -> f64 {
        heuristic(self.who, self.movement, cell, self.target)
    }

    pub fn key(&self, entry: &Waiting) -> [f64; 3] {
        use Algorithm::*;
        let (h, arrival) = (self.h(entry.cell), entry.arrival as f64);
        let f = entry.g + self.who.weight.get() * h;
        let (priority, h) = match self.who.algorithm {
            Bfs | BidirectionalBfs => return [0.0, 0.0, arrival],
            Dfs => return [0.0, 0.0, -arrival],
            Dijkstra | BidirectionalDijkstra => (entry.g, 0.0),
            Greedy => (h, 0.0),
            _ => (f, h),
        };
        let (row, col) = (f64::from(entry.cell.row), f64::from(entry.cell.col));
        match self.who.ties {
            Ties::LowerH => [priority, h, arrival],
            Ties::FirstQueued => [priority, 0.0, arrival],
            Ties::LastQueued => [priority, 0.0, -arrival],
            Ties::RowColumn => [priority, row, col],
            _ => [priority, col, row],
        }
    }

    /// Where one can go from a cell, and at what cost.
    fn edges(&mut self, from: Waiting) -> Vec<(Cell, f64)> {
        if self.who.algorithm == Algorithm::Jps {
            return self.jumps(from);
        }
        let edge = |(to, diagonal)| {
            let paid = if self.side == Side::Forward {
                to
            } else {
                from.cell
            };
            (
                to,
                f64::from(self.maze.grid().get(paid).cost()) * if diagonal { SQRT_2 } else { 1.0 },
            )
        };
        let mut steps = ordered_neighbours(self.maze, self.movement, self.who, from.cell);
        if self.who.algorithm == Algorithm::Dfs && self.who.stack == Stack::Recursive {
            steps.reverse();
        }
        steps.into_iter().map(edge).collect()
    }

    /// Expands the front of the queue. Gives that cell, and those that it queued.
    pub fn tick(&mut self, arrivals: &mut usize) -> (Cell, Vec<Cell>) {
        use Algorithm::*;
        let taken = self.queue.remove(0);
        let requeues = !matches!(self.who.algorithm, Bfs | BidirectionalBfs | Dfs | Greedy);
        let mut queued = Vec::new();
        for (cell, cost) in if taken.cell == self.target {
            Vec::new()
        } else {
            self.edges(taken)
        } {
            let g = taken.g + cost;
            let is_cheaper = self
                .seen
                .get(&cell)
                .is_some_and(|known| compare(g, known.g).is_lt());
            let is_again = match self.queue.iter().any(|entry| entry.cell == cell) {
                true if self.who.algorithm == Dfs => self.who.stack != Stack::Once,
                true => requeues && is_cheaper,
                false => self.who.algorithm == AStar && self.who.reopen && is_cheaper,
            };
            if !self.seen.contains_key(&cell) || is_again {
                *arrivals += 1;
                let entry = Waiting {
                    cell,
                    parent: Some(taken.cell),
                    g,
                    steps: taken.steps + 1.0,
                    arrival: *arrivals,
                };
                self.queue.retain(|entry| entry.cell != cell);
                self.queue.push(entry);
                self.seen.insert(cell, entry);
                queued.push(cell);
                if self.has_queued_goal() {
                    break;
                }
            }
        }
        let mut queue = std::mem::take(&mut self.queue);
        queue.sort_by(|one, other| {
            let pairs = self.key(one).into_iter().zip(self.key(other));
            pairs.fold(Ordering::Equal, |order, (one, other)| {
                order.then(compare(one, other))
            })
        });
        self.queue = queue;
        (taken.cell, queued)
    }

    pub fn has_queued_goal(&self) -> bool {
        self.who.goal == GoalTest::Queued
            && !self.who.algorithm.describe().has_two_sides
            && self.seen.contains_key(&self.target)
    }

    /// What a bidirectional search minimises.
    pub fn distance(&self, cell: Cell) -> Option<f64> {
        let entry = self.seen.get(&cell)?;
        Some(if self.who.algorithm == Algorithm::BidirectionalBfs {
            entry.steps
        } else {
            entry.g
        })
    }
}

/// Whether a bidirectional search may end, when its best meeting so far has this distance.
pub fn may_stop([one, other]: &[Book; 2], best: f64) -> bool {
    let (Some(ahead), Some(behind)) = (one.queue.first(), other.queue.first()) else {
        return true;
    };
    let bound = match one.who.algorithm {
        Algorithm::BidirectionalAStar => one.key(ahead)[0].max(other.key(behind)[0]),
        _ => one.distance(ahead.cell).unwrap() + other.distance(behind.cell).unwrap(),
    };
    compare(bound, best).is_ge()
}
