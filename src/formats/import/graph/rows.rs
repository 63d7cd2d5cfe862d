//! Rows of a table, with spaces or any separator: `S A 2` is an edge, `S 6` is an `h`, and a square is a matrix.

use std::collections::{HashMap, HashSet};

use super::attributes::Attribute;
use super::cells::Row;
use super::{code, matrix};
use crate::formats::import::choice::Fit;
use crate::formats::lines::TextLine;
use crate::formats::number::{is_amount, is_number, number};
use crate::formats::own::graph::listing::{Listing, Way};
use crate::formats::roles::{Role, role};

/// Gives the lines that make no sense, and how well a matrix or headings show that it is a graph.
pub fn read<'a>(mut rows: Vec<Row<'a>>, listing: &mut Listing) -> (Vec<TextLine<'a>>, Option<Fit>) {
    // A rule under the headings is no row.
    rows.retain(|row| {
        !row.line.text.starts_with(['|', '-', '+']) || row.line.text.contains(char::is_alphanumeric)
    });
    if take_adjacency_lists(&rows, listing).is_some() {
        return (Vec::new(), Some(Fit::Likely));
    }
    let mut fit = (0..rows.len().min(4)).find_map(|top| take_matrix(&mut rows, top, listing));
    let is_pair = |row: &&Row| row.filled().len() == 2;
    let mut reader = Reader {
        has_costs: !listing.edges.is_empty()
            || rows
                .iter()
                .any(|row| row.cells.get(2).is_some_and(|cost| is_number(cost))),
        pairs: rows.iter().filter(is_pair).count(),
        mentions: HashMap::new(),
        headings: Vec::new(),
        has_begun: false,
        listing,
    };
    for cell in rows
        .iter()
        .filter(|_| reader.pairs > 0)
        .flat_map(|row| &row.cells)
    {
        *reader.mentions.entry(cell).or_default() += 1;
    }
    let (mut stray, in_matrix) = (Vec::new(), fit.map(|_| reader.listing.edges.len()));
    for (nth, row) in rows.iter().enumerate() {
        // Beside a matrix, a row of numbers is a heading of some kind and no edge.
        let is_no_edge =
            |listing: &Listing| in_matrix.is_none_or(|count| listing.edges.len() == count);
        match reader
            .take(row, rows.len() - nth - 1)
            .filter(|()| is_no_edge(reader.listing))
        {
            Some(()) => reader.listing.usage.take(row.line.text),
            None => stray.push(row.line),
        }
        reader
            .listing
            .edges
            .truncate(in_matrix.unwrap_or(usize::MAX));
        fit = fit.or(reader.columns().map(|_| Fit::Likely));
    }
    (stray, fit)
}

/// Rows such as `S A B`, which networkx's `write_adjlist` writes. Each node heads one row, and is followed by its
/// neighbours. Rows of one length could as well be edges with costs, or a grid.
fn take_adjacency_lists(rows: &[Row], listing: &mut Listing) -> Option<()> {
    let heads = rows.iter().map(|row| row.cells.first());
    let heads: HashSet<_> = heads.collect::<Option<_>>()?;
    let is_list = |row: &Row| row.cells.iter().all(|cell| heads.contains(cell));
    let has_length = |test: fn(usize) -> bool| rows.iter().any(|row| test(row.cells.len()));
    let is_uneven = has_length(|length| length > 2) && has_length(|length| length < 3);
    (is_uneven && heads.len() == rows.len() && rows.iter().all(is_list)).then_some(())?;
    for Row { line, cells, .. } in rows {
        listing.node(&cells[0], line.number);
        listing.usage.take(line.text);
        for to in &cells[1..] {
            listing.edge([&cells[0], to], None, Way::Open, line.number);
        }
    }
    Some(())
}

