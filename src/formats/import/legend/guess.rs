//! The best guess at symbols with no settled meaning. The user is asked before it counts.

use super::Meaning;
use super::settled::{WALLS, native};
use crate::formats::Table;

const WALL_NAMES: &[&str] = &[
    "#", "%", "█", "x", "w", "h", "*", "+", "-", "|", "@", "1", "wall", "block", "blocked",
    "obstacle", "true", "dark", "unknown", "■", "▓", "▒", "⬛", "🧱", "🟥", "🟫",
];
const FLOOR_NAMES: &[&str] = &[
    "", " ", ".", "0", "_", "·", "floor", "space", "path", "open", "free", "empty", "false",
    "none", "null", "light", "⬜", "□",
];
const START_NAMES: &[&str] = &[
    "s", "start", "source", "green", "🟢", "🟩", "p", "@", "a", "*", "r", "m", "o", "2",
];
const GOAL_NAMES: &[&str] = &[
    "g", "goal", "end", "exit", "finish", "target", "red", "🔴", "🏁", "e", "f", "b", "t", "d",
    "$", "x", "#", "3", "9",
];

pub(super) fn meanings(table: &Table) -> Vec<Meaning> {
    let names: Vec<String> = table.texts().map(str::to_lowercase).collect();
    let mut meanings = vec![None; names.len()];
    guess_endpoints(table, &names, &mut meanings);
    let walls = guess_walls(table, &names, &meanings);
    let rest = |nth: usize| match native(&names[nth]).filter(|meaning| meaning.is_mud()) {
        _ if walls.contains(&nth) => Meaning::WALL,
        mud => mud.unwrap_or(Meaning::PLAIN),
    };
    (0..names.len())
        .map(|nth| meanings[nth].unwrap_or_else(|| rest(nth)))
        .collect()
}

/// A symbol that occurs only once is probably an endpoint.
fn guess_endpoints(table: &Table, names: &[String], meanings: &mut [Option<Meaning>]) {
    let (count, cells) = (|nth: usize| table.symbols()[nth].count, table.cells().len());
    // A coloured dot in a picture may cover several cells and still be one endpoint.
    let is_rare = |nth: usize| {
        count(nth) == 1
            || ["green", "red"].contains(&names[nth].as_str()) && count(nth) * 50 < cells
    };
    let is_pacman = table.count("%") > 0 && table.count("P") == 1;
    if is_pacman {
        for (name, meaning) in names.iter().zip(meanings) {
            *meaning = match name.as_str() {
                "p" => Some(Meaning::Start),
                "." if table.count(".") == 1 => Some(Meaning::Goal),
                "%" => None,
                _ => Some(Meaning::PLAIN),
            };
        }
        return;
    }
    let has_other_ground = table
        .symbols()
        .iter()
        .filter(|symbol| symbol.count > 1 && !FLOOR_NAMES.contains(&symbol.text.as_str()))
        .count()
        > 1;
    let is_ground = |name: &str| {
        WALLS.contains(&name) && !has_other_ground
            || FLOOR_NAMES.contains(&name)
            || ["1", "true", "dark", "unknown"].contains(&name)
    };
    let mut rare: Vec<usize> = (0..names.len())
        .filter(|&nth| is_rare(nth) && !is_ground(&names[nth]))
        .collect();
    // When both E and X occur, they stand for entry and exit, so E is the start.
    let start_names = if ["e", "x"]
        .iter()
        .all(|&name| rare.iter().any(|&nth| names[nth] == name))
    {
        &["s", "e"]
    } else {
        START_NAMES
    };
    let mut named = |known: &[&str]| {
        let found = known
            .iter()
            .find_map(|&name| rare.iter().position(|&nth| names[nth] == name));
        found.map(|at| rare.remove(at))
    };
    let (start, goal) = (named(start_names), named(GOAL_NAMES));
    // Unknown symbols become endpoints only if at most two are left, since more would be a blind pick.
    let mut others = rare.iter().copied().filter(|_| rare.len() <= 2);
    for (symbol, meaning) in [(start, Meaning::Start), (goal, Meaning::Goal)] {
        if let Some(nth) = symbol.or_else(|| others.next()) {
            meanings[nth] = Some(meaning);
        }
    }
}

/// The wall is probably the symbol along the border, or failing that one of the [`WALL_NAMES`].
fn guess_walls(table: &Table, names: &[String], meanings: &[Option<Meaning>]) -> Vec<usize> {
    let (border, count) = (table.border(), |nth: usize| table.symbols()[nth].count);
    let on_border = |nth: usize| {
        border
            .iter()
            .filter(|&&place| usize::from(table.cells()[place]) == nth)
            .count()
    };
    let undecided: Vec<usize> = (0..names.len())
        .filter(|&nth| meanings[nth].is_none())
        .collect();
    let undecided_where = |test: &dyn Fn(usize) -> bool| {
        undecided
            .iter()
            .copied()
            .filter(|&nth| test(nth))
            .collect::<Vec<_>>()
    };
    // Tile editors write -1 for an empty tile, but in a grid that also has 0 it is usually a wall.
    let is_floor = |nth: usize| {
        FLOOR_NAMES.contains(&names[nth].as_str()) || names[nth] == "-1" && table.count("0") == 0
    };
    let has_wall_name = |nth: usize| {
        WALL_NAMES.contains(&names[nth].as_str()) || names[nth] == "-1" && !is_floor(nth)
    };

    let is_room = table.rows().min(table.cols()) > 2 && undecided.len() > 1;
    let lines_border = |nth: usize| {
        is_room
            && on_border(nth) * 10 >= border.len() * 9
            && (count(nth) * 4 < table.cells().len() * 3
                || on_border(nth) == border.len() && count(nth) < 2 * border.len())
    };
    let is_sure_floor =
        |nth: usize| is_floor(nth) && (names[nth] != "0" || on_border(nth) < border.len());
    let lining = undecided_where(&|nth| lines_border(nth) && !is_sure_floor(nth));
    let named = undecided_where(&has_wall_name);
    let unknown = undecided_where(&|nth| !is_floor(nth) && !has_wall_name(nth));
    let has_floor = !undecided_where(&is_floor).is_empty();
    match lining[..] {
        // When one symbol forms the outer wall, * and x usually mark a solution path and are not walls.
        // Only line characters and a picture's dark or unknown cells count as further walls.
        [wall] => undecided_where(&|nth| {
            nth == wall
                || ["dark", "unknown", "+", "-", "|"].contains(&names[nth].as_str()) && has_floor
        }),
        _ if !named.is_empty() && (has_floor || !unknown.is_empty() || named.len() == 1) => named,
        _ if has_floor => unknown
            .into_iter()
            .filter(|&nth| {
                native(&names[nth]).is_none() && names[nth] != "red" && names[nth] != "green"
            })
            .collect(),
        _ => {
            let commonest = undecided.iter().copied().max_by_key(|&nth| count(nth));
            undecided_where(&|nth| {
                Some(nth) != commonest
                    && native(&names[nth]).is_none_or(|meaning| meaning == Meaning::WALL)
            })
        }
    }
}
