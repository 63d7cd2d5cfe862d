//! Finds the trace in whatever a program printed.

use pathrace::engine::Algorithm;

use super::bare::{Bare, BareLines};
use super::choice::{Chosen, Mention, choose};
use super::moves::{Move, Moves};
use super::pairs::{self, Pair, Role};
use super::tokens::{Token, Tokens};
use crate::analysis::job::pace;
use crate::analysis::words::counted;

const EXAMPLES: &str = "Expected the cells in the order of their expansion, such as “(3, 4)”, “[3,4]”, “3 4” or “r3c4”, one a line or all in a row. Moves such as “up, right, right” will do for a path.";

pub enum Listing {
    Cells(Chosen),
    Moves(Vec<Move>),
}

/// The cells that are marked as such, by brackets or by names.
#[derive(Default)]
struct Marked<'a> {
    found: Vec<Mention<'a>>,
    lines: usize,
    /// The words since the last cell or line break, and whether there were numbers too.
    words: Vec<&'a str>,
    has_numbers: bool,
    /// The role of the last heading, and of the list that a cell without words would go on.
    section: Role,
    list: Role,
    depth: usize,
    /// How deep the last word was. It speaks only for what is inside the same brackets, after which the
    /// role of the words outside all brackets holds again.
    words_depth: usize,
    outer: Role,
    /// The first word before the cells, and a number for the brackets or the line that they are in.
    label: &'a str,
    group: usize,
    /// If this line has a cell, how deep in brackets its first is.
    first_depth: Option<usize>,
    is_in_details: bool,
}

impl<'a> Marked<'a> {
    fn add_cell(&mut self, pair: Pair) {
        let role = Role::of(&self.words);
        if role != Role::Unlabelled {
            self.list = role;
        }
        self.label = self.words.first().unwrap_or(&self.label);
        let is_set_apart = self.has_numbers || !self.words.is_empty();
        self.is_in_details = role == Role::Unlabelled
            && self
                .first_depth
                .is_some_and(|first| self.is_in_details || is_set_apart || self.depth > first);
        self.lines += usize::from(self.first_depth.is_none());
        self.first_depth.get_or_insert(self.depth);
        self.found.push(Mention {
            pair,
            role: self.list,
            label: self.label,
            group: self.group,
            is_detail: self.is_in_details,
        });
        self.words.clear();
        self.has_numbers = false;
    }

    fn add(&mut self, token: Token<'a>) {
        match token {
            Token::Word(word) if self.words.len() < 20 => {
                self.words.push(word);
                self.words_depth = self.depth;
            }
            Token::Whole(_) | Token::Fraction => self.has_numbers = true,
            Token::Open => {
                if self.depth == 0 {
                    self.outer = Some(Role::of(&self.words))
                        .filter(|&role| role != Role::Unlabelled)
                        .unwrap_or(self.list);
                }
                (self.depth, self.group) = (self.depth + 1, self.group + 1);
            }
            Token::Close => {
                self.depth = self.depth.saturating_sub(1);
                if self.depth < self.words_depth {
                    self.words.clear();
                    (self.list, self.words_depth) = (self.outer, 0);
                }
            }
            _ => {}
        }
    }

    fn end_line(&mut self, last: Token) {
        let is_heading = self.first_depth.is_none() && !self.words.is_empty();
        self.group += usize::from(self.depth == 0);
        self.label = self
            .words
            .first()
            .filter(|_| is_heading)
            .unwrap_or(&self.label);
        match last {
            Token::Sign(':') if is_heading => {
                self.section = Role::of(&self.words);
                self.list = self.section;
            }
            Token::Open if is_heading => self.list = Role::of(&self.words),
            _ if self.depth == 0 => self.list = self.section,
            _ => {}
        }
        self.words.clear();
        (self.has_numbers, self.first_depth, self.is_in_details) = (false, None, false);
    }
}

/// The cells or moves in a text, or what is wrong with it.
pub async fn read(text: &str, meant: Algorithm) -> Result<Listing, String> {
    let (mut marked, mut bare_lines, mut moves) =
        (Marked::default(), BareLines::default(), Moves::default());
    let (mut bare, mut rows, mut unclear) = (Vec::new(), Vec::new(), Vec::new());
    let (mut tokens, mut before) = (Tokens::new(text), [Token::LineBreak; 2]);
    let is_one_word = words(text) == 1;
    for nth in 0.. {
        pace(nth).await;
        let (line, next) = (tokens.line, tokens.next());
        let token = next.unwrap_or(Token::LineBreak);
        if let Some(pair) = pairs::read(token, &mut tokens, marked.depth > 0) {
            marked.add_cell(pair);
        } else if token == Token::LineBreak {
            let role = Some(Role::of(&marked.words))
                .filter(|&role| role != Role::Unlabelled)
                .unwrap_or(marked.list);
            let found = |pair| Mention {
                pair,
                role,
                label: "",
                group: line,
                is_detail: false,
            };
            match bare_lines.end_line() {
                _ if marked.first_depth.is_some() => {}
                Bare::Pairs(pairs) => bare.extend(pairs.into_iter().map(found)),
                Bare::Row(pairs) => {
                    rows.push((line, 2 * pairs.len()));
                    bare.extend(pairs.into_iter().map(found));
                }
                Bare::Unclear(_) if role != Role::Unlabelled && role != Role::Taken => {}
                Bare::Unclear(numbers) => unclear.push((line, numbers)),
            }
            marked.end_line(before[1]);
        } else {
            marked.add(token);
            bare_lines.add(token, before);
            if let (Token::Word(word), true) = (token, marked.found.is_empty()) {
                moves.add(word, is_one_word);
            }
        }
        before = [before[1], token];
        if next.is_none() {
            break;
        }
    }

    if rows.len() > 1 {
        unclear.append(&mut rows);
    }
    let no_cells = || format!("There are no cells in this text. {EXAMPLES}");
    // One pair among many words is an error message or a summary.
    let cells = |chosen: Chosen| match chosen.pairs.len() == 1
        && words(text) > 10
        && chosen.role != Role::Taken
    {
        true => Err(no_cells()),
        false => Ok(Listing::Cells(chosen)),
    };
    let is_marked = marked.found.len() > (bare.len() + unclear.len()) / 8;
    match (moves.finish(), unclear.iter().min()) {
        _ if is_marked && marked.found.len() >= bare.len().min(3) => {
            cells(choose(marked.found, marked.lines == 1, meant))
        }
        (Some(moves), _) if moves.len() > bare.len() => Ok(Listing::Moves(moves)),
        (_, Some(&(line, numbers))) => Err(format!(
            "Line {line} has {}, and does not say which two are a cell. Print the cell in brackets of its own, as in “(3, 4) 7”, or name the columns “row” and “col” in a heading.",
            counted(numbers, "number")
        )),
        _ if bare.is_empty() => Err(no_cells()),
        _ => cells(choose(bare, true, meant)),
    }
}

/// How many words there are near its beginning.
fn words(text: &str) -> usize {
    Tokens::new(text)
        .take(50)
        .filter(|token| matches!(token, Token::Word(_)))
        .count()
}
