//! Graphviz's DOT, as far as it bears on a search: nodes, edges, subgraphs and a few attributes.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::attributes::{Attribute, without_tags};
use crate::formats::own::graph::listing::{Listing, Way};
use crate::formats::roles::{Role, role};

const MAX_DEPTH: usize = 50;

/// `{a b} -> {c d}` multiplies, so a short text could stand for more work than memory holds.
const MAX_MENTIONS: usize = 10_000_000;

type Name<'a> = Cow<'a, str>;
type Attributes<'a> = Vec<(Name<'a>, Name<'a>)>;

#[derive(Default)]
struct Parser<'a> {
    rest: &'a str,
    line: usize,
    listing: Listing,
    labels: HashMap<String, String>,
    /// The nodes of each subgraph that has a name, since it may be opened again.
    subgraphs: HashMap<Name<'a>, Vec<usize>>,
    mentions: usize,
}

/// The attributes that new nodes and new edges begin with.
#[derive(Clone, Default)]
struct Defaults<'a> {
    node: Attributes<'a>,
    edge: Attributes<'a>,
}

pub fn read(text: &str) -> Option<Listing> {
    let mut parser = Parser {
        rest: text,
        line: 1,
        ..Parser::default()
    };
    parser.advance(0);
    let is_strict = parser.keyword("strict");
    (parser.keyword("digraph") || parser.keyword("graph")).then_some(())?;
    parser.name();
    parser.skip("{").then_some(())?;
    if parser.block(Defaults::default(), 0).is_none() {
        let cause = match parser.mentions > MAX_MENTIONS {
            true => "the graph has over ten million edges",
            false => "this is not DOT. Is a name, a quote or a closing bracket missing?",
        };
        parser.listing.refuse(parser.line, cause);
    }
    parser
        .listing
        .usage
        .take(&text[..text.len() - parser.rest.len()]);
    parser.listing.usage.doubt(
        parser
            .rest
            .trim_matches([';', '\n', '\r', ' '])
            .lines()
            .next()
            .unwrap_or(""),
    );
    // A node's own `h` replaces the default.
    let mut seen = HashSet::new();
    let table = std::mem::take(&mut parser.listing.tables[0])
        .into_iter()
        .rev();
    parser.listing.tables[0] = table
        .filter(|(node, _)| seen.insert(node.clone()))
        .collect();
    if is_strict {
        parser.listing.merge_repeats();
    }
    parser.listing.show_labels(&parser.labels);
    Some(parser.listing)
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_.".contains(c) || !c.is_ascii() && !c.is_whitespace()
}

/// Sets those attributes that bear on a search. The rest are about looks.
fn set<'a>(attributes: &mut Attributes<'a>, more: Attributes<'a>) {
    for (key, value) in more {
        let is_known =
            ["dir", "style", "arrowhead", "pos", "w"].contains(&&*key) || key.ends_with("label");
        if is_known || key.len() < 12 && matches!(role(&key), Some(Role::Cost | Role::H)) {
            attributes.retain(|(old, _)| *old != key);
            attributes.truncate(20);
            attributes.push((key, value));
        }
    }
}

fn borrowed<'b>(attributes: &'b Attributes) -> Vec<Attribute<'b>> {
    attributes
        .iter()
        .map(|(key, value)| (&**key, value.trim()))
        .collect()
}

impl<'a> Parser<'a> {
    /// Moves on by some bytes, and then past any spaces and comments.
    fn advance(&mut self, bytes: usize) {
        let mut rest = self.rest[bytes..].trim_start();
        while let Some((_, end)) = [("/*", "*/"), ("//", "\n"), ("#", "\n")]
            .iter()
            .find(|(start, _)| rest.starts_with(start))
        {
            rest = rest
                .split_once(end)
                .map_or("", |(_, rest)| rest)
                .trim_start();
        }
        self.line += self.rest[..self.rest.len() - rest.len()]
            .matches('\n')
            .count();
        self.rest = rest;
    }

    fn skip(&mut self, sign: &str) -> bool {
        self.rest
            .starts_with(sign)
            .then(|| self.advance(sign.len()))
            .is_some()
    }

    /// In quotes, a keyword is only a name.
    fn keyword(&mut self, word: &str) -> bool {
        let is_next = self
            .rest
            .split_at_checked(word.len())
            .is_some_and(|(own, rest)| {
                own.eq_ignore_ascii_case(word) && !rest.starts_with(is_in_name)
            });
        is_next.then(|| self.advance(word.len())).is_some()
    }

