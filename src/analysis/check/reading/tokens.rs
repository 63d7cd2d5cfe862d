//! A line of an answer as numbers, names, words and punctuation.

use super::names::Names;
use super::vocabulary::{Label, is_one_of, label_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(f64),
    /// A graph's node, by its index and as it was written.
    Name(usize, &'a str),
    /// A number that stands where a node should, on a graph that has no such node.
    Unknown(usize, f64),
    Word(&'a str),
    Open(char),
    Close,
    Sign(char),
    /// The end of a field of a table.
    NextField,
}

impl Token<'_> {
    pub fn is_separator(&self) -> bool {
        matches!(self, Self::Sign(',' | ';' | '\t' | '|') | Self::NextField)
    }

    pub fn is_colon(&self) -> bool {
        matches!(self, Self::Sign(':' | '='))
    }

    /// How it changes the depth of brackets.
    pub fn nesting(&self) -> i32 {
        match self {
            Self::Open(_) => 1,
            Self::Close => -1,
            _ => 0,
        }
    }

    /// Its value as a number. A node called 3 has one too.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) | Self::Unknown(_, number) => Some(number),
            Self::Name(_, name) if name.starts_with(is_digit) => name.parse().ok(),
            _ => None,
        }
    }
}

pub fn words<'a>(tokens: &[Token<'a>]) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
    tokens.iter().filter_map(|token| match token {
        Token::Word(word) => Some(*word),
        _ => None,
    })
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn length_of(text: &str, test: fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}

/// The length of a sign and the digits after it, if the text begins so.
fn digits_after(text: &str, sign: &str) -> Option<usize> {
    let digits = length_of(text.strip_prefix(sign)?, is_digit);
    (digits > 0).then_some(sign.len() + digits)
}

/// Adds a line's tokens to `tokens`, up to so many, and gives the rest of the line.
pub fn read<'a>(
    mut rest: &'a str,
    names: &Names,
    most: usize,
    tokens: &mut Vec<Token<'a>>,
) -> &'a str {
    for _ in 0..most {
        rest = rest.trim_start_matches([' ', '\r', '\u{a0}', '\u{feff}']);
        if rest.is_empty() {
            break;
        }
        let length = read_one(rest, names, tokens);
        let follows_a_value = matches!(tokens.last(), Some(Token::Name(..) | Token::Number(_)));
        // The dash in `3-4` is no minus.
        let has_dash = follows_a_value && digits_after(&rest[length..], "-").is_some();
        if has_dash && rest[..length].ends_with(char::is_alphanumeric) {
            tokens.push(Token::Sign('-'));
            rest = &rest[1..];
        }
        rest = &rest[length..];
    }
    rest
}

/// Adds what the text begins with, and gives its length.
fn read_one<'a>(text: &'a str, names: &Names, tokens: &mut Vec<Token<'a>>) -> usize {
    let first = text.chars().next().unwrap_or_default();
    let number = number(text, expects_an_amount(tokens));
    let name = names.beginning(text);
    if let Some((node, length)) = name.filter(|name| number.is_none_or(|number| name.1 >= number.1))
    {
        tokens.push(Token::Name(node, &text[..length]));
        return length;
    } else if let Some((number, length)) = number {
        tokens.push(Token::Number(number));
        return length;
    } else if first.is_alphabetic() {
        return read_word(text, names, tokens);
    } else if let Some(code) = text.strip_prefix("\u{1b}[") {
        // A terminal's colours.
        let rest = code.trim_start_matches(|c: char| is_digit(c) || c == ';');
        return text.len() - rest.trim_start_matches('m').len();
    }
    tokens.extend(match first {
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => None,
        '(' | '[' | '{' => Some(Token::Open(first)),
        ')' | ']' | '}' => Some(Token::Close),
        '∞' => Some(Token::Number(f64::INFINITY)),
        _ => Some(Token::Sign(first)),
    });
    first.len_utf8()
}

fn expects_an_amount(tokens: &[Token]) -> bool {
    use Label::*;
    matches!(tokens, [.., Token::Word(word), Token::Sign('=' | ':')]
        if matches!(label_of(word), Some(G | H | F | Priority | Cost | Length)))
}

/// The number that the text begins with, and its length. Where an amount is due, `1,5` is one and a half.
fn number(text: &str, is_amount: bool) -> Option<(f64, usize)> {
    // This is how NumPy prints a number.
    if let Some(call) = text.strip_prefix("np.") {
        let inside = call[length_of(call, char::is_alphanumeric)..].strip_prefix('(')?;
        let length = length_of(inside, |c| c.is_ascii_alphanumeric() || "+-.".contains(c));
        let rest = inside[length..].strip_prefix(')')?;
        return Some((inside[..length].parse().ok()?, text.len() - rest.len()));
    }
    let mut end = digits_after(text, "").or(digits_after(text, "-"))?;
    let comma = digits_after(&text[end..], ",")
        .filter(|more| is_amount && digits_after(&text[end + more..], ",").is_none());
    end += comma.or(digits_after(&text[end..], ".")).unwrap_or(0);
    let exponent = ["e+", "e-"].map(|sign| digits_after(&text[end..], sign));
    end += exponent[0].or(exponent[1]).unwrap_or(0);
    let value = match comma {
        Some(_) => text[..end].replace(',', ".").parse(),
        None => text[..end].parse(),
    };
    Some((value.ok()?, end))
}

fn read_word<'a>(text: &'a str, names: &Names, tokens: &mut Vec<Token<'a>>) -> usize {
    let (letters, whole) = (
        length_of(text, char::is_alphabetic),
        length_of(text, char::is_alphanumeric),
    );
    let length = match &text[..whole] {
        "h1" | "h2" | "h3" | "h4" => whole,
        word if whole > letters && names.could_be(word) => whole,
        _ => letters + usize::from(text[letters..].starts_with('*')),
    };
    let word = &text[..length];
    match names.spelled(word) {
        Some(nodes) => tokens.extend(nodes),
        None if is_one_of(word, &["inf", "infinity"]) => tokens.push(Token::Number(f64::INFINITY)),
        None => tokens.push(Token::Word(word)),
    }
    // The s of “Dijkstra's” is no node.
    let ending = text[length..]
        .strip_prefix(['\'', '’'])
        .and_then(|rest| rest.strip_prefix(['s', 't']));
    ending.map_or(length, |rest| text.len() - rest.len())
}
