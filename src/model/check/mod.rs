//! Check my trace: what the user's own program expanded, judged, and then raced in a panel.
//!
//! `judge.rs` is the outline. `listing.rs` finds the cells in the text, `legality.rs` replays them,
//! `settings.rs` and `cause.rs` explain them, and `report.rs` puts that in words.

mod bare;
mod cause;
mod choice;
mod judge;
mod legality;
mod listing;
mod moves;
mod pairs;
mod reading;
mod report;
mod settings;
mod tokens;
mod walk;

use std::sync::Arc;

use pathrace::engine::Algorithm;

pub use judge::Finding;
use legality::Standard;
pub use reading::Reading;
pub use report::Report;

use super::Model;
use super::document::Document;
use super::job::Job;
use super::messages::Cause;
use super::race::Guest;
use super::view::{Numbers, Tab};

#[derive(Default)]
pub struct Check {
    text: Arc<str>,
    meant: Option<Algorithm>,
    /// None lets the trace decide.
    reading: Option<Reading>,
    state: State,
    guest: Option<Guest>,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Running(Standard, Job<Result<Finding, String>>),
    Refused(String),
    Done(Box<Finding>, Report),
}

impl Check {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn reading(&self) -> Option<Reading> {
        self.reading
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(..))
    }

    pub fn finding(&self) -> Option<&Finding> {
        match &self.state {
            State::Done(finding, _) => Some(finding),
            _ => None,
        }
    }

    pub fn report(&self) -> Option<&Report> {
        match &self.state {
            State::Done(_, report) => Some(report),
            _ => None,
        }
    }

    /// Why the text could not be judged.
    pub fn refusal(&self) -> Option<&str> {
        match &self.state {
            State::Refused(why) => Some(why),
            _ => None,
        }
    }

    pub fn refuse(&mut self, why: String) {
        self.state = State::Refused(why);
    }

    pub(super) fn guest(&self) -> Option<&Guest> {
        self.guest.as_ref()
    }

    /// Whether it is about another maze, or other moves.
    pub(super) fn is_stale(&self, document: &Document) -> bool {
        let standard = match &self.state {
            State::Running(standard, _) => standard,
            State::Done(finding, _) => &finding.standard,
            State::Idle | State::Refused(_) => return false,
        };
        (&standard.maze, standard.movement) != (document.maze(), document.rules().movement)
    }

    /// The text stays, to be checked again.
    pub(super) fn forget(&mut self) {
        (self.state, self.guest) = (State::Idle, None);
    }
}

impl Model {
    /// Until the user says, the search that is being followed.
    pub fn meant_as(&self) -> Algorithm {
        let followed = Some(self.subject().contestant().algorithm).filter(|it| it.can_replay());
        self.check.meant.or(followed).unwrap_or(Algorithm::AStar)
    }

    pub fn set_trace(&mut self, text: &str) {
        self.change_question(|check| check.text = text.into());
    }

    pub fn set_meant_as(&mut self, algorithm: Algorithm) {
        self.change_question(|check| check.meant = Some(algorithm));
    }

    /// A trace that has been judged is judged again.
    pub fn set_reading(&mut self, reading: Option<Reading>) {
        let was_judged = self.check.report().is_some();
        self.change_question(|check| check.reading = reading);
        if was_judged {
            self.check_trace();
        }
    }

    fn change_question(&mut self, change: impl FnOnce(&mut Check)) {
        change(&mut self.check);
        self.check.forget();
        self.follow(false);
    }

    /// Begins to judge.
    pub fn check_trace(&mut self) {
        self.stop_practice();
        let meant = self.meant_as();
        self.set_meant_as(meant);
        let job = self.judging(self.check.text.clone(), meant, self.check.reading);
        self.check.state = State::Running(self.standard(meant), job);
    }

    /// The work of judging a text on this maze.
    pub fn judging(
        &self,
        text: Arc<str>,
        meant: Algorithm,
        reading: Option<Reading>,
    ) -> Job<Result<Finding, String>> {
        Job::new(judge::judge(self.standard(meant), text, reading))
    }

    /// The heuristic and the weight are those of the panel that runs the search.
    fn standard(&self, meant: Algorithm) -> Standard {
        let panel = self.rules().panels[self.panel_for(meant)];
        Standard {
            maze: self.maze().clone(),
            movement: self.movement(),
            search: if panel.algorithm == meant {
                panel
            } else {
                self.rules().course.adapt(meant)
            },
            drops_cheaper_routes: false,
        }
    }

