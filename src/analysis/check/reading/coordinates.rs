//! What a printed pair of numbers means on the grid.

use pathrace::engine::{Cell, DynProblem, Grid};
use pathrace::formats::Named;

use super::Pair;

/// The lesser of two is the likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coordinates {
    first: i32,
    axes: AxisOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum AxisOrder {
    RowColumn,
    XY,
    XYUp,
}

impl Named for Coordinates {
    /// The likeliest first.
    const CHOICES: &[Self] = &[
        Self::OURS,
        Self::new(AxisOrder::XY, 0),
        Self::new(AxisOrder::XYUp, 0),
        Self::new(AxisOrder::RowColumn, 1),
        Self::new(AxisOrder::XY, 1),
        Self::new(AxisOrder::XYUp, 1),
    ];

    fn name(self) -> &'static str {
        self.words().0
    }
}

impl Coordinates {
    pub const OURS: Self = Self::new(AxisOrder::RowColumn, 0);

    const fn new(axes: AxisOrder, first: i32) -> Self {
        Self { axes, first }
    }

    /// The readings that make a difference on a problem.
    pub fn all_for(problem: &DynProblem) -> impl Iterator<Item = Self> + use<> {
        let ways = if problem.cells().is_some() {
            Self::CHOICES
        } else {
            &[Self::OURS]
        };
        ways.iter().copied()
    }

    pub fn is_by_rows(self) -> bool {
        self.axes == AxisOrder::RowColumn
    }

    pub fn title(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match (self.axes, self.first) {
            (AxisOrder::RowColumn, 0) => ("row-col", "row and column, from 0"),
            (AxisOrder::RowColumn, _) => ("row-col-1", "row and column, from 1"),
            (AxisOrder::XY, 0) => ("x-y", "x and y, from 0"),
            (AxisOrder::XY, _) => ("x-y-1", "x and y, from 1"),
            (AxisOrder::XYUp, 0) => ("x-y-up", "x and y from the bottom, from 0"),
            (AxisOrder::XYUp, _) => ("x-y-up-1", "x and y from the bottom, from 1"),
        }
    }

    /// A cell above or left of the grid wraps round to one that is just as far outside.
    pub fn cell(self, pair: Pair, grid: &Grid) -> Cell {
        let [one, other] = pair.map(|nth| nth.clamp(-30_000, 30_000) - self.first);
        let (row, col) = match self.axes {
            AxisOrder::RowColumn => (one, other),
            AxisOrder::XY => (other, one),
            AxisOrder::XYUp => (grid.rows() as i32 - 1 - other, one),
        };
        Cell::new(row as u16, col as u16)
    }

    /// A cell as the user's program would print it.
    pub fn spell(self, cell: Cell, grid: &Grid) -> String {
        let [row, col] = [cell.row, cell.col].map(|nth| i32::from(nth as i16));
        let [one, other] = match self.axes {
            AxisOrder::RowColumn => [row, col],
            AxisOrder::XY => [col, row],
            AxisOrder::XYUp => [col, grid.rows() as i32 - 1 - row],
        };
        format!("({},{})", one + self.first, other + self.first)
    }
}
