//! A graph with a statement on each line: a setting, a table of `h`, an edge or a node's neighbours.
//! Lines that have no arrow and no key are left to `rows.rs`.

use std::collections::HashSet;

use super::fields::{Field, Joint, split};
use super::listing::{Listing, Role, Way, is_amount, is_number, number, role};
use super::{matrix, rows};
use crate::formats::error::quoted;
use crate::formats::import::ends::end_named;
use crate::formats::import::table::is_empty_row;
use crate::formats::lines::{TextLine, lines};
use crate::formats::own::header::{self, Header};

/// How many lines may make no sense, with no edge among them, before the text is given up.
const MOST_STRAY_LINES: usize = 5000;

#[derive(Clone, Copy)]
enum Key {
    End(usize),
    Table(usize),
    Places,
    Nodes,
}

/// A line such as `A: B 2, C 3`.
struct Neighbours<'a> {
    line: TextLine<'a>,
    of: String,
    with_costs: Vec<(String, Option<String>)>,
}

#[derive(Default)]
struct Reader<'a> {
    listing: Listing,
    header: Header<'a>,
    rows: Vec<TextLine<'a>>,
    has_actions: bool,
    neighbours: Vec<Neighbours<'a>>,
    is_versioned: bool,
    /// How many lines had a key that only a graph has.
    keyed: usize,
    /// Whether a node's name ends in a number, as `Room 2` does.
    has_numbered_names: bool,
}

/// The graph and its settings, if most of the text is a graph or the caller `insists`.
pub(super) fn read(text: &str, insists: bool) -> Option<(Listing, Header<'_>)> {
    let (mut reader, mut body, mut statements) = (Reader::default(), Vec::new(), Vec::new());
    let mut is_in_diagram = false;
    for line in lines(text) {
        // A CS188 test draws its graph before it lists it.
        let was_in_diagram = is_in_diagram;
        is_in_diagram =
            line.text.starts_with("diagram:") || is_in_diagram && !line.text.ends_with("\"\"\"");
        let is_skipped =
            was_in_diagram || is_in_diagram || is_comment(line.text) || is_empty_row(line.text);
        if !is_skipped && !reader.take_setting(line) {
            body.push(line);
        }
    }
    let in_matrix =
        matrix::find(&body, insists, &mut reader.listing).map_or(0, |rows| body.drain(rows).len());
    for line in body {
        match reader.note_source(line) {
            true => statements.push(line),
            false => reader.rows.push(line),
        }
    }
    let mut understood = in_matrix;
    for (nth, &line) in statements.iter().enumerate() {
        match reader.statement(line) {
            Some(()) => understood += 1,
            None if understood == 0 && nth > MOST_STRAY_LINES => return None,
            None => reader.rows.push(line),
        }
    }
    let has_arrows_or_matrix = !reader.listing.edges.is_empty();
    understood -= reader.take_neighbours();
    let Reader {
        mut listing,
        mut header,
        mut rows,
        has_actions,
        is_versioned,
        keyed,
        ..
    } = reader;
    rows.sort_by_key(|line| line.number);

    let outcome = rows::read(&rows, has_actions, &mut listing);
    listing.edges.sort_by_key(|edge| edge.line);
    let first_edge = listing.edges.first().map(|edge| edge.line);
    for (nth, line) in outcome.stray.iter().enumerate() {
        let mentions_a_node = || {
            line.start()
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| listing.has(word))
        };
        let is_above = first_edge.is_none_or(|first| line.number < first);
        let is_heading = line.text.ends_with(':');
        if is_versioned || !is_above && !is_heading && mentions_a_node() {
            let cause = format!(
                "{} is no edge. Write one as “S -> A: 2”, and put a name with punctuation in quotes",
                quoted(line.text)
            );
            listing.refuse(line.number, cause);
        } else if nth == 0 && is_above && !is_heading {
            header.push(*line);
        } else if !is_heading && listing.notices.len() < 3 {
            listing.notices.push(format!(
                "Line {}, {}, was skipped.",
                line.number,
                quoted(line.text)
            ));
        }
    }
    let is_mostly_graph = understood + keyed + outcome.understood >= outcome.stray.len();
    let is_evident = keyed > 0 && is_versioned
        || has_arrows_or_matrix
        || outcome.is_evident
        || listing.is_like_a_graph();
    let is_graph = insists || is_evident && (is_mostly_graph || is_versioned);
    (is_graph && (!listing.names.is_empty() || listing.start.is_some()))
        .then_some((listing, header))
}

/// The walls of a maze begin with `#` too, but have no words after them.
fn is_comment(line: &str) -> bool {
    let has_word = || {
        line.as_bytes()
            .windows(2)
            .take(200)
            .any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
    };
    ["//", "```", "\"\"\"", "sep="]
        .iter()
        .any(|mark| line.starts_with(mark))
        || line.starts_with(['#', '%']) && has_word()
}

