//! Jump Point Search is A* on another graph. On open ground many paths are equally short, so it
//! follows only those that take their diagonal steps first, and has edges only to the cells where
//! such a path may turn.

use super::graph::{Edge, Graph};
use super::reached::Reached;
use super::{Event, Rule, Witness};
use crate::engine::world::cost::Cost;
use crate::engine::world::{BitLines, Direction, Directions};
use crate::engine::{Cell, Grid, Movement};

#[derive(Clone, Copy)]
pub(super) struct JumpPoints<'a> {
    grid: &'a Grid,
    lines: &'a BitLines,
    goal: Cell,
}

impl<'a> Graph for JumpPoints<'a> {
    // Inlined, it takes registers from the loop and slows every search.
    #[inline(never)]
    fn edges_from<W: Witness>(
        &self,
        cell: Cell,
        _: Cost,
        _: &Rule,
        reached: &Reached,
        log: &mut W,
    ) -> impl Iterator<Item = Edge> + use<'a, W> {
        let free = self.grid.free_around(cell);
        let ways = worth_trying(reached.heading(cell), free).and(Movement::Eight.steps(free));
        let (mut found, mut lengths) = (Directions::default(), [0; 8]);
        for direction in ways {
            if let Some(steps) = self.jump(cell, direction, log) {
                (found, lengths[direction.number()]) = (found.with(direction), steps);
            }
        }
        found.map(move |direction| {
            let steps = lengths[direction.number()];
            // Each step is priced as plain ground: the pruning holds only where all steps cost alike.
            Edge {
                to: cell.toward(direction, steps),
                direction,
                steps,
                price: steps,
                is_long: direction.is_diagonal(),
            }
        })
    }
}

/// The directions in which no other equally short path has the better claim.
#[inline]
fn worth_trying(heading: Option<Direction>, free: Directions) -> Directions {
    let Some(heading) = heading else {
        return Directions::ALL;
    };
    let mut ways = Directions::default().with(heading);
    if heading.is_diagonal() {
        let [one, other] = heading.parts();
        return ways.with(one).with(other);
    }
    // Where a wall alongside has just ended, only this cell leads round it.
    let (right, back, left) = (heading.turned(1), heading.turned(2), heading.turned(3));
    if !free.has(right.next_diagonal()) {
        ways = ways.with(right).with(heading.next_diagonal());
    }
    if !free.has(back.next_diagonal()) {
        ways = ways.with(left).with(left.next_diagonal());
    }
    ways
}

impl<'a> JumpPoints<'a> {
    #[inline(always)]
    pub fn new(grid: &'a Grid, goal: Cell) -> Self {
        Self {
            grid,
            lines: grid.bit_lines(),
            goal,
        }
    }

    /// The number of steps to the next jump point, if a wall does not come first.
    #[inline(always)]
    fn jump(&self, from: Cell, direction: Direction, log: &mut impl Witness) -> Option<u16> {
        let mut look = |from, direction| {
            let sight = self.lines.toward(direction).look(from, self.goal);
            log.note(Event::Scanned {
                from,
                direction,
                steps: sight.steps,
            });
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
            if cell == self.goal {
                break true;
            }
            let first = look(cell, one);
            if first.found {
                break true;
            }
            let second = look(cell, other);
            let next = cell.toward(direction, 1);
            // A look that passed no cell has met a wall, and the next step would cut its corner.
            let is_cornered = first.steps == 0 || second.steps == 0;
            if second.found || is_cornered || !self.lines.toward(one).is_free(next) {
                break second.found;
            }
            (cell, steps) = (next, steps + 1);
        };
        log.note(Event::Scanned {
            from,
            direction,
            steps,
        });
        found.then_some(steps)
    }
}
