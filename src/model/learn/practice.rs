//! The student picks the cell that a search expands next, and the real queue marks the pick.

use std::collections::BTreeMap;

use pathrace::engine::{Cell, Contestant, Generator, Maze, Side, State, Trace, Visit};
use pathrace::formats::Moment;

use crate::model::Model;
use crate::model::board::Tool;
use crate::model::explain::conventions::Decider;
use crate::model::explain::inspect::{next_side, side_suffix};
use crate::model::explain::promise;
use crate::model::explain::pseudocode::{self, symbol};
use crate::model::view::{Numbers, Tab};
use crate::model::words::{amount, told_apart};

/// A larger maze gives way to a practice maze, whose numbers can be read on any screen.
const MOST_CELLS: usize = 400;

/// It has a maze of its own, and leaves the document's alone.
pub struct Practice {
    maze: Maze,
    panel: usize,
    /// Whether the student works the priorities out.
    is_hard: bool,
    /// For each tick that was asked about, whether the first answer was right.
    answers: BTreeMap<usize, bool>,
    /// The latest tick that has been on show. A question before it has had its answer given away.
    furthest: usize,
    feedback: String,
    /// The right pick that led to the tick on show.
    just_picked: Option<Cell>,
    before: Before,
}

/// What to give back afterwards.
#[derive(Clone, Copy)]
struct Before {
    moment: Moment,
    numbers: Numbers,
    enlarged: Option<usize>,
}

impl Practice {
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn is_hard(&self) -> bool {
        self.is_hard
    }

    pub fn feedback(&self) -> &str {
        &self.feedback
    }

    pub fn score(&self) -> String {
        let right = self.answers.values().filter(|&&right| right).count();
        format!("Score: {right} of {} right first time", self.answers.len())
    }

    pub(in crate::model) fn moment_before(&self) -> Moment {
        self.before.moment
    }

    pub(in crate::model) fn leave(&mut self, tick: usize) {
        self.furthest = self.furthest.max(tick);
        (self.feedback, self.just_picked) = (String::new(), None);
    }
}

impl Model {
    /// Begins, or begins again, on the maze on show. If that is too big, on a small one from this seed.
    pub fn start_practice(&mut self, seed: u32) {
        match self.maze().grid().area() {
            ..=MOST_CELLS => self.practise_on(self.maze().clone()),
            _ => self.practise_on_new_maze(seed),
        }
    }

    pub fn practise_on_new_maze(&mut self, seed: u32) {
        self.practise_on(
            Generator::Scatter
                .generate(7, 11, seed.into())
                .expect("11×7 is a valid size"),
        );
    }

    /// Begins again at this level.
    pub fn set_practice_hard(&mut self, is_hard: bool) {
        self.practice.iter_mut().for_each(|it| it.is_hard = is_hard);
        self.practise_on(self.maze().clone());
    }

    /// From the first question, with no score. A change of the rules also makes it another exercise.
    pub(in crate::model) fn practise_again(&mut self) {
        if self.practice.is_some() {
            // The first cell is no question: it is alone in the queue.
            self.seek(1);
        }
        if let Some(practice) = &mut *self.practice {
            (practice.answers, practice.furthest) = (BTreeMap::new(), 0);
        }
    }

    fn practise_on(&mut self, maze: Maze) {
        self.release();
        let before = Before {
            moment: self.playback.moment(),
            numbers: self.view.numbers(),
            enlarged: self.view.enlarged(),
        };
        let (panel, before, is_hard) = self
            .practice()
            .map_or((self.view.subject(), before, false), |it| {
                (it.panel, it.before, it.is_hard)
            });
        *self.practice = Some(Practice {
            maze,
            panel,
            is_hard,
            answers: BTreeMap::new(),
            furthest: 0,
            feedback: String::new(),
            just_picked: None,
            before,
        });
        self.follow(true);
        self.show_tab(Tab::Learn);
        self.view.set_numbers(if is_hard {
            Numbers::MudCost
        } else {
            Numbers::Priority
        });
        self.view.enlarge(Some(panel));
        self.hand.put_down(Tool::Pin);
        self.practise_again();
        self.messages.dismiss();
        self.announce(Self::practice_prompt);
    }

    /// Brings the user's own maze back, at its own tick.
    pub fn stop_practice(&mut self) {
        if let Some(&Practice { before, .. }) = self.practice() {
            *self.practice = None;
            self.view.set_numbers(before.numbers);
            self.view.enlarge(before.enlarged);
            self.playback.pause_at(before.moment);
            self.follow(true);
            self.messages.say("Practice is over.");
        }
    }

    /// Whether the boards show another maze than the document's.
    pub fn practises_elsewhere(&self) -> bool {
        self.practice()
            .is_some_and(|it| it.maze != *self.document().maze())
    }

