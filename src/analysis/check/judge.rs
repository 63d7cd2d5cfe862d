//! From a program's output to a finding. `docs/checking.md` has the rules.

use std::sync::Arc;

use pathrace::engine::{Algorithm, Cell, Contestant, GoalTest, Promise};
use pathrace::formats;

use super::candidates::{self, Candidate, Tried};
use super::cause::Cause;
use super::coordinates::Coordinates;
use super::legality::{Assignment, Ending, Legality};
use super::lists::{self, List, Lists, Place, Role};
use super::marks::{self, Marks};
use super::settings;
use super::walk::{self, Walk};
use crate::analysis::space::{Node, Nodes, Terms};
use crate::analysis::words::count;

/// How many lists the user is offered to choose from.
const MOST_OFFERS: usize = 30;

/// What the user has said about the text. Whatever is None is left to the judge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub coordinates: Option<Coordinates>,
    /// The list that is the trace, by its number in [`Finding::offers`].
    pub list: Option<usize>,
    pub taken_as: Option<TakenAs>,
    /// Whether it is held to the very settings that were given.
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakenAs {
    Trace,
    Path,
}

pub struct Finding {
    pub assignment: Assignment,
    pub options: Options,
    /// How the nodes fare as a trace.
    pub trace: Option<Judged>,
    /// The path that goes with the trace, or that is all there is to judge.
    pub walk: Option<Walk>,
    /// Whether the path is all that is judged.
    pub is_path: bool,
    /// Whether it is a lone walk that is no legal trace, which the user may have meant either way.
    pub is_either: bool,
    pub coordinates: Coordinates,
    /// The lines of the trace and of the path, counted from 1.
    pub lines: [Vec<u32>; 2],
    /// Where the trace was found, unless that was the plainest reading.
    pub reading: Option<String>,
    /// The number and the description of each list that could be taken as the trace.
    pub offers: Vec<(usize, String)>,
}

pub struct Judged {
    /// From the start, whether or not that was listed.
    pub picks: Arc<[Node]>,
    pub run: Legality,
    /// How many walls it printed before the test that skips them.
    pub skipped_walls: usize,
    /// The settings under which our search agrees with it for longest.
    pub closest: Contestant,
    pub is_exact: bool,
    pub causes: Vec<Cause>,
    pub marks: Marks,
    /// Where it parts from our search, if it is held to that.
    pub difference: Option<(usize, Option<Node>)>,
}

pub async fn judge(
    assignment: Assignment,
    text: Arc<str>,
    options: Options,
) -> Result<Finding, String> {
    formats::check_size(text.len())
        .map_err(|error| format!("This text cannot be read: {error}."))?;
    let mut lists = lists::read(&text, &assignment.problem).await;
    let candidates = candidates::all(&lists.all, &assignment, &options).await;
    let mut tried = match options.taken_as {
        Some(TakenAs::Path) => None,
        _ => candidates::trace(&candidates, &lists.all, &assignment, &options).await,
    };
    // One node among many words is an error message or a summary.
    tried.take_if(|tried| {
        let Candidate {
            ref nodes,
            role,
            coordinates,
            ..
        } = tried.candidate;
        let is_among_words = lists.words > 10 && role != Role::Taken;
        let says_little =
            tried.picks.len() > 1 || candidates.iter().any(|other| other.walk.is_some());
        nodes.len() == 1
            && options.list.is_none()
            && match tried.run.is_complete() {
                true => {
                    tried.picks.len() > 1 && (is_among_words || coordinates != Coordinates::OURS)
                }
                false => is_among_words || says_little,
            }
    });

    let mut path = candidates::path(
        &candidates,
        tried.as_ref().map(|tried| &tried.candidate),
        &assignment,
    );
    let lone_walk = tried.as_ref().filter(|tried| {
        !tried.run.is_legal() && path.is_none() && tried.candidate.role != Role::Taken
    });
    let lone_walk = lone_walk.and_then(|tried| Some((tried, tried.candidate.walk.clone()?)));
    let is_either = lone_walk.is_some() || tried.is_none() && path.is_some();
    let lone_walk = lone_walk.filter(|_| options.taken_as.is_none());
    let moves = assignment
        .problem
        .maze()
        .zip(std::mem::take(&mut lists.moves).finish())
        .filter(|_| tried.is_none());
    let (mut walk, mut is_path) = (None, tried.is_none());
    if let Some((tried, nodes)) = lone_walk {
        let judged = Walk::judge(&assignment, nodes).await;
        is_path = judged.keeps(Promise::LowestCost)
            || judged.keeps(Promise::FewestSteps)
            || !is_a_search(&assignment, tried).await;
        (walk, path) = (
            Some(judged).filter(|_| is_path),
            Some(&tried.candidate).filter(|_| is_path),
        );
    } else if let Some(nodes) = path
        .and_then(|path| path.walk.clone())
        .or(moves.map(|(maze, moves)| walk::of_moves(maze, &moves)))
    {
        walk = Some(Walk::judge(&assignment, nodes).await);
    } else if is_path {
        return Err(refusal(&assignment, &lists.all));
    }

    let chosen = tried.as_ref().map(|tried| &tried.candidate);
    let lines_of = |candidate: Option<&Candidate>| {
        candidate
            .map(|candidate| lines(&lists.all, candidate))
            .unwrap_or_default()
    };
    let (lines, coordinates) = (
        [lines_of(chosen.filter(|_| !is_path)), lines_of(path)],
        chosen
            .or(path)
            .map_or(Coordinates::OURS, |read| read.coordinates),
    );
    let is_plain = |chosen: &&Candidate| {
        matches!(lists.all[chosen.list].place, Place::Run | Place::Column(0))
            && lines[0].len()
                >= text
                    .lines()
                    .filter(|line| !line.trim().is_empty())
                    .take(100_000)
                    .count()
    };
    let reading = chosen
        .filter(|chosen| !is_path && !is_plain(chosen))
        .map(|chosen| describe(&lists.all[chosen.list], &lines[0], &assignment));
    let offers = offers(&lists.all, &candidates, &assignment);
    let trace = match tried {
        Some(tried) => Some(explain(&assignment, tried, &lists, &options).await),
        None => None,
    };
    Ok(Finding {
        assignment,
        options,
        trace,
        walk,
        is_path,
        is_either,
        coordinates,
        lines,
        reading,
        offers,
    })
}

