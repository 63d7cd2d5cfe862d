//! Best-first search: take the best node from the frontier, stop if it is the goal, and otherwise
//! queue its neighbours. One pass of that loop is a *tick*.
//!
//! BFS, DFS, Dijkstra, Greedy and A* are all this loop. They differ in what "best" means, which
//! [`Strategy::rank`] below sets out side by side, and in when a node is queued a second time.
//!
//! The loop knows nothing about what it searches. A [`Space`] gives it the edges and the goal, and an
//! [`EventSink`] is told what it does, so that the page can show that later. `#[inline(always)]` is
//! only for speed, and can be read past.

use super::{Cost, Event, EventSink, GoalTest, HUNDREDTHS, Order, Requeue, Strategy, Ties};
use super::{Priority, Reached, Space, Status};
use crate::engine::queue::{Frontier, Rank};

/// All that a search remembers from one tick to the next.
#[derive(Clone, Debug)]
pub(crate) struct BestFirst<Memory: Reached> {
    /// The nodes that wait to be expanded.
    pub frontier: Memory::Frontier,
    /// For each node: whether it is queued or closed, its `cost_so_far`, and where it `came_from`.
    pub reached: Memory,
    /// How many nodes it has taken.
    pub ticks: usize,
}

/// How a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<Node> {
    Running,
    /// The path runs through this node. It is the goal, or where the two sides of a search met.
    Found(Node),
    NoPath,
    /// It has nothing left to take, but has dropped or turned away what might have led to a goal.
    Stuck,
    /// It has stopped without an answer. The loop below never does, but tree search and a search in
    /// rounds may.
    CutShort,
}

impl<Node> Progress<Node> {
    pub(crate) fn map<Other>(self, change: impl FnOnce(Node) -> Other) -> Progress<Other> {
        match self {
            Self::Running => Progress::Running,
            Self::Found(node) => Progress::Found(change(node)),
            Self::NoPath => Progress::NoPath,
            Self::Stuck => Progress::Stuck,
            Self::CutShort => Progress::CutShort,
        }
    }
}

impl<Memory: Reached> BestFirst<Memory> {
    /// A search that is yet to [start](Self::start).
    pub fn new(reached: Memory) -> Self {
        Self {
            frontier: Default::default(),
            reached,
            ticks: 0,
        }
    }

    /// Forgets any earlier search, and queues the start.
    pub fn start(&mut self, space: &impl Space<Memory>, strategy: &Strategy) {
        self.frontier.clear(space.usual_cost());
        self.reached.reset();
        for start in space.starts() {
            self.frontier
                .push(strategy.queue_kind(), start, strategy.rank(space, start, 0));
            self.reached.add_start(start);
        }
        self.ticks = 0;
    }

    /// Searches until it is over or `events` asks for a pause. After a pause, call it again to go on.
    #[inline(always)]
    pub fn run(
        &mut self,
        space: &impl Space<Memory>,
        strategy: &Strategy,
        events: &mut impl EventSink<Memory::Node>,
    ) -> Progress<Memory::Node> {
        let (frontier, reached) = (&mut self.frontier, &mut self.reached);
        let queue_kind = strategy.queue_kind();

        // A node that was queued twice is in the frontier twice. By the time that its second entry
        // comes up, the node is closed, so `pop` skips that entry. This is called lazy deletion.
        while let Some(current) = frontier.pop(queue_kind, |node| {
            space.prefetch(node);
            reached.is_closed(node)
        }) {
            let cost_so_far = reached.close(current);

            let mut goal = Some(current).filter(|&node| strategy.has_goal && space.is_goal(node));
            if goal.is_none() {
                let is_worth_queueing = |status_of_next, edge_cost| {
                    let new_cost = cost_so_far + edge_cost;
                    match status_of_next {
                        Status::Unseen => true,
                        Status::Queued(old_cost) => match strategy.requeue {
                            Requeue::Never => false,
                            Requeue::IfCheaper => new_cost < old_cost,
                            Requeue::Always => true,
                        },
                        Status::Closed(old_cost) => strategy.reopens && new_cost < old_cost,
                    }
                };

                // The space is shown the test, so that it can leave out edges that are sure to fail.
                for edge in space.edges_from(current, reached, events, is_worth_queueing) {
                    if !is_worth_queueing(reached.status(edge.to), edge.cost) {
                        continue;
                    }
                    let (next, new_cost) = (edge.to, cost_so_far + edge.cost);
                    // This is `cost_so_far[next] = new_cost` and `came_from[next] = current`.
                    reached.set_route(next, new_cost, edge.came_from);
                    frontier.push(queue_kind, next, strategy.rank(space, next, new_cost));
                    events.record(Event::Queued(next, new_cost));

                    // Some courses stop as soon as the goal is queued, and do not wait to take it.
                    if strategy.goal_test == GoalTest::Queued && space.is_goal(next) {
                        goal = Some(next);
                        break;
                    }
                }
            }

            self.ticks += 1;
            let queued = reached.queued();
            events.record(Event::TickEnded {
                node: current,
                g: cost_so_far,
                waiting: queued,
            });
            if let Some(goal) = goal {
                return Progress::Found(goal);
            }
            // With nothing queued there is no pause, so that this same tick reports "no path".
            if queued > 0 && events.wants_pause() {
                return Progress::Running;
            }
        }
        Progress::NoPath
    }
}

impl Strategy {
    /// Where a node stands in the frontier. The lowest priority goes first, then the lowest
    /// tie-break, and then the order of arrival decides.
    #[inline(always)]
    pub(crate) fn rank<Memory: Reached>(
        &self,
        space: &impl Space<Memory>,
        node: Memory::Node,
        cost_so_far: Cost,
    ) -> Rank {
        // The space gives `h` in hundredths, so that `weight × h` is whole. `g` is scaled to match.
        let g = Priority::from(cost_so_far) * Priority::from(HUNDREDTHS);
        let h = if self.order.uses_heuristic() {
            space.h(node)
        } else {
            0
        };
        let priority = match self.order {
            // BFS and DFS go by arrival alone: their frontier is a queue or a stack.
            Order::Oldest | Order::Newest => 0,
            // Dijkstra
            Order::LowestG => g,
            // Greedy
            Order::LowestH => Priority::from(h),
            // A*
            Order::LowestF => g + self.weight.times(h),
        };
        let tie_break = match self.ties {
            Ties::LowerH => h,
            Ties::FirstQueued | Ties::LastQueued => 0,
            Ties::Alphabetical | Ties::RowColumn | Ties::ColumnRow => {
                space.place_in(self.ties, node)
            }
        };
        Rank {
            priority,
            tie_break,
            newest_first: self.order == Order::Newest || self.ties == Ties::LastQueued,
        }
    }
}
