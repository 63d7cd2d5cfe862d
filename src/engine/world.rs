use super::{Graph, Maze};

/// What a file holds to be searched: a maze or a graph, with its start and its goals. A clone shares the original's memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum World {
    /// A grid of cells.
    Maze(Maze),
    /// Named nodes and the edges between them.
    Graph(Graph),
}

/// Which of the two a [`World`] is. Their searches have different settings and defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpaceKind {
    /// A grid of cells.
    Maze,
    /// Named nodes and the edges between them.
    Graph,
}

impl World {
    /// Which of the two it is.
    pub fn kind(&self) -> SpaceKind {
        match self {
            Self::Maze(_) => SpaceKind::Maze,
            Self::Graph(_) => SpaceKind::Graph,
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
