//! The student picks the cell that a search expands next, and the real queue marks the pick.

use pathrace::engine::{Algorithm, Cell, Contestant, Generator, State, Visit};

use super::Model;
use super::inspect::{self, next_side};
use super::pseudocode::{self, symbol, wins_on_h};
use super::view::{Numbers, Tab, Tool};
use super::words::{self, amount, amount_or_dash};

/// A larger maze gives way to a practice maze, whose numbers can be read on any screen.
const MOST_CELLS: usize = 400;

pub struct Practice {
    /// Ticks answered, and how many of them without a wrong pick.
    pub asked: usize,
    pub right: usize,
    pub feedback: String,
    /// The tick at which a wrong pick was made last.
    missed: Option<usize>,
    /// What to give back afterwards.
    before: (Numbers, Option<usize>),
}

impl Model {
    pub fn start_practice(&mut self, seed: u32) {
        if self.maze().grid().area() > MOST_CELLS {
            return self.practise_on_new_maze(seed);
        }
        self.show_tab(Tab::Learn);
        self.stop_practice();
        self.seek(0);
        self.practice = Some(Practice {
            asked: 0,
            right: 0,
            feedback: String::new(),
            missed: None,
            before: (self.view.numbers, self.view.enlarged),
        });
        let view = &mut self.view;
        (view.tool, view.numbers) = (Tool::Guess, Numbers::Priority);
        (view.enlarged, view.pinned) = (Some(view.subject), None);
        // The first cell is no question: it is alone in the queue.
        self.step(1);
    }

    pub fn practise_on_new_maze(&mut self, seed: u32) {
        self.start_over(Generator::Scatter.generate(7, 11, seed.into()));
        self.start_practice(seed);
        if let Some(practice) = &mut self.practice {
            practice.feedback =
                "This is a small maze to practise on. Undo brings back the one before.".into();
        }
    }

    pub fn stop_practice(&mut self) {
        if let Some(practice) = self.practice.take() {
            (self.view.numbers, self.view.enlarged) = practice.before;
            self.view.tool = Tool::Wall;
        }
    }

    /// What is asked, or that it is over.
    pub fn practice_prompt(&self) -> String {
        let (panel, tick) = (self.view.subject, self.tick());
        let (name, contestant) = (
            words::label(self.rules(), panel),
            self.rules().panels[panel],
        );
        match self.race.trace(panel) {
            None => format!("{name} cannot run under this movement rule."),
            Some(_) if self.race.ended(panel, tick).is_some() => format!("{name} has finished."),
            Some(trace) => format!(
                "Pick the cell that {name} expands next{}. It takes {}, and the cells show {}.",
                inspect::side_suffix(trace, next_side(trace, tick)),
                pseudocode::rule(contestant),
                match trace
                    .queue(next_side(trace, tick), tick)
                    .first()
                    .and_then(|it| it.priority)
                {
                    Some(_) => symbol(contestant),
                    None => "their order of arrival",
                },
            ),
        }
    }

    pub(super) fn guess(&mut self, cell: Cell) {
        let (panel, tick) = (self.view.subject, self.tick());
        let (Some(trace), None) = (self.race.trace(panel), self.race.ended(panel, tick)) else {
            return;
        };
        let side = next_side(trace, tick);
        let queue = trace.queue(side, tick);
        let (Some(practice), Some(best)) = (&mut self.practice, queue.first()) else {
            return;
        };
        let picked = queue.iter().find(|visit| visit.cell == cell);
        let contestant = self.setup.rules.panels[panel];
        let only_tied =
            picked.is_some_and(|it| it.priority.is_some() && it.priority == best.priority);
        let feedback = match picked {
            _ if cell == best.cell => format!("Right: {cell}."),
            Some(picked) if only_tied => lost_tie(contestant, picked, best),
            Some(picked) => lost(contestant, picked, best),
            None if self.setup.maze.grid().get(cell).is_wall() => format!("No: {cell} is a wall."),
            None if trace.state(cell, side, tick) == State::Expanded => {
                format!("No: {cell} is already expanded.")
            }
            None => format!(
                "No: {cell} is not in the queue{}.",
                inspect::side_suffix(trace, side)
            ),
        };
        practice.feedback.clone_from(&feedback);
        if cell == best.cell {
            practice.asked += 1;
            practice.right += usize::from(practice.missed.take() != Some(tick));
            self.seek(tick + 1);
        } else if !only_tied {
            practice.missed = Some(tick);
        }
        self.notice.clear();
        self.spoken = feedback;
    }
}

fn lost(contestant: Contestant, picked: &Visit, best: &Visit) -> String {
    let Some((theirs, lowest)) = picked.priority.zip(best.priority) else {
        let order = if contestant.algorithm == Algorithm::Dfs {
            "later"
        } else {
            "earlier"
        };
        return format!(
            "No: that one is #{}; {} is #{}, queued {order}.",
            picked.arrival, best.cell, best.arrival
        );
    };
    // Diagonals can make two priorities differ by less than two decimals show.
    let decimals = if amount(theirs) == amount(lowest) {
        |it| words::fixed(it, 6)
    } else {
        amount
    };
    format!(
        "No: that one has {} = {}; {} has {}.",
        symbol(contestant),
        decimals(theirs),
        best.cell,
        decimals(lowest)
    )
}

fn lost_tie(contestant: Contestant, picked: &Visit, best: &Visit) -> String {
    let reason = if wins_on_h(contestant, best, picked) {
        format!(
            "has the lower h, {} against {}",
            amount_or_dash(best.h),
            amount_or_dash(picked.h)
        )
    } else {
        "was queued first".into()
    };
    let shared = format!("{} = {}", symbol(contestant), amount_or_dash(best.priority));
    format!(
        "Nearly: that one has {shared} too, and loses only on the tie rule. {} {reason}.",
        best.cell
    )
}
