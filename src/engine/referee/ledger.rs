//! What the loop remembers while someone else picks. Each entry of the frontier is kept apart, so that
//! the same ledger serves graph search, tree search, searches in rounds and programs that expand duplicates.

use std::cell::Cell;

use crate::engine::Visited;
use crate::engine::queue::{Frontier, QueueKind, Rank};
use crate::engine::search::{Cost, Reached, Status};

#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub tick: u32,
    entries: Vec<Entry>,
    notes: Vec<Note>,
    /// The entry that is being expanded, and whether its node is expanded for the first time.
    chosen: (u32, bool),
    /// The entry of the start, which a search in rounds makes anew for each round.
    root: u32,
    visited: Visited,
    /// Whether a node may wait in several entries at once, even though a visited set is kept.
    keeps_duplicates: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub node: u32,
    pub g: Cost,
    pub depth: u32,
    /// The tick that added it.
    pub tick: u32,
    /// An entry at depth 0 has no parent, whatever this says.
    parent: u32,
}

#[derive(Clone, Debug, Default)]
struct Note {
    /// Its latest entry, and the one that was taken last. Both count from 1.
    latest: u32,
    taken: u32,
    taken_in: u32,
    is_closed: bool,
    ways_in: Cell<u32>,
}

impl Ledger {
    pub fn new(nodes: usize, start: u32, visited: Visited, keeps_duplicates: bool) -> Self {
        let mut ledger = Self {
            tick: 0,
            entries: Vec::new(),
            notes: vec![Note::default(); nodes],
            chosen: (0, true),
            root: 0,
            visited,
            keeps_duplicates,
        };
        ledger.reset(start);
        ledger
    }

    pub fn entry(&self, number: u32) -> Entry {
        self.entries[number as usize]
    }

    pub fn entries(&self) -> u32 {
        self.entries.len() as u32
    }

    /// Whether a node's new entry makes its old one stale.
    pub fn has_one_entry_each(&self) -> bool {
        self.visited == Visited::All && !self.keeps_duplicates
    }

    /// Says which entry the next tick expands.
    pub fn choose(&mut self, entry: u32) {
        let node = self.entry(entry).node as usize;
        self.chosen = (entry, self.taken_in(node).is_none());
    }

    /// The last tick that took a node.
    pub fn taken_in(&self, node: usize) -> Option<usize> {
        Some(self.notes.get(node)?.taken_in as usize).filter(|&tick| tick > 0)
    }

    pub fn ways_in(&self, node: usize) -> usize {
        self.notes
            .get(node)
            .map_or(0, |note| note.ways_in.get() as usize)
    }

    /// Notes that the node being expanded has an edge to this one.
    pub fn count_way_in(&self, node: u32) {
        let ways = &self.notes[node as usize].ways_in;
        ways.set(ways.get() + u32::from(self.chosen.1));
    }

    /// An entry, its parent, and so on back to the start.
    pub fn ancestry(&self, entry: u32) -> impl Iterator<Item = Entry> {
        let parent = |child: &Entry| (child.depth > 0).then(|| self.entry(child.parent));
        std::iter::successors(Some(self.entry(entry)), parent)
    }

    fn is_on_the_path(&self, node: u32) -> bool {
        self.ancestry(self.chosen.0).any(|entry| entry.node == node)
    }

    fn add(&mut self, node: u32, g: Cost, depth: u32) {
        self.entries.push(Entry {
            node,
            g,
            depth,
            tick: self.tick,
            parent: self.chosen.0,
        });
        let note = &mut self.notes[node as usize];
        note.latest = self.entries.len() as u32;
        note.is_closed &= self.keeps_duplicates;
    }
}

impl Reached for Ledger {
    type Node = u32;
    type Parent = ();
    type Frontier = Pick;

    fn reset(&mut self, start: u32) {
        for entry in &self.entries[self.root as usize..] {
            self.notes[entry.node as usize].is_closed = false;
        }
        self.root = self.entries();
        self.add(start, 0, 0);
    }

    fn status(&self, node: u32) -> Status {
        let note = &self.notes[node as usize];
        match self.visited {
            Visited::All if note.is_closed => Status::Closed(self.entry(note.taken - 1).g),
            Visited::All if note.latest > 0 && !self.keeps_duplicates => {
                Status::Queued(self.cost_so_far(node))
            }
            Visited::Path if note.taken_in > 0 && self.is_on_the_path(node) => Status::Closed(0),
            _ => Status::Unseen,
        }
    }

    fn set_route(&mut self, node: u32, g: Cost, (): ()) {
        self.add(node, g, self.entry(self.chosen.0).depth + 1);
    }

    fn close(&mut self, node: u32) -> Cost {
        let note = &mut self.notes[node as usize];
        (note.taken, note.taken_in, note.is_closed) = (self.chosen.0 + 1, self.tick, true);
        self.entry(self.chosen.0).g
    }

    /// The referee keeps the frontier. With any number but 0, the loop pauses after its tick.
    fn queued(&self) -> u32 {
        1
    }

    fn cost_so_far(&self, node: u32) -> Cost {
        self.entry(self.notes[node as usize].latest - 1).g
    }

    fn came_from(&self, node: u32) -> Option<u32> {
        let latest = self.notes[node as usize].latest.checked_sub(1)?;
        Some(self.ancestry(latest).nth(1)?.node)
    }
}

/// All that the loop sees of the frontier: the node that has been picked.
#[derive(Clone, Debug, Default)]
pub(super) struct Pick(pub Option<u32>);

impl Frontier<u32> for Pick {
    fn clear(&mut self) {
        self.0 = None;
    }

    fn push(&mut self, _: QueueKind, _: u32, _: Rank) {}

    fn pop(&mut self, _: QueueKind, _: impl Fn(u32) -> bool) -> Option<u32> {
        self.0.take()
    }
}
