//! A program's statements, literals and calls as one tree, whatever its language. Mazes and graphs are both
//! looked for in it.

mod parser;

pub use parser::parse;

use crate::formats::roles::{end_named, has_any};

#[derive(Default)]
pub struct Tree<'a> {
    pub statements: Vec<Statement<'a>>,
    pub comments: Vec<&'a str>,
}

pub struct Statement<'a> {
    pub text: &'a str,
    /// 0 at the top level and in `main`, and otherwise a number for the function that it is in.
    pub scope: usize,
    /// Whether it is the heading of a function, whose values are only defaults.
    pub is_heading: bool,
    pub values: Vec<Value<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number, a name, or a sum of those.
    Word,
    /// What stands between quotes, with its escapes left as they are.
    Text,
    /// A list, a tuple, a dict or a call. A chain such as `adj[0].push(1)` is one call with all the items.
    List,
    /// `graph['S']['A']`, with an item for each index.
    Index,
}

/// The largest maze has four million of these, so what only some have is kept apart.
#[derive(Debug)]
pub struct Value<'a> {
    pub text: &'a str,
    line: u32,
    pub kind: Kind,
    pub follows_semicolon: bool,
    /// Whether it is a list whose bracket is never closed.
    pub is_unclosed: bool,
    parts: Option<Box<Parts<'a>>>,
}

#[derive(Debug, Default)]
struct Parts<'a> {
    key: Option<Value<'a>>,
    callee: &'a str,
    items: Vec<Value<'a>>,
}

impl<'a> Tree<'a> {
    /// Whether it has functions or imports, and so is no table or drawing.
    pub fn is_program(&self) -> bool {
        self.statements
            .iter()
            .any(|it| it.scope > 0 || it.text.starts_with("import "))
    }

    /// Calls `visit` for each value at any depth, outer ones first, with its statement.
    pub fn walk<'t>(&'t self, visit: &mut impl FnMut(&'t Value<'a>, &'t Statement<'a>)) {
        for statement in &self.statements {
            let mut stack = vec![statement.values.iter()];
            while let Some(values) = stack.last_mut() {
                match values.next() {
                    Some(value) => {
                        visit(value, statement);
                        stack.extend(value.is_list().then(|| value.items().iter()));
                    }
                    None => _ = stack.pop(),
                }
            }
        }
    }
}

impl<'a> Value<'a> {
    pub fn line(&self) -> usize {
        self.line as usize
    }

    /// What stood before its `:` or `=`.
    pub fn key(&self) -> Option<&Self> {
        self.parts.as_ref()?.key.as_ref()
    }

    /// What stands before its last bracket, as `g.addEdge` does.
    pub fn callee(&self) -> &'a str {
        self.parts.as_ref().map_or("", |parts| parts.callee)
    }

    pub fn items(&self) -> &[Self] {
        self.parts.as_ref().map_or(&[], |parts| &parts.items)
    }

    pub fn is_list(&self) -> bool {
        self.kind == Kind::List
    }

    pub fn is_dict(&self) -> bool {
        !self.items().is_empty() && self.items().iter().all(|item| item.key().is_some())
    }

    /// Whether it is a comprehension, whose words are code and no data.
    pub fn is_computed(&self) -> bool {
        self.items()
            .iter()
            .any(|item| item.kind == Kind::Word && item.text == "for")
    }

    /// Whether it is a list with no list in it.
    pub fn is_flat(&self) -> bool {
        self.is_list() && self.items().iter().all(|item| !item.inner().is_list())
    }

    /// The value inside any calls that only wrap it, as `np.array([…], dtype=int)` and `float('inf')` do.
    pub fn inner(&self) -> &Self {
        match self.items() {
            [only, rest @ ..]
                if self.is_list()
                    && !self.callee().is_empty()
                    && only.key().is_none()
                    && rest.iter().all(|option| option.key().is_some()) =>
            {
                let is_literal = only.is_list() && (only.callee().is_empty() || only.is_dict());
                let is_cast = || {
                    !only.is_list() && has_any(self.method(), "float int64 str_") && rest.is_empty()
                };
                if is_literal || is_cast() {
                    only.inner()
                } else {
                    self
                }
            }
            _ => self,
        }
    }

    /// The variable that it is given to, or declared as in `Point start(1, 2)`.
    pub fn name(&self) -> &'a str {
        self.key().map_or(self.owner(), |key| match key.kind {
            Kind::Index => key.owner(),
            _ => without_self(key.text),
        })
    }

    /// The first name of its callee: the `g` of `g.addEdge(…)`.
    pub fn owner(&self) -> &'a str {
        without_self(self.callee())
            .split(is_gap)
            .next()
            .unwrap_or("")
    }

    /// The last name of its callee.
    pub fn method(&self) -> &'a str {
        let plain = self.callee().split('<').next().unwrap_or("");
        plain.rsplit(is_gap).next().unwrap_or("")
    }

    /// Whether its [name](Self::name) stands for the start (0) or the goal (1), as `start2` and `goals` do.
    pub fn end_named(&self) -> Option<usize> {
        let name = self.name().rsplit('.').next()?;
        end_named(name.trim_end_matches(|c: char| c.is_ascii_digit() || c == 's'))
            .or(end_named(name))
    }
}

fn is_gap(c: char) -> bool {
    !c.is_alphanumeric() && c != '_' && c != '$'
}

pub fn without_self(name: &str) -> &str {
    name.trim_start_matches("self.").trim_start_matches("this.")
}
