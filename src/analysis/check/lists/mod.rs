//! Cuts a program's output into lists of nodes. It does not ask which of them is the trace.
//!
//! A *column* is the node at the same place in lines that begin alike. A *run* is nodes in a row on one
//! line. Runs that begin alike also make two more lists: all their nodes, and the last node of each.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use pathrace::engine::{Algorithm, Problem};

use super::moves::Moves;
use super::tables;
use super::tokens::{self, Names, Token};
use crate::analysis::job::{SLICE, pace, pause};

/// How far into a line columns are looked for, in tokens.
const WIDEST: usize = 60;

/// Past this many lists, lines of a new shape are passed over.
const MOST_LISTS: usize = 20_000;

/// Two numbers as they were printed, or the index of a graph's node and 0.
pub type Pair = [i32; 2];

/// What the nearest word before a node makes of it, the least likely to be the trace first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Added to the frontier, or only mentioned.
    Aside,
    Path,
    #[default]
    Unlabelled,
    Taken,
}

const ROLES: [(Role, &[&str]); 3] = [
    (
        Role::Taken,
        &[
            "visit", "expan", "pop", "explor", "current", "dequeu", "closed", "tak", "took",
            "process", "order", "travers",
        ],
    ),
    (Role::Path, &["path", "solution", "route"]),
    (
        Role::Aside,
        &[
            "neighbo",
            "child",
            "successor",
            "parent",
            "skip",
            "stale",
            "already",
            "push",
            "enqueu",
            "queu",
            "add",
            "frontier",
            "fringe",
            "open",
            "stack",
            "from",
            "start",
            "goal",
            "target",
            "size",
        ],
    ),
];

#[derive(Clone, Debug, Default)]
pub struct List {
    /// Each node, and the line that it stands on, counted from 1.
    pub items: Vec<(Pair, u32)>,
    pub role: Role,
    /// The search that its heading or its label names.
    pub search: Option<Algorithm>,
    /// Whether it says which number is the row, so that there is no choice of axes.
    pub names_its_rows: bool,
    /// A set has no order.
    pub is_set: bool,
    pub place: Place,
}

/// Where on its lines a list stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// All in a row.
    #[default]
    Run,
    /// One node on each line, after so many other numbers or names. The rest of the line is about that node.
    Column(usize),
    AllOfEachLine,
    LastOfEachLine,
    Table,
}

impl List {
    pub fn is_column(&self) -> bool {
        matches!(self.place, Place::Column(_))
    }
}

#[derive(Default)]
pub struct Lists {
    pub all: Vec<List>,
    /// The numbers called `g`, `h`, `f` and `cost` on each line that has any, in the order of the lines.
    pub numbers: Vec<(u32, [Option<f64>; 4])>,
    pub moves: Moves,
    pub words: usize,
}

#[derive(Default)]
struct Reader<'a> {
    lists: Lists,
    by_shape: HashMap<u64, usize>,
    is_maze: bool,
    /// The words of the last heading, and the names that the last line of words gave to the fields.
    heading: Vec<&'a str>,
    field_names: Vec<&'a str>,
}

/// A number or a name, with its place among the tokens and the word that names it.
#[derive(Clone, Copy)]
struct Value<'a> {
    at: usize,
    whole: Option<i32>,
    name: &'a str,
}

pub async fn read(text: &str, problem: &Problem) -> Lists {
    let names = problem
        .graph()
        .map(|graph| Names::of(graph, text))
        .unwrap_or_default();
    let mut reader = Reader {
        is_maze: problem.maze().is_some(),
        ..Reader::default()
    };
    let in_tables = problem
        .maze()
        .map(|maze| tables::read(text, maze, &mut reader.lists.all))
        .unwrap_or_default();
    let (mut lines, mut tokens, mut first_line, mut depth) =
        (text.lines().zip(1..).peekable(), Vec::new(), 1, 0_usize);
    while let Some((mut line, number)) = lines.next() {
        pace(number as usize * 4).await;
        let known = tokens.len();
        while !line.is_empty() && !in_tables.iter().any(|table| table.contains(&number)) {
            line = tokens::read(line, &names, 8 * SLICE, &mut tokens);
            if !line.is_empty() {
                pause().await;
            }
        }
        for token in &tokens[known..] {
            depth = (depth + usize::from(matches!(token, Token::Open(_))))
                .saturating_sub(usize::from(*token == Token::Close));
        }
        // A list may go on over several lines.
        let closes_next = lines
            .peek()
            .is_some_and(|(next, _)| next.trim_start().starts_with([']', '}', ')']));
        let goes_on =
            matches!(tokens.last(), Some(Token::Open(_) | Token::Sign(','))) || closes_next;
        if depth == 0 || !goes_on || lines.peek().is_none() {
            reader.take(&tokens, first_line);
            (first_line, depth) = (number + 1, 0);
            tokens.clear();
        }
    }
    set_snapshots_aside(&mut reader.lists.all);
    // One line makes no list of lines.
    let is_of_lines =
        |list: &List| matches!(list.place, Place::AllOfEachLine | Place::LastOfEachLine);
    let line = |item: Option<&(Pair, u32)>| item.map(|item| item.1);
    reader
        .lists
        .all
        .retain(|list| !is_of_lines(list) || line(list.items.first()) != line(list.items.last()));
    reader.lists
}

