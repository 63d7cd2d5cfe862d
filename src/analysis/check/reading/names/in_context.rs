//! Some tokens can be told only from the rest of their line: the label `g` from the node g, the cost 3
//! from the node 3, and a word from a name that the graph lacks.

use super::{Names, Shape};
use crate::analysis::check::reading::lists::shape_of;
use crate::analysis::check::reading::tokens::Token;
use crate::analysis::check::reading::vocabulary::{
    Label, Role, is_known, is_one_of, label_of, role_of,
};

/// After these words, a number is a node.
const BEFORE_A_NODE: [&str; 7] = ["from", "to", "between", "and", "node", "vertex", "state"];

impl Names {
    pub fn settle(&mut self, tokens: &mut [Token]) {
        if self.nodes == 0 {
            return;
        }
        letters_as_labels(tokens);
        if self.are_numbers() {
            names_as_amounts(tokens);
        }
        self.find_unknown(tokens);
    }

    fn find_unknown(&mut self, tokens: &mut [Token]) {
        let is_spot =
            |&at: &usize| matches!(tokens[at], Token::Name(..)) || self.may_be_unknown(tokens, at);
        let spots: Vec<usize> = (0..tokens.len()).filter(is_spot).collect();
        for (nth, &at) in spots.iter().enumerate() {
            let (name, text) = match tokens[at] {
                Token::Word(word) => (word.into(), word),
                Token::Number(number) => (number.to_string(), ""),
                _ => continue,
            };
            let is_no_word = matches!(
                Shape::of(&name),
                Shape::Letter(_) | Shape::LettersAndDigits(_)
            );
            let is_led = nth == 0
                && (at > 0 || tokens.len() == 1)
                && self.leads.contains(&shape_of(&tokens[..at]));
            if is_no_word
                || is_led
                || !text.is_empty() && self.is_an_entry(tokens, at)
                || self.is_listed(tokens, &spots, nth)
            {
                tokens[at] = match tokens[at] {
                    Token::Number(number) => Token::Unknown(self.add_unknown(name), number),
                    _ => Token::Name(self.add_unknown(name), text),
                };
            }
        }
        if let Some((at, Token::Name(node, _))) = spots.first().map(|&at| (at, tokens[at])) {
            match self.goals.contains(&node) {
                true => self.leads.remove(&shape_of(&tokens[..at])),
                false => self.leads.insert(shape_of(&tokens[..at])),
            };
        }
    }

    fn may_be_unknown(&self, tokens: &[Token], at: usize) -> bool {
        let (before, next) = (at.checked_sub(1).map(|at| tokens[at]), tokens.get(at + 1));
        match tokens[at] {
            Token::Word("a" | "A" | "I") if matches!(next, Some(Token::Word(_))) => false,
            // This is the n of `f(n)`.
            Token::Word("n") if before == Some(Token::Open('(')) => false,
            Token::Word(word) if word.len() == 1 && label_of(word).is_some() => {
                self.could_be(word) && !is_a_label(tokens, at) && word != word.to_lowercase()
            }
            Token::Word(word) => self.could_be(word) && !is_known(word),
            Token::Number(number) => {
                self.are_numbers()
                    && number.fract() == 0.0
                    && !before.is_some_and(|sign| sign.is_colon())
            }
            _ => false,
        }
    }

    /// Whether a word is a whole entry of a list in brackets, or of one with commas that has a name beside it.
    fn is_an_entry(&self, tokens: &[Token], at: usize) -> bool {
        let is_at_the_end = matches!(
            tokens.get(at + 1),
            None | Some(Token::Close | Token::NextField)
        );
        match (&tokens[..at], &tokens[at + 1..]) {
            ([.., Token::Open('[')], [Token::Close, ..]) => at > 1,
            (
                [.., Token::Open(_) | Token::Sign(':' | '=')],
                [Token::Sign(','), Token::Name(..), ..],
            ) => true,
            ([.., Token::Name(node, _), Token::Sign(',')], after) => {
                is_at_the_end && (!after.is_empty() || !self.goals.contains(node))
            }
            ([.., Token::Sign(':')], [Token::NextField, ..]) => true,
            _ => false,
        }
    }

