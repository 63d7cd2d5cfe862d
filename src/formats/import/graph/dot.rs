//! Graphviz's DOT, as far as it bears on a search: nodes, edges, subgraphs and a few attributes.

use std::collections::{HashMap, HashSet};
use std::iter::Peekable;

use super::listing::{Listing, Way, is_number, number};

const MAX_DEPTH: usize = 50;

/// `{a b} -> {c d}` multiplies, so a short text could stand for more edges than memory holds.
const MAX_EDGES: usize = 5_000_000;

/// The attributes that may hold a cost. A label is what people see, so it wins over a weight for the layout.
const COSTS: [&str; 4] = ["label", "cost", "weight", "len"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'a> {
    Name(&'a str),
    Arrow(Way),
    Sign(u8),
}

type Attributes<'a> = Vec<(&'a str, &'a str)>;

#[derive(Clone)]
struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

/// The tokens after the first `{`, if the text begins as DOT does.
fn body(text: &str) -> Option<Tokens<'_>> {
    let mut tokens = Tokens {
        rest: text.trim_start_matches('\u{feff}'),
        line: 1,
    };
    let head: Vec<Token> = tokens.clone().take(4).map(|(token, _)| token).collect();
    let brace = head.iter().position(|&token| token == Token::Sign(b'{'))?;
    let kind = head[usize::from(is_word(head[0], "strict"))];
    let is_named = head[..brace]
        .iter()
        .all(|token| matches!(token, Token::Name(_)));
    tokens.nth(brace);
    (is_named && (is_word(kind, "digraph") || is_word(kind, "graph"))).then_some(tokens)
}

pub(super) fn read(text: &str) -> Option<Listing> {
    let mut parser = Parser {
        tokens: body(text)?.peekable(),
        line: 1,
        listing: Listing::default(),
        labels: HashMap::new(),
    };
    if parser.block(Vec::new(), 0).is_none() {
        parser.listing.refuse(
            parser.line,
            "this is not DOT. Is a name, a quote or a closing bracket missing?",
        );
    }
    Some(parser.finish())
}

fn is_word(token: Token, word: &str) -> bool {
    matches!(token, Token::Name(name) if name.eq_ignore_ascii_case(word))
}

/// The number in a label such as `2km`, `(3)` or `w=4`, but not in a name such as `e1`.
fn first_number(label: &str) -> Option<&str> {
    let words = label.split([' ', '=', ':', '(', ')', '[', ']', '$']);
    words
        .map(|word| word.trim_end_matches(char::is_alphabetic))
        .find(|word| is_number(word))
}

