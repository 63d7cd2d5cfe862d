//! A whole trace as CSV. It can run to hundreds of megabytes, so it is written a slice at a time, and
//! the page takes each piece away as it comes.

use pathrace::engine::{Cell, Side, Trace};

use super::{inspect, promise};
use crate::model::Model;
use crate::model::document::slug;
use crate::model::messages::Cause;
use crate::model::race::label;
use crate::model::words::{csv, row};

pub const HEADINGS: [&str; 6] = ["tick", "cell", "g", "h", "priority", "cells queued"];
const ROWS_IN_A_SLICE: usize = 512;

#[derive(Default)]
pub struct Export {
    job: Option<Job>,
    ready: Option<Piece>,
}

struct Job {
    panel: usize,
    /// The race that it is of.
    generation: u32,
    written: usize,
    file_name: String,
}

/// Some of the file.
#[derive(Default)]
pub struct Piece {
    pub bytes: Vec<u8>,
    /// The file's name, if this is the last piece.
    pub completes: Option<String>,
}

impl Export {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    pub fn has_piece(&self) -> bool {
        self.ready.is_some()
    }

    /// What has been written since the last call.
    pub fn take_piece(&mut self) -> Option<Piece> {
        self.ready.take()
    }
}

impl Model {
    /// Begins on the subject's trace. A race that is still being solved is waited for.
    pub fn export_trace(&mut self) {
        let lane = self.subject();
        if !lane.can_run() {
            let error = format!(
                "{} has no trace: it {}.",
                lane.label(),
                promise::obstacle(self.movement())
            );
            return self.messages.complain(Cause::Moment, error);
        }
        let search = slug(&lane.label().replace("A*", "astar"));
        let file_name = format!("{}-{search}-trace.csv", self.document().file_stem());
        let job = Job {
            panel: self.view.subject(),
            generation: self.race.generation(),
            written: 0,
            file_name,
        };
        let bytes = csv([row(&[&HEADINGS[..], &["search", "side"]].concat())].into_iter());
        *self.export = Export {
            job: Some(job),
            ready: Some(Piece {
                bytes,
                completes: None,
            }),
        };
    }

    /// Ticks written, and ticks in all.
    pub fn export_progress(&self) -> (usize, usize) {
        let of = |job: &Job| (job.written, self.race.lane(job.panel).ticks(usize::MAX));
        self.export.job.as_ref().map_or((0, 0), of)
    }

    pub(in crate::model) fn go_on_exporting(&mut self) {
        let course = self.rules().course;
        let Export {
            job: Some(job),
            ready,
        } = &mut *self.export
        else {
            return;
        };
        let lane = self.race.lane(job.panel);
        let Some(trace) = lane
            .trace()
            .filter(|_| job.generation == self.race.generation())
        else {
            self.export.cancel();
            return self.messages.note(
                Cause::Run,
                "The race has changed, so the export was stopped.",
            );
        };
        let end = trace.ticks().min(job.written + ROWS_IN_A_SLICE);
        let rows = (job.written + 1..=end).filter_map(|tick| {
            // A spreadsheet takes `(4,7)` for a number.
            let mut fields = trace_row(trace, tick, |cell| format!("r{}c{}", cell.row, cell.col))?;
            fields[4].retain(|c| c != '#');
            let side = match trace.step(tick)?.side {
                Side::Forward => "forward",
                Side::Backward => "backward",
            };
            fields.extend([label::in_full(lane.label(), course), side.into()]);
            Some(fields)
        });
        let piece = ready.get_or_insert_default();
        piece.bytes.extend(csv(rows));
        job.written = end;
        if end == trace.ticks() {
            piece.completes = Some(std::mem::take(&mut job.file_name));
            self.export.job = None;
        }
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