fn key_of(line: &str) -> Option<(Key, &str)> {
    let (key, value) = line
        .split_once([':', '='])
        .filter(|(key, _)| key.len() < 30)?;
    // In a list of neighbours, `H` and `Start` are nodes.
    let is_a_node = match key.trim() {
        "H" => value.matches('=').count() < 3,
        "Start" => value.contains(','),
        _ => false,
    };
    let key = Some(key.trim().to_lowercase()).filter(|_| !is_a_node)?;
    let singular = key.strip_suffix('s').unwrap_or(&key);
    let key = match singular {
        // H is also a node's name, and these may be its neighbours or its own h.
        "h" if !value.contains('=') => return None,
        "h" | "h1" | "h(n)" | "heuristic" => Key::Table(0),
        "h2" => Key::Table(1),
        "h3" => Key::Table(2),
        "h4" => Key::Table(3),
        "at" => Key::Places,
        "node" => Key::Nodes,
        _ => Key::End(end_named(singular)?),
    };
    Some((key, value.trim()))
}

impl<'a> Reader<'a> {
    /// Takes the line if it has a known key, and says whether it did.
    fn take_setting(&mut self, line: TextLine<'a>) -> bool {
        let Some((key, value)) = key_of(line.text) else {
            // Of the keys that begin so, a graph has none that has not been tried above.
            let is_setting =
                header::is_setting(line.text) && !line.text.starts_with(['h', 'H', 'S']);
            if is_setting {
                self.is_versioned |= header::is_version(line.text);
                self.header.push(line);
            }
            // These keys of a CS188 test say how it is marked.
            return is_setting
                || ["class:", "algorithm:", "graph:"]
                    .iter()
                    .any(|key| line.text.starts_with(key));
        };
        let (listing, at) = (&mut self.listing, line.number);
        let fields = split(
            value.trim_start_matches("\"\"\""),
            matches!(key, Key::Table(_)),
        );
        self.has_actions |= line.text.starts_with("start_state");
        match key {
            Key::End(end) if self.has_actions => value
                .split_whitespace()
                .for_each(|name| listing.end(end, name, at)),
            Key::End(end) => fields
                .iter()
                .for_each(|field| listing.end(end, &field.text, at)),
            Key::Nodes => fields
                .iter()
                .for_each(|field| _ = listing.node(&field.text, at)),
            Key::Table(table) => {
                let entries = items(&fields, true);
                for (name, h) in entries {
                    match h {
                        Some(h) => listing.h(table, name, h, at),
                        None => listing.refuse(
                            at,
                            format!("{} needs its h, as in “S=6, A=5”", quoted(name)),
                        ),
                    }
                }
            }
            Key::Places => {
                for entry in fields.chunk_by(|_, next| next.joint == Joint::Colon) {
                    let words = entry[1..]
                        .iter()
                        .flat_map(|field| field.text.split_whitespace());
                    match words.map(number).collect::<Vec<_>>()[..] {
                        [Some(x), Some(y)] => {
                            listing.node(&entry[0].text, at);
                            listing.places.push((entry[0].text.to_string(), (x, y)));
                        }
                        _ => listing.refuse(
                            at,
                            format!(
                                "{} needs an x and a y, as in “S=0 1”",
                                quoted(&entry[0].text)
                            ),
                        ),
                    }
                }
            }
        }
        // A maze has ends too, and formulas under the keys of the tables.
        self.keyed += usize::from(matches!(key, Key::Places | Key::Nodes) || value.contains('='));
        true
    }

    /// Says whether the line has an arrow or a colon, and learns from the name before it what names are like.
    fn note_source(&mut self, line: TextLine) -> bool {
        // A CS188 test names its actions as it likes, also with arrows.
        if self.has_actions || !line.text.contains(['-', ':', '=', '→', '↔', '—', '–']) {
            return false;
        }
        let fields = split(line.start(), false);
        if let [source, next, ..] = &fields[..]
            && next.joint.is_arrow()
            && !source.is_quoted
            && let Some((_, last)) = source.text.rsplit_once(' ')
        {
            self.has_numbered_names |= is_number(last);
        }
        true
    }

    /// None if the line is no edge, no list of neighbours and no `h(S) = 6`.
    fn statement(&mut self, line: TextLine<'a>) -> Option<()> {
        let fields = split(
            line.text,
            !line.text.split(':').next().is_some_and(is_number),
        );
        let (source, rest) = fields.split_first()?;
        if line.text.starts_with("h(") || line.text.starts_with("H(") {
            let entries = fields.chunks(3).map(|entry| match entry {
                [_, name, h] => Some((&*name.text, &*h.text)),
                _ => None,
            });
            let entries: Vec<_> = entries.collect::<Option<_>>()?;
            entries
                .into_iter()
                .for_each(|(name, h)| self.listing.h(0, name, h, line.number));
            return Some(());
        }
        let is_versioned = self.is_versioned;
        let is_name = |field: &Field| {
            field.is_quoted || is_versioned || field.text.contains(char::is_alphanumeric)
        };
        if !fields.iter().all(is_name) {
            return None;
        }
        match rest.first().map(|next| next.joint) {
            Some(joint) if joint.is_arrow() => self.arrows(source, rest, line.number),
            _ if is_versioned || !line.text.contains(':') => None,
            _ => self.neighbours(source, rest, line),
        }
    }

