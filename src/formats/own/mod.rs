//! Pathrace's own text, decks and links, which are written as well as read.

mod contestant;
pub mod deck;
mod graph;
pub(in crate::formats) mod header;
pub mod link;
pub mod text;
