//! What can be said about a problem and the searches on it: in sentences, tables, plots and files.
//!
//! These are plain functions of a [`race::Race`] and a tick, or of a problem and a text. None of them knows
//! the page's state, so the page and the command call the very same ones. None asks which kind of problem it
//! has, either: it asks the problem for names and words.

pub mod check;
pub mod compare;
pub mod exercise;
pub mod explain;
pub mod figure;
#[cfg(test)]
mod fixtures;
pub mod job;
pub mod markup;
pub mod race;
pub mod words;
