//! Marks a row that a student has filled in, and says which cell is wrong and why.

use pathrace::engine::{NodeId, Setting, Side};

use super::remark::working_out;
use super::steps::{Entry, Step};
use super::{Column, Holds, Style, distance, plain};
use crate::analysis::exercise::marking::{Mark, mark};
use crate::analysis::explain::{conventions, pseudocode};
use crate::analysis::race::Lane;

/// The first thing that is wrong in a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub column: usize,
    pub why: String,
}

/// `typed` has a text for each of the `columns`.
pub fn mark_row(
    lane: &Lane,
    style: Style,
    tick: usize,
    columns: &[Column],
    typed: &[String],
) -> Option<Slip> {
    let step = Step::of(lane, tick)?;
    let mut cells = columns.iter().zip(typed).enumerate();
    cells.find_map(|(column, (own, typed))| {
        let why = match own.holds {
            Holds::Expanded => of_pick(lane, &step, typed),
            Holds::Frontier(side) => of_frontier(lane, style, &step, side, typed),
            Holds::Distance(node) => of_distance(lane, tick, node, typed),
            _ => None,
        }?;
        Some(Slip { column, why })
    })
}

/// The letters and numbers of a text, so that brackets, dashes, spaces and letter case make no difference.
fn words(text: &str) -> Vec<String> {
    let parts = text.split(|c: char| !c.is_alphanumeric() && c != '.' && c != '∞');
    let parts = parts
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| !word.is_empty());
    let word = |word: &str| match word.parse::<f64>() {
        Ok(number) if number.is_infinite() => "∞".into(),
        Ok(number) => number.to_string(),
        Err(_) => word.to_lowercase(),
    };
    parts.map(word).collect()
}

fn key(text: &str) -> String {
    words(text).concat()
}

fn of_pick(lane: &Lane, step: &Step, typed: &str) -> Option<String> {
    let is_named = |&node: &NodeId| words(&lane.name(node)) == words(typed);
    if is_named(&step.taken?.node) {
        return None;
    }
    let Some(picked) = lane.problem().nodes().find(is_named) else {
        return Some(
            lane.problem()
                .words()
                .fill("Write the name of the {node} that is expanded next."),
        );
    };
    mark(lane, step.tick - 1, picked)
        .filter(|(mark, _)| *mark != Mark::Right)
        .map(|(_, why)| why)
}

fn of_distance(lane: &Lane, tick: usize, node: NodeId, typed: &str) -> Option<String> {
    let (name, typed) = (lane.name(node), words(typed));
    let Some(cell) = distance(lane, tick, node) else {
        let why = format!("{name} has not been reached yet, so its distance is still ∞.");
        return Some(why).filter(|_| !typed.is_empty() && typed != ["∞"]);
    };
    let entry = lane.trace()?.visit(node, Side::Forward, tick)?;
    let parent = entry.parent.map(|parent| lane.name(parent));
    let [g, parent] = [lane.amount(entry.g), parent.unwrap_or_default()].map(|text| words(&text));
    // What is settled may be written again or left out, and a parent may be left out too.
    let is_settled = plain(&cell).is_empty() || entry.expanded_at.is_some();
    let ways = [
        g.concat(),
        [&g[..], &parent].concat().concat(),
        [&parent[..], &g].concat().concat(),
    ];
    let is_right = ways.contains(&typed.concat()) || is_settled && typed.is_empty();
    (!is_right).then(|| working_out(lane, &entry))
}

fn of_frontier(lane: &Lane, style: Style, step: &Step, side: Side, typed: &str) -> Option<String> {
    let entries = &step.frontiers[side as usize];
    let name = |entry: &Entry| entry.name(lane, style);
    let ways = |entry: &Entry| {
        let value = entry
            .value
            .map(|value| key(&lane.amount(value)))
            .unwrap_or_default();
        [key(&name(entry)) + &value, value + &key(&name(entry))]
    };
    // With nothing between the entries, all of them must still be there in order.
    let mut rest = key(typed);
    let is_next = |entry: &Entry| {
        let way = ways(entry).into_iter().find(|way| rest.starts_with(way));
        way.map(|way| rest.drain(..way.len())).is_some()
    };
    if entries.iter().all(is_next) && rest.is_empty() {
        return None;
    }
    let items = items(typed);
    let is_about = |item: &str, entry: &Entry| {
        let (item, name) = (key(item), key(&name(entry)));
        let value = item.strip_prefix(&name).or(item.strip_suffix(&name));
        value.is_some_and(|value| value.is_empty() || value.parse::<f64>().is_ok())
    };
    if let Some(extra) = items
        .iter()
        .find(|item| !entries.iter().any(|entry| is_about(item, entry)))
    {
        let is_dropped = step.dropped.iter().any(|entry| is_about(extra, entry));
        let why = if is_dropped {
            "this step leaves it out"
        } else {
            "it has been taken, or has not been added"
        };
        return Some(format!(
            "“{extra}” is not in the frontier after this step: {why}."
        ));
    }
    for entry in entries {
        if !items.iter().any(|item| is_about(item, entry)) {
            let when = if entry.is_new {
                "this step adds it"
            } else {
                "it was added earlier, and still waits"
            };
            return Some(format!("{} is missing: {when}.", name(entry)));
        } else if !items.iter().any(|item| ways(entry).contains(&key(item))) {
            return Some(of_value(lane, step, side, entry, &name(entry)));
        }
    }
    let search = lane.contestant();
    let ties = search
        .algorithm
        .takes(Setting::Ties)
        .then(|| format!(" Ties go to {}.", conventions::ties(search)));
    Some(match items.len() > entries.len() {
        true => "An entry stands there twice.".into(),
        false => format!(
            "The entries are right, but not their order. The next to be taken comes first: {}.{}",
            pseudocode::rule(lane),
            ties.unwrap_or_default()
        ),
    })
}

fn of_value(lane: &Lane, step: &Step, side: Side, entry: &Entry, name: &str) -> String {
    let Some(value) = entry.value else {
        return format!("{name} needs no number, since this search goes by the order of arrival.");
    };
    let queue = lane
        .trace()
        .map(|trace| trace.queue(side, step.tick))
        .unwrap_or_default();
    let visit = queue
        .iter()
        .find(|visit| visit.node == entry.node && visit.priority == entry.value);
    let how = visit.map(|visit| format!(" {}", working_out(lane, visit)));
    format!(
        "{name} needs the value {}.{}",
        lane.amount(value),
        how.unwrap_or_default()
    )
}

/// The entries of a list. A comma inside brackets parts none, as in the cell `(2,3)`.
fn items(typed: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_gap = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth <= 0 && matches!(c, ',' | ';')
    };
    typed
        .split(is_gap)
        .map(str::trim)
        .filter(|item| !key(item).is_empty())
        .collect()
}
