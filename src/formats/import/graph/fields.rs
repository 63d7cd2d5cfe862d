//! Cuts a line into fields, and notes what stands between each and the one before.

use std::borrow::Cow;

use super::listing::Way;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    /// A separator of a list or a table, or the start of the line.
    Comma,
    /// `:`, `=` or an opening bracket, after which a number belongs to the name before.
    Colon,
    Arrow(Way),
    BackArrow,
}

#[derive(Clone, Debug)]
pub(super) struct Field<'a> {
    pub joint: Joint,
    pub text: Cow<'a, str>,
    pub is_quoted: bool,
}

/// Where one arrow begins another, the longer comes first.
const ARROWS: [(&str, Joint); 15] = [
    ("<-->", Joint::Arrow(Way::Both)),
    ("<->", Joint::Arrow(Way::Both)),
    ("<=>", Joint::Arrow(Way::Both)),
    ("↔", Joint::Arrow(Way::Both)),
    ("--->", Joint::Arrow(Way::One)),
    ("-->", Joint::Arrow(Way::One)),
    ("->", Joint::Arrow(Way::One)),
    ("=>", Joint::Arrow(Way::One)),
    ("→", Joint::Arrow(Way::One)),
    ("<-", Joint::BackArrow),
    ("---", Joint::Arrow(Way::Both)),
    ("--", Joint::Arrow(Way::Both)),
    ("—", Joint::Arrow(Way::Both)),
    ("–", Joint::Arrow(Way::Open)),
    (" - ", Joint::Arrow(Way::Open)),
];

/// The fields that hold anything. A comment ends the line. With `decimal_commas`, a comma inside what
/// stands where a number belongs is no separator.
pub(super) fn split(line: &str, decimal_commas: bool) -> Vec<Field<'_>> {
    let (mut fields, mut joint, mut rest) = (Vec::new(), Joint::Comma, line);
    let has_other_separator = line.contains([';', '\t']);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\t');
        if let Some((text, after)) = unquoted(rest) {
            fields.push(Field {
                joint,
                text: text.into(),
                is_quoted: true,
            });
            (joint, rest) = (Joint::Colon, after);
            continue;
        }
        let keeps_comma = |at: usize| {
            let (before, after) = (&rest[..at], &rest[at + 1..]);
            let [head, tail] = [
                before.trim_end_matches(is_digit),
                after.trim_start_matches(is_digit),
            ];
            let is_for_a_number = head.ends_with(' ')
                || head.is_empty() && (joint == Joint::Colon || has_other_separator);
            let ends_field = tail.is_empty()
                || tail.starts_with([' ', ')', ';', '\t'])
                || tail.starts_with(", ");
            decimal_commas && head != before && tail != after && is_for_a_number && ends_field
        };
        let mut joints = rest
            .char_indices()
            .filter_map(|(at, _)| Some((at, joint_at(rest, at)?)));
        let next = joints.find(|&(at, _)| !(rest[at..].starts_with(',') && keeps_comma(at)));
        let text = rest[..next.map_or(rest.len(), |(at, _)| at)].trim();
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

impl Joint {
    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::BackArrow)
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The length and the kind of the joint that begins here, if one does.
fn joint_at(text: &str, at: usize) -> Option<(usize, Joint)> {
    let rest = &text[at..];
    match rest.as_bytes()[0] {
        byte if byte.is_ascii_alphanumeric() => None,
        b' ' if rest.starts_with(" # ") || rest.starts_with(" //") => {
            Some((rest.len(), Joint::Comma))
        }
        b',' | b';' | b'\t' | b'|' | b')' | b']' | b'}' => Some((1, Joint::Comma)),
        b'=' if rest.starts_with("=>") => Some((2, Joint::Arrow(Way::One))),
        b':' | b'=' | b'(' | b'[' | b'{' => Some((1, Joint::Colon)),
        _ => ARROWS
            .iter()
            .find(|(arrow, _)| rest.starts_with(arrow))
            .map(|&(arrow, joint)| (arrow.len(), joint)),
    }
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
    loop {
        match letters.next()? {
            '\\' => inside.push(letters.next()?),
            letter if letter != closing => inside.push(letter),
            _ if letters.as_str().starts_with(closing) => inside.push(letters.next()?),
            _ => return Some((inside, letters.as_str())),
        }
    }
}
