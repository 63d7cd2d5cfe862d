//! The ways in which programs get a maze wrong, the likeliest first.

use super::{Cell, Ground, Heuristic, Maze, MazeProblem, Movement};
use crate::engine::{Contestant, Misreading, NumberedProblem, Setting, Side};

pub(super) fn of(real: &MazeProblem, search: Contestant) -> Vec<Misreading> {
    let (maze, movement, heuristic) = (&real.maze, real.movement, search.heuristic);
    let mut all = Vec::new();
    let mut add = |name, condition: &str, remedy, problem: MazeProblem, heuristic| {
        all.push(Misreading {
            name,
            condition: condition.into(),
            remedy,
            problem: (problem.into(), heuristic),
        });
    };
    if let Some(open) = levelled(maze, Ground::is_wall) {
        let remedy = "Look at the test before you add a neighbour: it should also refuse a wall.";
        add(
            "no-wall-test",
            "if there are no walls",
            remedy,
            open.problem(movement),
            heuristic,
        );
    }
    if search.algorithm.takes(Setting::Heuristic) {
        let mut squared = maze.clone();
        squared.restore_formula(
            Heuristic::H1,
            "dx*dx + dy*dy".parse().expect("it is a formula"),
        );
        let remedy = "dx*dx + dy*dy is far too high, so take its square root.";
        add(
            "squared-distance",
            "if h is the squared distance",
            remedy,
            squared.problem(movement),
            Heuristic::H1,
        );
        let swapped = MazeProblem {
            aim: Cell::new(maze.goal().col, maze.goal().row),
            ..real.clone()
        };
        let remedy = "In h, compare the row with the goal's row, and the column with its column.";
        add(
            "goal-axes-swapped",
            "if the goal's row and column are swapped in h",
            remedy,
            swapped,
            heuristic,
        );
    }
    if let Some(plain) =
        levelled(maze, Ground::is_mud).filter(|_| search.algorithm.describe().counts_cost)
    {
        let remedy = "For the new g, add the cost of the cell that you enter, and not 1.";
        add(
            "mud-ignored",
            "if mud is ignored",
            remedy,
            plain.problem(movement),
            heuristic,
        );
        let leaving = MazeProblem {
            payer: Side::Backward,
            ..real.clone()
        };
        let remedy = "For the new g, add the cost of the neighbour, and not of the current cell.";
        add(
            "pays-for-cell-left",
            "if a step costs the cell that it leaves",
            remedy,
            leaving,
            heuristic,
        );
    }
    for &other in Movement::ALL.iter().filter(|&&other| other != movement) {
        let remedy = match (movement, other) {
            (Movement::Four, _) => {
                "Your directions include diagonals. If they should, set the movement under Rules."
            }
            (_, Movement::Four) => "Look at your list of directions: the diagonals are missing.",
            _ => "Look at when you allow a diagonal step, and what it costs.",
        };
        // Whoever moves otherwise may have taken the heuristic that suits their moves, or kept ours.
        let kept = Some(real.heuristic(heuristic).0)
            .filter(|_| search.algorithm.takes(Setting::Heuristic));
        for heuristic in [heuristic].into_iter().chain(kept) {
            add(
                "other-moves",
                &format!("for the rule “{}”", other.title()),
                remedy,
                maze.problem(other),
                heuristic,
            );
        }
    }
    all
}

/// The maze with one kind of ground made plain, if it has any.
fn levelled(maze: &Maze, is_levelled: fn(Ground) -> bool) -> Option<Maze> {
    let mut levelled = maze.clone();
    for cell in maze
        .grid()
        .cells()
        .filter(|&cell| is_levelled(maze.grid().get(cell)))
    {
        levelled.paint(cell, Ground::PLAIN);
    }
    (!std::ptr::eq(levelled.grid(), maze.grid())).then_some(levelled)
}
