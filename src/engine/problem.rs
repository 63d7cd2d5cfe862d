use super::{Graph, Maze};

/// What is searched, with its start and its goals. A clone shares the original's memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A grid of cells.
    Maze(Maze),
    /// Named nodes and the edges between them.
    Graph(Graph),
}

/// Which of the two a [`Problem`] is. Their searches have different settings and defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpaceKind {
    /// A grid of cells.
    Maze,
    /// Named nodes and the edges between them.
    Graph,
}

impl Problem {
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

impl From<Maze> for Problem {
    fn from(maze: Maze) -> Self {
        Self::Maze(maze)
    }
}

impl From<Graph> for Problem {
    fn from(graph: Graph) -> Self {
        Self::Graph(graph)
    }
}
