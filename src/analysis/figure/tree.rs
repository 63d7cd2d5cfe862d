//! The search tree: each entry that a search has made, to the right of the one that it came from.

use std::collections::HashMap;

use pathrace::engine::{NodeId, Side, Stack, State};

use super::drawing::NOTE_SIZE;
use super::geometry::{Curve, Point};
use super::labels::text_width;
use super::{Disc, Drawing, Ink, Lettering};
use crate::analysis::race::{Lane, Record, Visit};
use crate::analysis::space::{Node, Nodes};
use crate::analysis::words::count;

/// A tree stops growing at this many entries.
const MOST_BRANCHES: usize = 600;

/// The most cells of a maze whose search tree can be shown.
const LARGEST_MAZE: usize = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    pub drawing: Drawing,
    /// The entry that was taken last, which should be kept in view.
    pub focus: Point,
    /// Says so if the tree has stopped growing.
    pub remark: String,
}

struct Branch {
    node: Node,
    parent: Option<usize>,
    depth: usize,
    fate: Fate,
    /// None if it was never queued.
    visit: Option<Visit>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Waiting,
    /// With the number of the tick, counted within its round.
    Expanded(usize),
    Rejected(&'static str),
}

pub fn can_show(lane: &Lane) -> bool {
    let is_small = lane.problem().maze().is_none() || lane.problem().size() <= LARGEST_MAZE;
    is_small && lane.can_run() && !lane.contestant().algorithm.is_bidirectional()
}

/// It fills the `room`, and is larger if it must be.
pub fn tree(lane: &Lane, tick: usize, room: Point, em: f64) -> Tree {
    let Some(record) = lane.indexed() else {
        return Tree::default();
    };
    let (branches, latest, shown_until) = grow(lane, record, lane.ticks(tick));
    let names: Vec<String> = branches
        .iter()
        .map(|branch| lane.name(branch.node))
        .collect();
    let has_names_inside = names.iter().all(|name| name.chars().count() <= 3);
    let notes: Vec<String> = branches.iter().map(|branch| note(lane, branch)).collect();
    let (rows, row_count) = rows(&branches);
    let levels = branches
        .iter()
        .map(|branch| branch.depth)
        .max()
        .unwrap_or(0) as f64;

    let row_height = if has_names_inside { 2.3 } else { 2.9 };
    let font = (room.1 / (row_count + 0.8) / row_height)
        .min(room.0 / (5.5 * levels + 12.0))
        .clamp(em * 0.75, em * 1.5);
    let radius = font * if has_names_inside { 0.95 } else { 0.55 };
    let width_of = |nth: usize| {
        (text_width(&notes[nth]) * NOTE_SIZE).max(if has_names_inside {
            0.0
        } else {
            text_width(&names[nth])
        }) * font
    };
    let mut has_children = vec![false; branches.len()];
    branches
        .iter()
        .filter_map(|branch| branch.parent)
        .for_each(|parent| has_children[parent] = true);
    let widest = |inner: bool| {
        (0..branches.len())
            .filter(|&nth| has_children[nth] == inner)
            .map(width_of)
            .fold(0.0, f64::max)
    };
    let (left, right) = (
        radius.max(width_of(0) / 2.0) + 6.0,
        radius + widest(false) + 10.0,
    );
    let step = ((room.0 - left - right) / levels.max(1.0))
        .min(12.0 * font)
        .max((4.5 * font).max(widest(true) + 4.0));
    let row = (room.1 / (row_count + 0.8)).clamp(row_height * font, 4.5 * font);
    let size = (
        room.0.max(left + step * levels + right),
        room.1.max(row * (row_count + 0.8)),
    );
    let top = (size.1 - row * (row_count - 1.0)) / 2.0 + font * 0.4;
    let centre = |nth: usize| {
        (
            left + step * branches[nth].depth as f64,
            top + row * rows[nth],
        )
    };

    let path = path_through(lane, tick, &branches, latest).unwrap_or_default();
    let mut drawing = Drawing {
        size,
        font,
        ..Drawing::default()
    };
    for (nth, branch) in branches.iter().enumerate() {
        let (is_rejected, (x, y)) = (matches!(branch.fate, Fate::Rejected(_)), centre(nth));
        if let Some(parent) = branch.parent {
            let curve = Curve::between(centre(parent), (x, y), radius, 0.0);
            let ink = if path.contains(&nth) {
                Ink::Path
            } else if is_rejected {
                Ink::Rejected
            } else {
                Ink::Tree
            };
            drawing.stroke(ink, &curve, true);
            if let Some(cost) = lane
                .problem()
                .cost(lane.movement(), [branches[parent].node, branch.node])
                .filter(|_| branch.node.id().is_some())
            {
                drawing.write(Lettering::Cost, curve.at(0.58), lane.amount(cost));
            }
        }
        // A leaf has room on its right, and any other node above and below it.
        let (x_of_words, gap) = if has_children[nth] {
            (x, radius + font * 0.6)
        } else {
            (x + radius + 5.0 + width_of(nth) / 2.0, font * 0.5)
        };
        let y_of_note = match (has_names_inside, has_children[nth]) {
            (true, true) => y - gap,
            (true, false) => y,
            (false, _) => y + gap,
        };
        drawing.write(Lettering::Note, (x_of_words, y_of_note), notes[nth].clone());
        if !has_names_inside {
            drawing.write(
                Lettering::Name,
                (
                    x_of_words,
                    y - if notes[nth].is_empty() && !has_children[nth] {
                        0.0
                    } else {
                        gap
                    },
                ),
                names[nth].clone(),
            );
        }
        drawing.discs.push(Disc {
            name: names[nth].clone(),
            centre: (x, y),
            radius,
            inside: drawing.fitted(if has_names_inside { &names[nth] } else { "" }, radius),
            is_start: nth == 0,
            is_goal: lane.problem().is_goal(branch.node),
            is_open: branch.fate == Fate::Waiting,
            is_closed: matches!(branch.fate, Fate::Expanded(_)),
            is_on_path: path.contains(&nth),
            is_latest: nth == latest && tick > 0 && lane.ended(tick).is_none(),
            is_rejected,
            ..Disc::default()
        });
    }
    let remark = (shown_until < lane.ticks(tick)).then(|| {
        format!(
            "The tree is too big to draw after tick {}.",
            count(shown_until)
        )
    });
    Tree {
        drawing,
        focus: centre(latest),
        remark: remark.unwrap_or_default(),
    }
}

/// The branches up to a tick, or of its round. Also the one that was taken last, and the tick that took it.
fn grow(lane: &Lane, record: &Record, tick: usize) -> (Vec<Branch>, usize, usize) {
    let round = record.round(tick);
    let first_tick = round.map_or(1, |round| round.first_tick);
    let root = record.taken(first_tick);
    let mut branches = vec![Branch {
        node: lane.problem().start_node(),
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
        && let Some(taken) = record.taken(until + 1)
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
        let added = record.added(until);
        // That a search does not go straight back to the parent needs no showing.
        let is_shown = |&(node, visit): &(Node, Option<Visit>)| {
            round.is_none() && (visit.is_some() || Some(node) != taken.parent)
        };
        for (node, visit) in children(lane, taken.node, &added)
            .into_iter()
            .filter(is_shown)
        {
            let fate = visit.map_or_else(
                || Fate::Rejected(why_rejected(lane, record, node, until)),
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
    }
    (branches, latest, until)
}

/// The nodes that a tick looked at, with the entry of each that it queued. Those that it turned away are
/// left out in a maze, where they would crowd out the rest.
fn children(lane: &Lane, parent: Node, added: &[Visit]) -> Vec<(Node, Option<Visit>)> {
    let Some((graph, id)) = lane
        .problem()
        .graph()
        .zip(parent.id())
        .filter(|(graph, id)| !graph.is_goal(*id))
    else {
        return added
            .iter()
            .map(|&visit| (visit.node, Some(visit)))
            .collect();
    };
    let child = |to: NodeId| {
        let visit = added.iter().find(|visit| visit.node == to.into()).copied();
        (to.into(), visit)
    };
    graph
        .edges_from(id, lane.contestant().edge_order)
        .iter()
        .map(|edge| child(edge.to))
        .collect()
}

/// Why a tick turned a child away. The words stay in the tree, so they must hold at every later tick too.
fn why_rejected(lane: &Lane, record: &Record, node: Node, tick: usize) -> &'static str {
    let search = lane.contestant();
    match record.state(node, Side::Forward, tick) {
        _ if comes_after_goal(lane, record, node, tick) => "not looked at",
        _ if search.is_tree_search() => "on this path",
        State::Expanded if !search.reopen => "expanded already",
        _ if search.algorithm.requeues() => "not cheaper",
        _ => "reached already",
    }
}

/// Whether a tick ended the search by queueing a goal, before it came to this neighbour.
fn comes_after_goal(lane: &Lane, record: &Record, node: Node, tick: usize) -> bool {
    let Some(taken) = record.taken(tick).filter(|_| lane.path(tick).is_some()) else {
        return false;
    };
    let mut tried = children(lane, taken.node, &record.added(tick));
    if lane.contestant().in_effect().stack == Stack::Recursive {
        tried.reverse();
    }
    let mut from_goal = tried
        .iter()
        .skip_while(|child| !lane.problem().is_goal(child.0));
    from_goal.any(|child| child.0 == node)
}

/// Its place in the order of expansion, and the numbers that the search sorts by.
fn note(lane: &Lane, branch: &Branch) -> String {
    let algorithm = lane.contestant().algorithm;
    let numbers = branch.visit.and_then(|visit| {
        let priority = lane.amount(visit.priority?);
        Some(match (visit.h, algorithm.uses_weight()) {
            (Some(_), true) if lane.contestant().weight.get() != 1.0 => format!("f {priority}"),
            (Some(h), true) => format!("{}+{}={priority}", lane.amount(visit.g), lane.amount(h)),
            (Some(_), false) => format!("h {priority}"),
            (None, _) => format!("g {priority}"),
        })
    });
    match (branch.fate, numbers) {
        (Fate::Rejected(why), _) => why.into(),
        (Fate::Waiting, numbers) => numbers.unwrap_or_default(),
        (Fate::Expanded(nth), Some(numbers)) => format!("{} {numbers}", circled(nth)),
        (Fate::Expanded(nth), None) => circled(nth),
    }
}

/// Many fonts have circled numbers only up to 10.
fn circled(number: usize) -> String {
    ('①'..='⑩')
        .nth(number - 1)
        .map_or_else(|| format!("({number})"), String::from)
}

/// Each branch's row, and how many rows there are. A leaf has a row of its own, and a parent stands
/// midway between its children.
fn rows(branches: &[Branch]) -> (Vec<f64>, f64) {
    // A child always comes after its parent, so one pass back counts leaves and one pass on deals out rows.
    let mut leaves = vec![0.0; branches.len()];
    for (nth, branch) in branches.iter().enumerate().rev() {
        leaves[nth] = f64::max(leaves[nth], 1.0);
        if let Some(parent) = branch.parent {
            leaves[parent] += leaves[nth];
        }
    }
    let (mut next_free, mut rows) = (vec![0.0; branches.len()], Vec::new());
    for (nth, branch) in branches.iter().enumerate() {
        if let Some(parent) = branch.parent {
            next_free[nth] = next_free[parent];
            next_free[parent] += leaves[nth];
        }
        rows.push(next_free[nth] + (leaves[nth] - 1.0) / 2.0);
    }
    (rows, leaves[0])
}

/// The branches of the path, once it is found. Its goal was taken last, or queued by what was.
fn path_through(
    lane: &Lane,
    tick: usize,
    branches: &[Branch],
    latest: usize,
) -> Option<Vec<usize>> {
    let goal = *lane.path(tick)?.nodes().last()?;
    let end = (0..branches.len()).rfind(|&nth| {
        branches[nth].node == goal && (nth == latest || branches[nth].parent == Some(latest))
    })?;
    Some(std::iter::successors(Some(end), |&nth| branches[nth].parent).collect())
}
