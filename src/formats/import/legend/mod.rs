//! What a table's symbols mean.

mod guess;
mod settled;
pub(super) mod told;

use std::fmt;
use std::str::FromStr;

use crate::engine::{Grid, Ground};
use crate::formats::error::quoted;
use crate::formats::{Error, ErrorKind, Table};

/// What a symbol stands for. It prints as, and parses from, `wall`, `plain`, `2` to `9`, `start` or
/// `goal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Meaning {
    /// A wall, plain ground or mud.
    Ground(Ground),
    /// The start, on plain ground.
    Start,
    /// The goal, on plain ground. Of several, the first counts.
    Goal,
}

impl Meaning {
    /// Cannot be entered.
    pub const WALL: Self = Self::Ground(Ground::WALL);
    /// Costs 1 to enter.
    pub const PLAIN: Self = Self::Ground(Ground::PLAIN);

    /// Every meaning.
    pub fn all() -> impl Iterator<Item = Self> {
        let mud = (2..=9).filter_map(Ground::mud).map(Self::Ground);
        [Self::WALL, Self::PLAIN]
            .into_iter()
            .chain(mud)
            .chain([Self::Start, Self::Goal])
    }

    pub(in crate::formats) fn ground(self) -> Ground {
        match self {
            Self::Ground(ground) => ground,
            Self::Start | Self::Goal => Ground::PLAIN,
        }
    }

    fn is_mud(self) -> bool {
        self.ground().is_mud()
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WALL => f.pad("wall"),
            Self::PLAIN => f.pad("plain"),
            Self::Ground(mud) => mud.cost().fmt(f),
            Self::Start => f.pad("start"),
            Self::Goal => f.pad("goal"),
        }
    }
}

impl FromStr for Meaning {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::all()
            .find(|meaning| meaning.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| {
                Error::new(
                    ErrorKind::Setting,
                    format!(
                        "{} is not one of wall, plain, 2 to 9, start, goal",
                        quoted(text)
                    ),
                )
            })
    }
}

/// A meaning for each symbol of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    /// In the order of the table's symbols.
    entries: Vec<(String, Meaning)>,
}

impl Legend {
    /// What a symbol means, if the table has it.
    pub fn get(&self, symbol: &str) -> Option<Meaning> {
        self.iter()
            .find(|entry| entry.0 == symbol)
            .map(|entry| entry.1)
    }

    /// Gives a symbol another meaning.
    pub(in crate::formats) fn set(&mut self, symbol: &str, meaning: Meaning) {
        let entry = self.entries.iter_mut().find(|entry| entry.0 == symbol);
        entry.into_iter().for_each(|entry| entry.1 = meaning);
    }

    /// Each symbol with its meaning.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Meaning)> {
        self.entries
            .iter()
            .map(|(symbol, meaning)| (symbol.as_str(), *meaning))
    }

    /// Makes walls of plain ground, and plain ground of walls.
    pub fn invert(&mut self) {
        for (_, meaning) in &mut self.entries {
            *meaning = match *meaning {
                Meaning::WALL => Meaning::PLAIN,
                Meaning::PLAIN => Meaning::WALL,
                other => other,
            };
        }
    }

    /// The legend for a table. If it had to be guessed, the error says why.
    pub(in crate::formats) fn of(table: &Table) -> (Self, Option<Error>) {
        let (meanings, doubt) = match settled::meanings(table) {
            Ok(meanings) => (meanings, None),
            Err(doubt) => (guess::meanings(table), Some(doubt)),
        };
        let symbols = table.texts().map(String::from);
        let entries = symbols.zip(meanings).collect();
        (Self { entries }, doubt)
    }

    /// Whether a symbol marks the start, and the goal.
    pub(in crate::formats) fn has_ends(&self) -> [bool; 2] {
        [Meaning::Start, Meaning::Goal].map(|end| self.meanings().any(|meaning| meaning == end))
    }

    /// Whether a symbol has the meaning that it has everywhere, so that nobody need confirm it.
    pub(in crate::formats) fn is_usual(symbol: &str, meaning: Meaning) -> bool {
        settled::native(symbol) == Some(meaning)
            || matches!(
                (symbol, meaning),
                (" " | "0" | "light", Meaning::PLAIN) | ("1" | "dark", Meaning::WALL)
            )
    }

    /// The meaning of each symbol, in the order of the table's symbols.
    pub(in crate::formats) fn meanings(&self) -> impl Iterator<Item = Meaning> {
        self.iter().map(|(_, meaning)| meaning)
    }

    /// The ground of each cell of the table that it was made for.
    pub(in crate::formats) fn grid(&self, table: &Table) -> Result<Grid, Error> {
        let mut grid = Grid::new(table.rows(), table.cols())?;
        let grounds: Vec<_> = self.meanings().map(Meaning::ground).collect();
        for (cell, &symbol) in grid.cells().zip(table.cells()) {
            grid.set(cell, grounds[usize::from(symbol)]);
        }
        Ok(grid)
    }

    /// Whether these are the symbols and meanings of our own maze text.
    pub(in crate::formats) fn is_native(&self) -> bool {
        self.iter()
            .all(|(symbol, meaning)| settled::native(symbol) == Some(meaning))
    }
}

/// In words, as in `# is a wall, . is plain ground`.
impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = [
            (Meaning::WALL, "is a wall", "are walls"),
            (Meaning::PLAIN, "is plain ground", "are plain ground"),
            (Meaning::Start, "is the start", "are starts"),
            (Meaning::Goal, "is the goal", "are goals"),
        ];
        let spelled = |symbol: &str| match symbol {
            "" => "an empty cell".into(),
            " " => "a space".into(),
            "." | "," | ":" => quoted(symbol),
            _ => symbol.chars().take(40).collect::<String>(),
        };
        let mut parts = Vec::new();
        for (meaning, one, many) in kinds {
            let symbols: Vec<String> = self
                .iter()
                .filter(|&(_, other)| other == meaning)
                .map(|(symbol, _)| spelled(symbol))
                .collect();
            if !symbols.is_empty() {
                let predicate = if symbols.len() == 1 { one } else { many };
                parts.push(format!("{} {predicate}", symbols.join(" and ")));
            }
        }
        if self.meanings().any(Meaning::is_mud) {
            parts.push("the rest is mud".into());
        }
        f.write_str(&parts.join(", "))
    }
}
