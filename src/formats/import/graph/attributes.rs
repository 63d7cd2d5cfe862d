//! What the attributes of an edge or a node say. DOT, Mermaid, GraphML, JSON and the columns of a CSV share this.

use std::collections::HashMap;

use crate::formats::number::{has_digit, is_amount, is_number, number};
use crate::formats::own::graph::listing::{Listing, Way};
use crate::formats::roles::{Role, has_any, role};

/// A key and its value.
pub type Attribute<'a> = (&'a str, &'a str);

/// The stretch of text that states an edge or a node, and its line.
pub type Source<'a> = (&'a str, usize);

impl Listing {
    /// Adds an edge with the cost that its attributes give, and asks if they leave that in doubt.
    pub(super) fn edge_with(
        &mut self,
        ends: [&str; 2],
        attributes: &[Attribute],
        way: Way,
        (text, line): Source,
    ) {
        let mut costs: Vec<(u8, &str)> = attributes
            .iter()
            .filter_map(|&attribute| as_cost(attribute))
            .collect();
        costs.sort_by_key(|&(rank, _)| rank);
        let is_doubtful = match costs[..] {
            [(0, one), .., (2, other)]
            | [(0, one), (2, other), ..]
            | [(3, one), (3, other), ..] => one != other,
            [(rank, cost), ..] => rank > 3 || cost.is_empty(),
            [] => false,
        };
        let flagged = if way == Way::Open {
            way_by_flags(attributes)
        } else {
            Some(way)
        };
        if is_doubtful || flagged.is_none() {
            self.usage.doubt(text);
        }
        self.edge(
            ends,
            costs
                .first()
                .map(|&(_, cost)| cost)
                .filter(|cost| is_amount(cost) || !is_doubtful),
            flagged.unwrap_or(way),
            line,
        );
    }

    /// Takes a node's `h`, which may stand in its label, and its place. Gives the name that its label shows.
    pub(super) fn describe<'a>(
        &mut self,
        node: &str,
        attributes: &[Attribute<'a>],
        (text, line): Source,
    ) -> Option<&'a str> {
        let (mut shown, mut place) = (None, [None; 2]);
        for &(key, value) in attributes {
            match key.to_lowercase().as_str() {
                "h2" | "h3" | "h4" => {
                    self.h(usize::from(key.as_bytes()[1] - b'1'), node, value, line)
                }
                "x" => place[0] = number(value),
                "y" => place[1] = number(value),
                "pos" => {
                    place = value
                        .trim_end_matches('!')
                        .split_once(',')
                        .map_or(place, |(x, y)| [x, y].map(|it| number(it.trim())))
                }
                "label" | "xlabel" => {
                    let (name, rest) = value.split_at(
                        value
                            .find(['\\', '\n', '(', ',', '|'])
                            .unwrap_or(value.len()),
                    );
                    let has_name =
                        key == "label" && !name.trim().is_empty() && !name.contains(['=', '{']);
                    shown = Some(name.trim()).filter(|_| has_name).or(shown);
                    match h_in(value) {
                        Some(h) => self.h(0, node, h, line),
                        None if has_digit(if has_name { rest } else { value })
                            || value.contains('=') =>
                        {
                            self.usage.doubt(text)
                        }
                        None => {}
                    }
                }
                _ if role(key) == Some(Role::H) && is_amount(value) => self.h(0, node, value, line),
                _ if role(key) == Some(Role::H)
                    || role(key) == Some(Role::Cost) && key != "value" =>
                {
                    self.usage.doubt(text)
                }
                _ => {}
            }
        }
        // In a drawing's coordinates y grows upward.
        self.places
            .extend(place[0].zip(place[1]).map(|(x, y)| (node.into(), (x, -y))));
        shown
    }

    /// Nodes go by their labels, as long as those tell them apart.
    pub(super) fn show_labels(&mut self, labels: &HashMap<String, String>) {
        if !labels.is_empty() {
            self.rename(|name| labels.get(name).map_or(name, String::as_str).into());
        }
    }

    /// Makes one edge of those with the same ends. It has the last cost that was given, as in networkx and in a
    /// strict graph of DOT.
    pub(super) fn merge_repeats(&mut self) {
        let mut places = HashMap::new();
        for edge in std::mem::take(&mut self.edges) {
            let [from, to] = edge.ends;
            let ends = if edge.way == Way::Both {
                [from.min(to), from.max(to)]
            } else {
                edge.ends
            };
            let place = *places.entry(ends).or_insert(self.edges.len());
            match self.edges.get_mut(place) {
                Some(first) => first.cost = edge.cost.or(first.cost),
                None => self.edges.push(edge),
            }
        }
    }
}

