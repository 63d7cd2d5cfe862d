//! A path as a list of moves, such as `North`, `up` or `UURD`.

/// The change in row and column.
pub type Move = (i16, i16);

#[derive(Default)]
pub struct Moves {
    moves: Vec<Move>,
    /// Words that are moves, and words that are not.
    known: usize,
    unknown: usize,
}

impl Moves {
    pub fn add(&mut self, word: &str, is_alone: bool) {
        // A long log is no list of moves, and need not be read as one.
        if self.unknown > 1000 + self.known {
            return;
        }
        let lower = word.to_lowercase();
        let parts = straight(&lower).map(|step| vec![step]);
        // In lower case, “new” and “dull” are only words.
        let initials = || {
            let is_run = |letters: &str| lower.chars().all(|c| letters.contains(c));
            let is_meant = (is_alone && word.len() > 3 || word == word.to_uppercase())
                && (is_run("udlr") || is_run("nsew"));
            is_meant.then(|| {
                lower
                    .split_inclusive(|_| true)
                    .filter_map(straight)
                    .collect()
            })
        };
        let compound = || {
            let vertical = ["north", "south", "up", "down"]
                .into_iter()
                .find(|way| lower.starts_with(way))?;
            Some(vec![
                straight(vertical)?,
                straight(&lower[vertical.len()..]).filter(|_| word.len() > vertical.len() + 1)?,
            ])
        };
        let Some(moves) = parts.or_else(compound).or_else(initials) else {
            return self.unknown += 1;
        };
        self.known += 1;
        match moves[..] {
            [(down @ (-1 | 1), 0), (0, right)] if !is_alone => self.moves.push((down, right)),
            _ => self.moves.extend(moves),
        }
    }

    /// The moves, unless they are only a few words among others.
    pub fn finish(self) -> Option<Vec<Move>> {
        (!self.moves.is_empty()
            && (self.known >= self.unknown || self.moves.len() > 2 * self.unknown))
            .then_some(self.moves)
    }
}

fn straight(word: &str) -> Option<Move> {
    match word {
        "up" | "u" | "north" | "n" => Some((-1, 0)),
        "down" | "d" | "south" | "s" => Some((1, 0)),
        "left" | "l" | "west" | "w" => Some((0, -1)),
        "right" | "r" | "east" | "e" => Some((0, 1)),
        _ => None,
    }
}
