//! Two searches that take turns, one from each end. They may not stop at first contact, because the
//! first node that both reach is often not on the best path.

use super::{BestFirst, Cost, Event, EventSink, HUNDREDTHS, Order, Progress};
use super::{Reached, Space, Strategy};
use crate::engine::queue::{PackedFrontier, PackedNode};

/// The end that a search spreads from. Only bidirectional searches have a backward side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the start.
    Forward,
    /// From the goal.
    Backward,
}

#[derive(Clone, Debug)]
pub(crate) struct Bidirectional<Memory: Reached> {
    /// The forward search, and then the backward one.
    pub searches: [BestFirst<Memory>; 2],
    /// For each side of a BFS, how many steps away each node is, by its id.
    steps: [Vec<u32>; 2],
    /// The best node so far that both sides have reached, and μ: the distance through it.
    meeting: Option<(Memory::Node, Cost)>,
    /// The nodes that the last tick queued.
    arrivals: Vec<Memory::Node>,
}

impl<Memory: Reached<Node: PackedNode, Frontier = PackedFrontier>> Bidirectional<Memory> {
    /// Takes two searches that have each queued their own end.
    pub fn new(searches: [BestFirst<Memory>; 2]) -> Self {
        Self {
            searches,
            steps: Default::default(),
            meeting: None,
            arrivals: Vec::new(),
        }
    }

    pub fn ticks(&self) -> usize {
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
        let mut turn = Turn {
            events,
            taken: spaces[mover].start(),
            arrivals: &mut self.arrivals,
            queued_on_other_side: self.searches[other].reached.queued(),
        };
        self.searches[mover].run(spaces[mover], strategy, &mut turn);
        let (current, queued) = (turn.taken, self.searches[mover].reached.queued());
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
            Some((node, best)) if self.is_final(best, strategy) => Progress::Found(node),
            None if queued == 0 => Progress::NoPath,
            _ => Progress::Running,
        }
    }

    /// Whether the two frontiers prove that no meeting can be nearer than `best`.
    fn is_final(&mut self, best: Cost, strategy: &Strategy) -> bool {
        let fronts = self.searches.each_mut().map(|search| {
            let is_closed = |node| search.reached.is_closed(node);
            search.frontier.peek(strategy.queue_kind(), is_closed)
        });
        let [Some(forward), Some(backward)] = fronts else {
            return true;
        };
        match strategy.order {
            // Each f already estimates a whole path.
            Order::LowestF => forward.priority().max(backward.priority()) >= best * HUNDREDTHS,
            // A better path would have to pass through both frontiers.
            Order::Oldest | Order::LowestG => {
                self.distance(strategy, [forward.node(), backward.node()]) >= best
            }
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
        for child in &self.arrivals {
            let (all, id) = (&mut self.steps[side], child.id() as usize);
            all.resize(all.len().max(id + 1), 0);
            all[id] = steps;
        }
    }

    fn steps_to(&self, side: usize, node: Memory::Node) -> u32 {
        *self.steps[side].get(node.id() as usize).unwrap_or(&0)
    }
}

/// Passes one side's events on as those of the whole search, and notes the nodes in them.
struct Turn<'a, Sink, Node> {
    events: &'a mut Sink,
    taken: Node,
    arrivals: &'a mut Vec<Node>,
    queued_on_other_side: u32,
}

impl<Sink: EventSink<N>, N: Copy> EventSink<N> for Turn<'_, Sink, N> {
    #[inline(always)]
    fn record(&mut self, mut event: Event<N>) {
        match &mut event {
            Event::Expanded(node) => self.taken = *node,
            Event::Queued(node) => self.arrivals.push(*node),
            Event::TickEnded(_, queued) => *queued += self.queued_on_other_side,
            _ => {}
        }
        self.events.record(event);
    }
}
