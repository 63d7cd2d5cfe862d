//! From a program's output to a finding. `docs/checking.md` has the rules.

use std::sync::Arc;

use pathrace::engine::{Algorithm, Cell, Contestant, GoalTest, Maze, Promise};
use pathrace::formats::{self, Named};

use super::cause::{self, Cause};
use super::choice::Chosen;
use super::coordinates::Coordinates;
use super::legality::{Assignment, Ending, Legality};
use super::listing::{self, Listing};
use super::pairs::{Pair, Role};
use super::settings;
use super::walk::{self, Walk};

pub struct Finding {
    pub assignment: Assignment,
    /// How the cells fare as a trace. A list of moves has none.
    pub trace: Option<Judged>,
    /// How they fare as a path, if they are better taken as one.
    pub walk: Option<Walk>,
}

pub struct Judged {
    pub coordinates: Coordinates,
    /// From the start, whether or not that was listed.
    pub picks: Arc<[Cell]>,
    /// How many cells in the text were no part of the trace.
    pub skipped: usize,
    pub run: Legality,
    /// The settings under which our search agrees with it for longest.
    pub closest: Contestant,
    pub is_exact: bool,
    pub cause: Option<Cause>,
}

/// Without a `coordinates`, takes the one under which the trace stays right the longest.
pub async fn judge(
    assignment: Assignment,
    text: Arc<str>,
    coordinates: Option<Coordinates>,
) -> Result<Finding, String> {
    formats::check_size(text.len())
        .map_err(|error| format!("This text cannot be read: {error}."))?;
    let Chosen {
        pairs,
        role,
        skipped,
        is_one_list,
    } = match listing::read(&text, assignment.search.algorithm).await? {
        Listing::Cells(chosen) => chosen,
        Listing::Moves(moves) => {
            let walk = Walk::judge(&assignment, walk::of_moves(&assignment.maze, &moves)).await;
            return Ok(Finding {
                assignment,
                trace: None,
                walk: Some(walk),
            });
        }
    };
    let mut best = Candidate::new(
        &assignment,
        &pairs,
        coordinates.unwrap_or(Coordinates::OURS),
    )
    .await;
    for &other in Coordinates::CHOICES
        .iter()
        .skip(1)
        .filter(|_| coordinates.is_none())
    {
        let other = Candidate::new(&assignment, &pairs, other).await;
        if other.merit > best.merit {
            best = other;
        }
    }
    let Candidate {
        coordinates,
        mut picks,
        run,
        walk,
        ..
    } = best;

    let (closest, agrees) = settings::closest(&assignment, &picks[..run.legal], run.end).await;
    let (mut cause, mut as_path) = (None, None);
    if let Some(fault) = run.fault() {
        if is_one_list && text.contains("{(") {
            return Err("These cells are printed as a set or a dict, which does not keep the order of expansion. Add each cell to a list as it is expanded, and print that.".into());
        }
        cause = cause::find(&assignment, &picks, fault).await;
        if let Some(cells) = walk.filter(|_| role != Role::Taken) {
            let walk = Walk::judge(&assignment, cells).await;
            let is_best = walk.keeps(Promise::LowestCost) || walk.keeps(Promise::FewestSteps);
            if is_best || role == Role::Path || !is_a_search(&assignment, &picks, cause).await {
                as_path = Some(walk);
            }
        }
    } else {
        picks.truncate(run.legal);
    }
    let trace = Judged {
        coordinates,
        picks: picks.into(),
        skipped,
        run,
        closest,
        is_exact: agrees && run.fault().is_none(),
        cause,
    };
    Ok(Finding {
        assignment,
        trace: Some(trace),
        walk: as_path,
    })
}

/// Greedy and DFS can go from start to goal without turning back, so their traces look like paths. Every
/// walk is a legal run of DFS, and only one that keeps to an order of neighbours is taken for it.
async fn is_a_search(assignment: &Assignment, picks: &[Cell], cause: Option<Cause>) -> bool {
    if cause != Some(Cause::OtherSearch(Algorithm::Dfs)) {
        return cause.is_some();
    }
    let dfs = Assignment {
        search: Algorithm::Dfs.into(),
        ..assignment.clone()
    };
    settings::closest(&dfs, picks, Ending::Whole).await.1
}

/// The pairs under one coordinates.
struct Candidate {
    coordinates: Coordinates,
    picks: Vec<Cell>,
    run: Legality,
    walk: Option<Vec<Cell>>,
    /// Whether it is legal, whether it is a walk, how many listed cells are right, whether it begins at
    /// the start, and how many are on free ground.
    merit: (bool, bool, usize, bool, usize),
}

impl Candidate {
    async fn new(assignment: &Assignment, pairs: &[Pair], coordinates: Coordinates) -> Self {
        let (maze, grid) = (&assignment.maze, assignment.maze.grid());
        let mut picks: Vec<Cell> = pairs
            .iter()
            .map(|&pair| coordinates.cell(pair, grid))
            .collect();
        let walk = walk::in_list(maze, &picks);
        let free = picks
            .iter()
            .take(1000)
            .filter(|&&cell| !grid.get(cell).is_wall())
            .count();
        let has_start = picks.first() == Some(&maze.start());
        if !has_start {
            picks.insert(0, maze.start());
        }
        let run = assignment.run(&picks).await;
        let right = if run.fault().is_none() {
            pairs.len()
        } else {
            run.legal - usize::from(!has_start)
        };
        let merit = (
            run.fault().is_none(),
            walk.is_some(),
            right,
            has_start,
            free,
        );
        Self {
            coordinates,
            picks,
            run,
            walk,
            merit,
        }
    }
}

impl Judged {
    /// The picks as a search that can race, and the settings that keep its queue.
    pub fn script(&self, maze: &Maze) -> (Arc<[Cell]>, Contestant) {
        let mut search = self.closest;
        if !self.is_exact {
            (search.stack, search.reopen) = (self.run.search.stack, self.run.search.reopen);
            search.goal = match self.run.end {
                Ending::BeforeGoal { is_next: true, .. } => GoalTest::Uncounted,
                Ending::BeforeGoal { .. } => GoalTest::Queued,
                _ => GoalTest::Expanded,
            };
        }
        match self.run.end {
            Ending::BeforeGoal { .. } => {
                ([&self.picks[..], &[maze.goal()]].concat().into(), search)
            }
            _ => (self.picks.clone(), search),
        }
    }
}
