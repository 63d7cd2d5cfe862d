//! The searches, on any [`Space`]. `best_first.rs` is the loop, and `catalogue.rs` says how each
//! search uses it. `bidirectional.rs` runs two such loops in turn, and `deepening.rs` is the only
//! search with a loop of its own. Either loop becomes tree search on the space of `paths.rs`.

mod best_first;
mod bidirectional;
mod catalogue;
mod contestant;
mod conventions;
mod deepening;
mod event;
mod paths;
mod space;
mod strategy;
#[cfg(test)]
mod tests;
mod tree_search;

pub(super) use best_first::{BestFirst, Progress};
pub(super) use bidirectional::Bidirectional;
pub use bidirectional::Side;
pub(super) use catalogue::Method;
pub use catalogue::{Algorithm, Description};
pub use contestant::{Contestant, Promise, Weight};
pub use conventions::{Course, EdgeOrder, GoalTest, NeighbourOrder, Stack, Ties, Visited};
pub(super) use deepening::Deepening;
pub(super) use event::{Event, EventSink, OneTick, TakenPath};
pub(super) use space::{Cost, Edge, HUNDREDTHS, Priority, Reached, Space, Status};
pub(super) use strategy::{Order, Requeue, Strategy};
pub(super) use tree_search::TreeSearch;