/// Takes out a matrix whose first row, or whose row of names, is the one at `top`.
fn take_matrix(rows: &mut Vec<Row>, top: usize, listing: &mut Listing) -> Option<Fit> {
    let (head, below) = (rows[top].filled(), &rows[top + 1..]);
    let first_cell = |row: &Row, name: &str| row.cells.first().is_some_and(|own| own == name);
    // The corner above the names may hold anything, or be missing.
    let after_corner = &head[usize::from(!first_cell(below.first()?, head.first()?))..];
    let are_distinct = |names: &[&str]| names.iter().collect::<HashSet<_>>().len() == names.len();
    let has_side_names = below.iter().zip(after_corner).all(|(row, name)| {
        first_cell(row, name) && (row.cells.len() > after_corner.len() || !is_number(name))
    });
    // In a symmetric matrix the first row is the first column too, and the corner is on the diagonal.
    let may_be_costs = below[0].cells.get(1).is_some_and(|cell| cell == head[0])
        && after_corner.iter().all(|cell| matrix::is_cell(cell));
    let is_next =
        |pair: &[&str]| number(pair[0]).is_some_and(|one| number(pair[1]) == Some(one + 1.0));
    let counts_up = after_corner.len() > 2 && after_corner.windows(2).all(is_next);
    let has_names = has_side_names && (!may_be_costs || counts_up && head[0].is_empty());
    let (names, skipped) = match has_names && after_corner.len() > 1 && are_distinct(after_corner) {
        true => (Some(after_corner), 1),
        false => (
            Some(&head[..]).filter(|head| {
                head.len() > 3 && are_distinct(head) && !head.iter().any(|it| is_amount(it))
            }),
            0,
        ),
    };
    // The last cells of the first row may be empty.
    let width = rows[top].cells.len();
    let is_square = rows[top..]
        .iter()
        .take(width + 1)
        .filter(|row| row.cells.len() == width)
        .count()
        == width;
    let side = if is_square { width } else { head.len() };
    let (first, side) = names.map_or((top, side), |names| (top + 1, names.len()));
    let cut = |row| {
        let mut cells = Vec::from_iter(Row::filled(row).into_iter().skip(skipped));
        cells.resize(
            if row.is_delimited {
                cells.len().max(side)
            } else {
                cells.len()
            },
            "",
        );
        matrix::Row {
            text: row.line.text,
            line: row.line.number,
            cells,
        }
    };
    let is_as_wide =
        |nth: usize| skipped == 0 && rows.get(nth).is_some_and(|row| row.filled().len() == side);
    let square = rows
        .get(first..first + side)
        .filter(|square| square.iter().all(|row| row.cells.len() * 2 >= side))?;
    let square: Vec<matrix::Row> = square.iter().map(cut).collect();
    let fit = match (matrix::fit(&square)?, names) {
        _ if is_as_wide(first + side) || is_as_wide(top.wrapping_sub(1)) => return None,
        (_, Some(names)) if skipped > 0 && !is_number(names[0]) => Fit::Likely,
        // A maze with headings is laid out alike.
        (Fit::Doubtful, Some(_)) => Fit::Possible,
        (fit, None) if side < 3 || side == 3 && fit > Fit::Possible => return None,
        (fit, _) => fit,
    };
    matrix::list(names, &square, listing);
    listing.usage.take(rows[top].line.text);
    if has_side_names && counts_up && names.is_none() {
        listing.usage.doubt(rows[top].line.text);
    }
    rows.drain(top..first + side);
    Some(fit)
}

struct Reader<'r> {
    listing: &'r mut Listing,
    /// Whether the edges are given elsewhere or with costs, so that two numbers in a row are no edge.
    has_costs: bool,
    /// How many rows are two cells, and how often each name stands in any row.
    pairs: usize,
    mentions: HashMap<&'r str, usize>,
    has_begun: bool,
    /// The last row that named its columns.
    headings: Vec<&'r str>,
}

impl<'r> Reader<'r> {
    /// Where the two ends of an edge are, if the headings are those of edges.
    fn columns(&self) -> Option<[usize; 2]> {
        let column = |wanted| {
            self.headings
                .iter()
                .position(|name| role(name) == Some(wanted))
        };
        // pandas puts its index first, under no heading.
        let first = self.headings.iter().position(|name| !name.is_empty())?;
        match [Role::From, Role::To, Role::Cost, Role::H].map(column) {
            [Some(from), Some(to), ..] => Some([from, to]),
            [.., cost, None]
                if cost > Some(first + 1)
                    || self.headings[first..]
                        .iter()
                        .map(|name| role(name))
                        .eq([Some(Role::Name); 2]) =>
            {
                Some([first, first + 1])
            }
            _ => None,
        }
    }

    /// None if the row makes no sense.
    fn take(&mut self, row: &'r Row, rows_below: usize) -> Option<()> {
        let (mut cells, source) = (row.filled(), (row.line.text, row.line.number));
        let is_heading = |cell: &&str| {
            role(cell).is_some_and(|it| it != Role::H || cell.len() > 1 || *cell == "h")
                || *cell == "y"
        };
        let is_data = |cell: &&str| is_amount(cell) || self.listing.has(cell);
        if cells.len() > 1
            && cells.len() < 100
            && cells[1..].iter().any(is_heading)
            && !cells.iter().any(is_data)
        {
            self.headings = cells;
            return Some(());
        }
        // pandas and R print the number of each row under no heading.
        if cells.len() == self.headings.len() + 1 && self.columns().is_some() && is_number(cells[0])
        {
            cells.remove(0);
        }
        if cells.len() > self.headings.len()
            || !row.is_delimited && cells.len() < self.headings.len()
        {
            return self.take_bare(&cells, row, rows_below);
        }
        let cell = |nth: usize| cells.get(nth).copied().unwrap_or("");
        let but = |skipped: &[usize]| {
            let columns = (0..self.headings.len()).filter(|nth| !skipped.contains(nth));
            columns
                .map(|nth| (self.headings[nth], cell(nth)))
                .collect::<Vec<Attribute>>()
        };
        match self.columns() {
            Some(ends) if !ends.iter().any(|&end| cell(end).is_empty()) => {
                let says = |word| cells.iter().any(|cell| cell.eq_ignore_ascii_case(word));
                let way = if says("undirected") {
                    Way::Both
                } else if says("directed") {
                    Way::One
                } else {
                    Way::Open
                };
                // Below the edges, a name with a number is its `h`.
                match (
                    cells.len() == 2
                        && self.headings.len() > 2
                        && is_number(cell(1))
                        && !is_number(cell(0)),
                    but(&ends),
                ) {
                    (true, _) => self.listing.h(0, cell(0), cell(1), source.1),
                    (false, attributes) => {
                        self.listing
                            .edge_with(ends.map(cell), &attributes, way, source)
                    }
                }
            }
            Some([from, _]) if cells.len() == from + 1 => {
                _ = self.listing.node(cell(from), source.1)
            }
            None if self
                .headings
                .iter()
                .skip(1)
                .any(|name| role(name) == Some(Role::H) || *name == "y") =>
            {
                let attributes = but(&[0]);
                self.listing.describe(cell(0), &attributes, source);
            }
            None => self.take_bare(&cells, row, rows_below)?,
            _ => return None,
        }
        Some(())
    }

