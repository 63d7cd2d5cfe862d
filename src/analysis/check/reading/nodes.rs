//! Finds the nodes among the tokens of one line, and the runs that they stand in.

use super::Pair;
use super::tokens::{Token, words};
use super::vocabulary::{axis, is_one_of, label_of};

/// A node on a line.
#[derive(Clone, Copy)]
pub struct Spot {
    pub pair: Pair,
    /// The places of its two numbers among the tokens. A name has the same one twice.
    pub at: [usize; 2],
    /// Whether it says which number is the row.
    pub names_its_row: bool,
}

/// A number that may be half of a cell, with the word that stands straight before it.
#[derive(Clone, Copy)]
struct Value<'a> {
    at: usize,
    whole: Option<i32>,
    word: &'a str,
}

/// Whatever could be a node. In a maze that is any two numbers side by side, so they may overlap.
pub fn possible(tokens: &[Token], is_maze: bool) -> Vec<Spot> {
    if !is_maze {
        return names(tokens);
    }
    let values = values(tokens);
    by_axes(&values).unwrap_or_else(|| {
        values
            .windows(2)
            .filter_map(|two| cell(two[0], two[1]))
            .collect()
    })
}

/// The nodes of a line, cut wherever other words or another list come between.
pub fn runs(tokens: &[Token], is_maze: bool) -> Vec<Vec<Spot>> {
    let spots = if is_maze {
        cells(tokens)
    } else {
        names(tokens)
    };
    let (mut runs, mut word_before): (Vec<Vec<Spot>>, _) = (Vec::new(), None);
    for spot in spots {
        let last = runs.last().and_then(|run| run.last()).copied();
        let gap = &tokens[last.map_or(0, |last| last.at[1] + 1).min(spot.at[0])..spot.at[0]];
        let word = nearest_word(gap);
        let is_joined = |last: Spot| {
            // The edges of a path may be listed, as in `(S, A), (A, G)`.
            let is_next_edge = !is_maze
                && last.pair == spot.pair
                && runs.last().is_some_and(|run| run.len() % 2 == 0);
            (word.is_none() || word == word_before) && joins(gap, is_maze, is_next_edge)
        };
        match last.is_some_and(is_joined) {
            true => runs.last_mut().into_iter().for_each(|run| run.push(spot)),
            false => runs.push(vec![spot]),
        }
        word_before = word;
    }
    let apart = |run: Vec<Spot>| match is_a_sentence(tokens, &run) {
        true => run.into_iter().map(|spot| vec![spot]).collect(),
        false => vec![run],
    };
    runs.into_iter().flat_map(apart).collect()
}

/// The last word between two nodes, unless it only links them or names a number of the first.
fn nearest_word<'a>(gap: &[Token<'a>]) -> Option<&'a str> {
    let last_number = gap
        .iter()
        .rposition(|token| matches!(token, Token::Number(_)));
    let (before, after) = gap.split_at(last_number.unwrap_or(0));
    let is_link = |word: &&str| is_one_of(word, &["to", "then", "and"]);
    let mut nearest_first = words(after)
        .rev()
        .chain(words(before).rev().filter(|word| label_of(word).is_none()));
    nearest_first.find(|word| !is_link(word))
}

/// Whether the punctuation between two nodes leaves them in one list.
fn joins(gap: &[Token], is_maze: bool, is_next_edge: bool) -> bool {
    let count = |test: fn(&Token) -> bool| gap.iter().filter(|token| test(token)).count();
    let (opens, closes) = (
        count(|token| token.nesting() > 0),
        count(|token| token.nesting() < 0),
    );
    let has_number = count(|token| matches!(token, Token::Number(_))) > 0;
    // In a row of a table, other fields come between a node and its neighbours.
    let skips_a_field = opens + closes == 0 && count(|token| token.is_separator()) > 1;
    let introduces_a_list =
        !has_number && count(|token| *token == Token::Sign(':')) > 0 && words(gap).next().is_none();
    !gap.contains(&Token::NextField)
        && !skips_a_field
        && !introduces_a_list
        && opens == closes
        && (closes <= usize::from(is_maze) || has_number || is_next_edge)
}

/// Whether a run is just the two ends in a phrase such as “from S to G”.
fn is_a_sentence(tokens: &[Token], run: &[Spot]) -> bool {
    let [first, second] = run else {
        return false;
    };
    let mut before = tokens[..first.at[0]]
        .iter()
        .rev()
        .take_while(|token| !token.is_colon())
        .take(3);
    let is_introduced = before
        .any(|token| matches!(token, Token::Word(word) if is_one_of(word, &["from", "between"])));
    let is_linked =
        words(&tokens[first.at[1]..second.at[0]]).any(|word| is_one_of(word, &["to", "and"]));
    is_introduced || is_linked && !tokens[..first.at[0]].last().is_some_and(Token::is_colon)
}

fn names(tokens: &[Token]) -> Vec<Spot> {
    let spot = |(at, token): (usize, &Token)| match *token {
        Token::Name(node, _) | Token::Unknown(node, _) => Some(Spot {
            pair: [node as i32, 0],
            at: [at; 2],
            names_its_row: false,
        }),
        _ => None,
    };
    tokens.iter().enumerate().filter_map(spot).collect()
}

fn values<'a>(tokens: &[Token<'a>]) -> Vec<Value<'a>> {
    let value = |(at, token): (usize, &Token)| {
        let number = token.number()?;
        let word = match tokens[..at] {
            [.., Token::Word(word)] | [.., Token::Word(word), Token::Sign('=' | ':')] => word,
            _ => "",
        };
        Some(Value {
            at,
            whole: (number.fract() == 0.0).then_some(number as i32),
            word,
        })
    };
    tokens.iter().enumerate().filter_map(value).collect()
}

fn cell(one: Value, other: Value) -> Option<Spot> {
    Some(Spot {
        pair: [one.whole?, other.whole?],
        at: [one.at.min(other.at), one.at.max(other.at)],
        names_its_row: axis(one.word).is_some_and(|axis| axis.1),
    })
}

/// The cells whose rows and columns are named so, if any number is.
fn by_axes(values: &[Value]) -> Option<Vec<Spot>> {
    let named = |nth| {
        values
            .iter()
            .filter(move |value| axis(value.word).is_some_and(|axis| axis.0 == nth))
    };
    named(0).chain(named(1)).next()?;
    Some(
        named(0)
            .zip(named(1))
            .filter_map(|(&one, &other)| cell(one, other))
            .collect(),
    )
}

/// The cells of a line, each number in at most one of them.
fn cells(tokens: &[Token]) -> Vec<Spot> {
    let mut values = values(tokens);
    values.retain(|value| label_of(value.word).is_none());
    // Where records name their rows and columns, their other pairs are something else.
    if values
        .iter()
        .filter(|value| axis(value.word).is_some())
        .count()
        > 1
    {
        return by_axes(&values).unwrap_or_default();
    }
    let has_brackets = tokens.iter().any(|token| token.nesting() != 0);
    let is_plain =
        |token: &Token| token.nesting() == 0 && !matches!(token, Token::Word(_) | Token::NextField);
    let groups = values.chunk_by(|one, next| tokens[one.at..next.at].iter().all(is_plain));
    // Bare numbers pair up from the end, since what is left over at the front is a label.
    let groups = groups
        .filter(|group| !has_brackets || group.len() == 2)
        .map(|group| &group[group.len() % 2..]);
    groups
        .flat_map(|group| group.chunks(2))
        .filter_map(|two| cell(two[0], two[1]))
        .collect()
}
