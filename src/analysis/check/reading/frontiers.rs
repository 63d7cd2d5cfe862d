//! Lists that are headed as the open list, the frontier or the queue.

use std::ops::Range;

use super::Pair;
use super::nodes::Spot;
use super::tokens::{Token, words};
use super::vocabulary::{Label, Role, begins, is_one_of, label_of, role_of};

/// The frontier at some moment, as the answer has it.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub line: u32,
    /// The same for snapshots that are headed alike.
    pub heading: u64,
    /// Each node, with the depth of brackets at which it is set off from the one before. Nodes that are
    /// joined into a path, as in `S-A`, are not set off at all.
    pub nodes: Vec<(Pair, Option<u8>)>,
    /// The depth of brackets around its first node.
    pub depth: u8,
    /// Whether it is surely meant as the whole frontier, with nothing in it that could not be read.
    pub is_plain: bool,
}

/// The tokens of a frontier on a line.
pub struct Span {
    pub heading: Range<usize>,
    pub contents: Range<usize>,
    pub is_sure: bool,
}

pub fn spans(tokens: &[Token]) -> Vec<Span> {
    let (mut spans, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let span = span_from(tokens, at);
        at = span
            .as_ref()
            .map_or(at + 1, |span| span.contents.end.max(at + 1));
        spans.extend(span);
    }
    spans
}

/// The frontier that a word at this place heads, if it heads one.
fn span_from(tokens: &[Token], at: usize) -> Option<Span> {
    let name = words(&tokens[at..=at]).find(|word| role_of(word) == Some(Role::Frontier))?;
    let is_word = |token: &&Token| matches!(token, Token::Word(_));
    let first = at
        - tokens[..at]
            .iter()
            .rev()
            .take(8)
            .take_while(is_word)
            .count();
    // A node may stand in a heading such as “Queue after expanding A:”.
    let is_timed = words(&tokens[first..tokens.len().min(at + 3)])
        .any(|word| is_one_of(word, &["after", "before", "at"]));
    let is_heading = |token: &&Token| {
        is_word(token) || is_timed && matches!(token, Token::Name(..) | Token::Number(_))
    };
    let end = at + tokens[at..].iter().take(8).take_while(is_heading).count();
    let heading = &tokens[first..end];
    let is_a_verb = |word: &str| {
        matches!(role_of(word), Some(Role::Taken | Role::Aside))
            && !begins(word, "current")
            && !begins(word, "updated")
    };
    let is_a_size = |word: &str| {
        matches!(label_of(word), Some(Label::Other | Label::Length)) || begins(word, "count")
    };
    if !is_timed && words(heading).any(is_a_verb) || words(heading).any(is_a_size) {
        return None;
    }
    let has_colon = tokens.get(end).is_some_and(Token::is_colon);
    let contents = end + usize::from(has_colon)..contents_end(tokens, end);
    let is_marked = has_colon || tokens.get(end).is_some_and(|next| next.nesting() > 0);
    let is_there = match is_marked {
        true => !contents.is_empty() || tokens.get(contents.end).is_some(),
        false => matches!(tokens.get(end), Some(Token::Name(..))),
    };
    // A recursive search may call its path a stack, and “to the queue” may list just what was added.
    let is_sure = is_marked
        && !begins(name, "stack")
        && !words(heading).any(|word| is_one_of(word, &["to", "into", "from"]));
    is_there.then_some(Span {
        heading: first..end,
        contents,
        is_sure,
    })
}

/// A frontier goes on until the next field, or the next word that heads a list.
fn contents_end(tokens: &[Token], first: usize) -> usize {
    let (mut depth, mut has_closed) = (0, false);
    let ends = |token: &Token| {
        depth += token.nesting();
        has_closed |= depth == 0 && *token == Token::Close;
        depth < 0
            || depth == 0
                && match token {
                    Token::NextField | Token::Sign('|') => true,
                    Token::Word(word) => {
                        has_closed || role_of(word).is_some_and(|role| role != Role::Given)
                    }
                    _ => false,
                }
    };
    first
        + tokens[first..]
            .iter()
            .position(ends)
            .unwrap_or(tokens.len() - first)
}

impl Span {
    pub fn snapshot(
        &self,
        tokens: &[Token],
        spots: &[Spot],
        line: u32,
        has_numbered_nodes: bool,
    ) -> Snapshot {
        let (mut nodes, mut depths, mut depth, mut at) =
            (Vec::new(), Vec::new(), 0, self.contents.start);
        for spot in spots
            .iter()
            .filter(|spot| self.contents.contains(&spot.at[0]))
        {
            let (mut shallowest, mut is_set_off) = (depth, nodes.is_empty());
            for token in &tokens[at.min(spot.at[0])..spot.at[0]] {
                depth += token.nesting();
                shallowest = shallowest.min(depth);
                is_set_off |= token.is_separator() || *token == Token::Close;
            }
            nodes.push((spot.pair, is_set_off.then_some(shallowest as u8)));
            depths.push(depth as u8);
            at = spot.at[1];
        }
        let contents = &tokens[self.contents.clone()];
        let numbers = contents
            .iter()
            .filter(|token| token.number().is_some())
            .count();
        let numbers_in_nodes = nodes.len()
            * spots
                .first()
                .map_or(0, |spot| 1 + usize::from(spot.at[0] != spot.at[1]));
        let is_cut_short = contents.contains(&Token::Sign('…'))
            || contents.windows(2).any(|two| two == [Token::Sign('.'); 2]);
        let is_read = words(contents)
            .all(|word| label_of(word).is_some() || is_one_of(word, &["deque", "set", "empty"]))
            && (!has_numbered_nodes
                || numbers == numbers_in_nodes
                    && depths
                        .iter()
                        .all(|&depth| usize::from(depth) <= numbers / nodes.len()));
        let heading = words(&tokens[self.heading.clone()])
            .map(Token::Word)
            .collect::<Vec<_>>();
        Snapshot {
            line,
            heading: super::lists::shape_of(&heading),
            nodes,
            depth: depths.first().copied().unwrap_or(0),
            is_plain: self.is_sure && is_read && !is_cut_short,
        }
    }
}
