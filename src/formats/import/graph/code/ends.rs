//! Where a program says that its search begins and ends.

use super::super::{Found, is_numbered};
use super::facts::{Atom, Fact};
use super::sources::{Program, Source};
use crate::formats::import::leftover::SEARCHING;
use crate::formats::import::tree::{Kind, Tree, Value};
use crate::formats::roles::has_any;

pub fn find(graph: &Source, program: &Program, tree: &Tree, found: &mut Found) {
    let rivals = rival_costs(&graph.facts);
    let mut ends = Ends {
        graph,
        program,
        found,
    };
    tree.walk(&mut |value, statement| {
        // networkx is told which attribute to search by, as in `weight='time'`.
        if value.kind == Kind::Text && value.name() == "weight" && rivals.contains(&value.text) {
            ends.found.listing.usage.doubt(value.text);
        }
        // The heading of a function is no call, and only its defaults say anything.
        if !statement.is_heading || value.key().is_some() {
            ends.visit(value, [0, graph.scope].contains(&statement.scope));
        }
    });
}

/// The attributes of an edge that were passed over, because it also has a `weight` or a `cost`.
fn rival_costs<'a>(facts: &[Fact<'a>]) -> Vec<&'a str> {
    let is_cost = |key: &&str| ["weight", "cost"].contains(key);
    let keys = |fact: &Fact<'a>| Vec::from_iter(fact.attributes.iter().map(|&(key, _)| key));
    let mut rivals = facts
        .iter()
        .map(keys)
        .find(|keys| keys.iter().any(is_cost))
        .unwrap_or_default();
    rivals.retain(|key| !is_cost(key));
    rivals
}

struct Ends<'p, 'a> {
    graph: &'p Source<'a>,
    program: &'p Program<'a>,
    found: &'p mut Found,
}

impl Ends<'_, '_> {
    /// The nodes that a value names, by itself, in a list or through a variable.
    fn nodes(&self, value: &Value) -> Option<Vec<String>> {
        let name = |value: &Value| {
            let is_literal = Atom::of(value).is_literal()
                || self.found.has_bare_names && self.found.listing.has(value.text);
            let literal = if is_literal {
                value
            } else {
                *self
                    .program
                    .constants
                    .get(value.text)
                    .filter(|it| Atom::of(it).is_literal())?
            };
            self.found.listing.known(literal.inner().text).ok()
        };
        match value.inner() {
            list if list.is_list() => list
                .items()
                .iter()
                .take(100)
                .map(name)
                .collect::<Option<Vec<_>>>()
                .filter(|all| !all.is_empty() && list.callee().is_empty() && !list.is_dict()),
            one => Some(vec![name(one)?]),
        }
    }

    /// Notes variables that are named like an end, and calls such as `search(graph, 'S', 'G')`.
    fn visit(&mut self, value: &Value, is_in_reach: bool) {
        let is_data = |values: &[&Value]| {
            let before =
                &values[..values.partition_point(|data| data.text.as_ptr() <= value.text.as_ptr())];
            before.last().is_some_and(|data| {
                data.text
                    .as_bytes()
                    .as_ptr_range()
                    .contains(&value.text.as_ptr())
            })
        };
        if value.key().is_none() && value.callee().is_empty() || is_data(&self.graph.values) {
            return;
        }
        if let Some(end) = value.key().and(value.end_named()) {
            return self.state(end, value);
        }
        let names_graph = |name: &str| self.graph.variables.contains(&name);
        let is_about_it = names_graph(value.owner())
            || value
                .items()
                .iter()
                .any(|item| item.kind == Kind::Word && names_graph(item.text));
        let searches = has_any(value.method(), SEARCHING) || has_any(value.method(), "problem");
        let edits = has_any(
            value.method(),
            "add remove delete edge connect link put append insert set_ get has print update neighbo heuristic",
        );
        let repeats_ends = || matches!(value.items(), [start, goal] if [start, goal].iter().zip(&self.found.listing.ends).all(|(end, stated)| stated.first().is_some_and(|it| Some(&it.0) == self.nodes(end).as_ref())));
        if value.is_list()
            && (searches || is_in_reach && !edits && (is_about_it || repeats_ends()))
            && !has_any(value.method(), "add remove update")
        {
            let arguments = value
                .items()
                .iter()
                .filter(|item| item.key().is_none() && self.nodes(item).is_some());
            let arguments: Vec<&Value> = arguments.take(3).collect();
            // A number may as well be a count or a limit, and one node alone may be either end.
            let is_sure = !is_numbered(&self.found.listing)
                && (arguments.len() == 2
                    || searches
                        && arguments.len() == 1
                        && !has_any(value.method(), "path route cost"));
            for (end, argument) in arguments.into_iter().enumerate().take(2) {
                match is_sure {
                    true => self.state(end, argument),
                    false if searches => {
                        self.found.hints[end] = self.nodes(argument).and_then(|mut all| all.pop())
                    }
                    false => {}
                }
            }
        }
    }

    fn state(&mut self, end: usize, value: &Value) {
        if let Some(names) = self
            .nodes(value)
            .filter(|names| end == 1 || names.len() == 1)
        {
            let constant = self
                .program
                .constants
                .get(value.text)
                .filter(|_| value.kind == Kind::Word);
            let usage = &mut self.found.listing.usage;
            [value]
                .into_iter()
                .chain(constant.copied())
                .for_each(|value| usage.take(value.text));
            self.found.listing.ends[end].push((names, value.line()));
        } else if value.kind == Kind::Text
            && value.text.len() < 40
            && value.text.contains(char::is_alphanumeric)
        {
            self.found.listing.usage.doubt(value.text);
        }
    }
}
