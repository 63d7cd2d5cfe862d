//! Rows of a table, with spaces or any separator: `S A 2` is an edge, and `S 6` is an `h`.

use std::borrow::Cow;
use std::collections::HashMap;

use super::fields::{Joint, split};
use super::listing::{Listing, Role, Way, is_amount, is_number, number, role};

use crate::formats::lines::TextLine;

#[derive(Default)]
pub(super) struct Outcome<'a> {
    pub understood: usize,
    pub stray: Vec<TextLine<'a>>,
    /// Whether headings or the like show that it is a graph.
    pub is_evident: bool,
}

type Row<'a> = Vec<Cow<'a, str>>;

/// A CS188 test `has_actions`: the name of one stands between an edge's ends.
pub(super) fn read<'a>(
    lines: &[TextLine<'a>],
    has_actions: bool,
    listing: &mut Listing,
) -> Outcome<'a> {
    let mut outcome = Outcome {
        is_evident: has_actions,
        ..Outcome::default()
    };
    let mut lines = lines.to_vec();
    let mut rows: Vec<Row> = lines
        .iter()
        .map(|line| cells(line.start(), has_actions, listing))
        .collect();
    if let Some(heading) = put_columns_in_order(&mut rows) {
        outcome.is_evident = true;
        lines.remove(heading);
        rows.remove(heading);
    }
    let mut reader = Reader::new(&rows, has_actions, listing);
    for (nth, (row, &line)) in rows.iter().zip(&lines).enumerate() {
        let row: Vec<&str> = row.iter().map(|cell| &**cell).collect();
        match reader.take(&row, line.number, rows.len() - nth - 1) {
            Some(()) => outcome.understood += 1,
            None => outcome.stray.push(line),
        }
    }
    outcome
}

/// Spaces part the cells only where nothing else does, and never inside the name of a known node.
fn cells<'a>(line: &'a str, has_actions: bool, listing: &Listing) -> Row<'a> {
    if has_actions {
        return line.split_whitespace().map(Cow::from).collect();
    }
    let fields = split(
        line,
        line.contains([';', '\t', ':']) || line.matches(',').count() == 1,
    );
    let has_separator = fields
        .iter()
        .skip(1)
        .any(|field| field.joint == Joint::Comma);
    let mut row = Row::new();
    for field in fields {
        match field.text {
            Cow::Borrowed(text) if !has_separator && !listing.has(text) => {
                match text.rsplit_once(' ') {
                    Some((name, last)) if listing.has(name.trim_end()) => {
                        row.extend([name.trim_end().into(), last.into()])
                    }
                    _ => row.extend(text.split_whitespace().map(Cow::from)),
                }
            }
            text => row.push(text),
        }
    }
    row
}

/// If one of the first rows names its columns, cuts the rows like it down to from, to and cost, and says
/// which row that was.
fn put_columns_in_order(rows: &mut [Row]) -> Option<usize> {
    let columns_of = |row: &Row| {
        let column = |wanted| row.iter().position(|name| role(name) == Some(wanted));
        match [Role::From, Role::To, Role::Cost].map(column) {
            _ if row.iter().any(|cell| is_number(cell)) => None,
            [Some(from), Some(to), cost] => Some([from, to].into_iter().chain(cost).collect()),
            [.., Some(cost @ 2..)] => Some(vec![0, 1, cost]),
            _ => None,
        }
    };
    let (heading, columns): (usize, Vec<usize>) = rows
        .iter()
        .take(5)
        .enumerate()
        .find_map(|(nth, row)| Some((nth, columns_of(row)?)))?;
    let width = rows[heading].len();
    for row in rows[heading + 1..]
        .iter_mut()
        .filter(|row| row.len() == width)
    {
        *row = columns
            .iter()
            .map(|&column| std::mem::take(&mut row[column]))
            .collect();
    }
    Some(heading)
}

struct Reader<'r> {
    listing: &'r mut Listing,
    has_actions: bool,
    /// Whether the edges are given elsewhere or with costs, so that two numbers in a row are no edge.
    has_costs: bool,
    /// Whether a heading has said that two numbers after a name are its h, and not its place.
    has_two_tables: bool,
    /// How many rows are two cells, and how often each name stands in any row, if there are such.
    pairs: usize,
    mentions: HashMap<&'r str, usize>,
}