    /// A row under no headings.
    fn take_bare(&mut self, cells: &[&str], row: &Row, rows_below: usize) -> Option<()> {
        let (
            listing,
            TextLine {
                text, number: line, ..
            },
        ) = (&mut *self.listing, row.line);
        let recurs = |name: &str| listing.has(name) || self.mentions.get(name) > Some(&1);
        let is_dashed = |ends: &str| {
            ends.trim_matches('-').contains('-') && !listing.has(ends) && !is_number(ends)
        };
        let spaced = cells[..cells.len().saturating_sub(1)].join(" ");
        let is_first = listing.names.is_empty() && !self.has_begun
            || listing.edges.first().is_some_and(|edge| edge.line > line);
        self.has_begun = true;
        let are_few = self.has_costs && self.pairs < 3;
        let is_word =
            |cell: &&str| *cell == "-" || cell.contains(|c: char| c.is_alphanumeric() || c == '∞');
        cells.iter().all(is_word).then_some(())?;
        match *cells {
            [from, to] if text.ends_with('}') => {
                code::edge_with_dict([from, to], &text[text.find('{')?..], line, listing)?
            }
            ["h" | "H", ..] if text[1..].starts_with('(') && cells.len().is_multiple_of(3) => {
                cells
                    .chunks(3)
                    .for_each(|entry| listing.h(0, entry[1], entry[2], line));
            }
            [from, "-", to, ref cost @ ..] if cost.len() < 2 && is_number(from) => {
                listing.edge([from, to], cost.first().copied(), Way::Open, line)
            }
            _ if cells.contains(&"-") => return None,
            // Contest input counts its nodes and edges first, and may name the ends last.
            [count]
                if is_number(count) && (is_first || number(count) == Some(rows_below as f64)) => {}
            [nodes, edges]
                if is_number(nodes)
                    && listing.edges.is_empty()
                    && (are_few && is_number(edges)
                        || number(edges) == Some(rows_below as f64)) => {}
            [start, goal]
                if are_few
                    && rows_below == 0
                    && listing.has(start)
                    && listing.has(goal)
                    && is_number(goal) =>
            {
                listing.end(0, start, line);
                listing.end(1, goal, line);
            }
            [ends, ref cost @ ..]
                if is_dashed(ends) && cost.len() < 2 && cost.iter().all(|it| is_number(it)) =>
            {
                listing.edge(
                    ends.split_once('-')?.into(),
                    cost.first().copied(),
                    Way::Open,
                    line,
                );
            }
            [node]
                if row.is_delimited
                    || node == text
                        && (recurs(node) || listing.edges.is_empty() && is_number(node)) =>
            {
                _ = listing.node(node, line)
            }
            // A setting such as `INF = 9999` is no `h`.
            [name, _] if text.contains(['=', ':']) && !recurs(name) => return None,
            [.., h]
                if is_amount(h)
                    && (cells.len() == 2 || listing.has(&spaced))
                    && (!is_number(&spaced) || self.has_costs && !are_few) =>
            {
                listing.h(0, &spaced, h, line)
            }
            [from, to]
                if is_number(to) && !self.has_costs
                    || !is_number(to) && (recurs(from) || recurs(to)) && !are_few =>
            {
                listing.edge([from, to], None, Way::Open, line)
            }
            [name, x, y] if !is_number(name) && is_number(x) && is_number(y) && !listing.has(x) => {
                listing
                    .places
                    .push((name.into(), (number(x)?, -number(y)?)));
            }
            [from, to, cost] if is_amount(cost) => {
                listing.edge([from, to], Some(cost), Way::Open, line)
            }
            [from, ref rest @ ..]
                if rest.len() > 3
                    && !text.contains(':')
                    && rest.chunks(2).all(
                        |pair| matches!(pair, [to, cost] if !is_number(to) && is_number(cost)),
                    ) =>
            {
                rest.chunks(2)
                    .for_each(|pair| listing.edge([from, pair[0]], Some(pair[1]), Way::One, line));
            }
            [from, to, cost, ..] if !is_number(from) && !is_number(to) && is_number(cost) => {
                listing.edge([from, to], Some(cost), Way::Open, line);
                listing.usage.doubt(text);
            }
            _ => return None,
        }
        Some(())
    }
}
