//! To accuse takes evidence. A list is a trace if words say so, or if it is mostly legal.

use std::collections::HashSet;

use pathrace::engine::{Algorithm, NodeId};

use super::candidates::SAMPLE;
use super::{Candidate, Trace, WrittenPath};
use crate::analysis::check::answer::Answer;
use crate::analysis::check::assignment::Assignment;
use crate::analysis::check::cause::Cause;
use crate::analysis::check::legality::{Ending, Replay};
use crate::analysis::check::reading::{Item, Place, Reading, Role};
use crate::analysis::check::settings;

/// Whether a list is surely in the order in which its nodes came up, so that it can be wrong.
pub fn is_in_order(candidate: &Candidate, reading: &Reading, assignment: &Assignment) -> bool {
    let (list, start) = (&reading.lists[candidate.list], assignment.problem.start());
    let is_a_set = list.is_set
        || list.may_be_a_set
            && list.role == Role::Taken
            && candidate.nodes[1..].contains(&start)
            && candidate.nodes[0] != start;
    let is_a_sequence = match list.place {
        // A line for each round is an order. A line for each level may be sorted.
        Place::AllOfEachLine => {
            assignment.search.algorithm.describe().has_rounds && candidate.nodes[0] == start
        }
        Place::LastOfEachLine => !(list.may_be_a_set && list.role == Role::Taken),
        // A sentence may tell of a pick with a verb that we do not know.
        Place::Sentences => false,
        _ => true,
    };
    !is_a_set && is_a_sequence && !list.is_rejected && candidate.role >= Role::Unlabelled
}

/// Whether words call it the trace so plainly that no unlabelled list can stand in for it.
pub fn is_called_the_trace(trace: &Trace, reading: &Reading, longest: usize) -> bool {
    let (candidate, list) = (&trace.candidate, &reading.lists[trace.candidate.list]);
    let is_a_glimpse = list.is_one_of_many && trace.run.is_legal();
    let may_be_chance = reading.has_numbered_nodes
        && list.place != Place::Run
        && 2 * candidate.nodes.len() < longest;
    candidate.role == Role::Taken
        && candidate.nodes.len() > 1
        && !trace.lists_pushes
        && !is_a_glimpse
        && !may_be_chance
}

/// Whether there is reason enough to judge a list as the trace.
pub fn is_enough(trace: &Trace, reading: &Reading, assignment: &Assignment) -> bool {
    let (candidate, list) = (&trace.candidate, &reading.lists[trace.candidate.list]);
    let is_all_there_is = !reading.has_words
        && !reading.has_crashed
        && reading.lines_with_nodes == candidate.lines(reading).len();
    if candidate.nodes.len() == 1 {
        // One node among words is an error message or a summary.
        return trace.unlisted() == 0 && (candidate.role == Role::Taken || is_all_there_is);
    } else if candidate.role == Role::Taken {
        return true;
    } else if trace.run.is_complete() {
        // Two names in a sentence are no list.
        return trace.picks.len() > 2
            || is_all_there_is
            || list.is_column()
            || candidate.walk.is_some();
    }
    let has_numbers = candidate
        .items(reading)
        .iter()
        .all(|item| reading.beside(list, item).next().is_some());
    let is_a_table = has_numbers
        && !trace.run.is_legal()
        && trace
            .picks
            .iter()
            .filter(|&&pick| pick != assignment.problem.start())
            .is_sorted();
    let is_of_pushes = trace.lists_pushes && trace.unlisted() > 0;
    let is_mostly_legal =
        candidate.nodes.len() > 2 && (trace.legal_share > 0.5 || !trace.causes.is_empty());
    let is_typed = is_all_there_is && trace.unlisted() == 0 && !list.is_one_of_many;
    let has_rounds = assignment.search.algorithm.describe().has_rounds
        && trace.picks[1..].contains(&trace.picks[0]);
    !is_a_table && !is_of_pushes && (is_mostly_legal || is_typed || has_rounds)
}

