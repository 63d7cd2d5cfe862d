//! Finds the grid-like literals in source code: nested lists, one string for each row, one
//! string with line breaks, MATLAB's rows, or a flat list.

use std::collections::HashSet;
use std::ops::Range;

use super::strings::{self, StringRows, usual_width};
use super::{Form, LOOSE_LIMIT, Notation, Sheet, Table, TableBuilder, cell_text};
use crate::engine::MAX_SIDE;
use crate::formats::import::lexer::{Lexeme, Lexer};
use crate::formats::lines::TextLine;
use crate::formats::{Error, ErrorKind};

/// These limits leave room for the largest maze and a program around it.
const MAX_BRACKETS: usize = 500_000;
const MAX_ELEMENTS: usize = MAX_SIDE * MAX_SIDE + MAX_BRACKETS;
const MAX_DEPTH: usize = 200;

/// How many literals beside the best one are kept for the user to choose from.
const MOST_OTHERS: usize = 24;

/// A shorter flat list is not worth choosing. It is more likely directions, or the arguments of a call.
const LEAST_FLAT_LAYER: usize = 16;

/// Finds the literals in `text`, whose first line has the number `line`, the likeliest maze first.
/// If the caller `insists`, they are given even where none is likely.
pub(in crate::formats) fn find_literals(
    text: &str,
    line: usize,
    insists: bool,
) -> Result<Vec<Sheet>, Error> {
    let mut finder = LiteralFinder {
        elements: Vec::new(),
        open: vec![List::default()],
        best: None,
        others: Vec::new(),
        has_directions: false,
    };
    let mut lexer = Lexer::new(text, line);
    // An assignment after an index, as in `maze[2] = …`, adds a row to the same maze and does not end
    // it.
    let mut follows_index = false;
    let mut brackets = 0;
    while let Some((lexeme, line)) = lexer.next() {
        brackets += usize::from(!matches!(lexeme, Lexeme::Word(_) | Lexeme::Text(_)));
        if brackets > MAX_BRACKETS {
            return Err(Error::too_big(line));
        }
        let ends_index = finder.take(lexeme, line, follows_index)?;
        if ends_index {
            lexer.index_end = lexer.position();
        }
        follows_index = ends_index;
        lexer.open_bracket = finder.open[1..]
            .last()
            .map(|list| (list.bracket, list.line));
    }
    let mut sheets = finder.finish(insists)?;
    for sheet in &mut sheets {
        sheet.name = variable(text, sheet.lines()[0].saturating_sub(line))
            .map_or(sheet.name.clone(), Into::into);
        let is_of_walls = ["wall", "obstacle", "block", "barrier"]
            .iter()
            .any(|word| sheet.name.to_lowercase().contains(word));
        if is_of_walls && sheet.size().1 == 2 && sheet.size().0 > 2 {
            sheet.guess.form = Form::WallCells;
        }
    }
    // Pairs are a maze only if they are its walls. Sums, as in `(x + 1, y)`, make a list of neighbours uneven.
    let is_pairs = |best: &Sheet| best.size().1 <= 2 || best.size().0 <= 8 && best.table().is_err();
    if sheets.first().is_some_and(is_pairs)
        && let Some(walls) = sheets
            .iter()
            .position(|sheet| sheet.guess.form == Form::WallCells)
    {
        sheets.swap(0, walls);
    }
    Ok(sheets)
}

/// The name that is assigned to on the nth line of the code, or just above it.
fn variable(code: &str, nth: usize) -> Option<&str> {
    let near: Vec<&str> = code
        .lines()
        .take(nth + 1)
        .skip(nth.saturating_sub(2))
        .collect();
    let left = near
        .iter()
        .rev()
        .find_map(|line| Some(line.split_once(['=', ':'])?.0))?;
    // Sizes in square brackets may follow the name.
    let left = left
        .trim_end()
        .split_inclusive(']')
        .rev()
        .find_map(|piece| {
            piece
                .split('[')
                .next()
                .filter(|name| !name.trim().is_empty())
        })?;
    left.split(|c: char| !c.is_alphanumeric() && c != '_')
        .rfind(|word| !word.is_empty())
        .filter(|word| word.len() < 40)
}

/// A number, a word or a string.
#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    pub text: &'a str,
    pub line: u32,
    is_string: bool,
    follows_semicolon: bool,
}

