//! Iterative deepening and IDA*: depth-first searches in rounds, each of which goes as far as a bound
//! on `g + h` lets it. They have no frontier, so they do not use the loop in `best_first.rs`.
//! Depth-limited search is one such round.
//!
//! The textbook's versions keep only the route that they are following. On a grid they would reach each
//! node by exponentially many routes, so with a visited set ours also remember each node's `g` until
//! the round ends. On the space of `paths.rs` no node comes twice, and this same code is the textbook's.

use super::{Cost, Event, EventSink, Priority, Progress, Reached, Space, Status, Strategy};

/// After this many ticks it gives up.
const MOST_TICKS: usize = 1_000_000;
/// It also gives up once it has listed this many steps, as it soon would at a node with very many edges.
const MOST_STEPS: usize = 20 * MOST_TICKS;

#[derive(Clone, Debug)]
pub(crate) struct Deepening<Memory: Reached> {
    /// This round's nodes. They are closed if they were entered, and queued if only turned away.
    pub reached: Memory,
    pub ticks: usize,
    start: Memory::Node,
    steps_listed: usize,
    bound: Priority,
    /// The steps still to try, the next one last. It is empty between rounds.
    untried: Vec<Attempt<Memory::Node, Memory::Parent>>,
    turned_away: Vec<Memory::Node>,
}

#[derive(Clone, Copy, Debug)]
struct Attempt<Node, Parent> {
    node: Node,
    came_from: Parent,
    g: Cost,
    /// How many nodes come before it on the route.
    depth: u32,
}

impl<Memory: Reached> Deepening<Memory> {
    pub fn new(reached: Memory, space: &impl Space<Memory>, strategy: &Strategy) -> Self {
        let start = space.starts().next().expect("a problem has a start");
        Self {
            reached,
            ticks: 0,
            start,
            steps_listed: 0,
            bound: strategy
                .only_bound
                .unwrap_or(strategy.rank(space, start, 0).priority),
            untried: Vec::new(),
            turned_away: Vec::new(),
        }
    }

    /// One tick, which enters a node and then finds what the next tick will do.
    #[inline(never)]
    pub fn step(
        &mut self,
        space: &impl Space<Memory>,
        strategy: &Strategy,
        events: &mut impl EventSink<Memory::Node>,
    ) -> Progress<Memory::Node> {
        let reached = &mut self.reached;
        let (node, depth, is_new) = match self.untried.pop() {
            Some(next) => {
                let is_new = !reached.is_closed(next.node);
                reached.set_route(next.node, next.g, next.came_from);
                (next.node, next.depth, is_new)
            }
            None => {
                reached.reset();
                reached.add_start(self.start);
                events.record(Event::Round(self.bound as f64));
                (self.start, 0, true)
            }
        };
        let g = reached.close(node);
        events.record(Event::Entered {
            node,
            g,
            depth,
            is_new,
        });

        let first = self.untried.len();
        for edge in space.edges_from(node, reached, events, |_, _| true) {
            self.untried.push(Attempt {
                node: edge.to,
                came_from: edge.came_from,
                g: g + edge.cost,
                depth: depth + 1,
            });
        }
        self.untried[first..].reverse();
        self.steps_listed += self.untried.len() - first;
        self.ticks += 1;
        events.record(Event::TickEnded {
            node,
            g,
            waiting: depth + 1,
        });

        let priority = |node, g| strategy.rank(space, node, g).priority;
        if space.is_goal(node) {
            return Progress::Found(node);
        }
        if !self.back_up_to_a_step(priority) {
            if !self.raise_the_bound(priority) {
                return Progress::NoPath;
            } else if strategy.only_bound.is_some() {
                return Progress::Stuck;
            }
        }
        match self.ticks < MOST_TICKS && self.steps_listed < MOST_STEPS {
            true => Progress::Running,
            false => Progress::CutShort,
        }
    }

    /// Drops steps until the next one may be taken, and says whether there is such a step.
    fn back_up_to_a_step(&mut self, priority: impl Fn(Memory::Node, Cost) -> Priority) -> bool {
        while let Some(&next) = self.untried.last() {
            match self.reached.status(next.node) {
                Status::Closed(known) | Status::Queued(known) if known <= next.g => {}
                _ if priority(next.node, next.g) <= self.bound => return true,
                status => {
                    self.turned_away
                        .extend(matches!(status, Status::Unseen).then_some(next.node));
                    self.reached.set_route(next.node, next.g, next.came_from);
                }
            }
            self.untried.pop();
        }
        false
    }

    /// The next bound is the lowest `g + h` among the nodes that were turned away and never entered.
    /// Says whether there is such a node.
    fn raise_the_bound(&mut self, priority: impl Fn(Memory::Node, Cost) -> Priority) -> bool {
        let reached = &self.reached;
        let never_entered = self
            .turned_away
            .drain(..)
            .filter(|&node| !reached.is_closed(node));
        let lowest = never_entered
            .map(|node| priority(node, reached.cost_so_far(node)))
            .min();
        self.bound = lowest.unwrap_or(self.bound);
        lowest.is_some()
    }
}
