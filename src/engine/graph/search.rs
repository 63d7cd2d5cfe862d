//! The searches of `search/`, run on a graph. This file is the public iterator.

use super::space::{GraphSpace, Notes};
use super::{Graph, NodeId, value};
use crate::engine::search::{BestFirst, Cost, Deepening, EventSink, OneTick, Progress, Reached};
use crate::engine::search::{Strategy, TreeSearch};
use crate::engine::{Algorithm, Contestant, Error, GoalTest, SpaceKind};

/// A search on a graph: an iterator that expands one node for each item. It ends with the step that
/// passes its [`GoalTest`], or that leaves nothing queued.
///
/// ```
/// use pathrace::engine::{Algorithm, Graph, GraphSearch, SpaceKind};
///
/// let graph: Graph = "S -> B: 1\nS -> A: 4\nA -> G: 1\nB -> G: 9".parse()?;
/// let mut search = GraphSearch::new(&graph, Algorithm::Dijkstra.on(SpaceKind::Graph))?;
/// let order: Vec<&str> = search.by_ref().map(|step| graph.name(step.node)).collect();
/// assert_eq!(order, ["S", "B", "A", "G"]);
/// assert_eq!(search.path().map(|path| path.cost()), Some(5.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GraphSearch {
    pub(super) space: GraphSpace,
    pub(super) strategy: Strategy,
    runner: Runner,
    progress: Progress<NodeId>,
}

#[derive(Clone, Debug)]
enum Runner {
    OneWay(BestFirst<Notes>),
    Deepening(Deepening<Notes>),
    Tree(Box<TreeSearch<Notes>>),
}

/// One expansion on a graph.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GraphStep {
    /// The node that was expanded.
    pub node: NodeId,
    /// The cost so far. Iterative deepening counts steps.
    pub g: f64,
    /// The unweighted estimate of the cost left, if the search uses one.
    pub h: Option<f64>,
}

impl Iterator for GraphSearch {
    type Item = GraphStep;

    fn next(&mut self) -> Option<GraphStep> {
        let mut taken = OneTick(None);
        self.tick(&mut taken);
        let node = taken.0?;
        let g = match &self.runner {
            Runner::OneWay(search) => search.reached.cost_so_far(node),
            Runner::Deepening(rounds) => rounds.reached.cost_so_far(node),
            Runner::Tree(tree) => tree.latest()?.1,
        };
        Some(GraphStep {
            node,
            g: value(g),
            h: self.h(node),
        })
    }
}

impl std::iter::FusedIterator for GraphSearch {}

impl GraphSearch {
    /// A search that has queued its start and expanded nothing. O(nodes).
    ///
    /// Fails unless the algorithm [runs on graphs](Algorithm::runs_on_graphs).
    pub fn new(graph: &Graph, mut contestant: Contestant) -> Result<Self, Error> {
        if !contestant.algorithm.runs_on_graphs() {
            return Err(Error::NeedsMaze);
        }
        contestant.space = SpaceKind::Graph;
        let space = GraphSpace {
            graph: graph.clone(),
            contestant: contestant.in_effect(),
        };
        let (strategy, notes) = (Strategy::of(contestant), Notes::new(graph));
        let runner = if contestant.is_tree_search() {
            Runner::Tree(TreeSearch::new(notes, &space, contestant).into())
        } else if contestant.algorithm.deepens() {
            Runner::Deepening(Deepening::new(notes, &space, &strategy))
        } else {
            let mut search = BestFirst::new(notes);
            search.start(&space, &strategy);
            Runner::OneWay(search)
        };
        Ok(Self {
            space,
            strategy,
            runner,
            progress: Progress::Running,
        })
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.progress != Progress::Running
    }

    /// Whether it has given up without learning if there is a path. Tree search does so after ten thousand
    /// ticks, and a search in rounds with a visited set after a million.
    pub fn is_cut_short(&self) -> bool {
        self.progress == Progress::CutShort
    }

    /// How many expansions it has made, as its [`GoalTest`] counts them.
    pub fn expanded(&self) -> usize {
        let ticks = match &self.runner {
            Runner::OneWay(search) => search.ticks,
            Runner::Deepening(rounds) => rounds.ticks,
            Runner::Tree(tree) => tree.ticks(),
        };
        let leaves_goal_out = match (self.progress, self.strategy.goal_test) {
            (Progress::Found(_), GoalTest::Uncounted) => true,
            // Such a search takes a goal only if it starts on one.
            (Progress::Found(goal), GoalTest::Queued) => goal == self.space.graph.start(),
            _ => false,
        };
        ticks - usize::from(leaves_goal_out)
    }

    /// The path, once the search has finished with one.
    pub fn path(&self) -> Option<GraphPath> {
        let Progress::Found(goal) = self.progress else {
            return None;
        };
        let mut nodes: Vec<NodeId> = match &self.runner {
            Runner::OneWay(search) => search.reached.way_back(goal).collect(),
            Runner::Deepening(rounds) => rounds.reached.way_back(goal).collect(),
            Runner::Tree(tree) => tree.way_back(),
        };
        nodes.reverse();
        GraphPath::walk(&nodes, &self.space.graph).ok()
    }

    /// A node's `h`, if this search looks at it.
    pub(super) fn h(&self, node: NodeId) -> Option<f64> {
        let GraphSpace { graph, contestant } = &self.space;
        self.strategy
            .order
            .uses_heuristic()
            .then(|| graph.h(contestant.heuristic, node))
    }

    /// Takes one tick, unless it has finished. `events` must ask for a pause after each.
    #[inline]
    pub(super) fn tick(&mut self, events: &mut impl EventSink<NodeId>) {
        let (space, strategy) = (&self.space, &self.strategy);
        self.progress = match &mut self.runner {
            _ if self.progress != Progress::Running => return,
            Runner::OneWay(search) => search.run(space, strategy, events),
            Runner::Deepening(rounds) => rounds.step(space, strategy, events),
            Runner::Tree(tree) => tree.step(space, strategy, &mut |event| events.record(event)),
        };
    }
}

/// A route along the edges of a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphPath {
    nodes: Vec<NodeId>,
    cost: Cost,
}

impl GraphPath {
    /// The path through these nodes. If it cannot be walked, the index of the first node to which no edge
    /// leads from the one before.
    pub fn walk(nodes: &[NodeId], graph: &Graph) -> Result<Self, usize> {
        let mut cost: Cost = 0;
        for (pair, index) in nodes.windows(2).zip(1_usize..) {
            cost = cost.saturating_add(graph.edge(pair[0], pair[1]).ok_or(index)?.cost);
        }
        match nodes {
            [] => Err(0),
            _ => Ok(Self {
                nodes: nodes.into(),
                cost,
            }),
        }
    }

    /// Every node from the start to the goal, both included.
    pub fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    /// The number of edges.
    pub fn steps(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The sum of the edges' costs.
    pub fn cost(&self) -> f64 {
        value(self.cost)
    }

    /// Whether it costs more than `other`, in exact arithmetic.
    pub fn costs_more_than(&self, other: &Self) -> bool {
        self.cost > other.cost
    }
}

impl Graph {
    /// A cheapest path from the start to a goal, if there is any path.
    pub fn cheapest_path(&self) -> Option<GraphPath> {
        let mut search = GraphSearch::new(self, Algorithm::Dijkstra.on(SpaceKind::Graph)).ok()?;
        search.by_ref().for_each(drop);
        search.path()
    }
}