/// A bracket that is open, or the whole text.
#[derive(Default)]
struct List {
    bracket: u8,
    line: usize,
    is_index: bool,
    has_lists: bool,
    /// Where its own elements begin: after its last inner list or assignment.
    first_element: usize,
    had_semicolon: bool,
    /// The run of innermost lists seen in it so far, each of which may be a row of the maze.
    rows: Vec<Range<usize>>,
}

/// A literal that could be the maze. The one with the highest score is read.
struct Literal {
    shape: Shape,
    score: usize,
    /// The line of a bracket in it that never closes.
    unclosed: Option<usize>,
}

#[derive(Clone, PartialEq)]
enum Shape {
    /// Each row is a range of the finder's elements.
    Rows(Vec<Range<usize>>),
    Flat(Range<usize>),
    Strings(StringRows),
}

struct LiteralFinder<'a> {
    elements: Vec<Element<'a>>,
    open: Vec<List>,
    best: Option<Literal>,
    /// Whatever could be a grid, which may include the best.
    others: Vec<Shape>,
    has_directions: bool,
}

impl<'a> LiteralFinder<'a> {
    /// Handles the next lexeme, and returns whether it closed an index.
    fn take(
        &mut self,
        lexeme: Lexeme<'a>,
        line: usize,
        follows_index: bool,
    ) -> Result<bool, Error> {
        let (depth, next_element) = (self.open.len(), self.elements.len());
        let list = &mut self.open[depth - 1];
        match lexeme {
            _ if depth > MAX_DEPTH => {
                return Err(Error::at(
                    ErrorKind::TooBig,
                    line,
                    format!("brackets are open more than {MAX_DEPTH} deep"),
                ));
            }
            _ if next_element > MAX_ELEMENTS => return Err(Error::too_big(line)),
            Lexeme::Word(_) if depth == 1 => {}
            Lexeme::Word(_) | Lexeme::Text(_) if list.is_index => {}
            Lexeme::Word(text) | Lexeme::Text(text) => {
                let follows_semicolon = std::mem::take(&mut list.had_semicolon);
                self.elements.push(Element {
                    text,
                    line: line as u32,
                    is_string: lexeme == Lexeme::Text(text),
                    follows_semicolon,
                });
            }
            Lexeme::Semicolon => list.had_semicolon = true,
            Lexeme::Assign if follows_index => {}
            Lexeme::Assign => self.offer_open_list(None),
            Lexeme::Index => self.open.push(List {
                line,
                is_index: true,
                first_element: next_element,
                ..List::default()
            }),
            Lexeme::Open(bracket) => {
                // A new list ends any run of strings before it, so those can be scored now.
                let (own, is_call) = (list.first_element..next_element, bracket == b'(');
                if !is_call {
                    list.first_element = next_element;
                    self.offer_strings(own);
                }
                self.open.push(List {
                    bracket,
                    line,
                    first_element: next_element,
                    ..List::default()
                });
            }
            Lexeme::Close if depth > 1 => return Ok(self.close(None)),
            Lexeme::Close => {}
        }
        Ok(false)
    }

    /// Closes the innermost list, and returns whether it was an index.
    fn close(&mut self, unclosed: Option<usize>) -> bool {
        let list = self.open.last().expect("a list is open");
        let own = list.first_element..self.elements.len();
        let (is_index, has_lists) = (list.is_index, list.has_lists);
        // `append([…])` and `list("…")` only wrap one row.
        let wrapped = list
            .rows
            .first()
            .filter(|_| list.bracket == b'(' && list.rows.len() == 1 && own.is_empty())
            .cloned();
        let row = wrapped
            .clone()
            .or((!has_lists && !is_index && !own.is_empty()).then_some(own.clone()));
        if !is_index && wrapped.is_none() {
            self.offer_open_list(unclosed);
        }
        self.open.pop();
        let parent = self.open.last_mut().expect("the whole text is open");
        if !is_index {
            let before = std::mem::replace(&mut parent.first_element, self.elements.len());
            let earlier = before..row.as_ref().map_or(own.start, |row| row.start).max(before);
            parent.has_lists |= has_lists || row.is_some();
            parent
                .rows
                .extend(row.filter(|_| parent.rows.len() <= LOOSE_LIMIT));
            if !has_lists {
                self.offer_strings(earlier);
            }
        }
        is_index
    }

