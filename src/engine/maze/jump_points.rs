//! Jump Point Search is A* on another space. On open ground many paths are equally short, so it
//! follows only those that take their diagonal steps first, and has edges only to the cells where
//! such a path may turn.

use super::records::Jump;
use super::{BitLines, Cell, Direction, Directions, Movement, Neighbours, Records};
use crate::engine::Ties;
use crate::engine::search::{Cost, Edge, Event, EventSink, Space, Status};

#[derive(Clone, Copy)]
pub(crate) struct JumpPoints<'a> {
    /// It has the same nodes, goal and heuristic as this. Only its edges differ.
    cells: Neighbours<'a>,
    lines: &'a BitLines,
}

impl<'a> Space<Records> for JumpPoints<'a> {
    fn starts(&self) -> impl Iterator<Item = Cell> {
        self.cells.starts()
    }

    fn usual_cost(&self) -> Cost {
        self.cells.usual_cost()
    }

    #[inline(always)]
    fn is_goal(&self, cell: Cell) -> bool {
        self.cells.is_goal(cell)
    }

    #[inline(always)]
    fn h(&self, cell: Cell) -> Cost {
        self.cells.h(cell)
    }

    fn place_in(&self, ties: Ties, cell: Cell) -> Cost {
        self.cells.place_in(ties, cell)
    }

    // Inlined, it takes registers from the loop and slows every search.
    #[inline(never)]
    fn edges_from<Sink: EventSink<Cell>, Test: Fn(Status, Cost) -> bool>(
        &self,
        cell: Cell,
        reached: &Records,
        events: &mut Sink,
        _: Test,
    ) -> impl Iterator<Item = Edge<Records>> + use<'a, Sink, Test> {
        // Each step is priced as plain ground, since the pruning holds only where all steps cost alike.
        let edge = move |direction, steps| Edge {
            to: cell.toward(direction, steps),
            cost: Cost::from(steps) * Movement::Eight.length(direction),
            came_from: Jump::new(direction, steps),
        };
        let free = self.cells.grid.free_around(cell);
        let ways = worth_trying(reached.heading(cell), free).and(Movement::Eight.steps(free));
        let (mut found, mut lengths) = (Directions::default(), [0; 8]);
        for direction in ways {
            if let Some(steps) = self.jump(cell, direction, events) {
                (found, lengths[direction.number()]) = (found.with(direction), steps);
            }
        }
        found.map(move |direction| edge(direction, lengths[direction.number()]))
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
    pub fn new(cells: Neighbours<'a>) -> Self {
        let lines = cells.grid.bit_lines();
        Self { cells, lines }
    }

    /// The number of steps to the next jump point, if a wall does not come first.
    #[inline(always)]
    fn jump(
        &self,
        from: Cell,
        direction: Direction,
        events: &mut impl EventSink<Cell>,
    ) -> Option<u16> {
        let goal = self.cells.journey.goal;
        let mut look = |from, direction: Direction| {
            let sight = self.lines.toward(direction).look(from, goal);
            events.record(Event::Scanned {
                from,
                stride: direction.stride(),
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
            let is_cornered = first.steps == 0 || second.steps == 0;
            if second.found || is_cornered || !self.lines.toward(one).is_free(next) {
                break second.found;
            }
            (cell, steps) = (next, steps + 1);
        };
        events.record(Event::Scanned {
            from,
            stride: direction.stride(),
            steps,
        });
        found.then_some(steps)
    }
}
