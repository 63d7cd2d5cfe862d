//! A program may print its queue, its closed set and its path as well. This picks the trace among them.

use pathrace::engine::Algorithm;

use super::pairs::{Pair, Role};

pub struct Mention<'a> {
    pub pair: Pair,
    pub role: Role,
    /// The word that its line or list begins with.
    pub label: &'a str,
    /// The same for the cells of one list.
    pub group: usize,
    /// Whether it comes after a line's own cell as a detail, like the cells that a tick queued.
    pub is_detail: bool,
}

pub struct Chosen {
    pub pairs: Vec<Pair>,
    pub role: Role,
    /// How many other cells the text mentions.
    pub skipped: usize,
    /// Whether they were printed in one go, and not as the search went.
    pub is_one_list: bool,
}

pub fn choose(mut found: Vec<Mention>, keeps_details: bool, meant: Algorithm) -> Chosen {
    let all = found.len();
    found.retain(|cell| keeps_details || !cell.is_detail);
    // One cell alone is more likely a title or a last word.
    let with_at_least = |cells: usize| {
        Role::ALL.into_iter().find(|&role| {
            found
                .iter()
                .filter(|cell| cell.role == role)
                .nth(cells - 1)
                .is_some()
        })
    };
    let role = with_at_least(2)
        .filter(|&role| role != Role::Aside)
        .or(with_at_least(1))
        .unwrap_or_default();
    found.retain(|cell| cell.role == role);

    let mut labels: Vec<&str> = lists(&found).map(|list| list[0].label).take(100).collect();
    labels.sort_unstable();
    labels.dedup();
    let names_the_search = |label: &str| {
        [label, &format!("{label}*")]
            .iter()
            .any(|label| label.parse() == Ok(meant))
    };
    if let Some(&named) = labels.iter().find(|label| names_the_search(label)) {
        found.retain(|cell| cell.label == named);
    } else if !labels.is_empty()
        && found
            .iter()
            .filter(|cell| !labels.contains(&cell.label))
            .count()
            > 1
    {
        // “Visiting (0,1)” lines are the trace, and “Visited: [...]” lists repeat it.
        found.retain(|cell| !labels.contains(&cell.label));
    }
    // Lists that begin at one cell tell one story again: as it grows, or as its path.
    let longest = lists(&found)
        .max_by_key(|list| list.len())
        .filter(|longest| {
            let shares_start = |list: &&[Mention]| {
                [list[0].pair, list[list.len() - 1].pair].contains(&longest[0].pair)
            };
            longest.len() > 2 && lists(&found).filter(shares_start).count() > 1
        });
    let found = longest.unwrap_or(&found);
    Chosen {
        pairs: found.iter().map(|cell| cell.pair).collect(),
        role,
        skipped: all - found.len(),
        is_one_list: found.first().map(|cell| cell.group) == found.last().map(|cell| cell.group),
    }
}

fn lists<'a, 'b>(found: &'a [Mention<'b>]) -> impl Iterator<Item = &'a [Mention<'b>]> {
    found
        .chunk_by(|one, next| one.group == next.group)
        .filter(|list| list.len() > 1)
}
