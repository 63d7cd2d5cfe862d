//! The frontier of someone else's run, from which any entry can be taken.

use std::collections::BTreeSet;

use crate::engine::NodeId;
use crate::engine::search::Priority;

/// An entry's number in the ledger, after the key that it is sorted by.
pub(super) type Keyed = (Priority, u32);

#[derive(Debug, Default)]
pub(super) struct Waiting {
    by_key: BTreeSet<Keyed>,
    by_node: BTreeSet<(NodeId, Keyed)>,
}

impl Waiting {
    pub fn insert(&mut self, node: NodeId, entry: Keyed) {
        self.by_key.insert(entry);
        self.by_node.insert((node, entry));
    }

    pub fn remove(&mut self, node: NodeId, entry: Keyed) {
        self.by_key.remove(&entry);
        self.by_node.remove(&(node, entry));
    }

    /// Takes the best entry out of the ranking. It still waits, and can still be taken.
    pub fn unrank_best(&mut self) {
        self.by_key.pop_first();
    }

    pub fn len(&self) -> usize {
        self.by_node.len()
    }

    pub fn best_first(&self) -> impl Iterator<Item = Keyed> {
        self.by_key.iter().copied()
    }

    /// A node's entries with a key up to `highest`, the best and oldest first.
    pub fn of(&self, node: NodeId, highest: Priority) -> impl DoubleEndedIterator<Item = Keyed> {
        let own = (node, (0, 0))..=(node, (highest, u32::MAX));
        self.by_node.range(own).map(|&(_, entry)| entry)
    }
}
