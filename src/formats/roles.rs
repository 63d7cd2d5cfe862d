//! What a column, a key, an attribute or a variable holds, going by its name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    From,
    To,
    /// A node, which in an edge is the one that it leads to.
    Name,
    Cost,
    H,
}

pub(super) fn role(name: &str) -> Option<Role> {
    let first_word = name.split(|c: char| !c.is_alphabetic()).next()?;
    Some(match first_word.to_lowercase().as_str() {
        "from" | "source" | "src" | "origin" | "start" => Role::From,
        "to" | "target" | "dst" | "dest" | "destination" | "end" => Role::To,
        "id" | "name" | "node" | "vertex" | "city" | "neighbor" | "neighbour" => Role::Name,
        "cost" | "weight" | "distance" | "dist" | "length" | "len" | "km" | "miles" => Role::Cost,
        "value" | "time" | "minutes" | "duration" | "price" | "fare" => Role::Cost,
        "h" | "heuristic" => Role::H,
        _ => return None,
    })
}

/// Whether a name stands for the start (0) or the goal (1).
pub(super) fn end_named(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase().replace(['_', ' '], "");
    let suffixes = "pos position point node cell state vertex city";
    let stem = suffixes
        .split(' ')
        .find_map(|suffix| name.strip_suffix(suffix));
    match stem.unwrap_or(&name) {
        "start" | "starting" | "src" | "source" | "begin" | "entrance" | "entry" => Some(0),
        "init" | "initial" | "origin" => Some(0),
        "goal" | "end" | "dest" | "destination" | "dst" | "target" | "exit" | "finish" => Some(1),
        _ => None,
    }
}

/// Whether a name holds any of some words, which spaces part.
pub(super) fn has_any(name: &str, words: &str) -> bool {
    let name = name.to_lowercase();
    words.split(' ').any(|word| name.contains(word))
}

/// Whether a variable is named like a table of `h`.
pub(super) fn is_named_h(name: &str) -> bool {
    let name = name.to_lowercase();
    has_any(&name, "heur estimat sld straight")
        || name
            .split('_')
            .any(|word| word.trim_end_matches(char::is_numeric) == "h")
        || name.starts_with("hval")
}
