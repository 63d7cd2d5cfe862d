//! What the rest of a program says about a graph: its costs, its nodes and its tables of `h`.

use std::collections::HashMap;

use super::super::{Found, is_numbered};
use super::ends;
use super::facts::{Atom, Fact};
use super::sources::{NODE_WORDS, Program, Source};
use crate::formats::import::tree::{Kind, Tree, Value};
use crate::formats::number::{is_amount, is_number, number};
use crate::formats::own::graph::listing::Listing;
use crate::formats::roles::{has_any, is_named_h};

/// A list with a name for each of so many numbered nodes.
pub fn labels<'a>(program: &Program<'a>, count: usize) -> Option<Vec<&'a str>> {
    let names = |source: &Source<'a>| {
        let items = source.values.first()?.inner().items();
        let name = |item: &'a Value<'a>| {
            item.items()
                .iter()
                .find(|field| field.name() == "id")
                .or(Some(item).filter(|it| it.kind == Kind::Text && it.key().is_none()))
        };
        (items.len() == count).then(|| items.iter().map(|item| Some(name(item)?.text)).collect())?
    };
    program.sources.iter().take(1000).find_map(names)
}

/// Some programs keep the costs apart from the edges, under keys such as `('S', 'A')` or `"SA"`. Gives
/// such a table, since it is no graph of its own.
pub fn add_costs<'p, 'a>(
    graph: &Source,
    program: &'p Program<'a>,
    listing: &mut Listing,
) -> Option<&'p Source<'a>> {
    listing
        .edges
        .iter()
        .all(|edge| edge.cost.is_none())
        .then_some(())?;
    // The words of a key stay apart, or 1 and 11 would be the same as 11 and 1.
    let letters = |names: &[&str]| {
        let words = names
            .iter()
            .flat_map(|name| name.split(|c: char| !c.is_alphanumeric()));
        Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
    };
    let is_table = |source: &&Source| {
        !std::ptr::eq(*source, graph)
            && !source.values.is_empty()
            && source.facts.len() * 2 >= listing.edges.len()
    };
    let (table, costs) = program.sources.iter().filter(is_table).find_map(|source| {
        let key = |fact: &Fact| {
            letters(&Vec::from_iter(
                fact.atoms
                    .iter()
                    .rev()
                    .skip(1)
                    .rev()
                    .map(|atom| &*atom.text),
            ))
        };
        let priced = source
            .facts
            .iter()
            .filter(|fact| fact.atoms.last().is_some_and(|cost| is_number(&cost.text)));
        let costs: HashMap<String, &Fact> = priced.map(|fact| (key(fact), fact)).collect();
        let cost_of = |ends: [usize; 2]| {
            let [from, to] = ends.map(|end| listing.names[end].as_str());
            let keys =
                [[from, to], [to, from]].map(|ends| [letters(&ends), letters(&[&ends.concat()])]);
            keys.as_flattened()
                .iter()
                .find_map(|key| costs.get(key))
                .copied()
        };
        Some((
            source,
            listing
                .edges
                .iter()
                .map(|edge| cost_of(edge.ends))
                .collect::<Option<Vec<&Fact>>>()?,
        ))
    })?;
    table.mark_as_data(&mut listing.usage);
    for (nth, fact) in costs.into_iter().enumerate() {
        listing.edges[nth].cost =
            Some(listing.amount(&fact.atoms.last()?.text, "cost", fact.value.line()));
        fact.take(listing, 3);
    }
    Some(table)
}

/// Where a program has several `graphs`, what stands after one and before the next belongs to it.
pub fn add(graph: &Source, graphs: &[&Source], program: &Program, tree: &Tree, found: &mut Found) {
    let first_line = |source: &Source| source.values[0].line();
    let next = graphs
        .iter()
        .map(|it| first_line(it))
        .filter(|&line| line > first_line(graph))
        .min();
    let is_first = graphs.iter().all(|it| first_line(it) >= first_line(graph));
    let own = if is_first { 0 } else { first_line(graph) }..next.unwrap_or(usize::MAX);
    let is_graph = |source: &Source| graphs.iter().any(|it| std::ptr::eq(*it, source));
    let others = program
        .sources
        .iter()
        .filter(|source| !source.values.is_empty());
    let (rivals, mut others): (Vec<&Source>, Vec<&Source>) =
        others.partition(|source| is_graph(source));
    for rival in rivals.iter().filter(|rival| !std::ptr::eq(**rival, graph)) {
        rival.mark_as_data(&mut found.listing.usage);
        rival
            .values
            .iter()
            .for_each(|value| found.listing.usage.take(value.text));
    }
    others.sort_by_key(|source| (!own.contains(&first_line(source)), !is_named_h(source.name)));
    for source in others {
        add_table(
            source,
            own.contains(&first_line(source)),
            &mut found.listing,
        );
    }
    ends::find(graph, program, tree, found);
    for stated in &mut found.listing.ends {
        let has_own = stated.iter().any(|(_, line)| own.contains(line));
        stated.retain(|(_, line)| !has_own || own.contains(line));
    }
}

