//! A search's numbers as they were at an earlier tick.
//!
//! The search itself knows only each cell's latest `g` and parent. The trace knows in which tick
//! each entry was queued, and that is enough: the parent is the cell expanded in that tick, and an
//! expanded cell's `g` never changes.

use super::contestant::Order;
use super::cost::{self, Cost};
use super::frontier::Entry;
use super::{Algorithm, Cell, Heuristic, Path, Side, State, Trace};

/// What a search knew about a reached cell at some tick. Costs count a straight step as 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visit {
    /// The cell.
    pub cell: Cell,
    /// The cell that it was reached from. The first cell of a side has none.
    pub parent: Option<Cell>,
    /// The cost so far. Jump Point Search counts mud as plain ground.
    pub g: f64,
    /// The unweighted estimate of the cost left, if the search uses one.
    pub h: Option<f64>,
    /// What the queue is sorted by: `g`, `h` or `g + weight × h`. BFS and DFS go by `arrival`.
    pub priority: Option<f64>,
    /// Its entry's number among all that were ever queued, counted from 1.
    pub arrival: usize,
    entry: Entry,
}

impl Trace {
    /// What a side knew about a cell after a tick, if it had queued the cell by then.
    pub fn visit(&self, cell: Cell, side: Side, tick: usize) -> Option<Visit> {
        if !matches!(
            self.state(cell, side, tick),
            State::Queued | State::Expanded
        ) {
            return None;
        }
        let sweep = self.search.sweep(side);
        let plan = &sweep.plan;
        let (queued, arrival) = self.last_arrival(cell, side, tick.min(self.ticks()))?;
        let parent = self.step(queued).map(|step| step.cell);
        let g = match parent {
            Some(parent) => sweep.g(parent)? + self.cost_between(parent, cell, side),
            None => 0,
        };
        let entry = plan.entry(plan.order, cell, g, arrival as u32);
        let sorted = !matches!(plan.order, Order::Oldest | Order::Newest);
        Some(Visit {
            cell,
            parent,
            g: cost::in_steps(g),
            h: (plan.contestant.algorithm.uses_heuristic()).then(|| cost::in_steps(plan.h(cell))),
            priority: sorted.then(|| {
                entry.priority() as f64 / (cost::STRAIGHT * plan.order.priority_scale()) as f64
            }),
            arrival: arrival + 1,
            entry,
        })
    }

    /// A side's queue after a tick, next cell first. O(ticks since its oldest entry arrived).
    pub fn queue(&self, side: Side, tick: usize) -> Vec<Visit> {
        let tick = tick.min(self.ticks());
        let mut queue = Vec::new();
        let mut missing = self.queue_len(tick);
        for earlier in (0..tick + 1).rev() {
            for (nth, &cell) in self.queued_in(earlier).iter().enumerate() {
                // Tick 0 queues one cell for each side; every other tick belongs to one side.
                let turn = earlier.checked_sub(1).unwrap_or(nth);
                let owner = self.sides()[turn % self.sides().len()];
                let times = self.log.times[owner as usize][self.grid().index(cell)];
                if times.queued as usize == earlier && times.closed as usize > tick {
                    missing -= 1;
                    if owner == side {
                        queue.extend(self.visit(cell, side, tick));
                    }
                }
            }
            if missing == 0 {
                break;
            }
        }
        queue.sort_unstable_by_key(|visit| visit.entry);
        if self.search.sweep(side).plan.order == Order::Newest {
            queue.reverse();
        }
        queue
    }

    /// The route by which a side had reached a cell after a tick, in the direction of travel.
    pub fn route(&self, cell: Cell, side: Side, tick: usize) -> Option<Path> {
        let mut corners = vec![cell];
        if let Some(parent) = self.visit(cell, side, tick)?.parent {
            corners.extend(self.search.sweep(side).ancestry(parent));
        }
        if side == Side::Forward {
            corners.reverse();
        }
        Some(Path::through(&corners, self.grid()))
    }

    /// The latest tick up to `tick` that queued the cell, and that entry's place in the log.
    fn last_arrival(&self, cell: Cell, side: Side, tick: usize) -> Option<(usize, usize)> {
        let Some(final_parent) = self.search.sweep(side).came_from(cell) else {
            return Some((0, side as usize));
        };
        let latest = self.expanded_at(final_parent, side)?.min(tick);
        (1..latest + 1).rev().find_map(|earlier| {
            let nth = self.queued_in(earlier).iter().position(|&it| it == cell)?;
            let ours = self.step(earlier)?.side == side;
            ours.then(|| (earlier, self.arrivals_in(earlier).start + nth))
        })
    }

    fn cost_between(&self, parent: Cell, cell: Cell, side: Side) -> Cost {
        let length = Heuristic::Octile.estimate(parent, cell);
        let ground = match (self.search.sweep(side).plan.contestant.algorithm, side) {
            (Algorithm::Jps, _) => return length,
            (_, Side::Forward) => self.grid().get(cell),
            (_, Side::Backward) => self.grid().get(parent),
        };
        length * Cost::from(ground.cost())
    }
}
