//! A graph in a program or in JSON.
//!
//! Every variable, and every function that is called again and again, is boiled down to facts:
//! `{'S': [('A', 2)]}`, `[("S", "A", 2)]` and `addEdge("S", "A", 2)` all state `S A 2`. The variable with
//! the most facts that are edges is the graph, and one whose facts give each node a number is an `h`.

use std::collections::{BTreeMap, HashMap};

use super::facts::{Fact, Source, is_about_a_graph, rows_of, state};
use super::listing::{Listing, Way, is_amount, is_number, number};
use super::matrix;
use super::values::{Atom, Entry, List, Value, parse};
use crate::formats::import::ends::end_named;

#[derive(Default)]
struct Program<'a> {
    sources: Vec<Source<'a>>,
    /// Where in `sources` the statements about each name are gathered.
    statements: BTreeMap<String, usize>,
    matrices: Vec<(String, Vec<matrix::Row<'a>>)>,
    /// The variables that are named like a start (0) or a goal (1).
    ends: Vec<(usize, Vec<Atom<'a>>)>,
    /// Each call that has two strings, as `search(graph, 'S', 'G')` does.
    routes: Vec<(&'a str, [Atom<'a>; 2])>,
    /// Lists of strings, one of which may name the rows of a matrix.
    labels: Vec<Vec<&'a str>>,
    /// A plain list of `h`, for nodes that are numbered from 0.
    numbered_h: Vec<Atom<'a>>,
}

pub(super) fn read(text: &str, insists: bool) -> Option<Listing> {
    // The fence round code in a chat message would make one string of it all.
    let text = text.replace("```", "");
    let (whole, unclosed) = parse(&text)?;
    let mut program = Program::default();
    program.visit(&whole, "");
    let graphs = program
        .sources
        .iter()
        .filter_map(|source| source.as_graph(insists));
    let mut listing = graphs
        .rev()
        .max_by_key(|listing| {
            listing.edges.len()
                + listing
                    .edges
                    .iter()
                    .filter(|edge| edge.way != Way::Open)
                    .count()
        })
        .or_else(|| program.matrix(insists))?;
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let stated = [
        (Way::One, says(&["DiGraph(", "\"directed\": true"])),
        (Way::Both, says(&["nx.Graph(", "\"directed\": false"])),
    ];
    if let [(way, true), (_, false)] | [(_, false), (way, true)] = stated {
        listing
            .edges
            .iter_mut()
            .filter(|edge| edge.way == Way::Open)
            .for_each(|edge| edge.way = way);
    }
    if let Some(line) = unclosed {
        listing.refuse(line, "this bracket is never closed");
    }
    program.add_costs(&mut listing);
    program.add_tables(&mut listing);
    program.add_ends(&mut listing);
    Some(listing)
}

fn is_named_h(name: &str) -> bool {
    name.starts_with('h') || name.contains("heur")
}

impl<'a> Program<'a> {
    /// Notes the variables and the statements in a list, however deep they lie.
    fn visit(&mut self, list: &List<'a>, name: &str) {
        for (nth, Entry { key, value }) in list.entries.iter().enumerate() {
            let name = key.map_or(name.into(), |key| key.text.to_lowercase());
            if let Some(end) = key.and_then(|_| end_named(name.strip_suffix('s').unwrap_or(&name)))
            {
                self.ends.extend(
                    value
                        .atom()
                        .map(|atom| vec![atom])
                        .or(value.list().and_then(List::atoms))
                        .map(|names| (end, names)),
                );
            }
            let (Value::List(outer), Some(inner)) = (value, value.list()) else {
                continue;
            };
            let is_statement = key.is_none()
                && !outer.callee.is_empty()
                && self.statement(outer, &list.entries[nth + 1..]).is_some();
            if is_statement && outer.atoms().is_none() {
                continue;
            }
            let strings: Vec<Atom> = outer
                .entries
                .iter()
                .filter_map(|entry| entry.value.atom())
                .filter(|atom| atom.is_string)
                .collect();
            match strings[..] {
                [start, goal] if !outer.callee.is_empty() => {
                    self.routes.push((outer.callee, [start, goal]))
                }
                _ if strings.len() == outer.entries.len() => self
                    .labels
                    .push(strings.iter().map(|atom| atom.text).collect()),
                _ => {}
            }
            if let Some((owner, node)) = key
                .and_then(|key| Some((key.text.rsplit_once('.')?, key)))
                .map(|((owner, text), key)| {
                    (
                        owner,
                        Atom {
                            text,
                            is_string: true,
                            ..key
                        },
                    )
                })
                && !["self", "this"].contains(&owner)
            {
                let mut facts = Vec::new();
                if state(value, &[node], &mut facts).is_some() {
                    self.gather(owner, Way::One, facts);
                    continue;
                }
            }
            if let Some(numbers) = inner.atoms().filter(|atoms| {
                is_named_h(&name)
                    && !inner.is_dict()
                    && atoms.iter().all(|atom| is_amount(atom.text))
            }) {
                self.numbered_h = numbers;
            }
            self.matrices
                .extend(rows_of(inner).map(|rows| (name.clone(), rows)));
            let mut facts = Vec::new();
            let is_understood = state(value, &[], &mut facts).is_some();
            if is_understood {
                let way = match inner.is_dict() {
                    _ if outer.callee.to_lowercase().contains("undirected") => Way::Both,
                    true => Way::One,
                    false => Way::Open,
                };
                self.sources.extend((!facts.is_empty()).then(|| Source {
                    name: name.clone() + &outer.callee.to_lowercase(),
                    way,
                    facts,
                }));
            }
            if !is_understood || !outer.callee.is_empty() && !inner.is_dict() {
                self.visit(outer, &name);
            }
        }
    }

