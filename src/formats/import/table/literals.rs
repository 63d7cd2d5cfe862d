//! Finds the grid-like literals in source code: nested lists, one string for each row, one
//! string with line breaks, MATLAB's rows, or a flat list.

use std::collections::HashSet;

use super::strings::{self, usual_width};
use super::{Form, LOOSE_LIMIT, Notation, Sheet, Table, TableBuilder, cell_text};
use crate::formats::import::tree::{Kind, Statement, Tree, Value};
use crate::formats::lines::TextLine;
use crate::formats::number::is_number;
use crate::formats::roles::has_any;
use crate::formats::usage::Mark;
use crate::formats::{Error, ErrorKind};

/// How many literals are kept for the user to choose from.
const MOST_LITERALS: usize = 25;

/// A shorter flat list is not worth choosing. It is more likely directions, or the arguments of a call.
const LEAST_FLAT_LAYER: usize = 16;

const APPENDING: [&str; 5] = ["append", "push", "push_back", "add", "Add"];

struct Literal<'t> {
    shape: Shape<'t>,
    /// How much it is like a maze. With 0 it is only on offer.
    score: usize,
    name: &'t str,
    /// The values that it was found in.
    whole: Vec<&'t Value<'t>>,
}

enum Shape<'t> {
    Rows(Vec<&'t [Value<'t>]>),
    Flat(&'t [Value<'t>]),
    Strings(Vec<&'t Value<'t>>),
}

/// The literals of a program, the likeliest maze first. If the caller `insists`, they are given even where none
/// is likely.
pub(in crate::formats) fn find_literals(tree: &Tree, insists: bool) -> Result<Vec<Sheet>, Error> {
    let mut found = Vec::new();
    for run in tree.statements.chunk_by(adds_a_row) {
        let values: Vec<&Value> = run.iter().flat_map(|statement| &statement.values).collect();
        let name = values
            .iter()
            .map(|value| value.name())
            .find(|name| !name.is_empty())
            .unwrap_or("");
        let whole: Vec<&Value> = values
            .iter()
            .copied()
            .filter(|value| value.kind != Kind::Word)
            .collect();
        let is_rows = whole.len() > 1
            && (run.len() > 1 || whole[1..].iter().all(|value| value.key().is_none()));
        match is_rows.then(|| shape_of_rows(&whole)).flatten() {
            Some((shape, score)) => found.push(Literal {
                shape,
                score,
                name,
                whole,
            }),
            None => values.iter().for_each(|value| visit(value, "", &mut found)),
        }
    }
    let is_directions =
        |literal: &mut Literal| matches!(&literal.shape, Shape::Rows(rows) if are_directions(rows));
    let has_directions = found.extract_if(.., is_directions).count() > 0;
    found.sort_by_key(|literal| std::cmp::Reverse(literal.score));
    let is_slight = |literal: &Literal| matches!(literal.shape, Shape::Flat(list) if list.len() < Table::MIN_FLAT_CELLS);
    if !insists && has_directions && found.iter().all(is_slight) {
        return Err(Error::new(
            ErrorKind::NoMaze,
            "it is a program with no maze in it, only a list of directions",
        ));
    }
    let is_likely = found.first().is_some_and(|best| best.score > 0);
    let mut sheets = Vec::new();
    for (nth, literal) in found.iter().enumerate().take(MOST_LITERALS) {
        let is_short = matches!(literal.shape, Shape::Flat(list) if list.len() < LEAST_FLAT_LAYER);
        match literal.sheet() {
            sheet if nth == 0 && is_likely && !insists => sheets.push(sheet?),
            // With no likely maze, only a list of pairs is worth a look, since it may be one of walls.
            Ok(sheet) if !is_short && (insists || is_likely || is_of_pairs(&sheet)) => {
                sheets.push(sheet)
            }
            _ => {}
        }
    }
    let walls = sheets
        .iter()
        .position(|sheet| sheet.guess.form == Form::WallCells);
    if let Some(walls) = walls.filter(|_| sheets[0].size().1 <= 2) {
        sheets.swap(0, walls);
    }
    Ok(sheets)
}

fn is_of_pairs(sheet: &Sheet) -> bool {
    let is_of_words = |table: Table| !table.texts().any(is_number);
    sheet.size().1 == 2 && !sheet.table().is_ok_and(is_of_words)
}

