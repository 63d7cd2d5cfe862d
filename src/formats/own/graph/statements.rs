//! The lines of graph text: those with a key, such as `start: S`, and edges with an arrow.

use super::fields::{Field, Joint, split};
use super::listing::{Listing, Way};
use crate::formats::error::quoted;
use crate::formats::lines::{TextLine, lines};
use crate::formats::number::{is_amount, is_number, number, split_unit};
use crate::formats::own::header;
use crate::formats::roles::{Role, end_named, role};

pub struct Statements {
    pub listing: Listing,
    /// Whether a node's name ends in a number, as `Room 2` does. That number is then no cost.
    pub has_numbered_names: bool,
}

#[derive(Clone, Copy)]
enum Key {
    End(usize),
    Table(usize),
    Places,
    Nodes,
}

/// A name in a list, with the numbers that go with it.
#[derive(Clone, Copy, Default)]
pub struct Item<'f> {
    pub name: &'f str,
    pub number: Option<&'f str>,
    pub h: Option<&'f str>,
}

/// The walls of a maze begin with `#` too, but have no words after them.
pub fn is_comment(line: &str) -> bool {
    let has_word = || line.bytes().take(200).any(|byte| byte.is_ascii_lowercase());
    ["//", "\"\"\"", "sep="]
        .iter()
        .any(|mark| line.starts_with(mark))
        || line.starts_with(['#', '%'])
            && (has_word() || line[1..].starts_with(' ') || line.len() == 1)
}

fn key_of(line: &str) -> Option<(Key, &str)> {
    let (key, value) = line
        .split_once([':', '='])
        .filter(|(key, _)| key.len() < 30)?;
    let key = match key.trim() {
        // In a list of neighbours these are nodes, and in a table of `h` too.
        "H" if value.matches('=').count() < 3 => return None,
        "h" if !value.contains('=') => return None,
        "Start" if value.contains(',') && !value.contains('(') => return None,
        key => key.to_lowercase(),
    };
    let key = match key.strip_suffix('s').unwrap_or(&key) {
        "h" | "h1" | "h(n)" | "heuristic" => Key::Table(0),
        "h2" => Key::Table(1),
        "h3" => Key::Table(2),
        "h4" => Key::Table(3),
        "at" => Key::Places,
        "node" | "vertice" => Key::Nodes,
        singular => Key::End(end_named(singular)?),
    };
    Some((key, value.trim().trim_start_matches("\"\"\"")))
}

impl Statements {
    pub fn new(text: &str) -> Self {
        let has_numbered_source = |line: TextLine| match &split(line.start(), false)[..] {
            [source, next, ..] if next.joint.is_arrow() && !source.is_quoted => source
                .text
                .rsplit_once(' ')
                .is_some_and(|(_, last)| is_number(last)),
            _ => false,
        };
        Self {
            listing: Listing::default(),
            has_numbered_names: lines(text).take(1000).any(has_numbered_source),
        }
    }

    /// None if the line is neither kind.
    pub fn take(&mut self, line: TextLine) -> Option<()> {
        match key_of(line.text) {
            Some((key, value)) => self.keyed(key, value, line.number),
            None if header::is_setting(line.text) && !line.text.starts_with(['h', 'H', 'S']) => {
                return None;
            }
            None if line.text.contains(['-', '>', '→', '←', '↔', '—', '–']) => {
                self.edges(line)?
            }
            None => return None,
        }
        self.listing.usage.take(line.text);
        Some(())
    }

    fn keyed(&mut self, key: Key, value: &str, line: usize) {
        let (listing, fields) = (&mut self.listing, split(value, true));
        match key {
            Key::End(end) => fields
                .iter()
                .for_each(|field| listing.end(end, &field.text, line)),
            Key::Nodes => fields
                .iter()
                .for_each(|field| _ = listing.node(&field.text, line)),
            Key::Table(table) => {
                for Item { name, number, .. } in items(&fields, true) {
                    let Some(h) = number else {
                        return listing.refuse(
                            line,
                            format!("{} needs its h, as in “S=6, A=5”", quoted(name)),
                        );
                    };
                    listing.h(table, name, h, line);
                }
            }
            Key::Places => {
                for entry in fields.chunk_by(|_, next| next.joint == Joint::Colon) {
                    let name = &entry[0].text;
                    let words = entry[1..]
                        .iter()
                        .flat_map(|field| field.text.split_whitespace());
                    let [Some(x), Some(y)] = words.map(number).collect::<Vec<_>>()[..] else {
                        return listing.refuse(
                            line,
                            format!("{} needs an x and a y, as in “S=0 1”", quoted(name)),
                        );
                    };
                    listing.node(name, line);
                    listing.places.push((name.to_string(), (x, y)));
                }
            }
        }
    }

