//! Tables with a row of headings. A row is read as if each field had its heading before it, so that
//! `1,S,0` under `tick,node,g` is `tick: 1 | node: S | g: 0`.

use super::names::Names;
use super::tokens::{self, Token, words};
use super::vocabulary::{Label, Role, axis, is_known, label_of, role_of};

/// No table has a longer row of headings, in bytes.
const LONGEST: usize = 400;

pub struct Header<'a> {
    /// The ways in which a row may be cut, the likeliest first.
    separators: &'static [&'static str],
    headings: Vec<Vec<&'a str>>,
}

/// Columns that are lined up with white space may have any kind of it between them.
const SEPARATORS: [&[&str]; 6] = [
    &["|"],
    &["\t", "  ", " "],
    &[";"],
    &[","],
    &["  ", " "],
    &[" "],
];

impl<'a> Header<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let has_digits = line.contains(|c: char| c.is_ascii_digit());
        if line.len() > LONGEST || has_digits || line.contains([':', '[', '{']) {
            return None;
        }
        let separators = SEPARATORS
            .into_iter()
            .find(|ways| line.trim().contains(ways[0]))?;
        let heading = |field: &'a str| {
            let mut tokens = Vec::new();
            tokens::read(field, &Names::default(), usize::MAX, &mut tokens);
            words(&tokens).filter(|word| *word != "n").collect()
        };
        let by_white_space = if separators[0] == "\t" {
            "  "
        } else {
            separators[0]
        };
        let headings: Vec<Vec<&str>> = split(line, by_white_space)
            .into_iter()
            .map(heading)
            .collect();
        // A capital letter is more likely a node.
        let count = |test: fn(&str) -> bool| {
            let is_telling =
                |word: &&str| test(word) && (word.len() > 1 || *word == word.to_lowercase());
            headings
                .iter()
                .filter(|words| words.iter().any(is_telling))
                .count()
        };
        let known = count(|word| is_known(word) || axis(word).is_some());
        // Single spaces also stand between the words of a sentence.
        let is_table = match separators {
            [" "] => {
                known == headings.len()
                    && count(|word| {
                        label_of(word)
                            .or(axis(word).and(Some(Label::Other)))
                            .is_some()
                    }) > 0
            }
            _ => known >= 2 && 2 * known >= headings.len(),
        };
        (is_table && headings.len() > 1).then_some(Self {
            separators,
            headings,
        })
    }

    /// A line's tokens, if it is a row of this table.
    pub fn row(&self, line: &'a str, names: &Names) -> Option<Vec<Token<'a>>> {
        let mut cuts = self
            .separators
            .iter()
            .map(|separator| split(line, separator));
        let fields = cuts.find(|fields| fields.len() == self.headings.len())?;
        let mut row = Vec::new();
        for (heading, field) in self.headings.iter().zip(fields) {
            row.extend(heading.iter().map(|word| Token::Word(word)));
            row.push(Token::Sign(':'));
            let first = row.len();
            let is_amount = holds_amounts(heading);
            let no_names = Names::default();
            tokens::read(
                field,
                if is_amount { &no_names } else { names },
                usize::MAX,
                &mut row,
            );
            // Such a line is a sentence after the table, as in `Path: S, A, G`.
            if matches!(row[first..], [Token::Word(_), .., _] | [Token::Word(_)] if is_amount || field.contains(':'))
            {
                return None;
            }
            row.push(Token::NextField);
        }
        let has_values = row
            .iter()
            .any(|token| matches!(token, Token::Name(..) | Token::Number(_)));
        has_values.then_some(row)
    }
}

fn holds_amounts(heading: &[&str]) -> bool {
    let names_a_list = |word: &&str| matches!(role_of(word), Some(Role::Taken | Role::Frontier));
    heading.iter().any(|word| label_of(word).is_some()) && !heading.iter().any(names_a_list)
}

/// A line's fields, without their quotes. A separator does not count inside quotes or closed brackets.
pub fn split<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    let is_white = separator.starts_with(' ');
    let line = match separator {
        "|" => line
            .trim()
            .strip_prefix('|')
            .map_or(line, |inner| inner.strip_suffix('|').unwrap_or(inner)),
        _ if is_white => line.trim(),
        _ => line.trim_end_matches('\r'),
    };
    let is_balanced =
        line.matches(['(', '[', '{']).count() == line.matches([')', ']', '}']).count();
    let (mut fields, mut first, mut depth, mut is_quoted) = (Vec::new(), 0, 0, false);
    for (at, c) in line.char_indices() {
        match c {
            _ if at < first => {}
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' if is_balanced => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            _ if depth == 0 && (line[at..].starts_with(separator) || is_white && c == '\t') => {
                fields.push(&line[first..at]);
                first = if is_white {
                    line.len() - line[at..].trim_start().len()
                } else {
                    at + 1
                };
            }
            _ => {}
        }
    }
    fields.push(&line[first..]);
    let unquoted = |field: &'a str| {
        field
            .strip_prefix('"')
            .and_then(|inner| inner.strip_suffix('"'))
            .unwrap_or(field)
    };
    fields.into_iter().map(str::trim).map(unquoted).collect()
}
