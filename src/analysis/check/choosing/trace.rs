//! Finds the trace: the list that words call so, or else one that is legal throughout, or else one that a
//! cause explains, or else the one that most looks like a search.

use std::cmp::Reverse;
use std::collections::HashSet;

use pathrace::engine::NodeId;

use super::candidates::SAMPLE;
use super::{Candidate, evidence};
use crate::analysis::check::assignment::Assignment;
use crate::analysis::check::cause::{self, Cause};
use crate::analysis::check::judge::{Options, TakenAs};
use crate::analysis::check::legality::Legality;
use crate::analysis::check::reading::{Coordinates, Place, Reading, Role};

/// How many candidates are replayed, the longest first, and for how many of them a cause is sought.
const MOST_REPLAYED: usize = 40;
const MOST_DIAGNOSED: usize = 4;

/// A candidate that has been replayed.
pub struct Trace {
    pub candidate: Candidate,
    /// From the start, whether or not that was listed.
    pub picks: Vec<NodeId>,
    pub run: Legality,
    pub causes: Vec<Cause>,
    /// The share of its first picks that are legal.
    pub legal_share: f64,
    /// Whether it can be walked from the start to a goal.
    is_a_path: bool,
    /// Whether it lists the nodes as a right search adds them to its frontier.
    pub lists_pushes: bool,
}

/// How well a candidate does as the trace. The fields count in their order, and more is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    standing: Standing,
    begins_on_the_start: bool,
    has_a_cause: bool,
    fit: u8,
    legal_fifths: usize,
    has_our_axes: bool,
    role: Role,
    has_no_repeats: bool,
    likeness_tenths: usize,
    length: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// A short list that happens to be legal, such as the start or a path, must not hide a longer one.
    Short,
    Faulty,
    Unfinished,
    Complete,
}

pub async fn choose(
    candidates: &[Candidate],
    reading: &Reading,
    assignment: &Assignment,
    options: &Options,
) -> Option<Trace> {
    let is_insisted_on = options.list.is_some() || options.taken_as == Some(TakenAs::Trace);
    let mut tried = Vec::new();
    for candidate in shortlist(candidates, reading, assignment, options) {
        let trace = Trace::of(candidate, assignment).await;
        let is_in_order = evidence::is_in_order(candidate, reading, assignment);
        if is_in_order
            || options.list.is_some()
            || is_insisted_on && candidate.role == Role::Path
            || trace.run.is_complete() && trace.is_told_apart_from_chance(reading)
        {
            tried.push(trace);
        }
    }
    // Axes under which a list is legal from the start beat those that must leave the start out.
    let from_the_start: HashSet<usize> = tried
        .iter()
        .filter(|trace| trace.unlisted() == 0 && trace.run.is_legal())
        .filter(|trace| trace.candidate.offset == 0 && trace.picks.len() > 1)
        .map(|trace| trace.candidate.list)
        .collect();
    tried.retain(|trace| trace.unlisted() == 0 || !from_the_start.contains(&trace.candidate.list));
    let distinct = |trace: &Trace| {
        trace
            .candidate
            .nodes
            .iter()
            .take(10_000)
            .collect::<HashSet<_>>()
            .len()
    };
    let longest = tried.iter().map(distinct).max()?;
    let has_the_last_word = |trace: &Trace| evidence::is_called_the_trace(trace, reading, longest);
    if tried.iter().any(has_the_last_word) {
        tried.retain(|trace| trace.candidate.role == Role::Taken);
    }
    tried.sort_by_cached_key(|trace| Reverse(trace.merit(longest)));
    let faulty = tried
        .iter_mut()
        .take(MOST_DIAGNOSED)
        .take_while(|trace| !trace.run.is_legal());
    for trace in faulty {
        trace.causes = cause::find(assignment, &trace.picks).await;
    }
    tried.sort_by_cached_key(|trace| Reverse(trace.merit(longest)));
    tried
        .into_iter()
        .find(|trace| is_insisted_on || evidence::is_enough(trace, reading, assignment))
}

