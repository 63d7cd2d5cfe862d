//! What all the text formats share: numbered lines and plain numbers.

/// A line of the input and its number, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The lines that hold more than spaces, without a byte-order mark. Lines end with LF, CRLF or CR.
///
/// Tabs stay, because in a spreadsheet's row they mark empty cells.
pub(super) fn lines(text: &str) -> Lines<'_> {
    Lines {
        rest: text.trim_start_matches('\u{feff}'),
        number: 0,
    }
}

#[derive(Clone, Debug)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let end = self.rest.bytes().position(|b| b == b'\n' || b == b'\r');
            let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
            self.number += 1;
            let text = text.trim_matches(|c: char| c.is_whitespace() && c != '\t');
            if !text.is_empty() {
                let number = self.number;
                return Some(Line { number, text });
            }
        }
        None
    }
}

/// A number that is not negative, such as `12`, `1.5` or `1,5`.
pub(super) fn decimal(text: &str) -> Option<f64> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    (number.is_finite() && number >= 0.0).then_some(number)
}
