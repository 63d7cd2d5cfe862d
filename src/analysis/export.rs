//! A whole trace as CSV. It can run to hundreds of megabytes, so it is written in pieces.

use pathrace::engine::{Course, Side, SpaceKind, World};

use super::job::Job;
use super::race::{Lane, Record, label};
use super::space::{Node, Nodes, Terms};
use super::words::{csv, row};
use super::{inspect, promise};

const ROWS_IN_A_PIECE: usize = 512;

pub fn headings(space: SpaceKind) -> Vec<String> {
    ["tick", "cell", "g", "h", "priority", "cells queued"]
        .map(|heading| space.reword(heading))
        .into()
}

/// Why a lane has no trace to export, if it has none.
pub fn refusal(lane: &Lane) -> Option<String> {
    let (name, why) = (lane.label(), promise::obstacle(lane.movement()));
    (!lane.can_run()).then(|| format!("{name} has no trace: it {why}."))
}

/// The pieces of the file, for a lane that has been solved.
pub fn pieces(lane: &Lane, course: Course) -> Job<Vec<u8>> {
    let (Some(record), problem) = (lane.record().cloned(), lane.problem().clone()) else {
        return Job::default();
    };
    let (search, ticks) = (label::in_full(lane.label(), course), record.ticks());
    Job::new(1 + ticks.div_ceil(ROWS_IN_A_PIECE), async move |outbox| {
        let headings = [headings(problem.kind()), row(&["search", "side"])].concat();
        outbox.send(csv([headings].into_iter())).await;
        let row_of = |tick| {
            let mut fields = trace_row(&problem, &record, tick, name_in_a_sheet)?;
            fields[4].retain(|c| c != '#');
            fields.extend([search.clone(), side_name(record.next_side(tick - 1)).into()]);
            Some(fields)
        };
        for first in (1..=ticks).step_by(ROWS_IN_A_PIECE) {
            let rows = (first..first + ROWS_IN_A_PIECE).filter_map(row_of);
            outbox.send(csv(rows)).await;
        }
    })
}

/// A spreadsheet would take `(4,7)` for a number.
fn name_in_a_sheet(problem: &World, node: Node) -> String {
    node.cell().map_or_else(
        || problem.name(node),
        |cell| format!("r{}c{}", cell.row, cell.col),
    )
}

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::Forward => "forward",
        Side::Backward => "backward",
    }
}

/// One tick under the [`headings`].
pub fn trace_row(
    problem: &World,
    record: &Record,
    tick: usize,
    spell: fn(&World, Node) -> String,
) -> Option<Vec<String>> {
    let taken = record.taken(tick)?;
    let [g, h, priority] = inspect::numbers(&taken, problem.kind());
    let queued: Vec<String> = record
        .added(tick)
        .iter()
        .map(|visit| spell(problem, visit.node))
        .collect();
    Some(vec![
        tick.to_string(),
        spell(problem, taken.node),
        g,
        h,
        priority,
        queued.join(problem.kind().separator()),
    ])
}
