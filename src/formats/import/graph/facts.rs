//! Boils the values of a program down to facts, and tells which of those are edges.

use std::collections::HashSet;

use super::listing::{Listing, Role, Way, is_amount, is_number, role};
use super::matrix;
use super::values::{Atom, Entry, List, Value};

/// One of these is in the name of whatever holds or adds edges.
const GRAPH_WORDS: [&str; 10] = [
    "edge", "graph", "adj", "road", "route", "connect", "link", "neighbo", "distance", "flight",
];

pub(super) type Fact<'a> = Vec<Atom<'a>>;

/// A variable or a function, and all that it states.
pub(super) struct Source<'a> {
    pub name: String,
    pub way: Way,
    pub facts: Vec<Fact<'a>>,
}

pub(super) fn is_about_a_graph(name: &str) -> bool {
    GRAPH_WORDS.iter().any(|word| name.contains(word))
}

/// A sign by itself is neither, and nor is a sum such as `x+1`.
fn is_name_or_number(atom: &Atom) -> bool {
    let is_sum = atom.text.starts_with(char::is_alphabetic)
        && atom.text.ends_with(|c: char| c.is_ascii_digit())
        && atom.text.contains(['+', '-']);
    atom.text.contains(char::is_alphanumeric) && (atom.is_string || !is_sum)
}

/// Adds the facts that a value states about a `subject`: the keys on the way to it. None if it has no
/// shape that a graph or a table is kept in.
pub(super) fn state<'a>(
    value: &Value<'a>,
    subject: &[Atom<'a>],
    facts: &mut Vec<Fact<'a>>,
) -> Option<()> {
    let mut add = |more: &[Atom<'a>]| facts.push([subject, more].concat());
    let Some(list) = value.list() else {
        let atom = value.atom()?;
        let is_nothing =
            !atom.is_string && ["None", "null", "nil", "undefined"].contains(&atom.text);
        add(&[atom][..usize::from(!is_nothing)]);
        return Some(());
    };
    if let Some(fields) = record(list) {
        add(&fields);
    } else if list.is_dict() && subject.len() < 2 {
        for entry in &list.entries {
            // A dict of dicts of lists is a file with several parts, which are visited one by one.
            let is_too_deep = subject.len() == 1
                && entry
                    .value
                    .list()
                    .is_some_and(|inner| record(inner).is_none());
            if is_too_deep {
                return None;
            }
            state(&entry.value, &[subject, &[entry.key?]].concat(), facts)?;
        }
    } else if let Some(atoms) = list.atoms() {
        let is_tuple = atoms.len() == 2
            && is_number(atoms[1].text)
            && (subject.is_empty() || !is_number(subject[0].text) || !list.callee.is_empty());
        match subject.len() {
            _ if list.entries.iter().any(|entry| entry.key.is_some()) => return None,
            1 if is_tuple => add(&atoms),
            1 if atoms.is_empty() => add(&[]),
            1 => atoms.iter().for_each(|&neighbour| add(&[neighbour])),
            _ => return None,
        }
    } else {
        for entry in list.entries.iter().filter(|_| subject.len() < 2) {
            let item = entry.value.list().filter(|_| entry.key.is_none())?;
            let atoms = record(item)
                .or_else(|| tuple(item))
                .filter(|atoms| (1..=3).contains(&atoms.len()))?;
            // A whole edge under a key means that the key is no node, but the name of the list.
            let names = atoms.iter().filter(|atom| !is_amount(atom.text)).count();
            if !subject.is_empty() && names > 1 {
                return None;
            }
            add(&atoms);
        }
    }
    Some(())
}

/// The atoms of `('S', 'A', 2)`, `('S', 'A', {'weight': 2})` or `{'A': 2}`.
fn tuple<'a>(list: &List<'a>) -> Option<Fact<'a>> {
    let mut atoms = Vec::new();
    for Entry { key, value } in &list.entries {
        atoms.extend(key.filter(|key| role(key.text).is_none()));
        atoms.extend(
            value
                .atom()
                .map(|atom| vec![atom])
                .or_else(|| record(value.list()?))?,
        );
    }
    Some(atoms)
}

/// The ends and the cost in a dict with keys such as `from`, `to` and `weight`, or a node's name and its `h`.
fn record<'a>(list: &List<'a>) -> Option<Fact<'a>> {
    let field = |wanted| {
        let is_it = |entry: &&Entry| entry.key.is_some_and(|key| role(key.text) == Some(wanted));
        list.entries.iter().take(10).find(is_it)?.value.atom()
    };
    let named = |names: &[&str]| {
        list.entries
            .iter()
            .take(10)
            .find(|entry| entry.key.is_some_and(|key| names.contains(&key.text)))?
            .value
            .atom()
    };
    // A node called h would have neighbours beside it, and no name.
    if let Some(h) = named(&["h", "heuristic"])
        && let name = named(&["id", "name", "label"])
        && (name.is_some() || list.entries.len() == 1 && !list.callee.is_empty())
    {
        return Some(name.into_iter().chain([h]).collect());
    }
    // `Start` and `End` may just as well be nodes in a dict of costs.
    match [Role::From, Role::To, Role::Cost].map(field) {
        [from, to, Some(cost)] => Some(from.into_iter().chain(to).chain([cost]).collect()),
        [Some(from), Some(to), None]
            if list.entries.len() < 4
                && list
                    .entries
                    .iter()
                    .all(|entry| entry.value.atom().is_some())
                && list.entries[0].key?.text.starts_with(char::is_lowercase) =>
        {
            Some(vec![from, to])
        }
        _ => None,
    }
}

