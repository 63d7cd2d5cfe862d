//! A search on a graph, recorded so that any tick can be looked at later.

use super::{Graph, GraphSearch, NodeId, UNIT, value};
use crate::engine::queue::Rank;
use crate::engine::search::{Cost, Event, HUNDREDTHS, Order};
use crate::engine::trace::Rounds;
use crate::engine::{Contestant, Error, Round, Visited};

/// A [`GraphSearch`] and a record of all that it has done. Tick 0 is before the first expansion, and a
/// tick past the last one recorded reads as the last one, except that it took and added nothing.
///
/// ```
/// use pathrace::engine::{Algorithm, Graph, GraphTrace, SpaceKind};
///
/// let graph: Graph = "S -> A: 4\nS -> B: 1\nB -> G".parse()?;
/// let mut trace = GraphTrace::new(&graph, Algorithm::Dijkstra.on(SpaceKind::Graph))?;
/// trace.record(usize::MAX);
/// let frontier: Vec<_> = trace.queue(1).iter().map(|entry| (graph.name(entry.node), entry.g)).collect();
/// assert_eq!(frontier, [("B", 1.0), ("A", 4.0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GraphTrace {
    search: GraphSearch,
    /// One for each time that a node was queued, or entered by a search in rounds.
    entries: Vec<Entry>,
    ticks: Vec<Tick>,
    rounds: Rounds,
    /// For each node, its latest entry. Tree search has no use for that.
    latest: Vec<Option<u32>>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    node: NodeId,
    g: Cost,
    parent_tick: u32,
    /// The tick that took it, or that made it stale by queueing its node again.
    left_in: u32,
}

#[derive(Clone, Copy, Debug)]
struct Tick {
    taken: u32,
    /// How many entries there were after it, and how many of those were still waiting.
    entries: u32,
    waiting: u32,
    kept: u32,
}

/// An entry of a graph search's frontier.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GraphVisit {
    /// The node.
    pub node: NodeId,
    /// The node that it was reached from. The start has none.
    pub parent: Option<NodeId>,
    /// The tick that expanded its parent, or 0.
    pub parent_tick: usize,
    /// The cost so far. Iterative deepening counts steps.
    pub g: f64,
    /// The unweighted estimate of the cost left, if the search uses one.
    pub h: Option<f64>,
    /// What the frontier is sorted by: `g`, `h` or `g + weight × h`. BFS and DFS go by `arrival`.
    pub priority: Option<f64>,
    /// Its number among all entries, counted from 1.
    pub arrival: usize,
}

impl GraphTrace {
    /// A trace at tick 0. Fails where [`GraphSearch::new`] does. O(nodes).
    pub fn new(graph: &Graph, contestant: Contestant) -> Result<Self, Error> {
        let mut latest = vec![None; graph.nodes().len()];
        latest[graph.start().index()] = Some(0);
        Ok(Self {
            search: GraphSearch::new(graph, contestant)?,
            entries: vec![Entry {
                node: graph.start(),
                g: 0,
                parent_tick: 0,
                left_in: u32::MAX,
            }],
            ticks: vec![Tick {
                taken: 0,
                entries: 1,
                waiting: 1,
                kept: 1,
            }],
            rounds: Rounds::default(),
            latest,
        })
    }

    /// Runs the search on until it ends, or has expanded or queued about `effort` more nodes.
    pub fn record(&mut self, effort: usize) {
        let work = |trace: &Self| trace.ticks.len() + trace.entries.len();
        let (pause_at, mut events) = (work(self).saturating_add(effort), Vec::new());
        while !self.search.is_finished() && work(self) < pause_at {
            events.clear();
            self.search.tick(&mut events);
            self.file(&events);
        }
    }

    /// Adds one tick to the record.
    fn file(&mut self, events: &[Event<NodeId>]) {
        let (number, mut tick) = (self.ticks.len(), self.ticks[self.ticks()]);
        // Tree search says only at the end of a tick which path it took, and that is needed first.
        if let Some(Event::TookPath(path)) = events.last() {
            tick.taken = self.entries_in(path.queued_in as usize).start as u32 + path.nth;
            tick.kept = path.kept;
        } else if let Some(Event::Expanded(node)) = events.first() {
            tick.taken = self.latest[node.index()].unwrap_or(0);
        }
        for &event in events {
            match event {
                Event::Queued(node) => {
                    let entry = self.add(node, Some(tick.taken), number);
                    match self.latest[node.index()].replace(entry) {
                        _ if self.is_tree_search() => {}
                        Some(stale) => self.end_wait(stale, number),
                        None => tick.kept += 1,
                    }
                }
                Event::Round(bound) => self.rounds.begin(number, bound, UNIT),
                Event::Entered {
                    node,
                    depth,
                    is_new,
                } => {
                    self.rounds.enter(number, depth, is_new);
                    let parent = self.rounds.parent_of(number);
                    let parent_entry = parent.map(|tick| self.ticks[tick].taken);
                    tick.taken = self.add(node, parent_entry, parent.unwrap_or(0));
                    tick.kept = tick.kept.max(depth + 1);
                }
                Event::TickEnded(_, waiting) => tick.waiting = waiting,
                _ => {}
            }
        }
        self.end_wait(tick.taken, number);
        tick.entries = self.entries.len() as u32;
        self.ticks.push(tick);
    }

