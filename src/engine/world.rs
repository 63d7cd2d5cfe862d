use super::{DynProblem, Graph, Maze, Movement, SpaceKind, Words};

/// What a file holds to be searched: a maze or a graph, with its start and its goals. A clone shares the original's memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum World {
    /// A grid of cells.
    Maze(Maze),
    /// Named nodes and the edges between them.
    Graph(Graph),
}

impl World {
    /// Which of the two it is.
    pub fn kind(&self) -> SpaceKind {
        match self {
            Self::Maze(_) => SpaceKind::Maze,
            Self::Graph(_) => SpaceKind::Graph,
        }
    }

    /// It as a problem to search. A graph has no use for the movement rule. O(1).
    pub fn problem(&self, movement: Movement) -> DynProblem {
        match self {
            Self::Maze(maze) => maze.problem(movement).into(),
            Self::Graph(graph) => graph.clone().into(),
        }
    }

    /// What it calls things.
    pub fn words(&self) -> Words {
        *self.problem(Movement::Four).words()
    }

    /// Whether every search runs the same on both.
    pub fn searches_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Graph(ours), Self::Graph(theirs)) => ours.searches_like(theirs),
            _ => self == other,
        }
    }

    /// The maze, if it is one.
    pub fn maze(&self) -> Option<&Maze> {
        match self {
            Self::Maze(maze) => Some(maze),
            Self::Graph(_) => None,
        }
    }

    /// The graph, if it is one.
    pub fn graph(&self) -> Option<&Graph> {
        match self {
            Self::Graph(graph) => Some(graph),
            Self::Maze(_) => None,
        }
    }
}

impl From<Maze> for World {
    fn from(maze: Maze) -> Self {
        Self::Maze(maze)
    }
}

impl From<Graph> for World {
    fn from(graph: Graph) -> Self {
        Self::Graph(graph)
    }
}
