//! Gathers the facts of a program by the variable that they are about, over all the statements that add to it.

use std::collections::HashMap;

use super::facts::{Atom, Fact, add_tuple, is_record, state};
use crate::formats::import::tree::{Kind, Statement, Tree, Value, without_self};
use crate::formats::own::graph::listing::Way;
use crate::formats::roles::{Role, has_any, role};
use crate::formats::usage::{Mark, Usage};

/// One of these is in the name of whatever holds or adds edges.
pub const GRAPH_WORDS: &str = "edge graph adj road route connect link neighbo distance flight";
pub const NODE_WORDS: &str = "node vert cities label name";

/// A variable or a function, and all that it states.
#[derive(Default)]
pub struct Source<'a> {
    pub name: &'a str,
    /// The calls that made it or added to it, in lower case, which say what it is.
    pub calls: String,
    pub variables: Vec<&'a str>,
    pub facts: Vec<Fact<'a>>,
    /// The values that it was gathered from.
    pub values: Vec<&'a Value<'a>>,
    /// The statements and arguments that only hand it on.
    pub handovers: Vec<&'a str>,
    /// The way of all its edges, where a type or a setting says so.
    pub way: Option<Way>,
    pub scope: usize,
}

#[derive(Default)]
pub struct Program<'a> {
    pub sources: Vec<Source<'a>>,
    /// The source that each variable stands for at present.
    current: HashMap<&'a str, usize>,
    /// The variables that hold one string or number.
    pub constants: HashMap<&'a str, &'a Value<'a>>,
    /// The variables that are made with a name, as in `mill = Node("Mill")`, and that name.
    pub labels: HashMap<&'a str, &'a str>,
}

impl Source<'_> {
    /// Says that all of its values must be used.
    pub fn mark_as_data(&self, usage: &mut Usage) {
        self.handovers.iter().for_each(|text| usage.take(text));
        for value in &self.values {
            usage.mark(Mark::Data, value.text);
            usage.take(value.callee());
            value.key().into_iter().for_each(|key| usage.take(key.text));
        }
    }
}