/// The candidates that are worth replaying.
fn shortlist<'a>(
    candidates: &'a [Candidate],
    reading: &Reading,
    assignment: &Assignment,
    options: &Options,
) -> Vec<&'a Candidate> {
    let is_called_a_path = |candidate: &&Candidate| {
        let place = reading.lists[candidate.list].place;
        candidate.role == Role::Path && matches!(place, Place::Run | Place::Column(_) | Place::Grid)
    };
    // Of two different lists that are both called a path, the first may be the order.
    let last_path = candidates.iter().rfind(is_called_a_path);
    let is_the_path = |candidate: &&Candidate| {
        let is_one_of_many = reading.lists[candidate.list].is_one_of_many;
        is_called_a_path(candidate)
            && last_path.is_some_and(|last| {
                is_one_of_many
                    || candidate.walk.is_some()
                    || last.nodes.len() >= candidate.nodes.len()
            })
    };
    let may_be_the_trace = |candidate: &&Candidate| match options.list {
        Some(chosen) => candidate.list == chosen,
        None if is_the_path(candidate) && options.taken_as != Some(TakenAs::Trace) => false,
        None => {
            candidate.likeness > 0 || candidate.role == Role::Taken && candidate.nodes.len() > 1
        }
    };
    let mut open: Vec<&Candidate> = candidates.iter().filter(may_be_the_trace).collect();
    // What stands under the name of another search is no answer, if anything stands under the right one.
    let is_anything = |candidate: &&Candidate| candidate.nodes.len() > 1 && candidate.fit() > 0;
    if open.iter().any(is_anything)
        || options.list.is_none()
            && reading.names_search(assignment.search.algorithm)
            && candidates
                .iter()
                .any(|other| other.fit() == 2 && other.role == Role::Path)
    {
        open.retain(|candidate| candidate.fit() > 0);
    }
    open.sort_by_key(|candidate| {
        let is_a_column =
            reading.lists[candidate.list].is_column() && candidate.role >= Role::Unlabelled;
        Reverse((
            candidate.likeness > 0 && candidate.role >= Role::Unlabelled,
            is_a_column && candidate.nodes.len() > 1,
            candidate.nodes.len(),
        ))
    });
    open.truncate(MOST_REPLAYED);
    open
}

impl Trace {
    async fn of(candidate: &Candidate, assignment: &Assignment) -> Self {
        let unlisted =
            Some(assignment.problem.start()).filter(|&start| candidate.nodes[0] != start);
        let picks: Vec<NodeId> = unlisted
            .into_iter()
            .chain(candidate.nodes.iter().copied())
            .collect();
        let (run, sample) = (
            assignment.run(&picks).await,
            &picks[..picks.len().min(SAMPLE)],
        );
        let [legal, ticks] = match run.is_legal() {
            true => [1, 1],
            false => assignment.with(run.search).count_legal(sample).await,
        };
        Self {
            candidate: candidate.clone(),
            is_a_path: candidate
                .walk
                .as_ref()
                .is_some_and(|walk| assignment.problem.walk(walk).is_ok()),
            legal_share: legal as f64 / ticks as f64,
            lists_pushes: !run.is_legal() && evidence::are_pushes(assignment, sample),
            picks,
            run,
            causes: Vec::new(),
        }
    }

    /// How many picks stand before the first that was listed: 1 if the start was left out.
    pub fn unlisted(&self) -> usize {
        self.picks.len() - self.candidate.nodes.len()
    }

    /// A list that need not be in order counts only if there is enough of it for its being legal to be no accident.
    fn is_told_apart_from_chance(&self, reading: &Reading) -> bool {
        self.candidate.nodes.len() > 2
            && (self.run.repeats == 0 || !reading.lists[self.candidate.list].is_set)
    }

    fn merit(&self, longest: usize) -> Merit {
        let (candidate, length) = (&self.candidate, self.picks.len());
        let may_be_the_path = self.is_a_path && candidate.role != Role::Taken;
        let standing = match self.run.is_legal() {
            true if self.run.is_complete() && (length >= longest || !may_be_the_path) => {
                Standing::Complete
            }
            true if length >= longest => Standing::Unfinished,
            false if 2 * length >= longest => Standing::Faulty,
            _ => Standing::Short,
        };
        Merit {
            standing,
            begins_on_the_start: self.unlisted() == 0,
            has_a_cause: !self.causes.is_empty(),
            fit: candidate.fit(),
            legal_fifths: (5.0 * self.legal_share).round() as usize,
            has_our_axes: candidate.coordinates == Coordinates::OURS,
            role: candidate.role,
            has_no_repeats: self.run.is_legal() && self.run.repeats == 0,
            likeness_tenths: candidate.likeness / 10,
            length,
        }
    }
}
