//! Boils a program's values down to facts: `{'S': [('A', 2)]}`, `[("S", "A", 2)]` and `addEdge("S", "A", 2)`
//! all state `S A 2`. Whatever fits no fact stays unused, and is asked about.

use std::borrow::Cow;
use std::collections::HashMap;

use super::super::attributes::Attribute;
use crate::formats::import::tree::{Kind, Value};
use crate::formats::number::{is_amount, is_number};
use crate::formats::own::graph::listing::{Listing, Way};
use crate::formats::roles::{Role, has_any, role};

#[derive(Clone, Debug)]
pub struct Atom<'a> {
    /// Only the number of a row is not borrowed from the text.
    pub text: Cow<'a, str>,
    pub is_string: bool,
}

#[derive(Clone, Debug)]
pub struct Fact<'a> {
    pub atoms: Vec<Atom<'a>>,
    pub attributes: Vec<Attribute<'a>>,
    pub way: Way,
    /// The value that states it, but for any keys on the way there.
    pub value: &'a Value<'a>,
}

impl<'a> Atom<'a> {
    pub fn of(value: &Value<'a>) -> Self {
        Self {
            text: value.inner().text.into(),
            is_string: value.inner().kind == Kind::Text,
        }
    }

    pub fn is_literal(&self) -> bool {
        self.is_string || is_amount(&self.text)
    }

    /// A sign is no name, and nor is a sum such as `x+1` or a negative number.
    fn is_name(&self) -> bool {
        self.text.contains(char::is_alphanumeric)
            && !self.text.starts_with('-')
            && (self.is_string || !self.text.contains(['+', '-', '*', '/', '[']))
    }
}

fn role_of(item: &Value) -> Option<Role> {
    role(item.key()?.text).filter(|_| !item.inner().is_list())
}

/// Whether its keys name the fields of an edge or a node. `Start` and `End` may as well be nodes with costs.
pub fn is_record(list: &Value) -> bool {
    let has = |wanted| {
        list.items().iter().take(20).any(|item| {
            role_of(item) == Some(wanted)
                && (item.kind == Kind::Text || !item.name().starts_with(char::is_uppercase))
        })
    };
    has(Role::Cost)
        || has(Role::Name)
        || has(Role::From) && has(Role::To)
        || list.items().iter().take(20).any(lists_neighbours)
}

fn lists_neighbours(item: &Value) -> bool {
    item.inner().is_list()
        && item
            .key()
            .is_some_and(|key| has_any(key.text, "neighbo edges children adjacent successors"))
}

/// Adds the facts that a value states about a `subject`: the keys on the way to it.
pub fn state<'a>(value: &'a Value<'a>, subject: &[Atom<'a>], facts: &mut Vec<Fact<'a>>) {
    let (list, items) = (value.inner(), value.inner().items());
    let is_pair = || match items {
        [to, cost] => {
            is_number(cost.text)
                && cost.kind == Kind::Word
                && (!is_number(to.text)
                    || !list.callee().is_empty() && !has_any(list.method(), "of list"))
        }
        _ => false,
    };
    let column = |wanted| {
        items.iter().take(20).find(|it| {
            it.is_flat()
                && it.key().is_some_and(|key| {
                    role(key.text) == Some(wanted) && !key.text.eq_ignore_ascii_case("start")
                })
        })
    };
    if let (Some(from), Some(to)) = (column(Role::From), column(Role::To)) {
        // A table that is written column by column, as pandas writes one.
        for (nth, (from, to)) in from.items().iter().zip(to.items()).enumerate() {
            let cost = column(Role::Cost).and_then(|costs| costs.items().get(nth));
            let atoms = [from, to].into_iter().chain(cost).map(Atom::of).collect();
            facts.push(Fact {
                atoms,
                attributes: Vec::new(),
                way: Way::Open,
                value: from,
            });
        }
    } else if !list.is_list()
        || is_record(list)
        || list.is_flat()
            && !list.is_dict()
            && (subject.len() != 1 || items.is_empty() || is_pair())
    {
        add_tuple(value, subject, facts);
    } else if subject.len() < 2 {
        // Of two entries with the same key, a program keeps the last.
        let last: HashMap<&str, usize> = items
            .iter()
            .enumerate()
            .filter_map(|(nth, item)| Some((item.key()?.text, nth)))
            .collect();
        for (nth, item) in items.iter().enumerate() {
            match item.key() {
                Some(key) if last[key.text] > nth => {}
                Some(key) if key.is_list() => state(
                    item,
                    &[
                        subject,
                        &Vec::from_iter(key.items().iter().take(3).map(Atom::of)),
                    ]
                    .concat(),
                    facts,
                ),
                Some(key) => state(item, &[subject, &[Atom::of(key)]].concat(), facts),
                None if item.is_dict() && !is_record(item) && item.items()[0].name() != "data" => {
                    state(item, subject, facts)
                }
                None => match item.items() {
                    // C++ and JavaScript write an entry of a map as a pair.
                    [node, list]
                        if subject.is_empty()
                            && !node.is_list()
                            && list.is_list()
                            && node.key().is_none()
                            && !is_record(list) =>
                    {
                        let first = facts.len();
                        state(list, &[Atom::of(node)], facts);
                        facts[first..]
                            .iter_mut()
                            .for_each(|fact| fact.way = Way::One);
                    }
                    _ => add_tuple(item, subject, facts),
                },
            }
        }
    }
}

