//! The labels that a search in rounds gives to each round, such as `limit 2` and `d=2:`.

use super::tokens::Token;
use super::vocabulary::{begins, is_one_of};

/// A depth limit or a bound on `f`.
pub struct Bound {
    pub value: f64,
    pub line: u32,
    /// Its label and the word before that, which tells `next bound` from `bound`.
    pub wording: String,
}

/// Adds a line's bounds. Of several rounds on one line it takes the labels out, which leaves one list.
pub fn read(tokens: &mut Vec<Token>, line: u32, bounds: &mut Vec<Bound>) {
    let mut labels = Vec::new();
    for at in 0..tokens.len() {
        let (Token::Word(word) | Token::Name(_, word)) = tokens[at] else {
            continue;
        };
        let first = at + 1 + usize::from(tokens.get(at + 1).is_some_and(Token::is_colon));
        let is_a_label = tokens.get(first).and_then(Token::number).is_some()
            && tokens.get(first + 1) == Some(&Token::Sign(':'))
            && tokens[at].number().is_none();
        labels.extend(is_a_label.then_some(at..first + 2));
        let is_plain = ["limit", "bound", "threshold", "cutoff"]
            .iter()
            .any(|stem| begins(word, stem));
        if !(is_plain || is_a_label && is_one_of(word, &["depth", "d", "l", "f"])) {
            continue;
        }
        let wording = match tokens[..at] {
            [.., Token::Word(before)] => format!("{before} {word}"),
            _ => word.into(),
        };
        let most = if word.ends_with('s') { usize::MAX } else { 1 };
        let values = tokens[first..]
            .iter()
            .filter(|token| !matches!(token, Token::Open('[') | Token::Sign(',')));
        bounds.extend(
            values
                .map_while(Token::number)
                .take(most)
                .map(|value| Bound {
                    value,
                    line,
                    wording: wording.clone(),
                }),
        );
    }
    if labels.len() < 2
        || labels
            .iter()
            .any(|label| !is_same_word(tokens[label.start], tokens[labels[0].start]))
    {
        return;
    }
    let mut kept = tokens[..labels[0].start].to_vec();
    kept.extend([Token::Word("expanded"), Token::Sign(':')]);
    let ends = labels
        .iter()
        .skip(1)
        .map(|next| next.start)
        .chain([tokens.len()]);
    for (label, end) in labels.iter().zip(ends) {
        kept.extend(&tokens[label.end..end]);
    }
    *tokens = kept;
}

/// A letter that the graph lacks is numbered anew each time.
fn is_same_word(one: Token, other: Token) -> bool {
    one == other
        || matches!((one, other), (Token::Name(_, one), Token::Name(_, other)) if one == other)
}