struct Parser<'a> {
    tokens: Peekable<Tokens<'a>>,
    line: usize,
    listing: Listing,
    labels: HashMap<&'a str, &'a str>,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<Token<'a>> {
        let token;
        (token, self.line) = self.tokens.next()?;
        Some(token)
    }

    fn skip(&mut self, sign: u8) -> bool {
        self.tokens
            .next_if(|&(token, _)| token == Token::Sign(sign))
            .is_some()
    }

    fn name(&mut self) -> Option<&'a str> {
        match self.next()? {
            Token::Name(name) => Some(name),
            _ => None,
        }
    }

    /// Reads statements up to the closing brace, and gives the nodes that they name.
    fn block(&mut self, mut for_edges: Attributes<'a>, depth: usize) -> Option<Vec<&'a str>> {
        let mut named = Vec::new();
        while !self.skip(b'}') {
            let (first, _) = *self.tokens.peek()?;
            if self.skip(b';') || self.skip(b',') {
                continue;
            } else if ["edge", "node", "graph"]
                .iter()
                .any(|word| is_word(first, word))
            {
                self.next();
                let attributes = self.attributes()?;
                for default in attributes.into_iter().filter(|(key, _)| {
                    is_word(first, "edge") && (*key == "dir" || COSTS.contains(key))
                }) {
                    for_edges.retain(|(key, _)| *key != default.0);
                    for_edges.push(default);
                }
                continue;
            }
            let (mut groups, mut ways) = (vec![self.group(&for_edges, depth)?], Vec::new());
            if self.skip(b'=') {
                self.name()?;
                continue;
            }
            while let Some(&(Token::Arrow(way), _)) = self.tokens.peek() {
                self.next();
                ways.push(way);
                groups.push(self.group(&for_edges, depth)?);
            }
            let own = self.attributes()?;
            for &node in groups.iter().flatten() {
                self.listing.node(node, self.line);
                if ways.is_empty() {
                    self.describe(node, &own);
                }
            }
            let attributes = [for_edges.clone(), own].concat();
            for (pair, way) in groups.windows(2).zip(ways) {
                self.join(&pair[0], &pair[1], way, &attributes);
            }
            named.extend(groups.into_iter().flatten());
        }
        Some(named)
    }

    /// One node, or those of a subgraph.
    fn group(&mut self, for_edges: &Attributes<'a>, depth: usize) -> Option<Vec<&'a str>> {
        if self
            .tokens
            .next_if(|&(token, _)| is_word(token, "subgraph"))
            .is_some()
        {
            self.tokens
                .next_if(|(token, _)| matches!(token, Token::Name(_)));
        }
        if depth < MAX_DEPTH && self.skip(b'{') {
            return self.block(for_edges.clone(), depth + 1);
        }
        let name = self.name()?;
        // A port only says where on the node an edge is drawn.
        while self.skip(b':') {
            self.name()?;
        }
        Some(vec![name])
    }

    fn attributes(&mut self) -> Option<Attributes<'a>> {
        let mut all = Vec::new();
        while self.skip(b'[') {
            while !self.skip(b']') {
                let key = self.name()?;
                if self.skip(b'=') {
                    all.push((key, self.name()?.trim()));
                }
                _ = self.skip(b',') || self.skip(b';');
            }
        }
        Some(all)
    }

    fn join(&mut self, sources: &[&str], targets: &[&str], way: Way, attributes: &Attributes) {
        let get = |wanted: &str| {
            attributes
                .iter()
                .rfind(|(key, _)| *key == wanted)
                .map(|&(_, value)| value)
        };
        let cost = COSTS.into_iter().filter_map(get).find_map(first_number);
        if self.listing.edges.len() + sources.len().saturating_mul(targets.len()) > MAX_EDGES {
            return self
                .listing
                .refuse(self.line, "the graph has over five million edges");
        }
        for (&from, &to) in sources
            .iter()
            .flat_map(|from| targets.iter().map(move |to| (from, to)))
        {
            match get("dir") {
                Some("none" | "both") => self.listing.edge([from, to], cost, Way::Both, self.line),
                Some("back") => self.listing.edge([to, from], cost, Way::One, self.line),
                Some("forward") => self.listing.edge([from, to], cost, Way::One, self.line),
                _ => self.listing.edge([from, to], cost, way, self.line),
            }
        }
    }

    /// Takes a node's place, its `h`, which may stand in its label, and the name that it is shown by.
    fn describe(&mut self, node: &'a str, attributes: &Attributes<'a>) {
        for &(key, value) in attributes {
            let in_label = || {
                ["h=", "h =", "h:"].iter().find_map(|mark| {
                    value
                        .split_once(mark)?
                        .1
                        .trim()
                        .split([' ', ')', '\\'])
                        .next()
                })
            };
            match key {
                "h" | "heuristic" => self.listing.h(0, node, value, self.line),
                "label" | "xlabel" => in_label()
                    .into_iter()
                    .for_each(|h| self.listing.h(0, node, h, self.line)),
                "pos" => {
                    let place = value
                        .trim_end_matches('!')
                        .split_once(',')
                        .and_then(|(x, y)| Some((number(x)?, -number(y.trim())?)));
                    self.listing
                        .places
                        .extend(place.map(|place| (node.into(), place)));
                }
                _ => {}
            }
            let shown = value
                .split(['\\', '\n', '('])
                .next()
                .unwrap_or(value)
                .trim();
            if key == "label" && !shown.is_empty() && !shown.contains(['<', '=', '|', '{']) {
                self.labels.insert(node, shown);
            }
        }
    }

    /// Nodes go by their labels, as long as those tell them apart.
    fn finish(mut self) -> Listing {
        let shown = |name: &str| {
            self.labels
                .get(name)
                .map_or(name.to_owned(), |&label| label.into())
        };
        let all: HashSet<String> = self.listing.names.iter().map(|name| shown(name)).collect();
        if !self.labels.is_empty() && all.len() == self.listing.names.len() {
            self.listing.rename(shown);
        }
        self.listing
    }
}

impl<'a> Tokens<'a> {
    fn advance(&mut self, bytes: usize) -> &'a str {
        let passed;
        (passed, self.rest) = self.rest.split_at(bytes);
        self.line += passed.matches('\n').count();
        passed
    }

    fn advance_past(&mut self, end: &str) {
        self.advance(
            self.rest
                .find(end)
                .map_or(self.rest.len(), |at| at + end.len()),
        );
    }

    /// What stands between the first character and the first at which `ends` holds.
    fn enclosed(&mut self, mut ends: impl FnMut(u8) -> bool) -> Option<Token<'a>> {
        let length = self.rest.bytes().skip(1).position(&mut ends)?;
        Some(Token::Name(&self.advance(length + 2)[1..=length]))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            match self.rest.as_bytes() {
                [b'/', b'*', ..] => self.advance_past("*/"),
                [b'#', ..] | [b'/', b'/', ..] | [b'`', ..] => self.advance_past("\n"),
                _ => break,
            }
        }
        let is_in_name = |c: char| {
            c.is_ascii_alphanumeric() || "_.".contains(c) || !c.is_ascii() && !c.is_whitespace()
        };
        let (line, mut is_escaped, mut depth) = (self.line, false, 1);
        let token = match *self.rest.as_bytes() {
            [] => return None,
            [b'-', head @ (b'>' | b'-'), ..] => {
                self.advance(2);
                Token::Arrow(if head == b'>' { Way::One } else { Way::Both })
            }
            [b'"', ..] => self.enclosed(|byte| {
                let was_escaped = is_escaped;
                is_escaped = byte == b'\\' && !was_escaped;
                byte == b'"' && !was_escaped
            })?,
            [b'<', ..] => self.enclosed(|byte| {
                depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                depth == 0
            })?,
            [first, ..] if first == b'-' || self.rest.starts_with(is_in_name) => {
                let after = self.rest[usize::from(first == b'-')..].trim_start_matches(is_in_name);
                Token::Name(self.advance(self.rest.len() - after.len()))
            }
            _ => Token::Sign(self.advance(1).as_bytes()[0]),
        };
        Some((token, line))
    }
}