    pub(super) fn go_on_checking(&mut self) {
        let State::Running(_, job) = &mut self.check.state else {
            return;
        };
        match job.work() {
            None => {}
            Some(Err(why)) => self.check.refuse(why),
            Some(Ok(finding)) => {
                let report = finding.report();
                self.check.state = State::Done(finding.into(), report);
                self.seat_guest();
            }
        }
    }

    /// The panel that runs a search, or else the one that is being followed.
    fn panel_for(&self, algorithm: Algorithm) -> usize {
        let guest = self.check.guest().map(|it| it.panel);
        let subject = if guest == Some(self.view.subject()) {
            self.view.subject() ^ 1
        } else {
            self.view.subject()
        };
        let panels = || {
            [subject]
                .into_iter()
                .chain(self.rules().racing())
                .filter(|&it| Some(it) != guest && !self.rules().left_out[it])
        };
        panels()
            .find(|&it| self.rules().panels[it].algorithm == algorithm)
            .or(panels().next())
            .unwrap_or(subject)
    }

    /// Puts the trace in the panel beside ours. A path does not race.
    fn seat_guest(&mut self) {
        let guest = self
            .check
            .finding()
            .filter(|it| it.walk.is_none())
            .and_then(|finding| {
                let (picks, contestant) = finding.trace.as_ref()?.script(&finding.standard.maze);
                Some(Guest {
                    panel: self.panel_for(contestant.algorithm) ^ 1,
                    contestant,
                    picks,
                })
            });
        self.check.guest = guest;
        self.follow(false);
    }

    pub fn remove_guest(&mut self) {
        self.check.guest = None;
        self.follow(false);
    }

    /// Whether the trace shows settings that no panel has.
    pub fn can_apply_settings(&self) -> bool {
        let settings = self.check.finding().and_then(Finding::settings);
        settings
            .is_some_and(|it| self.rules().panels[self.panel_for(it.algorithm)].in_effect() != it)
    }

    /// Takes over the course, or else the settings, that give the user's very picks.
    pub fn apply_settings(&mut self) {
        if let Some(course) = self.check.finding().and_then(Finding::course) {
            self.set_course(course);
        }
        if let Some(settings) = self.check.finding().and_then(Finding::settings) {
            self.tune(self.panel_for(settings.algorithm), |it| *it = settings);
        }
    }

    /// A path that can be walked has nothing to point at.
    pub fn can_show_finding(&self) -> bool {
        self.check
            .finding()
            .is_some_and(|it| it.walk.as_ref().is_none_or(|walk| walk.path.is_err()))
    }

    /// Shows the trace beside ours: at the tick that is wrong, or else ready to play. Ours takes the
    /// settings that agree with it for longest, so that a tie is not the first thing to differ.
    pub fn show_finding(&mut self) {
        self.stop_practice();
        self.seat_guest();
        let Some(finding) = self.check.finding() else {
            return;
        };
        let report = finding.report_in(Reading::OURS);
        let (trace, walk) = (finding.trace.as_ref(), finding.walk.as_ref());
        let cell = match walk {
            Some(walk) => walk.path.as_ref().err().map(|&step| walk.cells[step]),
            None => trace
                .zip(report.tick)
                .map(|(trace, tick)| trace.picks[tick - 1]),
        };
        let cell = cell.filter(|&it| self.maze().grid().contains(it));
        if let Some((closest, guest)) = trace
            .map(|it| it.closest)
            .zip(self.check.guest().map(|it| it.panel))
        {
            let ours = self.panel_for(closest.algorithm);
            if self.rules().panels[ours].in_effect() != closest {
                self.tune(ours, |it| *it = closest);
            }
            self.view.enlarge(None);
            self.set_subject(guest);
            self.set_rival(ours);
            self.seek(report.tick.unwrap_or(0));
        }
        if let Some(cell) = cell {
            self.show_tab(Tab::Inspect);
            self.view.set_numbers(Numbers::Priority);
            self.hand.pin(Some(cell));
            self.viewport.reveal(cell);
        }
        self.messages.note(Cause::Moment, report.headline);
    }
}
