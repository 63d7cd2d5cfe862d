//! What a reader has found of a graph, before anyone has said which way it goes or where it ends.

use std::collections::{HashMap, HashSet};

use crate::engine::GraphBuilder;
use crate::formats::error::quoted;
use crate::formats::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    One,
    Both,
    /// The text does not say.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ListedEdge {
    /// Places in [`Listing::names`].
    pub ends: [usize; 2],
    pub cost: f64,
    pub way: Way,
    pub line: usize,
}

/// A name, and the line that it stands on.
pub(super) type Mention = (String, usize);

/// A reader does not stop at a fault, because only the whole text tells whether it is a graph at all.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Listing {
    /// In the order in which they first appear.
    pub names: Vec<String>,
    places_of_names: HashMap<String, usize>,
    pub edges: Vec<ListedEdge>,

    pub tables: [Vec<(String, f64)>; 4],
    pub places: Vec<(String, (f64, f64))>,
    pub start: Option<Mention>,
    pub goals: Vec<Mention>,
    pub notices: Vec<String>,
    pub has_rounded: bool,
    /// The one on the earliest line.
    pub fault: Option<Error>,
}

impl Listing {
    pub fn has(&self, name: &str) -> bool {
        self.places_of_names.contains_key(name)
    }

    pub fn refuse(&mut self, line: usize, cause: impl Into<String>) {
        if self
            .fault
            .as_ref()
            .is_none_or(|fault| fault.line() > Some(line))
        {
            self.fault = Some(Error::at(ErrorKind::Malformed, line, cause));
        }
    }

    pub fn node(&mut self, name: &str, line: usize) -> usize {
        if let Some(&place) = self.places_of_names.get(name) {
            return place;
        }
        if let Err(error) = GraphBuilder::check_name(name) {
            self.refuse(line, error.to_string());
        }
        self.places_of_names.insert(name.into(), self.names.len());
        self.names.push(name.into());
        self.names.len() - 1
    }

    /// A missing cost is 1.
    pub fn edge(&mut self, ends: [&str; 2], cost: Option<&str>, way: Way, line: usize) {
        let ends = ends.map(|name| self.node(name, line));
        let cost = cost.map_or(1.0, |cost| self.amount(cost, "cost", line));

        self.edges.push(ListedEdge {
            ends,
            cost,
            way,
            line,
        });
    }

    pub fn h(&mut self, table: usize, name: &str, h: &str, line: usize) {
        // Courses write the `h` of a dead end as infinity, and the highest `h` sorts the same.
        let h = match is_infinity(h) {
            true => {
                self.notices.push(format!(
                    "The infinite h of {} was read as a million.",
                    quoted(name)
                ));
                1e6
            }
            false => self.amount(h, "h", line),
        };
        self.tables[table].push((name.into(), h));
    }

    /// Gives every node another name. No two may get the same.
    pub fn rename(&mut self, new: impl Fn(&str) -> String) {
        let with_h = self.tables.iter_mut().flatten().map(|(name, _)| name);
        let placed = self.places.iter_mut().map(|(name, _)| name);
        for name in self.names.iter_mut().chain(with_h).chain(placed) {
            *name = new(name);
        }
        self.places_of_names = self.names.iter().cloned().zip(0..).collect();
    }

    /// Sets the start (0), or adds a goal (1).
    pub fn end(&mut self, end: usize, name: &str, line: usize) {
        match &self.start {
            _ if end == 1 => self.goals.push((name.into(), line)),
            Some((first, _)) if first != name => {
                self.refuse(line, "a second start, and a graph has only one")
            }
            _ => self.start = Some((name.into(), line)),
        }
    }

    /// Whether its edges hang together and seldom repeat, as the rows of a narrow grid would not.
    pub fn is_like_a_graph(&self) -> bool {
        let sample = &self.edges[..self.edges.len().min(1000)];
        let is_loop = |ends: &[usize; 2]| ends[0] == ends[1];
        let pairs: HashSet<[usize; 2]> = sample
            .iter()
            .map(|edge| edge.ends)
            .filter(|ends| !is_loop(ends))
            .collect();
        let numbered = self.names.iter().filter(|name| is_number(name)).count();
        // Numbers could be a grid's, so they must make a better case than names.
        let (least_edges, percent_repeated) = if numbered > 0 { (5, 10) } else { (2, 34) };
        sample.len() >= least_edges
            && (sample.len() - pairs.len()) * 100 <= sample.len() * percent_repeated
            && self.names.len() < 2 * self.edges.len()
    }

    pub fn amount(&mut self, text: &str, what: &str, line: usize) -> f64 {
        let amount = read_amount(text, what).unwrap_or_else(|error| {
            self.refuse(line, error.cause());
            0.0
        });
        self.has_rounded |= (amount * 1e6 - (amount * 1e6).round()).abs() > 1e-3;
        amount
    }
}

/// Reads one number as graph text does. `what` names it in the error, and is `cost` or `h`.
pub fn read_amount(text: &str, what: &str) -> Result<f64, Error> {
    let could_be_thousands = text
        .split_once(',')
        .is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    let why = match number(text) {
        None => "is not a number",
        Some(_) if could_be_thousands => {
            "could be thousands or a decimal. Write it without a comma"
        }
        Some(..0.0) if what == "h" => "is negative, and no path costs less than 0",
        Some(..0.0) => {
            "is negative. These searches count on a path never getting cheaper as it grows"
        }
        Some(amount @ ..=1e6) => return Ok(amount),
        Some(_) => "is over the limit of a million",
    };
    let cause = format!("the {what} {} {why}", quoted(text));
    Err(Error::new(ErrorKind::Malformed, cause))
}

/// A number as people and programs write it: `2.5`, `2,5`, `−3` or `4.0f`.
pub(super) fn number(text: &str) -> Option<f64> {
    if !text
        .trim_start_matches(['-', '−', '+', '.'])
        .starts_with(|c: char| c.is_ascii_digit())
    {
        return None;
    }
    let text = text
        .strip_suffix('f')
        .filter(|rest| rest.contains('.'))
        .unwrap_or(text);
    text.parse()
        .or_else(|_| text.replace(',', ".").replace('−', "-").parse())
        .ok()
}

pub(in crate::formats) fn is_number(text: &str) -> bool {
    number(text).is_some()
}

pub(super) fn is_amount(text: &str) -> bool {
    is_number(text) || is_infinity(text)
}

pub(super) fn is_infinity(text: &str) -> bool {
    let name = text.rsplit('.').next().unwrap_or(text);
    ["inf", "infinity", "∞"]
        .iter()
        .any(|word| name.eq_ignore_ascii_case(word))
}

/// What a column, a key or an attribute of an edge holds, going by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    From,
    To,
    Cost,
}

pub(super) fn role(name: &str) -> Option<Role> {
    let first_word = name
        .split(|c: char| !c.is_alphabetic())
        .next()?
        .to_lowercase();
    Some(match first_word.as_str() {
        "from" | "source" | "src" | "origin" | "start" => Role::From,
        "to" | "target" | "dst" | "dest" | "destination" | "end" | "node" | "neighbor"
        | "neighbour" => Role::To,
        "cost" | "weight" | "distance" | "dist" | "length" | "km" | "miles" | "value" => Role::Cost,
        _ => return None,
    })
}
