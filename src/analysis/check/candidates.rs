//! Tries the lists of a text, and picks the trace and the path among them.

use std::cmp::Reverse;
use std::collections::HashSet;

use pathrace::engine::Problem;
use pathrace::formats::Named;

use super::cause::{self, Cause};
use super::coordinates::Coordinates;
use super::judge::{Options, TakenAs};
use super::legality::{Assignment, Legality};
use super::lists::{List, Pair, Place, Role};
use super::walk;
use crate::analysis::job::{pace, pause};
use crate::analysis::space::{Node, Nodes};

/// How many nodes decide whether a list looks like a search.
const SAMPLE: usize = 120;

/// How many candidates are replayed, the longest first, and for how many of them a cause is sought.
const MOST_REPLAYED: usize = 40;
const MOST_DIAGNOSED: usize = 4;

/// Some of a list, read in one way.
#[derive(Clone)]
pub struct Candidate {
    pub list: usize,
    /// The first of the list's items that it has.
    pub offset: usize,
    pub coordinates: Coordinates,
    pub nodes: Vec<Node>,
    pub role: Role,
    /// The nodes from the start to a goal, if it is a walk.
    pub walk: Option<Vec<Node>>,
    /// How much it looks like a search of this maze or graph, in percent.
    likeness: usize,
    /// Whether its heading names the search that was meant (2), none (1) or another (0).
    fit: u8,
}

pub struct Tried {
    pub candidate: Candidate,
    /// From the start, whether or not that was listed.
    pub picks: Vec<Node>,
    pub run: Legality,
    pub causes: Vec<Cause>,
}

pub async fn all(lists: &[List], assignment: &Assignment, options: &Options) -> Vec<Candidate> {
    let (problem, mut all) = (&assignment.problem, Vec::<Candidate>::new());
    for (number, list) in lists.iter().enumerate() {
        pace(number * 16).await;
        let ways = Coordinates::CHOICES
            .iter()
            .copied()
            .filter(|&way| match options.coordinates {
                _ if problem.maze().is_none() || list.place == Place::Table => {
                    way == Coordinates::OURS
                }
                Some(chosen) => way == chosen,
                None => way.is_by_rows() || !list.names_its_rows,
            });
        for coordinates in ways {
            let node = |&(pair, _): &(Pair, u32)| node_of(problem, coordinates, pair);
            let sample: Vec<Node> = list.items.iter().take(SAMPLE).map(node).collect();
            let may_be_backward = sample.first().is_some_and(|&first| problem.is_goal(first))
                || list.role == Role::Path;
            if likeness(problem, &sample[preamble(problem, &sample)..]) == 0
                && !may_be_backward
                && options.list != Some(number)
                || is_listed_already(lists, number, &all, coordinates)
            {
                continue;
            }
            if list.items.len() > 10_000 {
                pause().await;
            }
            let nodes: Vec<Node> = list.items.iter().map(node).collect();
            let fit = list.search.map_or(1, |named| {
                if named == assignment.search.algorithm {
                    2
                } else {
                    0
                }
            });
            let is_in_order = |part: &std::ops::Range<usize>| {
                !list.is_set && list.place != Place::AllOfEachLine || part.len() == nodes.len()
            };
            all.extend(
                parts(problem, &nodes)
                    .into_iter()
                    .filter(is_in_order)
                    .map(|part| {
                        let nodes = &nodes[part.clone()];
                        let is_labelled =
                            list.role == Role::Path && list.place != Place::AllOfEachLine;
                        let is_printed_so = !list.is_set
                            && !matches!(list.place, Place::AllOfEachLine | Place::LastOfEachLine);
                        let walk = walk::in_list(problem, nodes, is_labelled)
                            .filter(|_| is_labelled || is_printed_so && nodes.len() > 1);
                        Candidate {
                            list: number,
                            offset: part.start,
                            coordinates,
                            nodes: nodes.into(),
                            role: list.role,
                            walk,
                            likeness: likeness(problem, nodes),
                            fit,
                        }
                    }),
            );
        }
    }
    all
}

/// Lines with one node each give the same list in several ways.
fn is_listed_already(
    lists: &[List],
    number: usize,
    known: &[Candidate],
    coordinates: Coordinates,
) -> bool {
    let is_same = |known: &Candidate| {
        known.coordinates == coordinates
            && known.list != number
            && lists[known.list].items == lists[number].items
    };
    known.iter().rev().take(50).any(is_same)
}

fn node_of(problem: &Problem, coordinates: Coordinates, pair: Pair) -> Node {
    match problem {
        Problem::Maze(maze) => coordinates.cell(pair, maze.grid()).into(),
        Problem::Graph(_) => problem.numbered(pair[0] as usize),
    }
}

