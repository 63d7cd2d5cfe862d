//! Parses just enough of the syntax that most languages share. It passes over whatever it does not know.

use super::{Kind, Statement, Tree, Value};
use crate::formats::{Error, ErrorKind};

const MAX_DEPTH: usize = 200;

/// This leaves room for the largest maze, and for any graph that people write in 32 MB.
const MAX_VALUES: usize = 10_000_000;

/// After one of these, a brace opens statements and not a literal.
const BLOCK_WORDS: &str = "if else for while do try catch switch match loop class struct impl namespace fn func function throws interface";

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    at: usize,
    line: u32,
    count: usize,
    tree: Tree<'a>,
    /// The scope of each open block, with its indentation if only that will end it.
    scopes: Vec<(usize, Option<usize>)>,
}

/// A list or a statement that is being read.
#[derive(Default)]
struct Open<'a> {
    values: Vec<Value<'a>>,
    key: Option<Value<'a>>,
    /// The last separator or operator since the last value.
    sign: u8,
}

pub fn parse(text: &str) -> Result<Tree<'_>, Error> {
    let mut parser = Parser {
        text,
        line: 1,
        ..Parser::default()
    };
    while parser.at < text.len() {
        parser.statement()?;
    }
    Ok(parser.tree)
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Moves on to just before `end`, or to the end of the text.
    fn pass_until(&mut self, end: &str) -> &'a str {
        let rest = &self.text[self.at..];
        let passed = &rest[..rest.find(end).unwrap_or(rest.len())];
        self.at += passed.len();
        self.line += passed.matches('\n').count() as u32;
        passed
    }

    fn statement(&mut self) -> Result<(), Error> {
        let start = self.at;
        let (mut values, ending) = self.values(0, self.line)?;
        let raw = &self.text[start..self.at];
        let (text, indent) = (raw.trim(), raw.len() - raw.trim_start().len());
        let begins_line = start == 0 || self.text.as_bytes()[start - 1] == b'\n';
        let is_past = |scope: &mut (_, Option<usize>)| {
            begins_line && !values.is_empty() && scope.1 >= Some(indent)
        };
        while self.scopes.pop_if(is_past).is_some() {}
        let scope = self.scopes.last().map_or(0, |scope| scope.0);
        let is_def = text.starts_with("def ");
        let is_control = BLOCK_WORDS
            .split(' ')
            .take(9)
            .any(|word| first_word(text) == word);
        let is_heading = is_def || ending == b'{' && text.contains('(') && !is_control;
        let is_main = || text.contains("main(") || text.contains("Main(");
        if is_def || ending == b'{' {
            let own = if is_heading && !is_main() {
                start + 1
            } else {
                scope
            };
            self.scopes.push((own, is_def.then_some(indent)));
        } else if ending == b'}' {
            self.scopes.pop();
        }
        unpack(&mut values, text);
        if !values.is_empty() {
            self.tree.statements.push(Statement {
                text,
                scope,
                is_heading,
                values,
            });
        }
        Ok(())
    }

    /// The values up to a closing bracket or the end of a statement, and the byte that ended them.
    fn values(&mut self, depth: usize, first_line: u32) -> Result<(Vec<Value<'a>>, u8), Error> {
        let (mut open, start) = (Open::default(), self.at);
        while let Some(&byte) = self.rest().first() {
            let is_in_row = depth > 0 && self.line == first_line;
            if self.comment(depth, is_in_row) {
                continue;
            }
            let may_open_block = depth == 0 && open.has_keyword();
            let opens_block =
                byte == b'{' && depth == 0 && (may_open_block || self.follows_heading(start));
            if !opens_block && let Some(value) = self.value(depth, is_in_row, may_open_block)? {
                open.push(value, self.text);
                continue;
            }
            let (before, after) = (
                self.text.as_bytes()[self.at.saturating_sub(1)],
                self.rest().get(1),
            );
            self.at += self.text[self.at..]
                .chars()
                .next()
                .map_or(1, char::len_utf8);
            self.line += u32::from(byte == b'\n');
            match byte {
                b'\n' if depth == 0 && !b",=+\\".contains(&open.sign) && !self.brace_follows() => {
                    return Ok((open.close(), byte));
                }
                b';' | b'{' if depth == 0 => return Ok((open.close(), byte)),
                b')' | b']' | b'}' => return Ok((open.close(), byte)),
                b'=' if b"=!<>+-*/".contains(&before) || after == Some(&b'=') => open.sign = b'?',
                b'>' if before == b'=' => {}
                b'=' | b':' => open.make_key(byte, depth),
                b',' if open.sign == b';' => {}
                _ if byte.is_ascii_punctuation() => open.sign = byte,
                _ => {}
            }
        }
        Ok((open.close(), 0))
    }

    /// Some styles put the brace of a function on a line of its own.
    fn brace_follows(&self) -> bool {
        let before = &self.text.as_bytes()[self.at.saturating_sub(4)..self.at];
        before.trim_ascii_end().ends_with(b")") && self.rest().trim_ascii_start().starts_with(b"{")
    }

    fn follows_heading(&self, start: usize) -> bool {
        let before = self.text[start..self.at].trim_end();
        [")", "=>", ") const"]
            .iter()
            .any(|end| before.ends_with(end))
    }

    /// Passes a comment, if one begins here. In a row such as `[#, ., #]`, a bare `#` is a wall.
    fn comment(&mut self, depth: usize, is_in_row: bool) -> bool {
        let begins_line = self.at == 0 || self.text.as_bytes()[self.at - 1] == b'\n';
        let end = match self.rest() {
            [b'#', rest @ ..] if is_in_row && is_wall(rest) => return false,
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'%', b' ' | b'%', ..]
                if begins_line || depth > 0 && !is_operand(&self.rest()[2..]) =>
            {
                "\n"
            }
            [b'/', b'*', ..] => "*/",
            _ => return false,
        };
        let comment = self.pass_until(end);
        self.tree.comments.push(comment);
        true
    }

    fn value(
        &mut self,
        depth: usize,
        is_in_row: bool,
        may_open_block: bool,
    ) -> Result<Option<Value<'a>>, Error> {
        let (start, line) = (self.at, self.line);
        let new = |text, kind| Value {
            text,
            line,
            kind,
            follows_semicolon: false,
            is_unclosed: false,
            parts: None,
        };
        if depth > MAX_DEPTH || self.count > MAX_VALUES {
            let cause = format!(
                "brackets are open more than {MAX_DEPTH} deep, or hold over ten million values"
            );
            return Err(Error::at(ErrorKind::TooBig, line as usize, cause));
        }
        if let Some(text) = self.quoted() {
            self.count += 1;
            return Ok(Some(new(text, Kind::Text)));
        }
        self.at += if is_in_row && self.rest()[0] == b'#' {
            1
        } else {
            word_length(self.rest())
        };
        let mut value = new(&self.text[start..self.at], Kind::Word);
        while let Some((bracket, kind)) = self.next_bracket(&value) {
            let callee = self.text[start..bracket].trim_end();
            if self.text.as_bytes()[bracket] == b'{'
                && (may_open_block || depth == 0 && is_keyword(callee))
            {
                break;
            }
            self.at = bracket + 1;
            let (mut items, ending) = self.values(depth + 1, self.line)?;
            let parts = value.parts.get_or_insert_default();
            // The sizes in `new int[2][3] {…}` are no items.
            if parts.items.is_empty() || self.text.as_bytes()[bracket] == b'{' {
                items.shrink_to_fit();
                parts.items = items;
            } else {
                parts.items.append(&mut items);
            }
            (parts.callee, value.kind, value.is_unclosed) = (callee, kind, ending == 0);
            if kind == Kind::Index || !callee.is_empty() && self.rest().starts_with(b".") {
                self.at += word_length(self.rest());
            }
            value.text = &self.text[start..self.at];
        }
        self.count += usize::from(self.at > start);
        Ok((self.at > start).then_some(value))
    }

    /// The place of a bracket that belongs to the value so far, and what it makes of the value.
    fn next_bracket(&self, value: &Value) -> Option<(usize, Kind)> {
        let is_named = value
            .text
            .starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$');
        let can_go_on =
            value.kind == Kind::Index || is_named && !value.text.ends_with([')', '}', ']']);
        let (skipped, kind) = match self.rest() {
            // Go's types begin with brackets, as in `[][]int{…}`.
            [b'[', b']', b'[' | b'a'..=b'z', ..] if value.text.is_empty() => (0, Kind::Index),
            [b'(' | b'[' | b'{', ..] if value.text.is_empty() => (0, Kind::List),
            _ if !can_go_on => return None,
            [b'[', ..] => (0, Kind::Index),
            [b'(' | b'{', ..] => (0, Kind::List),
            [b'!', b'(' | b'[', ..] | [b' ', b'(', ..] => (1, Kind::List),
            [b' ', b'{', ..] if value.kind == Kind::Index => (1, Kind::List),
            _ => return None,
        };
        Some((self.at + skipped, kind))
    }

    /// Reads a string, if one begins here. A quote that its line does not close is an apostrophe.
    fn quoted(&mut self) -> Option<&'a str> {
        let (opening, closing) = match self.rest() {
            [b'"', b'"', b'"', ..] => (3, "\"\"\""),
            [b'\'', b'\'', b'\'', ..] => (3, "'''"),
            [b'r', b'#', b'"', ..] => (3, "\"#"),
            [b'R', b'"', b'(', ..] => (3, ")\""),
            [b'`', ..] => (1, "`"),
            [b'"', ..]
                if self.text[..self.at]
                    .trim_end_matches(' ')
                    .ends_with(['=', '(']) =>
            {
                (1, "\"")
            }
            [quote @ (b'"' | b'\''), rest @ ..] => {
                let end = memchr::memchr2(*quote, b'\n', rest).filter(|&end| rest[end] != b'\n');
                (end.map(|_| 1)?, &self.text[self.at..=self.at])
            }
            _ => return None,
        };
        self.at += opening;
        let text = self.pass_until(closing);
        self.at = (self.at + closing.len()).min(self.text.len());
        Some(text)
    }
}

