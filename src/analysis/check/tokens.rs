//! A program's output as numbers, words and punctuation.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Whole(i32),
    Fraction,
    Word(&'a str),
    Open,
    Close,
    LineBreak,
    Sign(char),
}

/// A copy of it looks ahead.
#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// Counted from 1.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
        }
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self
            .rest
            .split_at(self.rest.find(|c| !test(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// Passes over a sign if a certain kind of character follows it.
    fn skip_before(&mut self, sign: char, test: impl Fn(char) -> bool) -> bool {
        let rest = self
            .rest
            .strip_prefix(sign)
            .filter(|rest| rest.starts_with(test));
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn number(&mut self, sign: i32) -> Token<'a> {
        let is_digit = |c: char| c.is_ascii_digit();
        let whole = self.take_while(is_digit).parse().unwrap_or(i32::MAX);
        let is_fraction =
            self.skip_before('.', is_digit) && self.take_while(is_digit).contains(|c| c != '0');
        // The dash in `3-4` is no minus.
        self.skip_before('-', is_digit);
        if is_fraction {
            Token::Fraction
        } else {
            Token::Whole(sign * whole)
        }
    }

    fn word(&mut self) -> Token<'a> {
        let from = self.rest;
        self.take_while(char::is_alphabetic);
        while self.skip_before('-', char::is_alphabetic) {
            self.take_while(char::is_alphabetic);
        }
        Token::Word(&from[..from.len() - self.rest.len()])
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.take_while(|c| matches!(c, ' ' | '\t' | '"' | '\'' | '\u{a0}' | '\u{feff}'));
        // A terminal's colours.
        while let Some(code) = self.rest.strip_prefix("\u{1b}[") {
            let end = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            self.rest = end.strip_prefix('m').unwrap_or(end).trim_start_matches(' ');
        }
        // NumPy prints 3 as `np.int64(3)`.
        if let Some(rest) = ["np.int64(", "np.int32("]
            .iter()
            .find_map(|name| self.rest.strip_prefix(name))
        {
            self.rest = rest;
            let sign = if self.skip_before('-', |_| true) {
                -1
            } else {
                1
            };
            let number = self.number(sign);
            self.rest = self.rest.strip_prefix(')').unwrap_or(self.rest);
            return Some(number);
        }
        if self.skip_before('-', |c| c.is_ascii_digit()) {
            return Some(self.number(-1));
        }
        self.skip_before('\r', |c| c == '\n');
        let first = self.rest.chars().next()?;
        if first.is_ascii_digit() {
            return Some(self.number(1));
        } else if first.is_alphabetic() {
            return Some(self.word());
        }
        self.rest = &self.rest[first.len_utf8()..];
        Some(match first {
            '(' | '[' | '{' => Token::Open,
            ')' | ']' | '}' => Token::Close,
            '\n' | '\r' => {
                self.line += 1;
                Token::LineBreak
            }
            other => Token::Sign(other),
        })
    }
}
