//! The ways in which people write a graph down. Each reader lists what it finds, and says what it used.

mod attributes;
mod cells;
mod code;
mod dimacs;
mod dot;
mod graphml;
mod lines;
mod matrix;
mod mermaid;
mod rows;
mod size;

use std::collections::HashSet;

pub use size::least_size;

use super::choice::Fit;
use super::tree::{Kind, Tree};
use crate::engine::SpaceKind;
use crate::formats::number::is_number;
use crate::formats::own::graph::listing::Listing;
use crate::formats::own::header::{self, Settings};
use crate::formats::{Error, ErrorKind, Rules};

/// A reader of a format with a definition. It gives None unless the text begins as that format does.
type Reader = fn(&str) -> Option<Listing>;

const DEFINED: [Reader; 3] = [dot::read, graphml::read, dimacs::read];

/// How a line begins in each format that is known and not read.
const UNREAD: [(&str, &[&str]); 4] = [
    ("TikZ", &["\\begin{tikzpicture}", "\\tikz"]),
    ("GML", &["graph [", "graph["]),
    ("GEXF", &["<gexf"]),
    ("Pajek", &["*vertices", "*network"]),
];

/// A graph that a text could hold.
#[derive(Clone, Debug)]
pub struct Found {
    pub listing: Listing,
    pub fit: Fit,
    /// Its variable, if it is in a program.
    pub name: Option<String>,
    /// Whether its nodes are a program's variables, and not strings or numbers.
    pub has_bare_names: bool,
    /// Ends that the text hints at, and that a person must confirm.
    pub hints: [Option<String>; 2],
    pub settings: Settings,
}

impl Found {
    /// What to call it among several.
    pub fn title(&self) -> String {
        let first_line = self.listing.edges.first().map_or(1, |edge| edge.line);
        self.name
            .clone()
            .unwrap_or_else(|| format!("line {first_line}"))
    }
    fn new(listing: Listing, fit: Fit, current: &Rules) -> Self {
        Self {
            listing,
            fit,
            name: None,
            has_bare_names: false,
            hints: [None, None],
            settings: Settings::new(*current, SpaceKind::Graph),
        }
    }
}

/// The graphs of a text in a format with a definition.
pub fn defined(text: &str, current: &Rules) -> Result<Vec<Found>, Error> {
    let one = DEFINED.iter().find_map(|read| read(text));
    let listings = one.map_or_else(|| mermaid::read(text), |listing| vec![listing]);
    if !listings.is_empty() {
        let found = |listing| Found::new(listing, Fit::Sure, current);
        return Ok(listings.into_iter().map(found).collect());
    }
    for line in crate::formats::lines::lines(text).take(200) {
        let start = line.start().to_lowercase();
        let start = start
            .split_once("?>")
            .map_or(&*start, |(_, rest)| rest)
            .trim();
        let is_it = |mark: &&str| {
            start.starts_with(mark) && !start.contains(']')
                || start.starts_with(mark) && mark.starts_with('\\')
        };
        if let Some((format, _)) = UNREAD.iter().find(|(_, marks)| marks.iter().any(is_it)) {
            let cause = format!(
                "this is {format}, which is not read. Save the graph as GraphML, as DOT or as a list of edges"
            );
            return Err(Error::at(ErrorKind::Unsupported, line.number, cause));
        }
    }
    Ok(Vec::new())
}

/// The graphs in any other text, the likeliest first.
pub fn find(text: &str, tree: &Tree, current: &Rules) -> Vec<Found> {
    let in_code = code::read(tree, text, current);

    // The lines of a dict also read as lists of neighbours, but only the program knows its ends and its h.
    let by_lines = || {
        lines::read(text, current).filter(|found| {
            let is_data = || found.fit == Fit::Likely && is_in_strings(&found.listing, tree);
            !tree.is_program() || found.settings.version.is_some() || is_data()
        })
    };
    match in_code.first() {
        Some(best) if best.fit == Fit::Sure && !header::is_versioned(text) => in_code,
        best => match by_lines().filter(|found| {
            best.is_none_or(|best| found.fit < best.fit || found.settings.version.is_some())
        }) {
            Some(found) => vec![found],
            None => in_code,
        },
    }
}

/// Whether all its edges stand in a program's strings. Any other line of a program is code, whatever arrows it has.
fn is_in_strings(listing: &Listing, tree: &Tree) -> bool {
    let mut lines = HashSet::new();
    tree.walk(&mut |value, _| {
        if value.kind == Kind::Text && value.text.contains('\n') {
            lines.extend((value.line()..).take(value.text.lines().count()));
        }
    });
    listing.edges.iter().all(|edge| lines.contains(&edge.line))
}

/// Whether its edges hang together and seldom repeat, as the rows of a narrow grid would not.
fn hangs_together(listing: &Listing) -> bool {
    let sample = &listing.edges[..listing.edges.len().min(1000)];
    let pairs: HashSet<[usize; 2]> = sample
        .iter()
        .map(|edge| edge.ends)
        .filter(|[from, to]| from != to)
        .collect();
    // Numbers could be a grid's, so they must make a better case than names.
    let (least_edges, percent_repeated) = if is_numbered(listing) {
        (3, 10)
    } else {
        (2, 34)
    };
    sample.len() >= least_edges
        && (sample.len() - pairs.len()) * 100 <= sample.len() * percent_repeated
        && listing.names.len() < 2 * listing.edges.len()
}

pub fn is_numbered(listing: &Listing) -> bool {
    listing.names.iter().any(|name| is_number(name))
}