/// Whether a sentence names a right pick just where a trace goes wrong or stops. Then the fault may be in our
/// reading of it.
pub fn misses_a_told_pick(trace: &Trace, reading: &Reading, assignment: &Assignment) -> bool {
    if trace.run.is_complete() || reading.told.is_empty() || trace.run.legal > 10 * SAMPLE {
        return false;
    }
    let (items, legal) = (
        trace.candidate.items(reading),
        trace.run.legal.saturating_sub(trace.unlisted()),
    );
    let place = |item: &Item| (item.line, item.at[0]);
    let (after, before) = (
        items[..legal].last().map(place),
        items.get(legal).map(place),
    );
    let is_there = |item: &&Item| {
        after < Some(place(item)) && before.is_none_or(|before| place(item) < before)
    };
    let run_so = assignment.with(trace.run.search);
    let mut replay = Replay::new(&run_so);
    for &pick in &trace.picks[..trace.run.legal] {
        replay.take(pick);
    }
    let answer = Answer {
        assignment,
        reading,
        coordinates: trace.candidate.coordinates,
        anchor: None,
    };
    let mut told = reading
        .told
        .iter()
        .filter(is_there)
        .map(|item| answer.node(item.pair));
    told.any(|node| replay.referee.objection(node).is_none())
}

/// The list whose place says that it is the order: the only bare one above the path that sets out from the
/// start. Where nodes are numbers, a row of distances may do that too, so it must also end on a goal.
pub fn order_above<'a>(
    path: &WrittenPath,
    candidates: &'a [Candidate],
    reading: &Reading,
    assignment: &Assignment,
) -> Option<&'a Candidate> {
    let problem = &assignment.problem;
    let mut above = candidates.iter().filter(|candidate| {
        let (list, nodes) = (&reading.lists[candidate.list], &candidate.nodes);
        (list.place, list.role, candidate.coordinates)
            == (Place::Run, Role::Unlabelled, path.coordinates)
            && list.is_bare
            && !list.is_set
            && list.items[0].line < path.lines[0]
            && nodes.len() == list.items.len()
            && nodes.len() > 2
            && nodes[0] == problem.start()
            && (!reading.has_numbered_nodes || problem.is_goal(nodes[nodes.len() - 1]))
    });
    above
        .next()
        .filter(|only| above.next().is_none() && only.nodes != path.nodes)
}

/// Whether the picks are the nodes in the order in which a right search first adds them to its frontier.
pub fn are_pushes(assignment: &Assignment, picks: &[NodeId]) -> bool {
    let (problem, mut referee) = (&assignment.problem, assignment.referee());
    let mut seen = HashSet::new();
    let mut listed = picks
        .iter()
        .filter(|&&pick| seen.insert(pick))
        .skip(1)
        .peekable();
    let mut added: HashSet<NodeId> = referee.legal_picks().collect();
    for _ in 0..10 * picks.len() {
        let Some(&&next) = listed.peek() else {
            return true;
        };
        let Some(pick) = referee
            .legal_picks()
            .max_by_key(|&pick| assignment.touches(pick, next))
        else {
            return false;
        };
        referee.take(pick);
        let new: Vec<NodeId> = problem
            .neighbours(pick)
            .filter(|&node| added.insert(node))
            .collect();
        if !listed
            .by_ref()
            .take(new.len())
            .all(|node| new.contains(node))
        {
            return false;
        }
    }
    false
}

/// Whether a lone walk that is no right trace is a wrong one, and not a path. Greedy and DFS can go from
/// start to goal without turning back, so their traces look like paths.
pub async fn is_a_search(assignment: &Assignment, trace: &Trace) -> bool {
    if let Ok(path) = assignment
        .problem
        .walk(trace.candidate.walk.as_deref().unwrap_or_default())
    {
        let is_cheapest = assignment
            .path_of(Algorithm::Dijkstra)
            .await
            .is_some_and(|best| path.overpay(&best).is_none());
        let is_shortest = assignment
            .path_of(Algorithm::Bfs)
            .await
            .is_some_and(|best| best.steps() == path.steps());
        if is_cheapest || is_shortest {
            return false;
        }
    }
    // A tree search can wander anywhere, and every walk is a run of DFS unless it must keep to an order.
    let is_telling = |cause: &Cause| {
        !matches!(
            cause,
            Cause::NoVisitedSet | Cause::OtherSearch(Algorithm::Dfs)
        )
    };
    trace.causes.iter().any(is_telling)
        || trace
            .causes
            .iter()
            .any(|cause| matches!(cause, Cause::OtherSearch(Algorithm::Dfs)))
            && settings::closest(
                &assignment.plain(Algorithm::Dfs),
                &trace.picks,
                Ending::Whole,
            )
            .await
            .1
}