    /// Offers what the innermost open list holds so far as a candidate for the maze, and empties it.
    fn offer_open_list(&mut self, unclosed: Option<usize>) {
        let is_top = self.open.len() == 1;
        let list = self.open.last_mut().expect("the whole text is open");
        let rows = std::mem::take(&mut list.rows);
        let own =
            std::mem::replace(&mut list.first_element, self.elements.len())..self.elements.len();
        let is_flat = !is_top && !list.has_lists && own.len() > 2;
        let is_string = |row: &Range<usize>| row.len() == 1 && self.elements[row.start].is_string;
        if rows.len() > 1 && rows.iter().all(is_string) {
            self.offer_lines(rows.iter().map(|row| self.elements[row.start]).collect());
        } else if rows.len() > 1
            || !is_top
                && rows
                    .first()
                    .is_some_and(|only| only.len() < Table::MIN_FLAT_CELLS)
        {
            self.offer_rows(rows, unclosed);
        }
        if !self.offer_strings(own.clone()) && is_flat {
            self.offer_flat(own, unclosed);
        }
    }

    /// Offers a list with no inner lists, cut into rows if its semicolons or line breaks cut it evenly.
    fn offer_flat(&mut self, list: Range<usize>, unclosed: Option<usize>) {
        let elements = &self.elements[list.clone()];
        let has_semicolons = elements.iter().any(|element| element.follows_semicolon);
        let begins_row = |&nth: &usize| {
            if has_semicolons {
                elements[nth].follows_semicolon
            } else {
                elements[nth].line != elements[nth - 1].line
            }
        };
        let cuts: Vec<usize> = [0]
            .into_iter()
            .chain((1..elements.len()).filter(begins_row))
            .chain([elements.len()])
            .collect();
        let rows: Vec<_> = cuts
            .windows(2)
            .map(|cut| list.start + cut[0]..list.start + cut[1])
            .collect();
        // A list that an editor has wrapped has only its last line short.
        let is_wrapped = !has_semicolons
            && rows[..rows.len() - 1]
                .iter()
                .all(|row| row.len() == rows[0].len())
            && rows[rows.len() - 1].len() != rows[0].len();
        if rows.len() > 1 && rows[0].len() > 1 && !is_wrapped && self.offer_rows(rows, unclosed) {
            return;
        }
        let score = self
            .symbol_score(list.clone())
            .map(|symbol_score| list.len() * symbol_score);
        if list.len() >= LEAST_FLAT_LAYER && self.others.len() < MOST_OTHERS {
            self.others.push(Shape::Flat(list.clone()));
        }
        self.offer(Shape::Flat(list), score.unwrap_or(0), unclosed);
    }

    /// Offers rows even if a few differ in width. A typo in the maze is then reported, where otherwise
    /// a smaller list nearby, such as a table of directions, would be opened in its place.
    fn offer_rows(&mut self, rows: Vec<Range<usize>>, unclosed: Option<usize>) -> bool {
        let width = usual_width(rows.iter().map(Range::len));
        let texts = || {
            self.elements[rows[0].start..rows[rows.len() - 1].end]
                .iter()
                .map(|element| element.text)
        };
        if width == Some(2)
            && rows.len() > 3
            && texts().all(|text| ["-1", "0", "1"].contains(&text))
            && texts().any(|text| text == "-1")
        {
            self.has_directions = true;
            return true;
        }
        // A row of this grid is no grid of its own.
        self.others.retain(
            |other| !matches!(other, Shape::Flat(list) if rows.len() > 1 && rows.contains(list)),
        );
        if rows.len() > 1 && width > Some(1) && self.others.len() < MOST_OTHERS {
            self.others.push(Shape::Rows(rows.clone()));
        }
        let symbol_score = self.symbol_score(rows[0].start..rows[rows.len() - 1].end);
        let Some((width, symbol_score)) = width.zip(symbol_score) else {
            return false;
        };
        // Rows of two score less, because they are usually directions or coordinates.
        let score = rows.len() * width * symbol_score / if width <= 2 { 4 } else { 1 };
        self.offer(Shape::Rows(rows), score + 1, unclosed);
        true
    }

