//! What a reader has found of a graph, and how that becomes one.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::engine::{GraphBuilder, Heuristic};
use crate::formats::error::quoted;
use crate::formats::number::{is_infinity, read_amount, split_unit};
use crate::formats::own::header::Settings;
use crate::formats::usage::Usage;
use crate::formats::{Error, ErrorKind, Opened};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    One,
    Both,
    /// The text does not say.
    Open,
}

#[derive(Clone, Copy, Debug)]
pub struct ListedEdge {
    /// Places in [`Listing::names`].
    pub ends: [usize; 2],
    /// A missing cost is 1.
    pub cost: Option<f64>,
    pub way: Way,
    pub line: usize,
}

/// A reader does not stop at a fault, because only the whole text tells whether it is a graph at all.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// In the order in which they first appear.
    pub names: Vec<String>,
    numbers: HashMap<String, usize>,
    pub edges: Vec<ListedEdge>,
    pub tables: [Vec<(String, f64)>; 4],
    /// The line on which the first table of `h` begins.
    pub h_line: Option<usize>,
    pub places: Vec<(String, (f64, f64))>,
    /// Each statement of the start (0), and of the goals (1), with its line.
    pub ends: [Vec<(Vec<String>, usize)>; 2],
    pub usage: Usage,
    notices: Vec<String>,
    unit: String,
    /// The one on the earliest line.
    pub fault: Option<Error>,
}

/// Names that look equal are equal: they have one Unicode form, and any kind of space is a space.
pub fn tidy_name(name: &str) -> Cow<'_, str> {
    let is_visible = |c: &char| !matches!(c, '\u{200b}' | '\u{feff}');
    let spaced = |c: char| if c.is_whitespace() { ' ' } else { c };
    match name.is_ascii() {
        true => name.into(),
        false => name.nfc().filter(is_visible).map(spaced).collect(),
    }
}

impl Listing {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(&*tidy_name(name)).copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn refuse(&mut self, line: usize, cause: impl Into<String>) {
        if self
            .fault
            .as_ref()
            .is_none_or(|old| old.line() > Some(line))
        {
            self.fault = Some(Error::at(ErrorKind::Malformed, line, cause));
        }
    }

    pub fn node(&mut self, name: &str, line: usize) -> usize {
        self.find(name).unwrap_or_else(|| {
            let name = tidy_name(name).into_owned();
            if let Err(error) = GraphBuilder::check_name(&name) {
                self.refuse(line, error.to_string());
            }
            self.numbers.insert(name.clone(), self.names.len());
            self.names.push(name);
            self.names.len() - 1
        })
    }

    pub fn edge(&mut self, ends: [&str; 2], cost: Option<&str>, way: Way, line: usize) {
        let ends = ends.map(|name| self.node(name, line));
        let cost = cost.map(|cost| self.amount(cost, "cost", line));
        self.edges.push(ListedEdge {
            ends,
            cost,
            way,
            line,
        });
    }

    pub fn h(&mut self, table: usize, name: &str, h: &str, line: usize) {
        // Courses write the `h` of a dead end as infinity, and the highest `h` sorts the same.
        let h = if is_infinity(h) {
            self.note("An infinite h was read as a million.");
            1e6
        } else {
            self.amount(h, "h", line)
        };
        self.h_line.get_or_insert(line);
        self.tables[table].push((tidy_name(name).into(), h));
    }

    pub fn amount(&mut self, text: &str, what: &str, line: usize) -> f64 {
        let (text, unit) = split_unit(text);
        if self.unit.is_empty() {
            self.unit = unit.into();
        } else if !unit.is_empty() && !unit.eq_ignore_ascii_case(&self.unit) {
            self.refuse(
                line,
                format!(
                    "this is in {unit}, and an earlier number is in {}",
                    self.unit
                ),
            );
        }
        let amount = read_amount(text, what).unwrap_or_else(|error| {
            self.refuse(line, error.cause());
            0.0
        });
        if (amount * 1e6 - (amount * 1e6).round()).abs() > 1e-3 {
            self.note("Numbers were rounded to six decimal places.");
        }
        amount
    }

