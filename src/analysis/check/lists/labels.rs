//! What the words around a node say about it.

use pathrace::engine::Algorithm;

use super::Role;
use crate::analysis::check::tokens::Token;

const ROLES: [(Role, &[&str]); 3] = [
    (
        Role::Taken,
        &[
            "visit", "expan", "pop", "explor", "current", "dequeu", "closed", "tak", "took",
            "process", "order", "travers",
        ],
    ),
    (Role::Path, &["path", "solution", "route"]),
    (
        Role::Aside,
        &[
            "neighbo",
            "child",
            "successor",
            "parent",
            "skip",
            "stale",
            "already",
            "push",
            "enqueu",
            "queu",
            "add",
            "frontier",
            "fringe",
            "open",
            "stack",
            "from",
            "start",
            "goal",
            "target",
            "size",
        ],
    ),
];

pub fn words<'a>(tokens: &[Token<'a>]) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
    tokens.iter().filter_map(|token| {
        if let Token::Word(word) = token {
            Some(*word)
        } else {
            None
        }
    })
}

pub fn role_of(word: &str) -> Option<Role> {
    let begins = |stem: &&str| {
        word.get(..stem.len())
            .is_some_and(|head| head.eq_ignore_ascii_case(stem))
    };
    ROLES
        .iter()
        .find(|(_, stems)| stems.iter().any(begins))
        .map(|&(role, _)| role)
}

pub fn search_in<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Algorithm> {
    words.find_map(|word| word.parse().ok().filter(|_| role_of(word).is_none()))
}

/// Which number of a pair a word names, and whether it speaks of rows and columns or of x and y.
pub fn axis(word: &str) -> Option<(usize, bool)> {
    let axes = [
        ("row", 0, true),
        ("r", 0, true),
        ("col", 1, true),
        ("column", 1, true),
        ("c", 1, true),
        ("x", 0, false),
        ("y", 1, false),
    ];
    axes.into_iter()
        .find(|axis| axis.0.eq_ignore_ascii_case(word))
        .map(|(_, nth, is_rows)| (nth, is_rows))
}

pub fn is_separator(token: &Token) -> bool {
    matches!(token, Token::Sign(',' | ';' | '\t' | '|'))
}