/// Nodes that are objects go by the names that they were made with.
pub fn show_labels(program: &Program, listing: &mut Listing) {
    let labels = program
        .labels
        .iter()
        .filter(|(object, _)| listing.has(object));
    let labels: HashMap<&str, &str> = labels.map(|(&object, &label)| (object, label)).collect();
    labels
        .iter()
        .for_each(|(object, label)| listing.usage.take_between(object, label));
    listing.rename(|name| labels.get(name).unwrap_or(&name).to_string());
}

/// Takes a table that gives nodes their `h` or their places, or that only lists them.
fn add_table(source: &Source, is_near: bool, listing: &mut Listing) {
    let mut facts = std::borrow::Cow::from(&source.facts);
    let list = source.values[0].inner();
    if list.is_flat() && !list.is_dict() && list.callee().is_empty() && source.values.len() == 1 {
        // A plain list has an `h` for each numbered node in turn, or else it lists nodes.
        let atoms = |(nth, item): (usize, _)| {
            let node = is_named_h(source.name).then(|| Atom {
                text: nth.to_string().into(),
                is_string: false,
            });
            Fact {
                atoms: node.into_iter().chain([Atom::of(item)]).collect(),
                value: item,
                ..source.facts[0].clone()
            }
        };
        facts = list
            .items()
            .iter()
            .enumerate()
            .filter(|_| !source.facts.is_empty())
            .map(atoms)
            .collect();
    }
    let has_numbers = |fact: &&Fact, count: usize| {
        fact.atoms.len() == 1 + count && fact.atoms[1..].iter().all(|atom| is_amount(&atom.text))
    };
    let known = facts
        .iter()
        .filter(|fact| {
            fact.atoms
                .first()
                .is_some_and(|node| listing.has(&node.text))
        })
        .count();
    let mostly =
        |count| facts.iter().filter(|fact| has_numbers(fact, count)).count() * 2 > facts.len();
    // A table of any other name is an `h` if it is 0 somewhere, but not at the first node as distances are.
    let is_zero = |fact: &Fact| {
        fact.atoms
            .get(1)
            .is_some_and(|h| number(&h.text) == Some(0.0))
    };
    let is_like_h = || {
        !is_numbered(listing)
            && known * 2 >= listing.names.len()
            && facts.iter().any(is_zero)
            && !is_zero(&facts[0])
    };
    let table = listing
        .tables
        .iter()
        .position(Vec::is_empty)
        .filter(|&table| is_near || table == 0);
    let numbers = match table {
        _ if known * 2 <= facts.len() => return,
        Some(table) if mostly(1) && (is_named_h(source.name) || table == 0 && is_like_h()) => 1,
        _ if mostly(2) && has_any(source.name, "loc pos coord") => 2,
        _ if mostly(0)
            && (has_any(source.name, NODE_WORDS) && !has_any(source.name, "goal block visit")
                || known >= listing.names.len()) =>
        {
            0
        }
        _ => return,
    };
    source.mark_as_data(&mut listing.usage);
    listing.usage.variables.extend(
        source
            .variables
            .iter()
            .filter(|_| numbers == 1)
            .map(|&name| name.into()),
    );
    for fact in facts.iter().filter(|fact| has_numbers(fact, numbers)) {
        match &fact.atoms[..] {
            [node, h] => listing.h(table.unwrap_or(0), &node.text, &h.text, fact.value.line()),
            [node, x, y] => {
                _ = listing.describe(&node.text, &[("x", &x.text), ("y", &y.text)], ("", 0))
            }
            _ => _ = fact.list(listing),
        }
        fact.take(listing, 3);
    }
}