    fn note(&mut self, notice: &str) {
        if !self.notices.iter().any(|old| old == notice) {
            self.notices.push(notice.into());
        }
    }

    /// Sets the start (0), or adds a goal (1).
    pub fn end(&mut self, end: usize, name: &str, line: usize) {
        let name = tidy_name(name).into_owned();
        match self.ends[end].first_mut() {
            None => self.ends[end].push((vec![name], line)),
            Some((goals, _)) if end == 1 => goals.push(name),
            Some((start, _)) if start[0] == name => {}
            Some(_) => self.refuse(line, "a second start, and a graph has only one"),
        }
    }

    /// Takes `goal: none` to mean that there is no goal, unless a node has that name.
    fn allow_no_goal(&mut self) {
        let is_none =
            |names: &[String]| matches!(names, [name] if is_no_goal(name) && !self.has(name));
        if self.ends[1]
            .first()
            .is_some_and(|(names, _)| is_none(names))
        {
            self.ends[1][0].0.clear();
        }
    }

    /// The start (0) or the goals (1) as they are first stated, or else the node that is named like one.
    pub fn ends_of(&self, end: usize) -> Option<Vec<String>> {
        const NAMES: [[&str; 6]; 2] = [
            ["Start", "start", "START", "S", "s", "S0"],
            ["Goal", "goal", "GOAL", "G", "g", "End"],
        ];
        let stated = self.ends[end].first().map(|(names, _)| names.clone());
        // In a graph that is lettered from A, G is only the seventh node.
        let is_it = |name: &&str| {
            self.has(name) && (end == 0 || name.len() > 1 || self.ends_of(0).is_some())
        };
        stated.or_else(|| Some(vec![NAMES[end].into_iter().find(is_it)?.into()]))
    }

    /// Gives every node another name, unless two would get the same.
    pub fn rename(&mut self, new: impl Fn(&str) -> String) {
        let new = |name: &str| tidy_name(&new(name)).into_owned();
        let numbers: HashMap<_, _> = self.names.iter().map(|name| new(name)).zip(0..).collect();
        if numbers.len() == self.names.len()
            && numbers
                .keys()
                .all(|name| GraphBuilder::check_name(name).is_ok())
        {
            let with_h = self.tables.iter_mut().flatten().map(|(name, _)| name);
            let placed = self.places.iter_mut().map(|(name, _)| name);
            let ends = self.ends.iter_mut().flatten().flat_map(|(names, _)| names);
            for name in self
                .names
                .iter_mut()
                .chain(with_h)
                .chain(placed)
                .chain(ends)
            {
                *name = new(name);
            }
            self.numbers = numbers;
        }
    }

    /// Fails with its first fault. An end that stands nowhere else is more likely a slip than an island.
    pub fn check(&mut self, settings: &Settings) -> Result<(), Error> {
        // Up to version 3, every graph had a goal.
        if settings.version.is_none_or(|version| version > 3) {
            self.allow_no_goal();
        }
        let with_h: HashSet<String> = self
            .tables
            .iter()
            .flatten()
            .map(|(name, _)| name.clone())
            .collect();
        for (names, line) in self.ends.concat() {
            for name in names {
                match self.known(&name) {
                    Err(error) if !with_h.contains(&name) && !self.edges.is_empty() => {
                        self.fault.get_or_insert(error.on(Some(line)));
                        break;
                    }
                    _ => _ = self.node(&name, line),
                }
            }
        }
        let is_empty = Error::new(ErrorKind::NoMaze, "the graph has no nodes");
        let fault = self
            .fault
            .clone()
            .or(self.names.is_empty().then_some(is_empty));
        fault.map_or(Ok(()), Err)
    }

