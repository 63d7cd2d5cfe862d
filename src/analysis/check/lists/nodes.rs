//! Finds the nodes among the tokens of one line.

use super::labels::{axis, is_separator, words};
use super::reader::Reader;
use super::{Pair, WIDEST};
use crate::analysis::check::tokens::Token;

/// A number or a name, with its place among the tokens and the word that names it.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub at: usize,
    pub whole: Option<i32>,
    pub name: &'a str,
}

impl<'a> Reader<'a> {
    /// A maze's numbers, or a graph's numbers and names. A word straight before one names it, or else the
    /// heading of its field does.
    pub fn values(&self, tokens: &[Token<'a>]) -> Vec<Value<'a>> {
        let (mut values, mut field, mut word, mut depth) = (Vec::new(), 0, None, 0);
        let has_separators = tokens.iter().take(WIDEST).any(is_separator);
        for (at, token) in tokens.iter().enumerate() {
            let whole = match *token {
                Token::Number(number) => {
                    Some(number as i32).filter(|_| number.fract() == 0.0 && self.is_maze)
                }
                Token::Name(node) => Some(node as i32),
                other => {
                    depth += i32::from(matches!(other, Token::Open(_)))
                        - i32::from(other == Token::Close);
                    field += usize::from(is_separator(&other) && depth <= 0);
                    word = match other {
                        Token::Word(word) => Some(word),
                        _ => word.filter(|_| matches!(other, Token::Sign('=' | ':'))),
                    };
                    continue;
                }
            };
            let heading = self
                .field_names
                .get(if has_separators { field } else { values.len() })
                .filter(|_| depth <= 0);
            values.push(Value {
                at,
                whole,
                name: word.take().or(heading.copied()).unwrap_or_default(),
            });
        }
        values
    }

    /// Each name of a graph. In a maze it is each row and column that are named so, or else any two
    /// numbers that stand side by side.
    pub fn nodes_among(&self, values: &[Value<'a>]) -> Vec<(Pair, [Value<'a>; 2])> {
        let pair = |one: Value<'a>, other: Value<'a>| {
            Some((
                [one.whole?, other.whole?],
                if one.at < other.at {
                    [one, other]
                } else {
                    [other, one]
                },
            ))
        };
        let named = |nth| {
            values
                .iter()
                .copied()
                .filter(move |value| axis(value.name).is_some_and(|axis| axis.0 == nth))
        };
        if !self.is_maze {
            values
                .iter()
                .filter_map(|&value| Some(([value.whole?, 0], [value; 2])))
                .collect()
        } else if named(0).chain(named(1)).next().is_some() {
            named(0)
                .zip(named(1))
                .filter_map(|(one, other)| pair(one, other))
                .collect()
        } else {
            values
                .windows(2)
                .filter_map(|two| pair(two[0], two[1]))
                .collect()
        }
    }

    /// The nodes of a line, each with its first token, cut wherever other words or another list come between.
    pub fn runs(&self, tokens: &[Token<'a>], values: &[Value<'a>]) -> Vec<Vec<(Pair, usize)>> {
        let is_plain = |between: &[Token]| {
            !between
                .iter()
                .any(|token| matches!(token, Token::Open(_) | Token::Close))
        };
        // Where records name their rows and columns, their other pairs are something else.
        let are_records = values
            .iter()
            .filter(|value| axis(value.name).is_some())
            .count()
            > 2;
        let has_brackets = !is_plain(tokens) && self.is_maze && !are_records;
        let mut nodes = Vec::new();
        for group in
            values.chunk_by(|one, next| !has_brackets || is_plain(&tokens[one.at..next.at]))
        {
            let is_named = !self.is_maze || group.iter().any(|value| axis(value.name).is_some());
            // Bare numbers pair up from the end, since what is left over at the front is a label.
            let bare = &group[group.len() % 2..];
            match is_named {
                true => nodes.extend(self.nodes_among(group)),
                false if has_brackets && group.len() != 2 => {}
                false => nodes.extend(bare.chunks(2).flat_map(|two| self.nodes_among(two))),
            }
        }
        let mut runs: Vec<Vec<(Pair, usize)>> = Vec::new();
        let mut last: Option<(usize, Option<&str>)> = None;
        for (pair, [first, end]) in nodes {
            let gap = &tokens[last.map_or(0, |(at, _)| at).min(first.at)..first.at];
            let word = words(gap)
                .next_back()
                .filter(|word| *word != "to" && *word != "then");
            let closes = gap.iter().filter(|token| **token == Token::Close).count();
            // In a row of a table, other fields come between a node and its neighbours.
            let skips_a_field =
                is_plain(gap) && gap.iter().filter(|token| is_separator(token)).count() > 1;
            let goes_on = last.is_some_and(|(_, before)| word.is_none() || word == before)
                && !skips_a_field
                && (closes <= usize::from(self.is_maze)
                    || gap.iter().any(|token| matches!(token, Token::Number(_))));
            match runs.last_mut() {
                Some(run) if goes_on => run.push((pair, first.at)),
                _ => runs.push(vec![(pair, first.at)]),
            }
            last = Some((end.at, word));
        }
        runs
    }
}
