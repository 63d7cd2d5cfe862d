//! A graph with a statement on each line: those of our own text, lists of neighbours, and the rows of a table.

use std::collections::HashSet;

use super::cells::{Cutter, Row};
use super::{Found, hangs_together, is_numbered, matrix, rows};
use crate::engine::SpaceKind;
use crate::formats::Rules;
use crate::formats::import::choice::Fit;
use crate::formats::import::table::is_empty_row;
use crate::formats::lines::{TextLine, lines};
use crate::formats::number::{has_digit, is_amount, is_number};
use crate::formats::own::graph::fields::{Field, Joint, split};
use crate::formats::own::graph::listing::{Listing, Way};
use crate::formats::own::graph::statements::{Statements, is_comment, items};
use crate::formats::own::header::{self, Settings};
use crate::formats::roles::has_any;

/// A line such as `A: B 2, C 3`.
struct Neighbours<'a> {
    line: TextLine<'a>,
    of: String,
    with_costs: Vec<(String, Option<String>)>,
}

pub fn read(text: &str, current: &Rules) -> Option<Found> {
    let (mut statements, mut cutter) = (Statements::new(text), Cutter::new(text));
    let (mut above, mut lists, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    let (mut is_in_diagram, mut is_cs188, mut understood) = (false, false, 0);
    for line in lines(text) {
        // A CS188 test draws its graph before it lists it, and says how it is marked.
        let was_in_diagram = is_in_diagram;
        is_in_diagram =
            line.text.starts_with("diagram:") || is_in_diagram && !line.text.ends_with("\"\"\"");
        is_cs188 |= line.text.starts_with("start_state:");
        let is_of_test = was_in_diagram
            || is_in_diagram
            || ["class:", "algorithm:"]
                .iter()
                .any(|key| line.text.starts_with(key));
        if is_of_test || is_comment(line.text) || is_empty_row(line.text) || cutter.has_passed(line)
        {
            statements.listing.usage.take(line.text);
        } else if is_cs188 && cs188_line(line, &mut statements.listing).is_some() {
            understood += 1;
        } else if let Some(row) = cutter.row(line) {
            rows.push(row);
        } else if line.text.contains(" - ") && matrix::is_row(line.text) {
            rows.push(Row::of_words(line));
        } else if statements.take(line).is_some() {
            understood += 1;
        } else if header::is_setting(line.text) && !line.text.starts_with(['h', 'H']) {
            statements.listing.usage.take(line.text);
            above.push(line);
        } else if let Some(list) = neighbours(line, !statements.has_numbered_names) {
            lists.push(list);
        } else {
            rows.push(Row::of_words(line));
        }
    }
    let (mut listing, all) = (statements.listing, understood + lists.len() + rows.len());
    let has_arrows = !listing.edges.is_empty();
    rows.extend(
        take_neighbours(lists, &mut listing)
            .into_iter()
            .map(Row::of_words),
    );
    rows.sort_by_key(|row| row.line.number);
    let (stray, shown) = rows::read(rows, &mut listing);
    listing.edges.sort_by_key(|edge| edge.line);
    let first_edge = listing.edges.first().map_or(usize::MAX, |edge| edge.line);
    for (nth, &line) in stray.iter().enumerate().take(header::MAX_LINES) {
        let is_heading =
            line.text.ends_with([':', '"']) || has_any(line.start(), "heuristic edges nodes");
        if is_heading && !has_digit(line.text) {
            listing.usage.take(line.text);
        } else if line.number < first_edge && (nth == 0 || line.text.contains(':')) {
            above.push(line);
        }
    }
    let is_mostly_graph = stray.len() * 2 <= all;
    let fit = match shown {
        _ if header::is_versioned(text) && (has_arrows || !listing.names.is_empty()) => Fit::Sure,
        _ if !is_mostly_graph || listing.edges.is_empty() => Fit::Unlikely,
        _ if has_arrows => Fit::Likely,
        Some(fit) => fit,
        None if !hangs_together(&listing) => Fit::Unlikely,
        None if !is_numbered(&listing) || is_in_order(&listing) => Fit::Likely,
        None => Fit::Possible,
    };
    let settings = Settings::read(&above, current, SpaceKind::Graph);
    listing.fault = settings.as_ref().err().cloned().or(listing.fault);
    let found = Found::new(listing, fit, current);
    Some(Found {
        settings: settings.unwrap_or(found.settings),
        ..found
    })
    .filter(|found| !found.listing.names.is_empty())
}

/// Whether edges between numbers are sorted, as the rows of a table of costs would be only by chance.
fn is_in_order(listing: &Listing) -> bool {
    let ends = || {
        listing.edges.iter().map(|edge| {
            edge.ends
                .map(|end| (listing.names[end].len(), &listing.names[end]))
        })
    };
    listing.edges.len() >= 5
        && (ends().is_sorted_by_key(|[from, _]| from) || ends().all(|[from, to]| from < to))
}

/// In a CS188 test, spaces part the goals, and the name of an action stands between an edge's ends.
fn cs188_line(line: TextLine, listing: &mut Listing) -> Option<()> {
    match line.text.split_whitespace().collect::<Vec<_>>()[..] {
        ["goal_states:", ref goals @ ..] => goals
            .iter()
            .for_each(|goal| listing.end(1, goal, line.number)),
        [from, _, to, ref cost @ ..] if cost.len() < 2 && !from.ends_with(':') => {
            listing.edge([from, to], cost.first().copied(), Way::One, line.number)
        }
        _ => return None,
    }
    listing.usage.take(line.text);
    Some(())
}

/// `A: B 2, C 3`, `A: B C` or `0: (1, 4), (2, 3)`. A name with nothing but a number is left to be a row of `h`.
fn neighbours(line: TextLine, spaced_numbers: bool) -> Option<Neighbours> {
    let (_, value) = line.text.split_once(':')?;
    let fields = split(line.text, false);
    let (source, rest) = fields.split_first()?;
    let is_h = !is_number(&source.text) && rest.first().is_some_and(|first| is_amount(&first.text));
    let is_prose =
        source.text.split(' ').count() > 3 || rest.iter().any(|field| field.joint.is_arrow());
    let is_name = |field: &Field| field.text.contains(char::is_alphanumeric);
    if is_h
        || is_prose
        || rest
            .first()
            .is_some_and(|first| first.joint != Joint::Colon)
        || !fields.iter().all(is_name)
    {
        return None;
    }
    let with_costs = if value.trim_start_matches([' ', '[']).starts_with('(') {
        let pairs = rest.chunks(2).map(|pair| {
            (
                pair[0].text.to_string(),
                pair.get(1).map(|cost| cost.text.to_string()),
            )
        });
        pairs.collect()
    } else {
        let items = items(rest, spaced_numbers && !is_number(&source.text)).into_iter();
        items
            .map(|item| (item.name.into(), item.number.map(Into::into)))
            .collect()
    };
    Some(Neighbours {
        line,
        of: source.text.to_string(),
        with_costs,
    })
}

/// Prose has colons too, so a list of neighbours counts only if it links up with another. Gives those that did not.
fn take_neighbours<'a>(mut lists: Vec<Neighbours<'a>>, listing: &mut Listing) -> Vec<TextLine<'a>> {
    let sources: HashSet<String> = lists.iter().map(|list| list.of.clone()).collect();
    // Spaces part the neighbours, unless the names that have lists of their own show spaces too.
    let is_spaced_name = |(to, _): &(String, _)| to.contains(' ') && sources.contains(to);
    if !lists
        .iter()
        .flat_map(|list| &list.with_costs)
        .any(is_spaced_name)
    {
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
    let mut others = Vec::new();
    for Neighbours {
        line,
        of,
        with_costs,
    } in &lists
    {
        if listing.has(of)
            || targets.contains(of)
            || with_costs.iter().any(|(to, _)| sources.contains(to))
        {
            listing.node(of, line.number);
            listing.usage.take(line.text);
            with_costs.iter().for_each(|(to, cost)| {
                listing.edge([of, to], cost.as_deref(), Way::One, line.number)
            });
        } else {
            others.push(*line);
        }
    }
    others
}
