//! Check my trace: the text that the user has given, its finding, and its place in the race.

use std::sync::Arc;

use pathrace::engine::{Algorithm, Cell, Contestant};
use pathrace::formats::Rules;

use super::document::{Change, Document, Editor};
use super::frame::BackgroundWork;
use crate::analysis::check::{Assignment, Coordinates, Finding, Report, judge};
use crate::analysis::job::Job;
use crate::analysis::race::{Race, UserTrace};

#[derive(Default)]
pub struct TraceCheck {
    text: Arc<str>,
    meant: Option<Algorithm>,
    /// None lets the trace decide.
    coordinates: Option<Coordinates>,
    job: Job<Result<Finding, String>>,
    /// The finding, or why the text could not be judged.
    outcome: Option<Result<(Report, Finding), String>>,
    /// The panel that runs our search. The user's trace races in the panel beside it.
    our_panel: usize,
    user_trace: Option<UserTrace>,
    /// What our panel runs while it is set against the trace. The document keeps the panel's own search.
    stand_in: Option<Contestant>,
}

/// Where to look to see a finding.
pub struct PointOfInterest {
    /// The panels of the user's trace and of ours, unless it is a path, which does not race.
    pub panels: Option<[usize; 2]>,
    pub tick: usize,
    pub cell: Option<Cell>,
    pub headline: String,
}

/// The question.
impl TraceCheck {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn coordinates(&self) -> Option<Coordinates> {
        self.coordinates
    }

    /// Until the user says otherwise, it is the search in the panel that is being followed.
    pub fn meant_as(&self, rules: &Rules, subject: usize) -> Algorithm {
        let followed = Some(rules.panels[self.search_behind(subject)].algorithm)
            .filter(|search| search.can_replay());
        self.meant.or(followed).unwrap_or(Algorithm::AStar)
    }

    pub fn set_text(&mut self, text: &str) {
        self.forget();
        self.text = text.into();
    }

    pub fn set_meant_as(&mut self, algorithm: Algorithm) {
        self.forget();
        self.meant = Some(algorithm);
    }

    /// A trace that has been judged is judged again.
    pub fn set_coordinates(&mut self, coordinates: Option<Coordinates>) {
        let assignment = self.finding().map(|finding| finding.assignment.clone());
        self.forget();
        self.coordinates = coordinates;
        assignment.into_iter().for_each(|task| self.judge(task));
    }

    /// Begins to judge. The heuristic and the weight are those of the panel that runs the search.
    pub(super) fn begin(&mut self, document: &Document, subject: usize) {
        let (rules, meant) = (document.rules(), self.meant_as(document.rules(), subject));
        self.our_panel = panel_for(meant, rules, self.search_behind(subject));
        self.set_meant_as(meant);
        let own = Some(rules.panels[self.our_panel]).filter(|own| own.algorithm == meant);
        let search = own.unwrap_or(rules.course.adapt(meant));
        if let Some(maze) = document.maze() {
            self.judge(Assignment::new(maze, rules.movement, search));
        }
    }

    fn judge(&mut self, assignment: Assignment) {
        self.job = Job::of(judge(assignment, self.text.clone(), self.coordinates));
    }

    pub fn refuse(&mut self, why: String) {
        self.forget();
        self.outcome = Some(Err(why));
    }

    /// A finding goes with its maze and its moves. The text stays, to be checked again.
    pub(super) fn on_change(&mut self, Change { before, after, .. }: &Change) {
        if (before.maze(), before.rules().movement) != (after.maze(), after.rules().movement) {
            self.forget();
        } else if !before.has_contest_of(after.rules()) {
            self.stand_in = None;
            if let Some(meant) = self.meant {
                self.our_panel = panel_for(meant, after.rules(), self.our_panel);
            }
            if self.user_trace.is_some() {
                self.seat_trace();
            }
        }
    }

    fn forget(&mut self) {
        (self.job, self.outcome) = Default::default();
        self.remove_trace();
    }
}

/// The answer.
impl TraceCheck {
    pub fn finding(&self) -> Option<&Finding> {
        Some(&self.outcome.as_ref()?.as_ref().ok()?.1)
    }

    pub fn report(&self) -> Option<&Report> {
        Some(&self.outcome.as_ref()?.as_ref().ok()?.0)
    }

