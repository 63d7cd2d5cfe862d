//! Someone else's run of a search, as graph search or as tree search. It is our loop, except that they pick
//! each node.

mod ledger;
mod pruning;
mod rounds;
mod space;
mod waiting;

use std::collections::HashMap;

use super::queue::Frontier;
use super::search::{BestFirst, Order, Priority, Requeue, Strategy};
use super::{Contestant, DynProblem, Error, GoalTest, NodeId, Ties, Visited};
use ledger::Ledger;
use rounds::Rounds;
use space::TheirSpace;
use waiting::{Keyed, Waiting};

/// Judges picks one by one. A pick is legal if it is in the frontier and no entry there is strictly better,
/// so neither the order of neighbours nor the tie rule can make it wrong. The search goes on past the goal.
///
/// ```
/// use pathrace::engine::{Algorithm, Graph, Habits, Referee, SpaceKind};
///
/// let graph: Graph = "S -> A: 5\nS -> G: 9".parse()?;
/// let [s, g] = ["S", "G"].map(|name| graph.node(name).unwrap());
/// let dijkstra = Algorithm::Dijkstra.on(SpaceKind::Graph);
/// let mut referee = Referee::new(&graph.into(), dijkstra, Habits::default())?;
/// referee.take(s);
/// assert!(referee.objection(g).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Referee {
    space: TheirSpace,
    strategy: Strategy,
    search: BestFirst<Ledger>,
    waiting: Waiting,
    rounds: Option<Rounds>,
    /// How often each node has been over the bound or been dropped.
    times_turned_away: HashMap<NodeId, usize>,
    /// The priority that the best path so far sets, and the last depth taken with how often it has been.
    bound: Priority,
    taken_on_level: (u32, usize),
    visits_each_once: bool,
    /// Which of a node's equally good entries is taken.
    prefers_newest: bool,
}

/// The ways in which programs differ that are no setting of a search. Most are mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habits {
    /// Which route a node in the frontier keeps, in place of the one that the search's rules choose.
    pub keeps: Option<KeptRoute>,
    /// A node counts as visited only once it is taken, and its other entries are then expanded too.
    pub expands_duplicates: bool,
    /// The priority has the cost of the last edge in place of `g`.
    pub ranks_by_last_edge: bool,
    /// A neighbour's `g` is worked out from its parent's `g + h`.
    pub adds_h_to_g: bool,
}

/// Which of the routes to a waiting node is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptRoute {
    /// The one that was found first.
    First,
    /// The one with the lowest `g`.
    Cheapest,
    /// The one that was found last.
    Last,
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
        better: NodeId,
        /// The priorities of the pick and of the better node. For a queue or a stack, the ticks that added them.
        numbers: [f64; 2],
    },
}

/// The numbers of an entry of the frontier.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Numbers {
    /// The cost so far. Iterative deepening counts steps.
    pub g: f64,
    /// What the last step added to `g`.
    pub last_step: f64,
    /// The number of steps from the start.
    pub depth: usize,
    /// What the search goes by, unless that is the order of arrival.
    pub priority: Option<f64>,
}

/// Making picks.
impl Referee {
    /// A run with the start in its frontier. Fails unless the algorithm
    /// [can be checked](super::Description::can_be_checked).
    pub fn new(problem: &DynProblem, search: Contestant, habits: Habits) -> Result<Self, Error> {
        let (search, entry) = (search.in_effect(), search.algorithm.describe());
        entry
            .can_be_checked
            .then_some(())
            .ok_or(Error::CannotFollow)?;
        let (visited, has_rounds) = (search.visited, entry.has_rounds);
        let mut strategy = Strategy {
            goal_test: GoalTest::Expanded,
            has_goal: false,
            ..Strategy::of(search, problem.scale().unit)
        };
        strategy.reopens |= has_rounds;
        strategy.requeue = match habits.keeps {
            Some(KeptRoute::First) => Requeue::Never,
            Some(KeptRoute::Cheapest) => Requeue::IfCheaper,
            Some(KeptRoute::Last) => Requeue::Always,
            None => strategy.requeue,
        };
        let space = TheirSpace {
            problem: problem.clone(),
            search,
            habits,
        };
        let keeps_duplicates = habits.expands_duplicates || has_rounds;
        let ledger = Ledger::new(problem.slots(), problem.start(), visited, keeps_duplicates);
        let first_bound = strategy
            .only_bound
            .unwrap_or(strategy.rank(&space, problem.start(), 0).priority);
        let mut referee = Self {
            space,
            strategy,
            search: BestFirst::new(ledger),
            waiting: Waiting::default(),
            rounds: has_rounds.then(|| Rounds::from_bound(first_bound)),
            times_turned_away: HashMap::new(),
            bound: Priority::MAX,
            taken_on_level: (0, 0),
            visits_each_once: visited == Visited::All,
            prefers_newest: search.ties == Ties::LastQueued,
        };
        referee.file_entries(0);
        Ok(referee)
    }

    /// Why a node would not be a legal pick now, if it would not.
    pub fn objection(&self, node: NodeId) -> Option<Objection> {
        let ledger = &self.search.reached;
        let Some((key, entry)) = self.best_entry_of(node) else {
            let before = ledger.taken_in(node).filter(|_| self.rounds.is_none());
            return Some(before.map_or(Objection::NotQueued, Objection::TakenBefore));
        };
        let (lowest, best) = self.waiting.best_first().next()?;
        let number = |entry| match self.numbers_of(entry).priority {
            Some(priority) if self.is_sorted() => priority,
            _ => ledger.entry(entry).tick.into(),
        };
        (key > self.highest_tie(lowest)).then(|| Objection::Passed {
            better: ledger.entry(best).node,
            numbers: [entry, best].map(number),
        })
    }

