//! What is plainly a piece of the answer, and was read as none of its parts. It is shown as unread.

use std::collections::HashSet;

use super::{Mark, Marked};
use crate::analysis::check::answer::Answer;
use crate::analysis::check::reading::{Amount, Label, Role};

/// The last row of numbers, or line with a number for each of several nodes, that is not on the `judged`
/// lines. Those that come before the last pick are steps on the way, and `h` only restates the problem.
pub fn numbers(answer: &Answer, judged: &[u32], pick_lines: &[u32]) -> Option<Marked> {
    let reading = answer.reading;
    let is_keyed = |line: &&[Amount]| {
        line.len() > 2
            && !reading.has_numbered_nodes
            && line.windows(2).all(|two| two[0].owner != two[1].owner)
            && pick_lines.binary_search(&line[0].line).is_err()
    };
    let lines = reading.amounts.chunk_by(|one, next| one.line == next.line);
    let keyed = lines
        .filter(is_keyed)
        .map(|line| (line[0].line, line[0].label));
    let rows = reading.rows.iter().filter(|row| {
        let may_be_nodes = reading.has_numbered_nodes && row.label == Label::Unlabelled;
        !may_be_nodes && (row.heading.is_some() || pick_lines.binary_search(&row.line).is_err())
    });
    let is_on_the_way =
        |line| matches!(*pick_lines, [first, .., last] if (first..last).contains(&line));
    let given = reading.lists.iter().filter(|list| list.role == Role::Given);
    let given: HashSet<u32> = given.map(|list| list.items[0].line).collect();
    let is_left = |&(line, label): &(u32, Label)| {
        label != Label::H
            && !given.contains(&line)
            && answer.covers(line)
            && !is_on_the_way(line)
            && judged.binary_search(&line).is_err()
    };
    let (line, _) = rows
        .map(|row| (row.line, row.label))
        .chain(keyed)
        .filter(is_left)
        .max_by_key(|found| found.0)?;
    let said = format!("The numbers in line {line} were not judged.");
    Some(Marked::new(Mark::Unread, said).on(vec![line]))
}

/// A label such as `Path:` below the picks, in an answer where no path was found.
pub fn path(answer: &Answer, pick_lines: &[u32]) -> Option<Marked> {
    let is_left = |&line: &u32| answer.covers(line) && pick_lines.last() < Some(&line);
    let line = answer.reading.labels_a_path.filter(is_left)?;
    let said = format!("The path in line {line} could not be read.");
    Some(Marked::new(Mark::Unread, said).on(vec![line]))
}