    pub fn refusal(&self) -> Option<&str> {
        Some(self.outcome.as_ref()?.as_ref().err()?)
    }

    /// The rules to race under in place of the document's, and the trace that races too.
    pub(super) fn lineup(&self, rules: &Rules) -> (Rules, Option<&UserTrace>) {
        let mut rules = *rules;
        rules.panels[self.our_panel] = self.stand_in.unwrap_or(rules.panels[self.our_panel]);
        (rules, self.user_trace.as_ref())
    }

    /// The panel whose search a panel is about. For the user's trace, that is the one it is set against.
    pub(super) fn search_behind(&self, panel: usize) -> usize {
        match &self.user_trace {
            Some(trace) if trace.panel == panel => self.our_panel,
            _ => panel,
        }
    }

    /// Gives a panel its own search back, if another was standing in for it.
    pub(super) fn end_stand_in(&mut self, panel: usize) {
        self.stand_in.take_if(|_| panel == self.our_panel);
    }

    pub fn remove_trace(&mut self) {
        (self.user_trace, self.stand_in) = (None, None);
    }

    /// Whether the trace shows settings that our panel does not have.
    pub fn can_apply_settings(&self, rules: &Rules) -> bool {
        let settings = self.finding().and_then(Finding::settings);
        settings.is_some_and(|theirs| rules.panels[self.our_panel].in_effect() != theirs)
    }

    /// Gives the document the course and the settings that make the user's very picks.
    pub fn apply_settings(&self, editor: &mut Editor) {
        if let Some(course) = self.finding().and_then(Finding::course) {
            editor.set_course(course);
        }
        if let Some(settings) = self.finding().and_then(Finding::settings) {
            editor.tune(self.our_panel, settings);
        }
    }

    /// A path that can be walked has nothing to point at.
    pub fn can_show(&self) -> bool {
        let walk = self.finding().map(|finding| finding.walk.as_ref());
        walk.is_some_and(|walk| walk.is_none_or(|walk| walk.path.is_err()))
    }

    /// Sets the trace against ours. For as long as it is there, ours takes the settings that agree with it
    /// for longest, so that a tie is not the first thing to differ.
    pub(super) fn show(&mut self) -> Option<PointOfInterest> {
        self.seat_trace();
        let finding = self.finding()?;
        let report = finding.report_in(Coordinates::OURS);
        let (trace, grid) = (finding.trace.as_ref(), finding.assignment.maze.grid());
        let cell = match &finding.walk {
            Some(walk) => walk.path.as_ref().err().map(|&step| walk.cells[step]),
            None => report.tick.and_then(|tick| Some(trace?.picks[tick - 1])),
        };
        let (cell, theirs) = (
            cell.filter(|&cell| grid.contains(cell)),
            self.user_trace.as_ref(),
        );
        let panels = theirs.map(|theirs| [theirs.panel, self.our_panel]);
        self.stand_in = theirs.and(trace).map(|trace| trace.closest);
        Some(PointOfInterest {
            panels,
            tick: report.tick.unwrap_or(0),
            cell,
            headline: report.headline,
        })
    }

    /// Puts the trace in the other panel of our row. A path does not race.
    fn seat_trace(&mut self) {
        let finding = self.finding().filter(|finding| finding.walk.is_none());
        self.user_trace = finding.and_then(|finding| {
            let (picks, contestant) = finding.trace.as_ref()?.script(&finding.assignment.maze);
            Some(UserTrace {
                panel: [1, 0, 3, 2][self.our_panel],
                contestant,
                picks,
            })
        });
    }
}

/// A panel that runs a search, or else any panel that is in the race. The `preferred` one comes first.
fn panel_for(algorithm: Algorithm, rules: &Rules, preferred: usize) -> usize {
    let rank = |&panel: &usize| {
        (
            rules.panels[panel].algorithm != algorithm,
            panel != preferred,
        )
    };
    rules.racing().min_by_key(rank).unwrap_or(preferred)
}

impl BackgroundWork for TraceCheck {
    fn is_running(&self) -> bool {
        self.job.is_running()
    }

    fn work(&mut self, _: &Race) {
        if let Some(judged) = self.job.work() {
            self.outcome = Some(judged.map(|finding| (finding.report(), finding)));
            self.seat_trace();
        }
    }
}
