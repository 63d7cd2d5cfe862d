//! Someone else's run of a search, on a maze or a graph, as graph search or as tree search. It is our
//! loop, except that they pick each node.

mod ledger;
mod terrain;

use std::collections::BTreeSet;

use super::search::{BestFirst, OneTick, Order, Priority, Requeue, Strategy};
use super::{Cell, Contestant, Error, GoalTest, Movement, Problem};
use ledger::Ledger;
use terrain::Terrain;

/// Judges picks one by one. A pick is legal if it is in the frontier and no entry there is strictly better,
/// so neither the order of neighbours nor the tie rule can make it wrong. The search goes on past the goal.
///
/// Nodes are numbered: a cell is `row × columns + column`, and a graph's node is its index.
///
/// ```
/// use pathrace::engine::{Algorithm, Graph, Habits, Movement, Referee, SpaceKind};
///
/// let graph: Graph = "S -> A: 5\nS -> G: 9".parse()?;
/// let [s, g] = ["S", "G"].map(|name| graph.node(name).unwrap().index());
/// let dijkstra = Algorithm::Dijkstra.on(SpaceKind::Graph);
/// let mut referee = Referee::new(&graph.into(), Movement::Four, dijkstra, Habits::default())?;
/// referee.take(s);
/// assert!(referee.objection(g).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Referee {
    terrain: Terrain,
    strategy: Strategy,
    search: BestFirst<Ledger>,
    /// The frontier's entries, best first, and the same by their nodes.
    by_rank: BTreeSet<(Priority, u32)>,
    by_node: BTreeSet<(u32, Priority, u32)>,
    /// Which of a node's equally good entries is taken.
    prefers_newest: bool,
}

/// The ways in which programs go wrong that are no setting of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habits {
    /// A node in the frontier keeps the first route that was found to it.
    pub drops_cheaper_routes: bool,
    /// A node counts as visited only once it is taken, and its other entries are then expanded too.
    pub expands_duplicates: bool,
    /// A step in a maze costs what the cell that it leaves costs.
    pub pays_for_cell_left: bool,
    /// In a maze, `h` is the distance to this cell in place of the goal.
    pub aims_at: Option<Cell>,
}

/// Why a pick is not legal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Objection {
    /// No expansion so far has added it to the frontier.
    NotQueued,
    /// It was expanded in this earlier tick, and has not been added since.
    TakenBefore(usize),
    /// Another node comes first.
    Passed {
        /// The best node.
        better: usize,
        /// The priorities of the pick and of the better node. For BFS and DFS, the ticks that added them.
        numbers: [f64; 2],
    },
}

impl Referee {
    /// A run with the start in its frontier. Fails unless the algorithm [allows one](super::Algorithm::can_replay).
    pub fn new(
        problem: &Problem,
        movement: Movement,
        search: Contestant,
        habits: Habits,
    ) -> Result<Self, Error> {
        if !search.algorithm.can_replay() {
            return Err(Error::NoReplay);
        }
        let (terrain, mut strategy) = (
            Terrain::new(problem, movement, search, habits),
            Strategy::of(search),
        );
        strategy.goal_test = GoalTest::Expanded;
        if habits.drops_cheaper_routes {
            strategy.requeue = Requeue::Never;
        }
        let ledger = Ledger::new(
            terrain.size(),
            terrain.start(),
            search.in_effect().visited,
            habits.expands_duplicates,
        );
        let prefers_newest = search.ties == super::Ties::LastQueued;
        let mut referee = Self {
            terrain,
            strategy,
            search: BestFirst::new(ledger),
            by_rank: BTreeSet::new(),
            by_node: BTreeSet::new(),
            prefers_newest,
        };
        referee.file_entries(0);
        Ok(referee)
    }

