//! Two searches that take turns, one from each end. They may not stop at first contact: the first
//! cell that both reach is often not on the best path.

use super::best_first::BestFirst;
use super::graph::Neighbours;
use super::rule::Order;
use super::{Event, Progress, Side, Witness};
use crate::engine::world::Layout;
use crate::engine::world::cost::{Cost, HUNDREDTHS};
use crate::engine::{Cell, Grid};

#[derive(Clone, Debug)]
pub(super) struct Bidirectional {
    /// Forward, then backward.
    ends: [End; 2],
    turn: Side,
    progress: Progress,
    /// The best cell so far that both sides have reached, and μ: the distance through it.
    meeting: Option<(Cell, Cost)>,
    /// The cells that the last tick queued.
    arrivals: Vec<Cell>,
}

/// One of the two searches.
#[derive(Clone, Debug)]
pub(super) struct End {
    pub search: BestFirst,
    layout: Layout,
    /// BFS alone: how many steps away each seen cell is.
    steps: Vec<u32>,
}

impl Bidirectional {
    pub fn new(ends: [End; 2]) -> Self {
        Self {
            ends,
            turn: Side::Forward,
            progress: Progress::Running,
            meeting: None,
            arrivals: Vec::new(),
        }
    }

    /// One tick: the side whose turn it is expands a cell.
    #[inline(never)]
    pub fn expand_next(&mut self, grid: &Grid, log: &mut impl Witness) -> Option<Cell> {
        let (side, [forward, backward]) = (self.turn, &mut self.ends);
        let (mover, other) = match side {
            Side::Forward => (forward, backward),
            Side::Backward => (backward, forward),
        };
        self.turn = side.other();

        self.arrivals.clear();
        let rule = mover.search.rule;
        let current =
            mover
                .search
                .expand_next(&rule, &Neighbours(grid), &mut (log, &mut self.arrivals))?;
        mover.count_steps(current, &self.arrivals);

        let far_end = (current == mover.search.rule.goal).then_some(&current);
        for &cell in far_end.into_iter().chain(&self.arrivals) {
            if other.search.reached.is_seen(cell) {
                let distance = mover.distance(cell) + other.distance(cell);
                if self.meeting.is_none_or(|(_, best)| distance < best) {
                    self.meeting = Some((cell, distance));
                }
            }
        }
        self.progress = match self.meeting {
            Some((cell, best)) if is_final(best, mover, other) => Progress::Found(cell),
            None if mover.search.reached.queued() == 0 => Progress::NoPath,
            _ => Progress::Running,
        };
        Some(current)
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The side that took the last turn.
    pub fn last_mover(&self) -> &BestFirst {
        &self.ends[self.turn.other() as usize].search
    }

    pub fn ends(&self) -> &[End; 2] {
        &self.ends
    }

    pub fn into_ends(self) -> [End; 2] {
        self.ends
    }
}

/// Whether the two queues prove that no meeting can be nearer than `best`.
fn is_final(best: Cost, one: &mut End, other: &mut End) -> bool {
    let front = |end: &mut End| {
        let BestFirst {
            rule,
            frontier,
            reached,
        } = &mut end.search;
        frontier.peek(rule.discipline(), |cell| reached.is_closed(cell))
    };
    let (Some(ahead), Some(behind)) = (front(one), front(other)) else {
        return true;
    };
    match one.search.rule.order {
        // Each f already estimates a whole path.
        Order::LowestF => ahead.priority().max(behind.priority()) >= best * HUNDREDTHS,
        // A better path would have to pass through both queues.
        Order::Oldest | Order::LowestG => {
            one.distance(ahead.cell()) + other.distance(behind.cell()) >= best
        }
        // These promise no more than a path.
        Order::Newest | Order::LowestH => true,
    }
}

impl End {
    /// `steps` is memory to use again.
    pub fn new(search: BestFirst, layout: Layout, mut steps: Vec<u32>) -> Self {
        if search.rule.order == Order::Oldest {
            // What is left in it does no harm, since only seen cells are looked up.
            steps.resize(layout.len(), 0);
            steps[layout.index(search.rule.start)] = 0;
        }
        Self {
            search,
            layout,
            steps,
        }
    }

    pub fn into_parts(self) -> (BestFirst, Vec<u32>) {
        (self.search, self.steps)
    }

    fn count_steps(&mut self, parent: Cell, children: &[Cell]) {
        if self.search.rule.order == Order::Oldest {
            for &child in children {
                self.steps[self.layout.index(child)] = self.steps[self.layout.index(parent)] + 1;
            }
        }
    }

    /// How far a seen cell is, in what the search minimises: steps for BFS, cost for the others.
    fn distance(&self, cell: Cell) -> Cost {
        match self.search.rule.order {
            Order::Oldest => self.steps[self.layout.index(cell)].into(),
            Order::Newest | Order::LowestG | Order::LowestH | Order::LowestF => {
                self.search.reached.cost_so_far(cell)
            }
        }
    }
}

/// Passes events on, and keeps the cells that are queued.
impl<W: Witness> Witness for (&mut W, &mut Vec<Cell>) {
    #[inline]
    fn note(&mut self, event: Event) {
        self.0.note(event);
        if let Event::Queued(edge) = event {
            self.1.push(edge.to);
        }
    }
}