async fn explain(
    assignment: &Assignment,
    Tried {
        candidate,
        mut picks,
        mut run,
        mut causes,
    }: Tried,
    lists: &Lists,
    options: &Options,
) -> Judged {
    let (list, unlisted) = (
        &lists.all[candidate.list],
        picks.len() - candidate.nodes.len(),
    );
    let mut skipped_walls = 0;
    // A recursive search may print each neighbour before it tests for a wall. One stray wall is a mistake.
    if run.end == Ending::Fault(None) && !options.is_exact {
        let free: Vec<Node> = picks
            .iter()
            .copied()
            .filter(|&pick| !assignment.problem.is_wall(pick))
            .collect();
        let again = assignment.run(&free).await;
        if again.is_complete()
            && picks.len() - free.len() > 2
            && !causes.contains(&Cause::NoWallTest)
        {
            (skipped_walls, picks, run, causes) =
                (picks.len() - free.len(), free, again, Vec::new());
        }
    }
    let printed = |nth: usize| {
        let (_, line) = list
            .items
            .get(candidate.offset + nth.checked_sub(unlisted)?)
            .filter(|_| list.is_column() && skipped_walls == 0)?;
        Some(
            lists.numbers[lists
                .numbers
                .binary_search_by_key(line, |numbers| numbers.0)
                .ok()?]
            .1,
        )
    };
    let marks = marks::mark(assignment, &picks, run, printed, options.is_exact).await;
    let difference = if options.is_exact {
        marks::first_difference(assignment, &picks).await
    } else {
        None
    };
    let (closest, agrees) = settings::closest(assignment, &picks[..run.legal], run.end).await;
    if run.is_legal() && difference.is_none() {
        picks.truncate(run.legal);
    }
    let is_exact = agrees && run.is_legal() && skipped_walls == 0 && marks.wrong_number.is_none();
    Judged {
        picks: picks.into(),
        run,
        skipped_walls,
        closest,
        is_exact,
        causes,
        marks,
        difference,
    }
}

/// Greedy and DFS can go from start to goal without turning back, so their traces look like paths. Every
/// walk is a legal run of DFS, and only one that keeps to an order of neighbours is taken for it.
async fn is_a_search(assignment: &Assignment, tried: &Tried) -> bool {
    // A walk that happens to pass a wall is a bad path, and a tree search can wander anywhere.
    let causes: Vec<Cause> = tried
        .causes
        .iter()
        .copied()
        .filter(|&cause| cause != Cause::NoVisitedSet)
        .collect();
    if causes != [Cause::OtherSearch(Algorithm::Dfs)] {
        return !causes.is_empty();
    }
    let dfs = Assignment {
        search: Algorithm::Dfs.on(assignment.problem.kind()),
        ..assignment.clone()
    };
    settings::closest(&dfs, &tried.picks, Ending::Whole).await.1
}

