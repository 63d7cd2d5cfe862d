//! A program's literals and calls as a tree, whatever its language.

use crate::formats::import::lexer::{Lexeme, Lexer};

const MAX_DEPTH: usize = 100;

#[derive(Debug)]
pub(super) enum Value<'a> {
    Atom(Atom<'a>),
    List(List<'a>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Atom<'a> {
    pub text: &'a str,
    pub is_string: bool,
    pub line: usize,
}

/// A list, a tuple, a dict, the arguments of a call or a block of statements.
#[derive(Debug, Default)]
pub(super) struct List<'a> {
    /// The name straight before its bracket, as in `g.addEdge(` or `graph[`.
    pub callee: &'a str,
    pub is_index: bool,
    pub entries: Vec<Entry<'a>>,
}

/// A value, and what stood before its `:` or `=`.
#[derive(Debug)]
pub(super) struct Entry<'a> {
    pub key: Option<Atom<'a>>,
    pub value: Value<'a>,
}

impl<'a> Value<'a> {
    pub fn atom(&self) -> Option<Atom<'a>> {
        match self {
            Self::Atom(atom) => Some(*atom),
            Self::List(_) => None,
        }
    }

    /// The list inside any calls that only wrap it, as `set([…])` and `dict(…)` do.
    pub fn list(&self) -> Option<&List<'a>> {
        match self {
            Self::Atom(_) => None,
            Self::List(list) => match &list.entries[..] {
                [
                    Entry {
                        key: None,
                        value: inner @ Self::List(wrapped),
                    },
                ] if !list.callee.is_empty()
                    && (wrapped.callee.is_empty() || wrapped.is_dict()) =>
                {
                    inner.list()
                }
                _ => Some(list),
            },
        }
    }
}

impl<'a> List<'a> {
    pub fn is_dict(&self) -> bool {
        !self.entries.is_empty() && self.entries.iter().all(|entry| entry.key.is_some())
    }

    /// Its values, if none of them is a list.
    pub fn atoms(&self) -> Option<Vec<Atom<'a>>> {
        self.entries
            .iter()
            .map(|entry| entry.value.atom())
            .collect()
    }
}

/// A list that is still open.
#[derive(Default)]
struct Open<'a> {
    list: List<'a>,
    /// The key for the next value, once a `:` or `=` has been passed.
    key: Option<Atom<'a>>,
    /// Whether the last entry is a key of two names, as in `{('S', 'A'): 2}`, which the next atom joins.
    has_pair_as_key: bool,
}

impl<'a> Open<'a> {
    fn push(&mut self, value: Value<'a>) {
        match self.list.entries.last_mut().map(|last| &mut last.value) {
            Some(Value::List(pair)) if self.has_pair_as_key => {
                pair.entries.push(Entry { key: None, value })
            }
            _ => self.list.entries.push(Entry {
                key: self.key.take(),
                value,
            }),
        }
        self.has_pair_as_key = false;
    }
}

/// The whole text as one list. A bracket that never closes ends with the text, and its line is given too.
pub(super) fn parse(text: &str) -> Option<(List<'_>, Option<usize>)> {
    let (mut lexer, mut top) = (Lexer::new(text, 1), Open::default());
    let mut around: Vec<(Open, usize)> = Vec::new();
    while let Some((lexeme, line)) = lexer.next() {
        match lexeme {
            Lexeme::Word(text) | Lexeme::Text(text) => {
                top.push(Value::Atom(Atom {
                    text,
                    is_string: lexeme == Lexeme::Text(text),
                    line,
                }));
            }
            Lexeme::Assign => {
                let is_pair = |last: &Entry| {
                    last.value.list().is_some_and(|list| {
                        list.callee.is_empty() && !list.is_index && list.entries.len() == 2
                    })
                };
                top.has_pair_as_key =
                    !around.is_empty() && top.list.entries.last().is_some_and(is_pair);
                // In `graph: dict = {…}` the first name is the one that counts.
                if let Some(Entry { key, value }) = top
                    .list
                    .entries
                    .pop_if(|last| last.value.atom().is_some_and(|atom| atom.line == line))
                {
                    top.key = key
                        .filter(|key| key.line == line && around.is_empty())
                        .or(value.atom());
                }
            }
            Lexeme::Open(_) | Lexeme::Index if around.len() == MAX_DEPTH => return None,
            Lexeme::Open(_) | Lexeme::Index => {
                let before = &text[..lexer.position() - 1];
                let name =
                    before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_' || c == '.');
                let list = List {
                    callee: &before[name.len()..],
                    is_index: lexeme == Lexeme::Index,
                    entries: Vec::new(),
                };
                around.push((
                    std::mem::replace(
                        &mut top,
                        Open {
                            list,
                            ..Open::default()
                        },
                    ),
                    line,
                ));
            }
            Lexeme::Close => {
                if top.list.is_index {
                    lexer.index_end = lexer.position();
                }
                close(&mut top, &mut around);
            }
            Lexeme::Semicolon => top.key = None,
        }
    }
    let unclosed = around.first().map(|&(_, line)| line);
    while !around.is_empty() {
        close(&mut top, &mut around);
    }
    Some((top.list, unclosed))
}

fn close<'a>(top: &mut Open<'a>, around: &mut Vec<(Open<'a>, usize)>) {
    if let Some((outer, _)) = around.pop() {
        let closed = std::mem::replace(top, outer).list;
        // An empty index belongs to a type, as in `int graph[][] = …` or `new int[][] {…}`.
        if closed.is_index && closed.entries.is_empty() {
            top.key = top.key.or(Some(Atom {
                text: closed.callee,
                is_string: false,
                line: 0,
            }));
        } else {
            top.push(Value::List(closed));
        }
    }
}
