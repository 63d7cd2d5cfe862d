//! Mermaid's flowcharts.

use std::collections::HashMap;

use super::attributes::{Source, without_tags};
use crate::formats::lines::lines;
use crate::formats::own::graph::listing::{Listing, Way};

/// A statement that begins with one of these is about looks, or groups nodes.
const KEYWORDS: &str =
    "%% subgraph end direction style classDef class linkStyle click accTitle: accDescr:";

/// `a & b --> c & d` multiplies, so a list is kept short.
const MOST_IN_A_LIST: usize = 50;

/// Any more are asked about as left over.
const MOST_CHARTS: usize = 50;

#[derive(Default)]
struct Reader {
    listing: Listing,
    labels: HashMap<String, String>,
}

/// A page of notes may have several, one after another. There are none unless it begins with one.
pub fn read(text: &str) -> Vec<Listing> {
    let mut lines = lines(text)
        .filter(|line| !line.text.starts_with("%%"))
        .peekable();
    if lines.next_if(|line| line.text == "---").is_some() {
        lines.find(|line| line.text == "---");
    }
    let mut charts: Vec<Reader> = Vec::new();
    for line in lines {
        let is_head = begins_a_chart(line.start()) && charts.len() < MOST_CHARTS;
        charts.extend(is_head.then(Reader::default));
        let Some(chart) = charts.last_mut() else {
            break;
        };
        for statement in line.text.split(';').skip(is_head.into()).map(str::trim) {
            let first_word = statement.split_whitespace().next();
            let is_about_looks =
                first_word.is_none_or(|word| KEYWORDS.split(' ').any(|keyword| keyword == word));
            if begins_a_chart(statement)
                || !is_about_looks && chart.statement((statement, line.number)).is_none()
            {
                chart.listing.usage.doubt(statement);
            }
        }
    }
    let finished = charts.into_iter().map(
        |Reader {
             mut listing,
             labels,
         }| {
            listing.usage.take(text);
            listing.show_labels(&labels);
            listing
        },
    );
    finished
        .filter(|listing| !listing.names.is_empty())
        .collect()
}

fn begins_a_chart(line: &str) -> bool {
    let mut words = line.split(';').next().unwrap_or(line).split_whitespace();
    matches!(words.next(), Some("graph" | "flowchart"))
        && words.all(|word| ["TB", "TD", "BT", "LR", "RL"].contains(&word))
}

impl Reader {
    fn statement(&mut self, source: Source) -> Option<()> {
        let mut rest = source.0;
        let mut froms = self.nodes(&mut rest, source)?;
        while !rest.is_empty() && !rest.starts_with("%%") {
            let (way, label) = link(&mut rest)?;
            let (tos, label) = (
                self.nodes(&mut rest, source)?,
                without_tags(label.trim_matches(['"', ' '])),
            );
            for (from, to) in froms
                .iter()
                .flat_map(|from| tos.iter().map(move |to| (from, to)))
            {
                way.into_iter().for_each(|way| {
                    self.listing
                        .edge_with([from, to], &[("label", &label)], way, source)
                });
            }
            froms = tos;
        }
        Some(())
    }

    /// `A`, `A((Arad)):::big` or `A & B`.
    fn nodes<'a>(&mut self, rest: &mut &'a str, source: Source) -> Option<Vec<&'a str>> {
        let (is_in_name, mut names) = (|c: char| c.is_alphanumeric() || c == '_', Vec::new());
        loop {
            let name = take(rest, is_in_name);
            (!name.is_empty() && names.len() < MOST_IN_A_LIST).then(|| names.push(name))?;
            self.listing.node(name, source.1);
            let opening = take(rest, |c| "([{>/\\".contains(c));
            if !opening.is_empty() {
                let label = match rest.strip_prefix('"') {
                    Some(quoted) => quoted
                        .split_once('"')
                        .map(|(label, after)| (*rest = after, label).1)?,
                    None => take(rest, |c| !")]}".contains(c)).trim_end_matches(['/', '\\']),
                };
                take(rest, |c| ")]}/\\".contains(c));
                let label = without_tags(label);
                let shown = self.listing.describe(name, &[("label", &label)], source);
                self.labels
                    .extend(shown.map(|shown| (name.into(), shown.into())));
            }
            if !take(rest, |c| c == ':').is_empty() {
                take(rest, is_in_name);
            }
            if !take(rest, |c| c == '&' || c.is_whitespace()).contains('&') {
                return Some(names);
            }
        }
    }
}

/// The way and the label of `-->|3|`, `-- 3 ---` or `<==>`. The invisible `~~~` has no way.
fn link<'a>(rest: &mut &'a str) -> Option<(Option<Way>, &'a str)> {
    let is_in_line = |c| "<-=.~".contains(c);
    let (opening, mut label) = (take(rest, is_in_line), "");
    if ["--", "==", "-."].contains(&opening.trim_start_matches('<')) && !rest.starts_with('>') {
        let is_end = |&at: &usize| {
            [b"--", b"==", b".-"]
                .iter()
                .any(|end| rest.as_bytes()[at..].starts_with(*end))
        };
        (label, *rest) = rest.split_at((0..rest.len()).find(is_end)?);
        take(rest, is_in_line);
    }
    let head = [">", "o ", "x ", "o|", "x|"]
        .iter()
        .any(|head| rest.starts_with(head));
    *rest = rest[usize::from(head)..].trim_start();
    if let Some(piped) = rest.strip_prefix('|') {
        (label, *rest) = piped.split_once('|')?;
        *rest = rest.trim_start();
    }
    let way = if head && !opening.starts_with('<') {
        Way::One
    } else {
        Way::Both
    };
    (opening.len() > 1).then_some((Some(way).filter(|_| !opening.contains('~')), label))
}

/// Takes the characters of a kind off the front.
fn take<'a>(rest: &mut &'a str, is_wanted: impl Fn(char) -> bool) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(rest.find(|c| !is_wanted(c)).unwrap_or(rest.len()));
    taken
}