fn lines(lists: &[List], candidate: &Candidate) -> Vec<u32> {
    let mut lines: Vec<u32> = lists[candidate.list].items[candidate.offset..]
        [..candidate.nodes.len()]
        .iter()
        .map(|item| item.1)
        .collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// As in `lines 3 to 40, numbers 2 and 3`.
fn describe(list: &List, lines: &[u32], assignment: &Assignment) -> String {
    let lines = match lines {
        [first, .., last] => format!("lines {} to {}", count(*first), count(*last)),
        _ => format!("line {}", count(lines.first().copied().unwrap_or(1))),
    };
    match list.place {
        Place::Run | Place::Column(0) => lines,
        Place::Column(nth) if assignment.problem.maze().is_some() => {
            format!("{lines}, numbers {} and {}", nth + 1, nth + 2)
        }
        Place::Column(nth) => format!("{lines}, name {}", nth + 1),
        Place::AllOfEachLine => format!("{lines}, all on each line"),
        Place::LastOfEachLine => format!("{lines}, the last on each line"),
        Place::Table => format!("{lines}, as a table"),
    }
}

/// Those that look like a search come first, and then the longest.
fn offers(
    lists: &[List],
    candidates: &[Candidate],
    assignment: &Assignment,
) -> Vec<(usize, String)> {
    let tried: std::collections::HashSet<usize> =
        candidates.iter().map(|candidate| candidate.list).collect();
    let is_offered = |number: &usize| {
        lists[*number].items.len() > 1 && (tried.contains(number) || lists[*number].is_column())
    };
    let mut numbers: Vec<usize> = (0..lists.len()).filter(is_offered).collect();
    numbers.sort_by_key(|number| {
        std::cmp::Reverse((tried.contains(number), lists[*number].items.len()))
    });
    let offer = |number: usize| {
        let items = &lists[number].items;
        let mut ends = vec![items[0].1, items[items.len() - 1].1];
        ends.dedup();
        (
            number,
            format!(
                "{} ({})",
                describe(&lists[number], &ends, assignment),
                assignment.problem.kind().counted(items.len())
            ),
        )
    };
    numbers.into_iter().take(MOST_OFFERS).map(offer).collect()
}

fn refusal(assignment: &Assignment, lists: &[List]) -> String {
    let (problem, space) = (&assignment.problem, assignment.problem.kind());
    if lists.iter().any(|list| list.is_set) {
        return space.reword("These cells are printed as a set or a dict, which does not keep the order of expansion. Add each cell to a list as it is expanded, and print that.");
    }
    let (what, example) = match problem.maze() {
        Some(_) => (
            "print(row, col)",
            "such as “(3, 4)”, “3 4” or “r3c4”".into(),
        ),
        None => (
            "print(node)",
            format!("beginning with {}", problem.name(problem.start_node())),
        ),
    };
    let opening = if lists.iter().any(|list| list.items.len() > 1) {
        "Nothing in this text looks like a search of this maze"
    } else {
        "There are no cells in this text"
    };
    format!(
        "{}. Put {what} straight after the line that takes a {} from the frontier. That gives one on each line, {example}.",
        space.reword(opening),
        space.noun()
    )
}

impl Judged {
    /// The picks as a search that can race, and the settings that keep its frontier. Only a graph search
    /// on a maze can be raced so.
    pub fn script(&self, assignment: &Assignment) -> Option<(Arc<[Cell]>, Contestant)> {
        let (maze, mut search) = (
            assignment
                .problem
                .maze()
                .filter(|_| !assignment.search.is_tree_search())?,
            self.closest,
        );
        if !self.is_exact {
            (search.stack, search.reopen) = (self.run.search.stack, self.run.search.reopen);
            search.goal = match self.run.end {
                Ending::BeforeGoal { is_next: true, .. } => GoalTest::Uncounted,
                Ending::BeforeGoal { .. } => GoalTest::Queued,
                _ => GoalTest::Expanded,
            };
        }
        let goal = matches!(self.run.end, Ending::BeforeGoal { .. }).then_some(maze.goal());
        Some((
            self.picks
                .iter()
                .filter_map(|pick| pick.cell())
                .chain(goal)
                .collect(),
            search,
        ))
    }
}