impl<'r> Reader<'r> {
    fn new(rows: &'r [Row], has_actions: bool, listing: &'r mut Listing) -> Self {
        let (pairs, mut mentions) = (
            rows.iter().filter(|row| row.len() == 2).count(),
            HashMap::new(),
        );
        if rows.iter().any(|row| row.len() == 2 && !is_number(&row[1])) {
            rows.iter()
                .flatten()
                .for_each(|cell| *mentions.entry(&**cell).or_default() += 1);
        }
        let has_costs = !listing.edges.is_empty()
            || rows.iter().any(|row| row.len() == 3 && is_number(&row[2]));
        Self {
            listing,
            has_actions,
            has_costs,
            has_two_tables: false,
            pairs,
            mentions,
        }
    }

    /// None if the row makes no sense.
    fn take(&mut self, row: &[&str], line: usize, rows_below: usize) -> Option<()> {
        let listing = &mut *self.listing;
        let recurs = |name: &str| {
            listing.has(name) || self.mentions.get(name).is_some_and(|&count| count > 1)
        };
        let dashed = |ends: &'_ str| {
            ends.find('-')
                .filter(|&at| at > 0 && at + 1 < ends.len() && !listing.has(ends))
        };
        if !row
            .iter()
            .all(|cell| cell.contains(|c: char| c.is_alphanumeric() || c == '∞'))
        {
            return None;
        }
        match *row {
            [from, _, to] if self.has_actions => listing.edge([from, to], None, Way::One, line),
            [from, _, to, cost] if self.has_actions => {
                listing.edge([from, to], Some(cost), Way::One, line)
            }
            // Contest input counts its nodes and edges first, and may name the ends last.
            [count] if is_number(count) => {}
            [nodes, edges]
                if is_number(nodes)
                    && is_number(edges)
                    && listing.edges.is_empty()
                    && (self.has_costs && self.pairs < 3
                        || number(edges) == Some(rows_below as f64)) => {}
            [start, goal]
                if is_number(start) && is_number(goal) && self.has_costs && self.pairs < 3 =>
            {
                listing.end(0, start, line);
                listing.end(1, goal, line);
            }
            [ends] | [ends, _]
                if dashed(ends).is_some() && row[1..].iter().all(|cost| is_number(cost)) =>
            {
                let (from, to) = ends.split_once('-')?;
                listing.edge([from, to], row.get(1).copied(), Way::Open, line);
            }
            [name, h] if is_amount(h) && (self.has_costs || !is_number(name)) => {
                listing.h(0, name, h, line)
            }
            [from, to] if is_number(to) || recurs(from) || recurs(to) => {
                listing.edge([from, to], None, Way::Open, line)
            }
            [name, h1, h2]
                if self.has_two_tables && is_number(h1) && is_number(h2) && !is_number(name) =>
            {
                listing.h(0, name, h1, line);
                listing.h(1, name, h2, line);
            }
            [_, "h1", "h2"] => self.has_two_tables = true,
            [name, x, y] if !is_number(name) && is_number(x) && is_number(y) && !listing.has(x) => {
                listing
                    .places
                    .push((name.into(), (number(x)?, -number(y)?)));
            }
            [from, to, cost] if is_number(cost) => {
                listing.edge([from, to], Some(cost), Way::Open, line)
            }
            [from, ref rest @ ..]
                if rest.len() > 3
                    && rest.chunks(2).all(
                        |pair| matches!(pair, [to, cost] if !is_number(to) && is_number(cost)),
                    ) =>
            {
                rest.chunks(2)
                    .for_each(|pair| listing.edge([from, pair[0]], Some(pair[1]), Way::One, line));
            }
            [from, to, cost, ..] if !is_number(from) && !is_number(to) && is_number(cost) => {
                listing.edge([from, to], Some(cost), Way::Open, line)
            }
            _ => return None,
        }
        Some(())
    }
}
