//! An answer as lines of tokens. A list in brackets is one line however it is wrapped, and the report of a
//! crash is none.

use std::ops::Range;

use super::header::Header;
use super::names::Names;
use super::questions;
use super::tokens::{self, Token};
use super::vocabulary::{Label, label_of, role_of};
use crate::analysis::job::{SLICE, pace, pause};

const CRASHES: [&str; 4] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "thread 'main' panicked",
    "Segmentation fault",
];

/// Gives each line's tokens and its number, counted from 1, to `take`. Says whether the program crashed.
pub async fn each<'a>(
    text: &'a str,
    names: &mut Names,
    skipped: &[Range<u32>],
    mut take: impl FnMut(&mut Vec<Token<'a>>, u32),
) -> bool {
    let (mut lines, mut header) = (text.lines().zip(1_u32..).peekable(), None::<Header>);
    let (mut tokens, mut first_line, mut depth, mut has_crashed) = (Vec::new(), 1, 0, false);
    while let Some((line, number)) = lines.next() {
        pace(number as usize * 4).await;
        let known = tokens.len();
        let row = header
            .as_ref()
            .filter(|_| known == 0)
            .and_then(|header| header.row(line, names));
        let is_row = row.is_some();
        if CRASHES
            .iter()
            .any(|crash| line.trim_start().starts_with(crash))
        {
            // The report quotes lines of the program, which may name any node.
            while lines
                .next_if(|(next, _)| next.starts_with([' ', '\t']))
                .is_some()
            {}
            lines.next_if(|(next, _)| next.contains("Error"));
            has_crashed = true;
        } else if let Some(row) = row {
            tokens = row;
        } else if let Some(new) = Header::of(line).filter(|_| known == 0) {
            header = Some(new);
        } else if !skipped.iter().any(|lines| lines.contains(&number)) {
            read_line(line, names, &mut tokens).await;
        }
        depth = tokens[known..]
            .iter()
            .fold(depth, |depth, token| (depth + token.nesting()).max(0));
        let next = lines.peek().map(|&(next, _)| next);
        if is_row || !goes_on(&tokens, depth, line, next) {
            // The first record of a list then begins as the others do.
            if depth > 0 && tokens.starts_with(&[Token::Open('['), Token::Open('{')]) {
                tokens.remove(0);
            }
            names.settle(&mut tokens);
            take(&mut tokens, first_line);
            (first_line, depth) = (lines.peek().map_or(number, |next| next.1), 0);
            tokens.clear();
        }
    }
    has_crashed
}

/// Each part of a question is a field of its own.
async fn read_line<'a>(line: &'a str, names: &Names, tokens: &mut Vec<Token<'a>>) {
    let Some(parts) = questions::parts(line, names).filter(|_| tokens.is_empty()) else {
        return read_in_slices(line, names, tokens).await;
    };
    for part in parts {
        tokens.push(Token::NextField);
        read_in_slices(part, names, tokens).await;
    }
}

async fn read_in_slices<'a>(mut line: &'a str, names: &Names, tokens: &mut Vec<Token<'a>>) {
    loop {
        line = tokens::read(line, names, 8 * SLICE, tokens);
        if line.is_empty() {
            return;
        }
        pause().await;
    }
}

/// Whether a list in brackets goes on in the next line, or a cost stands there under its label. Each record
/// of a list of them is a line of its own.
fn goes_on(tokens: &[Token], depth: i32, line: &str, next: Option<&str>) -> bool {
    let Some(next) = next else {
        return false;
    };
    let ends_a_record = depth == 1 && line.trim_end().trim_end_matches(',').ends_with('}');
    let is_open = matches!(tokens.last(), Some(Token::Open(_) | Token::Sign(',')))
        || next.trim_start().starts_with([']', '}', ')']);
    let names_a_cost = |word: &str| {
        matches!(label_of(word), Some(Label::Cost | Label::Length)) && role_of(word).is_none()
    };
    let awaits_a_cost = matches!(tokens, [.., Token::Word(word), Token::Sign(':' | '=')] if names_a_cost(word))
        && next.trim().parse::<f64>().is_ok();
    depth > 0 && is_open && !ends_a_record || awaits_a_cost
}