/// Where many lines begin alike, one of them is a glimpse of a path or a queue, unless it holds the last node
/// of all the others, as a growing list of visited nodes does. A line that never changes is a table's heading.
fn set_snapshots_aside(all: &mut [List]) {
    for last in 1..all.len() {
        // The two lists of the same lines are made one after the other.
        if all[last].place != Place::LastOfEachLine || all[last].items.len() < 3 {
            continue;
        }
        let (ends, every) = (all[last].items.clone(), &all[last - 1].items);
        let width = every.len() / ends.len();
        let is_heading = width > 1
            && every
                .iter()
                .zip(&every[width..])
                .all(|(one, next)| one.0 == next.0);
        let nodes: HashSet<Pair> = ends.iter().map(|end| end.0).collect();
        if is_heading {
            all[last - 1].role = Role::Aside;
        } else if nodes.len() < 3 {
            continue;
        }
        for run in all.iter_mut().filter(|list| list.place == Place::Run) {
            let is_one_of_them = run.items.last().is_some_and(|item| {
                ends.binary_search_by_key(&item.1, |end| end.1)
                    .is_ok_and(|at| ends[at] == *item)
            });
            let holds_all = || {
                run.items.len() >= nodes.len()
                    && nodes.is_subset(&run.items.iter().map(|item| item.0).collect())
            };
            if is_one_of_them && (is_heading || !holds_all()) {
                run.role = Role::Aside;
            }
        }
    }
}

fn words<'a>(tokens: &[Token<'a>]) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
    tokens.iter().filter_map(|token| {
        if let Token::Word(word) = token {
            Some(*word)
        } else {
            None
        }
    })
}

fn role_of(word: &str) -> Option<Role> {
    let begins = |stem: &&str| {
        word.get(..stem.len())
            .is_some_and(|head| head.eq_ignore_ascii_case(stem))
    };
    ROLES
        .iter()
        .find(|(_, stems)| stems.iter().any(begins))
        .map(|&(role, _)| role)
}

fn search_in<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Algorithm> {
    words.find_map(|word| word.parse().ok().filter(|_| role_of(word).is_none()))
}

/// Which number of a pair a word names, and whether it speaks of rows and columns or of x and y.
fn axis(word: &str) -> Option<(usize, bool)> {
    let axes = [
        ("row", 0, true),
        ("r", 0, true),
        ("col", 1, true),
        ("column", 1, true),
        ("c", 1, true),
        ("x", 0, false),
        ("y", 1, false),
    ];
    axes.into_iter()
        .find(|axis| axis.0.eq_ignore_ascii_case(word))
        .map(|(_, nth, is_rows)| (nth, is_rows))
}

fn is_separator(token: &Token) -> bool {
    matches!(token, Token::Sign(',' | ';' | '\t' | '|'))
}

impl<'a> Reader<'a> {
    fn take(&mut self, tokens: &[Token<'a>], line: u32) {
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
            all.push(List {
                role,
                search: search_in(nearest_first),
                ..List::default()
            });
            all.last_mut()
                .into_iter()
                .zip([set_up])
                .for_each(|(list, set_up)| set_up(list));
        }
        if let Some(&place) = self.by_shape.get(&hasher.finish()) {
            all[place].items.extend(items);
        }
    }