/// Whether a statement goes on with the maze of the one before, as `maze.append([…])` or a bare row does.
fn adds_a_row(before: &Statement, next: &Statement) -> bool {
    let (Some(before), Some(next)) = (before.values.last(), next.values.first()) else {
        return false;
    };
    let is_row = |value: &Value| {
        value.kind == Kind::Text || value.inner().is_flat() && !value.items().is_empty()
    };
    let form = |value: &Value| (value.key().map(|key| key.kind), value.callee().len());
    let is_bare = next.key().is_none() && next.callee().is_empty();
    let is_alike = before.name() == next.name()
        && form(before) == form(next)
        && form(next).0.is_none_or(|kind| kind == Kind::Index);
    let is_appended = next.callee().is_empty() || APPENDING.contains(&next.method());
    is_row(before)
        && is_row(next)
        && (is_alike && is_appended
            || is_bare && before.kind == Kind::Text && next.kind == Kind::Text)
}

fn visit<'t>(value: &'t Value, outer_name: &'t str, found: &mut Vec<Literal<'t>>) {
    let name = value.key().map_or(outer_name, |_| value.name());
    let (list, items) = (value.inner(), value.inner().items());
    let is_call = !list.callee().is_empty()
        && list.text.ends_with(')')
        && !has_any(list.method(), "of list array vec matrix");
    let shape = match value.kind {
        Kind::Text => shape_of_rows(&[value]),
        Kind::List if !list.is_dict() && !is_call => {
            let rows: Vec<&Value> = items.iter().take(LOOSE_LIMIT + 1).collect();
            shape_of_rows(&rows)
                .or_else(|| (list.is_flat() && items.len() > 2).then(|| shape_of_flat(items)))
        }
        _ => None,
    };
    match shape {
        Some((shape, score)) => found.push(Literal {
            shape,
            score,
            name,
            whole: vec![value],
        }),
        None if value.is_list() => value
            .items()
            .iter()
            .for_each(|item| visit(item, name, found)),
        None => {}
    }
}

/// Values that are each a row. A few may differ in width, so that a typo in the maze is reported and no
/// smaller list nearby opens in its place.
fn shape_of_rows<'t>(values: &[&'t Value<'t>]) -> Option<(Shape<'t>, usize)> {
    let as_string = |value: &&'t Value<'t>| {
        let only = match value.items() {
            [only] => only,
            _ => *value,
        };
        Some(only).filter(|only| only.kind == Kind::Text && only.text.chars().nth(1).is_some())
    };
    let strings: Vec<&Value> = values.iter().filter_map(as_string).collect();
    if strings.len() * 2 > values.len() {
        let lines = strings::rows_in(&strings)?;
        let cells: usize = lines
            .iter()
            .map(|(_, row)| row.trim().chars().count())
            .sum();
        return Some((Shape::Strings(strings), cells * 8));
    }
    let lists = values
        .iter()
        .map(|value| value.inner())
        .filter(|row| row.is_flat() && !row.is_dict());
    let rows: Vec<&[Value]> = lists
        .map(Value::items)
        .filter(|row| !row.is_empty())
        .collect();
    let is_one_short_row = rows.len() == 1 && rows[0].len() < Table::MIN_FLAT_CELLS;
    (rows.len() * 2 > values.len() && (rows.len() > 1 || is_one_short_row)).then(|| scored(rows))
}

/// A list with no inner lists, cut into rows if its semicolons or its line breaks cut it evenly.
fn shape_of_flat<'t>(items: &'t [Value<'t>]) -> (Shape<'t>, usize) {
    let has_semicolons = items.iter().any(|item| item.follows_semicolon);
    let goes_on = |one: &Value, next: &Value| {
        if has_semicolons {
            !next.follows_semicolon
        } else {
            one.line() == next.line()
        }
    };
    let rows: Vec<&[Value]> = items.chunk_by(goes_on).collect();
    // A list that an editor has wrapped has only its last line short.
    let even = rows
        .iter()
        .take_while(|row| row.len() == rows[0].len())
        .count();
    let is_wrapped = !has_semicolons && even == rows.len() - 1;
    let cut = (rows.len() > 1 && rows[0].len() > 1 && !is_wrapped).then(|| scored(rows));
    cut.filter(|(_, score)| *score > 0)
        .unwrap_or_else(|| (Shape::Flat(items), items.len() * symbol_score(items.iter())))
}