/// The rows of a square of numbers.
pub(super) fn rows_of<'a>(list: &List<'a>) -> Option<Vec<matrix::Row<'a>>> {
    let row = |entry: &Entry<'a>| {
        let cells = &entry
            .value
            .list()
            .filter(|row| row.entries.len() == list.entries.len())?
            .entries;
        // `float('inf')` is a call.
        let cell = |cell: &Entry<'a>| {
            cell.value
                .atom()
                .or_else(|| cell.value.list()?.atoms()?.pop())
        };
        let cells: Vec<Atom> = cells.iter().map(cell).collect::<Option<_>>()?;
        Some((cells[0].line, cells.iter().map(|cell| cell.text).collect()))
    };
    let rows: Vec<matrix::Row> = list.entries.iter().map(row).collect::<Option<_>>()?;
    (rows.len() > 2 && matrix::is_matrix(&rows)).then_some(rows)
}

impl<'a> Source<'a> {
    /// The facts without those that a function's own body or heading states with its variables, and
    /// without a first argument that is the graph itself.
    pub(super) fn usual_facts(&self) -> Vec<&[Atom<'a>]> {
        let is_literal = |atom: &Atom| atom.is_string || is_amount(atom.text);
        let first_name = self
            .facts
            .last()
            .and_then(|fact| fact.first())
            .filter(|atom| !is_literal(atom));
        let is_argument = |fact: &&Fact| {
            fact.len() > 2
                && fact[0].text == first_name.map_or("", |atom| atom.text)
                && fact[1..].iter().all(is_literal)
        };
        let skipped = usize::from(
            self.way == Way::Open
                && self.facts.iter().filter(is_argument).count() * 2 > self.facts.len(),
        );
        let mut facts: Vec<&[Atom]> = self
            .facts
            .iter()
            .filter_map(|fact| fact.get(skipped..))
            .filter(|fact| !fact.is_empty())
            .collect();
        if facts
            .iter()
            .filter(|fact| fact.iter().any(is_literal))
            .count()
            * 2
            > facts.len()
        {
            facts.retain(|fact| fact.iter().any(is_literal));
        }
        facts
    }

    pub(super) fn as_graph(&self, insists: bool) -> Option<Listing> {
        let (facts, mut listing) = (self.usual_facts(), Listing::default());
        for fact in &facts {
            let line = fact[0].line;
            match fact[..] {
                _ if !fact.iter().all(is_name_or_number) => return None,
                [node] => _ = listing.node(node.text, line),
                [cost, from, to] | [from, cost, to]
                    if is_number(cost.text) && !is_number(from.text) && !is_amount(to.text) =>
                {
                    listing.edge([from.text, to.text], Some(cost.text), self.way, line)
                }
                [from, to, ..] if is_number(from.text) != is_number(to.text) => return None,
                [from, to] => listing.edge([from.text, to.text], None, self.way, line),
                [from, to, cost, ..]
                    if is_amount(cost.text) && (fact.len() == 3 || from.is_string) =>
                {
                    listing.edge([from.text, to.text], Some(cost.text), self.way, line)
                }
                _ => return None,
            }
        }
        let sources: HashSet<usize> = listing.edges.iter().map(|edge| edge.ends[0]).collect();
        let leads_on = listing
            .edges
            .iter()
            .any(|edge| sources.contains(&edge.ends[1]));
        // Pairs of numbers or of variables are mostly something else, and so is a dict that only renames.
        let has_strings = facts.iter().any(|fact| {
            fact.iter()
                .any(|atom| atom.is_string && !is_number(atom.text))
        });
        let has_costs = facts.iter().any(|fact| fact.len() > 2);
        let branches = sources.len() < listing.edges.len() || has_costs;
        let is_small_and_weighted = leads_on
            && listing
                .edges
                .iter()
                .all(|edge| edge.ends[0] != edge.ends[1])
            && listing.edges.iter().any(|edge| edge.cost > 1.0);
        let is_graph = match is_about_a_graph(&self.name) || insists {
            true => {
                !listing.edges.is_empty()
                    && (has_strings || listing.is_like_a_graph() || is_small_and_weighted)
                    && listing.names.iter().all(|name| !name.starts_with('-'))
            }
            false => {
                leads_on
                    && branches
                    && (has_strings || self.way != Way::Open && listing.is_like_a_graph())
            }
        };
        is_graph.then_some(listing)
    }
}
