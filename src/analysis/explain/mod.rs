//! A race at some tick, in sentences, tables and plots.

pub mod chart;
pub mod conventions;
pub mod inspect;
mod overpaying;
pub mod promise;
pub mod pruning;
pub mod pseudocode;
pub mod rounds;
#[cfg(test)]
mod tests;
pub mod verdict;
