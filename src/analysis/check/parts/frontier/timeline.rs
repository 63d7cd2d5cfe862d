//! What waits in the frontier after each of an answer's own picks.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use pathrace::engine::NodeId;

use crate::analysis::check::assignment::Assignment;
use crate::analysis::check::legality::Replay;
use crate::analysis::job::pace;

pub struct Timeline {
    /// For each node, the stretches of ticks after which it waits. Tick 0 is before the first pick.
    waits: HashMap<NodeId, Vec<Range<usize>>>,
    /// The tick from which a node has a second entry in a program that adds every neighbour.
    doubled_in: HashMap<NodeId, usize>,
    /// How many different nodes wait after each tick.
    sizes: Vec<usize>,
}

impl Timeline {
    pub async fn of(assignment: &Assignment, picks: &[NodeId]) -> Self {
        let (problem, mut replay) = (&assignment.problem, Replay::new(assignment));
        let start = problem.start();
        let mut timeline = Self {
            waits: HashMap::new(),
            doubled_in: HashMap::new(),
            sizes: vec![1],
        };
        timeline.waits.entry(start).or_default().push(0..usize::MAX);
        for (&pick, tick) in picks.iter().zip(1..) {
            pace(tick).await;
            replay.take(pick);
            let (referee, mut size) = (&replay.referee, timeline.sizes[tick - 1]);
            for node in problem.neighbours(pick).chain([pick]) {
                let was_waiting = timeline.is_waiting(node, tick);
                let waits = timeline.waits.entry(node).or_default();
                match (
                    waits.last_mut().filter(|last| last.end == usize::MAX),
                    referee.is_waiting(node),
                ) {
                    (Some(wait), false) => (wait.end, size) = (tick, size - 1),
                    (None, true) => {
                        waits.push(tick..usize::MAX);
                        size += 1;
                    }
                    _ => {}
                }
                // In tree search, one neighbour that is expanded twice adds a node twice.
                let is_doubled = referee.ways_in(node) + usize::from(node == start) > 1
                    || assignment.search.is_tree_search() && was_waiting && node != pick;
                if is_doubled {
                    timeline.doubled_in.entry(node).or_insert(tick);
                }
            }
            timeline.sizes.push(size);
        }
        timeline
    }

    pub fn ticks(&self) -> usize {
        self.sizes.len() - 1
    }

    pub fn is_waiting(&self, node: NodeId, tick: usize) -> bool {
        let waits = self.waits.get(&node).map_or(&[][..], Vec::as_slice);
        let next = waits.partition_point(|wait| wait.end <= tick);
        waits.get(next).is_some_and(|wait| wait.contains(&tick))
    }

    /// Whether a node may have an entry after a tick besides the one that is taken.
    pub fn has_second_entry(&self, node: NodeId, tick: usize) -> bool {
        self.doubled_in
            .get(&node)
            .is_some_and(|&since| since <= tick)
    }

    /// Whether a node waits after a tick, or may still have a stale entry in the frontier then.
    pub fn may_be_listed(&self, node: NodeId, tick: usize) -> bool {
        self.is_waiting(node, tick) || self.has_second_entry(node, tick)
    }

    /// Whether these nodes, with one that is `excused`, are all that wait after a tick.
    pub fn is_covered_by(
        &self,
        nodes: &HashSet<NodeId>,
        excused: Option<NodeId>,
        tick: usize,
    ) -> bool {
        let excused = excused.filter(|excused| !nodes.contains(excused));
        nodes
            .iter()
            .copied()
            .chain(excused)
            .filter(|&node| self.is_waiting(node, tick))
            .count()
            == self.sizes[tick]
    }

    /// What waits after a tick, in the order of the nodes. It looks at every node.
    pub fn waiting(&self, tick: usize) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> = self
            .waits
            .keys()
            .copied()
            .filter(|&node| self.is_waiting(node, tick))
            .collect();
        nodes.sort_unstable();
        nodes
    }
}