    /// The name as the graph has it.
    pub fn known(&self, name: &str) -> Result<String, Error> {
        self.find(name)
            .map(|nth| self.names[nth].clone())
            .ok_or_else(|| {
                let alike = self.names.iter().find(|own| own.eq_ignore_ascii_case(name));
                let hint =
                    alike.map(|own| format!(". Letter case counts, and there is {}", quoted(own)));
                let cause = format!(
                    "no edge has a node {}{}",
                    quoted(name),
                    hint.unwrap_or_default()
                );
                Error::new(ErrorKind::Endpoint, cause)
            })
    }

    /// Each direction of each edge, with its cost.
    pub fn one_way_edges(&self, is_two_way: bool) -> impl Iterator<Item = ([usize; 2], f64)> {
        self.edges.iter().flat_map(move |edge| {
            let ([from, to], cost) = (edge.ends, edge.cost.unwrap_or(1.0));
            let goes_back = (is_two_way || edge.way == Way::Both) && from != to;
            [([from, to], cost), ([to, from], cost)]
                .into_iter()
                .take(1 + usize::from(goes_back))
        })
    }

    pub fn open(
        &self,
        start: &str,
        goals: &[String],
        is_two_way: bool,
        settings: &Settings,
    ) -> Result<Opened, Error> {
        let (mut builder, mut notices, mut count) =
            (GraphBuilder::default(), self.notices.clone(), 0);
        for name in &self.names {
            builder.node(name)?;
        }
        for ([from, to], cost) in self.one_way_edges(is_two_way) {
            builder.edge(&self.names[from], &self.names[to], cost)?;
            count += 1;
        }
        builder.allow_no_goal().start(start)?;
        for goal in goals {
            builder.goal(goal)?;
        }
        for (name, place) in self.places.iter().filter(|(name, _)| self.has(name)) {
            builder.place(&tidy_name(name), *place)?;
        }
        for (table, entries) in Heuristic::OWN.into_iter().zip(&self.tables) {
            for (name, h) in entries.iter().filter(|(name, _)| self.has(name)) {
                builder.h(table, name, *h)?;
            }
            let given: HashSet<&String> = entries.iter().map(|(name, _)| name).collect();
            let missing = some_of(
                self.names
                    .iter()
                    .filter(|name| !given.is_empty() && !given.contains(name)),
            );
            let unknown = some_of(
                entries
                    .iter()
                    .map(|(name, _)| name)
                    .filter(|name| !self.has(name)),
            );
            notices.extend(
                missing.map(|names| format!("{table} leaves out {names}, so h is 0 there.")),
            );
            notices.extend(unknown.map(|names| {
                format!("{table} has {names}, which no edge has, and that was skipped.")
            }));
        }
        let graph = builder.build()?;
        if count > graph.edges().len() {
            notices.extend(self.repeat_notice(is_two_way));
        }
        Ok(settings.open(graph.into(), notices))
    }

    fn repeat_notice(&self, is_two_way: bool) -> Option<String> {
        let mut seen = HashMap::new();
        let differs = |&(ends, cost): &([usize; 2], f64)| *seen.entry(ends).or_insert(cost) != cost;
        let (ends, _) = self.one_way_edges(is_two_way).find(differs)?;
        let [from, to] = ends.map(|node| quoted(&self.names[node]));
        Some(format!(
            "Of two edges with the same ends, such as from {from} to {to}, the cheaper stays."
        ))
    }
}

/// The first three names, and how many more there are.
pub fn some_of<'a>(mut names: impl Iterator<Item = &'a String>) -> Option<String> {
    let first: Vec<String> = names.by_ref().take(3).map(|name| quoted(name)).collect();
    match names.count() {
        _ if first.is_empty() => None,
        0 => Some(first.join(", ")),
        more => Some(format!("{} and {more} more", first.join(", "))),
    }
}

pub fn is_no_goal(name: &str) -> bool {
    name.eq_ignore_ascii_case("none")
}
