//! From a maze to a path in one call.

use crate::engine::{Algorithm, Contestant, Error, Maze, Movement, Path, Search};

impl Maze {
    /// A cheapest path from the start to the goal, if there is any path.
    ///
    /// ```
    /// use pathrace::engine::{Maze, Movement};
    ///
    /// let maze: Maze = "S9G\n...".parse()?;
    /// assert_eq!(maze.cheapest_path(Movement::Four).unwrap().cost(), 4.0);
    /// # Ok::<(), pathrace::formats::Error>(())
    /// ```
    pub fn cheapest_path(&self, movement: Movement) -> Option<Path> {
        self.solve(movement, Algorithm::AStar).ok()?
    }

    /// The path that a search finds, if there is any path. Fails where [`Search::new`] does, and
    /// where the search [gives up](Search::is_cut_short).
    ///
    /// ```
    /// use pathrace::engine::{Algorithm, Maze, Movement};
    ///
    /// let maze: Maze = "S9G\n...".parse()?;
    /// assert_eq!(maze.solve(Movement::Four, Algorithm::Greedy)?.unwrap().cost(), 10.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(
        &self,
        movement: Movement,
        search: impl Into<Contestant>,
    ) -> Result<Option<Path>, Error> {
        let mut search = Search::new(self, movement, search.into())?;
        search.by_ref().for_each(drop);
        if search.is_cut_short() {
            Err(Error::GaveUp)
        } else {
            Ok(search.path())
        }
    }
}
