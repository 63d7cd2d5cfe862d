//! Hill climbing, beam search, and depth-first branch and bound. Each tick is one of the loop in
//! `best_first.rs`. Between ticks, these searches put their frontier in an order of their own, and may drop
//! entries from it.

use super::{
    BestFirst, Cost, Event, EventSink, Priority, Progress, Reached, Space, Status, Strategy,
};
use crate::engine::queue::{Frontier, SortKey};

/// After this many ticks it gives up. Branch and bound may come back to a node very often.
const MOST_TICKS: usize = 1_000_000;

/// How a search orders and thins its frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thinning {
    /// It keeps only the neighbour of lowest `h`, and only if that is lower than the node's own.
    Climb,
    /// It keeps them all, with the newest neighbours first and those in the order of `h`.
    ClimbAndBacktrack,
    /// It keeps so many entries of lowest `h` on each level.
    Beam(u16),
    /// It keeps a stack, and drops an entry whose `f` is no lower than the best cost so far.
    Bound,
}

impl Thinning {
    /// Entries are taken a group at a time, the lowest first. These are the entries that a tick adds at a depth.
    pub(crate) fn group(self, tick: u32, depth: u32) -> u32 {
        match self {
            Self::Beam(_) => depth,
            _ => !tick,
        }
    }

    /// An entry's key among all the groups, from its key in a plain frontier.
    pub(crate) fn key(self, group: u32, (priority, tie_break, turn): SortKey) -> SortKey {
        let in_group = match self {
            Self::Bound => turn.into(),
            _ => priority,
        };
        (Priority::from(group) << 64 | in_group, tie_break, turn)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pruning<Memory: Reached> {
    pub search: BestFirst<Memory>,
    thinning: Thinning,
    /// The next entry is the last.
    waiting: Vec<Entry<Memory::Node>>,
    /// A beam's next level, until the present one is used up.
    next_level: Vec<Entry<Memory::Node>>,
    arrivals: u32,
    has_dropped: bool,
    /// The best path so far, from the goal back to the start, and the goal's priority without its `h`.
    pub best: Vec<Memory::Node>,
    bound: Option<Priority>,
}

#[derive(Clone, Copy, Debug)]
struct Entry<Node> {
    node: Node,
    g: Cost,
    depth: u32,
    arrival: u32,
    priority: Priority,
    key: SortKey,
}

impl<Memory: Reached> Pruning<Memory> {
    /// Takes a search that has just been started.
    pub fn new(
        search: BestFirst<Memory>,
        space: &impl Space<Memory>,
        strategy: &Strategy,
        thinning: Thinning,
    ) -> Self {
        let mut pruning = Self {
            search,
            thinning,
            waiting: Vec::new(),
            next_level: Vec::new(),
            arrivals: 0,
            has_dropped: false,
            best: Vec::new(),
            bound: None,
        };
        let start = space.starts().next().expect("a problem has a start");
        pruning.waiting = pruning.ranked(space, strategy, vec![(start, 0)], 0);
        pruning
    }

    /// One tick.
    #[inline(never)]
    pub fn step(
        &mut self,
        space: &impl Space<Memory>,
        strategy: &Strategy,
        events: &mut dyn EventSink<Memory::Node>,
    ) -> Progress<Memory::Node> {
        let taken = self
            .waiting
            .pop()
            .expect("it ends as its frontier runs out");
        let mut children = Vec::new();
        self.search.frontier.clear(0);
        self.search
            .frontier
            .push_first(strategy.queue_kind(), taken.node);
        let progress = self.search.run(space, strategy, &mut |event| {
            if let Event::Queued(node, g) = event {
                children.push((node, g));
                events.record(event);
            }
        });
        events.record(Event::Grouped(
            self.thinning
                .group(self.search.ticks as u32, taken.depth + 1),
        ));
        let children = self.ranked(space, strategy, children, taken.depth + 1);
        if let Progress::Found(goal) = progress {
            self.best = self.search.reached.way_back(goal).collect();
            self.bound = Some(Priority::from(taken.g) * Priority::from(super::HUNDREDTHS));
            events.record(Event::Improved);
        }
        let is_over = self.bound.is_some() && self.thinning != Thinning::Bound;
        if !is_over {
            self.thin(taken, children, events);
        }
        events.record(Event::TickEnded {
            node: taken.node,
            g: taken.g,
            waiting: self.search.reached.queued(),
        });
        match self.best.first() {
            Some(&goal) if is_over || self.waiting.is_empty() => Progress::Found(goal),
            _ if !self.waiting.is_empty() && self.search.ticks < MOST_TICKS => Progress::Running,
            _ if !self.waiting.is_empty() => Progress::CutShort,
            _ if self.has_dropped || self.thinning == Thinning::Climb => Progress::Stuck,
            _ => Progress::NoPath,
        }
    }

    /// Puts the `children` of the entry that was `taken` in the frontier, and drops what the search will not take.
    fn thin(
        &mut self,
        taken: Entry<Memory::Node>,
        mut children: Vec<Entry<Memory::Node>>,
        events: &mut dyn EventSink<Memory::Node>,
    ) {
        let dropped = match self.thinning {
            Thinning::Climb => {
                self.waiting
                    .extend(children.pop_if(|best| best.priority < taken.priority));
                children
            }
            Thinning::Beam(width) => {
                self.next_level.append(&mut children);
                if self.waiting.is_empty() {
                    children = std::mem::take(&mut self.next_level);
                    best_last(&mut children);
                    self.waiting = children.split_off(children.len().saturating_sub(width.into()));
                }
                children
            }
            Thinning::ClimbAndBacktrack | Thinning::Bound => {
                self.waiting.append(&mut children);
                return self.back_up(events);
            }
        };
        dropped
            .into_iter()
            .rev()
            .for_each(|entry| self.drop_entry(entry, events));
    }

    /// Takes entries off the stack until the top one is worth a tick.
    fn back_up(&mut self, events: &mut dyn EventSink<Memory::Node>) {
        while let Some(&top) = self.waiting.last() {
            match self.search.reached.status(top.node) {
                // Its node has been queued again since.
                Status::Closed(_) => {}
                Status::Queued(g) if g != top.g => {}
                _ if self.bound.is_some_and(|bound| top.priority >= bound) => {
                    self.drop_entry(top, events)
                }
                _ => return,
            }
            self.waiting.pop();
        }
    }

    fn drop_entry(&mut self, entry: Entry<Memory::Node>, events: &mut dyn EventSink<Memory::Node>) {
        self.has_dropped = true;
        self.search.reached.give_up_on(entry.node);
        events.record(Event::Dropped(entry.arrival));
    }

    /// New entries for these nodes, each with its `g`. The best is the last.
    fn ranked(
        &mut self,
        space: &impl Space<Memory>,
        strategy: &Strategy,
        nodes: Vec<(Memory::Node, Cost)>,
        depth: u32,
    ) -> Vec<Entry<Memory::Node>> {
        let mut entries = Vec::with_capacity(nodes.len());
        for (node, g) in nodes {
            let (rank, arrival) = (strategy.rank(space, node, g), self.arrivals);
            let key = self
                .thinning
                .key(0, Memory::Frontier::sort_key(rank, arrival));
            entries.push(Entry {
                node,
                g,
                depth,
                arrival,
                priority: rank.priority,
                key,
            });
            self.arrivals += 1;
        }
        best_last(&mut entries);
        entries
    }
}

fn best_last<Node>(entries: &mut [Entry<Node>]) {
    entries.sort_unstable_by_key(|entry| std::cmp::Reverse(entry.key));
}
