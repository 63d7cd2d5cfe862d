//! One of our searches, run for its picks and its path without being recorded.

use pathrace::engine::{Contestant, GraphSearch, Movement, Search, World};

use super::job::{SLICE, pause};
use super::space::{Node, Solution};

/// Enough to expand each node of the largest graph once. A search that reopens nodes may never end.
const MOST_SLICES: usize = 5000;

/// An iterator over the nodes that a search takes, each with its `g`.
pub enum Run {
    Maze(Box<Search>),
    Graph(Box<GraphSearch>),
}

impl Run {
    /// It takes over the memory of a `spent` one. The search must be able to run on the problem.
    pub fn new(
        problem: &World,
        movement: Movement,
        search: Contestant,
        spent: Option<Self>,
    ) -> Self {
        let of_maze = |search: Search| Self::Maze(search.into());
        match (problem, spent) {
            (World::Maze(maze), Some(Self::Maze(spent))) => {
                spent.restart(maze, movement, search).map(of_maze)
            }
            (World::Maze(maze), _) => Search::new(maze, movement, search).map(of_maze),
            (World::Graph(graph), _) => {
                GraphSearch::new(graph, search).map(|search| Self::Graph(search.into()))
            }
        }
        .expect("only searches that can run are offered")
    }

    /// The path that it ends with. None if there is none, or if it gives up.
    pub async fn solve(mut self) -> Option<Solution> {
        for _ in 0..MOST_SLICES {
            if self.nth(SLICE).is_none() {
                break;
            }
            pause().await;
        }
        match self {
            Self::Maze(search) => search.path().map(Solution::Maze),
            Self::Graph(search) => search.path().map(Solution::Graph),
        }
    }
}

impl Iterator for Run {
    type Item = (Node, f64);

    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Maze(search) => search.next().map(|step| (step.cell.into(), step.g())),
            Self::Graph(search) => search.next().map(|step| (step.node.into(), step.g)),
        }
    }
}