    /// Offers the strings among these elements as rows, and returns whether they looked like rows.
    fn offer_strings(&mut self, elements: Range<usize>) -> bool {
        let strings = self.elements[elements]
            .iter()
            .filter(|element| element.is_string && element.text.chars().nth(1).is_some());
        let strings: Vec<Element> = strings.take(LOOSE_LIMIT).copied().collect();
        !strings.is_empty() && self.offer_lines(strings)
    }

    fn offer_lines(&mut self, strings: Vec<Element>) -> bool {
        let Some(lines) = strings::rows_in(&strings) else {
            return false;
        };
        let cells: usize = lines
            .iter()
            .map(|(_, text)| text.trim().chars().count())
            .sum();
        if self.others.len() < MOST_OTHERS {
            self.others.push(Shape::Strings(lines.clone()));
        }
        self.offer(Shape::Strings(lines), cells * 8, None);
        true
    }

    /// Scores how maze-like the symbols are: 1 if all are alike, 8 for a few kinds, None for too many.
    fn symbol_score(&self, elements: Range<usize>) -> Option<usize> {
        let sample = self.elements[elements].iter().take(2000);
        let all = sample.len();
        let different = sample
            .map(|element| element.text)
            .collect::<HashSet<_>>()
            .len();
        let is_repetitive = different * 2 <= all || different <= 8;
        let factor = if different == 1 { 1 } else { 8 };
        (different <= Table::MAX_SYMBOLS && is_repetitive).then_some(factor)
    }

    fn offer(&mut self, shape: Shape, score: usize, unclosed: Option<usize>) {
        if score > self.best.as_ref().map_or(0, |best| best.score) {
            self.best = Some(Literal {
                shape,
                score,
                unclosed,
            });
        }
    }

    fn finish(mut self, insists: bool) -> Result<Vec<Sheet>, Error> {
        let unclosed = self.open[1..].last().map(|list| list.line);
        while self.open.len() > 1 {
            self.close(unclosed);
        }
        self.offer_open_list(None);
        let best = self.best.take();
        let is_slight = |best: &Literal| !matches!(&best.shape, Shape::Flat(list) if list.len() >= Table::MIN_FLAT_CELLS);
        if let Some(line) = best
            .as_ref()
            .and_then(|best| best.unclosed)
            .filter(|_| !insists)
        {
            return Err(Error::at(
                ErrorKind::Malformed,
                line,
                "this bracket is never closed",
            ));
        } else if !insists
            && self.has_directions
            && self.others.is_empty()
            && best.as_ref().is_none_or(is_slight)
        {
            return Err(Error::new(
                ErrorKind::NoMaze,
                "it is a program with no maze in it, only a list of directions",
            ));
        }
        let best = best.map(|best| best.shape);
        let others = self
            .others
            .iter()
            .filter(|&other| Some(other) != best.as_ref());
        // With no likely maze, only a list of pairs is worth a look, since it may be one of walls.
        let others = others
            .filter_map(|other| self.sheet(other.clone()).ok())
            .filter(|other| insists || best.is_some() || other.size().1 == 2);
        best.iter()
            .map(|best| self.sheet(best.clone()))
            .chain(others.map(Ok))
            .collect()
    }

    fn sheet(&self, shape: Shape) -> Result<Sheet, Error> {
        let mut builder = TableBuilder::new();
        let line = |range: &Range<usize>| self.elements[range.start].line as usize;
        let cells = |range: Range<usize>| {
            self.elements[range].iter().map(|element| {
                if element.text == " " {
                    " "
                } else {
                    cell_text(element.text)
                }
            })
        };
        match shape {
            Shape::Strings(lines) => {
                let lines = lines
                    .iter()
                    .filter_map(|(number, raw)| TextLine::new(*number, raw));
                Sheet::read(&lines.collect::<Vec<_>>())
            }
            Shape::Flat(list) => builder
                .push_flat(line(&list), cells(list))
                .map(|()| Sheet::new(builder, Notation::Flat)),
            Shape::Rows(ranges) => {
                // MATLAB and Julia put semicolons between rows, and their first cell is (1, 1).
                let counts_from_one = ranges
                    .iter()
                    .any(|row| self.elements[row.start].follows_semicolon);
                ranges
                    .into_iter()
                    .try_for_each(|row| builder.push(line(&row), cells(row)))?;
                let mut sheet = Sheet::new(builder, Notation::Literal);
                sheet.guess.counts_from_one = counts_from_one;
                Ok(sheet)
            }
        }
    }
}
