//! The numbers of a line that are no nodes, each with what it is called and the node that it stands by.

use std::ops::Range;

use super::Pair;
use super::nodes::Spot;
use super::tokens::{Token, words};
use super::vocabulary::{Label, Role, begins, is_known, label_of, role_of};

#[derive(Clone, Copy, Debug)]
pub struct Amount {
    pub value: f64,
    pub label: Label,
    pub line: u32,
    /// Its place among the tokens of its line.
    pub at: u32,
    /// The node that it stands by, and the place of that.
    pub owner: Option<(Pair, u32)>,
    /// The same for lines that have the same words.
    pub wording: u32,
    pub company: Company,
}

/// What else stands with a number on its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Company {
    /// Only its label or its unit, as in `Total: 9` and `450 km`.
    Alone,
    /// It is a term of a sum.
    Sum,
    /// Only more numbers, under one label, as in `dist = [0, 1, 3]`.
    Row,
    /// It is said of a path that its sentence rejects.
    Rejected,
    Mixed,
}

impl Amount {
    pub fn owner_at(&self) -> Option<u32> {
        self.owner.map(|owner| owner.1)
    }
}

/// Adds those of a line, except for what stands in a frontier or is said of a neighbour.
pub fn read(
    tokens: &[Token],
    runs: &[Vec<Spot>],
    frontiers: &[Range<usize>],
    line: u32,
    amounts: &mut Vec<Amount>,
) {
    let spots: Vec<Spot> = runs.iter().flatten().copied().collect();
    let mut is_node = vec![false; tokens.len()];
    spots
        .iter()
        .flat_map(|spot| spot.at)
        .for_each(|at| is_node[at] = true);
    let numbers = tokens
        .iter()
        .filter(|token| token.number().is_some())
        .count();
    if numbers == 0
        || spots.len() == 1
            && is_node
                .iter()
                .zip(tokens)
                .all(|(&is_node, token)| is_node || token.number().is_none())
    {
        return;
    }
    // In `3 1 2`, only the judging can tell which numbers are the node.
    let is_bare = words(tokens).count() < 2
        && spots.len() < 3
        && tokens.iter().all(|token| token.nesting() == 0);
    let is_table = words(tokens).any(|word| begins(word, "dist"));
    let wording = words(tokens).fold(0_u32, |hash, word| {
        word.bytes().fold(hash, |hash, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        })
    });
    let (mut owners, mut phrase, mut is_aside) = (Owners::new(tokens, &spots), 0, false);
    let (row, mut sum) = (row_of(tokens, &spots, &is_node, is_table), None);
    let is_alone = numbers == 1 && spots.is_empty() && is_terse(tokens);
    for (at, token) in tokens.iter().enumerate() {
        match (token, token.number()) {
            (Token::Word(word), _) => is_aside = speaks_of_others(word).unwrap_or(is_aside),
            (Token::NextField, _) => (phrase, is_aside) = (at + 1, false),
            (_, Some(value)) if !is_node[at] || is_bare || is_table && spots.len() > 2 => {
                let own = match is_node[at] {
                    true => Label::Unlabelled,
                    false => label(
                        &tokens[std::mem::replace(&mut phrase, at + 1)..at],
                        &is_node[..at],
                        &tokens[at + 1..],
                    ),
                };
                let (label, company) = match row {
                    Some((first, label)) if at >= first => (label, Company::Row),
                    _ if is_alone => (own, Company::Alone),
                    _ => among_sums(tokens, at, own, &mut sum),
                };
                if label != Label::Other
                    && !is_aside
                    && !frontiers.iter().any(|span| span.contains(&at))
                {
                    amounts.push(Amount {
                        value,
                        label,
                        line,
                        at: at as u32,
                        owner: owners.of(at),
                        wording,
                        company,
                    });
                }
            }
            _ => {}
        }
    }
}

/// Whether a line's words are all labels, or are one unit such as `km`.
fn is_terse(tokens: &[Token]) -> bool {
    let is_a_unit = |word| !is_known(word) && tokens.last() == Some(&Token::Word(word));
    words(tokens).all(|word| label_of(word).is_some() || is_a_unit(word))
}

/// Where a row of three or more numbers begins, and its label. Only the heading of a table of distances may
/// name a node outside it, as in `Distances from S: 1 3 5`.
fn row_of(
    tokens: &[Token],
    spots: &[Spot],
    is_node: &[bool],
    is_table: bool,
) -> Option<(usize, Label)> {
    let is_a_number = |token: &Token| token.number().is_some();
    let colon = tokens
        .iter()
        .position(Token::is_colon)
        .filter(|_| is_table)
        .unwrap_or(0);
    let row = colon + tokens[colon..].iter().position(is_a_number)?
        ..tokens.iter().rposition(is_a_number)? + 1;
    let mut entries = tokens[row.clone()]
        .iter()
        .filter(|token| !token.is_separator());
    let is_in_place =
        |spot: &Spot| spot.at[0] == spot.at[1] && (spot.at[0] < colon || row.contains(&spot.at[0]));
    let is_a_row = entries.clone().count() > 2 && entries.all(is_a_number);
    (is_a_row && spots.iter().all(is_in_place)).then(|| {
        (
            row.start,
            label(&tokens[..row.start], &is_node[..row.start], &[]),
        )
    })
}

