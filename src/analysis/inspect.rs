//! Answers to "why that node next?", as of some tick.

use pathrace::engine::{Side, SpaceKind, State, World};

use super::race::{Known, Lane, Race, Record, Visit};
use super::space::{Node, Nodes, Terms};
use super::words::{DASH, Table, capitalised, ordinal, row};

/// What each search knows about the inspected node.
pub fn node_table(race: &Race, tick: usize, inspected: Option<Node>) -> Table {
    let mut table = vec![row(&["Search", "State", "g", "h", "Priority", "Parent"])];
    for lane in race.lanes() {
        let label = lane.label();
        let Some((node, record)) = inspected
            .filter(|&node| !race.problem().is_wall(node))
            .zip(lane.indexed())
        else {
            table.push(row(&[label, DASH, DASH, DASH, DASH, DASH]));
            continue;
        };
        let sides = record
            .sides()
            .iter()
            .filter_map(|&side| Some((side, record.known(node, side, tick)?)));
        let rows_before = table.len();
        for (side, Known { visit, expanded_at }) in sides {
            let state = match expanded_at {
                Some(at) => format!("expanded at {at}"),
                None => {
                    let queue = record.queue(side, tick);
                    let ahead = queue.iter().take_while(|other| other.node != node).count();
                    format!("{} in frontier", ordinal(ahead + 1))
                }
            };
            let parent = visit.parent.map_or(DASH.into(), |parent| lane.name(parent));
            let [g, h, priority] = numbers(&visit, race.space());
            table.push(vec![
                format!("{label}{}", side_suffix(record, side)),
                state,
                g,
                h,
                priority,
                parent,
            ]);
        }
        if table.len() == rows_before {
            let state = state_word(record.state(node, Side::Forward, tick));
            table.push(row(&[label, state, DASH, DASH, DASH, DASH]));
        }
    }
    table
}

/// The inspected node and what it is, or how to choose one.
pub fn node_title(problem: &World, inspected: Option<Node>) -> String {
    let title = |node| format!("{} {}", problem.name(node), problem.describe(node));
    inspected.map_or(format!("Point at a {}", problem.kind().noun()), title)
}

/// `g`, `h` and the priority, which for BFS and DFS is the number of the entry's arrival.
pub fn numbers(visit: &Visit, space: SpaceKind) -> [String; 3] {
    let amount = |value| space.amount(value);
    let priority = visit
        .priority
        .map_or_else(|| format!("#{}", visit.arrival), amount);
    [
        amount(visit.g),
        visit.h.map_or(DASH.into(), amount),
        priority,
    ]
}

/// A lane's queue in pop order, or its route from the end, as far as `rows`.
pub fn queue_table(lane: &Lane, tick: usize, rows: usize) -> Table {
    let Some(record) = lane.indexed() else {
        return Vec::new();
    };
    let (side, space) = (record.next_side(tick), lane.space());
    let deepens = lane.contestant().algorithm.deepens();
    let queue = record.queue(side, tick);
    let heading = format!(
        "{}{}: {}",
        if deepens { "Route" } else { "Frontier" },
        side_suffix(record, side),
        space.counted(queue.len())
    );
    let mut table = vec![row(&[
        &heading,
        &capitalised(space.noun()),
        "g",
        "h",
        "Priority",
    ])];
    let has_next = lane.ended(tick).is_none() && !lane.is_user_trace();
    for (nth, visit) in queue.iter().take(rows).enumerate() {
        let place = match nth {
            _ if deepens => format!("depth {}", queue.len() - nth - 1),
            0 if has_next => "next".into(),
            _ => ordinal(nth + 1),
        };
        let [g, h, priority] = numbers(visit, space);
        table.push(vec![place, lane.name(visit.node), g, h, priority]);
    }
    table
}

/// The head of a lane's frontier, as a student would write it down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frontier {
    pub name: String,
    /// Each node in order, as `row,col` or its name, with the number that it is sorted by if there is one.
    pub entries: Vec<(String, String)>,
    /// How many entries it has in all.
    pub size: usize,
}

pub fn frontier(lane: &Lane, tick: usize, most: usize) -> Frontier {
    let (Some(trace), algorithm) = (lane.indexed(), lane.contestant().algorithm) else {
        return Frontier::default();
    };
    let (side, sorted_by) = (trace.next_side(tick), algorithm.describe().sorted_by);
    let name = match sorted_by {
        Some(letter) => format!("Frontier{}, by {letter}", side_suffix(trace, side)),
        None if algorithm.deepens() => "Route, from its end".into(),
        None if algorithm.uses_stack() => "Stack, top first".into(),
        None => format!("Queue{}", side_suffix(trace, side)),
    };
    let queue = trace.queue(side, tick);
    let entry = |visit: &Visit| {
        let name = visit.node.cell().map_or_else(
            || lane.name(visit.node),
            |cell| format!("{},{}", cell.row, cell.col),
        );
        (
            name,
            sorted_by
                .and(visit.priority)
                .map(|priority| lane.amount(priority))
                .unwrap_or_default(),
        )
    };
    Frontier {
        name,
        entries: queue.iter().take(most).map(entry).collect(),
        size: queue.len(),
    }
}

/// The order of expansion up to a tick, as an exam asks for it. Each round is set off from the one before.
pub fn order(lane: &Lane, tick: usize) -> String {
    const MOST: usize = 60;
    let Some(record) = lane.indexed() else {
        return String::new();
    };
    let mut order = String::new();
    for (node, at) in record.order(tick.min(MOST)).into_iter().zip(1..) {
        let begins_round = record.round(at).is_some_and(|round| round.first_tick == at);
        order += if at == 1 {
            ""
        } else if begins_round {
            " | "
        } else {
            ", "
        };
        order += &lane.name(node);
    }
    order + if lane.ticks(tick) > MOST { ", …" } else { "" }
}

pub fn side_suffix(record: &Record, side: Side) -> &'static str {
    match (record.sides().len(), side) {
        (1, _) => "",
        (_, Side::Forward) => " from S",
        (_, Side::Backward) => " from G",
    }
}

pub fn state_word(state: State) -> &'static str {
    match state {
        State::Scanned => "scanned",
        State::Queued => "in the frontier",
        State::Expanded => "expanded",
        _ => "not reached",
    }
}

/// The first tick in which two panels expand different nodes, with one of those nodes, and a sentence
/// that says so or says that there is none.
pub fn first_disagreement(race: &Race, panels: [usize; 2]) -> (Option<(usize, Node)>, String) {
    let pair = panels.map(|panel| race.lane(panel));
    let [one, other] = pair.map(Lane::label);
    if let Some(absent) = pair
        .iter()
        .find(|lane| !lane.can_run())
        .map(|lane| lane.label())
    {
        return (
            None,
            format!("{absent} sits this race out, so there is nothing to compare."),
        );
    }
    let nodes = |tick| pair.map(|lane| Some(lane.record()?.taken(tick)?.node));
    let Some(tick) = (1..=race.ticks()).find(|&tick| nodes(tick)[0] != nodes(tick)[1]) else {
        let finding = match race.is_solved() {
            true => "expand the same cell in every tick",
            false => "agree so far. The maze is still being solved",
        };
        return (
            None,
            format!("{one} and {other} {}.", race.space().reword(finding)),
        );
    };
    let deed = |node| format!("expands {}", race.problem().name(node));
    let [first, second] = nodes(tick).map(|node| node.map_or("has finished".into(), deed));
    let node = nodes(tick).into_iter().flatten().next();
    (
        Some(tick).zip(node),
        format!("At tick {tick}, {one} {first} and {other} {second}."),
    )
}
