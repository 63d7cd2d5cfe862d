//! The answers of a whole class in one table: a row for each student, with an id and then the answer.

use std::collections::HashSet;

use pathrace::engine::DynProblem;

use super::assignment::Assignment;
use super::choosing;
use super::reading::{self, is_known, names_a_part, names_a_question};

pub const SEVERAL_ANSWERS: &str = "This looks like the answers of several students, one in each row. Check one at a time, or give the command the flag --rows.";

/// How many rows are looked at to tell a class from one answer.
const SAMPLE: usize = 12;

#[rustfmt::skip]
const ID_HEADINGS: [&str; 18] = [
    "id", "student", "name", "surname", "user", "username", "login", "email", "mail", "file", "number", "no",
    "matric", "matriculation", "roll", "candidate", "group", "timestamp",
];
const ANSWER_HEADINGS: [&str; 5] = ["answer", "response", "output", "trace", "question"];
/// These may stand in a heading, and do not make one.
#[rustfmt::skip]
const FILLERS: [&str; 13] = [
    "first", "last", "full", "family", "given", "e", "address", "of", "the", "your", "nodes", "final", "total",
];

pub struct Row {
    pub id: String,
    pub answer: String,
}

/// The rows of a CSV file, without its headings and a title above those. Any other row may be a student's.
pub fn rows(text: &str, problem: &DynProblem) -> Vec<Row> {
    let mut records = records(text);
    let place = records
        .iter()
        .take(3)
        .position(|fields| are_headings(fields));
    let headings = place.map(|nth| records.remove(nth)).unwrap_or_default();
    let is_a_list = reading::list_test(text, problem);
    let rows = records.iter().enumerate();
    rows.filter(|(nth, fields)| fields.len() > 1 || Some(*nth) >= place)
        .map(|(_, fields)| Row::of(fields, &headings, &is_a_list))
        .collect()
}

impl Row {
    fn of(fields: &[String], headings: &[String], is_a_list: impl Fn(&str) -> bool) -> Self {
        let heading = |nth: usize| headings.get(nth).map_or("", String::as_str);
        let (mut ids, mut answers): (Vec<usize>, Vec<usize>) =
            (0..fields.len()).partition(|&nth| nth == 0 || names_the_ids(heading(nth)));
        // A form puts the time of each answer first.
        if ids.len() > 1 {
            ids.retain(|&nth| !heading(nth).eq_ignore_ascii_case("timestamp"));
        }
        answers.retain(|&nth| !fields[nth].is_empty());
        let field = |&nth: &usize| fields[nth].as_str();
        let lines: Vec<String> = match headings.len() > 2 && fields.len() <= headings.len() {
            true => answers
                .iter()
                .map(|nth| labelled(heading(*nth), field(nth)))
                .collect(),
            // A list without quotes is cut into a field for each node, and must be joined again.
            false => Vec::from_iter(answers.iter().map(field))
                .chunk_by(|one, next| !is_a_list(one) && !is_a_list(next))
                .map(|pieces| pieces.join(", "))
                .collect(),
        };
        Self {
            id: Vec::from_iter(ids.iter().map(field)).join(" "),
            answer: lines.join("\n"),
        }
    }
}

/// A field after the words of its heading that say what it is. The others could be read as nodes or numbers.
fn labelled(heading: &str, field: &str) -> String {
    let words = heading.split(|c: char| !c.is_alphanumeric() && c != '*');
    let telling: Vec<&str> = words
        .filter(|word| is_known(word) && *word != "G")
        .collect();
    match telling.is_empty() {
        true => field.into(),
        false => format!("{}: {field}", telling.join(" ")),
    }
}

