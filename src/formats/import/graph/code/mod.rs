//! Graphs in a program or in JSON. `sources.rs` gathers what each variable states. Those that state edges are
//! graphs. `context.rs` finds their tables, and `ends.rs` their ends.

mod context;
mod ends;
mod facts;
mod sources;

use std::collections::HashSet;

use super::{Found, hangs_together, is_numbered, matrix};
use crate::formats::Rules;
use crate::formats::import::choice::Fit;
use crate::formats::import::tree::{self, Tree, Value};
use crate::formats::own::graph::listing::{ListedEdge, Listing, Way};
use crate::formats::roles::has_any;
use facts::{Atom, add_tuple, state};
use sources::{GRAPH_WORDS, Program, Source};

const MOST_GRAPHS: usize = 12;

/// The graphs that fit best, the largest first.
pub fn read(tree: &Tree, text: &str, current: &Rules) -> Vec<Found> {
    let program = Program::of(tree);
    let mut graphs: Vec<(&Source, Listing, Fit)> = Vec::new();
    for source in program
        .sources
        .iter()
        .filter(|source| !source.values.is_empty())
    {
        let readings = [
            as_matrix(source, &program),
            as_facts(source),
            as_numbered_lists(source, &program),
        ];
        let best = readings.into_iter().flatten().min_by_key(|(_, fit)| *fit);
        graphs.extend(best.map(|(listing, fit)| (source, listing, fit)));
        graphs.sort_by_key(|(_, listing, fit)| (*fit, std::cmp::Reverse(listing.edges.len())));
        graphs.truncate(MOST_GRAPHS);
    }
    let best = graphs.first().map(|(.., fit)| *fit);
    graphs.retain(|(.., fit)| Some(*fit) == best);
    let sources: Vec<&Source> = graphs.iter().map(|(source, ..)| *source).collect();
    let mut found = Vec::new();
    let mut spent: Vec<&Source> = Vec::new();
    for (source, mut listing, fit) in graphs {
        if spent.iter().any(|&table| std::ptr::eq(table, source)) {
            continue;
        }
        set_ways(source, &program, text, &mut listing);
        listing.usage.variables = source.variables.iter().map(|&name| name.into()).collect();
        source.mark_as_data(&mut listing.usage);
        if let Some(list) = source.values.iter().find(|value| value.is_unclosed) {
            listing.refuse(list.line(), "this bracket is never closed");
        }
        let mut graph = Found::new(listing, fit, current);
        graph.name = Some(if source.name.is_empty() {
            format!("line {}", source.values[0].line())
        } else {
            source.name.into()
        });
        graph.has_bare_names = source
            .facts
            .iter()
            .any(|fact| fact.atoms.first().is_some_and(|atom| !atom.is_literal()));
        spent.extend(context::add_costs(source, &program, &mut graph.listing));
        context::add(source, &sources, &program, tree, &mut graph);
        if graph.has_bare_names {
            context::show_labels(&program, &mut graph.listing);
        }
        found.push(graph);
    }
    found
}

/// An edge of `write_edgelist`, whose attributes are a dict.
pub fn edge_with_dict(
    ends: [&str; 2],
    dict: &str,
    line: usize,
    listing: &mut Listing,
) -> Option<()> {
    let (tree, mut facts) = (tree::parse(dict).ok()?, Vec::new());
    add_tuple(tree.statements.first()?.values.first()?, &[], &mut facts);
    listing.edge_with(ends, &facts[0].attributes, Way::Open, (dict, line));
    Some(())
}

fn is_named(source: &Source) -> bool {
    has_any(source.name, GRAPH_WORDS) || has_any(&source.calls, GRAPH_WORDS)
}

fn as_facts(source: &Source) -> Option<(Listing, Fit)> {
    let mut listing = Listing::default();
    let understood = source
        .facts
        .iter()
        .filter_map(|fact| fact.list(&mut listing))
        .count();
    (understood * 2 > source.facts.len() && !listing.edges.is_empty()).then_some(())?;
    let starts: HashSet<usize> = listing.edges.iter().map(|edge| edge.ends[0]).collect();
    let leads_on = listing
        .edges
        .iter()
        .any(|edge| edge.ends[0] != edge.ends[1] && starts.contains(&edge.ends[1]));
    let has_costs = listing
        .edges
        .iter()
        .any(|edge| edge.cost.is_some_and(|cost| cost > 1.0));
    // Pairs of numbers or of variables are mostly something else, and so is a dict that only renames.
    let has_strings = source
        .facts
        .iter()
        .any(|fact| fact.atoms.first().is_some_and(|atom| atom.is_string));
    let branches = starts.len() < listing.edges.len() || has_costs;
    let is_rows = source.values.len() == 1 && !source.values[0].inner().is_dict();
    let is_likely = has_strings || hangs_together(&listing) || leads_on && (has_costs || !is_rows);
    let fit = match is_named(source) {
        true if is_likely => Fit::Sure,
        false if leads_on && branches && has_strings => {
            if is_rows {
                Fit::Likely
            } else {
                Fit::Sure
            }
        }
        false if leads_on && branches && hangs_together(&listing) && (!is_rows || has_costs) => {
            if is_rows {
                Fit::Possible
            } else {
                Fit::Likely
            }
        }
        _ if has_strings || is_numbered(&listing) => Fit::Unlikely,
        _ => return None,
    };
    Some((listing, fit))
}