/// In `cost: 3 + 4 = 7` the label is the result's. It waits in `sum` until that comes.
fn among_sums(
    tokens: &[Token],
    at: usize,
    own: Label,
    sum: &mut Option<Label>,
) -> (Label, Company) {
    let (before, plus) = (tokens[..at].last(), Some(&Token::Sign('+')));
    if before == plus || tokens.get(at + 1) == plus {
        sum.get_or_insert(own);
        let label = if own == Label::Other {
            own
        } else {
            Label::Unlabelled
        };
        return (label, Company::Sum);
    }
    let is_the_result = own == Label::Unlabelled && before == Some(&Token::Sign('='));
    let of_sum = sum
        .take()
        .filter(|label| matches!(label, Label::Cost | Label::Length));
    (
        of_sum.filter(|_| is_the_result).unwrap_or(own),
        Company::Mixed,
    )
}

/// Whether the numbers after a word are about other nodes than the one taken, if the word says.
fn speaks_of_others(word: &str) -> Option<bool> {
    match role_of(word)? {
        Role::Aside => (!begins(word, "par") && !begins(word, "pred")).then_some(true),
        Role::Taken | Role::Path => Some(false),
        _ => None,
    }
}

/// What a number is called by the tokens since the last one, or by the word after it.
fn label(before: &[Token], is_node: &[bool], after: &[Token]) -> Label {
    let mut depth = 0;
    // A comma in brackets is part of a cell, as in `Cost to (3, 8): 15`.
    let ends_a_clause = |token: &Token| {
        depth -= token.nesting();
        token.is_separator() && depth <= 0 && *token != Token::Sign('\t')
    };
    let clause = &before[before
        .iter()
        .rposition(ends_a_clause)
        .map_or(0, |at| at + 1)..];
    let labels: Vec<Label> = words(clause).filter_map(label_of).collect();
    let has = |label| labels.contains(&label);
    let is_letter = |label: &&Label| matches!(label, Label::G | Label::H | Label::F);
    let is_about_a_list =
        words(clause).any(|word| matches!(role_of(word), Some(Role::Taken | Role::Frontier)));
    let is_about_the_work = words(clause)
        .zip(words(clause).skip(1))
        .any(|(one, next)| begins(one, "search") && begins(next, "cost"));
    let unit = after
        .first()
        .and_then(|next| words(std::slice::from_ref(next)).next());
    let follows_a_node = is_node[is_node.len() - clause.len()..]
        .iter()
        .zip(clause)
        .rev()
        .find(|(is_node, token)| **is_node || matches!(token, Token::Word(_)));
    match labels.last() {
        _ if has(Label::Other) && labels.last() != Some(&Label::Cost)
            || unit.is_some_and(is_a_unit_of_work) =>
        {
            Label::Other
        }
        Some(Label::Cost) if labels.ends_with(&[Label::Other, Label::Cost]) => Label::Other,
        // It may be any of them, as in `f = g + h = 5`.
        _ if labels.iter().filter(is_letter).count() > 1 => Label::Unlabelled,
        Some(Label::Cost | Label::Length) if has(Label::H) => Label::H,
        Some(Label::Length)
            if is_about_a_list
                && follows_a_node.is_none_or(|found| !found.0)
                && !words(clause).any(|word| begins(word, "dist")) =>
        {
            Label::Count
        }
        Some(Label::Cost) if is_about_the_work => Label::Count,
        Some(Label::Count) if labels.ends_with(&[Label::Cost, Label::Count]) => Label::Cost,
        Some(Label::Count) if is_about_a_list => Label::Other,
        Some(&label) => label,
        None if unit.and_then(label_of) == Some(Label::Count) => Label::Count,
        None if follows_a_node.is_none_or(|found| *found.0) => Label::Unlabelled,
        None => Label::Other,
    }
}

fn is_a_unit_of_work(word: &str) -> bool {
    word == "ms"
        || ["sec", "expansion", "iterations"]
            .iter()
            .any(|stem| begins(word, stem))
}

/// Says which node each number stands by, for numbers in the order of the line.
struct Owners<'a> {
    tokens: &'a [Token<'a>],
    spots: &'a [Spot],
    /// The present node, and the place from which numbers belong to the next.
    nth: usize,
    handover: usize,
}

impl<'a> Owners<'a> {
    fn new(tokens: &'a [Token<'a>], spots: &'a [Spot]) -> Self {
        let mut owners = Self {
            tokens,
            spots,
            nth: 0,
            handover: 0,
        };
        owners.handover = owners.find_handover();
        owners
    }

    fn of(&mut self, at: usize) -> Option<(Pair, u32)> {
        while at >= self.handover {
            self.nth += 1;
            self.handover = self.find_handover();
        }
        let spot = self.spots.get(self.nth)?;
        Some((spot.pair, spot.at[0] as u32))
    }

    /// Two nodes part where the brackets between them are shallowest: at a comma there, or else as late as
    /// can be. So the 5 is A's in `S(4) A(5)` and in `(4, S), (5, A)`.
    fn find_handover(&self) -> usize {
        let Some([own, next]) = self.spots.get(self.nth..self.nth + 2) else {
            return usize::MAX;
        };
        let mut depth = 0;
        let places = (own.at[1]..next.at[0]).map(|at| {
            depth += self.tokens[at].nesting();
            (-depth, self.tokens[at].is_separator(), at + 1)
        });
        places.max().map_or(next.at[0], |place| place.2)
    }
}
