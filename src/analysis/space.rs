//! Nodes and paths of either kind of space, and the words that each kind has for them. The sentences
//! elsewhere ask here, so that they need not know whether they speak of a maze or a graph.

use pathrace::engine::{Cell, GraphPath, Heuristic, Movement, NodeId, Path, SpaceKind, World};

use super::words;

/// A cell of a maze, or a named node of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Node {
    Cell(Cell),
    Named(NodeId),
}

impl From<Cell> for Node {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<NodeId> for Node {
    fn from(id: NodeId) -> Self {
        Self::Named(id)
    }
}

impl Node {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Named(_) => None,
        }
    }

    pub fn id(self) -> Option<NodeId> {
        match self {
            Self::Named(id) => Some(id),
            Self::Cell(_) => None,
        }
    }
}

/// A path from the start to a goal.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    Maze(Path),
    Graph(GraphPath),
}

impl Solution {
    pub fn cost(&self) -> f64 {
        match self {
            Self::Maze(path) => path.cost(),
            Self::Graph(path) => path.cost(),
        }
    }

    pub fn steps(&self) -> usize {
        match self {
            Self::Maze(path) => path.steps(),
            Self::Graph(path) => path.steps(),
        }
    }

    pub fn nodes(&self) -> Vec<Node> {
        match self {
            Self::Maze(path) => path.cells().iter().map(|&cell| cell.into()).collect(),
            Self::Graph(path) => path.nodes().iter().map(|&id| id.into()).collect(),
        }
    }

    pub fn in_maze(&self) -> Option<&Path> {
        match self {
            Self::Maze(path) => Some(path),
            Self::Graph(_) => None,
        }
    }

    /// How much more it costs than the best, as a share of the best. None if it is as cheap.
    pub fn overpay(&self, best: &Self) -> Option<f64> {
        let costs_more = match (self, best) {
            (Self::Maze(path), Self::Maze(best)) => path.costs_more_than(best),
            (Self::Graph(path), Self::Graph(best)) => path.costs_more_than(best),
            _ => false,
        };
        costs_more.then(|| self.cost() / best.cost() - 1.0)
    }
}

/// What a kind of space calls things.
pub trait Terms: Copy {
    /// `cell` or `node`.
    fn noun(self) -> &'static str;

    /// `maze` or `graph`.
    fn whole(self) -> &'static str;

    /// What goes between nodes in a list. A cell's brackets set it off already, and a name may hold spaces.
    fn separator(self) -> &'static str;

    /// A cost or an `h`. A graph's are exact, and a maze's may hold √2.
    fn amount(self, value: f64) -> String;

    /// Two amounts that differ, with enough decimals to show it.
    fn told_apart(self, values: [f64; 2]) -> [String; 2];

    /// Words of our own that were written for a maze. They must hold no name that a user gave.
    fn reword(self, text: &str) -> String {
        text.replace("cell", self.noun())
            .replace("maze", self.whole())
    }

    fn counted(self, nodes: usize) -> String {
        words::counted(nodes, self.noun())
    }
}

impl Terms for SpaceKind {
    fn noun(self) -> &'static str {
        match self {
            Self::Maze => "cell",
            Self::Graph => "node",
        }
    }

    fn whole(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Graph => "graph",
        }
    }

    fn separator(self) -> &'static str {
        match self {
            Self::Maze => " ",
            Self::Graph => ", ",
        }
    }

    fn amount(self, value: f64) -> String {
        match self {
            Self::Maze => words::amount(value),
            Self::Graph => words::decimal(value),
        }
    }

    fn told_apart(self, values: [f64; 2]) -> [String; 2] {
        match self {
            Self::Maze => words::told_apart(values),
            Self::Graph => values.map(words::decimal),
        }
    }
}

/// What a maze or a graph says of its nodes.
pub trait Nodes {
    fn start_node(&self) -> Node;

    fn is_goal(&self, node: Node) -> bool;

    fn is_wall(&self, node: Node) -> bool;

    /// How many nodes it has, walls included.
    fn size(&self) -> usize;

    /// Its number for a `Referee`, unless it is a wall or the problem lacks it.
    fn number(&self, node: Node) -> Option<usize>;

    fn numbered(&self, number: usize) -> Node;

    /// All but the walls.
    fn free_nodes(&self) -> impl Iterator<Item = Node>;

    fn h(&self, heuristic: Heuristic, movement: Movement, node: Node) -> f64;

    /// The cost of a step or an edge, if it can be taken.
    fn cost(&self, movement: Movement, step: [Node; 2]) -> Option<f64>;