/// Adds one fact with all that stands in a tuple, a record or the arguments of a call.
pub fn add_tuple<'a>(value: &'a Value<'a>, subject: &[Atom<'a>], facts: &mut Vec<Fact<'a>>) {
    let mut fact = Fact {
        atoms: subject.to_vec(),
        attributes: Vec::new(),
        way: Way::Open,
        value,
    };
    let (mut named, mut stack, mut lists) = (Vec::new(), vec![(value, None)], Vec::new());
    while let Some((next, key)) = stack.pop().filter(|_| fact.atoms.len() < 10) {
        match (key, next.inner().is_list()) {
            (Some(_), true) if lists_neighbours(next) => lists.push(next),
            (Some(key), true) if key != "data" && key != "attr_dict" => fact
                .attributes
                .push((key, next.text.trim_matches(['(', ')', '[', ']']))),
            (_, true) => stack.extend(
                next.inner()
                    .items()
                    .iter()
                    .take(50)
                    .rev()
                    .map(|item| (item, item.key().map(|key| key.text))),
            ),
            (None, false) => fact.atoms.push(Atom::of(next)),
            (Some(key), false) => match role(key) {
                Some(role @ (Role::From | Role::To | Role::Name)) => {
                    named.push((role as u8, Atom::of(next)))
                }
                _ => fact.attributes.push((key, next.inner().text)),
            },
        }
    }
    // Beside its two ends, an edge's own name is none of its nodes.
    named.sort_by_key(|(role, _)| *role);
    let count = if named
        .first()
        .is_some_and(|(role, _)| *role == Role::From as u8)
    {
        2
    } else {
        1
    };
    fact.atoms
        .extend(named.into_iter().take(count).map(|(_, atom)| atom));
    let node = fact.atoms.first().cloned();
    facts.push(fact);
    lists
        .iter()
        .for_each(|list| state(list, node.as_slice(), facts));
}

impl Fact<'_> {
    /// Lists it as a node or an edge. None if it is neither.
    pub fn list(&self, listing: &mut Listing) -> Option<()> {
        let (source, atoms) = ((self.value.text, self.value.line()), &self.atoms[..]);
        let is_nothing = |atom: &Atom| {
            !atom.is_string && ["None", "null", "nil", "undefined"].contains(&&*atom.text)
        };
        let is_numbered = |atom: &Atom| is_number(&atom.text);
        let (from, to, cost) = match atoms {
            [node, rest @ ..]
                if node.is_name() && rest.len() < 2 && rest.iter().all(is_nothing) =>
            {
                listing.node(&node.text, source.1);
                listing.describe(&node.text, &self.attributes, source);
                self.take(listing, 2);
                return Some(());
            }
            [cost, from, to] | [from, cost, to]
                if is_numbered(cost)
                    && !cost.is_string
                    && !is_numbered(from)
                    && !is_amount(&to.text) =>
            {
                (from, to, Some(cost))
            }
            [from, to] => (from, to, None),
            [from, to, cost, rest @ ..]
                if is_amount(&cost.text)
                    && (rest.is_empty() || from.is_string && rest.len() < 3) =>
            {
                (from, to, Some(cost))
            }
            _ => return None,
        };
        let are_alike = is_numbered(from) == is_numbered(to) || from.is_string && to.is_string;
        (are_alike && from.is_name() && to.is_name() && !is_nothing(to)).then_some(())?;
        let mut attributes = self.attributes.clone();
        attributes.extend(cost.map(|cost| ("cost", &*cost.text)));
        listing.edge_with([&from.text, &to.text], &attributes, self.way, source);
        self.take(listing, 3);
        Some(())
    }

    /// Marks its first few atoms as used, and with a record all of that.
    pub fn take(&self, listing: &mut Listing, atoms: usize) {
        self.atoms
            .iter()
            .take(atoms)
            .for_each(|atom| listing.usage.take(&atom.text));
        let has_lists = self.value.items().iter().any(lists_neighbours);
        match self.atoms.len() <= atoms && !has_lists {
            true => listing.usage.take(self.value.text),
            false => self
                .attributes
                .iter()
                .for_each(|(_, value)| listing.usage.take(value)),
        }
    }
}