    /// Whether a spot is set off from a name just as the names beside it are from each other.
    fn is_listed(&self, tokens: &[Token], spots: &[usize], nth: usize) -> bool {
        let node = |nth: usize| match tokens[*spots.get(nth)?] {
            Token::Name(node, _) | Token::Unknown(node, _) => Some(node),
            _ => None,
        };
        let gap_before = |nth: usize| {
            let gap = &tokens[spots[nth - 1] + 1..spots[nth]];
            let is_apart = |token: &Token| match token {
                Token::Word(word) => label_of(word).is_none(),
                other => *other == Token::NextField,
            };
            let has_words = gap.iter().any(is_apart);
            let signs = gap.iter().map(|token| {
                if token.number().is_some() {
                    Token::Number(0.0)
                } else {
                    *token
                }
            });
            (!has_words).then(|| signs.collect::<Vec<_>>())
        };
        let Some(previous) = nth.checked_sub(1).and_then(node) else {
            return false;
        };
        let is_last = tokens[spots[nth] + 1..]
            .iter()
            .take(2)
            .all(|next| match next {
                Token::Word(word) => label_of(word).is_some(),
                other => *other != Token::Sign(':'),
            });
        let other_gap = match node(nth + 1) {
            Some(_) => gap_before(nth + 1),
            None if is_last && !self.goals.contains(&previous) && nth > 1 => {
                node(nth - 2).and(gap_before(nth - 1))
            }
            None => None,
        };
        other_gap.is_some() && other_gap == gap_before(nth)
    }
}

/// The sign after a token, if a number follows it, as in `g=3`, `g: 3` or `g(n) = 3`.
fn sign_before_number<'a>(tokens: &[Token<'a>], at: usize) -> Option<Token<'a>> {
    match tokens[at + 1..] {
        [
            sign @ Token::Open('('),
            Token::Word(_) | Token::Name(..),
            Token::Close,
            Token::Sign('=' | ':'),
            ..,
        ] => Some(sign),
        [
            sign @ (Token::Sign('=' | ':') | Token::Open('(')),
            value,
            ..,
        ] => (value.number().is_some() || value == Token::Word("null")).then_some(sign),
        _ => None,
    }
}

fn is_letter(token: &Token, letters: [&str; 3]) -> bool {
    matches!(token, Token::Name(_, word) | Token::Word(word) if letters.contains(word))
}

/// Whether a g, h or f names a number. In `a: 1, g: 7` it is a node, because the other names stand just so.
/// A capital is a label only beside another, since `G: 7` is mostly the goal.
fn is_a_label(tokens: &[Token], at: usize) -> bool {
    let Some(sign) = sign_before_number(tokens, at) else {
        return false;
    };
    let near = at.saturating_sub(30)..tokens.len().min(at + 30);
    let stands_so = |other: &usize| sign_before_number(tokens, *other) == Some(sign);
    let has_other_name = near
        .clone()
        .any(|other| matches!(tokens[other], Token::Name(..)) && !stands_so(&other));
    let capitals = near
        .filter(|&other| is_letter(&tokens[other], ["G", "H", "F"]))
        .filter(stands_so);
    let ends_a_route = at > 0
        && matches!(
            tokens[at - 1],
            Token::Word("to") | Token::Sign('>' | '-' | '→')
        );
    has_other_name
        && !ends_a_route
        && (is_letter(&tokens[at], ["g", "h", "f"]) || capitals.count() > 1)
}

fn letters_as_labels(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if let Token::Name(_, letter) = tokens[at]
            && is_one_of(letter, &["g", "h", "f"])
            && is_a_label(tokens, at)
        {
            tokens[at] = Token::Word(letter);
        }
    }
}

/// On a graph of numbered nodes, the 3 in `cost: 3` and in `{0: 0, 1: 3}` is no node.
fn names_as_amounts(tokens: &mut [Token]) {
    let is_keyed = |tokens: &[Token], at: usize| match tokens[..at] {
        [.., Token::Name(..), Token::Sign(':' | '=')] => true,
        [.., Token::Name(..), Token::Open('(')] => tokens.get(at + 1) == Some(&Token::Close),
        _ => false,
    };
    let has_keys = (0..tokens.len())
        .filter(|&at| is_keyed(tokens, at))
        .nth(1)
        .is_some();
    let mut is_due = false;
    for at in 0..tokens.len() {
        match (tokens[at], tokens[at].number()) {
            (Token::Word(word), _) => {
                let is_label = label_of(word)
                    .is_some_and(|label| label != Label::Other || is_one_of(word, &["limit"]));
                is_due =
                    is_label || is_due && role_of(word).is_none_or(|role| role == Role::Mention);
            }
            (Token::Name(..), Some(number)) => {
                let is_node = at > 0
                    && matches!(tokens[at - 1], Token::Word(word) if is_one_of(word, &BEFORE_A_NODE));
                let is_listed = matches!(
                    tokens[at + 1..],
                    [Token::Name(..), ..]
                        | [Token::Sign(','), Token::Name(..), ..]
                        | [Token::Sign('-'), Token::Sign('>'), ..]
                );
                if is_due && !is_node && !is_listed || has_keys && is_keyed(tokens, at) {
                    (tokens[at], is_due) = (Token::Number(number), false);
                }
            }
            (Token::Number(_) | Token::Open('[' | '{'), _) => is_due = false,
            (other, _) => is_due &= !other.is_separator(),
        }
    }
}
