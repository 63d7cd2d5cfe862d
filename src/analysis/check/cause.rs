//! The common mistakes. One is named only if it makes the whole trace legal.

use pathrace::engine::{
    Algorithm, Cell, Ground, Heuristic, KeptRoute, Maze, Movement, Problem, Visited, Weight,
};

use super::legality::Assignment;
use crate::analysis::audit::{own_heuristics, resolved};
use crate::analysis::job::pace;
use crate::analysis::space::{Node, Terms};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    OtherSearch(Algorithm),
    OtherHeuristic(Heuristic),
    OtherMoves(Movement),
    NoWeight,
    MudIgnored,
    CheaperRouteDropped,
    NoWallTest,
    SquaredDistance,
    GoalAxesSwapped,
    PaysForCellLeft,
    NoVisitedSet,
    ExpandsDuplicates,
}

/// Every cause that makes the whole trace legal, the likeliest first, and of each kind only one.
pub async fn find(assignment: &Assignment, picks: &[Node]) -> Vec<Cause> {
    let mut found: Vec<Cause> = Vec::new();
    for cause in suspects(assignment) {
        if found.iter().any(|known| known.name() == cause.name()) {
            continue;
        }
        let Some(other) = cause.applied_to(assignment).await else {
            continue;
        };
        // Whoever moves otherwise may have kept our heuristic, or taken the one that suits their moves.
        let mut kept = other.clone();
        kept.search.heuristic =
            resolved(other.search.heuristic, &other.problem, assignment.movement);
        let may_have_kept =
            other.movement != assignment.movement && other.search.algorithm.uses_heuristic();
        if other.run(picks).await.is_legal() || may_have_kept && kept.run(picks).await.is_legal() {
            found.push(cause);
        }
    }
    found
}

fn suspects(
    Assignment {
        problem,
        movement,
        search,
        ..
    }: &Assignment,
) -> Vec<Cause> {
    use Algorithm::*;
    let (meant, on_maze) = (search.algorithm, problem.maze().is_some());
    let built_in = Heuristic::ALL[1..].iter().copied().filter(|_| on_maze);
    let heuristics = own_heuristics(problem)
        .chain(built_in)
        .filter(|&other| other != resolved(search.heuristic, problem, *movement));
    // Any walk is a run of DFS, so that comes last, unless a queue and a stack can have been mixed up.
    let searches = if meant.uses_ties() {
        [Greedy, Dijkstra, AStar, Bfs, Dfs]
    } else {
        [Bfs, Dfs, Dijkstra, Greedy, AStar]
    };
    let only_if = |holds: bool, causes: &[Cause]| if holds { causes.to_vec() } else { Vec::new() };
    [
        only_if(on_maze, &[Cause::NoWallTest]),
        only_if(
            !search.is_tree_search(),
            &[Cause::ExpandsDuplicates, Cause::NoVisitedSet],
        ),
        only_if(
            meant.uses_heuristic(),
            &heuristics.map(Cause::OtherHeuristic).collect::<Vec<_>>(),
        ),
        only_if(
            meant.uses_heuristic() && on_maze,
            &[Cause::SquaredDistance, Cause::GoalAxesSwapped],
        ),
        only_if(search.in_effect().weight != Weight::ONE, &[Cause::NoWeight]),
        only_if(
            meant.requeues() && on_maze,
            &[Cause::MudIgnored, Cause::PaysForCellLeft],
        ),
        only_if(meant.requeues(), &[Cause::CheaperRouteDropped]),
        searches
            .into_iter()
            .filter(|&other| other != meant)
            // Where h is 0 everywhere, any order is right for Greedy.
            .filter(|other| {
                !other.uses_heuristic()
                    || problem.graph().is_none_or(|graph| {
                        graph.has_table(resolved(search.heuristic, problem, *movement))
                    })
            })
            .map(Cause::OtherSearch)
            .collect(),
        Movement::ALL
            .iter()
            .filter(|&other| on_maze && other != movement)
            .map(|&other| Cause::OtherMoves(other))
            .collect(),
    ]
    .concat()
}

