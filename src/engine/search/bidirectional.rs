//! Two searches that take turns, one from each end. They may not stop at first contact, because the
//! first node that both reach is often not on the best path.

use rustc_hash::FxHashMap;

use super::{BestFirst, Cost, Event, EventSink, HUNDREDTHS, Node, Order, Priority, Progress};
use super::{Reached, Space, Strategy};
use crate::engine::queue::Frontier;

/// The end that a search spreads from. Only bidirectional searches have a backward side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the start.
    Forward,
    /// From the goal.
    Backward,
}

impl Side {
    /// The side whose turn a tick from 1 on is.
    #[inline(always)]
    pub(crate) fn of_tick(tick: usize, has_two_sides: bool) -> Self {
        match has_two_sides && tick.is_multiple_of(2) {
            true => Self::Backward,
            false => Self::Forward,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Bidirectional<Memory: Reached> {
    /// The forward search, and then the backward one.
    pub searches: [BestFirst<Memory>; 2],
    /// For each side of a BFS, how many steps away each node is.
    steps: [FxHashMap<Memory::Node, u32>; 2],
    /// The best node so far that both sides have reached, and μ: the distance through it.
    meeting: Option<(Memory::Node, Cost)>,
    /// The nodes that the last tick queued.
    arrivals: Vec<Memory::Node>,
}

impl<Memory: Reached<Node: Node>> Bidirectional<Memory> {
    /// Takes two searches that have each queued their own end.
    pub fn new(searches: [BestFirst<Memory>; 2]) -> Self {
        Self {
            searches,
            steps: Default::default(),
            meeting: None,
            arrivals: Vec::new(),
        }
    }

    fn ticks(&self) -> usize {
        self.searches[0].ticks + self.searches[1].ticks
    }

    /// One tick, in which the side whose turn it is expands a node of its own space.
    #[inline(never)]
    pub fn step(
        &mut self,
        spaces: [&impl Space<Memory>; 2],
        strategy: &Strategy,
        events: &mut impl EventSink<Memory::Node>,
    ) -> Progress<Memory::Node> {
        let (mover, other) = (self.ticks() % 2, 1 - self.ticks() % 2);
        self.arrivals.clear();
        let (mut current, queued_on_other_side) = (None, self.searches[other].reached.queued());
        self.searches[mover].run(spaces[mover], strategy, &mut |mut event| {
            match &mut event {
                Event::Queued(node, _) => self.arrivals.push(*node),
                Event::TickEnded { node, waiting, .. } => {
                    current = Some(*node);
                    *waiting += queued_on_other_side;
                }
                _ => {}
            }
            events.record(event);
        });
        let current = current.expect("a side moves only while it has a node queued");
        let queued = self.searches[mover].reached.queued();
        if strategy.order == Order::Oldest {
            self.count_steps(mover, current);
        }

        let far_end = spaces[mover].is_goal(current).then_some(&current);
        for &node in far_end.into_iter().chain(&self.arrivals) {
            if self.searches[other].reached.is_seen(node) {
                let distance = self.distance(strategy, [node; 2]);
                if self.meeting.is_none_or(|(_, best)| distance < best) {
                    self.meeting = Some((node, distance));
                    events.record(Event::Met(node, distance));
                }
            }
        }
        let meeting = self.meeting;
        match meeting {
            Some((node, best)) if self.is_final(best, spaces, strategy) => Progress::Found(node),
            None if queued == 0 => Progress::NoPath,
            _ => Progress::Running,
        }
    }

    /// Whether the two frontiers prove that no meeting can be nearer than `best`.
    fn is_final(
        &mut self,
        best: Cost,
        spaces: [&impl Space<Memory>; 2],
        strategy: &Strategy,
    ) -> bool {
        let fronts = self.searches.each_mut().map(|search| {
            let front = search
                .frontier
                .pop(strategy.queue_kind(), |node| search.reached.is_closed(node))?;
            search.frontier.push_first(strategy.queue_kind(), front);
            Some(front)
        });
        let [Some(forward), Some(backward)] = fronts else {
            return true;
        };
        let f = |side: usize, node| {
            strategy
                .rank(
                    spaces[side],
                    node,
                    self.searches[side].reached.cost_so_far(node),
                )
                .priority
        };
        match strategy.order {
            // Each f already estimates a whole path.
            Order::LowestF => {
                f(0, forward).max(f(1, backward))
                    >= Priority::from(best) * Priority::from(HUNDREDTHS)
            }
            // A better path would have to pass through both frontiers.
            Order::Oldest | Order::LowestG => self.distance(strategy, [forward, backward]) >= best,
            // These promise no more than a path.
            Order::Newest | Order::LowestH => true,
        }
    }

    /// How far each side has come to a node of its own, added up: in steps for BFS, otherwise in cost.
    fn distance(&self, strategy: &Strategy, nodes: [Memory::Node; 2]) -> Cost {
        let on = |side: usize| match strategy.order {
            Order::Oldest => self.steps_to(side, nodes[side]).into(),
            _ => self.searches[side].reached.cost_so_far(nodes[side]),
        };
        on(0) + on(1)
    }

    fn count_steps(&mut self, side: usize, parent: Memory::Node) {
        let steps = self.steps_to(side, parent) + 1;
        self.steps[side].extend(self.arrivals.iter().map(|&child| (child, steps)));
    }

    fn steps_to(&self, side: usize, node: Memory::Node) -> u32 {
        self.steps[side].get(&node).copied().unwrap_or(0)
    }
}
