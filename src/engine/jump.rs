//! Jump Point Search. On open ground many paths are equally short, so it follows only those that
//! take their diagonal steps first, and queues only the cells where such a path may turn.

use super::cell::{Direction, Directions};
use super::cost::{self, Cost};
use super::nodes::Link;
use super::sweep::Sweep;
use super::{Cell, Grid, Ground, Movement};

/// A run of cells that a jump looked at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scan {
    from: Cell,
    run: Link,
}

impl Scan {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..self.run.steps + 1).map(move |step| self.from.toward(self.run.direction, step))
    }
}

/// Queues the jump points that can be seen from `cell`, and lists what it looked at in `scans`.
#[inline]
pub(super) fn queue_jump_points(sweep: &mut Sweep, cell: Cell, scans: &mut Vec<Scan>) {
    let index = sweep.grid.index(cell);
    let around = sweep.grid.around(sweep.grid.padded(), index);
    let ways = worth_trying(sweep.nodes.link(index), &around);
    for direction in ways.and(Movement::Eight.steps(&around)) {
        let mut jumper = Jumper {
            grid: &sweep.grid,
            goal: sweep.plan.target,
            scans,
        };
        let Some(steps) = jumper.jump(cell, direction) else {
            continue;
        };
        let landing = cell.toward(direction, steps);
        let g = sweep.nodes.g(index) + Cost::from(steps) * cost::length(direction);
        sweep.queue(landing, g, Link { direction, steps });
    }
}

/// The directions in which no other equally short path has the better claim.
#[inline]
fn worth_trying(arrival: Link, around: &[Ground; 8]) -> Directions {
    let heading = arrival.direction;
    if arrival.steps == 0 {
        return Directions::ALL;
    }
    let mut ways = Directions::default().with(heading);
    if heading.is_diagonal() {
        let [one, other] = heading.parts();
        return ways.with(one).with(other);
    }
    // Where a wall alongside has just ended, only this cell leads round it.
    let (right, back, left) = (heading.turned(1), heading.turned(2), heading.turned(3));
    if around[right.next_diagonal().number()].is_wall() {
        ways = ways.with(right).with(heading.next_diagonal());
    }
    if around[back.next_diagonal().number()].is_wall() {
        ways = ways.with(left).with(left.next_diagonal());
    }
    ways
}

struct Jumper<'a> {
    grid: &'a Grid,
    goal: Cell,
    scans: &'a mut Vec<Scan>,
}

impl Jumper<'_> {
    /// The number of steps to the next jump point in this direction.
    #[inline]
    fn jump(&mut self, from: Cell, direction: Direction) -> Option<u16> {
        if direction.is_diagonal() {
            self.diagonal(from, direction)
        } else {
            self.straight(from, direction)
        }
    }

    #[inline(always)]
    fn straight(&mut self, from: Cell, direction: Direction) -> Option<u16> {
        let sight = self.grid.runways().toward(direction).look(from, self.goal);
        self.record(from, direction, sight.steps);
        sight.found.then_some(sight.steps)
    }

    /// Stops at the first cell from which a straight look finds something.
    #[inline]
    fn diagonal(&mut self, from: Cell, direction: Direction) -> Option<u16> {
        let [one, other] = direction.parts();
        let mut steps = 0;
        let found = loop {
            steps += 1;
            let cell = from.toward(direction, steps);
            if cell == self.goal
                || self.straight(cell, one).is_some()
                || self.straight(cell, other).is_some()
            {
                break true;
            }
            let around = self.grid.around(self.grid.padded(), self.grid.index(cell));
            if !Movement::Eight.steps(&around).has(direction) {
                break false;
            }
        };
        self.record(from, direction, steps);
        found.then_some(steps)
    }

    #[inline]
    fn record(&mut self, from: Cell, direction: Direction, steps: u16) {
        let run = Link { direction, steps };
        self.scans.push(Scan { from, run });
    }
}
