//! The limit on a search in rounds. `order.rs` checks its ticks against a naive one.

use crate::common::*;
use pathrace::engine::*;

#[test]
fn it_gives_up_after_a_million_ticks() {
    let maze = Maze::placing(Grid::new(200, 200).unwrap(), None, None).unwrap();
    assert_eq!(
        solve(&maze, Movement::Four, Algorithm::Iddfs),
        (1_000_000, None)
    );
    assert_eq!(
        Search::new(maze.problem(Movement::Four), Algorithm::Iddfs)
            .and_then(|mut search| search.solve()),
        Err(Error::GaveUp)
    );
}
