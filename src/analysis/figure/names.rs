//! How a node's name is written beside it: on a few short lines, and never like another node's.

/// In letters. A line runs on past the usual length only to finish a word.
const USUAL_LINE: usize = 13;
const LONGEST_LINE: usize = 18;
const LONGEST_NAME: usize = 32;
/// What a name keeps of its beginning when it loses its middle.
const HEAD: usize = 12;

/// The lines of each name.
pub(super) fn written(names: &[&str]) -> Vec<Vec<String>> {
    let short: Vec<String> = names.iter().map(|name| shortened(name, names)).collect();
    let lines = |(name, own): (&&str, &String)| {
        // Names that differ in several far-off places may still come out alike, and then stay whole.
        let is_alike = own != name && short.iter().filter(|&other| other == own).count() > 1;
        wrapped(if is_alike { name } else { own })
    };
    names.iter().zip(&short).map(lines).collect()
}

/// A long name keeps its beginning, and the place where it parts from the name that is most like it.
fn shortened(name: &str, all: &[&str]) -> String {
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= LONGEST_NAME {
        return name.into();
    }
    let shared = |other: &&str| {
        name.chars()
            .zip(other.chars())
            .take_while(|(a, b)| a == b)
            .count()
    };
    let parts_at = all
        .iter()
        .filter(|&&other| other != name)
        .map(shared)
        .max()
        .unwrap_or(0);
    let piece = |from: usize, length: usize| -> String {
        let more = (from + length < letters.len()).then_some(&'…');
        letters[from..].iter().take(length).chain(more).collect()
    };
    if parts_at < LONGEST_NAME - 1 {
        return piece(0, LONGEST_NAME - 1);
    }
    let earliest = parts_at - HEAD;
    let space = letters[earliest..parts_at]
        .iter()
        .position(|&letter| letter == ' ');
    let from = space.map_or(earliest, |at| earliest + at + 1);
    format!("{} {}", piece(0, HEAD), piece(from, LONGEST_LINE - 1))
}

/// Breaks at a space where it can.
fn wrapped(name: &str) -> Vec<String> {
    let (letters, mut lines): (Vec<char>, _) = (name.chars().collect(), Vec::new());
    let mut rest = &letters[..];
    while rest.len() > USUAL_LINE {
        let mut spaces = (1..=LONGEST_LINE.min(rest.len() - 2)).filter(|&at| rest[at] == ' ');
        let space = spaces
            .clone()
            .rfind(|&at| at <= USUAL_LINE)
            .or(spaces.next());
        let end = match space {
            Some(at) => at,
            None if rest.len() <= LONGEST_LINE => break,
            None => LONGEST_LINE.min(rest.len().div_ceil(2)),
        };
        lines.push(rest[..end].iter().collect());
        rest = &rest[end + usize::from(space.is_some())..];
    }
    lines.push(rest.iter().collect());
    lines
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_long_name_takes_more_lines_and_keeps_what_tells_it_apart() {
        let names = [
            "Rimnicu Vilcea",
            "Central Station North Exit",
            "farmer left, wolf left, goat left, cabbage left",
            "farmer left, wolf left, goat left, cabbage right",
        ];
        let lines: Vec<String> = written(&names)
            .iter()
            .map(|lines| lines.join("/"))
            .collect();
        assert_eq!(
            lines,
            [
                "Rimnicu/Vilcea",
                "Central/Station North/Exit",
                "farmer left,…/cabbage left",
                "farmer left,…/cabbage right"
            ]
        );
    }

    #[test]
    fn different_names_never_look_alike() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let length = rng.usize(1..90);
            let mut name = || {
                (0..length + rng.usize(..3))
                    .map(|_| if rng.u8(..40) == 0 { 'é' } else { 'a' })
                    .collect()
            };
            let names: HashSet<String> = (0..12).map(|_| name()).collect();
            let written = written(&names.iter().map(String::as_str).collect::<Vec<_>>());
            assert_eq!(written.iter().collect::<HashSet<_>>().len(), names.len());
            assert!(
                written
                    .concat()
                    .iter()
                    .all(|line| line.chars().count() <= LONGEST_LINE)
            );
        }
    }
}
