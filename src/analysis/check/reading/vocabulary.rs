//! What the words around a node or a number say about it.

use pathrace::engine::Algorithm;

use super::tokens::{Token, words};

/// What words make of a list, the least likely to be the trace first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// A table of `h`, or the graph's edges.
    Given,
    Distances,
    Frontier,
    /// Added to the frontier, or named beside another node.
    Aside,
    /// The start or the goal in a sentence.
    Mention,
    Path,
    #[default]
    Unlabelled,
    Taken,
}

/// A word has the role of the first stem that it begins with.
#[rustfmt::skip]
const ROLES: [(Role, &[&str]); 7] = [
    (Role::Taken, &[
        "visit", "expan", "pop", "heappop", "explor", "current", "dequeu", "closed", "tak", "took", "process",
        "order", "travers", "select", "extract", "remov", "settl", "chos",
    ]),
    (Role::Path, &["path", "solution", "route"]),
    (Role::Aside, &[
        "neighbo", "child", "successor", "parent", "predecessor", "skip", "stale", "already", "push", "heappush",
        "enqueu", "queued", "queuing", "add", "insert", "updat", "relax", "generat", "discover", "edge",
        "unvisit", "unexplor",
    ]),
    (Role::Frontier, &["frontier", "fringe", "open", "queue", "stack", "heap", "agenda", "pq"]),
    (Role::Mention, &["from", "between", "start", "source", "goal", "target", "destination", "size"]),
    (Role::Distances, &["dist", "costs"]),
    (Role::Given, &["heuristic", "h1", "h2", "h3", "h4"]),
];

/// What words call a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    G,
    H,
    F,
    Priority,
    Cost,
    /// A cost, or a count of steps or nodes.
    Length,
    Depth,
    /// A word such as “steps” or “total”, which may also count expansions.
    Count,
    Tick,
    Unlabelled,
    /// A time, a size, or anything else that is no part of an answer.
    Other,
}

#[rustfmt::skip]
const LABELS: [(Label, &[&str]); 8] = [
    (Label::Other, &[
        "time", "sec", "memory", "size", "space", "limit", "bound", "threshold", "weight", "edge", "max",
    ]),
    (Label::H, &["heuristic", "estimat"]),
    (Label::Priority, &["priorit"]),
    (Label::Cost, &["cost", "price", "coût", "custo", "kosten"]),
    (Label::Length, &["len", "dist"]),
    (Label::Depth, &["depth", "level"]),
    (Label::Count, &["steps", "moves", "hops", "total"]),
    (Label::Tick, &["tick", "step", "iter"]),
];

#[rustfmt::skip]
const SEARCHES: [(Algorithm, &[&str]); 7] = [
    (Algorithm::IdaStar, &["ida*", "idastar", "ida star", "deepening a*"]),
    (Algorithm::Iddfs, &["iddfs", "ids", "iterative deepening"]),
    (Algorithm::Bfs, &["bfs", "breadth"]),
    (Algorithm::Dfs, &["dfs", "depth first"]),
    (Algorithm::Dijkstra, &["dijkstra", "dijkstras", "ucs", "uniform"]),
    (Algorithm::AStar, &["a*", "astar", "star"]),
    (Algorithm::Greedy, &["greedy", "gbfs", "best first"]),
];

pub fn begins(word: &str, stem: &str) -> bool {
    let head = word.as_bytes().get(..stem.len());
    head.is_some_and(|head| head.eq_ignore_ascii_case(stem.as_bytes()))
}