    /// Why a node would not be a legal pick now, if it would not.
    pub fn objection(&self, node: usize) -> Option<Objection> {
        let Some((key, entry)) = self.best_entry_of(node) else {
            return Some(
                self.search
                    .reached
                    .taken_in(node)
                    .map_or(Objection::NotQueued, Objection::TakenBefore),
            );
        };
        let &(lowest, best) = self.by_rank.first()?;
        let is_sorted = !matches!(self.strategy.order, Order::Oldest | Order::Newest);
        (key > lowest
            + if is_sorted {
                self.terrain.rounding()
            } else {
                0
            })
        .then(|| {
            let number = |entry| {
                self.priority_of(entry)
                    .unwrap_or(self.search.reached.entry(entry).tick.into())
            };
            Objection::Passed {
                better: self.search.reached.entry(best).node as usize,
                numbers: [entry, best].map(number),
            }
        })
    }

    /// Takes a tick, in which it expands the node if that is in the frontier, legal or not. Gives the entry's
    /// `g`, `h` and priority, as far as the search has them.
    pub fn take(&mut self, node: usize) -> Option<[Option<f64>; 3]> {
        self.search.reached.tick += 1;
        let (key, entry) = self.best_entry_of(node)?;
        self.by_rank.remove(&(key, entry));
        self.by_node.remove(&(node as u32, key, entry));
        let first_new = self.search.reached.choose(entry);
        self.search.frontier.0 = Some(node as u32);
        self.search
            .run(&self.terrain, &self.strategy, &mut OneTick(None));
        self.file_entries(first_new);
        let h = self
            .strategy
            .order
            .uses_heuristic()
            .then(|| self.terrain.h_value(node as u32));
        Some([
            Some(self.terrain.value(self.search.reached.entry(entry).g)),
            h,
            self.priority_of(entry),
        ])
    }

    /// From now on, passing over the entry that is best now is no fault. It can still be taken.
    pub fn overlook_best(&mut self) {
        self.by_rank.pop_first();
    }

    /// Whether a node is in the frontier.
    pub fn is_waiting(&self, node: usize) -> bool {
        self.best_entry_of(node).is_some()
    }

    /// Whether the frontier is empty.
    pub fn has_run_out(&self) -> bool {
        self.by_node.is_empty()
    }

    /// How many different expanded nodes have an edge to this one. A program that adds every neighbour
    /// to its frontier can come to the node so many times.
    pub fn ways_in(&self, node: usize) -> usize {
        self.search.reached.ways_in(node)
    }

    fn best_entry_of(&self, node: usize) -> Option<(Priority, u32)> {
        let node = u32::try_from(node).ok()?;
        let &(_, key, oldest) = self
            .by_node
            .range((node, 0, 0)..=(node, Priority::MAX, u32::MAX))
            .next()?;
        let newest = self
            .by_node
            .range((node, key, 0)..=(node, key, u32::MAX))
            .next_back()
            .filter(|_| self.prefers_newest);
        Some((key, newest.map_or(oldest, |entry| entry.2)))
    }

    /// Puts the ledger's entries from this one on in the frontier.
    fn file_entries(&mut self, first: u32) {
        for number in first..self.search.reached.entries() {
            let entry = self.search.reached.entry(number);
            if self.search.reached.has_one_entry_each()
                && let Some((key, stale)) = self.best_entry_of(entry.node as usize)
            {
                self.by_rank.remove(&(key, stale));
                self.by_node.remove(&(entry.node, key, stale));
            }
            let key = match self.strategy.order {
                Order::Oldest => entry.tick.into(),
                Order::Newest => (!entry.tick).into(),
                _ => {
                    self.strategy
                        .rank(&self.terrain, entry.node, entry.g)
                        .priority
                }
            };
            self.by_rank.insert((key, number));
            self.by_node.insert((entry.node, key, number));
        }
    }

    fn priority_of(&self, entry: u32) -> Option<f64> {
        let entry = self.search.reached.entry(entry);
        let (g, h) = (self.terrain.value(entry.g), || {
            self.terrain.h_value(entry.node)
        });
        match self.strategy.order {
            Order::Oldest | Order::Newest => None,
            Order::LowestG => Some(g),
            Order::LowestH => Some(h()),
            Order::LowestF => Some(g + self.strategy.weight.get() * h()),
        }
    }
}
