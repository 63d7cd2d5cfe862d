//! The first general test: nothing is left over. A reader says which stretches of the text it used, and this
//! looks at the rest for anything that bears on the problem.

use std::collections::HashSet;
use std::ops::Range;

use super::tree::{Tree, without_self};
use crate::formats::lines::lines;
use crate::formats::number::is_number;
use crate::formats::own::graph::fields::pair;
use crate::formats::roles::{end_named, has_any, is_named_h};
use crate::formats::usage::{Mark, Usage};

/// A call with one of these in its name runs a search.
pub const SEARCHING: &str = "search bfs dfs ucs dls star dijk path solve find greedy uniform best beam hill travers cost route plan deep bellman prim kruskal";

/// A call with one of these in its name only looks at what it is given, or keeps it in another type.
const LOOKING: &str = "print show display draw plot plt figure log write assert array get has str visual render heappush";

/// A program's statements and comments, as ranges of its text.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    statements: Vec<(Range<usize>, usize)>,
    comments: Vec<Range<usize>>,
}

/// What was read.
pub struct Subject<'a> {
    pub usage: &'a Usage,
    /// The program that it was read from, if it was.
    pub outline: Option<&'a Outline>,
    /// Whether a word, which may be in quotes, names a node or a cell.
    pub is_node: &'a dyn Fn(&str, bool) -> bool,
    /// How many nodes it has, if it is a graph.
    pub nodes: Option<usize>,
    /// Whether those are numbers, so that any list of numbers could be a table with one for each.
    pub is_numbered: bool,
    /// The ends that a person has named.
    pub ends: &'a [String],
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    is_quoted: bool,
    mark: Mark,
    /// The next sign or letter after it.
    next: char,
}

impl Outline {
    pub fn of(tree: &Tree, text: &str) -> Self {
        let range = |slice: &str| offset(slice, text);
        let statements = tree.statements.iter().filter(|it| !it.is_heading);
        Self {
            statements: statements.map(|it| (range(it.text), it.scope)).collect(),
            comments: tree.comments.iter().map(|comment| range(comment)).collect(),
        }
    }
}

/// A mark for each byte. What bears on the problem, and was not used, is [`Mark::Left`]. The readers saw
/// `text`, which is the `original` with the prose round its code blocks blanked out.
pub fn marks(text: &str, original: &str, subject: &Subject) -> Vec<Mark> {
    let mut marks = subject.usage.marks(text);
    let is_used = |mark: &Mark| *mark >= Mark::Used;
    let data =
        marks.iter().position(is_used).unwrap_or(0)..marks.iter().rposition(is_used).unwrap_or(0);
    if let Some(outline) = subject.outline {
        for word in left_in_code(text, marks.clone(), data.start, outline, subject) {
            marks[offset(word, text).start] = Mark::Left;
        }
    }
    for line in lines(original) {
        let start = line.offset_in(original);
        let range = start..start + line.raw.len();
        if subject.outline.is_none() || text[range.clone()].trim().is_empty() {
            let words = unused_words(line.raw, &marks[range.clone()], false);
            if bears_in_prose(&words, data.contains(&start), subject) {
                marks[range].fill(Mark::Left);
            }
        }
    }
    marks
}

/// A word from each statement that bears on the problem, whose data begins at the byte `data`.
fn left_in_code<'a>(
    text: &'a str,
    mut marks: Vec<Mark>,
    data: usize,
    outline: &Outline,
    subject: &Subject,
) -> Vec<&'a str> {
    for comment in &outline.comments {
        marks[comment.clone()].fill(Mark::Used);
    }
    let first = outline
        .statements
        .iter()
        .find(|(range, _)| range.end > data);
    let (mut left, mut derived, mut has_searched) = (Vec::new(), HashSet::new(), false);
    for (range, scope) in &outline.statements {
        let statement = &text[range.clone()];
        let words = unused_words(statement, &marks[range.clone()], true);
        let is_in_reach = *scope == 0 || first.is_some_and(|first| first.1 == *scope);
        let is_later = is_in_reach && range.start > data;
        // Outside the function that has the data, the same name is another variable.
        let is_a_namesake = first.is_some_and(|first| first.1 != *scope)
            && words.first().is_some_and(|word| word.next == '=');
        let changes = is_later
            && !is_a_namesake
            && changes_variable(statement, &words, subject, has_searched);
        let bearing =
            bearing_in_code(&words, is_in_reach, subject).or(words.first().filter(|_| changes));
        left.extend(bearing.map(|word| word.text));
        if is_later
            && words
                .iter()
                .any(|word| word.next == '(' && has_any(word.text, SEARCHING))
        {
            has_searched = true;
            left.extend(words.iter().filter_map(|word| derived.take(word.text)));
        } else if is_later {
            derived.extend(derived_graph(&words, subject));
        }
    }
    left
}

/// The `H` of `H = G.reverse()`. If a search runs on that, it runs on another graph than the one that was read.
fn derived_graph<'a>(words: &[Word<'a>], subject: &Subject) -> Option<&'a str> {
    let [variable, call, ..] = words else {
        return None;
    };
    let (owner, _) = call.text.split_once('.')?;
    let is_of_it =
        subject.nodes.is_some() && subject.usage.variables.iter().any(|own| own == owner);
    (is_of_it && variable.next == '=' && !only_looks(words)).then_some(variable.text)
}

