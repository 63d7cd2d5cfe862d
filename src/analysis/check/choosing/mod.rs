//! Says which of an answer's lists is its trace, and which its path.

mod candidates;
mod evidence;
mod offers;
mod path;
mod trace;
mod walk;

use std::collections::HashSet;

use super::answer::Answer;
use super::assignment::Assignment;
use super::judge::{Options, TakenAs};
use super::reading::{Coordinates, Place, Reading, Role};

pub use candidates::Candidate;
pub use offers::{describe, offers};
pub use path::WrittenPath;
pub use trace::Trace;

pub struct Choice {
    pub candidates: Vec<Candidate>,
    pub trace: Option<Trace>,
    /// An answer may give its path both as nodes and as moves.
    pub paths: Vec<WrittenPath>,
    /// Whether the user may want a lone list judged the other way: as a path, or as a trace.
    pub can_be_other_kind: bool,
    /// Whether sentences tell an order that could not be pieced together.
    has_misread_order: bool,
}

pub async fn choose(reading: &Reading, assignment: &Assignment, options: &Options) -> Choice {
    let candidates = candidates::all(reading, assignment, options).await;
    let mut trace = match options.taken_as {
        Some(TakenAs::Path) => None,
        _ => trace::choose(&candidates, reading, assignment, options).await,
    };
    let paths_beside =
        |trace: Option<&Trace>| path::choose(&candidates, trace, reading, assignment, options);
    if options.taken_as.is_none()
        && options.list.is_none()
        && let Some(path) = paths_beside(None).first()
        && trace
            .as_ref()
            .is_none_or(|trace| may_give_way(trace, path, reading))
        && let Some(order) = evidence::order_above(path, &candidates, reading, assignment)
    {
        let options = Options {
            list: Some(order.list),
            ..*options
        };
        trace = trace::choose(std::slice::from_ref(order), reading, assignment, &options).await;
    }
    let is_misread = |trace: &mut Trace| {
        options.list.is_none() && evidence::misses_a_told_pick(trace, reading, assignment)
    };
    let has_misread_order = trace.take_if(is_misread).is_some();
    let mut paths = paths_beside(trace.as_ref());
    let is_lone_walk = |trace: &&Trace| {
        let is_unlabelled = trace.candidate.role != Role::Taken;
        is_unlabelled
            && !trace.run.is_complete()
            && trace.candidate.walk.is_some()
            && !paths.iter().any(|path| path.is_listed)
    };
    let lone_walk = trace.as_ref().filter(is_lone_walk);
    let can_be_other_kind =
        lone_walk.is_some() || trace.is_none() && paths.iter().any(|path| path.is_listed);
    if let Some(walk) = lone_walk.filter(|_| options.taken_as.is_none() && options.list.is_none())
        && !evidence::is_a_search(assignment, walk).await
    {
        (trace, paths) = (None, paths_beside(None));
    }
    Choice {
        candidates,
        trace,
        paths,
        can_be_other_kind,
        has_misread_order,
    }
}

/// Whether a trace was only a guess. A legal one is too if it is the path, which may be a run by chance.
fn may_give_way(trace: &Trace, path: &WrittenPath, reading: &Reading) -> bool {
    trace.candidate.role != Role::Taken
        && (!trace.run.is_complete() || trace.candidate.lines(reading) == path.lines)
}

impl Choice {
    pub fn answer<'a>(&self, reading: &'a Reading, assignment: &'a Assignment) -> Answer<'a> {
        let of_trace = self.trace.as_ref().map(|trace| {
            (
                trace.candidate.coordinates,
                trace.candidate.items(reading)[0].line,
            )
        });
        let found = of_trace.or(self
            .paths
            .first()
            .map(|path| (path.coordinates, path.lines[0])));
        Answer {
            assignment,
            reading,
            coordinates: found.map_or(Coordinates::OURS, |found| found.0),
            anchor: found.map(|found| found.1),
        }
    }

    /// Whether a list that is neither the trace nor on these lines could be an order of expansion.
    pub fn has_unjudged_order(&self, reading: &Reading, judged: &HashSet<u32>) -> bool {
        self.has_misread_order
            || self.candidates.iter().any(|candidate| {
                candidate.role >= Role::Unlabelled
                    && candidate.nodes.len() > 2
                    && !candidate
                        .items(reading)
                        .iter()
                        .any(|item| judged.contains(&item.line))
            })
    }
}

/// Whether some list of a text sets out from the start and gets to a goal.
pub fn has_start_and_goal(reading: &Reading, assignment: &Assignment) -> bool {
    let problem = &assignment.problem;
    let runs = reading.lists.iter().filter(|list| list.place == Place::Run);
    runs.flat_map(|list| Coordinates::all_for(problem).map(move |way| (list, way)))
        .any(|(list, coordinates)| {
            let answer = Answer {
                assignment,
                reading,
                coordinates,
                anchor: None,
            };
            let mut nodes = list.items.iter().map(|item| answer.node(item.pair));
            nodes.next() == Some(problem.start()) && nodes.any(|node| problem.is_goal(node))
        })
}
