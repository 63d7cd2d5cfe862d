//! The marks that number the parts of a question, such as `1)`, `(c)` and `Q1a:`. They are no nodes and no
//! amounts.

use super::names::Names;
use super::vocabulary::is_one_of;

/// What follows each mark of a line that begins with one.
pub fn parts<'a>(line: &'a str, names: &Names) -> Option<Vec<&'a str>> {
    let line = line.trim();
    let word = line.split([' ', '\t']).next()?;
    // In `a)SBCG` no space follows the mark.
    let bracket = word
        .find(')')
        .filter(|at| word[at + 1..].starts_with(char::is_alphanumeric));
    let (mark, rest) = line.split_at(bracket.map_or(word.len(), |at| at + 1));
    let mut rest = Some(rest.trim_start()).filter(|rest| !rest.is_empty())?;
    if is_one_of(mark, &["question", "part", "task", "exercise"]) {
        let (number, rest) = rest.split_once(' ')?;
        return (number.len() < 6).then(|| vec![rest]);
    } else if !is_a_mark(mark, names) {
        return None;
    }
    let (mut parts, mut mark) = (Vec::new(), mark.to_owned());
    // The `2)` of `(1, 2)` closes a bracket.
    let is_balanced = |part: &str| part.matches('(').count() == part.matches(')').count();
    while let Some(next) = successor(&mark)
        && let Some((part, after)) = rest.split_once(&format!(" {next}"))
        && is_balanced(part)
    {
        parts.push(part);
        (mark, rest) = (next, after);
    }
    parts.push(rest);
    Some(parts)
}

/// Whether a word is like `Q1` or `1b`, which no sentence or list holds.
pub fn names_a_question(word: &str) -> bool {
    let number = word.strip_prefix(['Q', 'q']).unwrap_or(word);
    let letter = number.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_numbered = number.starts_with(|c: char| c.is_ascii_digit());
    is_numbered
        && match letter.trim_matches(['(', ')']) {
            "" => number != word,
            letter => is_a_counter(letter),
        }
}

fn is_a_counter(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'f']) || ["i", "ii", "iii", "iv"].contains(&word)
}

fn is_a_mark(word: &str, names: &Names) -> bool {
    let core = word.trim_end_matches([')', '.', ':']);
    let is_a_number = |core: &str| core.parse::<u32>().is_ok();
    match (core.strip_prefix('('), word[core.len()..].chars().next()) {
        (None, _) if names_a_question(core) => !names.could_be(core),
        (None, Some(')')) => is_a_number(core) || is_a_counter(&core.to_lowercase()),
        (None, Some('.')) if is_a_number(core) => true,
        (None, Some('.')) => is_a_counter(core) && !names.could_be(core),
        (Some(core), Some(')')) => is_a_counter(core) && !names.could_be(core),
        _ => false,
    }
}

/// The mark that may follow on the same line. A number with a full stop could end a sentence there.
fn successor(mark: &str) -> Option<String> {
    let mut front = mark.to_owned();
    let (end, own) = (front.pop()?, front.pop()?);
    let next = char::from_u32(u32::from(own) + 1)?;
    (end == ')' && next.is_ascii_alphanumeric() || end == '.' && next.is_ascii_lowercase())
        .then(|| format!("{front}{next}{end}"))
}
