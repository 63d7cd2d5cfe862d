//! The ways in which programs print one cell, and the words that they put before it.

use super::tokens::{Token, Tokens};

/// Two numbers as they were printed: row and column, or x and y.
pub type Pair = [i32; 2];

/// What the words before a cell make of it, the likeliest to be the trace first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    Taken,
    #[default]
    Unlabelled,
    Path,
    /// Queued, or only mentioned.
    Aside,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Taken, Self::Unlabelled, Self::Path, Self::Aside];

    pub fn of(words: &[&str]) -> Self {
        let has = |stems: &[&str]| {
            let begins = |word: &str, stem: &str| {
                word.get(..stem.len())
                    .is_some_and(|head| head.eq_ignore_ascii_case(stem))
            };
            words
                .iter()
                .any(|word| stems.iter().any(|stem| begins(word, stem)))
        };
        if has(&[
            "neighbo",
            "child",
            "successor",
            "parent",
            "skip",
            "stale",
            "already",
        ]) {
            Self::Aside
        } else if has(&[
            "visit", "expan", "pop", "explor", "current", "dequeu", "closed", "tak", "took",
            "process",
        ]) {
            Self::Taken
        } else if has(&["path", "solution", "route"]) {
            Self::Path
        } else if has(&[
            "push", "enqueu", "queu", "add", "frontier", "fringe", "open", "stack", "from",
            "start", "goal", "target", "size",
        ]) {
            Self::Aside
        } else {
            Self::Unlabelled
        }
    }
}

/// Which of a pair's numbers a word names, and the words that name the other.
pub fn axis(word: &str) -> Option<(usize, &'static [&'static str])> {
    const AXES: [[&[&str]; 2]; 2] = [[&["row", "r"], &["col", "column", "c"]], [&["x"], &["y"]]];
    let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    AXES.iter().find_map(|both| {
        both.iter()
            .position(|names| is_named(names))
            .map(|nth| (nth, both[1 - nth]))
    })
}

/// The pair that begins with a token, as in `(3, 4)`, `r3c4` or `"row": 3, "col": 4`. If there is one,
/// `rest` moves past it.
pub fn read(first: Token, rest: &mut Tokens, is_in_brackets: bool) -> Option<Pair> {
    let mut ahead = rest.clone();
    let pair = match first {
        Token::Open => bracketed(&mut ahead),
        Token::Word(word) => named(word, &mut ahead, is_in_brackets),
        _ => None,
    }?;
    *rest = ahead;
    Some(pair)
}

fn bracketed(tokens: &mut Tokens) -> Option<Pair> {
    let mut inside = tokens
        .take(8)
        .filter(|token| !matches!(token, Token::LineBreak | Token::Sign(',' | ';')));
    let Token::Whole(first) = inside.next()? else {
        return None;
    };
    let Token::Whole(second) = inside.next()? else {
        return None;
    };
    (inside.next()? == Token::Close).then_some([first, second])
}

fn named(word: &str, tokens: &mut Tokens, is_in_brackets: bool) -> Option<Pair> {
    let value = |tokens: &mut Tokens| match tokens
        .take(2)
        .find(|token| !matches!(token, Token::Sign(':' | '=')))?
    {
        Token::Whole(value) => Some(value),
        _ => None,
    };
    let (nth, other_names) = axis(word)?;
    let mut pair = [value(tokens)?; 2];
    // Other fields may lie between the two.
    let is_in_record =
        |token: &Token| *token != Token::Close && (*token != Token::LineBreak || is_in_brackets);
    let is_other = |token: &Token| matches!(token, Token::Word(word) if other_names.iter().any(|name| name.eq_ignore_ascii_case(word)));
    tokens.take(40).take_while(is_in_record).find(is_other)?;
    pair[1 - nth] = value(tokens)?;
    Some(pair)
}