    /// `A -> B: 2`, `A -> B (2), C (3)`, `A -> B -> C`, `A --2--> B`, or several of those with commas.
    fn edges(&mut self, line: TextLine) -> Option<()> {
        let fields = split(line.text, true);
        let is_name = |field: &Field| field.is_quoted || field.text.contains(char::is_alphanumeric);
        let mut steps = fields.chunk_by(|_, next| !next.joint.is_arrow()).peekable();
        let first = items(
            steps.next().filter(|step| !step[0].joint.is_arrow())?,
            false,
        );
        let [mut from @ Item { number: None, .. }] = first[..] else {
            return None;
        };
        steps.peek().filter(|_| fields.iter().all(is_name))?;
        let mut in_arrow = None;
        while let Some(step) = steps.next() {
            let mut targets = items(step, !self.has_numbered_names);
            if let Some(next) = steps.peek()
                && let [only] = step
                && is_amount(&only.text)
                && (only.joint, next[0].joint) == (Joint::Arrow(Way::Both), Joint::Arrow(Way::One))
            {
                in_arrow = Some(&*only.text);
                continue;
            }
            // Before another arrow, the last of several names begins an edge of its own.
            let last = *targets.last()?;
            targets
                .truncate(targets.len() - usize::from(steps.peek().is_some() && targets.len() > 1));
            for to in targets {
                let (ends, way) = match step[0].joint {
                    Joint::Arrow(way) => ([from.name, to.name], way),
                    _ => ([to.name, from.name], Way::One),
                };
                self.listing
                    .edge(ends, to.number.or(in_arrow), way, line.number);
                for (name, h) in [from, to].iter().filter_map(|end| Some((end.name, end.h?))) {
                    self.listing.h(0, name, h, line.number);
                }
            }
            (from, in_arrow) = (last, None);
        }
        Some(())
    }
}

/// Each name in a list, with its number if it has one. With `spaced_numbers`, `B 2` is B with a 2.
pub fn items<'f>(fields: &'f [Field], spaced_numbers: bool) -> Vec<Item<'f>> {
    let (mut items, mut fields) = (Vec::<Item>::new(), fields.iter().peekable());
    while let Some(field) = fields.next() {
        let (text, is_bare): (&str, _) = (&field.text, !field.is_quoted);
        let has_own = fields.peek().is_some_and(|next| next.joint == Joint::Colon);
        // A word such as `cost` may stand before the number.
        let is_cost_word = |word| is_bare && role(word) == Some(Role::Cost);
        let labelled = text
            .split_once(' ')
            .filter(|(word, rest)| is_cost_word(word) && is_amount(rest));
        match items.last_mut() {
            Some(last) if is_bare && has_own && field.joint == Joint::Colon && text == "h" => {
                last.h = fields.next().map(|h| &*h.text);
            }
            Some(_) if has_own && field.joint == Joint::Colon && is_cost_word(text) => {}
            Some(Item {
                name,
                number: number @ None,
                ..
            }) if field.joint == Joint::Colon
                || labelled.is_some()
                || is_bare && is_amount(text) && !is_number(name) =>
            {
                *number = Some(labelled.map_or(text, |(_, rest)| rest));
            }
            _ => {
                let gap = split_unit(text)
                    .0
                    .rfind(' ')
                    .filter(|_| spaced_numbers && is_bare && !has_own);
                let (name, number) = match gap.filter(|&at| is_amount(&text[at + 1..])) {
                    Some(at) => (text[..at].trim_end(), Some(&text[at + 1..])),
                    None => (text, None),
                };
                items.push(Item {
                    name,
                    number,
                    h: None,
                });
            }
        }
    }
    items
}
