//! What a screen reader says.

use pathrace::engine::{EdgeOrder, Graph, Heuristic, NodeId};

use super::lessons::Card;
use super::view::View;
use crate::analysis::inspect::{numbers, side_suffix, state_word};
use crate::analysis::race::Race;
use crate::analysis::space::{Node, Nodes};
use crate::analysis::verdict;
use crate::analysis::words::{decimal, listed};

/// A node, with what one panel's search knows of it.
pub fn node(race: &Race, tick: usize, panel: usize, node: Node) -> String {
    let (lane, what) = (race.lane(panel), race.problem().describe(node));
    let mut said = match (node, race.problem().graph()) {
        (Node::Cell(cell), _) => format!("Row {}, column {}: {what}.", cell.row, cell.col),
        (Node::Named(id), graph) => {
            let edges = graph.map(|graph| edges(graph, id, lane.contestant().heuristic));
            format!(
                "{}. {}",
                format!("Node {} {what}", lane.name(node)).trim(),
                edges.unwrap_or_default()
            )
        }
    };
    let Some(record) = lane.indexed() else {
        return said + lane.record().map_or("", |_| " Still working on the race.");
    };
    for &side in record.sides() {
        if let Some(known) = record.known(node, side, tick) {
            let [g, _, priority] = numbers(&known.visit, lane.space());
            let (name, from) = (lane.label(), side_suffix(record, side));
            let state = state_word(record.state(node, side, tick));
            said += &format!(" {name}{from}: {state}, g {g}, priority {priority}.");
        }
    }
    if lane
        .path(tick)
        .is_some_and(|path| path.nodes().contains(&node))
    {
        said += " On the path.";
    }
    said
}

/// A node's `h`, and the edges out of it and into it.
fn edges(graph: &Graph, node: NodeId, table: Heuristic) -> String {
    let spoken = |other, cost| format!("{} at cost {}", graph.name(other), decimal(cost));
    let out: Vec<String> = graph
        .edges_from(node, EdgeOrder::Alphabetical)
        .iter()
        .map(|edge| spoken(edge.to, edge.cost()))
        .collect();
    let into: Vec<String> = graph
        .edges()
        .filter(|edge| edge.to == node)
        .map(|edge| spoken(edge.from, edge.cost()))
        .collect();
    let list = |way: &str, ends: &[String]| {
        (!ends.is_empty()).then(|| format!("Edges {way} {}.", listed(ends)))
    };
    let h = graph
        .has_table(table)
        .then(|| format!("h {}.", decimal(graph.h(table, node))));
    let out = list("to", &out).or(Some("No edge leads on.".into()));
    [h, out, list("from", &into)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

/// What each panel on show did in a tick.
pub fn tick(race: &Race, tick: usize, view: &View) -> String {
    let mut said = format!("Tick {tick}.");
    for lane in view.lanes(race) {
        if let Some(taken) = lane.indexed().and_then(|record| record.taken(tick)) {
            let ended = lane.ended(tick).map_or("", |_| " and finished");
            said += &format!(
                " {} expanded {}{ended}.",
                lane.label(),
                lane.name(taken.node)
            );
        }
    }
    said
}

/// The verdict, and the answer to the lesson's question if it has one.
pub fn ending(race: &Race, tick: usize, card: Option<Card>) -> String {
    let verdict = verdict::in_full(race, tick).join(" ");
    match card.filter(|card| !card.question.is_empty() && !card.note.is_empty()) {
        Some(card) => format!("{verdict} The answer: {}", card.note),
        None => verdict,
    }
}