impl<'a> Program<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        let mut program = Self::default();
        for statement in tree
            .statements
            .iter()
            .filter(|statement| !statement.is_heading)
        {
            for value in &statement.values {
                match value.key() {
                    Some(key)
                        if key.kind == Kind::Index
                            || without_self(key.text).contains('.') && key.kind == Kind::Word =>
                    {
                        program.entry(key, value, statement)
                    }
                    None if program.call(value, statement).is_some() => {}
                    _ => program.variable(value, value.name(), statement),
                }
            }
        }
        program
    }

    /// The source for a variable, which is new if there is none yet.
    fn source(&mut self, name: &'a str, scope: usize) -> &mut Source<'a> {
        let place = *self.current.entry(name).or_insert(self.sources.len());
        if place == self.sources.len() {
            self.sources.push(Source {
                name,
                variables: vec![name],
                scope,
                ..Source::default()
            });
        }
        &mut self.sources[place]
    }

    /// `name = …`, which may be a document with parts of its own, or a call with literals among its arguments.
    fn variable(&mut self, value: &'a Value<'a>, name: &'a str, statement: &Statement) {
        let list = value.inner();
        if !list.is_list() {
            self.constants.insert(name, list);
            return;
        }
        if let Some(label) = list.items().first().filter(|it| {
            it.kind == Kind::Text
                && list.method().starts_with(char::is_uppercase)
                && value.key().is_some()
        }) {
            self.labels.insert(name, label.text);
        }
        let is_part = |item: &Value| {
            item.inner().is_list()
                && item.key().is_some_and(|key| {
                    has_any(
                        key.text,
                        "edges links elements graph adjacency nodes vertices heuristic",
                    ) && key.text.len() < 20
                })
        };
        let is_call = !list.callee().is_empty()
            && !list.is_dict()
            && !has_any(list.method(), "list of entries array dict");
        let is_made = value.key().is_some() && has_any(value.callee(), "graph");
        if list.items().iter().take(100).any(is_part) || is_call && !is_made {
            let parts = list
                .items()
                .iter()
                .filter(|item| item.key().is_some() || item.is_list());
            return parts.for_each(|item| {
                self.variable(item, item.key().map_or(name, |_| item.name()), statement)
            });
        }
        // Records on lines of their own belong together.
        if !name.is_empty() || !is_record(list) {
            self.current.remove(name);
        }
        let argument = if is_call {
            list.items().first().filter(|first| first.key().is_none())
        } else {
            Some(value)
        };
        let argument = argument.filter(|argument| !argument.inner().is_computed());
        let facts = argument
            .map(|argument| self.facts_of(argument, name, statement.scope))
            .unwrap_or_default();
        let source = self.source(name, statement.scope);
        source.facts.extend(facts);
        source
            .values
            .extend(argument.filter(|argument| argument.is_list()));
        source.calls = value.callee().to_lowercase();
        if is_call && !source.facts.is_empty() {
            source.handovers.extend(
                value
                    .key()
                    .into_iter()
                    .map(|key| key.text)
                    .chain([value.callee()]),
            );
        }
        let directed = value
            .items()
            .iter()
            .find(|item| item.name() == "directed" && item.key().is_some());
        source.way = match directed.map(|it| it.text.eq_ignore_ascii_case("true")) {
            Some(is_directed) => Some(if is_directed { Way::One } else { Way::Both }),
            None if has_any(&source.calls, "undirected") => Some(Way::Both),
            None if has_any(&source.calls, "digraph directed") => Some(Way::One),
            None => {
                has_any(&source.calls, "nx.graph nx.multigraph networkx.graph").then_some(Way::Both)
            }
        };
    }

    /// The facts of a literal, or of a variable that is handed over to `receiver`.
    fn facts_of(&mut self, value: &'a Value<'a>, receiver: &'a str, scope: usize) -> Vec<Fact<'a>> {
        let mut facts = Vec::new();
        if value.is_list() {
            state(value, &[], &mut facts);
            // Each entry of a dict goes one way, unless the dict only holds fields or columns.
            let is_of_fields = |key: &Value| {
                role(key.text) == Some(Role::From) && key.text != "start" && key.text != "Start"
            };
            let is_keyed = value.inner().is_dict()
                && !value
                    .inner()
                    .items()
                    .iter()
                    .filter_map(Value::key)
                    .any(is_of_fields);
            facts
                .iter_mut()
                .filter(|_| is_keyed)
                .for_each(|fact| fact.way = Way::One);
        } else if let Some(&given) = self
            .current
            .get(value.text)
            .filter(|_| value.kind == Kind::Word)
        {
            let given = std::mem::take(&mut self.sources[given]);
            let source = self.source(receiver, scope);
            source.variables.extend(given.variables);
            source.values.extend(given.values);
            source
                .handovers
                .extend(given.handovers.into_iter().chain([value.text]));
            facts = given.facts;
        }
        facts
    }

    /// `graph['S'] = […]`, `graph['S']['A'] = 2` or `graph.S = {…}`.
    fn entry(&mut self, key: &'a Value<'a>, value: &'a Value<'a>, statement: &Statement) {
        let (name, subject) = match without_self(key.text)
            .rsplit_once('.')
            .filter(|_| key.kind == Kind::Word)
        {
            // In `mill.neighbours = […]`, the object is a node.
            Some((object, part)) if self.labels.contains_key(object) && value.is_list() => (
                part,
                vec![Atom {
                    text: object.into(),
                    is_string: false,
                }],
            ),
            Some((_, part))
                if has_any(part, "edges graph adj locations weights heuristic")
                    || !value.is_list() =>
            {
                return self.variable(value, part, statement);
            }
            Some((name, node)) => (
                name,
                vec![Atom {
                    text: node.into(),
                    is_string: true,
                }],
            ),
            None => {
                // `cost[(0, 1)]` is the same as `cost[0, 1]`.
                let indices = key.items().iter().flat_map(|index| {
                    match index.is_list() && index.callee().is_empty() {
                        true => index.items(),
                        false => std::slice::from_ref(index),
                    }
                });
                (key.owner(), indices.take(3).map(Atom::of).collect())
            }
        };
        let mut facts = Vec::new();
        state(value, &subject, &mut facts);
        self.add(name, "[]", Way::One, facts, value, statement);
    }

    /// `g.addEdge("S", "A", 2)`, `addEdge(g, …)`, `adj[0].push_back({1, 2})` or `G.add_edges_from(edges)`.
    fn call(&mut self, call: &'a Value<'a>, statement: &Statement) -> Option<()> {
        let (method, mut items) = (call.method(), call.items());
        let adds = has_any(
            method,
            "add put append push emplace insert extend edge connect link road heuristic",
        );
        (call.is_list() && adds && !has_any(method, "remove delete has get print draw update"))
            .then_some(())?;
        let (mut name, mut subject) = (call.owner(), Vec::new());
        let is_variable = |value: &Value| value.kind == Kind::Word && !Atom::of(value).is_literal();
        match items {
            [first, _, _, ..]
                if (name == method || name == "nx" || call.callee().contains("::"))
                    && is_variable(first)
                    && (self.current.contains_key(first.text)
                        || Atom::of(&items[1]).is_literal()) =>
            {
                (name, items) = (first.text, &items[1..]);
            }
            // In `mill.link(ford, 3)`, the object is a node.
            [first, cost]
                if name != method
                    && is_variable(first)
                    && Atom::of(cost).is_literal()
                    && !has_any(name, GRAPH_WORDS) =>
            {
                subject.push(Atom {
                    text: std::mem::replace(&mut name, method).into(),
                    is_string: false,
                });
            }
            _ => {}
        }
        let mut facts = Vec::new();
        match items {
            [all] if has_any(method, "nodes vertices") => all
                .items()
                .iter()
                .for_each(|node| add_tuple(node, &[], &mut facts)),
            [all] if has_any(method, "edges view") => {
                facts = self.facts_of(all, name, statement.scope)
            }
            [node, list]
                if list.is_list()
                    && !node.is_list()
                    && !has_any(method, "append push emplace")
                    && (method != "add" || !list.is_flat()) =>
            {
                state(list, &[Atom::of(node)], &mut facts);
            }
            _ => {
                add_tuple(call, &subject, &mut facts);
                facts[0].atoms.drain(..call.items().len() - items.len());
            }
        }
        let way = match method.to_lowercase() {
            method if has_any(&method, "undirected bidirect twoway two_way") => Way::Both,
            method if has_any(&method, "directed put") || call.callee().contains(['[', '(']) => {
                Way::One
            }
            _ => Way::Open,
        };
        // A number beside a node is no edge, and with the right name it is an `h`.
        let name = if has_any(method, "heuristic") {
            method
        } else {
            name
        };
        facts.retain(|fact| fact.atoms.len() == 1 || !has_any(method, "node vert"));
        self.add(name, method, way, facts, call, statement);
        Some(())
    }

    /// A function's own body states its facts with variables, and those are not the data.
    fn add(
        &mut self,
        name: &'a str,
        call: &str,
        way: Way,
        mut facts: Vec<Fact<'a>>,
        value: &'a Value<'a>,
        statement: &Statement,
    ) {
        let is_object = |atom: &Atom| self.labels.contains_key(&*atom.text);
        facts.retain(|fact| !fact.atoms.is_empty());
        let known = self.current.get(name).map(|&place| &self.sources[place]);
        let has_literal_names = known
            .and_then(|source| source.facts.first())
            .is_some_and(|fact| fact.atoms.iter().take(1).all(Atom::is_literal));
        let is_data = |fact: &Fact| {
            let names = if value.is_dict() { 1 } else { 2 };
            is_object(&fact.atoms[0])
                || !has_literal_names && statement.scope == 0
                || fact.atoms.iter().take(names).all(Atom::is_literal)
        };
        facts.retain(is_data);
        if !facts.is_empty() {
            let source = self.source(name, statement.scope);
            facts
                .iter_mut()
                .filter(|fact| fact.way == Way::Open)
                .for_each(|fact| fact.way = way);
            source.facts.extend(facts);
            source.values.push(value);
            if source.calls.len() < 200 && !source.calls.contains(&call.to_lowercase()) {
                source.calls += &format!(" {}", call.to_lowercase());
            }
        }
    }
}
