//! Iterative deepening and IDA*: depth-first searches in rounds, each of which goes as far as a bound
//! on `g + h` lets it.
//!
//! The textbook's versions keep only the route that they are following. On a grid they would reach each
//! cell by exponentially many routes, so ours also remember each cell's `g` until the round ends.

use super::graph::{Edge, Graph, Neighbours};
use super::reached::Status;
use super::rule::Pricing;
use super::{BestFirst, Event, Progress, Witness};
use crate::engine::world::cost::Cost;
use crate::engine::{Cell, Grid};

/// After this many ticks it gives up.
const MOST_TICKS: usize = 1_000_000;

#[derive(Clone, Debug)]
pub(super) struct Deepening {
    /// Its rule, and this round's cells: closed if entered, and queued if only turned away.
    pub search: BestFirst,
    /// How many cells the route has that it is following.
    pub route_len: u32,
    bound: Cost,
    /// The steps still to try, the next one last. Empty between rounds.
    untried: Vec<Attempt>,
    turned_away: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
struct Attempt {
    edge: Edge,
    g: Cost,
    /// How many cells come before it on the route.
    depth: u32,
}

impl Deepening {
    pub fn new(search: BestFirst) -> Self {
        let bound = search.rule.rank(search.rule.start, 0).priority;
        Self {
            search,
            route_len: 0,
            bound,
            untried: Vec::new(),
            turned_away: Vec::new(),
        }
    }

    /// One tick: enters a cell, and returns it.
    #[inline(never)]
    pub fn enter_next(&mut self, grid: &Grid, log: &mut impl Witness) -> Option<Cell> {
        let BestFirst { rule, reached, .. } = &mut self.search;
        let (cell, g, depth, is_new) = match self.untried.pop() {
            Some(Attempt { edge, g, depth }) => {
                let is_new = !reached.is_closed(edge.to);
                reached.set_route(edge.to, g, edge);
                (edge.to, g, depth, is_new)
            }
            None => {
                reached.reset(grid.layout(), rule.start);
                log.note(Event::Round { bound: self.bound });
                (rule.start, 0, 0, true)
            }
        };
        log.note(Event::Entered {
            cell,
            depth,
            is_new,
        });
        self.route_len = depth + 1;
        reached.close(cell);

        let first = self.untried.len();
        for mut edge in Neighbours(grid).edges_from(cell, g, rule, reached, log) {
            if rule.pricing == Pricing::Steps {
                (edge.price, edge.is_long) = (1, false);
            }
            self.untried.push(Attempt {
                edge,
                g: g + edge.cost(),
                depth: depth + 1,
            });
        }
        self.untried[first..].reverse();
        Some(cell)
    }

    /// Finds what the next tick does, if there is to be one.
    #[inline(never)]
    pub fn look_ahead(&mut self, entered: Cell, ticks: usize) -> Progress {
        if entered == self.search.rule.goal {
            Progress::Found(entered)
        } else if !self.finds_a_step() && !self.raises_the_bound() {
            Progress::NoPath
        } else if ticks >= MOST_TICKS {
            Progress::CutShort
        } else {
            Progress::Running
        }
    }

    /// Backs up to the first step that may be taken, and says whether there is one.
    fn finds_a_step(&mut self) -> bool {
        let BestFirst { rule, reached, .. } = &mut self.search;
        while let Some(&Attempt { edge, g, .. }) = self.untried.last() {
            match reached.status(edge.to) {
                Status::Closed(known) | Status::Queued(known) if known <= g => {}
                _ if rule.rank(edge.to, g).priority <= self.bound => return true,
                status => {
                    self.turned_away
                        .extend(matches!(status, Status::Unseen).then_some(edge.to));
                    reached.set_route(edge.to, g, edge);
                }
            }
            self.untried.pop();
        }
        false
    }

    /// The next bound is the lowest `g + h` among the cells that were turned away and never entered.
    fn raises_the_bound(&mut self) -> bool {
        let BestFirst { rule, reached, .. } = &self.search;
        let outside = self
            .turned_away
            .drain(..)
            .filter(|&cell| reached.is_queued(cell));
        let lowest = outside
            .map(|cell| rule.rank(cell, reached.cost_so_far(cell)).priority)
            .min();
        self.bound = lowest.unwrap_or(self.bound);
        lowest.is_some()
    }
}
