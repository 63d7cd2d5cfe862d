//! What can be said about a maze or a graph and the searches on it: in sentences, tables, plots and files.
//!
//! These are plain functions of a [`race::Race`] and a tick, or of a maze and a text. None of them knows
//! the page's state, so the page and the command call the very same ones.

pub mod arrival;
pub mod audit;
pub mod chart;
pub mod check;
pub mod compare;
pub mod conventions;
pub mod diagnosis;
pub mod export;
pub mod figure;
pub mod inspect;
pub mod job;
pub mod legend;
pub mod marking;
mod overpaying;
pub mod promise;
pub mod pseudocode;
pub mod race;
mod rounds;
mod run;
pub mod space;
pub mod verdict;
pub mod words;
pub mod worksheet;
