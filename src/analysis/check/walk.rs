//! A list that is a path, and not the order of a search.

use pathrace::engine::{Algorithm, Cell, GraphPath, Maze, Path, Problem, Promise};

use super::legality::Assignment;
use super::moves::Move;
use super::settings::Ours;
use crate::analysis::job::exhaust;
use crate::analysis::space::{Node, Nodes, Solution};

#[derive(Clone, Debug)]
pub struct Walk {
    pub nodes: Vec<Node>,
    /// Or the index of the first node that cannot be stepped on.
    pub path: Result<Solution, usize>,
    pub arrives: bool,
    pub optimal: Option<Solution>,
    pub fewest_steps: Option<usize>,
}

/// Whether one could follow the other in a path. In a maze, walls are left for the judging.
pub fn touch(problem: &Problem, from: Node, to: Node) -> bool {
    match (from, to) {
        (Node::Cell(one), Node::Cell(other)) => {
            one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) == 1
        }
        _ => problem
            .graph()
            .zip(from.id().zip(to.id()))
            .is_some_and(|(graph, (from, to))| graph.edge(from, to).is_some()),
    }
}

/// The nodes from the start to a goal, if the list goes from one to the other. It may leave out either end.
/// Unless it is `labelled` as a path, it must also go a step at a time.
pub fn in_list(problem: &Problem, listed: &[Node], labelled: bool) -> Option<Vec<Node>> {
    let (start, &first, &last) = (problem.start_node(), listed.first()?, listed.last()?);
    // Following parents gives a path backward.
    let is_backward = problem.is_goal(first) && listed.len() > 1 || last == start && first != start;
    let is_step = |pair: &[Node]| {
        if is_backward {
            touch(problem, pair[1], pair[0])
        } else {
            touch(problem, pair[0], pair[1])
        }
    };
    let is_unbroken = listed.windows(2).all(is_step);
    if !labelled && !is_unbroken {
        return None;
    }
    let mut nodes = listed.to_vec();
    if is_backward {
        nodes.reverse();
    }
    if nodes[0] != start && (labelled || nodes.len() > 2) && touch(problem, start, nodes[0]) {
        nodes.insert(0, start);
    }
    let end = nodes[nodes.len() - 1];
    let is_in_line = |goal: Node| {
        end.cell()
            .zip(goal.cell())
            .is_some_and(|(end, goal)| end.row == goal.row || end.col == goal.col)
            && listed.len() > 2
    };
    nodes.extend(problem.goals().into_iter().find(|&goal| {
        !problem.is_goal(end) && touch(problem, end, goal) && (labelled || is_in_line(goal))
    }));
    let is_whole =
        problem.is_goal(nodes[nodes.len() - 1]) || labelled && is_unbroken && nodes.len() > 2;
    (nodes[0] == start && is_whole).then_some(nodes)
}

pub fn of_moves(maze: &Maze, moves: &[Move]) -> Vec<Node> {
    let step = |at: &mut Cell, &(down, right): &Move| {
        *at = Cell::new(
            at.row.wrapping_add_signed(down),
            at.col.wrapping_add_signed(right),
        );
        Some(*at)
    };
    [maze.start()]
        .into_iter()
        .chain(moves.iter().scan(maze.start(), step))
        .map(Node::from)
        .collect()
}

/// The path through these nodes, or the index of the first that cannot be stepped on.
pub fn priced(
    Assignment {
        problem, movement, ..
    }: &Assignment,
    nodes: &[Node],
) -> Result<Solution, usize> {
    match problem {
        Problem::Maze(maze) => Path::walk(
            &nodes
                .iter()
                .filter_map(|node| node.cell())
                .collect::<Vec<_>>(),
            maze.grid(),
            *movement,
        )
        .map(Solution::Maze),
        Problem::Graph(graph) => GraphPath::walk(
            &nodes
                .iter()
                .filter_map(|node| node.id())
                .collect::<Vec<_>>(),
            graph,
        )
        .map(Solution::Graph),
    }
}

impl Walk {
    pub async fn judge(assignment: &Assignment, nodes: Vec<Node>) -> Self {
        let solve = async |algorithm: Algorithm| {
            let mut ours = Ours::new(assignment, algorithm.on(assignment.problem.kind()), None);
            exhaust(&mut ours).await;
            match ours {
                Ours::Maze(search) => search.path().map(Solution::Maze),
                Ours::Graph(search) => search.path().map(Solution::Graph),
            }
        };
        Self {
            optimal: solve(Algorithm::Dijkstra).await,
            fewest_steps: solve(Algorithm::Bfs).await.map(|path| path.steps()),
            path: priced(assignment, &nodes),
            arrives: nodes
                .last()
                .is_some_and(|&last| assignment.problem.is_goal(last)),
            nodes,
        }
    }

    /// The path and an optimal one, if it can be walked and ends at a goal.
    pub fn arrival(&self) -> Option<(&Solution, &Solution)> {
        self.path
            .as_ref()
            .ok()
            .zip(self.optimal.as_ref())
            .filter(|_| self.arrives)
    }

    /// Whether a search with this promise could have found it.
    pub fn keeps(&self, promise: Promise) -> bool {
        self.arrival().is_some_and(|(path, best)| match promise {
            Promise::LowestCost => path.overpay(best).is_none(),
            Promise::WithinFactor(factor) => path.cost() <= factor * best.cost() + 1e-6,
            Promise::FewestSteps => Some(path.steps()) == self.fewest_steps,
            _ => true,
        })
    }
}