    /// What is asked, or that it is over. Empty without practice.
    pub fn practice_prompt(&self) -> String {
        let Some(&Practice { panel, .. }) = self.practice() else {
            return String::new();
        };
        let (lane, tick) = (self.race.lane(panel), self.tick());
        let (name, contestant) = (lane.label(), lane.contestant());
        let Some(trace) = lane.trace() else {
            return format!("{name} {}.", promise::obstacle(self.movement()));
        };
        if lane.ended(tick).is_some() {
            let ending = if lane.path(tick).is_some() {
                ""
            } else {
                " There is no path."
            };
            return format!("{name} has finished.{ending}");
        }
        let number =
            contestant
                .algorithm
                .describe()
                .sorted_by
                .unwrap_or(match contestant.algorithm {
                    it if !it.deepens() => "their order of arrival",
                    it if it.uses_heuristic() => "f",
                    _ => "g",
                });
        let help = match self.view.numbers() == Numbers::Priority && self.view.shows(panel) {
            true if self.shows_numbers() => format!(", and the cells show {number}."),
            true => format!(". Zoom in to read {number} in the cells."),
            false if !self.view.shows(panel) => ". Its board is not the one on show.".into(),
            false => ".".into(),
        };
        let from = side_suffix(trace, next_side(trace, tick));
        format!(
            "Pick the cell that {name} expands next{from}. It takes {}{help}",
            pseudocode::rule(contestant)
        )
    }

    pub(in crate::model) fn guess(&mut self, cell: Cell) {
        let tick = self.tick();
        let Some((is_right, feedback)) = self.mark(cell) else {
            return;
        };
        if is_right == Some(true) {
            self.seek(tick + 1);
        }
        let next = if is_right == Some(true) {
            self.practice_prompt()
        } else {
            String::new()
        };
        if let Some(practice) = &mut *self.practice {
            if let Some(is_right) = is_right.filter(|_| tick >= practice.furthest) {
                practice.answers.entry(tick).or_insert(is_right);
            }
            self.messages
                .say(format!("{feedback} {}. {next}", practice.score()).trim());
            practice.feedback = feedback;
            practice.just_picked = Some(cell).filter(|_| is_right == Some(true));
        }
    }

    /// Whether a pick is right, unless it loses only on the tie rule, and why. None if it is no answer.
    fn mark(&self, cell: Cell) -> Option<(Option<bool>, String)> {
        let (practice, tick) = (self.practice()?, self.tick());
        let lane = self.race.lane(practice.panel);
        let trace = lane.trace().filter(|_| lane.ended(tick).is_none())?;
        if lane.contestant().algorithm.deepens() || lane.is_guest() {
            return (practice.just_picked != Some(cell) || trace.step(tick + 1)?.cell == cell)
                .then(|| mark_by_trace(trace, tick + 1, cell))?;
        }
        let side = next_side(trace, tick);
        let queue = trace.queue(side, tick);
        let best = queue.first()?;
        let wrong = match queue.iter().find(|visit| visit.cell == cell) {
            // The second half of a double click.
            None if practice.just_picked == Some(cell) => return None,
            Some(_) if cell == best.cell => return Some((Some(true), format!("Right: {cell}."))),
            Some(picked) if picked.priority.is_some() && picked.priority <= best.priority => {
                return Some((None, lost_tie(lane.contestant(), picked, best)));
            }
            Some(picked) => lost(lane.contestant(), picked, best),
            None if practice.maze.grid().get(cell).is_wall() => format!("No: {cell} is a wall."),
            None if trace.state(cell, side, tick) == State::Expanded => {
                format!("No: {cell} is already expanded.")
            }
            None => format!(
                "No: {cell} is not in the queue{}.",
                side_suffix(trace, side)
            ),
        };
        Some((Some(false), wrong))
    }
}

/// For a search whose next cell is not the front of a queue.
fn mark_by_trace(trace: &Trace, tick: usize, cell: Cell) -> Option<(Option<bool>, String)> {
    let next = trace.visit(trace.step(tick)?.cell, Side::Forward, tick)?;
    let why = match (trace.round(tick), next.parent) {
        (Some(_), Some(parent)) => format!(", the first neighbour of {parent} that it may enter"),
        (Some(round), None) => format!(", as a round begins with bound {}", amount(round.bound)),
        (None, _) => String::new(),
    };
    Some(match next.cell == cell {
        true => (Some(true), format!("Right: {cell}.")),
        false => (Some(false), format!("No: it takes {}{why}.", next.cell)),
    })
}

fn lost(contestant: Contestant, picked: &Visit, best: &Visit) -> String {
    let Some((theirs, lowest)) = picked.priority.zip(best.priority) else {
        let order = if best.arrival > picked.arrival {
            "later"
        } else {
            "earlier"
        };
        return format!(
            "No: that one is #{}; {} is #{}, queued {order}.",
            picked.arrival, best.cell, best.arrival
        );
    };
    let [theirs, lowest] = told_apart([theirs, lowest]);
    format!(
        "No: that one has {} = {theirs}; {} has {lowest}.",
        symbol(contestant),
        best.cell
    )
}

fn lost_tie(contestant: Contestant, picked: &Visit, best: &Visit) -> String {
    let reason = match Decider::between(contestant, best, picked) {
        Decider::LowerH => {
            let [lower, higher] = told_apart([best.h, picked.h].map(Option::unwrap_or_default));
            format!("has the lower h, {lower} against {higher}")
        }
        Decider::FirstQueued => "was queued first".into(),
        Decider::LastQueued => "was queued last".into(),
        place => format!("has the {}", place.words()),
    };
    let shared = format!(
        "{} = {}",
        symbol(contestant),
        amount(best.priority.unwrap_or_default())
    );
    format!(
        "Nearly: that one has {shared} too, and loses only on the tie rule. {} {reason}.",
        best.cell
    )
}
