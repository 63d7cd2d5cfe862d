//! The paths that a sentence names only to reject them, as in “S-B-G rather than S-A-G”.

use std::ops::Range;

use super::nodes::Spot;
use super::tokens::Token;
use super::vocabulary::is_one_of;

/// These speak of a path that follows in their clause.
#[rustfmt::skip]
const BEFORE: [&str; 12] = [
    "not", "than", "instead", "although", "though", "also", "other", "another", "alternative", "unlike", "over", "vs",
];
/// These speak of the last path in their sentence.
#[rustfmt::skip]
const AFTER: [&str; 14] = [
    "not", "isn", "would", "rejected", "discarded", "ignored", "dropped", "replaced", "pruned", "worse", "longer",
    "dearer", "expensive", "suboptimal",
];

/// The tokens of each such path and of what is said about it.
pub fn spans(tokens: &[Token], runs: &[Vec<Spot>]) -> Vec<Range<usize>> {
    let is_in = |token: &Token, words: &[&str]| matches!(token, Token::Word(word) if is_one_of(word, words));
    let ends_a_sentence = |token: &Token| matches!(token, Token::Sign('.') | Token::NextField);
    let ends_a_clause = |token: &Token| {
        ends_a_sentence(token)
            || token.is_separator()
            || is_in(token, &["so", "but", "and", "because", "we"])
    };
    let lists: Vec<Range<usize>> = runs
        .iter()
        .filter(|run| run.len() > 1)
        .map(|run| run[0].at[0]..run[run.len() - 1].at[1] + 1)
        .collect();
    let (mut spans, mut is_introduced) = (Vec::new(), false);
    let introduces = |gap: &[Token]| {
        gap.iter()
            .rev()
            .take_while(|token| !ends_a_clause(token))
            .any(|token| is_in(token, &BEFORE))
    };
    for (nth, list) in lists.iter().enumerate() {
        is_introduced |= nth == 0 && introduces(&tokens[..list.start]);
        let next = lists.get(nth + 1);
        let gap = &tokens[list.end..next.map_or(tokens.len(), |next| next.start)];
        let sentence = gap.split(ends_a_sentence).next().unwrap_or_default();
        let leads_on = next.is_some() && introduces(gap);
        // The “not” of “S-B-G, not S-A-G” is about the second, and the “than” of “worse than” is not.
        let is_about_this =
            |token: &Token| is_in(token, &AFTER) && !(leads_on && is_in(token, &BEFORE));
        let is_followed = sentence.iter().any(is_about_this);
        if is_introduced || is_followed {
            spans.push(list.start..list.end + sentence.len());
        }
        is_introduced = leads_on && !is_followed;
    }
    spans
}