/// Where a slice stands in the text that it was cut from.
fn offset(slice: &str, text: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

/// A word of a statement that stands unused inside the data, or else a sign of another table or setting.
fn bearing_in_code<'w, 'a>(
    words: &'w [Word<'a>],
    is_in_reach: bool,
    subject: &Subject,
) -> Option<&'w Word<'a>> {
    let is_syntax = |word: &Word| {
        let is_keyword = ["new", "int", "float", "bool", "vec", "dtype"].contains(&word.text);
        "=:".contains(word.next)
            || !word.is_quoted
                && (is_keyword || "([{<".contains(word.next))
                && !is_number(word.text)
    };
    if let Some(word) = words
        .iter()
        .find(|word| word.mark == Mark::Data && !is_syntax(word))
    {
        return Some(word);
    }
    let mut nodes = words
        .iter()
        .filter(|word| (subject.is_node)(word.text, word.is_quoted));
    let numbers = words.iter().filter(|word| is_number(word.text)).count();
    let pairs = words
        .iter()
        .filter(|word| word.text.starts_with('('))
        .count();
    let first = words.first()?;
    let is_table = subject.nodes.is_some_and(|size| numbers >= size.max(3))
        && first.next == '='
        && (subject.is_numbered || is_named_h(first.text));
    // A variable that holds only an end says nothing more, once a person has named that end.
    let is_an_end = matches!(words, [_, only] if subject.ends.iter().any(|end| end == only.text));
    let is_of_costs = has_any(first.text, "cost weight")
        && "=:[".contains(first.next)
        && (numbers + 2 * pairs > 1 + usize::from(first.next == '[')
            || words
                .iter()
                .take(3)
                .any(|word| word.text.starts_with("lambda")));
    match nodes.next() {
        _ if is_an_end || only_looks(words) && !is_of_costs => None,
        Some(node) if is_in_reach || node.is_quoted && (numbers > 0 || nodes.next().is_some()) => {
            Some(node)
        }
        _ => Some(first).filter(|_| is_in_reach && (is_table || is_of_costs)),
    }
}

fn only_looks(words: &[Word]) -> bool {
    let is_call = |word: &&Word| {
        !word.is_quoted && (word.next == '(' || word.text == "print" || word.text == "cout")
    };
    let mut calls = words.iter().filter(is_call);
    calls.any(|call| {
        has_any(call.text, LOOKING)
            || has_any(call.text, SEARCHING) && !has_any(call.text, "add set update")
            || call.text == "cout"
    })
}

/// Whether a statement assigns to what was read, indexes into it or calls it. Once a search has run, a
/// statement without a literal is only drawing the result.
fn changes_variable(
    statement: &str,
    words: &[Word],
    subject: &Subject,
    has_searched: bool,
) -> bool {
    let statement = without_self(statement.trim_start_matches("del "));
    let begins_with = |name: &String| {
        let rest = statement.strip_prefix(name.as_str());
        rest.is_some_and(|rest| {
            rest.trim_start()
                .starts_with(['.', '[', '(', '=', '+', '-'])
        })
    };
    let is_unread = words
        .first()
        .is_some_and(|word| word.text.as_ptr() <= statement.as_ptr());
    let has_literal = || {
        words
            .iter()
            .take_while(|word| word.next != '=')
            .skip(1)
            .all(|word| word.is_quoted || is_number(word.text))
    };
    subject.usage.variables.iter().any(begins_with)
        && is_unread
        && (!only_looks(words) || words[0].next == '[')
        && (!has_searched || has_literal())
}

/// A line bears if it names two nodes or a node and a number, is only numbers, or has one inside the data.
fn bears_in_prose(words: &[Word], is_inside: bool, subject: &Subject) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| words.iter().filter(|word| test(word.text)).count();
    let (numbers, cells) = (count(&is_number), count(&|word| word.starts_with('(')));
    let nodes = count(&|word| !is_number(word) && (subject.is_node)(word, true));
    let ends = count(&|word| end_named(word).is_some());
    let is_of_costs = words
        .first()
        .is_some_and(|word| word.next == ':' && has_any(word.text, "cost weight"));
    let is_mostly_of_a_node = nodes > 0 && (numbers + nodes) * 2 >= words.len();
    // Two numbers may be a cell.
    let names_an_end = ends > 0 && (nodes > 0 || cells > 0 || numbers > 1);
    let has_data = numbers > 0 && (is_inside || is_of_costs || numbers == words.len());
    nodes > 1 || is_mostly_of_a_node || names_an_end || has_data
}

/// The names, the numbers, the pairs such as `(1, 2)` and, in code, the strings that are not marked as used.
fn unused_words<'a>(text: &'a str, marks: &[Mark], is_code: bool) -> Vec<Word<'a>> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
    let (mut words, mut at) = (Vec::new(), 0);
    while let Some(skipped) = marks[at..].iter().position(|&mark| mark < Mark::Used) {
        at += skipped;
        let Some(rest) = text.get(at..) else {
            at += 1;
            continue;
        };
        let is_quote = is_code
            && rest.starts_with(['"', '\''])
            && marks.get(at + 1) < Some(&Mark::Used)
            && (at == 0 || marks[at - 1] < Mark::Used);
        let closing = is_quote
            .then(|| {
                rest.bytes()
                    .skip(1)
                    .take(400)
                    .position(|byte| byte == rest.as_bytes()[0])
            })
            .flatten();
        let cell =
            pair(rest).filter(|_| marks[at + 1] < Mark::Used && !text[..at].ends_with(is_in_word));
        let (word, length) = match (closing, cell) {
            (Some(end), _) => (&rest[1..=end], end + 2),
            (_, Some((_, after))) => (&rest[..rest.len() - after.len()], rest.len() - after.len()),
            _ => {
                let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
                (word.trim_end_matches('.'), word.len().max(1))
            }
        };
        if word.contains(char::is_alphanumeric) && word != "\\n" {
            let next = rest[length..].trim_start().chars().next().unwrap_or(' ');
            words.push(Word {
                text: word,
                is_quoted: closing.is_some(),
                mark: marks[at],
                next,
            });
        }
        at += length;
    }
    words
}
