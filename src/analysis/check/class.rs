//! The answers of a whole class in one table: a row for each student, with an id and then the answer.

use std::collections::HashSet;

use super::assignment::Assignment;
use super::choosing;
use super::reading::{self, is_known};

/// How many rows are looked at to tell a class from one answer.
const SAMPLE: usize = 12;

const ID_HEADINGS: [&str; 8] = [
    "id", "student", "name", "user", "login", "email", "file", "number",
];
const ANSWER_HEADINGS: [&str; 4] = ["answer", "response", "output", "trace"];

pub struct Row {
    pub id: String,
    pub answer: String,
}

/// The rows of a CSV file, without its title and its headings. An answer that fills several fields keeps
/// their headings, if they have any.
pub fn rows(text: &str) -> Vec<Row> {
    let mut records = records(text);
    let headings = records.iter().take(3).position(|fields| is_heading(fields));
    let headings = headings
        .and_then(|nth| records.drain(..=nth).next_back())
        .unwrap_or_default();
    // A line with nothing after its first field is a title, unless a student's row stands above it.
    let titles = records
        .iter()
        .take_while(|fields| fields.len() < 2 && headings.is_empty())
        .count();
    let row = |fields: Vec<String>| {
        let (id, fields) = (fields[0].clone(), &fields[1..]);
        let labelled = |(heading, field): (&String, &String)| format!("{heading}: {field}");
        let answer = match headings.len() > 2 && fields.len() < headings.len() {
            true => headings[1..]
                .iter()
                .zip(fields)
                .filter(|(_, field)| !field.is_empty())
                .map(labelled)
                .collect::<Vec<_>>()
                .join("\n"),
            false => fields.join(", "),
        };
        Row { id, answer }
    };
    records.into_iter().skip(titles).map(row).collect()
}

/// The fields of each row that has any, without the empty ones at its end.
fn records(text: &str) -> Vec<Vec<String>> {
    // An id holds no separator, so the file's own is the first to come up in a row.
    let first_in = |line: &str| line.bytes().find(|byte| b",;\t".contains(byte));
    let firsts: Vec<u8> = text.lines().filter_map(first_in).take(SAMPLE).collect();
    let separator = b"\t;,"
        .iter()
        .copied()
        .max_by_key(|own| firsts.iter().filter(|&first| first == own).count());
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(separator.unwrap_or(b','));
    let fields = |record: csv::StringRecord| {
        let mut fields: Vec<String> = record.iter().map(String::from).collect();
        fields.truncate(fields.iter().rposition(|field| !field.is_empty())? + 1);
        Some(fields)
    };
    reader
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .filter_map(fields)
        .collect()
}

fn is_heading(fields: &[String]) -> bool {
    let words = |field: &String| {
        field
            .to_lowercase()
            .split(|c: char| !c.is_alphanumeric())
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let names_the_ids = words(&fields[0])
        .iter()
        .all(|word| ID_HEADINGS.contains(&word.as_str()));
    let names_the_answers = |field: &String| {
        words(field).iter().all(|word| {
            word.len() > 1 && (is_known(word) || ANSWER_HEADINGS.contains(&word.as_str()))
        })
    };
    fields.len() > 1 && (names_the_ids || fields[1..].iter().all(names_the_answers))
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
    let rows = rows(head);
    let is_an_id = |id: &str| {
        !id.split(|c: char| !c.is_alphanumeric()).any(is_known)
            && assignment
                .problem
                .graph()
                .is_none_or(|graph| graph.node(id).is_none() || id.parse::<u32>().is_ok())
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
        let reading = reading::read(&row.answer, &assignment.problem).await;
        whole.push(choosing::has_start_and_goal(&reading, assignment));
    }
    // The rows of one answer's table are numbered too, but its first row is not yet at the goal.
    let counts_steps = ["0", "1"].contains(&rows[0].id.as_str()) && !whole[0];
    !counts_steps
        && whole.iter().filter(|&&is_whole| is_whole).count() >= rows.len().div_ceil(3).max(2)
}