    /// `A -> B: 2`, `A -> B (2), C (3)` or `A -> B -> C`.
    fn arrows(&mut self, source: &Field, rest: &[Field], line: usize) -> Option<()> {
        let mut from: &str = &source.text;
        for step in rest.chunk_by(|_, next| !next.joint.is_arrow()) {
            let targets = items(step, !self.has_numbered_names);
            for &(to, cost) in &targets {
                match step[0].joint {
                    Joint::Arrow(way) => self.listing.edge([from, to], cost, way, line),
                    _ => self.listing.edge([to, from], cost, Way::One, line),
                }
            }
            from = targets.last()?.0;
        }
        Some(())
    }

    /// `A: B 2, C 3` or `A: B C`. A name with nothing but a number is left to be a row of `h`.
    fn neighbours(&mut self, source: &Field, rest: &[Field], line: TextLine<'a>) -> Option<()> {
        let is_h = !is_number(&source.text) && is_amount(&rest.first()?.text);
        let is_prose =
            source.text.split(' ').count() > 3 || rest.iter().any(|field| field.joint.is_arrow());
        if is_h || is_prose || rest.first()?.joint != Joint::Colon {
            return None;
        }
        let is_numbered = is_number(&source.text);
        let with_costs = items(rest, !self.has_numbered_names && !is_numbered).into_iter();
        let with_costs = with_costs
            .map(|(to, cost)| (to.into(), cost.map(Into::into)))
            .collect();
        self.neighbours.push(Neighbours {
            line,
            of: source.text.to_string(),
            with_costs,
        });
        Some(())
    }

    /// Prose has colons too, so a list of neighbours counts only if it links up with another. Says how
    /// many did not.
    fn take_neighbours(&mut self) -> usize {
        let mut lists = std::mem::take(&mut self.neighbours);
        let sources: HashSet<String> = lists.iter().map(|list| list.of.clone()).collect();
        // Spaces part the neighbours, unless the names that have lists of their own show spaces too.
        let has_spaces = |list: &Neighbours| {
            list.with_costs
                .iter()
                .any(|(to, _)| to.contains(' ') && sources.contains(to))
        };
        if !lists.iter().any(has_spaces) {
            for list in lists
                .iter_mut()
                .filter(|list| list.with_costs.iter().all(|(_, cost)| cost.is_none()))
            {
                let words = list
                    .with_costs
                    .iter()
                    .flat_map(|(names, _)| names.split_whitespace());
                list.with_costs = words.map(|name| (name.into(), None)).collect();
            }
        }
        let targets: HashSet<&String> = lists
            .iter()
            .flat_map(|list| &list.with_costs)
            .map(|(to, _)| to)
            .collect();
        let rows_before = self.rows.len();
        for Neighbours {
            line,
            of,
            with_costs,
        } in &lists
        {
            if self.listing.has(of)
                || targets.contains(of)
                || with_costs.iter().any(|(to, _)| sources.contains(to))
            {
                for (to, cost) in with_costs {
                    self.listing
                        .edge([of, to], cost.as_deref(), Way::One, line.number);
                }
            } else {
                self.rows.push(*line);
            }
        }
        self.rows.len() - rows_before
    }
}

/// Each name in a list, with its number if it has one. With `spaced_numbers`, `B 2` is B with a 2.
fn items<'f>(fields: &'f [Field], spaced_numbers: bool) -> Vec<(&'f str, Option<&'f str>)> {
    let mut items: Vec<(&str, Option<&str>)> = Vec::new();
    for (nth, field) in fields.iter().enumerate() {
        let text: &str = &field.text;
        // A word such as `cost` may stand before the number.
        let text = text
            .split_once(' ')
            .filter(|(word, rest)| {
                role(word) == Some(Role::Cost) && is_number(rest) && nth > 0 && !field.is_quoted
            })
            .map_or(text, |(_, rest)| rest);
        let is_label =
            nth > 0 && !field.is_quoted && role(text) == Some(Role::Cost) && nth + 1 < fields.len();
        match items.last_mut() {
            Some((_, None)) if is_label && field.joint == Joint::Colon => {}
            Some((name, number @ None))
                if field.joint == Joint::Colon
                    || is_amount(text) && !is_number(name) && !field.is_quoted =>
            {
                *number = Some(text)
            }
            _ => {
                let has_own = fields
                    .get(nth + 1)
                    .is_some_and(|next| next.joint == Joint::Colon);
                let spaced = text.rsplit_once(' ').filter(|(_, last)| {
                    spaced_numbers && !field.is_quoted && !has_own && is_amount(last)
                });
                items.push(spaced.map_or((text, None), |(name, number)| {
                    (name.trim_end(), Some(number))
                }));
            }
        }
    }
    items
}
