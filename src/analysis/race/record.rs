//! One way to read a trace, whether it is of a maze or of a graph.

use std::rc::Rc;

use pathrace::engine::{self, GraphTrace, GraphVisit, Round, Side, State, Trace};

use crate::analysis::space::{Node, Solution};

/// All that a search has done. A clone shares the original's memory.
#[derive(Clone)]
pub enum Record {
    Maze(Rc<Trace>),
    Graph(Rc<GraphTrace>),
}

/// An entry of a frontier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub node: Node,
    pub parent: Option<Node>,
    /// The tick that expanded its parent, or 0.
    pub parent_tick: usize,
    pub g: f64,
    pub h: Option<f64>,
    /// BFS and DFS have none, and go by `arrival`.
    pub priority: Option<f64>,
    pub arrival: usize,
}

/// What a search knows of a node that it has reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Known {
    pub visit: Visit,
    /// The tick that expanded it, unless it is waiting in the frontier.
    pub expanded_at: Option<usize>,
}

impl From<engine::Visit> for Visit {
    fn from(
        engine::Visit {
            cell,
            parent,
            parent_tick,
            g,
            h,
            priority,
            arrival,
            ..
        }: engine::Visit,
    ) -> Self {
        Self {
            node: cell.into(),
            parent: parent.map(Into::into),
            parent_tick,
            g,
            h,
            priority,
            arrival,
        }
    }
}

impl From<GraphVisit> for Visit {
    fn from(
        GraphVisit {
            node,
            parent,
            parent_tick,
            g,
            h,
            priority,
            arrival,
            ..
        }: GraphVisit,
    ) -> Self {
        Self {
            node: node.into(),
            parent: parent.map(Into::into),
            parent_tick,
            g,
            h,
            priority,
            arrival,
        }
    }
}

/// The same expression for either kind of trace.
macro_rules! either {
    ($record:expr, $trace:ident => $expression:expr) => {
        match $record {
            Record::Maze($trace) => $expression,
            Record::Graph($trace) => $expression,
        }
    };
}

fn visits(own: Vec<impl Into<Visit>>) -> Vec<Visit> {
    own.into_iter().map(Into::into).collect()
}

/// These mean what the methods of [`Trace`] with the same names do.
impl Record {
    pub fn ticks(&self) -> usize {
        either!(self, trace => trace.ticks())
    }

    pub fn expanded(&self, tick: usize) -> usize {
        either!(self, trace => trace.search().expanded().min(tick))
    }

    pub fn is_finished(&self) -> bool {
        either!(self, trace => trace.search().is_finished())
    }

    pub fn is_cut_short(&self) -> bool {
        either!(self, trace => trace.search().is_cut_short())
    }

    pub fn taken(&self, tick: usize) -> Option<Visit> {
        either!(self, trace => trace.taken(tick).map(Into::into))
    }

    pub fn added(&self, tick: usize) -> Vec<Visit> {
        either!(self, trace => visits(trace.added(tick)))
    }

    pub fn queue_len(&self, tick: usize) -> usize {
        either!(self, trace => trace.queue_len(tick))
    }

    pub fn round(&self, tick: usize) -> Option<Round> {
        either!(self, trace => trace.round(tick))
    }

    pub fn kept(&self, tick: usize) -> usize {
        either!(self, trace => trace.kept(tick))
    }

    pub fn remembered(&self, tick: usize) -> usize {
        either!(self, trace => trace.remembered(tick))
    }

    pub fn queue(&self, side: Side, tick: usize) -> Vec<Visit> {
        match self {
            Self::Maze(trace) => visits(trace.queue(side, tick)),
            Self::Graph(trace) => visits(trace.queue(tick)),
        }
    }

    pub fn sides(&self) -> &'static [Side] {
        self.of_maze().map_or(&[Side::Forward], Trace::sides)
    }

    pub fn state(&self, node: Node, side: Side, tick: usize) -> State {
        match (self.of_maze().zip(node.cell()), self) {
            (Some((trace, cell)), _) => trace.state(cell, side, tick),
            _ => match self.known(node, side, tick) {
                Some(Known {
                    expanded_at: Some(_),
                    ..
                }) => State::Expanded,
                Some(_) => State::Queued,
                None => State::Unseen,
            },
        }
    }

    pub(super) fn record(&mut self, effort: usize) {
        either!(self, trace => Rc::make_mut(trace).record(effort))
    }
}

impl Record {
    pub fn of_maze(&self) -> Option<&Trace> {
        match self {
            Self::Maze(trace) => Some(trace),
            Self::Graph(_) => None,
        }
    }

    pub fn solution(&self) -> Option<Solution> {
        match self {
            Self::Maze(trace) => trace.search().path().map(Solution::Maze),
            Self::Graph(trace) => trace.search().path().map(Solution::Graph),
        }
    }

    /// The side that expands after `tick`.
    pub fn next_side(&self, tick: usize) -> Side {
        self.sides()[tick.min(self.ticks()) % self.sides().len()]
    }

    /// Of a node with several entries, it is the best that still waits, or else the one taken last.
    pub fn known(&self, node: Node, side: Side, tick: usize) -> Option<Known> {
        match self {
            Self::Maze(trace) => Some(Known {
                visit: trace.visit(node.cell()?, side, tick)?.into(),
                expanded_at: trace.closed_since(node.cell()?, side, tick),
            }),
            Self::Graph(_) => self
                .latest_first(tick)
                .find(|known| known.visit.node == node),
        }
    }

    /// The frontier in order, and then the expansions from the latest back to the beginning of the round.
    pub fn latest_first(&self, tick: usize) -> impl Iterator<Item = Known> {
        let (tick, round) = (tick.min(self.ticks()), self.round(tick.min(self.ticks())));
        let frontier = round.map_or_else(|| self.queue(Side::Forward, tick), |_| Vec::new());
        let ticks = (round.map_or(1, |round| round.first_tick)..=tick).rev();
        let expanded = ticks.filter_map(|at| {
            Some(Known {
                visit: self.taken(at)?,
                expanded_at: Some(at),
            })
        });
        frontier
            .into_iter()
            .map(|visit| Known {
                visit,
                expanded_at: None,
            })
            .chain(expanded)
    }

    /// The nodes on the way from the start to an entry.
    pub fn route(&self, to: Visit) -> Vec<Node> {
        let way_back = std::iter::successors(Some(to), |visit| self.taken(visit.parent_tick));
        let mut nodes: Vec<Node> = way_back.map(|visit| visit.node).collect();
        nodes.reverse();
        nodes
    }

    /// The nodes as they were taken, up to a tick.
    pub fn order(&self, tick: usize) -> Vec<Node> {
        (1..=tick)
            .map_while(|at| Some(self.taken(at)?.node))
            .collect()
    }
}
