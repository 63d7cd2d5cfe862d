//! What a text says in words about its 0 and its 1, as in `# 1 = open, 0 = wall`.

use crate::formats::roles::has_any;

/// The floor is tried first, since `unblocked` has `block` in it.
const FLOOR_WORDS: &str = "open free path walkable floor empty unblocked not";
const WALL_WORDS: &str = "wall obstacle block barrier";

/// Whether 1 is the floor, if the remarks say so or deny it, and agree.
pub fn is_one_the_floor<'a>(remarks: impl Iterator<Item = &'a str>) -> Option<bool> {
    let clauses = remarks
        .flat_map(|remark| remark.split([',', ';', '\n']))
        .flat_map(|clause| clause.split(" and "));
    let mut claims = clauses.filter_map(|clause| {
        let mut numbers = clause
            .split(|c: char| !c.is_ascii_digit())
            .filter(|it| !it.is_empty());
        let number = numbers
            .next()
            .filter(|it| ["0", "1"].contains(it) && numbers.next().is_none())?;
        let is_floor = has_any(clause, FLOOR_WORDS);
        (is_floor || has_any(clause, WALL_WORDS)).then_some(is_floor == (number == "1"))
    });
    let first = claims.next()?;
    claims.all(|claim| claim == first).then_some(first)
}
