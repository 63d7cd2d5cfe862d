//! Cells that are printed as numbers alone, such as `3 4`, or as columns of a table.

use super::pairs::{Pair, axis};
use super::tokens::Token;

/// The numbers and words of one line after another.
#[derive(Default)]
pub struct BareLines {
    /// Each number that may be a coordinate, and whether a comma ties it to the one before.
    numbers: Vec<(i32, bool)>,
    /// The columns of the two coordinates, once a heading has named them.
    columns: [Option<usize>; 2],
    /// The same for the line under way, and what it has in each column so far.
    named: [Option<usize>; 2],
    fields: Vec<Option<i32>>,
    has_words: bool,
    is_in_field: bool,
    /// The first number of the last line that had three.
    counter: Option<i32>,
}

/// What a line holds.
pub enum Bare {
    Pairs(Vec<Pair>),
    /// Pairs if no other line has any. Otherwise they could as well be columns.
    Row(Vec<Pair>),
    Unclear(usize),
}

impl BareLines {
    pub fn add(&mut self, token: Token, before: [Token; 2]) {
        const COUNTS: [&str; 12] = [
            "g",
            "h",
            "f",
            "cost",
            "priority",
            "depth",
            "dist",
            "distance",
            "step",
            "tick",
            "iteration",
            "iter",
        ];
        let is_count = |token| matches!(token, Token::Word(word) if COUNTS.iter().any(|name| name.eq_ignore_ascii_case(word)));
        match token {
            Token::Whole(number) => {
                let key = if matches!(before[1], Token::Sign('=' | ':')) {
                    before[0]
                } else {
                    before[1]
                };
                if !is_count(key) {
                    self.numbers.push((number, before[1] == Token::Sign(',')));
                }
                self.fields.push(Some(number));
            }
            Token::Word(word) => {
                if let Some((nth, _)) = axis(word) {
                    self.named[nth] = Some(self.fields.len());
                }
                self.has_words = true;
                self.fields.push(None);
            }
            Token::Fraction => self.fields.push(None),
            // As in `12: 3 4`, where the first number only counts the lines.
            Token::Sign(':' | '.') | Token::Close
                if self.numbers.len() == 1 && matches!(before[1], Token::Whole(_)) =>
            {
                self.numbers.clear()
            }
            Token::Sign(',' | ';') if !self.is_in_field => self.fields.push(None),
            _ => {}
        }
        self.is_in_field = !matches!(token, Token::Sign(',' | ';'));
    }

    pub fn end_line(&mut self) -> Bare {
        let (numbers, fields) = (
            std::mem::take(&mut self.numbers),
            std::mem::take(&mut self.fields),
        );
        let (named, has_words) = (
            std::mem::take(&mut self.named),
            std::mem::take(&mut self.has_words),
        );
        self.is_in_field = false;
        if numbers.is_empty() && named.iter().all(Option::is_some) {
            self.columns = named;
        }
        let in_column = |column: Option<usize>| *fields.get(column?)?;
        if let Some(pair) = in_column(self.columns[0]).zip(in_column(self.columns[1])) {
            return Bare::Pairs(vec![pair.into()]);
        }
        let (twos, odd) = numbers.as_chunks::<2>();
        let pairs = twos
            .iter()
            .map(|two| two.map(|(number, _)| number))
            .collect();
        match numbers[..] {
            [] | [_, _] => Bare::Pairs(pairs),
            [_] if has_words => Bare::Pairs(pairs),
            [(count, _), (first, _), (second, _)]
                if self.counter.map_or(count <= 1, |last| count - 1 == last) =>
            {
                self.counter = Some(count);
                Bare::Pairs(vec![[first, second]])
            }
            _ if !odd.is_empty() => Bare::Unclear(numbers.len()),
            _ if twos.iter().all(|[first, second]| !first.1 && second.1) => Bare::Pairs(pairs),
            _ => Bare::Row(pairs),
        }
    }
}
