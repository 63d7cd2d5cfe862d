//! Graph searches, one expansion at a time: on mazes, on labelled graphs, and on states of your own.
//!
//! This whole program solves a puzzle with A*, and prints each step:
//!
//! ```
#![doc = include_str!("../examples/jugs.rs")]
//! ```
//!
//! - [`engine`] holds the problems, the searches, their traces and the audit of a heuristic.
//! - [`formats`] reads and writes mazes, graphs, links and decks.
//!
//! Neither knows about the browser. The page and the command are this package's binary.

#![warn(missing_docs)]

pub mod engine;
pub mod formats;
