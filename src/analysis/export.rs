//! A whole trace as CSV. It can run to hundreds of megabytes, so it is written in pieces.

use pathrace::engine::{Cell, Course, Side, Trace};

use super::job::Job;
use super::race::{Lane, label};
use super::words::{csv, row};
use super::{inspect, promise};

pub const HEADINGS: [&str; 6] = ["tick", "cell", "g", "h", "priority", "cells queued"];
const ROWS_IN_A_PIECE: usize = 512;

/// Why a lane has no trace to export, if it has none.
pub fn refusal(lane: &Lane) -> Option<String> {
    let (name, why) = (lane.label(), promise::obstacle(lane.movement()));
    (!lane.can_run()).then(|| format!("{name} has no trace: it {why}."))
}

/// The pieces of the file, for a lane that has been solved.
pub fn pieces(lane: &Lane, course: Course) -> Job<Vec<u8>> {
    let Some(trace) = lane.shared_trace() else {
        return Job::default();
    };
    let (search, ticks) = (label::in_full(lane.label(), course), trace.ticks());
    Job::new(1 + ticks.div_ceil(ROWS_IN_A_PIECE), async move |outbox| {
        let headings = row(&[&HEADINGS[..], &["search", "side"]].concat());
        outbox.send(csv([headings].into_iter())).await;
        let row_of = |tick| {
            // A spreadsheet would take `(4,7)` for a number.
            let mut fields = trace_row(&trace, tick, |cell| format!("r{}c{}", cell.row, cell.col))?;
            fields[4].retain(|c| c != '#');
            fields.extend([search.clone(), side_name(trace.step(tick)?.side).into()]);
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

/// One tick under [`HEADINGS`].
pub fn trace_row(trace: &Trace, tick: usize, spell: fn(Cell) -> String) -> Option<Vec<String>> {
    let step = trace.step(tick)?;
    let [g, h, priority] = inspect::numbers(&trace.visit(step.cell, step.side, tick)?);
    let queued: Vec<String> = trace.queued_in(tick).iter().copied().map(spell).collect();
    Some(vec![
        tick.to_string(),
        spell(step.cell),
        g,
        h,
        priority,
        queued.join(" "),
    ])
}
