//! The lists of a text in words, so that the user can say which is the trace.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Candidate;
use crate::analysis::check::assignment::Assignment;
use crate::analysis::check::reading::{Item, List, Place};
use crate::analysis::words::{Spelling, count};

const MOST_OFFERS: usize = 30;

/// Where some items of a list stand, as in `lines 3 to 40, numbers 2 and 3`.
pub fn describe(list: &List, items: &[Item], assignment: &Assignment) -> String {
    let lines = items.iter().map(|item| item.line);
    let lines = match [lines.clone().min(), lines.max()].map(|line| count(line.unwrap_or(1))) {
        [first, last] if first == last => format!("line {first}"),
        [first, last] => format!("lines {first} to {last}"),
    };
    match list.place {
        Place::Run | Place::Column(0) => lines,
        Place::Column(nth) if assignment.problem.cells().is_some() => {
            format!("{lines}, numbers {} and {}", nth + 1, nth + 2)
        }
        Place::Column(nth) => format!("{lines}, name {}", nth + 1),
        Place::AllOfEachLine => format!("{lines}, all on each line"),
        Place::FirstOfEachLine => format!("{lines}, the first on each line"),
        Place::LastOfEachLine => format!("{lines}, the last on each line"),
        Place::Sentences => format!("{lines}, as the sentences tell it"),
        Place::Grid => format!("{lines}, as a table"),
    }
}

/// Each list's number and description. Those that look like a search come first, and then the longest.
pub fn offers(
    lists: &[List],
    candidates: &[Candidate],
    assignment: &Assignment,
) -> Vec<(usize, String)> {
    let tried: HashSet<usize> = candidates.iter().map(|candidate| candidate.list).collect();
    let is_offered = |number: &usize| {
        lists[*number].items.len() > 1 && (tried.contains(number) || lists[*number].is_column())
    };
    let mut numbers: Vec<usize> = (0..lists.len()).filter(is_offered).collect();
    numbers.sort_by_key(|number| Reverse((tried.contains(number), lists[*number].items.len())));
    let offer = |number: usize| {
        let list = &lists[number];
        let size = assignment.problem.counted(list.items.len());
        (
            number,
            format!("{} ({size})", describe(list, &list.items, assignment)),
        )
    };
    numbers.into_iter().take(MOST_OFFERS).map(offer).collect()
}