impl<'a> Open<'a> {
    fn push(&mut self, mut value: Value<'a>, text: &'a str) {
        let sign = std::mem::take(&mut self.sign);
        if let Some(last) = self.values.last_mut()
            && b"+-*/".contains(&sign)
            && last.kind != Kind::Text
            && (last.kind == Kind::Word || !value.is_list())
        {
            // A sum is one value, so that no reader takes a part of it for the whole.
            let offset = |slice: &str| slice.as_ptr().addr() - text.as_ptr().addr();
            last.text = &text[offset(last.text)..offset(value.text) + value.text.len()];
        } else if value.kind != Kind::Word || !["new", "..."].contains(&value.text) {
            value.follows_semicolon = sign == b';';
            if self.key.is_some() {
                value.parts.get_or_insert_default().key = self.key.take();
            }
            self.values.push(value);
        }
    }

    /// What stands before a last colon, as in `if found(maze):`, is no key after all.
    fn close(mut self) -> Vec<Value<'a>> {
        self.values.extend(self.key);
        self.values
    }

    fn has_keyword(&self) -> bool {
        let mut values = self.values.iter().take(8);
        self.key.is_none()
            && values.any(|value| {
                value.kind != Kind::Text && is_keyword(value.text) || is_keyword(value.callee())
            })
    }

    fn make_key(&mut self, sign: u8, depth: usize) {
        if self.key.is_none()
            && let Some(mut key) = self.values.pop()
        {
            // In `graph: dict = {…}` the first name is the one that counts, but not in `Input: grid = […]`.
            let first = key.parts.as_mut().and_then(|parts| parts.key.take());
            let is_label = |first: &Value| first.text == "Input";
            let mut key = first
                .filter(|first| sign == b'=' && !is_label(first))
                .unwrap_or(key);
            // After a type, as in `int maze[2][3] = …`, an index is a size.
            if depth == 0 && key.kind == Kind::Index && !self.values.is_empty() {
                (key.text, key.kind) = (key.owner(), Kind::Word);
            }
            self.key = Some(key);
        }
        self.sign = sign;
    }
}

