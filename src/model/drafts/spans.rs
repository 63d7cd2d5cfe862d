//! Which cell of one reading of a text or a picture is which cell of another.

use std::ops::Range;

use pathrace::engine::Cell;
use pathrace::formats::{Crop, Form};

use super::Pending;

/// The part of the source that each row, and each column, of a reading comes from.
pub(super) struct Spans {
    unit: Unit,
    axes: [Vec<Range<usize>>; 2],
}

/// Spans can be compared only where they count the same thing.
#[derive(PartialEq)]
enum Unit {
    Pixels,
    /// The symbols of the text's grid of this number.
    Symbols(usize),
    /// The reading's own cells, which only the same cut to the same size gives again.
    Cells(usize, Form, Crop, [usize; 2]),
}

impl Spans {
    pub fn of(Pending { draft, picture, .. }: &Pending) -> Self {
        if let Some((picture, _)) = picture {
            let [across, down] = picture.spans();
            return Self {
                unit: Unit::Pixels,
                axes: [down, across],
            };
        }
        let chosen = draft.choices().1;
        let Some(draft) = draft.maze() else {
            return Self {
                unit: Unit::Symbols(chosen),
                axes: Default::default(),
            };
        };
        let (size, crop) = ([draft.table().rows(), draft.table().cols()], draft.crop());
        let (unit, firsts, strides) = match draft.form() == Form::Grid && !draft.needs_width() {
            true => (Unit::Symbols(chosen), [crop[0], crop[2]], draft.strides()),
            false => (
                Unit::Cells(chosen, draft.form(), crop, size),
                [0; 2],
                [1; 2],
            ),
        };
        let axes = [0, 1].map(|axis| {
            let edge = |nth: usize| firsts[axis] + nth * strides[axis];
            (0..size[axis])
                .map(|nth| edge(nth)..edge(nth + 1))
                .collect()
        });
        Self { unit, axes }
    }

    /// The cell of the other reading that the middle of this one lies in.
    pub fn find_in(&self, other: &Self, cell: Cell) -> Option<Cell> {
        let along = |axis: usize, nth: u16| {
            let (own, theirs) = (self.axes[axis].get(usize::from(nth))?, &other.axes[axis]);
            let middle = own.start + own.len().saturating_sub(1) / 2;
            let found = theirs.partition_point(|span| span.end <= middle);
            theirs.get(found)?.contains(&middle).then_some(found as u16)
        };
        (self.unit == other.unit).then_some(Cell::new(along(0, cell.row)?, along(1, cell.col)?))
    }
}