    /// A maze's numbers, or a graph's numbers and names. A word straight before one names it, or else the
    /// heading of its field does.
    fn values(&self, tokens: &[Token<'a>]) -> Vec<Value<'a>> {
        let (mut values, mut field, mut word, mut depth) = (Vec::new(), 0, None, 0);
        let has_separators = tokens.iter().take(WIDEST).any(is_separator);
        for (at, token) in tokens.iter().enumerate() {
            let whole = match *token {
                Token::Number(number) => {
                    Some(number as i32).filter(|_| number.fract() == 0.0 && self.is_maze)
                }
                Token::Name(node) => Some(node as i32),
                other => {
                    depth += i32::from(matches!(other, Token::Open(_)))
                        - i32::from(other == Token::Close);
                    field += usize::from(is_separator(&other) && depth <= 0);
                    word = match other {
                        Token::Word(word) => Some(word),
                        _ => word.filter(|_| matches!(other, Token::Sign('=' | ':'))),
                    };
                    continue;
                }
            };
            let heading = self
                .field_names
                .get(if has_separators { field } else { values.len() })
                .filter(|_| depth <= 0);
            values.push(Value {
                at,
                whole,
                name: word.take().or(heading.copied()).unwrap_or_default(),
            });
        }
        values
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

    /// Each name of a graph. In a maze it is each row and column that are named so, or else any two
    /// numbers that stand side by side.
    fn nodes_among(&self, values: &[Value<'a>]) -> Vec<(Pair, [Value<'a>; 2])> {
        let pair = |one: Value<'a>, other: Value<'a>| {
            Some((
                [one.whole?, other.whole?],
                if one.at < other.at {
                    [one, other]
                } else {
                    [other, one]
                },
            ))
        };
        let named = |nth| {
            values
                .iter()
                .copied()
                .filter(move |value| axis(value.name).is_some_and(|axis| axis.0 == nth))
        };
        if !self.is_maze {
            values
                .iter()
                .filter_map(|&value| Some(([value.whole?, 0], [value; 2])))
                .collect()
        } else if named(0).chain(named(1)).next().is_some() {
            named(0)
                .zip(named(1))
                .filter_map(|(one, other)| pair(one, other))
                .collect()
        } else {
            values
                .windows(2)
                .filter_map(|two| pair(two[0], two[1]))
                .collect()
        }
    }

    /// The nodes of a line, each with its first token, cut wherever other words or another list come between.
    fn runs(&self, tokens: &[Token<'a>], values: &[Value<'a>]) -> Vec<Vec<(Pair, usize)>> {
        let is_plain = |between: &[Token]| {
            !between
                .iter()
                .any(|token| matches!(token, Token::Open(_) | Token::Close))
        };
        // Where records name their rows and columns, their other pairs are something else.
        let are_records = values
            .iter()
            .filter(|value| axis(value.name).is_some())
            .count()
            > 2;
        let has_brackets = !is_plain(tokens) && self.is_maze && !are_records;
        let mut nodes = Vec::new();
        for group in
            values.chunk_by(|one, next| !has_brackets || is_plain(&tokens[one.at..next.at]))
        {
            let is_named = !self.is_maze || group.iter().any(|value| axis(value.name).is_some());
            // Bare numbers pair up from the end, since what is left over at the front is a label.
            let bare = &group[group.len() % 2..];
            match is_named {
                true => nodes.extend(self.nodes_among(group)),
                false if has_brackets && group.len() != 2 => {}
                false => nodes.extend(bare.chunks(2).flat_map(|two| self.nodes_among(two))),
            }
        }
        let mut runs: Vec<Vec<(Pair, usize)>> = Vec::new();
        let mut last: Option<(usize, Option<&str>)> = None;
        for (pair, [first, end]) in nodes {
            let gap = &tokens[last.map_or(0, |(at, _)| at).min(first.at)..first.at];
            let word = words(gap)
                .next_back()
                .filter(|word| *word != "to" && *word != "then");
            let closes = gap.iter().filter(|token| **token == Token::Close).count();
            // In a row of a table, other fields come between a node and its neighbours.
            let skips_a_field =
                is_plain(gap) && gap.iter().filter(|token| is_separator(token)).count() > 1;
            let goes_on = last.is_some_and(|(_, before)| word.is_none() || word == before)
                && !skips_a_field
                && (closes <= usize::from(self.is_maze)
                    || gap.iter().any(|token| matches!(token, Token::Number(_))));
            match runs.last_mut() {
                Some(run) if goes_on => run.push((pair, first.at)),
                _ => runs.push(vec![(pair, first.at)]),
            }
            last = Some((end.at, word));
        }
        runs
    }
}