/// Gives each value of `start, goal = (0, 0), (4, 5)` its own name.
fn unpack<'a>(values: &mut Vec<Value<'a>>, text: &str) {
    let others = values.len() / 2;
    let has_key = |nth: usize| values[nth].key().is_some();
    if values.len() % 2 == 1
        && (0..values.len()).all(|nth| has_key(nth) == (nth == others))
        && others > 0
        && text.contains(',')
    {
        let mut names: Vec<Value> = values.drain(..others).collect();
        names.extend(values[0].parts.as_mut().and_then(|parts| parts.key.take()));
        for (value, name) in values.iter_mut().zip(names) {
            value.parts.get_or_insert_default().key = Some(name);
        }
    }
}

fn is_keyword(word: &str) -> bool {
    BLOCK_WORDS.split(' ').any(|keyword| keyword == word)
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or("")
}

fn is_wall(after: &[u8]) -> bool {
    let ahead = after
        .iter()
        .take(16)
        .take_while(|byte| !b"]})".contains(byte));
    !ahead.clone().any(|&byte| byte == b'\n')
        && ahead.filter(|byte| byte.is_ascii_lowercase()).count() < 2
}

/// Whether a short operand and a closing bracket follow, so that a `%` is no comment of MATLAB's.
fn is_operand(after: &[u8]) -> bool {
    after
        .iter()
        .take(80)
        .take_while(|&&byte| byte != b'\n')
        .any(|&byte| byte == b')')
}

/// A word takes in the colons of `Tile::Wall`, the arrow of `g->add` and the types of `Pair<int, int>`.
fn word_length(bytes: &[u8]) -> usize {
    let is_in_type = |byte: &u8| byte.is_ascii_alphanumeric() || b"<>,: _".contains(byte);
    let mut end = 0;
    loop {
        end += match bytes[end..] {
            [0xc2, 0xa0, ..] | [0xef, 0xbb, 0xbf, ..] => return end,
            [b'-', b'>', next, ..] | [b':', b':', next, ..] if next.is_ascii_alphabetic() => 2,
            [b'-', b' ' | b'>' | b'=', ..] => return end,
            [byte, ..]
                if byte.is_ascii_alphanumeric()
                    || matches!(byte, b'_' | b'.' | b'-' | b'$' | 0x80..) =>
            {
                1
            }
            [b'<', ..] if end > 0 => {
                let mut types = bytes[end..]
                    .iter()
                    .take(80)
                    .take_while(|byte| is_in_type(byte))
                    .enumerate();
                let last = types.by_ref().filter(|(_, byte)| **byte == b'>').last();
                return end + last.map_or(0, |(at, _)| at + 1);
            }
            _ => return end,
        };
    }
}
