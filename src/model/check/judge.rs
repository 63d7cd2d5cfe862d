//! From a program's output to a finding. `docs/checking.md` has the rules.

use std::sync::Arc;

use pathrace::engine::{Algorithm, Cell, Contestant, GoalTest, Maze, Promise};
use pathrace::formats::{self, Named};

use super::cause::{self, Cause};
use super::choice::Chosen;
use super::legality::{End, Run, Standard};
use super::listing::{self, Listing};
use super::pairs::{Pair, Role};
use super::reading::Reading;
use super::settings;
use super::walk::{self, Walk};

pub struct Finding {
    pub standard: Standard,
    /// How the cells fare as a trace. A list of moves has none.
    pub trace: Option<Judged>,
    /// How they fare as a path, if they are better taken as one.
    pub walk: Option<Walk>,
}

pub struct Judged {
    pub reading: Reading,
    /// From the start, whether or not that was listed.
    pub picks: Arc<[Cell]>,
    /// How many cells in the text were no part of the trace.
    pub skipped: usize,
    pub run: Run,
    /// The settings under which our search agrees with it for longest.
    pub closest: Contestant,
    pub is_exact: bool,
    pub cause: Option<Cause>,
}

/// Without a `reading`, takes the one under which the trace stays right the longest.
pub async fn judge(
    standard: Standard,
    text: Arc<str>,
    reading: Option<Reading>,
) -> Result<Finding, String> {
    formats::check_size(text.len())
        .map_err(|error| format!("This text cannot be read: {error}."))?;
    let Chosen {
        pairs,
        role,
        skipped,
        is_one_list,
    } = match listing::read(&text, standard.search.algorithm).await? {
        Listing::Cells(chosen) => chosen,
        Listing::Moves(moves) => {
            let walk = Walk::judge(&standard, walk::of_moves(&standard.maze, &moves)).await;
            return Ok(Finding {
                standard,
                trace: None,
                walk: Some(walk),
            });
        }
    };
    let mut best = Attempt::new(&standard, &pairs, reading.unwrap_or(Reading::OURS)).await;
    for &other in Reading::CHOICES
        .iter()
        .skip(1)
        .filter(|_| reading.is_none())
    {
        let other = Attempt::new(&standard, &pairs, other).await;
        if other.merit > best.merit {
            best = other;
        }
    }
    let Attempt {
        reading,
        mut picks,
        run,
        walk,
        ..
    } = best;

    let (closest, agrees) = settings::closest(&standard, &picks[..run.legal], run.end).await;
    let (mut cause, mut as_path) = (None, None);
    if let Some(fault) = run.fault() {
        if is_one_list && text.contains("{(") {
            return Err("These cells are printed as a set or a dict, which does not keep the order of expansion. Add each cell to a list as it is expanded, and print that.".into());
        }
        cause = cause::find(&standard, &picks, fault).await;
        if let Some(cells) = walk.filter(|_| role != Role::Taken) {
            let walk = Walk::judge(&standard, cells).await;
            let is_best = walk.keeps(Promise::LowestCost) || walk.keeps(Promise::FewestSteps);
            if is_best || role == Role::Path || !is_a_search(&standard, &picks, cause).await {
                as_path = Some(walk);
            }
        }
    } else {
        picks.truncate(run.legal);
    }
    let trace = Judged {
        reading,
        picks: picks.into(),
        skipped,
        run,
        closest,
        is_exact: agrees && run.fault().is_none(),
        cause,
    };
    Ok(Finding {
        standard,
        trace: Some(trace),
        walk: as_path,
    })
}

/// Greedy and DFS can go from start to goal without turning back, so their traces look like paths. Every
/// walk is a legal run of DFS, and only one that keeps to an order of neighbours is taken for it.
async fn is_a_search(standard: &Standard, picks: &[Cell], cause: Option<Cause>) -> bool {
    if cause != Some(Cause::OtherSearch(Algorithm::Dfs)) {
        return cause.is_some();
    }
    let dfs = Standard {
        search: Algorithm::Dfs.into(),
        ..standard.clone()
    };
    settings::closest(&dfs, picks, End::Whole).await.1
}

/// The pairs under one reading.
struct Attempt {
    reading: Reading,
    picks: Vec<Cell>,
    run: Run,
    walk: Option<Vec<Cell>>,
    /// Whether it is legal, whether it is a walk, how many listed cells are right, whether it begins at
    /// the start, and how many are on free ground.
    merit: (bool, bool, usize, bool, usize),
}

impl Attempt {
    async fn new(standard: &Standard, pairs: &[Pair], reading: Reading) -> Self {
        let (maze, grid) = (&standard.maze, standard.maze.grid());
        let mut picks: Vec<Cell> = pairs.iter().map(|&pair| reading.cell(pair, grid)).collect();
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
        let run = standard.run(&picks).await;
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
            reading,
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
                End::BeforeGoal { is_next: true, .. } => GoalTest::Uncounted,
                End::BeforeGoal { .. } => GoalTest::Queued,
                _ => GoalTest::Expanded,
            };
        }
        match self.run.end {
            End::BeforeGoal { .. } => ([&self.picks[..], &[maze.goal()]].concat().into(), search),
            _ => (self.picks.clone(), search),
        }
    }
}
