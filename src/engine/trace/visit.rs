//! A search's numbers as they were at an earlier tick.

use super::Trace;
use super::index::Last;
use crate::engine::grid::Estimate;
use crate::engine::grid::cost::ExactCost;
use crate::engine::queue::Entry;
use crate::engine::{Cell, Path, Side};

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
    /// The tick that expanded its parent, or 0.
    pub parent_tick: usize,
    entry: Entry,
}

impl Trace {
    /// What a side knew about a cell after a tick, if it had queued the cell by then. In tree search,
    /// that is the best of its entries that still wait, or else the one taken last.
    pub fn visit(&self, cell: Cell, side: Side, tick: usize) -> Option<Visit> {
        let (entry, queued_in) = self.entry_of(cell, side, tick)?;
        Some(self.read_entry(entry, side, queued_in))
    }

    /// The entry that a recorded tick took, counted from 1.
    pub fn taken(&self, tick: usize) -> Option<Visit> {
        (1..=self.ticks()).contains(&tick).then(|| {
            let entry = self.index().taken_in(tick);
            self.read_entry(entry, self.log.side_in(tick), self.log.tick_of(entry, tick))
        })
    }

    /// The entries that a recorded tick from 1 on added to the queue, in order.
    pub fn added(&self, tick: usize) -> Vec<Visit> {
        if !(1..=self.ticks()).contains(&tick) || self.round(tick).is_some() {
            return Vec::new();
        }
        let read = |entry| self.read_entry(entry, self.log.side_in(tick), tick);
        self.log.entries_in(tick).map(read).collect()
    }

    /// A side's queue after a tick, next cell first. O(ticks since its oldest entry arrived). For a
    /// search in rounds, the route that it is following, from the end.
    pub fn queue(&self, side: Side, tick: usize) -> Vec<Visit> {
        let (log, tick) = (&self.log, tick.min(self.ticks()));
        if self.round(tick).is_some() {
            let route = std::iter::successors(Some(tick), |&at| self.index().parent_in(log, at));
            return route.map(|at| self.read_entry(at, side, at)).collect();
        }
        let (mut queue, mut missing) = (Vec::new(), self.queue_len(tick));
        for earlier in (0..tick + 1).rev() {
            if missing == 0 {
                break;
            }
            for entry in log.entries_in(earlier) {
                // Tick 0 has one entry for each side. Every other tick belongs to one side.
                let owner = log.side_in(if earlier == 0 { entry + 1 } else { earlier });
                if self.index().is_waiting(log, entry, owner, tick) {
                    missing -= 1;
                    if owner == side {
                        queue.push(self.read_entry(entry, side, earlier));
                    }
                }
            }
        }
        queue.sort_unstable_by_key(|visit| visit.entry);
        queue
    }

    /// The route by which a side had reached a cell after a tick, in the direction of travel.
    pub fn route(&self, cell: Cell, side: Side, tick: usize) -> Option<Path> {
        let (_, mut queued_in) = self.entry_of(cell, side, tick)?;
        let mut corners = vec![cell];
        while let Some(parent) = self.index().parent_in(&self.log, queued_in) {
            corners.push(self.log.cells[parent]);
            queued_in = self.log.tick_of(parent, queued_in);
        }
        if side == Side::Forward {
            corners.reverse();
        }
        let plan = self.search.plan();
        Some(Path::through(&corners, &plan.grid, plan.journey.movement))
    }

    /// The best cell that both sides of a bidirectional search had reached after a tick, and μ: the
    /// distance through it. That is a number of steps for BFS, and otherwise a cost.
    pub fn meeting(&self, tick: usize) -> Option<(Cell, f64)> {
        let &(_, cell, distance) = self.log.meetings.iter().rfind(|(then, ..)| *then <= tick)?;
        Some(match self.search.plan().strategy.order.counts_cost() {
            true => (cell, ExactCost::from_units(distance).value()),
            false => (cell, distance as f64),
        })
    }

    /// A cell's latest entry as of a tick, and the tick that added it.
    fn entry_of(&self, cell: Cell, side: Side, tick: usize) -> Option<(usize, usize)> {
        let (entry, by) = match self.last(cell, side, tick)? {
            Last::Nothing => return None,
            Last::Queued { entry } => (entry, tick.min(self.ticks())),
            Last::Expanded { tick } => (self.index().taken_in(tick), tick),
        };
        Some((entry, self.log.tick_of(entry, by)))
    }

    fn read_entry(&self, entry: usize, side: Side, queued_in: usize) -> Visit {
        let (log, plan) = (&self.log, self.search.plan());
        let (cell, g) = (log.cells[entry], self.index().g(entry));
        let parent = self.index().parent_in(log, queued_in);
        let rank = plan.strategy.rank(&plan.space(side), cell, g.units());
        Visit {
            cell,
            parent: parent.map(|entry| log.cells[entry]),
            g: g.value(),
            h: plan.h(side, cell).map(Estimate::value),
            priority: plan.priority(side, cell, g),
            arrival: entry + 1,
            parent_tick: match log.rounds.at(queued_in) {
                Some(_) => parent.unwrap_or(0),
                None => queued_in,
            },
            entry: Entry::new(rank, entry as u32, cell),
        }
    }
}