/// The whole list, and its parts if it goes back to the start after the goal or ends with a path.
fn parts(problem: &Problem, nodes: &[Node]) -> Vec<std::ops::Range<usize>> {
    let (start, mut cuts, mut has_goal) = (problem.start_node(), vec![0], false);
    for (nth, &node) in nodes.iter().enumerate() {
        let is_second_goal = problem.is_goal(node) && nth > 0 && problem.is_goal(nodes[nth - 1]);
        if (node == start && has_goal && !problem.is_goal(nodes[cuts[cuts.len() - 1]])
            || is_second_goal)
            && cuts.len() < 8
        {
            cuts.push(nth);
            has_goal = false;
        }
        has_goal |= problem.is_goal(node);
    }
    // A program that does not print the goal goes straight on to its path.
    let last_end = nodes
        .iter()
        .position(|&node| problem.is_goal(node))
        .filter(|&at| at + 1 < nodes.len())
        .into_iter()
        .chain(nodes.iter().rposition(|&node| node == start));
    let mut tails = last_end.filter(|&at| {
        at > 0 && at + 1 < nodes.len() && walk::in_list(problem, &nodes[at..], false).is_some()
    });
    if cuts.len() == 1 {
        cuts.extend(tails.next());
    }
    cuts.push(nodes.len());
    let pieces = cuts
        .windows(2)
        .map(|cut| cut[0]..cut[1])
        .filter(|_| cuts.len() > 2);
    // A number or two may follow the goal, such as the cost and the count.
    let end = nodes
        .iter()
        .rposition(|&node| problem.is_goal(node))
        .map(|goal| goal + 1)
        .filter(|&end| end + 2 >= nodes.len());
    let core = Some(preamble(problem, nodes)..end.unwrap_or(nodes.len()))
        .filter(|core| (2..nodes.len()).contains(&core.len()));
    std::iter::once(0..nodes.len())
        .chain(core)
        .chain(pieces)
        .collect()
}

/// How many of the first nodes come before the search: the maze's size, or its endpoints.
fn preamble(problem: &Problem, nodes: &[Node]) -> usize {
    let start = problem.start_node();
    let before = nodes
        .iter()
        .take(4)
        .take_while(|&&node| !walk::touch(problem, start, node))
        .count();
    nodes[..before]
        .iter()
        .rposition(|&node| node == start)
        .unwrap_or(0)
}

/// The share of its first nodes that are next to an earlier one. It is 0 unless the list sets out from the
/// start and mostly hangs together.
fn likeness(problem: &Problem, nodes: &[Node]) -> usize {
    let (start, sample) = (problem.start_node(), &nodes[..nodes.len().min(SAMPLE)]);
    let is_on_board = |node: Node| {
        problem.maze().zip(node.cell()).is_none_or(|(maze, cell)| {
            cell.row.wrapping_add(1) as usize <= maze.grid().rows() + 1
                && cell.col.wrapping_add(1) as usize <= maze.grid().cols() + 1
        })
    };
    let follows = |nth: usize| {
        let mut earlier = sample[..nth].iter().rev().chain([&start]);
        is_on_board(sample[nth])
            && earlier
                .any(|&other| other == sample[nth] || walk::touch(problem, other, sample[nth]))
    };
    if sample.is_empty() || !follows(0) {
        return 0;
    }
    let moves_on = sample.len() == 1 || sample.iter().any(|&node| node != sample[0]);
    let share = (0..sample.len()).filter(|&nth| follows(nth)).count() * 100 / sample.len();
    // A graph's names are rarely printed by chance, and numbers often are.
    if moves_on && share >= if problem.maze().is_some() { 75 } else { 40 } {
        share
    } else {
        0
    }
}

