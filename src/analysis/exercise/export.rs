//! A whole trace as CSV. It can run to hundreds of megabytes, so it is written in pieces.

use pathrace::engine::{Course, DynProblem, NodeId, Side, Trace};

use crate::analysis::explain::inspect;
use crate::analysis::job::Job;
use crate::analysis::race::{Lane, label};
use crate::analysis::words::{csv, row};

const ROWS_IN_A_PIECE: usize = 512;

pub fn headings(problem: &DynProblem) -> Vec<String> {
    ["tick", "{node}", "g", "h", "priority", "{node}s queued"]
        .map(|heading| problem.words().fill(heading))
        .into()
}

/// Why a lane has no trace to export, if it has none.
pub fn refusal(lane: &Lane) -> Option<String> {
    Some(format!(
        "{} has no trace: it {}.",
        lane.label(),
        lane.obstacle()?
    ))
}

/// The pieces of the file, for a lane that has been solved.
pub fn pieces(lane: &Lane, course: Course) -> Job<Vec<u8>> {
    let (Some(trace), problem) = (lane.shared_trace(), lane.problem().clone()) else {
        return Job::default();
    };
    let (search, ticks) = (label::in_full(lane.label(), course), trace.ticks());
    Job::new(1 + ticks.div_ceil(ROWS_IN_A_PIECE), async move |outbox| {
        let headings = [headings(&problem), row(&["search", "side"])].concat();
        outbox.send(csv([headings].into_iter())).await;
        let row_of = |tick| {
            let mut fields =
                trace_row(&problem, &trace, tick, |node| problem.name_in_a_sheet(node))?;
            fields[4].retain(|c| c != '#');
            fields.extend([search.clone(), side_name(trace.next_side(tick - 1)).into()]);
            Some(fields)
        };
        for first in (1..=ticks).step_by(ROWS_IN_A_PIECE) {
            let rows = (first..first + ROWS_IN_A_PIECE).filter_map(row_of);
            outbox.send(csv(rows)).await;
        }
    })
}

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::Forward => "forward",
        Side::Backward => "backward",
    }
}

/// One tick under the [`headings`].
pub fn trace_row(
    problem: &DynProblem,
    trace: &Trace,
    tick: usize,
    spell: impl Fn(NodeId) -> String,
) -> Option<Vec<String>> {
    let taken = trace.taken(tick)?;
    let [g, h, priority] = inspect::numbers(&taken, problem);
    let queued: Vec<String> = trace
        .added(tick)
        .iter()
        .map(|visit| spell(visit.node))
        .collect();
    Some(vec![
        tick.to_string(),
        spell(taken.node),
        g,
        h,
        priority,
        queued.join(problem.words().separator),
    ])
}
