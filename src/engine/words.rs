//! What a kind of problem calls things.

/// The words of a kind of problem, for sentences about any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    /// `cell`, `node` or `state`.
    pub node: &'static str,
    /// `step`, `edge` or `move`.
    pub edge: &'static str,
    /// `maze`, `graph` or `puzzle`.
    pub whole: &'static str,
    /// What goes between nodes in a list.
    pub separator: &'static str,
    /// Whether its nodes have names, so that a path is worth spelling out.
    pub has_names: bool,
    /// How it is changed in the page.
    pub how_to_edit: &'static str,
    /// What moves cost, for someone who works it on paper.
    pub costs: &'static str,
}

impl Words {
    /// For a problem whose states are no places.
    pub const STATES: Self = Self {
        node: "state",
        edge: "move",
        whole: "puzzle",
        separator: ", ",
        has_names: true,
        how_to_edit: "",
        costs: "g is the cost of the moves from the start.",
    };

    /// Fills in `{node}` and `{whole}`. The text must be our own, with no name in it that a user gave.
    pub fn fill(&self, text: &str) -> String {
        text.replace("{node}", self.node)
            .replace("{whole}", self.whole)
    }
}
