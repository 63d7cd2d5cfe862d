//! The frontier: where queued nodes wait. It is a binary min-heap with lazy deletion (`heap.rs`), and
//! the other files only keep that heap small. None of them changes the order in which nodes come out.
//! `docs/performance.md` has what each of them gains.

mod bands;
mod entry;
mod frontier;
mod heap;

pub(super) use entry::{Entry, Rank};
pub(super) use frontier::{Frontier, QueueKind};
