//! Reads a formula by precedence climbing. Operators bind as in Python, and `^` is a power too.

use std::ops::Range;

use super::Term;

const MAX_LENGTH: usize = 200;
const MAX_DEPTH: usize = 30;

/// How tightly a minus sign holds what follows it: more than a product does, and less than a power.
const SIGN: u8 = 3;

type Operator = (&'static str, u8, fn(f64, f64) -> f64);

const OPERATORS: [Operator; 9] = [
    ("+", 1, |a, b| a + b),
    ("-", 1, |a, b| a - b),
    ("−", 1, |a, b| a - b),
    ("**", 4, f64::powf),
    ("^", 4, f64::powf),
    ("*", 2, |a, b| a * b),
    ("×", 2, |a, b| a * b),
    ("/", 2, |a, b| a / b),
    ("%", 2, |a, b| a - b * (a / b).floor()),
];

/// What is wrong with a formula, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct FormulaError {
    place: Range<usize>,
    cause: String,
}

impl FormulaError {
    /// The bytes of the text that are at fault. It is empty where something is missing at the end.
    pub fn place(&self) -> Range<usize> {
        self.place.clone()
    }
}

/// What older files have before and after a formula that was out of range.
const CLAMP: [&str; 2] = ["min(1e9, max(0, ", "))"];

pub(super) fn parse(text: &str) -> Result<Term, FormulaError> {
    // A formula that was clamped when it was saved must still be within the limits.
    let (spare_length, spare_depth) = if text.starts_with(CLAMP[0]) {
        (CLAMP.concat().len(), 2)
    } else {
        (0, 0)
    };
    if let Some((at, _)) = text.char_indices().nth(MAX_LENGTH + spare_length) {
        return Err(FormulaError {
            place: at..text.len(),
            cause: format!("a formula has at most {MAX_LENGTH} characters"),
        });
    }
    let mut parser = Parser {
        text,
        at: 0,
        depth_left: MAX_DEPTH + spare_depth,
    };
    let term = parser.expression(0)?;
    match parser.token() {
        "" => Ok(term),
        ")" => Err(parser.fault("this bracket closes nothing")),
        _ => Err(parser.unexpected("an operator, such as + or *,")),
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth_left: usize,
}

impl<'a> Parser<'a> {
    /// Terms and operators, up to the first operator that binds no more tightly than `outer`.
    fn expression(&mut self, outer: u8) -> Result<Term, FormulaError> {
        self.depth_left = self
            .depth_left
            .checked_sub(1)
            .ok_or_else(|| self.fault("the formula is nested too deeply"))?;
        let mut left = self.operand()?;
        while let Some(&(sign, binding, function)) = OPERATORS
            .iter()
            .find(|operator| operator.0 == self.token())
            .filter(|operator| operator.1 > outer)
        {
            self.skip(sign);
            // A power groups from the right, and the others from the left.
            let right = self.expression(binding.min(SIGN))?;
            left = Term::Binary(function, Box::new([left, right]));
        }
        self.depth_left += 1;
        Ok(left)
    }

    fn operand(&mut self) -> Result<Term, FormulaError> {
        if self.skip("-") || self.skip("−") {
            return Ok(Term::Unary(|a| -a, self.expression(SIGN)?.into()));
        } else if self.skip("+") {
            return self.expression(SIGN);
        } else if self.skip("(") {
            let term = self.expression(0)?;
            return self.close().map(|()| term);
        }
        let token = self.token();
        let name = token.to_lowercase();
        let term = match name.strip_prefix("math.").unwrap_or(&name) {
            "dx" | "dc" => Term::Dx,
            "dy" | "dr" => Term::Dy,
            "abs" => return self.call(f64::abs),
            "sqrt" => return self.call(f64::sqrt),
            "floor" => return self.call(f64::floor),
            "min" => return self.call_with_several(f64::min),
            "max" => return self.call_with_several(f64::max),
            "hypot" => return self.call_with_several(f64::hypot),
            _ if token.starts_with(char::is_alphabetic) => {
                return Err(self.fault(format!("“{token}” is unknown. A formula knows dx and dy, which are the columns and rows to the goal, and abs, min, max, sqrt, hypot and floor")));
            }
            number => Term::Number(
                number
                    .parse()
                    .map_err(|_| self.unexpected("a number, dx or dy"))?,
            ),
        };
        self.skip(token);
        Ok(term)
    }

    fn call(&mut self, function: fn(f64) -> f64) -> Result<Term, FormulaError> {
        let argument = self.first_argument()?;
        self.close()
            .map(|()| Term::Unary(function, argument.into()))
    }

    fn call_with_several(&mut self, function: fn(f64, f64) -> f64) -> Result<Term, FormulaError> {
        let mut term = self.first_argument()?;
        if self.token() != "," {
            return Err(self.unexpected("a comma and a second number"));
        }
        while self.skip(",") {
            term = Term::Binary(function, Box::new([term, self.expression(0)?]));
        }
        self.close().map(|()| term)
    }

    /// Passes a function's name and its opening bracket too.
    fn first_argument(&mut self) -> Result<Term, FormulaError> {
        let name = self.token();
        self.skip(name);
        match self.skip("(") {
            true => self.expression(0),
            false => Err(self.unexpected("an opening bracket")),
        }
    }

    fn close(&mut self) -> Result<(), FormulaError> {
        match self.skip(")") {
            true => Ok(()),
            false => Err(self.unexpected("a closing bracket")),
        }
    }

    /// The next name, number or sign. It is empty at the end.
    fn token(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        let is_number = rest.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let goes_on = |&(at, c): &(usize, char)| match c {
            '0'..='9' | '.' => true,
            // The rest of a number such as 1e-3.
            'e' | '-' | '+' if is_number => (c == 'e') != rest[..at].ends_with('e'),
            _ => !is_number && (c.is_alphabetic() || c == '_'),
        };
        let word = rest
            .char_indices()
            .find(|letter| !goes_on(letter))
            .map_or(rest.len(), |(at, _)| at);
        match rest.chars().next() {
            _ if rest.starts_with("**") => "**",
            Some(sign) if word == 0 => &rest[..sign.len_utf8()],
            _ => &rest[..word],
        }
    }

    fn skip(&mut self, token: &str) -> bool {
        let is_next = self.token() == token;
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    fn unexpected(&mut self, wanted: &str) -> FormulaError {
        match self.token() {
            "" => self.fault(format!("{wanted} is missing at the end")),
            found if found.contains(|sign: char| !sign.is_ascii_alphanumeric() && !"+-*/^(),._".contains(sign)) => self.fault(format!("“{found}” is no sign that a formula knows. Write a power as dx^2, and a distance as abs(dx - dy)")),
found => self.fault(format!("{wanted} is missing before “{found}”")),
        }
    }

    fn fault(&mut self, cause: impl Into<String>) -> FormulaError {
        let length = self.token().len();
        FormulaError {
            place: self.at..self.at + length,
            cause: cause.into(),
        }
    }
}
