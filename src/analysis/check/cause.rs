//! The common mistakes. One is named only if it makes the whole trace legal, and not just by chance.

use pathrace::engine::{
    Algorithm, Cell, GoalTest, Ground, Heuristic, KeptRoute, Maze, Movement, Visited, Weight, World,
};

use super::assignment::Assignment;
use super::legality::Replay;
use crate::analysis::audit::{own_heuristics, resolved};
use crate::analysis::job::pace;
use crate::analysis::space::Node;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    EarlyGoalTest,
    NoWallTest,
    ExpandsDuplicates,
    NoVisitedSet,
    OtherHeuristic(Heuristic),
    SquaredDistance,
    GoalAxesSwapped,
    NoWeight,
    MudIgnored,
    PaysForCellLeft,
    CheaperRouteDropped,
    EdgeCostPriority,
    HAddedToG,
    OtherMoves(Movement),
    OtherSearch(Algorithm),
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
        if cause.explains(&other, picks).await
            || may_have_kept && cause.explains(&kept, picks).await
        {
            found.push(cause);
        }
    }
    found
}

/// The causes that this search can have on this problem, the likeliest first.
fn suspects(assignment: &Assignment) -> Vec<Cause> {
    use Algorithm::*;
    use Cause::*;
    let Assignment {
        problem,
        movement,
        search,
        ..
    } = assignment;
    let (meant, on_maze) = (search.algorithm, problem.maze().is_some());
    let (counts_cost, has_frontier) = (meant.requeues() && meant != Iddfs, !meant.deepens());
    let has_h = on_maze || assignment.gives_h();
    let heuristics = own_heuristics(problem).chain(Heuristic::ALL[1..].iter().copied());
    // Any walk is a run of DFS, so that comes last, unless a queue and a stack can have been mixed up.
    let searches = match meant.uses_ties() {
        true => [Greedy, Dijkstra, AStar, Bfs, Dfs],
        false => [Bfs, Dfs, Dijkstra, Greedy, AStar],
    };
    let all = [EarlyGoalTest, NoWallTest, ExpandsDuplicates, NoVisitedSet]
        .into_iter()
        .chain(heuristics.map(OtherHeuristic))
        .chain([
            SquaredDistance,
            GoalAxesSwapped,
            NoWeight,
            MudIgnored,
            PaysForCellLeft,
        ])
        .chain([CheaperRouteDropped, EdgeCostPriority, HAddedToG])
        .chain(Movement::ALL.iter().copied().map(OtherMoves))
        .chain(searches.map(OtherSearch));
    let is_possible = |cause: &Cause| match *cause {
        EarlyGoalTest => has_frontier && !assignment.may_stop_on_sight(),
        NoWallTest => on_maze,
        ExpandsDuplicates | NoVisitedSet => has_frontier && !search.is_tree_search(),
        OtherHeuristic(other) => {
            let is_other = other != resolved(search.heuristic, problem, *movement);
            meant.uses_heuristic() && is_other && (on_maze || other.own_number().is_some())
        }
        SquaredDistance | GoalAxesSwapped => meant.uses_heuristic() && on_maze,
        NoWeight => search.in_effect().weight != Weight::ONE,
        MudIgnored | PaysForCellLeft => counts_cost && on_maze,
        CheaperRouteDropped => counts_cost && has_frontier,
        // Where most steps cost the same, such an A* cannot be told from Greedy.
        EdgeCostPriority => counts_cost && has_frontier && !(on_maze && meant.uses_heuristic()),
        HAddedToG => meant == AStar && has_h,
        OtherMoves(other) => on_maze && other != *movement,
        // Where h is 0 everywhere, any order is right for Greedy.
        OtherSearch(other) => other != meant && (has_h || !other.uses_heuristic()),
    };
    all.filter(is_possible).collect()
}

/// Whether fewer than one in so many runs that pick at random from the frontier would be legal so far.
fn is_rarer_than(one_in: f64, assignment: &Assignment, picks: &[Node]) -> bool {
    let (mut replay, mut rarity) = (Replay::new(assignment), 1.0);
    picks.iter().take(200).any(|&pick| {
        let [legal, all] = [
            replay.referee.legal_picks().count(),
            replay.referee.frontier_len(),
        ];
        rarity *= all.max(1) as f64 / legal.max(1) as f64;
        replay.take(pick);
        rarity >= one_in
    })
}

impl Cause {
    /// Its name in the command's JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::EarlyGoalTest => "early-goal-test",
            Self::EdgeCostPriority => "edge-cost-priority",
            Self::HAddedToG => "h-added-to-g",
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

    /// Whether the picks are a run of a program with this mistake. A mistake that changes every priority
    /// fits many short runs by chance.
    async fn explains(self, mistaken: &Assignment, picks: &[Node]) -> bool {
        let run = mistaken.run(picks).await;
        let is_telling = |one_in| is_rarer_than(one_in, &mistaken.with(run.search), picks);
        match self {
            _ if !run.is_legal() => false,
            Self::OtherSearch(_) => is_telling(8.0),
            Self::EdgeCostPriority | Self::HAddedToG => is_telling(4.0),
            _ => true,
        }
    }

    /// What a program with this mistake really does.
    async fn applied_to(self, assignment: &Assignment) -> Option<Assignment> {
        let (mut other, maze) = (assignment.clone(), assignment.problem.maze());
        match self {
            Self::OtherSearch(algorithm) => {
                // A search in rounds checks its path by default, and the others do not.
                if other.search.algorithm.deepens() {
                    other.search.visited = Visited::All;
                }
                other.search.algorithm = algorithm;
            }
            Self::OtherHeuristic(heuristic) => other.search.heuristic = heuristic,
            Self::OtherMoves(movement) => other.movement = movement,
            Self::NoWeight => other.search.weight = Weight::ONE,
            Self::NoVisitedSet => other.search.visited = Visited::None,
            Self::EarlyGoalTest => other.search.goal = GoalTest::Queued,
            Self::EdgeCostPriority => other.habits.ranks_by_last_edge = true,
            Self::HAddedToG => other.habits.adds_h_to_g = true,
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
}

/// The maze with one kind of ground made plain, if it has any.
async fn levelled(maze: &Maze, is_levelled: fn(Ground) -> bool) -> Option<World> {
    let mut levelled = maze.clone();
    for (nth, cell) in maze.grid().cells().enumerate() {
        pace(nth).await;
        if is_levelled(maze.grid().get(cell)) {
            levelled.paint(cell, Ground::PLAIN);
        }
    }
    (!std::ptr::eq(levelled.grid(), maze.grid())).then(|| levelled.into())
}
