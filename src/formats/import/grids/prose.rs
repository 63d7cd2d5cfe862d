//! Tells a title or a remark from a row of the grid. A doubtful line counts as a row, so that it is
//! reported rather than lost.

use std::collections::HashSet;

use crate::formats::import::table::cell_text;
use crate::formats::lines::SEPARATORS;

/// Words that a spreadsheet has in its cells.
const CELL_WORDS: [&str; 8] = [
    "start", "goal", "end", "exit", "finish", "wall", "true", "false",
];

/// Whether a line is prose. It is not if it resembles `neighbour`, a nearby line that may be a row.
pub(in crate::formats) fn is_prose(line: &str, neighbour: Option<&str>) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !is_symbol(c);
    let mut letters = line.chars().filter(|&c| is_letter(c));
    let has_a_word = line
        .chars()
        .zip(line.chars().skip(1))
        .any(|(one, next)| one.is_alphabetic() && next.is_alphabetic());
    let has_words = has_a_word
        && letters
            .next()
            .is_some_and(|first| letters.any(|other| other != first));
    if !has_words || neighbour.is_some_and(|row| lines_up(line, row) || is_drawn_alike(line, row)) {
        return false;
    }
    let width = visible_chars(line).count();
    let cells = visible_chars(line).filter(|&c| is_symbol(c)).count();
    if neighbour.is_some_and(|row| visible_chars(row).count() == width) {
        cells * 2 < width
    } else {
        cells * 3 < width * 2
    }
}

/// Whether a line is a sentence and not code, even though it may have brackets or quotes in it.
pub(super) fn is_sentence(line: &str) -> bool {
    line.starts_with(char::is_uppercase)
        && !line.contains(['=', ';', '{'])
        && line.matches(['(', '[']).count() == line.matches([')', ']']).count()
        && line.matches('"').count().is_multiple_of(2)
        && is_prose(line, None)
}

fn is_symbol(c: char) -> bool {
    matches!(
        c,
        '.' | '#' | '%' | '*' | '█' | '0'..='9' | 'S' | 'G' | 's' | 'g'
    )
}

fn visible_chars(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|c| !c.is_whitespace() && !",;\"".contains(*c))
}

/// Whether two lines are drawn with the same few characters.
fn is_drawn_alike(line: &str, row: &str) -> bool {
    let theirs: HashSet<char> = visible_chars(row).collect();
    let shared = visible_chars(line).filter(|c| theirs.contains(c)).count();
    let width = visible_chars(line).count();
    let different = visible_chars(line)
        .chain(theirs)
        .collect::<HashSet<_>>()
        .len();
    shared * 2 >= width && different <= 7
        || shared > 0 && different <= 5 && width == visible_chars(row).count()
}

/// Whether a line has cells in the same columns as a row, whatever else it holds.
fn lines_up(line: &str, row: &str) -> bool {
    SEPARATORS.into_iter().chain([' ']).any(|by| {
        let theirs: HashSet<&str> = row
            .split(by)
            .map(cell_text)
            .filter(|cell| !cell.is_empty())
            .collect();
        let is_cell = |field: &&str| {
            matches!(field.as_bytes(), &[only] if is_symbol(only.into()))
                || theirs.contains(field)
                || CELL_WORDS
                    .iter()
                    .any(|word| word.eq_ignore_ascii_case(field))
        };
        let fields = line.split(by).count();
        let cells = line.split(by).map(cell_text).filter(is_cell).count();
        // Spaces also separate the words of a title such as "Maze 2", so most fields must be cells.
        let enough = if by == ' ' { fields / 2 + 1 } else { 1 };
        fields > 1 && fields == row.split(by).count() && cells >= enough
    })
}
