//! The five parts of an answer. Each has a file that judges it. A table of distances and the bounds of
//! a search in rounds count as numbers.

pub(super) mod bounds;
pub(super) mod cost;
pub(super) mod distances;
pub(super) mod frontier;
pub(super) mod leftovers;
pub(super) mod numbers;
pub(super) mod order;
mod order_words;
pub(super) mod path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Order,
    Numbers,
    Frontier,
    Path,
    Cost,
}

impl Part {
    pub const ALL: [Self; 5] = [
        Self::Order,
        Self::Numbers,
        Self::Frontier,
        Self::Path,
        Self::Cost,
    ];

    pub fn name(self) -> &'static str {
        ["order", "numbers", "frontier", "path", "cost"][self as usize]
    }
}

/// Of several marks for one part, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Right,
    /// It is there, and could not be judged.
    Unread,
    Wrong,
}

impl Mark {
    pub fn name(self) -> &'static str {
        ["right", "unread", "wrong"][self as usize]
    }
}

/// A part that the answer has.
#[derive(Clone, Debug)]
pub struct Marked {
    pub mark: Mark,
    /// What there is to say of it, in whole sentences.
    pub said: String,
    /// The first tick in which it is wrong, if it goes tick by tick.
    pub tick: Option<usize>,
    /// The lines that it was read from, in order.
    pub lines: Vec<u32>,
}

impl Marked {
    pub fn new(mark: Mark, said: impl Into<String>) -> Self {
        Self {
            mark,
            said: said.into(),
            tick: None,
            lines: Vec::new(),
        }
    }

    pub fn right() -> Self {
        Self::new(Mark::Right, "")
    }

    pub fn at(self, tick: usize) -> Self {
        Self {
            tick: Some(tick),
            ..self
        }
    }

    pub fn on(self, lines: Vec<u32>) -> Self {
        Self { lines, ..self }
    }

    /// The worst of several pieces of one part, and of equally bad ones the earliest, with all their lines.
    pub fn worst(pieces: impl IntoIterator<Item = Self>) -> Option<Self> {
        let pieces: Vec<Self> = pieces.into_iter().collect();
        let mut lines: Vec<u32> = pieces
            .iter()
            .flat_map(|piece| &piece.lines)
            .copied()
            .collect();
        lines.sort_unstable();
        let worst = pieces.into_iter().min_by_key(|piece| {
            (
                std::cmp::Reverse(piece.mark),
                piece.tick.unwrap_or(usize::MAX),
            )
        });
        Some(worst?.on(lines))
    }
}
