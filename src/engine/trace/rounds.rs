//! What the log also keeps for a search in rounds. Each of its ticks makes one entry and expands it,
//! so entries and ticks have the same numbers.

use super::Trace;
use crate::engine::Problem;
use crate::engine::search::{Cost, HUNDREDTHS};

/// A round of iterative deepening or IDA*.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// Counted from 1.
    pub number: usize,
    /// The tick in which it enters the start.
    pub first_tick: usize,
    /// No node is entered whose `g + h` is over this.
    pub bound: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Rounds {
    /// The cost that people call 1.
    unit: Cost,
    all: Vec<Round>,
    /// For each tick from 1 on, the tick that entered its parent, or 0.
    parents: Vec<u32>,
    /// The ticks that entered the nodes of the route being followed.
    route: Vec<u32>,
    nodes_entered: usize,
    /// The ticks in which the route, and the nodes of one round, were more than ever before.
    longer: Vec<u32>,
    wider: Vec<u32>,
}

impl Rounds {
    pub fn in_units_of(unit: Cost) -> Self {
        Self {
            unit,
            ..Self::default()
        }
    }

    /// The `bound` is a priority.
    pub fn begin(&mut self, first_tick: usize, bound: f64) {
        let bound = bound / (HUNDREDTHS * self.unit) as f64;
        self.all.push(Round {
            number: self.all.len() + 1,
            first_tick,
            bound,
        });
        self.nodes_entered = 0;
    }

    /// A node is entered after the first `depth` of the route. It `is_new` to this round, or not.
    pub fn enter(&mut self, tick: usize, depth: u32, is_new: bool) {
        self.route.truncate(depth as usize);
        self.parents.push(self.route.last().copied().unwrap_or(0));
        self.route.push(tick as u32);
        self.nodes_entered += usize::from(is_new);
        for (records, now) in [
            (&mut self.longer, self.route.len()),
            (&mut self.wider, self.nodes_entered),
        ] {
            if now > records.len() {
                records.push(tick as u32);
            }
        }
    }

    #[inline]
    pub fn at(&self, tick: usize) -> Option<Round> {
        let begun = self.all.partition_point(|round| round.first_tick <= tick);
        self.all[..begun].last().copied()
    }

    /// The most nodes that the route has had by a tick.
    pub fn longest_route(&self, tick: usize) -> usize {
        until(&self.longer, tick)
    }

    /// The most nodes that one round has entered by a tick.
    pub fn widest_round(&self, tick: usize) -> usize {
        until(&self.wider, tick)
    }

    pub fn parent_of(&self, tick: usize) -> Option<usize> {
        Some(self.parents[tick - 1] as usize).filter(|&parent| parent > 0)
    }
}

/// How many of these ticks, which are in order, have come by a tick.
fn until(ticks: &[u32], tick: usize) -> usize {
    ticks.partition_point(|&then| then as usize <= tick)
}

impl<P: Problem> Trace<P> {
    /// The round that a tick from 1 on belongs to, if the search has rounds.
    #[inline]
    pub fn round(&self, tick: usize) -> Option<Round> {
        self.log.rounds.at(tick)
    }

    /// The most nodes that the search has had to keep at once, by a tick: those queued and those
    /// expanded, or for a search in rounds its longest route. Tree search keeps an expanded node only
    /// while it leads to a queued one.
    pub fn kept(&self, tick: usize) -> usize {
        let tick = tick.min(self.ticks());
        match self.round(tick) {
            Some(_) => self.log.rounds.longest_route(tick),
            None if tick > 0 && !self.log.paths.is_empty() => {
                self.log.paths[tick - 1].kept as usize
            }
            None if self.log.has_repeats || self.search.runner().strategy().reopens => (tick
                + self.queue_len(tick))
            .saturating_sub(until(&self.index().second_turns, tick)),
            None => tick + self.queue_len(tick),
        }
    }

    /// The most nodes whose `g` it has remembered at once, by a tick. That is more than it
    /// [must keep](Self::kept) only for a search in rounds.
    pub fn remembered(&self, tick: usize) -> usize {
        self.log.rounds.widest_round(tick).max(self.kept(tick))
    }
}
