//! Finds the largest grid-like literal in source code: nested lists, one string for each row, one
//! string with line breaks, MATLAB's rows, or a flat list.

use std::collections::HashSet;
use std::ops::Range;

use super::strings::{self, StringRows, usual_width};
use super::{LOOSE_LIMIT, Notation, Table, TableBuilder, cell_text};
use crate::engine::MAX_SIDE;
use crate::formats::lexer::{Lexeme, Lexer};
use crate::formats::lines::TextLine;
use crate::formats::{Error, ErrorKind};

/// These limits leave room for the largest maze and a program around it.
const MAX_BRACKETS: usize = 500_000;
const MAX_ELEMENTS: usize = MAX_SIDE * MAX_SIDE + MAX_BRACKETS;
const MAX_DEPTH: usize = 200;

/// Finds the literal in `text`, whose first line has the number `line`. None if there is none.
pub(in crate::formats) fn find_literal(text: &str, line: usize) -> Result<Option<Table>, Error> {
    let mut finder = LiteralFinder {
        elements: Vec::new(),
        open: vec![List::default()],
        best: None,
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
    finder.finish()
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
            _ if depth > MAX_DEPTH => return Err(never_closed(line)),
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
        self.offer(Shape::Flat(list), score.unwrap_or(0), unclosed);
    }

    /// Offers rows even if a few differ in width. A typo in the maze is then reported, where otherwise
    /// a smaller list nearby, such as a table of directions, would be opened in its place.
    fn offer_rows(&mut self, rows: Vec<Range<usize>>, unclosed: Option<usize>) -> bool {
        let width = usual_width(rows.iter().map(Range::len));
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

    fn finish(mut self) -> Result<Option<Table>, Error> {
        let unclosed = self.open[1..].last().map(|list| list.line);
        while self.open.len() > 1 {
            self.close(unclosed);
        }
        self.offer_open_list(None);
        let Some(Literal {
            shape, unclosed, ..
        }) = self.best
        else {
            return Ok(None);
        };
        if let Some(line) = unclosed {
            return Err(never_closed(line));
        }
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
        let table = match shape {
            Shape::Strings(lines) => {
                let lines = lines
                    .iter()
                    .filter_map(|(number, raw)| TextLine::new(*number, raw));
                Table::read(&lines.collect::<Vec<_>>())
            }
            Shape::Flat(list) => builder
                .push_flat(line(&list), cells(list))
                .and_then(|()| builder.finish(Notation::Flat)),
            Shape::Rows(ranges) => {
                ranges
                    .into_iter()
                    .try_for_each(|row| builder.push(line(&row), cells(row)))?;
                builder.finish(Notation::Literal)
            }
        };
        table.map(Some)
    }
}

fn never_closed(line: usize) -> Error {
    Error::at(ErrorKind::Malformed, line, "this bracket is never closed")
}
