//! The engine is tuned for speed. This is the rulebook written the slow and obvious way, in real
//! numbers as on paper, and the two must agree on every expansion and on every queue.

mod common;

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::f64::consts::SQRT_2;

use common::*;
use pathrace::engine::*;

#[derive(Clone, Copy)]
struct Waiting {
    cell: Cell,
    parent: Option<Cell>,
    g: f64,
    steps: f64,
    arrival: usize,
}

/// Floats that are equal on paper differ in their last digits.
fn compare(one: f64, other: f64) -> Ordering {
    if (one - other).abs() < 1e-9 {
        Ordering::Equal
    } else {
        one.total_cmp(&other)
    }
}

/// One side of a search.
struct Book<'a> {
    maze: &'a Maze,
    movement: Movement,
    who: Contestant,
    side: Side,
    target: Cell,
    /// In pop order.
    queue: Vec<Waiting>,
    seen: HashMap<Cell, Waiting>,
    scanned: HashSet<Cell>,
}

impl<'a> Book<'a> {
    fn new(maze: &'a Maze, movement: Movement, who: Contestant, side: Side) -> Self {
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

    fn h(&self, cell: Cell) -> f64 {
        let rows = f64::from(cell.row.abs_diff(self.target.row));
        let cols = f64::from(cell.col.abs_diff(self.target.col));
        match self.who.heuristic.under(self.movement) {
            Heuristic::Manhattan => rows + cols,
            Heuristic::Octile => rows.min(cols) * SQRT_2 + (rows - cols).abs(),
            Heuristic::Euclidean => rows.hypot(cols),
            _ => rows.max(cols),
        }
    }

    fn key(&self, it: &Waiting) -> [f64; 3] {
        use Algorithm::*;
        let (h, arrival) = (self.h(it.cell), it.arrival as f64);
        let f = it.g + self.who.weight.get() * h;
        let (priority, h) = match self.who.algorithm {
            Bfs | BidirectionalBfs => return [0.0, 0.0, arrival],
            Dfs => return [0.0, 0.0, -arrival],
            Dijkstra | BidirectionalDijkstra => (it.g, 0.0),
            Greedy => (h, 0.0),
            _ => (f, h),
        };
        let (row, col) = (f64::from(it.cell.row), f64::from(it.cell.col));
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
        let mut steps = neighbours(self.maze.grid(), self.movement, from.cell);
        let order = self.who.order.to_string();
        steps.sort_by_key(|&(to, _)| match way(from.cell, to) {
            (-1, 0) => order.find('u'),
            (1, 0) => order.find('d'),
            (0, -1) => order.find('l'),
            (0, 1) => order.find('r'),
            _ => Some(4),
        });
        if self.who.algorithm == Algorithm::Dfs && self.who.stack == Stack::Recursive {
            steps.reverse();
        }
        steps.into_iter().map(edge).collect()
    }

    /// Expands the front of the queue. Gives that cell, and those that it queued.
    fn tick(&mut self, arrivals: &mut usize) -> (Cell, Vec<Cell>) {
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
                .is_some_and(|it| compare(g, it.g).is_lt());
            let is_again = match self.queue.iter().any(|it| it.cell == cell) {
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
                self.queue.retain(|it| it.cell != cell);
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

    fn has_queued_goal(&self) -> bool {
        self.who.goal == GoalTest::Queued
            && !self.who.algorithm.is_bidirectional()
            && self.seen.contains_key(&self.target)
    }

    /// What a bidirectional search minimises.
    fn distance(&self, cell: Cell) -> Option<f64> {
        let it = self.seen.get(&cell)?;
        Some(if self.who.algorithm == Algorithm::BidirectionalBfs {
            it.steps
        } else {
            it.g
        })
    }
}

type Way = (i16, i16);

fn moved(cell: Cell, (down, right): Way) -> Cell {
    Cell::new(
        cell.row.wrapping_add_signed(down),
        cell.col.wrapping_add_signed(right),
    )
}

fn way(from: Cell, to: Cell) -> Way {
    (to.row.cmp(&from.row) as i16, to.col.cmp(&from.col) as i16)
}

/// Jump Point Search without corner cutting, a cell at a time.
impl Book<'_> {
    fn is_free(&self, cell: Cell, way: Way) -> bool {
        !self.maze.grid().get(moved(cell, way)).is_wall()
    }

    /// The sides on which a wall has just ended, for someone who came straight along this way.
    fn openings(&self, cell: Cell, (down, right): Way) -> Vec<Way> {
        let opens = |side: &Way| {
            self.is_free(cell, *side) && !self.is_free(cell, (side.0 - down, side.1 - right))
        };
        [(right, down), (-right, -down)]
            .into_iter()
            .filter(opens)
            .collect()
    }

    fn jumps(&mut self, from: Waiting) -> Vec<(Cell, f64)> {
        let mut wanted = Vec::new();
        if let Some(heading @ (down, right)) = from.parent.map(|parent| way(parent, from.cell)) {
            wanted.extend([heading, (down, 0), (0, right)]);
            if down * right == 0 {
                let turns = self.openings(from.cell, heading).into_iter();
                wanted.extend(turns.flat_map(|side| [side, (side.0 + down, side.1 + right)]));
            }
        }
        let ways = neighbours(self.maze.grid(), Movement::Eight, from.cell)
            .into_iter()
            .map(|(to, _)| way(from.cell, to));
        let ways: Vec<Way> = ways
            .filter(|way| from.parent.is_none() || wanted.contains(way))
            .collect();
        let length = |to: Cell| {
            f64::from(to.row.abs_diff(from.cell.row)).hypot(to.col.abs_diff(from.cell.col).into())
        };
        ways.into_iter()
            .filter_map(|way| self.jump(from.cell, way))
            .map(|to| (to, length(to)))
            .collect()
    }

    fn jump(&mut self, from: Cell, way @ (down, right): Way) -> Option<Cell> {
        let cell = moved(from, way);
        neighbours(self.maze.grid(), Movement::Eight, from)
            .iter()
            .find(|it| it.0 == cell)?;
        self.scanned.insert(cell);
        // A diagonal looks along its two parts, the anticlockwise one first.
        let parts = if down * right < 0 {
            [(down, 0), (0, right)]
        } else {
            [(0, right), (down, 0)]
        };
        let stops = cell == self.target
            || match down * right {
                0 => !self.openings(cell, way).is_empty(),
                _ => parts
                    .into_iter()
                    .any(|part| self.jump(cell, part).is_some()),
            };
        if stops {
            Some(cell)
        } else {
            self.jump(cell, way)
        }
    }
}

fn may_stop([one, other]: &[Book; 2], best: f64) -> bool {
    let (Some(ahead), Some(behind)) = (one.queue.first(), other.queue.first()) else {
        return true;
    };
    let bound = match one.who.algorithm {
        Algorithm::BidirectionalAStar => one.key(ahead)[0].max(other.key(behind)[0]),
        _ => one.distance(ahead.cell).unwrap() + other.distance(behind.cell).unwrap(),
    };
    compare(bound, best).is_ge()
}

#[track_caller]
fn assert_same_queue(trace: &Trace, tick: usize, book: &Book) {
    let ours = trace.queue(book.side, tick);
    assert_eq!(ours.len(), book.queue.len());
    for (ours, theirs) in ours.iter().zip(&book.queue) {
        assert_eq!(
            (ours.cell, ours.parent, ours.arrival),
            (theirs.cell, theirs.parent, theirs.arrival)
        );
        assert!(compare(ours.g, theirs.g).is_eq());
        assert!(ours.h.is_none_or(|h| compare(h, book.h(ours.cell)).is_eq()));
        assert!(
            ours.priority
                .is_none_or(|it| compare(it, book.key(theirs)[0]).is_eq())
        );
    }
    for (ours, theirs) in ours.windows(2).zip(book.queue.windows(2)) {
        let is_tied = compare(book.key(&theirs[0])[0], book.key(&theirs[1])[0]).is_eq();
        assert_eq!(ours[0].priority == ours[1].priority, is_tied);
    }
}

#[test]
fn every_tick_follows_the_rulebook() {
    for_every_race(200, 11, |maze, movement, who| {
        // `deepening.rs` has theirs.
        if who.algorithm.deepens() {
            return;
        }
        let mut trace = Trace::new(maze, movement, who).unwrap();
        trace.record(usize::MAX);
        let mut books =
            [Side::Forward, Side::Backward].map(|side| Book::new(maze, movement, who, side));
        let sides = if who.algorithm.is_bidirectional() {
            2
        } else {
            1
        };
        let (mut arrivals, mut best) = (sides, None::<f64>);
        for tick in 1.. {
            let mover = &mut books[(tick - 1) % sides];
            let (cell, mut reached) = mover.tick(&mut arrivals);
            let step = trace.step(tick).unwrap();
            assert_eq!(
                (step.cell, step.side, trace.queued_in(tick)),
                (cell, mover.side, &reached[..])
            );
            assert_eq!(trace.scanned(tick), mover.scanned.len());
            assert_same_queue(&trace, tick, mover);

            let (is_at_target, is_empty) = (cell == mover.target, mover.queue.is_empty());
            let has_queued_goal = mover.has_queued_goal();
            reached.extend(is_at_target.then_some(cell));
            let meetings = reached
                .iter()
                .filter_map(|&it| Some(books[0].distance(it)? + books[1].distance(it)?));
            best = meetings.chain(best).min_by(f64::total_cmp);
            let ends = match best {
                Some(best) if sides == 2 => may_stop(&books, best),
                _ => is_empty || is_at_target || has_queued_goal,
            };
            assert_eq!(ends, tick == trace.ticks());
            if ends {
                let is_uncounted = is_at_target && sides == 1 && who.goal != GoalTest::Expanded;
                assert_eq!(trace.expanded(tick), tick - usize::from(is_uncounted));
                break;
            }
        }
    });
}