/// The trace: a list that is legal throughout, or else one that a cause explains, or else the one that most
/// looks like a search.
pub async fn trace(
    candidates: &[Candidate],
    lists: &[List],
    assignment: &Assignment,
    options: &Options,
) -> Option<Tried> {
    let is_a_path = |candidate: &Candidate| {
        candidate.role == Role::Path
            && candidate.walk.is_some()
            && (options.taken_as != Some(TakenAs::Trace))
            && candidate
                .nodes
                .windows(2)
                .filter(|step| !walk::touch(&assignment.problem, step[0], step[1]))
                .count()
                * 4
                < candidate.nodes.len()
    };
    let mut open: Vec<&Candidate> = match options.list {
        Some(chosen) => candidates
            .iter()
            .filter(|candidate| candidate.list == chosen)
            .collect(),
        None => candidates
            .iter()
            .filter(|candidate| candidate.likeness > 0 && !is_a_path(candidate))
            .collect(),
    };
    let best_fit = open
        .iter()
        .filter(|candidate| candidate.nodes.len() > 1)
        .map(|candidate| candidate.fit)
        .max()
        .unwrap_or(0);
    open.retain(|candidate| candidate.fit >= best_fit.min(1));
    // What is added to the frontier is the trace only if nothing else could be.
    if open
        .iter()
        .any(|candidate| candidate.role != Role::Aside && candidate.nodes.len() > 1)
    {
        open.retain(|candidate| candidate.role != Role::Aside);
    }
    let is_ordered = |candidate: &Candidate| {
        !lists[candidate.list].is_set && lists[candidate.list].place != Place::AllOfEachLine
    };
    open.sort_by_key(|candidate| {
        Reverse((
            is_ordered(candidate) && lists[candidate.list].is_column(),
            candidate.nodes.len(),
        ))
    });
    let longest = open
        .iter()
        .filter(|candidate| is_ordered(candidate))
        .map(|candidate| {
            candidate
                .nodes
                .iter()
                .take(10_000)
                .collect::<HashSet<_>>()
                .len()
        })
        .max()
        .unwrap_or(0);

    let mut tried = Vec::new();
    for &candidate in open.iter().take(MOST_REPLAYED) {
        let start = assignment.problem.start_node();
        let picks: Vec<Node> = Some(start)
            .filter(|&start| candidate.nodes.first() != Some(&start))
            .into_iter()
            .chain(candidate.nodes.iter().copied())
            .collect();
        let run = assignment.run(&picks).await;
        if run.is_legal() && (run.repeats == 0 || !lists[candidate.list].is_set)
            || is_ordered(candidate)
            || open.len() == 1 && !lists[candidate.list].is_set
        {
            tried.push(Tried {
                candidate: candidate.clone(),
                picks,
                run,
                causes: Vec::new(),
            });
        }
    }
    let is_walkable = |candidate: &Candidate| {
        candidate
            .walk
            .as_ref()
            .is_some_and(|nodes| walk::priced(assignment, nodes).is_ok())
    };
    // A short list that happens to be legal, such as the start or a path, must not hide a longer one.
    let class = |tried: &Tried| match tried.picks.len() {
        length
            if tried.run.is_complete() && (length >= longest || !is_walkable(&tried.candidate)) =>
        {
            3
        }
        length if tried.run.is_legal() && length >= longest => 2,
        length if tried.run.is_legal() || 2 * length < longest => 0,
        _ => 1,
    };
    let order = |tried: &Tried| {
        let Candidate {
            fit,
            role,
            coordinates,
            likeness,
            ..
        } = tried.candidate;
        let is_plain = tried.run.is_legal() && tried.run.repeats == 0;
        Reverse((
            class(tried),
            !tried.causes.is_empty(),
            fit,
            coordinates == Coordinates::OURS,
            role,
            is_plain,
            likeness / 10,
            tried.picks.len(),
        ))
    };
    tried.sort_by_key(order);
    for faulty in tried
        .iter_mut()
        .take(MOST_DIAGNOSED)
        .take_while(|tried| !tried.run.is_legal())
    {
        faulty.causes = cause::find(assignment, &faulty.picks).await;
    }
    tried.into_iter().min_by_key(order)
}

/// The path that goes with a trace, or that stands alone. Of several, it is the best.
pub fn path<'a>(
    candidates: &'a [Candidate],
    trace: Option<&Candidate>,
    assignment: &Assignment,
) -> Option<&'a Candidate> {
    let goes_with = |candidate: &&Candidate| {
        trace.is_none_or(|trace| {
            candidate.coordinates == trace.coordinates
                && !candidate.nodes.ends_with(&trace.nodes)
                && candidate.role != Role::Taken
                && (candidate.list != trace.list
                    || candidate.offset >= trace.offset + trace.nodes.len())
        })
    };
    let walks = candidates.iter().filter(|candidate| {
        candidate.walk.is_some()
            && candidate.role != Role::Aside
            && (candidate.fit > 0 || trace.is_none())
    });
    let merit = |candidate: &&Candidate| {
        let cost = walk::priced(assignment, candidate.walk.as_deref().unwrap_or_default())
            .map_or(u64::MAX, |path| (path.cost() * 1e3) as u64);
        (
            Reverse(candidate.fit),
            cost == u64::MAX,
            candidate.role != Role::Path,
            candidate.coordinates != Coordinates::OURS,
            cost,
        )
    };
    walks
        .filter(goes_with)
        .take(MOST_REPLAYED)
        .min_by_key(merit)
}
