//! Graph searches on a grid, one expansion at a time.
//!
//! - [`engine`] holds the maze, the searches, their traces and the maze generators.
//! - [`formats`] reads and writes maze text, links and Moving AI benchmark files.
//!
//! Neither knows about the browser. The page and the command are this package's binary.

#![warn(missing_docs)]

pub mod engine;
pub mod formats;
