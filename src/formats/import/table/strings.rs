//! Rows that a program keeps in strings.

use std::collections::HashSet;

use super::LOOSE_LIMIT;
use crate::engine::MAX_SIDE;
use crate::formats::import::tree::Value;

/// Lines of text, each with its number.
pub(super) type StringRows = Vec<(usize, String)>;

/// The lines in some strings, if they look like rows and not like messages.
pub(super) fn rows_in(strings: &[&Value]) -> Option<StringRows> {
    let lines = lines_of(strings);
    let sample = || lines.iter().take(50).map(|(_, text)| text.trim());
    let marks: HashSet<char> = sample()
        .flat_map(|text| text.chars().take(MAX_SIDE))
        .collect();
    let widths = || sample().map(|text| text.chars().count());
    let is_repeated = |usual| widths().filter(|&width| width == usual).count() > 1;
    let is_even = usual_width(widths()).is_some_and(is_repeated);
    let letters = marks.iter().filter(|mark| mark.is_lowercase()).count();
    let is_drawn = letters <= 4 && marks.len() <= if is_even { 16 } else { 6 };
    (lines.len() > 1 && is_drawn).then_some(lines)
}

/// The width that at least half of the rows have.
pub(super) fn usual_width(widths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut widths: Vec<usize> = widths.collect();
    widths.sort_unstable();
    let middle = *widths.get(widths.len() / 2)?;
    (widths.iter().filter(|&&width| width == middle).count() * 2 >= widths.len()).then_some(middle)
}

/// Splits strings at real and escaped line breaks. A string with neither is one line.
fn lines_of(strings: &[&Value]) -> StringRows {
    let mut lines = Vec::new();
    for string in strings {
        let text = string.text;
        let first = lines.len();
        for (number, line) in (string.line()..).zip(text.lines()).take(LOOSE_LIMIT) {
            let pieces = line.trim_end_matches('\\').split("\\n").take(LOOSE_LIMIT);
            lines.extend(
                pieces
                    .map(|row| (number, row.replace("\\r", "").replace("\\t", "\t")))
                    .filter(|(_, row)| !row.is_empty()),
            );
        }
        // A first row on the same line as the opening quote lacks the indentation of the rows below, so
        // it is padded to line up with them.
        if let [top, below @ ..] = &mut lines[first..]
            && top.0 == string.line()
            && text.contains('\n')
        {
            let excess = |(_, row): &(usize, String)| {
                (row.len() - row.trim_start().len()).min(row.len().saturating_sub(top.1.len()))
            };
            let indent = below
                .iter()
                .filter(|(_, row)| !row.trim().is_empty())
                .map(excess)
                .min();
            top.1.insert_str(0, &" ".repeat(indent.unwrap_or(0)));
        }
        if lines.len() > LOOSE_LIMIT {
            break;
        }
    }
    lines
}