impl Cause {
    /// Its name in the command's JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::OtherSearch(_) => "other-search",
            Self::OtherHeuristic(_) => "other-heuristic",
            Self::OtherMoves(_) => "other-moves",
            Self::NoWeight => "no-weight",
            Self::MudIgnored => "mud-ignored",
            Self::CheaperRouteDropped => "cheaper-route-dropped",
            Self::NoWallTest => "no-wall-test",
            Self::SquaredDistance => "squared-distance",
            Self::GoalAxesSwapped => "goal-axes-swapped",
            Self::PaysForCellLeft => "pays-for-cell-left",
            Self::NoVisitedSet => "no-visited-set",
            Self::ExpandsDuplicates => "expands-duplicates",
        }
    }

    /// What a program with this mistake really does.
    async fn applied_to(self, assignment: &Assignment) -> Option<Assignment> {
        let (mut other, maze) = (assignment.clone(), assignment.problem.maze());
        match self {
            Self::OtherSearch(algorithm) => other.search.algorithm = algorithm,
            Self::OtherHeuristic(heuristic) => other.search.heuristic = heuristic,
            Self::OtherMoves(movement) => other.movement = movement,
            Self::NoWeight => other.search.weight = Weight::ONE,
            Self::NoVisitedSet => other.search.visited = Visited::None,
            Self::CheaperRouteDropped => other.habits.keeps = Some(KeptRoute::First),
            Self::ExpandsDuplicates => other.habits.expands_duplicates = true,
            Self::PaysForCellLeft => other.habits.pays_for_cell_left = true,
            Self::GoalAxesSwapped => {
                other.habits.aims_at = Some(Cell::new(maze?.goal().col, maze?.goal().row))
            }
            Self::MudIgnored => other.problem = levelled(maze?, Ground::is_mud).await?,
            Self::NoWallTest => other.problem = levelled(maze?, Ground::is_wall).await?,
            Self::SquaredDistance => {
                let mut maze = maze?.clone();
                maze.set_formula(Heuristic::H1, "dx*dx + dy*dy".parse().ok())
                    .ok()?;
                (other.problem, other.search.heuristic) = (maze.into(), Heuristic::H1);
            }
        }
        Some(other)
    }

    /// What the program seems to do, and the line to look at.
    pub fn advice(
        self,
        Assignment {
            problem,
            movement,
            search,
            ..
        }: &Assignment,
    ) -> String {
        use Algorithm::*;
        let (condition, advice) = match self {
            Self::OtherSearch(other) => (
                format!("for {}", other.describe().title),
                match (search.algorithm, other) {
                    (AStar, Greedy) => {
                        "Look at the priority that you push: is g missing from it? It should be g + h"
                    }
                    (AStar, Dijkstra) => {
                        "Look at the priority that you push: is h missing from it? It should be g + h"
                    }
                    (Greedy, AStar) => {
                        "Look at the priority that you push: it should be h alone, without g"
                    }
                    (Dijkstra, AStar) => {
                        "Look at the priority that you push: it should be g alone, without h"
                    }
                    (Bfs, Dfs) => {
                        "Look at the line that takes a cell: BFS takes the oldest one, with popleft() or pop(0), and pop() takes the newest"
                    }
                    (Dfs, Bfs) => {
                        "Look at the line that takes a cell: DFS takes the newest one, with pop(), and pop(0) takes the oldest"
                    }
                    (_, Bfs | Dfs) => {
                        "Look at the line that takes a cell: it should take the lowest priority, as heapq.heappop does"
                    }
                    _ => "Is that the search that you meant",
                },
            ),
            Self::OtherHeuristic(other) if other.own_number().is_some() => (
                format!("for the heuristic {other}"),
                "If that is the one that you meant, choose it in the panel",
            ),
            Self::OtherHeuristic(other) => (
                format!("for {} distance", other.title()),
                "If your h function is meant to be that, choose it in the panel",
            ),
            Self::OtherMoves(other) => (
                format!("for the rule “{}”", other.title()),
                match (movement, other) {
                    (Movement::Four, _) => {
                        "Look at your list of directions: it has diagonals. If it should, set the movement under Rules"
                    }
                    (_, Movement::Four) => {
                        "Look at your list of directions: the diagonals are missing"
                    }
                    _ => "Look at when you allow a diagonal step, and what it costs",
                },
            ),
            Self::NoWeight => (
                "for weight 1".into(),
                "Look at the priority that you push: h should be multiplied by the weight",
            ),
            Self::MudIgnored => (
                "if mud is ignored".into(),
                "Look at the line that works out the new g: add the cost of the cell that you enter, and not 1",
            ),
            Self::CheaperRouteDropped => (
                "if each cell keeps its first g".into(),
                "When you reach a cell of the frontier more cheaply, update its g and push it again",
            ),
            Self::NoWallTest => (
                "if there are no walls".into(),
                "Look at the test before you add a neighbour: it should also refuse a wall",
            ),
            Self::SquaredDistance => (
                "if h is the squared distance".into(),
                "Look at your h function: dx*dx + dy*dy is far too high, so take its square root",
            ),
            Self::GoalAxesSwapped => (
                "if the goal's row and column are swapped in h".into(),
                "Look at your h function: compare the row with the goal's row, and the column with its column",
            ),
            Self::PaysForCellLeft => (
                "if a step costs the cell that it leaves".into(),
                "Look at the line that works out the new g: add the cost of the neighbour, and not of the current cell",
            ),
            Self::NoVisitedSet => (
                "for a search that forgets where it has been".into(),
                "Keep a visited set, and do not add a neighbour that is in it",
            ),
            Self::ExpandsDuplicates => (
                "if a cell is expanded each time that it was added".into(),
                "Mark a cell as visited when you add it, or skip it when you take it and it is visited already",
            ),
        };
        let end = if advice.starts_with("Is ") { '?' } else { '.' };
        problem
            .kind()
            .reword(&format!("Your order is right {condition}. {advice}{end}"))
    }
}

/// The maze with one kind of ground made plain, if it has any.
async fn levelled(maze: &Maze, is_levelled: fn(Ground) -> bool) -> Option<Problem> {
    let mut levelled = maze.clone();
    for (nth, cell) in maze.grid().cells().enumerate() {
        pace(nth).await;
        if is_levelled(maze.grid().get(cell)) {
            levelled.paint(cell, Ground::PLAIN);
        }
    }
    (!std::ptr::eq(levelled.grid(), maze.grid())).then(|| levelled.into())
}