    /// Takes a tick, in which it expands the node if that is in the frontier, legal or not.
    pub fn take(&mut self, node: NodeId) -> Option<Numbers> {
        self.pass();
        let (key, entry) = self.best_entry_of(node)?;
        let ledger = &mut self.search.reached;
        let first_new = ledger.entries();
        if ledger.taken_in(node).is_none() {
            self.space
                .problem
                .neighbours(node)
                .for_each(|next| ledger.count_way_in(next));
        }
        ledger.chosen = entry;
        self.waiting.remove(node, (key, entry));
        self.search
            .frontier
            .push_first(self.strategy.queue_kind(), node);
        self.search.run(&self.space, &self.strategy, &mut |_| {});
        self.file_entries(first_new);
        if self.rounds.is_some() {
            self.tidy_round(node);
        } else if let Some(thinning) = self.strategy.thinning {
            self.thin(thinning, entry);
        }
        Some(self.numbers_of(entry))
    }

    /// Takes a tick in which nothing is expanded.
    pub fn pass(&mut self) {
        self.search.reached.tick += 1;
    }

    /// From now on, passing over the entry that is best now is no fault. It can still be taken.
    pub fn overlook_best(&mut self) {
        self.waiting.unrank_best();
    }

    /// Puts the ledger's entries from this one on in the frontier.
    fn file_entries(&mut self, first: u32) {
        for number in first..self.search.reached.entries() {
            if self.rounds.is_some() && self.turn_away(number) {
                continue;
            }
            let entry = self.search.reached.entry(number);
            if self.search.reached.has_one_entry_each()
                && let Some(stale) = self.best_entry_of(entry.node)
            {
                self.waiting.remove(entry.node, stale);
            }
            let key = match (self.strategy.thinning, self.strategy.order) {
                (Some(thinning), _) => self.grouped_key(thinning, number),
                _ if self.is_sorted() => self.rank_of(number),
                (_, Order::Oldest) => entry.tick.into(),
                _ => (!entry.tick).into(),
            };
            self.waiting.insert(entry.node, (key, number));
        }
    }
}

/// How the run stands.
impl Referee {
    /// The nodes that would be legal picks now.
    pub fn legal_picks(&self) -> impl Iterator<Item = NodeId> {
        let lowest = self.waiting.best_first().next().unwrap_or_default().0;
        let highest = self.highest_tie(lowest);
        let tied = self.waiting.best_first();
        tied.take_while(move |&(key, _)| key <= highest)
            .map(|(_, entry)| self.search.reached.entry(entry).node)
    }

    /// Whether a node is in the frontier.
    pub fn is_waiting(&self, node: NodeId) -> bool {
        self.best_entry_of(node).is_some()
    }

    /// How often the search has come to a node and found it over the bound, or has dropped it.
    pub fn times_turned_away(&self, node: NodeId) -> usize {
        self.times_turned_away.get(&node).copied().unwrap_or(0)
    }

    /// How many entries are in the frontier.
    pub fn frontier_len(&self) -> usize {
        self.waiting.len()
    }

    /// Whether the frontier is empty.
    pub fn has_run_out(&self) -> bool {
        self.frontier_len() == 0
    }

    /// How many different expanded nodes have an edge to this one. A program that adds every neighbour
    /// to its frontier can come to the node so many times.
    pub fn ways_in(&self, node: NodeId) -> usize {
        self.search.reached.ways_in(node)
    }

    /// The nodes from the start to a node that is in the frontier, by the route with which it would be taken.
    pub fn route_to(&self, node: NodeId) -> Option<Vec<NodeId>> {
        let way_back = self.search.reached.ancestry(self.best_entry_of(node)?.1);
        let mut route: Vec<NodeId> = way_back.map(|entry| entry.node).collect();
        route.reverse();
        Some(route)
    }

    fn best_entry_of(&self, node: NodeId) -> Option<Keyed> {
        let oldest = self.waiting.of(node, Priority::MAX).next()?;
        match self.prefers_newest {
            true => self.waiting.of(node, oldest.0).next_back(),
            false => Some(oldest),
        }
    }

    /// Whether the frontier goes by a priority, and not by the order of arrival.
    fn is_sorted(&self) -> bool {
        self.rounds.is_none() && !matches!(self.strategy.order, Order::Oldest | Order::Newest)
    }

    /// The highest key that ties with the lowest.
    fn highest_tie(&self, lowest: Priority) -> Priority {
        lowest + self.space.rounding() * Priority::from(self.is_sorted())
    }

    fn rank_of(&self, entry: u32) -> Priority {
        let mut ancestry = self.search.reached.ancestry(entry);
        let own = self.search.reached.entry(entry);
        let forgotten = match self.space.habits.ranks_by_last_edge {
            true => ancestry.nth(1).map_or(0, |parent| parent.g),
            false => 0,
        };
        let g = own.g - forgotten;
        self.strategy.rank(&self.space, own.node, g).priority
    }

    fn numbers_of(&self, entry: u32) -> Numbers {
        let own = self.search.reached.entry(entry);
        let parent = self.search.reached.ancestry(entry).nth(1);
        let (g, h) = (self.space.value(own.g), || {
            self.space.problem.h(self.space.search.heuristic, own.node)
        });
        Numbers {
            g,
            last_step: parent.map_or(0.0, |parent| g - self.space.value(parent.g)),
            depth: own.depth as usize,
            priority: match self.strategy.order {
                Order::Oldest | Order::Newest => None,
                Order::LowestG => Some(g),
                Order::LowestH => Some(h()),
                Order::LowestF => Some(g + self.strategy.weight.get() * h()),
            },
        }
    }
}