    /// `(3,4)` or `Arad`.
    fn name(&self, node: Node) -> String;

    /// What there is to say of a node before any search: `start, mud, cost 9`, or `goal`.
    fn describe(&self, node: Node) -> String;

    /// Whether every search runs the same on both.
    fn searches_like(&self, other: &Self) -> bool;

    /// `S, A, G`, with a gap in the middle if there are more than `most`.
    fn names(&self, nodes: &[Node], most: usize) -> String {
        let names = |nodes: &[Node]| {
            nodes
                .iter()
                .map(|&node| self.name(node))
                .collect::<Vec<_>>()
                .join(", ")
        };
        match nodes.len() > most {
            true => format!(
                "{}, …, {}",
                names(&nodes[..most - 1]),
                names(&nodes[nodes.len() - 1..])
            ),
            false => names(nodes),
        }
    }
}

impl Nodes for World {
    fn start_node(&self) -> Node {
        match self {
            Self::Maze(maze) => maze.start().into(),
            Self::Graph(graph) => graph.start().into(),
        }
    }

    fn is_goal(&self, node: Node) -> bool {
        match self {
            Self::Maze(maze) => node == maze.goal().into(),
            Self::Graph(graph) => node.id().is_some_and(|id| graph.is_goal(id)),
        }
    }

    fn is_wall(&self, node: Node) -> bool {
        self.maze()
            .zip(node.cell())
            .is_some_and(|(maze, cell)| maze.grid().get(cell).is_wall())
    }

    fn size(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.grid().area(),
            Self::Graph(graph) => graph.nodes().len(),
        }
    }

    fn number(&self, node: Node) -> Option<usize> {
        match (self, node) {
            (Self::Maze(maze), Node::Cell(cell)) => (!self.is_wall(node))
                .then(|| usize::from(cell.row) * maze.grid().cols() + usize::from(cell.col)),
            _ => node
                .id()
                .map(NodeId::index)
                .filter(|&index| index < self.size()),
        }
    }

    fn numbered(&self, number: usize) -> Node {
        match self {
            Self::Maze(maze) => Cell::new(
                (number / maze.grid().cols()) as u16,
                (number % maze.grid().cols()) as u16,
            )
            .into(),
            Self::Graph(_) => NodeId::numbered(number as u32).into(),
        }
    }

    fn free_nodes(&self) -> impl Iterator<Item = Node> {
        let cells = self
            .maze()
            .into_iter()
            .flat_map(|maze| maze.grid().cells())
            .map(Node::from);
        let named = self
            .graph()
            .into_iter()
            .flat_map(|graph| graph.nodes())
            .map(Node::from);
        cells.filter(|&cell| !self.is_wall(cell)).chain(named)
    }

    fn h(&self, heuristic: Heuristic, movement: Movement, node: Node) -> f64 {
        match (self, node) {
            (Self::Maze(maze), Node::Cell(cell)) => maze.h(heuristic, movement, cell),
            (Self::Graph(graph), Node::Named(id)) => graph.h(heuristic, id),
            _ => 0.0,
        }
    }

    fn cost(&self, movement: Movement, [from, to]: [Node; 2]) -> Option<f64> {
        match self {
            Self::Maze(maze) => Some(
                Path::walk(&[from.cell()?, to.cell()?], maze.grid(), movement)
                    .ok()?
                    .cost(),
            ),
            Self::Graph(graph) => Some(
                graph
                    .edge(self.number(from).and(from.id())?, to.id()?)?
                    .cost(),
            ),
        }
    }

    fn name(&self, node: Node) -> String {
        match (node, self) {
            (Node::Cell(cell), _) => cell.to_string(),
            (Node::Named(id), Self::Graph(graph)) if id.index() < self.size() => {
                graph.name(id).into()
            }
            (Node::Named(_), _) => words::DASH.into(),
        }
    }

    fn describe(&self, node: Node) -> String {
        let ground = self
            .maze()
            .zip(node.cell())
            .map(|(maze, cell)| match maze.grid().get(cell) {
                ground if ground.is_wall() => "wall".into(),
                ground if ground.is_mud() => format!("mud, cost {}", ground.cost()),
                _ => "plain".into(),
            });
        let ends = [
            (node == self.start_node(), "start"),
            (self.is_goal(node), "goal"),
        ];
        let ends = ends.into_iter().filter(|end| end.0).map(|end| end.1.into());
        ends.chain(ground).collect::<Vec<String>>().join(", ")
    }

    fn searches_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Graph(ours), Self::Graph(theirs)) => ours.searches_like(theirs),
            _ => self == other,
        }
    }
}
