//! Cuts a line into fields, and notes what stands between each and the one before.

use std::borrow::Cow;

use super::listing::Way;
use crate::formats::number::{is_amount, is_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// A separator of a list, or the start of the line.
    Comma,
    /// `:`, `=` or an opening bracket, after which a number belongs to the name before.
    Colon,
    Arrow(Way),
    BackArrow,
}

#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub joint: Joint,
    pub text: Cow<'a, str>,
    pub is_quoted: bool,
}

/// Where one arrow begins another, the longer comes first.
const ARROWS: [(&[&str], Joint); 5] = [
    (&["<-->", "<->", "<=>", "↔"], Joint::Arrow(Way::Both)),
    (&["--->", "-->", "->", "=>", "→"], Joint::Arrow(Way::One)),
    (&["<--", "<-", "←"], Joint::BackArrow),
    (&["---", "--", "—"], Joint::Arrow(Way::Both)),
    (&["–", " - "], Joint::Arrow(Way::Open)),
];

impl Joint {
    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::BackArrow)
    }
}

/// The fields that hold anything. A comment ends the line. With `pairs`, `(0, 3)` is one name. No step looks
/// more than a few hundred bytes ahead, so that one long line takes linear time.
pub fn split(line: &str, pairs: bool) -> Vec<Field<'_>> {
    let (mut fields, mut joint, mut rest) = (Vec::new(), Joint::Comma, line);
    // After a number such as the 0 of `0: 1,2`, a comma parts nodes.
    let has_decimal_commas = !line.split(':').next().is_some_and(is_number);
    loop {
        let ahead = rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\t');
        let pair = || pair(ahead).filter(|_| pairs && joint != Joint::Colon);
        if let Some((text, after)) = unquoted(ahead).or_else(pair) {
            fields.push(Field {
                joint,
                text: text.into(),
                is_quoted: true,
            });
            (joint, rest) = (Joint::Colon, after);
            continue;
        }
        let is_decimal = |at| has_decimal_commas && is_decimal_comma(rest, at, joint);
        let mut joints = rest
            .char_indices()
            .filter_map(|(at, _)| Some((at, joint_at(&rest[at..])?)));
        let next = joints.find(|&(at, _)| !is_decimal(at));
        let mut text = rest[..next.map_or(rest.len(), |(at, _)| at)].trim();
        // In `S=3 A=1`, a number and the next name share a field.
        if let Some((number, name)) = text.split_once(' ')
            && is_number(number)
            && !is_amount(text)
            && !is_number(name.trim())
            && !fields.is_empty()
            && !joint.is_arrow()
        {
            fields.push(Field {
                joint,
                text: number.into(),
                is_quoted: false,
            });
            (joint, text) = (Joint::Comma, name.trim());
        }
        if !text.is_empty() {
            fields.push(Field {
                joint,
                text: text.into(),
                is_quoted: false,
            });
        }
        let Some((at, (length, found))) = next else {
            return fields;
        };
        // Of several joints in a row an arrow counts, and else the last.
        if !text.is_empty() || !joint.is_arrow() {
            joint = found;
        }
        rest = &rest[at + length..];
    }
}

/// Whether a comma stands inside digits, where a number belongs.
fn is_decimal_comma(text: &str, at: usize, joint: Joint) -> bool {
    let (before, Some(after)) = (&text[..at], text[at..].strip_prefix(',')) else {
        return false;
    };
    let head = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let tail = after.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_for_a_number = head.ends_with(' ') || head.is_empty() && joint == Joint::Colon;
    let ends_field =
        tail.is_empty() || tail.starts_with([' ', ')', ';', '\t']) || tail.starts_with(", ");
    head.len() < before.len() && tail.len() < after.len() && is_for_a_number && ends_field
}

/// The length and the kind of the joint that the text begins with, if it does.
fn joint_at(text: &str) -> Option<(usize, Joint)> {
    match text.as_bytes()[0] {
        byte if byte.is_ascii_alphanumeric() => None,
        b' ' if text.starts_with(" # ") || text.starts_with(" //") => {
            Some((text.len(), Joint::Comma))
        }
        b',' | b';' | b'\t' | b'|' | b')' | b']' | b'}' => Some((1, Joint::Comma)),
        b':' | b'=' | b'(' | b'[' | b'{' if !text.starts_with("=>") => Some((1, Joint::Colon)),
        _ => ARROWS.iter().find_map(|(arrows, joint)| {
            let arrow = arrows.iter().find(|arrow| text.starts_with(**arrow))?;
            Some((arrow.len(), *joint))
        }),
    }
}

/// The numbers in brackets that the text begins with, as a name without spaces, and the text after them.
pub fn pair(text: &str) -> Option<(String, &str)> {
    let end = text
        .strip_prefix('(')?
        .bytes()
        .take(40)
        .position(|byte| byte == b')')?
        + 2;
    let inside = &text[1..end - 1];
    let is_pair = inside.contains(',') && inside.split(',').all(|part| is_number(part.trim()));
    is_pair.then(|| (text[..end].replace(' ', ""), &text[end..]))
}

/// What stands in the quotes that the text begins with, and the text after them. A quote inside is
/// doubled, as in CSV, or has a backslash before it.
fn unquoted(text: &str) -> Option<(String, &str)> {
    let mut letters = text.chars();
    let closing = match letters.next()? {
        '“' => '”',
        quote @ ('"' | '\'') => quote,
        _ => return None,
    };
    let mut inside = String::new();
    while inside.len() < 1000 {
        match letters.next()? {
            '\\' => inside.push(letters.next()?),
            letter if letter != closing => inside.push(letter),
            _ if letters.as_str().starts_with(closing) => inside.push(letters.next()?),
            _ => return Some((inside, letters.as_str())),
        }
    }
    None
}
