//! A list of nodes or moves as a path from the start.

use pathrace::engine::{Cell, Maze, NodeId};

use crate::analysis::check::assignment::Assignment;
use crate::analysis::check::reading::Moves;

/// A list that is meant as a path, from its start on. Following parents gives a path backward, and may
/// leave out the start, or in a maze the goal.
pub fn as_written(assignment: &Assignment, listed: &[NodeId]) -> Vec<NodeId> {
    let (problem, mut nodes) = (&assignment.problem, listed.to_vec());
    let start = problem.start();
    if nodes[0] != start && (problem.is_goal(nodes[0]) || nodes.last() == Some(&start)) {
        nodes.reverse();
    }
    // A list of edges names each node twice, except for its ends.
    if nodes.len() > 2
        && nodes.len().is_multiple_of(2)
        && nodes[1..nodes.len() - 1]
            .chunks(2)
            .all(|two| two[0] == two[1])
    {
        nodes.dedup();
    }
    if !nodes.contains(&start) && assignment.touches(start, nodes[0]) {
        nodes.insert(0, start);
    }
    let end = nodes[nodes.len() - 1];
    let goal = problem.cells().map(|maze| NodeId::from(maze.goal()));
    nodes.extend(goal.filter(|&goal| problem.cost(end, goal).is_some() && nodes.len() > 1));
    nodes
}

pub fn arrives(assignment: &Assignment, nodes: &[NodeId]) -> bool {
    let problem = &assignment.problem;
    nodes.first() == Some(&problem.start())
        && nodes.last().is_some_and(|&last| problem.is_goal(last))
}

/// The nodes from the start to a goal, if a list goes from one to the other a step at a time. A short one
/// must have both ends, since it could be anything.
pub fn unbroken(assignment: &Assignment, listed: &[NodeId]) -> Option<Vec<NodeId>> {
    let is_step = |pair: &[NodeId]| assignment.touches(pair[0], pair[1]);
    let may_be_steps = |pair: &[NodeId]| {
        pair[0] == pair[1] || is_step(pair) || assignment.touches(pair[1], pair[0])
    };
    if listed.len() < 2 || !listed.windows(2).all(may_be_steps) {
        return None;
    }
    let nodes = as_written(assignment, listed);
    let is_whole = arrives(assignment, &nodes) && (listed.len() > 2 || nodes.len() == 2);
    (is_whole && nodes.windows(2).all(is_step)).then_some(nodes)
}

pub fn of_moves(maze: &Maze, moves: &Moves) -> Vec<NodeId> {
    let step = |at: &mut Cell, &(down, right): &(i16, i16)| {
        *at = Cell::new(
            at.row.wrapping_add_signed(down),
            at.col.wrapping_add_signed(right),
        );
        Some(*at)
    };
    let cells = moves.moves.iter().scan(maze.start(), step);
    [maze.start()]
        .into_iter()
        .chain(cells)
        .map(NodeId::from)
        .collect()
}
