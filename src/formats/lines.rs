//! Numbered lines, which all the text formats need.

/// A line of the input and its number, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextLine<'a> {
    pub number: usize,
    /// Without the spaces around it. Tabs stay, because in a spreadsheet's row they mark empty cells.
    pub text: &'a str,
    /// The line with its surrounding spaces, which may be floor cells in a drawn maze.
    pub raw: &'a str,
}

impl<'a> TextLine<'a> {
    /// None if it holds only spaces.
    #[inline]
    pub fn new(number: usize, raw: &'a str) -> Option<Self> {
        if raw.bytes().all(|byte| byte == b' ') {
            return None;
        }
        let text = raw.trim_matches(|c: char| c.is_whitespace() && c != '\t');
        (!text.is_empty()).then_some(Self { number, text, raw })
    }

    /// The first 8 KB, which is enough to classify the line and keeps a huge one from being slow.
    pub fn start(&self) -> &'a str {
        let end = (0..=self.text.len().min(8192))
            .rev()
            .find(|&end| self.text.is_char_boundary(end));
        &self.text[..end.unwrap_or(0)]
    }

    /// The byte offset of this line in `text`, which must be the text that it was cut from.
    pub fn offset_in(&self, text: &str) -> usize {
        self.raw.as_ptr().addr() - text.as_ptr().addr()
    }
}

/// The lines that hold more than spaces, without a byte-order mark. Lines end with LF, CRLF or CR.
pub(super) fn lines(text: &str) -> TextLines<'_> {
    TextLines {
        rest: text.trim_start_matches('\u{feff}'),
        number: 0,
    }
}

#[derive(Clone, Debug)]
pub(super) struct TextLines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Iterator for TextLines<'a> {
    type Item = TextLine<'a>;

    fn next(&mut self) -> Option<TextLine<'a>> {
        while !self.rest.is_empty() {
            // A run of empty lines is skipped at once, because there may be millions of them.
            let breaks = self
                .rest
                .bytes()
                .take_while(|&b| b == b'\n' || b == b'\r')
                .count();
            let (empty, rest) = self.rest.split_at(breaks);
            let pairs = empty
                .as_bytes()
                .windows(2)
                .filter(|&pair| pair == b"\r\n")
                .count();
            (self.rest, self.number) = (rest, self.number + breaks - pairs);
            let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes());
            let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
            self.number += 1;
            if let line @ Some(_) = TextLine::new(self.number, text) {
                return line;
            }
        }
        None
    }
}

/// What may part the cells of a table's row.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];
