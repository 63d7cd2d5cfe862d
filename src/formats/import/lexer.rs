//! A lexer for just enough of the syntax that most languages share to find their literals.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum Lexeme<'a> {
    /// `[`, `{` or `(`.
    Open(u8),
    /// A `[` straight after a name, which opens an index or an array size and not a row.
    Index,
    Close,
    /// A number, a name or a lone sign.
    Word(&'a str),
    /// The text between quotes, with its escapes left as they are.
    Text(&'a str),
    Semicolon,
    Assign,
}

/// Gives each lexeme with its line number. It skips comments, commas, operators and the names of calls.
pub(in crate::formats) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    /// The innermost open bracket and its line, which the caller keeps up to date.
    pub open_bracket: Option<(u8, usize)>,
    /// The offset just after the last index, so that the second `[` of `a[1][2]` is an index too.
    pub index_end: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        Self {
            text,
            at: 0,
            line,
            open_bracket: None,
            index_end: usize::MAX,
        }
    }

    pub fn position(&self) -> usize {
        self.at
    }

    /// Moves on to just before `end`, or to the end of the text.
    fn take_until(&mut self, end: &str) -> &'a str {
        let rest = &self.text[self.at..];
        let passed = &rest[..rest.find(end).unwrap_or(rest.len())];
        self.at += passed.len();
        self.line += passed.matches('\n').count();
        passed
    }

    fn skip(&mut self, bytes: usize) {
        self.at = (self.at + bytes).min(self.text.len());
    }

    /// Reads a string whose opening quote was just passed. None for an apostrophe that never closes.
    fn quoted(&mut self, quote: &str) -> Option<&'a str> {
        let rest = &self.text[self.at..];
        if rest.as_bytes().starts_with(&[quote.as_bytes()[0]; 2]) {
            self.skip(2);
            let text = self.take_until(&quote.repeat(3));
            self.skip(3);
            return Some(text);
        }
        let is_closed = quote != "'"
            || rest
                .find(['\'', '\n'])
                .is_some_and(|end| rest[end..].starts_with('\''));
        let text = is_closed.then(|| self.take_until(quote));
        self.skip(usize::from(is_closed));
        text
    }

    /// Where the word that has begun ends. It takes in the + of `1.0e+00` or `x+1`, the colons of `Tile::Wall`,
    /// and the index of `GHOSTS[0]` where that is an item of a list.
    fn end_of_word(&self) -> usize {
        let (bytes, mut end) = (self.text.as_bytes(), self.at);
        loop {
            end += match bytes[end..] {
                [byte, ..] if is_in_word(byte) => 1,
                [b'+', next, ..] if is_in_word(next) => 1,
                [b':', b':', next, ..] if next.is_ascii_alphabetic() => 2,
                [b'[', ..] if self.open_bracket.is_some() => {
                    return end + item_index(&bytes[end..]).unwrap_or(0);
                }
                _ => return end,
            };
        }
    }

    /// A bare `#` is a wall in a row such as `[#, ., #]`. Anywhere else it begins a comment.
    fn is_wall(&self) -> bool {
        let ahead = self.text.as_bytes()[self.at..]
            .iter()
            .take(16)
            .take_while(|byte| !b"]})".contains(byte));
        let ahead: Vec<u8> = ahead.copied().collect();
        let has_words = ahead
            .windows(2)
            .any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
        self.open_bracket.is_some_and(|(_, line)| line == self.line)
            && !has_words
            && !ahead.contains(&b'\n')
    }
}

/// The length of the index at the front, if it is one number and a list's comma or its end follows.
fn item_index(bytes: &[u8]) -> Option<usize> {
    let digits = bytes[1..]
        .iter()
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    let rest = bytes[1 + digits..]
        .strip_prefix(b"]")
        .filter(|_| digits > 0)?;
    b",]}"
        .contains(rest.trim_ascii_start().first()?)
        .then_some(digits + 2)
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-' | 0x80..)
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Lexeme<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let bytes = self.text.as_bytes();
        loop {
            let (start, line, byte) = (self.at, self.line, *bytes.get(self.at)?);
            let before = bytes[..start].last().copied().unwrap_or(b'\n');
            let after = bytes.get(start + 1).copied();
            self.at += 1;
            let lexeme = match byte {
                b'\n' => {
                    self.line += 1;
                    continue;
                }
                b'[' if is_in_word(before) || start == self.index_end => Lexeme::Index,
                b'[' | b'{' | b'(' => Lexeme::Open(byte),
                b']' | b'}' | b')' => Lexeme::Close,
                b';' => Lexeme::Semicolon,
                b'=' | b':' if before != b'+' => Lexeme::Assign,
                b'"' | b'\'' | b'`' => match self.quoted(&self.text[start..start + 1]) {
                    Some(text) => Lexeme::Text(text),
                    None => continue,
                },
                // This # opens one of Rust's raw strings, r#"…"#, and is not a comment.
                b'#' if before == b'r' && after == Some(b'"') => continue,
                b'#' if self.is_wall() => Lexeme::Word("#"),
                b'/' if after == Some(b'*') => {
                    self.take_until("*/");
                    continue;
                }
                b'#' | b'/' | b'%' => {
                    let starts_matlab_comment = before == b'\n'
                        || self
                            .open_bracket
                            .is_some_and(|(bracket, _)| bracket == b'[');
                    if byte == b'#'
                        || byte == b'/' && after == Some(b'/')
                        || byte == b'%' && starts_matlab_comment
                    {
                        self.take_until("\n");
                    }
                    continue;
                }
                _ if is_in_word(byte) => {
                    self.at = self.end_of_word();
                    let word = &self.text[start..self.at];
                    let is_a_call = bytes
                        .get(self.at)
                        .is_some_and(|next| b"([{!<\"".contains(next));
                    if is_a_call || ["new", "...", "_"].contains(&word) {
                        continue;
                    }
                    Lexeme::Word(word)
                }
                _ => continue,
            };
            return Some((lexeme, line));
        }
    }
}