/// The rows of a source that is one list of lists.
fn rows<'a>(source: &Source<'a>) -> Option<&'a [Value<'a>]> {
    let list = source.values.first()?.inner();
    Some(list.items()).filter(|rows| {
        !list.is_dict()
            && rows.len() > 1
            && rows
                .iter()
                .all(|row| row.inner().is_list() && !row.is_dict())
    })
}

fn as_matrix(source: &Source, program: &Program) -> Option<(Listing, Fit)> {
    let list = source.values[0].inner();
    let keys = |list: &Value| {
        Vec::from_iter(
            list.items()
                .iter()
                .filter_map(|it| Some(it.key()?.text.to_owned())),
        )
    };
    let (values, names) = (list.items(), keys(list));
    let is_row = |row: &Value| {
        row.inner().is_flat() && row.inner().items().len() == values.len() && keys(row) == names
    };
    (values.iter().all(is_row) && !has_any(source.name, "edge")).then_some(())?;
    let rows = values.iter().map(|row| {
        let cells = row.inner().items().iter().map(|cell| cell.inner().text);
        let cells = cells.map(|cell| {
            program
                .constants
                .get(cell)
                .filter(|_| !has_any(cell, "inf"))
                .map_or(cell, |value| value.text)
        });
        matrix::Row {
            text: row.text,
            line: row.line(),
            cells: cells.collect(),
        }
    });
    let rows: Vec<matrix::Row> = rows.collect();
    let fit = match matrix::fit(&rows)? {
        Fit::Likely => Fit::Sure,
        _ if list.is_dict() => Fit::Sure,
        Fit::Possible if is_named(source) => Fit::Sure,
        Fit::Doubtful | Fit::Unlikely if has_any(source.name, "adj") => Fit::Likely,
        Fit::Doubtful if is_named(source) => Fit::Possible,
        Fit::Doubtful => Fit::Unlikely,
        fit => fit,
    };
    let mut listing = Listing::default();
    let names = Some(Vec::from_iter(names.iter().map(String::as_str))).filter(|_| list.is_dict());
    matrix::list(
        names
            .or_else(|| context::labels(program, rows.len()))
            .as_deref(),
        &rows,
        &mut listing,
    );
    // pandas writes such a dict column by column unless it is told otherwise.
    if list.is_dict() && !matrix::is_symmetric(&rows) {
        listing.usage.doubt(rows[0].text);
    }
    values
        .iter()
        .filter_map(Value::key)
        .for_each(|key| listing.usage.take(key.text));
    Some((listing, fit))
}

/// A list of neighbours for each node in turn, as in `[[1, 2], [], [0]]`. Even rows are more likely edges.
fn as_numbered_lists(source: &Source, program: &Program) -> Option<(Listing, Fit)> {
    let rows = rows(source).filter(|_| is_named(source))?;
    let is_even = |row: &Value| row.is_flat() && row.items().len() == rows[0].items().len();
    let labels = context::labels(program, rows.len());
    let (mut listing, mut facts) = (Listing::default(), Vec::new());
    for (nth, row) in rows
        .iter()
        .enumerate()
        .filter(|_| !rows.iter().take(100).all(is_even))
    {
        let label = labels.as_ref().map(|labels| labels[nth]);
        let node = Atom {
            text: label.map_or(nth.to_string(), Into::into).into(),
            is_string: label.is_some(),
        };
        listing.node(&node.text, row.line());
        state(row, &[node], &mut facts);
    }
    facts.iter_mut().for_each(|fact| fact.way = Way::One);
    let understood = facts
        .iter()
        .filter_map(|fact| fact.list(&mut listing))
        .count();
    let is_whole =
        understood == facts.len() && listing.names.len() == rows.len() && hangs_together(&listing);
    is_whole.then_some((listing, Fit::Sure))
}

/// Follows networkx, where the last word on an edge counts, and aima-python, whose `UndirectedGraph` lists each
/// node's own edges before the reverse ones.
fn set_ways(source: &Source, program: &Program, text: &str, listing: &mut Listing) {
    let setting = |name| {
        program
            .constants
            .get(name)
            .filter(|value| ["true", "false"].contains(&value.text))
            .map(|value| value.text == "true")
    };
    let stated = source
        .way
        .or(setting("directed").map(|is_directed| if is_directed { Way::One } else { Way::Both }));
    // Edges in a list may be added to such a graph in a loop.
    let in_text = match (text.contains("nx.DiGraph("), text.contains("nx.Graph(")) {
        (true, false) => Way::One,
        (false, true) => Way::Both,
        _ => Way::Open,
    };
    let is_aima = stated == Some(Way::Both)
        && !has_any(&source.calls, "nx. networkx")
        && source
            .facts
            .first()
            .is_some_and(|fact| fact.way == Way::One)
        && source.way.is_some();
    for edge in listing.edges.iter_mut().filter(|_| !is_aima) {
        edge.way = stated.unwrap_or(if edge.way == Way::Open {
            in_text
        } else {
            edge.way
        });
    }
    if is_aima {
        let reverse = |edge: &ListedEdge| ListedEdge {
            ends: [edge.ends[1], edge.ends[0]],
            ..*edge
        };
        listing
            .edges
            .iter_mut()
            .for_each(|edge| edge.way = Way::One);
        listing
            .edges
            .extend(Vec::from_iter(listing.edges.iter().map(reverse)));
    }
    let is_simple = has_any(&source.calls, "nx. networkx []")
        && !source.calls.contains("multi")
        && !has_any(&source.calls, "append push");
    if is_simple || setting("multigraph") == Some(false) {
        listing.merge_repeats();
    }
}
