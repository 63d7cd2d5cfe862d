//! The common mistakes. One is named only if it makes the whole trace legal.

use pathrace::engine::{Algorithm, Cell, Fault, Ground, Heuristic, Maze, Movement, Weight};

use super::legality::Assignment;
use crate::analysis::job::pace;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    StaleEntries,
    OtherSearch(Algorithm),
    MudIgnored,
    CheaperRouteDropped,
    OtherHeuristic(Heuristic),
    NoWeight,
    OtherMovement(Movement),
}

pub async fn find(assignment: &Assignment, picks: &[Cell], fault: Fault) -> Option<Cause> {
    let is_legal =
        async |other: &Assignment, picks: &[Cell]| other.run(picks).await.fault().is_none();
    if let Fault::TakenBefore(_) = fault {
        return is_legal(assignment, &without_repeats(&assignment.maze, picks).await)
            .await
            .then_some(Cause::StaleEntries);
    }
    for cause in suspects(assignment) {
        let mut other = assignment.clone();
        match cause {
            Cause::OtherSearch(algorithm) => other.search.algorithm = algorithm,
            Cause::MudIgnored => other.maze = without_mud(&assignment.maze).await,
            Cause::CheaperRouteDropped => other.drops_cheaper_routes = true,
            Cause::OtherHeuristic(heuristic) => other.search.heuristic = heuristic,
            Cause::NoWeight => other.search.weight = Weight::ONE,
            Cause::OtherMovement(movement) => other.movement = movement,
            Cause::StaleEntries => {}
        }
        // Whoever moves otherwise may have kept our heuristic, or taken the one that suits their moves.
        let mut kept = other.clone();
        kept.search.heuristic = other.search.heuristic.under(assignment.movement);
        let may_have_kept =
            other.movement != assignment.movement && other.search.algorithm.uses_heuristic();
        if is_legal(&other, picks).await || may_have_kept && is_legal(&kept, picks).await {
            return Some(cause);
        }
    }
    None
}

/// The likeliest first. Any walk is a run of DFS, so that comes last.
fn suspects(
    Assignment {
        movement, search, ..
    }: &Assignment,
) -> Vec<Cause> {
    use Algorithm::*;
    let meant = search.algorithm;
    let searches = if meant.uses_ties() {
        [Greedy, Dijkstra, AStar, Bfs]
    } else {
        [Bfs, Dijkstra, Greedy, AStar]
    };
    let mut all: Vec<Cause> = searches.map(Cause::OtherSearch).into();
    if meant.requeues() {
        all.extend([Cause::MudIgnored, Cause::CheaperRouteDropped]);
    }
    if meant.uses_heuristic() {
        let is_other = |other: &&Heuristic| {
            ![Heuristic::Automatic, search.heuristic.under(*movement)].contains(other)
        };
        all.extend(
            Heuristic::ALL
                .iter()
                .filter(is_other)
                .map(|&other| Cause::OtherHeuristic(other)),
        );
    }
    all.extend((search.in_effect().weight != Weight::ONE).then_some(Cause::NoWeight));
    all.extend(
        Movement::ALL
            .iter()
            .filter(|&other| other != movement)
            .map(|&other| Cause::OtherMovement(other)),
    );
    all.push(Cause::OtherSearch(Dfs));
    all.retain(|&cause| cause != Cause::OtherSearch(meant));
    all
}

async fn without_repeats(maze: &Maze, picks: &[Cell]) -> Vec<Cell> {
    let (grid, mut firsts) = (maze.grid(), Vec::new());
    let mut is_seen = vec![false; grid.area()];
    for (nth, &cell) in picks.iter().enumerate() {
        pace(nth).await;
        let place = usize::from(cell.row) * grid.cols() + usize::from(cell.col);
        if !grid.contains(cell) || !std::mem::replace(&mut is_seen[place], true) {
            firsts.push(cell);
        }
    }
    firsts
}

async fn without_mud(maze: &Maze) -> Maze {
    let mut grid = maze.grid().clone();
    for (nth, cell) in grid.cells().enumerate() {
        pace(nth).await;
        if grid.get(cell).is_mud() {
            grid.set(cell, Ground::PLAIN);
        }
    }
    Maze::new(grid, maze.start(), maze.goal()).expect("the ends are still free")
}
