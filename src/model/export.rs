//! A trace on its way to a file. The page takes each piece away as it comes.

use super::frame::BackgroundWork;
use super::messages::{Messages, Topic};
use crate::analysis::exercise::export;
use crate::analysis::job::Job;
use crate::analysis::race::{Lane, Race};
use crate::analysis::words::slug;

#[derive(Default)]
pub struct Export {
    /// The panel to export, until its race has been solved and the job can begin.
    waiting: Option<usize>,
    job: Job<Vec<u8>>,
    file_name: String,
    written: Option<Vec<u8>>,
}

/// Some of the file.
pub struct Piece {
    pub bytes: Vec<u8>,
    /// The file's name, if this is the last piece.
    pub completes: Option<String>,
}

impl Export {
    pub fn begin(&mut self, lane: &Lane, file_stem: &str, messages: &mut Messages) {
        if let Some(why) = export::refusal(lane) {
            return messages.complain(Topic::Moment, why);
        }
        let search = slug(&lane.label().replace("A*", "astar"));
        self.cancel();
        self.file_name = format!("{file_stem}-{search}-trace.csv");
        self.waiting = Some(lane.panel());
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    pub fn progress(&self) -> (usize, usize) {
        self.job.progress()
    }

    /// What has been written since the last call.
    pub fn take_piece(&mut self) -> Option<Piece> {
        let bytes = self.written.take()?;
        let completes = (!self.is_running()).then(|| self.file_name.clone());
        Some(Piece { bytes, completes })
    }

    pub(super) fn on_new_race(&mut self, messages: &mut Messages) {
        if self.is_running() {
            self.cancel();
            messages.note(
                Topic::Run,
                "The race has changed, so the export was stopped.",
            );
        }
    }
}

impl BackgroundWork for Export {
    fn is_running(&self) -> bool {
        self.waiting.is_some() || self.job.is_running()
    }

    fn work(&mut self, race: &Race) {
        if let Some(panel) = self.waiting.take() {
            self.job = export::pieces(race.lane(panel), race.rules().course);
        }
        let piece = self.job.work().unwrap_or_default();
        self.written.get_or_insert_default().extend(piece);
    }
}