pub fn is_one_of(word: &str, others: &[&str]) -> bool {
    others.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn look_up<T: Copy>(table: &[(T, &[&str])], word: &str) -> Option<T> {
    let has_stem = |(_, stems): &&(T, &[&str])| stems.iter().any(|stem| begins(word, stem));
    table.iter().find(has_stem).map(|row| row.0)
}

pub fn role_of(word: &str) -> Option<Role> {
    look_up(&ROLES, word).or((word == "h").then_some(Role::Given))
}

pub fn label_of(word: &str) -> Option<Label> {
    match word {
        "g" | "G" => Some(Label::G),
        "h" | "H" => Some(Label::H),
        "f" | "F" => Some(Label::F),
        _ => look_up(&LABELS, word),
    }
}

/// Whether a word says something about a search, so that it is nobody's name.
pub fn is_known(word: &str) -> bool {
    role_of(word).is_some()
        || label_of(word).is_some()
        || search_in(&[Token::Word(word)]).is_some()
        || is_one_of(
            word,
            &["node", "nodes", "vertex", "cell", "state", "none", "null"],
        )
}

/// Whether a word could head a part of an answer.
pub fn names_a_part(word: &str) -> bool {
    use Role::*;
    matches!(role_of(word), Some(Taken | Path | Frontier | Distances))
        || matches!(label_of(word), Some(Label::Cost | Label::Length))
}

/// The search that a line names.
pub fn search_in(tokens: &[Token]) -> Option<Algorithm> {
    let is_named = |name: &&str| {
        let (first, second) = name.split_once(' ').unwrap_or((name, ""));
        let mut rest = words(tokens).skip_while(|word| !word.eq_ignore_ascii_case(first));
        rest.next().is_some()
            && (second.is_empty() || rest.next().is_some_and(|next| begins(next, second)))
    };
    words(tokens).next()?;
    let named = SEARCHES
        .iter()
        .find(|(_, names)| names.iter().any(is_named));
    named.map(|row| row.0)
}

/// The role that the tokens before a node give it. In “path from S to G: …” the ends only say which path
/// it is, so such words count only if the node `is_alone`.
pub fn role_after(before: &[Token], is_alone: bool) -> Option<Role> {
    let field = before.rsplit(|token| *token == Token::NextField).next()?;
    let is_value = |token: &Token| matches!(token, Token::Name(..) | Token::Number(_));
    let counts_ticks = || words(before).any(|word| begins(word, "tick") || begins(word, "iter"));
    let mut phrases = field.rsplit(is_value).take(30).enumerate();
    let role = phrases.find_map(|(nth, phrase)| role_of_phrase(phrase, is_alone, nth == 0));
    role.or_else(|| (is_alone && counts_ticks()).then_some(Role::Taken))
}

fn role_of_phrase(phrase: &[Token], is_alone: bool, is_nearest: bool) -> Option<Role> {
    let roles = words(phrase).rev().filter_map(role_of);
    let mut roles = roles.filter(|role| match role {
        Role::Mention => is_alone,
        // Further off, such a word belongs to a number.
        Role::Given | Role::Distances => is_nearest,
        _ => true,
    });
    let nearest = roles.next()?;
    let verb = roles.find(|role| matches!(role, Role::Taken | Role::Aside | Role::Path));
    Some(match (nearest, verb) {
        // A “traversal path” or a “path taken” may be either.
        (Role::Path, Some(Role::Taken)) | (Role::Taken, Some(Role::Path)) => Role::Unlabelled,
        (Role::Frontier | Role::Given | Role::Distances, Some(verb)) => verb,
        (role, _) => role,
    })
}

/// Which number of a pair a word names, and whether it speaks of rows and columns or of x and y.
pub fn axis(word: &str) -> Option<(usize, bool)> {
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

/// What follows a label such as `Path:`, if a line has one.
pub fn after_path_label<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<&'a [Token<'b>]> {
    let is_the_label = |two: &[Token]| {
        two[1].is_colon()
            && matches!(two[0], Token::Word(word) if is_one_of(word, &["path", "route", "solution"]))
    };
    Some(&tokens[tokens.windows(2).position(is_the_label)? + 2..])
}

/// Whether a line says that there is no path.
pub fn denies_a_path(tokens: &[Token]) -> bool {
    let is_path = |word: &str| role_of(word) == Some(Role::Path);
    let mut pairs = words(tokens).zip(words(tokens).skip(1));
    let is_empty = matches!(
        after_path_label(tokens),
        Some([Token::Open(_), Token::Close, ..])
    );
    is_empty
        || pairs.any(|(one, next)| match one.to_lowercase().as_str() {
            "no" => is_path(next),
            "not" => is_one_of(next, &["found", "exist", "reachable"]),
            _ => is_path(one) && is_one_of(next, &["none", "null"]) || begins(next, "unreachable"),
        })
}