/// The way that a flag such as `oneway: yes` gives an edge. None if another flag is set, as `blocked` may be.
fn way_by_flags(attributes: &[Attribute]) -> Option<Way> {
    let mut way = Way::Open;
    for &(key, value) in attributes {
        let is_set = match value.to_lowercase().as_str() {
            "true" | "yes" => true,
            "false" | "no" => false,
            _ => continue,
        };
        let is_one_way = match key.replace(['_', '-', ' '], "") {
            key if has_any(&key, "undirected bidirect twoway") => !is_set,
            key if has_any(&key, "directed oneway") => is_set,
            _ if is_set => return None,
            _ => continue,
        };
        way = if is_one_way { Way::One } else { Way::Both };
    }
    Some(way)
}

/// The cost that an attribute could give. The lower its rank, the surer that is: `cost`, a label that is a
/// number, `weight`, another such word, a number among other words of a label, and any other number.
fn as_cost<'a>((key, value): Attribute<'a>) -> Option<(u8, &'a str)> {
    let words = || {
        value
            .split([' ', '=', ':', '(', ')', '[', ']', '$', '/', '\\'])
            .filter(|word| !word.is_empty())
    };
    let is_about_cost = |word: &str| {
        is_amount(word) || role(word) == Some(Role::Cost) || ["w", "c", "d"].contains(&word)
    };
    Some(match key.to_lowercase().as_str() {
        "label" | "xlabel" | "headlabel" | "taillabel" if is_amount(value) => (1, value),
        "label" | "xlabel" | "headlabel" | "taillabel" => {
            let is_plain =
                words().all(is_about_cost) && words().filter(|word| is_amount(word)).count() == 1;
            (
                if is_plain { 1 } else { 4 },
                words().find(|word| word.starts_with(|c: char| c.is_ascii_digit() || c == '-'))?,
            )
        }
        "cost" => (0, value),
        "weight" | "w" => (2, value),
        "" | "id" | "key" | "index" | "unnamed: 0" => return None,
        _ if role(key) == Some(Role::Cost) => (3, value),
        _ => (5, Some(value).filter(|value| is_number(value))?),
    })
}

/// The number after `h=` or `h(n):` in a label.
fn h_in(label: &str) -> Option<&str> {
    let (key, value) = label.rsplit_once(['=', ':'])?;
    let key = key
        .trim_end()
        .strip_suffix(')')
        .and_then(|key| key.rsplit_once('('))
        .map_or(key.trim_end(), |(key, _)| key);
    let before = key
        .strip_suffix(['h', 'H'])
        .or(key.strip_suffix("heuristic"))?;
    let is_word = before.ends_with("\\n") || !before.ends_with(char::is_alphanumeric);
    Some(value.trim_matches([' ', ')', ']', '}', '\n']))
        .filter(|h| is_word && is_amount(h) && !before.contains('='))
}

/// A label without its HTML. A tag that parts lines or cells leaves a line break.
pub fn without_tags(label: &str) -> String {
    let pieces = label
        .split_inclusive('>')
        .map(|piece| match piece.rsplit_once('<') {
            Some((text, tag))
                if tag.to_lowercase().starts_with("br") || tag.eq_ignore_ascii_case("/td>") =>
            {
                format!("{text}\n")
            }
            Some((text, _)) => text.into(),
            None => piece.into(),
        });
    pieces.collect::<String>().trim().into()
}