    /// `addEdge("S", "A", 2)`, `h.put("S", 6)`, `graph['S'] = […]` or `adj[0].push_back({1, 2})`.
    fn statement(&mut self, first: &List<'a>, following: &[Entry<'a>]) -> Option<()> {
        let (mut subject, mut facts, mut following) = (Vec::new(), Vec::new(), following.iter());
        if first.is_index {
            subject.extend(first.atoms()?);
            let value = loop {
                match &following.next().filter(|entry| entry.key.is_none())?.value {
                    Value::List(index) if index.is_index && index.callee.is_empty() => {
                        subject.extend(index.atoms()?)
                    }
                    value => break value,
                }
            };
            state(value, &subject, &mut facts)?;
        } else if let [
            Entry {
                value: Value::Atom(node),
                ..
            },
            Entry {
                value: list @ Value::List(_),
                ..
            },
        ] = &first.entries[..]
        {
            state(list, &[*node], &mut facts)?;
        } else {
            facts.push(first.atoms()?);
        }
        let name = first.callee.to_lowercase();
        let way = match facts.len() > 1 || first.is_index {
            _ if name.contains("undirected") => Way::Both,
            true => Way::One,
            false => Way::Open,
        };
        self.gather(&name, way, facts);
        Some(())
    }

    fn gather(&mut self, name: &str, way: Way, facts: Vec<Fact<'a>>) {
        let place = *self
            .statements
            .entry(name.to_lowercase())
            .or_insert(self.sources.len());
        if place == self.sources.len() {
            self.sources.push(Source {
                name: name.to_lowercase(),
                way,
                facts: Vec::new(),
            });
        }
        self.sources[place].facts.extend(facts);
    }

    /// Some programs keep the costs apart from the edges, under keys such as `('S', 'A')` or `"SA"`.
    fn add_costs(&self, listing: &mut Listing) {
        if listing.edges.iter().any(|edge| edge.cost != 1.0) {
            return;
        }
        let letters = |names: &[&str]| names.concat().replace(|c: char| !c.is_alphanumeric(), "");
        let facts = self
            .sources
            .iter()
            .flat_map(|source| &source.facts)
            .filter_map(|fact| fact.split_last());
        let priced = facts.filter(|(cost, _)| is_number(cost.text));
        let costs: HashMap<String, &Atom> = priced
            .map(|(cost, names)| {
                (
                    letters(&names.iter().map(|name| name.text).collect::<Vec<_>>()),
                    cost,
                )
            })
            .collect();
        for nth in 0..listing.edges.len() {
            let [from, to] = listing.edges[nth]
                .ends
                .map(|end| listing.names[end].as_str());
            if let Some(cost) = costs
                .get(&letters(&[from, to]))
                .or(costs.get(&letters(&[to, from])))
                .filter(|_| !is_number(from))
            {
                listing.edges[nth].cost = listing.amount(cost.text, "cost", cost.line);
            }
        }
    }

    fn matrix(&self, insists: bool) -> Option<Listing> {
        let is_wanted = |(name, rows): &&(String, Vec<matrix::Row>)| {
            let is_named =
                name.contains("adj") || is_about_a_graph(name) && matrix::is_symmetric(rows);
            insists || matrix::is_plainly_one(rows) || is_named && matrix::has_no_loops(rows)
        };
        let (_, rows) = self
            .matrices
            .iter()
            .filter(is_wanted)
            .max_by_key(|(_, rows)| rows.len())?;
        let mut listing = Listing::default();
        match self.labels.iter().find(|names| names.len() == rows.len()) {
            Some(names) => matrix::list(names, rows, &mut listing),
            None => matrix::list_numbered(rows, &mut listing),
        }
        Some(listing)
    }

    fn add_tables(&self, listing: &mut Listing) {
        let is_about_nodes = |source: &&Source, numbers: usize| {
            let facts = source.usual_facts();
            let known = facts
                .iter()
                .filter(|fact| listing.has(fact[0].text))
                .count();
            let is_numbers = facts.iter().all(|fact| {
                fact.len() == 1 + numbers && fact[1..].iter().all(|atom| is_amount(atom.text))
            });
            is_numbers && known * 2 > facts.len() && known * 2 >= listing.names.len()
        };
        let mut tables: Vec<&Source> = self
            .sources
            .iter()
            .filter(|source| is_about_nodes(source, 1))
            .collect();
        // Where nodes are numbers, a list of edges would pass for a table.
        if tables.iter().any(|source| is_named_h(&source.name))
            || listing.names.iter().any(|name| is_number(name))
        {
            tables.retain(|source| is_named_h(&source.name));
        }
        // A search keeps its own distances in such tables too, but a distance to the goal is an h.
        tables.retain(|source| {
            is_named_h(&source.name)
                || ![
                    "dist",
                    "dists",
                    "distance",
                    "distances",
                    "cost",
                    "costs",
                    "g",
                    "g_score",
                    "f_score",
                ]
                .contains(&source.name.as_str())
        });
        let is_named_places = |source: &&Source| {
            ["loc", "pos", "coord"]
                .iter()
                .any(|word| source.name.contains(word))
        };
        let places = self
            .sources
            .iter()
            .filter(is_named_places)
            .find(|source| is_about_nodes(source, 2));
        for (table, source) in tables.into_iter().take(4).enumerate() {
            for fact in source.usual_facts() {
                listing.h(table, fact[0].text, fact[1].text, fact[0].line);
            }
        }
        let numbers: Vec<String> = (0..self.numbered_h.len())
            .map(|nth| nth.to_string())
            .collect();
        if listing.tables[0].is_empty() && numbers.iter().all(|name| listing.has(name)) {
            numbers
                .iter()
                .zip(&self.numbered_h)
                .for_each(|(name, h)| listing.h(0, name, h.text, h.line));
        }
        // In a program's coordinates y grows upward.
        let place = |fact: &&[Atom]| {
            Some((
                fact[0].text.into(),
                (number(fact[1].text)?, -number(fact[2].text)?),
            ))
        };
        listing.places.extend(
            places
                .map(Source::usual_facts)
                .unwrap_or_default()
                .iter()
                .filter_map(place),
        );
    }

    fn add_ends(&self, listing: &mut Listing) {
        let are_nodes =
            |names: &[Atom]| !names.is_empty() && names.iter().all(|name| listing.has(name.text));
        let is_repeated = |callee: &str| {
            self.statements
                .get(&callee.to_lowercase())
                .is_some_and(|&place| self.sources[place].facts.len() >= listing.edges.len())
        };
        let adds_edges = |callee: &str| {
            ["add", "edge", "connect", "link", "put", "append", "insert"]
                .iter()
                .any(|word| callee.to_lowercase().contains(word))
        };
        let route = self.routes.iter().find(|(callee, route)| {
            are_nodes(route) && !adds_edges(callee) && !is_repeated(callee)
        });
        let ends = [0, 1].map(|wanted| {
            let is_end = |(end, names): &&(usize, Vec<Atom>)| {
                *end == wanted && are_nodes(names) && (wanted == 1 || names.len() == 1)
            };
            let assigned = self
                .ends
                .iter()
                .find(is_end)
                .map(|(_, names)| names.clone());
            assigned
                .or(route.map(|(_, route)| vec![route[wanted]]))
                .unwrap_or_default()
        });
        for (end, names) in ends.iter().enumerate() {
            names
                .iter()
                .for_each(|name| listing.end(end, name.text, name.line));
        }
    }
}