fn scored<'t>(rows: Vec<&'t [Value<'t>]>) -> (Shape<'t>, usize) {
    let width = usual_width(rows.iter().map(|row| row.len())).unwrap_or(0);
    let score = rows.len() * width * symbol_score(rows.iter().copied().flatten());
    // Rows of two score less, because they are usually directions or coordinates.
    (
        Shape::Rows(rows),
        if width <= 2 {
            score.div_ceil(4)
        } else {
            score + score.min(1)
        },
    )
}

/// 8 for a few kinds of symbol, 1 if all are alike, and 0 for too many.
fn symbol_score<'t>(cells: impl Iterator<Item = &'t Value<'t>>) -> usize {
    let sample: Vec<&Value> = cells.take(2000).collect();
    let is_variable =
        |cell: &Value| cell.kind != Kind::Text && cell.text.starts_with(char::is_lowercase);
    match sample
        .iter()
        .map(|cell| cell.text)
        .collect::<HashSet<_>>()
        .len()
    {
        // The variables in an expression seldom come again.
        different
            if different * 3 > sample.len()
                && sample.iter().filter(|cell| is_variable(cell)).count() * 2 > sample.len() =>
        {
            0
        }
        1 => 1,
        different @ ..=Table::MAX_SYMBOLS if different * 2 <= sample.len() || different <= 8 => 8,
        _ => 0,
    }
}

fn are_directions(rows: &[&[Value]]) -> bool {
    let texts = || rows.iter().copied().flatten().map(|cell| cell.text);
    let are_steps =
        texts().all(|text| ["-1", "0", "1"].contains(&text)) && texts().any(|text| text == "-1");
    rows.len() > 3 && rows.iter().all(|row| row.len() == 2) && are_steps
}

impl Literal<'_> {
    fn sheet(&self) -> Result<Sheet, Error> {
        let unclosed = self
            .whole
            .iter()
            .flat_map(|value| [*value].into_iter().chain(value.items().last()));
        if let Some(list) = unclosed.rev().find(|list| list.is_unclosed) {
            return Err(Error::at(
                ErrorKind::Malformed,
                list.line(),
                "this bracket is never closed",
            ));
        }
        let mut builder = TableBuilder::new();
        let (mut sheet, rows): (_, Vec<&[Value]>) = match &self.shape {
            Shape::Strings(strings) => {
                let lines = strings::rows_in(strings).unwrap_or_default();
                let lines = lines
                    .iter()
                    .filter_map(|(number, raw)| TextLine::new(*number, raw));
                let rows = strings.iter().map(|&string| std::slice::from_ref(string));
                (Sheet::read(&lines.collect::<Vec<_>>())?, rows.collect())
            }
            Shape::Flat(list) => {
                builder.push_flat(list[0].line(), list.iter().map(symbol))?;
                (Sheet::new(builder, Notation::Flat), vec![list])
            }
            Shape::Rows(rows) => {
                rows.iter()
                    .try_for_each(|row| builder.push(row[0].line(), row.iter().map(symbol)))?;
                (Sheet::new(builder, Notation::Literal), rows.clone())
            }
        };
        // MATLAB and Julia put semicolons between rows, and their first cell is (1, 1).
        sheet.guess.counts_from_one = rows.iter().any(|row| row[0].follows_semicolon);
        for value in &self.whole {
            sheet.usage.mark(Mark::Data, value.text);
            for list in value
                .inner()
                .items()
                .iter()
                .chain([*value])
                .filter(|it| it.is_list())
            {
                sheet.usage.take(list.callee());
            }
            value
                .key()
                .into_iter()
                .for_each(|key| sheet.usage.take(key.text));
        }
        rows.iter().for_each(|row| {
            sheet
                .usage
                .take_between(row[0].text, row[row.len() - 1].text)
        });
        if !self.name.is_empty() {
            sheet.name = self.name.chars().take(40).collect();
            sheet.usage.variables.push(self.name.into());
        }
        if has_any(self.name, "wall obstacle block barrier")
            && sheet.size().1 == 2
            && sheet.size().0 > 2
        {
            sheet.guess.form = Form::WallCells;
        }
        Ok(sheet)
    }
}

fn symbol<'a>(cell: &Value<'a>) -> &'a str {
    match cell.inner().text {
        " " => " ",
        text => cell_text(text),
    }
}
