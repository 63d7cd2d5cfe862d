//! Which entries the search tree has at a tick, and what has become of each.

use std::collections::HashMap;

use pathrace::engine::{NodeId, NodeState, Side, Stack, Trace, Visit};

use crate::analysis::explain::{pruning, rounds};
use crate::analysis::race::Lane;

/// A tree stops growing at this many entries.
const MOST_BRANCHES: usize = 600;

pub(super) struct Branch {
    pub node: NodeId,
    pub parent: Option<usize>,
    pub depth: usize,
    pub fate: Fate,
    /// None if it was never queued.
    pub visit: Option<Visit>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Waiting,
    /// With the number of the tick, counted within its round.
    Expanded(usize),
    Rejected(&'static str),
}

/// The branches up to a tick, or of its round. Also the one that was taken last, and the tick that took it.
pub(super) fn grow(lane: &Lane, trace: &Trace, tick: usize) -> (Vec<Branch>, usize, usize) {
    let round = trace.round(tick);
    let first_tick = round.map_or(1, |round| round.first_tick);
    let root = trace.taken(first_tick);
    let mut branches = vec![Branch {
        node: lane.problem().start(),
        parent: None,
        depth: 0,
        fate: Fate::Waiting,
        visit: root,
    }];
    let (mut by_arrival, mut by_tick) = (HashMap::new(), HashMap::new());
    let (mut latest, mut until) = (0, first_tick - 1);
    let sprout = |branches: &mut Vec<Branch>, parent: usize, node, fate, visit| {
        branches.push(Branch {
            node,
            parent: Some(parent),
            depth: branches[parent].depth + 1,
            fate,
            visit,
        });
        branches.len() - 1
    };
    while until < tick
        && branches.len() < MOST_BRANCHES
        && let Some(taken) = trace.taken(until + 1)
    {
        until += 1;
        latest = match (round, by_tick.get(&taken.parent_tick)) {
            // A search in rounds makes an entry only as it enters it.
            (Some(_), Some(&parent)) => sprout(
                &mut branches,
                parent,
                taken.node,
                Fate::Waiting,
                Some(taken),
            ),
            _ => by_arrival.get(&taken.arrival).copied().unwrap_or(0),
        };
        branches[latest].fate = Fate::Expanded(until + 1 - first_tick);
        by_tick.insert(until, latest);
        let added = trace.added(until);
        // That a search does not go straight back to the parent needs no showing.
        let is_shown = |&(node, visit): &(NodeId, Option<Visit>)| {
            round.is_none() && (visit.is_some() || Some(node) != taken.parent)
        };
        for (node, visit) in children(lane, taken.node, &added)
            .into_iter()
            .filter(is_shown)
        {
            let fate = visit.map_or_else(
                || Fate::Rejected(why_rejected(lane, trace, node, until)),
                |_| Fate::Waiting,
            );
            if visit.is_some() && !lane.contestant().is_tree_search() {
                let stale = branches
                    .iter_mut()
                    .filter(|earlier| earlier.node == node && earlier.fate == Fate::Waiting);
                stale.for_each(|earlier| earlier.fate = Fate::Rejected("replaced"));
            }
            let child = sprout(&mut branches, latest, node, fate, visit);
            by_arrival.extend(visit.map(|visit| (visit.arrival, child)));
        }
        let fate = Fate::Rejected(pruning::fate(lane.contestant()).unwrap_or_default());
        for dropped in trace.dropped(until) {
            branches[by_arrival[&dropped.arrival]].fate = fate;
        }
        for cut in rounds::turned_away(lane, &taken) {
            sprout(&mut branches, latest, cut.node, fate, None);
        }
    }
    (branches, latest, until)
}

/// The nodes that a tick looked at, with the entry of each that it queued.
fn children(lane: &Lane, parent: NodeId, added: &[Visit]) -> Vec<(NodeId, Option<Visit>)> {
    let tried = lane.problem().children(parent, lane.contestant());
    let with_entry = |node| (node, added.iter().find(|visit| visit.node == node).copied());
    match tried.filter(|_| !lane.problem().is_goal(parent)) {
        Some(tried) => tried.into_iter().map(with_entry).collect(),
        None => added
            .iter()
            .map(|&visit| (visit.node, Some(visit)))
            .collect(),
    }
}

/// Why a tick turned a child away. The words stay in the tree, so they must hold at every later tick too.
fn why_rejected(lane: &Lane, trace: &Trace, node: NodeId, tick: usize) -> &'static str {
    let search = lane.contestant();
    match trace.state(node, Side::Forward, tick) {
        _ if comes_after_goal(lane, trace, node, tick) => "not looked at",
        _ if search.is_tree_search() => "on this path",
        NodeState::Expanded if !search.reopen => "expanded already",
        _ if search.algorithm.describe().counts_cost => "not cheaper",
        _ => "reached already",
    }
}

/// Whether a tick ended the search by queueing a goal, before it came to this neighbour.
fn comes_after_goal(lane: &Lane, trace: &Trace, node: NodeId, tick: usize) -> bool {
    let Some(taken) = trace.taken(tick).filter(|_| lane.path(tick).is_some()) else {
        return false;
    };
    let mut tried = children(lane, taken.node, &trace.added(tick));
    if lane.contestant().in_effect().stack == Stack::Recursive {
        tried.reverse();
    }
    let mut from_goal = tried
        .iter()
        .skip_while(|child| !lane.problem().is_goal(child.0));
    from_goal.any(|child| child.0 == node)
}
