//! What is left over or in two minds when a grid has been read.

use std::fmt;

use crate::engine::{Maze, Movement, count_areas};
use crate::formats::{Legend, Meaning, Table};

/// How many cells are looked at to tell whether a reading makes sense.
const SAMPLE: usize = 100_000;

/// A reason to have a person look at a [`Draft`](crate::formats::Draft). It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    sentence: String,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    Absurd,
    LikeAGraph,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl Question {
    /// Whether the usual reading makes no sense, so that it must not be used unless a person agrees.
    pub fn is_absurd(&self) -> bool {
        self.kind == Kind::Absurd
    }

    /// Whether it asks if the text is a graph.
    pub fn is_about_a_graph(&self) -> bool {
        self.kind == Kind::LikeAGraph
    }

    /// As the cause of an error, which is no whole sentence.
    pub(in crate::formats) fn as_cause(&self) -> String {
        let (first, rest) = self.sentence.trim_end_matches('.').split_at(1);
        first.to_lowercase() + rest
    }

    pub(in crate::formats) fn new(sentence: impl Into<String>) -> Self {
        Self {
            sentence: sentence.into(),
            kind: Kind::Plain,
        }
    }

    pub(in crate::formats) fn absurd(sentence: impl Into<String>) -> Self {
        Self {
            kind: Kind::Absurd,
            ..Self::new(sentence)
        }
    }

    pub(in crate::formats) fn like_a_graph() -> Self {
        Self {
            kind: Kind::LikeAGraph,
            ..Self::new(
                "It is square, symmetric and 0 on its diagonal, so it may be the matrix of a graph.",
            )
        }
    }

    pub(in crate::formats) fn like_edges() -> Self {
        Self {
            kind: Kind::LikeAGraph,
            ..Self::new(
                "It is read as a narrow table of costs, but each row may be an edge of a graph.",
            )
        }
    }

    pub(in crate::formats) fn several_grids(count: usize, used: &str) -> Self {
        Self::new(format!(
            "It holds {count} grids, and the first guess is “{used}”."
        ))
    }
}

/// Whether nearly every free cell is walled in, as happens when walls and floor are mixed up.
pub(in crate::formats) fn has_only_lone_cells(table: &Table, legend: &Legend) -> bool {
    let (meanings, cols): (Vec<Meaning>, _) = (legend.meanings().collect(), table.cols());
    let is_free = |place: usize| {
        table
            .cells()
            .get(place)
            .is_some_and(|&symbol| meanings[usize::from(symbol)] != Meaning::WALL)
    };
    let has_neighbour = |&place: &usize| {
        place % cols > 0 && is_free(place - 1)
            || place % cols + 1 < cols && is_free(place + 1)
            || is_free(place.wrapping_sub(cols))
            || is_free(place + cols)
    };
    let free: Vec<usize> = (0..table.cells().len().min(SAMPLE))
        .filter(|&place| is_free(place))
        .collect();
    // Two or three lone cells can be a tiny maze with no path. One is a start on its goal.
    !(2..=3).contains(&free.len())
        && free.iter().copied().filter(has_neighbour).count() * 5 < free.len()
}

/// Whether the floor is in pieces, and the walls would make a better one: all in one piece, or a way from corner
/// to corner. An outer wall, with at most two gaps, shows which is which.
pub(in crate::formats) fn holds_together_inverted(table: &Table, legend: &Legend) -> bool {
    let meanings: Vec<Meaning> = legend.meanings().collect();
    let is_gap = |&place: &usize| meanings[usize::from(table.cells()[place])] != Meaning::WALL;
    if table.cells().len() > SAMPLE || table.border().into_iter().filter(is_gap).count() <= 2 {
        return false;
    }
    let mut inverse = legend.clone();
    inverse.invert();
    let (Ok(floor), Ok(walls)) = (legend.grid(table), inverse.grid(table)) else {
        return false;
    };
    let (first, last) = (table.cell_at(0), table.cell_at(table.cells().len() - 1));
    // One wall across an open field makes two pieces, and is a fair maze with no path.
    count_areas(&floor) > 1 + usize::from(is_gap(&0))
        && (count_areas(&walls) == 1
            || Maze::new(walls, first, last)
                .is_ok_and(|maze| maze.cheapest_path(Movement::Four).is_some()))
}

/// Whether it is square, symmetric and empty on its diagonal, as the matrix of a graph is.
pub(in crate::formats) fn is_like_a_graph(table: &Table) -> bool {
    let (side, cells) = (table.cols(), table.cells());
    let is_mirrored = |place: usize| cells[place] == cells[place % side * side + place / side];
    side > 2
        && side == table.rows()
        && table.symbols().len() > 1
        && table.texts().all(|text| text.parse::<f64>().is_ok())
        && (0..side).all(|nth| table.symbols()[usize::from(cells[nth * side + nth])].text == "0")
        && (0..cells.len()).all(is_mirrored)
}

/// Whether it could as well be a narrow table of costs as a list of edges. Rows in order, by their first number
/// or with the lesser end first, are plainly edges.
pub(in crate::formats) fn is_costs_or_edges(table: &Table) -> bool {
    let is_cost = |text: &str| matches!(text.as_bytes(), [b'1'..=b'9']);
    let text = |symbol: u8| &table.symbols()[usize::from(symbol)].text;
    let rows = || table.cells().chunks(table.cols());
    (2..=3).contains(&table.cols())
        && table.rows() >= 5
        && table.texts().all(is_cost)
        && !rows().is_sorted_by_key(|row| text(row[0]))
        && !rows().all(|row| text(row[0]) < text(row[1]))
}