    fn add(&mut self, node: NodeId, parent: Option<u32>, parent_tick: usize) -> u32 {
        let space = &self.search.space;
        let from = |parent: u32| {
            let Entry { node: from, g, .. } = self.entries[parent as usize];
            Some(g + space.price(space.graph.edge(from, node)?))
        };
        let g = parent.and_then(from).unwrap_or(0);
        self.entries.push(Entry {
            node,
            g,
            parent_tick: parent_tick as u32,
            left_in: u32::MAX,
        });
        self.entries.len() as u32 - 1
    }

    fn end_wait(&mut self, entry: u32, tick: usize) {
        let left_in = &mut self.entries[entry as usize].left_in;
        *left_in = (*left_in).min(tick as u32);
    }

    fn is_tree_search(&self) -> bool {
        self.search.space.contestant.visited != Visited::All
    }

    fn entries_in(&self, tick: usize) -> std::ops::Range<usize> {
        let after = |tick: usize| self.ticks[tick].entries as usize;
        tick.checked_sub(1).map_or(0, after)..after(tick)
    }
}

/// Reading.
impl GraphTrace {
    /// The search, as far as it has been recorded.
    pub fn search(&self) -> &GraphSearch {
        &self.search
    }

    /// How many ticks have been recorded.
    pub fn ticks(&self) -> usize {
        self.ticks.len() - 1
    }

    /// The entry that a recorded tick took, counted from 1.
    pub fn taken(&self, tick: usize) -> Option<GraphVisit> {
        let recorded = self.ticks.get(tick).filter(|_| tick > 0)?;
        Some(self.read(recorded.taken as usize))
    }

    /// The entries that a recorded tick from 1 on added to the frontier, in order.
    pub fn added(&self, tick: usize) -> Vec<GraphVisit> {
        if !(1..=self.ticks()).contains(&tick) || self.round(tick).is_some() {
            return Vec::new();
        }
        self.entries_in(tick)
            .map(|entry| self.read(entry))
            .collect()
    }

    /// The frontier after a tick, next entry first. O(entries since its oldest arrived). For a search in
    /// rounds, the route that it is following, from the end.
    pub fn queue(&self, tick: usize) -> Vec<GraphVisit> {
        let tick = tick.min(self.ticks());
        if self.round(tick).is_some() {
            return std::iter::successors(self.taken(tick), |step| self.taken(step.parent_tick))
                .collect();
        }
        let arrived = (0..self.ticks[tick].entries as usize).rev();
        let waiting = arrived.filter(|&entry| self.entries[entry].left_in as usize > tick);
        let mut queue: Vec<usize> = waiting.take(self.queue_len(tick)).collect();
        queue.sort_by_cached_key(|&entry| self.rank(entry).key(entry as u32));
        queue.into_iter().map(|entry| self.read(entry)).collect()
    }

    /// How many entries wait after a tick.
    pub fn queue_len(&self, tick: usize) -> usize {
        self.ticks[tick.min(self.ticks())].waiting as usize
    }

    /// The round that a tick from 1 on belongs to, if the search has rounds.
    pub fn round(&self, tick: usize) -> Option<Round> {
        self.rounds.at(tick)
    }

    /// The most nodes that the search has had to keep at once, by a tick, as
    /// [`Trace::kept`](crate::engine::Trace::kept) counts them.
    pub fn kept(&self, tick: usize) -> usize {
        self.ticks[tick.min(self.ticks())].kept as usize
    }

    /// The most nodes whose `g` it has remembered at once, by a tick. That is more than it
    /// [must keep](Self::kept) only for a search in rounds with a visited set.
    pub fn remembered(&self, tick: usize) -> usize {
        self.rounds.widest_round(tick).max(self.kept(tick))
    }

    fn rank(&self, entry: usize) -> Rank {
        let Entry { node, g, .. } = self.entries[entry];
        self.search.strategy.rank(&self.search.space, node, g)
    }

    fn read(&self, entry: usize) -> GraphVisit {
        let Entry {
            node,
            g,
            parent_tick,
            ..
        } = self.entries[entry];
        let parent = &self.entries[self.ticks[parent_tick as usize].taken as usize];
        let is_sorted = !matches!(self.search.strategy.order, Order::Oldest | Order::Newest);
        GraphVisit {
            node,
            parent: (parent_tick > 0).then_some(parent.node),
            parent_tick: parent_tick as usize,
            g: value(g),
            h: self.search.h(node),
            priority: is_sorted
                .then(|| self.rank(entry).priority as f64 / (UNIT * HUNDREDTHS) as f64),
            arrival: entry + 1,
        }
    }
}
