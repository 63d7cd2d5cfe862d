//! The race in words, tables and charts, as of the tick on show. All of it reads the lanes' logs and
//! the engine's catalogue, and none of it names a search.

pub mod chart;
pub mod conventions;
pub mod export;
pub mod inspect;
pub mod legend;
pub mod promise;
pub mod pseudocode;
pub mod rounds;
pub mod speech;
pub mod verdict;

use super::Model;
use super::race::Lane;

impl Model {
    /// The lane that the inspector, the worksheet and the exported trace are about.
    pub fn subject(&self) -> &Lane {
        self.race.lane(self.view.subject())
    }
}
