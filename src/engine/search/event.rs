//! What a search tells whoever is watching it.

use super::Cost;

/// Something that a search did. Each tick has one `TickEnded`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event<Node> {
    /// A neighbour of the node that is being expanded was queued, with this `g`.
    Queued(Node, Cost),
    /// The tick that took this node is over, and so many nodes are queued or on the route.
    TickEnded { node: Node, g: Cost, waiting: u32 },
    /// The two sides of a search have a new best meeting, with this distance through it.
    Met(Node, Cost),
    /// A closed node was taken once more, to no effect. Only other people's searches do that.
    Repeated,
    /// A search in rounds forgot every node, and began a round with this bound on the priority.
    Round(f64),
    /// It backed up to the first `depth` nodes of its route, and entered a node from the last of them.
    Entered {
        node: Node,
        g: Cost,
        depth: u32,
        /// Whether this round had not entered it before.
        is_new: bool,
    },
    /// The entries that this tick adds are taken before those of any higher group.
    Grouped(u32),
    /// The entry with this number left the frontier without being taken.
    Dropped(u32),
    /// This tick took a goal by a better path than any before.
    Improved,
    /// Tree search has more to tell of the tick that has just ended, since a node may wait many times.
    TookPath(TakenPath),
    /// To find its edges, the space looked at so many nodes in a line, whose numbers are `stride` apart.
    Scanned { from: Node, stride: i32, steps: u16 },
}

/// Which path a tick of tree search took.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TakenPath {
    /// The tick that queued it, and its place among those that were queued then.
    pub queued_in: u32,
    pub nth: u32,
    /// The most nodes that the search has had to keep at once.
    pub kept: u32,
}

/// Whoever is told what a search does.
pub(crate) trait EventSink<Node> {
    fn record(&mut self, event: Event<Node>);

    /// Asked after each tick. By default, a search pauses after every one.
    #[inline(always)]
    fn wants_pause(&self) -> bool {
        true
    }
}

/// A function lets a search take one tick.
impl<Node, F: FnMut(Event<Node>)> EventSink<Node> for F {
    #[inline(always)]
    fn record(&mut self, event: Event<Node>) {
        self(event);
    }
}

impl<Node> EventSink<Node> for &mut dyn EventSink<Node> {
    fn record(&mut self, event: Event<Node>) {
        (**self).record(event);
    }

    fn wants_pause(&self) -> bool {
        (**self).wants_pause()
    }
}
