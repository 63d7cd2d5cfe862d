//! What a cell looks like.

use pathrace::engine::{Ground, NodeState};

/// How many shades tell early expansions from late ones.
pub const SHADES: u8 = 8;

/// All that decides how a cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub ground: Ground,
    pub state: NodeState,
    /// Whether the state is that of a bidirectional search's backward side.
    pub backward: bool,
    /// From 1 to [`SHADES`] when shading by order, and otherwise 0.
    pub shade: u8,
    pub path: bool,
    pub start: bool,
    pub goal: bool,
    /// Zoomed far out, how much of the block around the cell is wall, out of 255.
    pub rock: u8,
}

impl Look {
    /// Plain ground that nothing has reached.
    pub const BLANK: Self = Self {
        ground: Ground::PLAIN,
        state: NodeState::Unseen,
        backward: false,
        shade: 0,
        path: false,
        start: false,
        goal: false,
        rock: 0,
    };

    /// The CSS classes, most of which are stable hooks.
    pub fn classes(self) -> String {
        let flags = [
            (self.ground.is_wall(), "wall"),
            (self.ground.is_mud(), "mud"),
            (self.start, "start"),
            (self.goal, "goal"),
            (self.state == NodeState::Scanned, "scanned"),
            (self.state == NodeState::Queued, "open"),
            (self.state == NodeState::Expanded, "closed"),
            (self.backward, "backward"),
            (self.path, "path"),
        ];
        let names: Vec<&str> = flags
            .iter()
            .filter(|flag| flag.0)
            .map(|flag| flag.1)
            .collect();
        match self.shade {
            0 => names.join(" "),
            shade => format!("{} shade-{shade}", names.join(" ")),
        }
    }
}
