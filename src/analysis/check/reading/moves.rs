//! A path as a list of moves, such as `North`, `up` or `UURD`.

use super::tokens::{Token, words};
use super::vocabulary::{Role, begins, role_of};

/// The change in row and column.
pub type Move = (i16, i16);

/// The moves of one line, or of several in a row.
#[derive(Debug)]
pub struct Moves {
    pub moves: Vec<Move>,
    pub lines: Vec<u32>,
    /// Whether words call them a path.
    pub is_labelled: bool,
}

impl Moves {
    /// A line's moves, unless they are only a few words among others.
    pub fn on(tokens: &[Token], line: u32) -> Option<Self> {
        let (mut moves, mut known, mut unknown) = (Vec::new(), 0, 0);
        for word in words(tokens) {
            match moves_in(word, tokens.len() == 1) {
                Some(own) => {
                    moves.extend(own);
                    known += 1;
                }
                None => unknown += 1,
            }
        }
        let names_a_path = |word| {
            role_of(word) == Some(Role::Path)
                || ["moves", "actions", "directions", "plan"]
                    .iter()
                    .any(|stem| begins(word, stem))
        };
        let is_labelled = known > 0 && words(tokens).any(names_a_path);
        // The S of a maze that is printed again is no move south.
        let is_drawing = tokens
            .iter()
            .any(|token| matches!(token, Token::Sign('#' | '%' | '*')))
            || tokens.windows(2).any(|two| two == [Token::Sign('.'); 2]);
        let is_list =
            known >= unknown || moves.len() > 2 * unknown || is_labelled && moves.len() > 1;
        (known > 0 && is_list && !is_drawing).then(|| Self {
            moves,
            lines: vec![line],
            is_labelled,
        })
    }
}

fn moves_in(word: &str, is_alone: bool) -> Option<Vec<Move>> {
    if !word.starts_with(|c: char| "udlrnsew".contains(c.to_ascii_lowercase())) {
        return None;
    }
    let lower = word.to_lowercase();
    // In lower case, “new” and “dull” are only words.
    let initials = || {
        let is_run = |letters: &str| lower.chars().all(|c| letters.contains(c));
        let is_meant = (is_alone && word.len() > 3 || word == word.to_uppercase())
            && (is_run("udlr") || is_run("nsew"));
        is_meant.then(|| {
            lower
                .split_inclusive(|_| true)
                .filter_map(straight)
                .collect()
        })
    };
    let compound = || {
        let vertical = ["north", "south", "up", "down"]
            .into_iter()
            .find(|way| lower.starts_with(way))?;
        let across =
            straight(&lower[vertical.len()..]).filter(|_| word.len() > vertical.len() + 1)?;
        Some(vec![straight(vertical)?, across])
    };
    let moves: Vec<Move> = straight(&lower)
        .map(|step| vec![step])
        .or_else(compound)
        .or_else(initials)?;
    match moves[..] {
        [(down @ (-1 | 1), 0), (0, right)] if !is_alone => Some(vec![(down, right)]),
        _ => Some(moves),
    }
}

fn straight(word: &str) -> Option<Move> {
    match word {
        "up" | "u" | "north" | "n" => Some((-1, 0)),
        "down" | "d" | "south" | "s" => Some((1, 0)),
        "left" | "l" | "west" | "w" => Some((0, -1)),
        "right" | "r" | "east" | "e" => Some((0, 1)),
        _ => None,
    }
}
