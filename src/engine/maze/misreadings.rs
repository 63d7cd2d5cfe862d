//! The ways in which programs get a maze wrong, the likeliest first.

use super::{Cell, Ground, Heuristic, Maze, MazeProblem, Movement};
use crate::engine::{Contestant, Misreading, NumberedProblem, Setting, Side};

pub(super) fn of(real: &MazeProblem, search: Contestant) -> Vec<Misreading> {
    let walls = levelled(&real.maze, Ground::is_wall).map(|open| Misreading {
        name: "no-wall-test",
        condition: "if there are no walls".into(),
        remedy: "Look at the test before you add a neighbour: it should also refuse a wall.",
        problem: (open.problem(real.movement).into(), search.heuristic),
    });
    let mut all = Vec::from_iter(walls);
    if search.algorithm.takes(Setting::Heuristic) {
        all.extend(of_heuristic(real, search.heuristic));
    }
    if search.algorithm.describe().counts_cost
        && let Some(plain) = levelled(&real.maze, Ground::is_mud)
    {
        all.extend(of_mud(real, &plain, search.heuristic));
    }
    all.extend(of_moves(real, search));
    all
}

fn of_heuristic(real: &MazeProblem, heuristic: Heuristic) -> [Misreading; 2] {
    let mut squared = real.maze.clone();
    let formula = "dx*dx + dy*dy".parse().expect("it is a formula");
    squared.restore_formula(Heuristic::H1, formula);
    let swapped = MazeProblem {
        aim: Cell::new(real.maze.goal().col, real.maze.goal().row),
        ..real.clone()
    };
    [
        Misreading {
            name: "squared-distance",
            condition: "if h is the squared distance".into(),
            remedy: "dx*dx + dy*dy is far too high, so take its square root.",
            problem: (squared.problem(real.movement).into(), Heuristic::H1),
        },
        Misreading {
            name: "goal-axes-swapped",
            condition: "if the goal's row and column are swapped in h".into(),
            remedy: "In h, compare the row with the goal's row, and the column with its column.",
            problem: (swapped.into(), heuristic),
        },
    ]
}

fn of_mud(real: &MazeProblem, plain: &Maze, heuristic: Heuristic) -> [Misreading; 2] {
    let leaving = MazeProblem {
        payer: Side::Backward,
        ..real.clone()
    };
    [
        Misreading {
            name: "mud-ignored",
            condition: "if mud is ignored".into(),
            remedy: "For the new g, add the cost of the cell that you enter, and not 1.",
            problem: (plain.problem(real.movement).into(), heuristic),
        },
        Misreading {
            name: "pays-for-cell-left",
            condition: "if a step costs the cell that it leaves".into(),
            remedy: "For the new g, add the cost of the neighbour, and not of the current cell.",
            problem: (leaving.into(), heuristic),
        },
    ]
}

fn of_moves(real: &MazeProblem, search: Contestant) -> Vec<Misreading> {
    // Whoever moves otherwise may have taken the heuristic that suits their moves, or kept ours.
    let mut heuristics = vec![search.heuristic];
    if search.algorithm.takes(Setting::Heuristic) {
        heuristics.push(real.heuristic(search.heuristic).0);
    }
    let mut all = Vec::new();
    for &other in Movement::ALL.iter().filter(|&&it| it != real.movement) {
        let remedy = match (real.movement, other) {
            (Movement::Four, _) => {
                "Your directions include diagonals. If they should, set the movement under Rules."
            }
            (_, Movement::Four) => "Look at your list of directions: the diagonals are missing.",
            _ => "Look at when you allow a diagonal step, and what it costs.",
        };
        all.extend(heuristics.iter().map(|&heuristic| Misreading {
            name: "other-moves",
            condition: format!("for the rule “{}”", other.title()),
            remedy,
            problem: (real.maze.problem(other).into(), heuristic),
        }));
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