    fn name(&mut self) -> Option<Name<'a>> {
        let (rest, mut depth) = (self.rest, 0);
        if rest.starts_with('"') {
            let mut name = self.string()?;
            while self.skip("+") {
                name.to_mut().push_str(&self.string()?);
            }
            return Some(name);
        }
        let (name, length) = if rest.starts_with('<') {
            let end = rest.bytes().position(|byte| {
                depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                depth == 0
            })?;
            (without_tags(&rest[1..end]).into(), end + 1)
        } else {
            let after = rest
                .strip_prefix('-')
                .unwrap_or(rest)
                .trim_start_matches(is_in_name);
            (
                Cow::from(&rest[..rest.len() - after.len()]),
                rest.len() - after.len(),
            )
        };
        (length > 0 && name != "-").then(|| self.advance(length))?;
        Some(name)
    }

    fn string(&mut self) -> Option<Name<'a>> {
        let (inside, mut is_escaped) = (self.rest.strip_prefix('"')?, false);
        let end = inside.bytes().position(|byte| {
            let was_escaped = is_escaped;
            is_escaped = byte == b'\\' && !was_escaped;
            byte == b'"' && !was_escaped
        })?;
        self.advance(end + 2);
        Some(match &inside[..end] {
            text if text.contains('\\') => text.replace("\\\n", "").replace("\\\"", "\"").into(),
            text => text.into(),
        })
    }

    /// Reads statements up to the closing brace, and gives the nodes that they name.
    fn block(&mut self, mut defaults: Defaults<'a>, depth: usize) -> Option<Vec<usize>> {
        let mut named = Vec::new();
        while !self.skip("}") {
            if self.keyword("node") {
                set(&mut defaults.node, self.attributes()?);
            } else if self.keyword("edge") {
                set(&mut defaults.edge, self.attributes()?);
            } else if self.keyword("graph") {
                self.attributes()?;
            } else if !self.skip(";") && !self.skip(",") {
                named.extend(self.statement(&defaults, depth)?);
            }
        }
        Some(named)
    }

    fn statement(&mut self, defaults: &Defaults<'a>, depth: usize) -> Option<Vec<usize>> {
        let (text, line) = (self.rest, self.line);
        if self.name().is_some() && self.skip("=") {
            return self.name().map(|_| Vec::new());
        }
        (self.rest, self.line) = (text, line);
        let (mut groups, mut ways) = (vec![self.group(defaults, depth)?], Vec::new());
        while let Some((_, way)) = [("->", Way::One), ("--", Way::Both)]
            .into_iter()
            .find(|(arrow, _)| self.skip(arrow))
        {
            ways.push(way);
            groups.push(self.group(defaults, depth)?);
        }
        let mut attributes = if ways.is_empty() {
            Vec::new()
        } else {
            defaults.edge.clone()
        };
        set(&mut attributes, self.attributes()?);
        let (source, attributes) = (
            (text[..text.len() - self.rest.len()].trim_end(), line),
            borrowed(&attributes),
        );
        for &node in groups[0]
            .iter()
            .filter(|_| ways.is_empty() && !attributes.is_empty())
        {
            self.describe(node, &attributes, source);
        }
        let get = |wanted| {
            attributes
                .iter()
                .find(|(key, _)| *key == wanted)
                .map_or("", |&(_, value)| value)
        };
        for (pair, way) in groups
            .windows(2)
            .zip(ways)
            .filter(|_| !get("style").contains("invis"))
        {
            self.count(pair[0].len().saturating_mul(pair[1].len()))?;
            for ends in pair[0]
                .iter()
                .flat_map(|&from| pair[1].iter().map(move |&to| [from, to]))
            {
                let [from, to] = ends.map(|node| self.listing.names[node].clone());
                let (ends, way) = match (get("dir"), get("arrowhead")) {
                    ("none" | "both", _) => ([&*from, &to], Way::Both),
                    ("back", _) => ([&*to, &from], Way::One),
                    ("forward", _) => ([&*from, &to], Way::One),
                    (_, "none") if way == Way::One => ([&*from, &to], Way::Open),
                    _ => ([&*from, &to], way),
                };
                self.listing.edge_with(ends, &attributes, way, source);
            }
        }
        Some(groups.concat())
    }

    fn count(&mut self, mentions: usize) -> Option<()> {
        self.mentions = self.mentions.saturating_add(mentions);
        (self.mentions <= MAX_MENTIONS).then_some(())
    }

    /// A list of nodes, or those of a subgraph.
    fn group(&mut self, defaults: &Defaults<'a>, depth: usize) -> Option<Vec<usize>> {
        let title = self.keyword("subgraph").then(|| self.name()).flatten();
        let mut nodes = title
            .as_ref()
            .and_then(|title| self.subgraphs.get(title))
            .cloned()
            .unwrap_or_default();
        if depth < MAX_DEPTH && self.skip("{") {
            nodes.extend(self.block(defaults.clone(), depth + 1)?);
            let mut seen = HashSet::new();
            nodes.retain(|&node| seen.insert(node));
            self.subgraphs
                .extend(title.map(|title| (title, nodes.clone())));
            return self.count(nodes.len()).map(|()| nodes);
        }
        while nodes.is_empty() || self.skip(",") {
            let (text, line, known) = (self.rest, self.line, self.listing.names.len());
            let name = self.name()?;
            nodes.push(self.listing.node(&name, line));
            if self.listing.names.len() > known {
                self.describe(
                    known,
                    &borrowed(&defaults.node),
                    (&text[..text.len() - self.rest.len()], line),
                );
            }
            // A port only says where on the node an edge is drawn.
            while self.skip(":") {
                self.name()?;
            }
        }
        Some(nodes)
    }

    fn attributes(&mut self) -> Option<Attributes<'a>> {
        let mut all = Vec::new();
        while self.skip("[") {
            while !self.skip("]") {
                let key = self.name()?;
                if self.skip("=") {
                    all.push((key, self.name()?));
                }
                _ = self.skip(",") || self.skip(";");
            }
        }
        Some(all)
    }

    fn describe(&mut self, node: usize, attributes: &[Attribute], source: (&str, usize)) {
        let name = self.listing.names[node].clone();
        let shown = self.listing.describe(&name, attributes, source);
        self.labels.extend(shown.map(|shown| (name, shown.into())));
    }
}
