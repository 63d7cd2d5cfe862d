use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::{EdgeLists, Graph, GraphEdge, NodeId, Parts, UNIT};
use crate::engine::search::Cost;
use crate::engine::{Error, Heuristic};

/// The most characters in a name.
pub(crate) const MAX_NAME: usize = 200;
/// A path through this many nodes, on edges that each cost a million, still fits in a `Cost`.
const MAX_NODES: usize = 10_000_000;
const MAX_EDGES: usize = 100_000_000;

/// Makes a [`Graph`]. A node comes into being when it is first named. Costs and `h` run from 0 to a
/// million, and are rounded to six decimal places.
///
/// ```
/// use pathrace::engine::{GraphBuilder, Heuristic};
///
/// let mut builder = GraphBuilder::default();
/// builder.edge("Home", "Park", 2.0)?.two_way("Park", "School", 1.5)?;
/// builder.start("Home")?.goal("School")?.h(Heuristic::H1, "Home", 3.0)?;
/// assert_eq!(builder.build()?.edges().len(), 3);
/// # Ok::<(), pathrace::engine::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct GraphBuilder {
    /// Until the graph is built, nodes are numbered as they arrive.
    ids: HashMap<Box<str>, NodeId>,
    edges: Vec<GraphEdge>,
    start: Option<NodeId>,
    goals: Vec<NodeId>,
    needs_no_goal: bool,
    tables: [Vec<(NodeId, Cost)>; 4],
    places: Vec<(NodeId, (i64, i64))>,
}

impl GraphBuilder {
    /// Adds a node that may have no edges.
    pub fn node(&mut self, name: &str) -> Result<&mut Self, Error> {
        self.id(name)?;
        Ok(self)
    }

    /// Whether a node of this name has been added.
    pub fn has(&self, name: &str) -> bool {
        self.ids.contains_key(name)
    }

    /// Adds an edge that goes one way. Of two with the same ends and direction, the cheaper stays.
    pub fn edge(&mut self, from: &str, to: &str, cost: f64) -> Result<&mut Self, Error> {
        let cost = millionths(cost)?;
        let (from, to) = (self.id(from)?, self.id(to)?);
        self.edges.push(GraphEdge { from, to, cost });
        Ok(self)
    }

    /// Adds an edge in each direction.
    pub fn two_way(&mut self, one: &str, other: &str, cost: f64) -> Result<&mut Self, Error> {
        self.edge(one, other, cost)?.edge(other, one, cost)
    }

    /// Sets the start.
    pub fn start(&mut self, name: &str) -> Result<&mut Self, Error> {
        self.start = Some(self.id(name)?);
        Ok(self)
    }

    /// Adds a goal.
    pub fn goal(&mut self, name: &str) -> Result<&mut Self, Error> {
        let goal = self.id(name)?;
        self.goals.push(goal);
        Ok(self)
    }

    /// Lets the graph do without a goal. A search on such a graph goes on until its frontier is empty.
    pub fn allow_no_goal(&mut self) -> &mut Self {
        self.needs_no_goal = true;
        self
    }

    /// Sets a node's `h` in one of the [four tables](Heuristic::OWN). A node that a table leaves out has 0.
    pub fn h(&mut self, table: Heuristic, name: &str, h: f64) -> Result<&mut Self, Error> {
        let h = millionths(h)?;
        let node = self.id(name)?;
        self.tables[table.own_number().unwrap_or(0)].push((node, h));
        Ok(self)
    }

    /// Says where a node is drawn, in any unit, up to a billion from 0. y grows downward.
    pub fn place(&mut self, name: &str, (x, y): (f64, f64)) -> Result<&mut Self, Error> {
        let node = self.id(name)?;
        let [x, y] = [x, y].map(|along| (along.clamp(-1e9, 1e9) * UNIT as f64).round() as i64);
        self.places.push((node, (x, y)));
        Ok(self)
    }

    /// The graph, unless it lacks a start or a goal. It sorts the names, and each node's edges.
    pub fn build(&self) -> Result<Graph, Error> {
        let start = self
            .start
            .filter(|_| self.needs_no_goal || !self.goals.is_empty())
            .ok_or(Error::NoEnds)?;
        if self.ids.len() > MAX_NODES || self.edges.len() > MAX_EDGES {
            return Err(Error::GraphSize);
        }
        let mut named: Vec<(&str, NodeId)> =
            self.ids.iter().map(|(name, &id)| (&**name, id)).collect();
        named.sort_by_cached_key(|&(name, _)| sort_key(name));
        let mut final_ids = vec![NodeId(0); named.len()];
        for (&(_, arrival), id) in named.iter().zip(0..) {
            final_ids[arrival.index()] = NodeId(id);
        }
        let renumbered = |node: NodeId| final_ids[node.index()];

        let mut goals: Vec<NodeId> = self.goals.iter().copied().map(renumbered).collect();
        goals.sort_unstable();
        goals.dedup();
        let tables = self.tables.each_ref().map(|entries| {
            let mut table = (!entries.is_empty()).then(|| vec![0; named.len()])?;
            entries
                .iter()
                .for_each(|&(node, h)| table[renumbered(node).index()] = h);
            Some(table)
        });
        let mut places = vec![None; named.len()];
        for &(node, place) in &self.places {
            places[renumbered(node).index()] = Some(place);
        }
        let edges = self.edges.iter().map(|edge| GraphEdge {
            from: renumbered(edge.from),
            to: renumbered(edge.to),
            cost: edge.cost,
        });
        Ok(Graph(Arc::new(Parts {
            edges: EdgeLists::new(edges, named.len()),
            edges_backward: OnceLock::new(),
            names: named.into_iter().map(|(name, _)| name.into()).collect(),
            start: renumbered(start),
            goals,
            tables,
            places,
        })))
    }

    pub(crate) fn check_name(name: &str) -> Result<(), Error> {
        match name.is_empty()
            || name.chars().nth(MAX_NAME).is_some()
            || name.contains(char::is_control)
        {
            true => Err(Error::Name),
            false => Ok(()),
        }
    }

    fn id(&mut self, name: &str) -> Result<NodeId, Error> {
        if let Some(&known) = self.ids.get(name) {
            return Ok(known);
        }
        Self::check_name(name)?;
        let id = NodeId(self.ids.len() as u32);
        self.ids.insert(name.into(), id);
        Ok(id)
    }
}

fn millionths(amount: f64) -> Result<Cost, Error> {
    match (0.0..=1e6).contains(&amount) {
        true => Ok((amount * UNIT as f64).round() as Cost),
        false => Err(Error::Amount),
    }
}

/// Bytes that sort as names should: whatever the letter case, and with each run of digits as a number.
/// The name itself comes last, so that `a` and `A` still have an order.
pub(super) fn sort_key(name: &str) -> Vec<u8> {
    let (lower, mut key) = (name.to_lowercase(), Vec::with_capacity(2 * name.len() + 3));
    for run in lower
        .as_bytes()
        .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit())
    {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            // A longer number is a greater one.
            key.extend([b'0', digits.len() as u8]);
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    key.push(0);
    key.extend(name.bytes());
    key
}
