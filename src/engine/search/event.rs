use super::graph::Edge;
use crate::engine::Cell;
use crate::engine::world::Direction;

/// Something that a search did. Each tick begins with one `Expanded`, or is one `Repeated`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Expanded(Cell),
    /// A closed cell was taken once more, to no effect. Only other people's searches do that.
    Repeated(Cell),
    /// The far end of an edge from the cell just expanded was queued.
    Queued(Edge),
    /// The cells of a run were looked at, the first one aside.
    Scanned {
        from: Cell,
        direction: Direction,
        steps: u16,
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
