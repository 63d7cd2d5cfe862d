//! A line of a program's output as numbers, names, words and punctuation.

use std::collections::HashMap;

use pathrace::engine::{Algorithm, Graph};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(f64),
    /// A graph's node, by its index.
    Name(usize),
    Word(&'a str),
    Open(char),
    Close,
    Sign(char),
}

/// A graph's names, filed under their first word in lower case, the longest first.
#[derive(Default)]
pub struct Names {
    by_first_word: HashMap<String, Vec<(String, usize)>>,
    /// Whether the text writes the names in their own letter case. Then its `g` is not the node G.
    keeps_case: bool,
}

impl Names {
    pub fn of(graph: &Graph, text: &str) -> Self {
        let keeps_case = text
            .split(|c: char| !c.is_alphanumeric())
            .take(10_000)
            .any(|word| word == graph.name(graph.start()));
        let mut names = Self {
            keeps_case,
            ..Self::default()
        };
        for node in graph.nodes() {
            names
                .by_first_word
                .entry(first_word(graph.name(node)).to_lowercase())
                .or_default()
                .push((graph.name(node).into(), node.index()));
        }
        names
            .by_first_word
            .values_mut()
            .for_each(|alike| alike.sort_by_key(|(name, _)| std::cmp::Reverse(name.len())));
        names
    }

    /// The name that the text begins with, in the right letter case if there is a choice, and its length.
    fn beginning(&self, text: &str) -> Option<(usize, usize)> {
        let alike = self.by_first_word.get(&first_word(text).to_lowercase())?;
        let fits = |name: &str, is_same: fn(&str, &str) -> bool| {
            // `A*` is a search, `g=3` is a number, and `2.5` is not the node 2.
            text.split_at_checked(name.len())
                .is_some_and(|(head, rest)| {
                    let is_decimal = rest
                        .strip_prefix('.')
                        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
                    let is_label = ["g", "h", "f"].contains(&head)
                        && rest.trim_start().starts_with(['=', '(', ':']);
                    is_same(head, name)
                        && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '*')
                        && !is_decimal
                        && !is_label
                })
        };
        let exact = alike
            .iter()
            .find(|(name, _)| fits(name, |one, other| one == other));
        let (name, node) = exact.or_else(|| {
            alike.iter().find(|(name, _)| {
                (name.len() > 1 || !self.keeps_case) && fits(name, str::eq_ignore_ascii_case)
            })
        })?;
        Some((*node, name.len()))
    }

    /// The nodes of a word such as `SACG`.
    fn spelled(&self, word: &str) -> Option<Vec<usize>> {
        let node = |letter: &str| {
            self.by_first_word
                .get(&letter.to_lowercase())?
                .iter()
                .find(|(name, _)| name == letter)
                .map(|found| found.1)
        };
        word.split_inclusive(|_| true)
            .map(node)
            .collect::<Option<_>>()
            .filter(|_| word.parse::<Algorithm>().is_err())
    }
}

fn first_word(text: &str) -> &str {
    let end = text
        .find(|c: char| !c.is_alphanumeric())
        .unwrap_or(text.len());
    &text[..end.max(text.chars().next().map_or(0, char::len_utf8))]
}

/// Adds a line's tokens to `tokens`, up to so many, and gives the rest of the line.
pub fn read<'a>(
    mut rest: &'a str,
    names: &Names,
    most: usize,
    tokens: &mut Vec<Token<'a>>,
) -> &'a str {
    let is_digit = |c: char| c.is_ascii_digit();
    for _ in 0..most {
        rest = rest.trim_start_matches([' ', '"', '\'', '\r', '\u{a0}', '\u{feff}']);
        let Some(first) = rest.chars().next() else {
            break;
        };
        let length_of =
            |text: &str, test: fn(char) -> bool| text.find(|c| !test(c)).unwrap_or(text.len());
        // A terminal's colours, and the way in which NumPy prints a number.
        if let Some(code) = rest.strip_prefix("\u{1b}[") {
            rest = code
                .trim_start_matches(|c: char| is_digit(c) || c == ';')
                .trim_start_matches('m');
            continue;
        } else if let Some((number, after)) = rest.strip_prefix("np.").and_then(|rest| {
            rest[length_of(rest, char::is_alphanumeric)..]
                .strip_prefix('(')?
                .split_once(')')
        }) {
            tokens.extend(number.parse().map(Token::Number));
            rest = after;
            continue;
        }
        // The dash in `3-4` is no minus.
        let is_minus = first == '-' && rest[1..].starts_with(is_digit);
        // On a graph of numbered nodes, the 3 in `g=3` is still a cost.
        let is_amount = matches!(
            tokens[..],
            [
                ..,
                Token::Word("g" | "h" | "f" | "cost"),
                Token::Sign('=' | ':')
            ]
        ) && is_digit(first);
        let (token, length) = if let Some((node, length)) = (!names.by_first_word.is_empty()
            && !is_amount)
            .then(|| names.beginning(rest))
            .flatten()
        {
            (
                Token::Name(node),
                length
                    + usize::from(
                        rest[length..]
                            .strip_prefix('-')
                            .is_some_and(|next| next.starts_with(is_digit)),
                    ),
            )
        } else if is_digit(first) || is_minus {
            let mut end = 1 + length_of(&rest[1..], |c| c.is_ascii_digit());
            if rest[end..]
                .strip_prefix('.')
                .is_some_and(|decimals| decimals.starts_with(is_digit))
            {
                end += 1 + length_of(&rest[end + 1..], |c| c.is_ascii_digit());
            }
            let dash = rest[end..]
                .strip_prefix('-')
                .is_some_and(|next| next.starts_with(is_digit));
            (
                Token::Number(rest[..end].parse().unwrap_or(f64::MAX)),
                end + usize::from(dash),
            )
        } else if first.is_alphabetic() {
            let mut word = &rest[..length_of(rest, char::is_alphabetic)];
            word = if rest[word.len()..].starts_with('*') {
                &rest[..=word.len()]
            } else {
                word
            };
            if let Some(nodes) = (!names.by_first_word.is_empty())
                .then(|| names.spelled(word))
                .flatten()
                .filter(|nodes| nodes.len() > 1)
            {
                tokens.extend(nodes.into_iter().map(Token::Name));
                rest = &rest[word.len()..];
                continue;
            }
            (Token::Word(word), word.len())
        } else {
            let token = match first {
                '(' | '[' | '{' => Token::Open(first),
                ')' | ']' | '}' => Token::Close,
                _ => Token::Sign(first),
            };
            (token, first.len_utf8())
        };
        tokens.push(token);
        rest = &rest[length..];
    }
    rest
}