/// The fields of each row that has any, without the empty ones at its end.
fn records(text: &str) -> Vec<Vec<String>> {
    // An id holds no separator, so the file's own is the first to come up in a row.
    let first_in = |line: &str| line.chars().find(|&c| ",;\t".contains(c));
    let firsts: Vec<char> = text.lines().filter_map(first_in).take(SAMPLE).collect();
    let uses = |own: &char| firsts.iter().filter(|&first| first == own).count();
    let separator = "\t;,".chars().max_by_key(uses).unwrap_or(',');
    let (mut records, mut rest) = (vec![Vec::new()], text.trim_start_matches('\u{feff}'));
    while !rest.is_empty() {
        let (field, after) = first_field(rest, [separator, '\n', '\r']);
        let last = records.len() - 1;
        records[last].push(field);
        records.extend((!after.starts_with(separator)).then(Vec::new));
        rest = after.get(1..).unwrap_or_default();
    }
    let trimmed = |mut fields: Vec<String>| {
        fields.truncate(fields.iter().rposition(|field| !field.is_empty())? + 1);
        Some(fields)
    };
    records.into_iter().filter_map(trimmed).collect()
}

/// The field that a text begins with, and the text from its end on. A quote that is not closed at the end of
/// a field counts for nothing, since it would swallow the rows below it.
fn first_field(text: &str, ends: [char; 3]) -> (String, &str) {
    let inside = text.trim_start_matches(' ').strip_prefix('"');
    if let Some(inside) = inside {
        let mut quotes = inside.match_indices('"').map(|quote| quote.0);
        while let Some(at) = quotes.next() {
            let after = inside[at + 1..].trim_start_matches(' ');
            if after.is_empty() || after.starts_with(ends) {
                return (inside[..at].trim().replace("\"\"", "\""), after);
            } else if quotes.next() != Some(at + 1) {
                break;
            }
        }
    }
    let text = inside.unwrap_or(text);
    let (field, after) = text.split_at(text.find(ends).unwrap_or(text.len()));
    (field.trim().into(), after)
}

/// Whether a field has words that pass a test, and besides those only fillers.
fn is_made_of(field: &str, test: impl Fn(&str) -> bool) -> bool {
    let field = field.to_lowercase();
    let words = field.split(|c: char| !c.is_alphanumeric());
    let mut words = words
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
        .peekable();
    words.peek().is_some() && words.all(test)
}

fn names_the_ids(field: &str) -> bool {
    is_made_of(field, |word| ID_HEADINGS.contains(&word))
}

fn are_headings(fields: &[String]) -> bool {
    let names_an_answer = |word: &str| {
        names_a_part(word) || names_a_question(word) || ANSWER_HEADINGS.contains(&word)
    };
    let is_a_heading = |field: &String| is_made_of(field, names_an_answer);
    fields.len() > 1 && (names_the_ids(&fields[0]) || fields[1..].iter().all(is_a_heading))
}

/// Whether a text has several rows with an id and a whole answer each.
pub async fn is_a_class(text: &str, assignment: &Assignment) -> bool {
    let lines = text
        .split_inclusive('\n')
        .take(SAMPLE)
        .take_while(|line| line.len() < 100_000);
    let head = &text[..lines.map(str::len).sum()];
    let has_id = |line: &&str| {
        line.split_once([',', ';', '\t'])
            .is_some_and(|(id, _)| !id.contains([':', '=', '(', '[', '{']))
    };
    if head.lines().filter(has_id).count() < 2 {
        return false;
    }
    let mut rows = rows(head, &assignment.problem);
    rows.retain(|row| !row.answer.is_empty());
    let is_an_id = |id: &str| {
        !id.split(|c: char| !c.is_alphanumeric()).any(is_known)
            && (assignment.problem.node_named(id).is_none() || id.parse::<u32>().is_ok())
    };
    let ids: HashSet<&str> = rows
        .iter()
        .map(|row| row.id.as_str())
        .filter(|id| is_an_id(id))
        .collect();
    if ids.len() < rows.len().max(2) {
        return false;
    }
    let mut whole = Vec::new();
    for row in &rows {
        let reading = reading::read(&row.answer, assignment).await;
        whole.push(choosing::has_start_and_goal(&reading, assignment));
    }
    // The rows of one answer's table are numbered too, but its first row is not yet at the goal.
    let counts_steps = ["0", "1"].contains(&rows[0].id.as_str()) && !whole[0];
    !counts_steps
        && whole.iter().filter(|&&is_whole| is_whole).count() >= rows.len().div_ceil(3).max(2)
}
