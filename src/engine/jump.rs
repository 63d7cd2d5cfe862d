//! Jump Point Search. On open ground many paths are equally short, so it follows only those that
//! take their diagonal steps first, and queues only the cells where such a path may turn.

use super::cell::{Direction, Directions};
use super::contestant::Order;
use super::cost::{self, Cost};
use super::nodes::Link;
use super::sweep::Sweep;
use super::{Cell, Ground, Movement};

/// Queues the jump points that can be seen from `cell`.
// Inlined, it takes registers from the A* loop and slows both searches.
#[inline(never)]
pub(super) fn queue_jump_points(sweep: &mut Sweep, cell: Cell) {
    let cost_so_far = sweep.nodes.g(sweep.grid.index(cell));
    for direction in ways_on(sweep, cell) {
        if let Some(steps) = jump(sweep, cell, direction, |_, _| {}) {
            let g = cost_so_far + Cost::from(steps) * cost::length(direction);
            let point = cell.toward(direction, steps);
            sweep.queue(Order::LowestF, point, g, Link { direction, steps });
        }
    }
}

/// Goes over the jumps from an expanded cell again, and names every cell that they looked at.
pub(super) fn scan_again(sweep: &Sweep, cell: Cell, mut looked_at: impl FnMut(Cell)) {
    if cell == sweep.plan.target {
        return;
    }
    for direction in ways_on(sweep, cell) {
        jump(sweep, cell, direction, |from, run| {
            for step in 0..run.steps {
                looked_at(from.toward(run.direction, step + 1));
            }
        });
    }
}

#[inline(always)]
fn ways_on(sweep: &Sweep, cell: Cell) -> Directions {
    let index = sweep.grid.index(cell);
    let around = sweep.grid.around(sweep.grid.padded(), index);
    worth_trying(sweep.nodes.link(index), &around).and(Movement::Eight.steps(&around))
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

/// The number of steps to the next jump point. `passed` is told each run of cells on the way.
#[inline(always)]
fn jump(
    sweep: &Sweep,
    from: Cell,
    direction: Direction,
    mut passed: impl FnMut(Cell, Link),
) -> Option<u16> {
    let (grid, goal) = (&*sweep.grid, sweep.plan.target);
    let runways = grid.runways();
    let mut look = |from, direction| {
        let sight = runways.toward(direction).look(from, goal);
        passed(
            from,
            Link {
                direction,
                steps: sight.steps,
            },
        );
        sight
    };
    if !direction.is_diagonal() {
        let sight = look(from, direction);
        return sight.found.then_some(sight.steps);
    }
    // A diagonal jump stops at the first cell from which a straight look finds something.
    let [one, other] = direction.parts();
    let (mut cell, mut steps) = (from.toward(direction, 1), 1);
    let found = loop {
        if cell == goal {
            break true;
        }
        let first = look(cell, one);
        if first.found {
            break true;
        }
        let second = look(cell, other);
        let next = cell.toward(direction, 1);
        // A look that passed no cell has met a wall, and the next step would cut its corner.
        if second.found || first.steps == 0 || second.steps == 0 || grid.get(next).is_wall() {
            break second.found;
        }
        (cell, steps) = (next, steps + 1);
    };
    passed(from, Link { direction, steps });
    found.then_some(steps)
}
