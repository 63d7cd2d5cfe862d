//! Files the nodes of each line under the lists that they belong to.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::labels::{axis, is_separator, role_of, search_in, words};
use super::nodes::Value;
use super::{List, Lists, Pair, Place, Role, WIDEST};
use crate::analysis::check::tokens::Token;

/// Past this many lists, lines of a new shape are passed over.
const MOST_LISTS: usize = 20_000;

#[derive(Default)]
pub struct Reader<'a> {
    pub lists: Lists,
    by_shape: HashMap<u64, usize>,
    pub is_maze: bool,
    /// The words of the last heading, and the names that the last line of words gave to the fields.
    heading: Vec<&'a str>,
    pub field_names: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn new(is_maze: bool) -> Self {
        Self {
            is_maze,
            ..Self::default()
        }
    }

    pub fn take(&mut self, tokens: &[Token<'a>], line: u32) {
        let values = self.values(tokens);
        self.lists.words += words(tokens).count();
        words(tokens).for_each(|word| self.lists.moves.add(word, tokens.len() == 1));
        let runs = self.runs(tokens, &values);
        if runs.is_empty() && words(tokens).next().is_some() {
            if tokens.last() == Some(&Token::Sign(':')) || search_in(words(tokens)).is_some() {
                self.heading = words(tokens).take(WIDEST).collect();
            }
            let name = |field| {
                words(field)
                    .find(|word| role_of(word).is_some())
                    .or(words(field).next())
            };
            let fields = tokens
                .split(is_separator)
                .map(|field| name(field).unwrap_or_default());
            let names: Vec<&str> = if tokens.iter().any(is_separator) {
                fields.collect()
            } else {
                words(tokens).collect()
            };
            if names.iter().any(|name| {
                axis(name).is_some()
                    || ["g", "h", "f", "cost"].contains(&name.to_lowercase().as_str())
            }) && values.is_empty()
            {
                self.field_names = names;
            }
        }
        self.take_numbers(tokens, &values, line);
        let first_run = runs
            .iter()
            .find(|run| run.len() > 2)
            .map_or(WIDEST, |run| run[0].1.min(WIDEST));
        let early: Vec<Value> = values
            .iter()
            .copied()
            .filter(|value| value.whole.is_some() || self.is_maze)
            .take_while(|value| value.at < first_run)
            .collect();
        for (nth, (pair, [first, last])) in self.nodes_among(&early).into_iter().enumerate() {
            self.add(
                (0, &tokens[..=last.at]),
                &tokens[..first.at],
                [(pair, line)],
                |list| {
                    list.names_its_rows = axis(first.name).is_some_and(|axis| axis.1);
                    list.place = Place::Column(nth);
                },
            );
        }
        for (nth, run) in runs
            .iter()
            .enumerate()
            .filter(|(_, run)| run.len() > 1 || tokens.len() < WIDEST)
        {
            let before = &tokens[..run[0].1];
            let items = run.iter().map(|&(pair, _)| (pair, line));
            if run.len() > 1 {
                let is_set = before.ends_with(&[Token::Open('{'), Token::Open('(')])
                    || !self.is_maze && before.ends_with(&[Token::Open('{')]);
                self.add(
                    (line as usize * 100 + nth + 3, &[]),
                    before,
                    items.clone(),
                    |list| list.is_set = is_set,
                );
            }
            if nth == 0 {
                self.add((1, before), before, items.clone(), |list| {
                    list.place = Place::AllOfEachLine
                });
                self.add((2, before), before, items.rev().take(1), |list| {
                    list.place = Place::LastOfEachLine
                });
            }
        }
    }

    /// Adds items to the list of this kind and shape, which is `set_up` if it is new.
    fn add(
        &mut self,
        (kind, shape): (usize, &[Token]),
        before: &[Token],
        items: impl IntoIterator<Item = (Pair, u32)>,
        set_up: impl FnOnce(&mut List),
    ) {
        let mut hasher = DefaultHasher::new();
        (kind, &self.heading).hash(&mut hasher);
        for token in shape.iter().take(WIDEST) {
            match token {
                Token::Word(word) => word.hash(&mut hasher),
                Token::Number(_) | Token::Name(_) => 0_u8.hash(&mut hasher),
                _ => matches!(token, Token::Open(_)).hash(&mut hasher),
            }
        }
        let all = &mut self.lists.all;
        if all.len() < MOST_LISTS
            && *self.by_shape.entry(hasher.finish()).or_insert(all.len()) == all.len()
        {
            let field = before
                .iter()
                .take(WIDEST)
                .filter(|token| is_separator(token))
                .count();
            let nearest_first = words(before)
                .rev()
                .take(WIDEST)
                .chain(self.field_names.get(field).copied())
                .chain(self.heading.iter().rev().copied());
            // In “path from start to goal”, the ends only say which path it is.
            let roles: Vec<Role> = nearest_first.clone().filter_map(role_of).collect();
            let says_which =
                nearest_first.clone().take(5).any(|word| word == "to") && roles.len() > 1;
            let role = roles
                .iter()
                .find(|&&role| role != Role::Aside || !says_which)
                .copied()
                .unwrap_or_default();
            let mut list = List {
                role,
                search: search_in(nearest_first),
                ..List::default()
            };
            set_up(&mut list);
            all.push(list);
        }
        if let Some(&place) = self.by_shape.get(&hasher.finish()) {
            all[place].items.extend(items);
        }
    }

    fn take_numbers(&mut self, tokens: &[Token], values: &[Value], line: u32) {
        let number = |name: &str| match tokens[values
            .iter()
            .take(WIDEST)
            .find(|value| value.name.eq_ignore_ascii_case(name))?
            .at]
        {
            Token::Number(number) => Some(number),
            _ => None,
        };
        let numbers = ["g", "h", "f", "cost"].map(number);
        self.lists
            .numbers
            .extend((numbers != [None; 4]).then_some((line, numbers)));
    }
}
