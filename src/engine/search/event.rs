use super::graph::Edge;
use crate::engine::Cell;
use crate::engine::world::Direction;
use crate::engine::world::cost::Cost;

/// Something that a search did. Each tick has one `Expanded`, `Repeated` or `Entered`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Expanded(Cell),
    /// A closed cell was taken once more, to no effect. Only other people's searches do that.
    Repeated,
    /// A search in rounds forgot every cell. The bound is a rank's priority.
    Round {
        bound: Cost,
    },
    /// It backed up to the first `depth` cells of its route, and entered a cell from the last of them.
    Entered {
        cell: Cell,
        depth: u32,
        /// Whether this round had not entered it before.
        is_new: bool,
    },
    /// The far end of an edge from the cell just expanded was queued.
    Queued(Edge),
    /// The cells of a run were looked at, the first one aside.
    Scanned {
        from: Cell,
        direction: Direction,
        steps: u16,
    },
    /// The tick that took `cell` is over, with so many cells queued or on the route.
    TickEnded {
        cell: Cell,
        waiting: u32,
    },
}

/// Whoever is told what a search does.
pub(crate) trait Witness {
    fn note(&mut self, event: Event);
}

/// Nobody. A search that is not recorded pays nothing for its events.
impl Witness for () {
    #[inline]
    fn note(&mut self, _: Event) {}
}

/// Keeps only the cell of the last tick.
impl Witness for Option<Cell> {
    #[inline]
    fn note(&mut self, event: Event) {
        if let Event::TickEnded { cell, .. } = event {
            *self = Some(cell);
        }
    }
}
