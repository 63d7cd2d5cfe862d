//! A finding in sentences, for the page and the command alike.

use pathrace::engine::{Contestant, Course, GoalTest, Objection, Promise};

use super::coordinates::Coordinates;
use super::judge::{Finding, Judged};
use super::legality::Ending;
use super::marks::WrongNumber;
use super::walk::Walk;
use crate::analysis::audit::resolved;
use crate::analysis::conventions::departures;
use crate::analysis::pseudocode;
use crate::analysis::space::{Node, Nodes, Terms};
use crate::analysis::words::{count, counted, percent};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// `exact`, `legal`, `wrong` or `path`.
    pub result: &'static str,
    pub is_right: bool,
    /// The first tick that is wrong.
    pub tick: Option<usize>,
    /// The answer in a sentence, and the likeliest cause if there is one.
    pub headline: String,
    pub details: Vec<String>,
    /// A path has none.
    pub score: Option<f64>,
}

impl Finding {
    pub fn report(&self) -> Report {
        let mut report = match (&self.trace, &self.walk) {
            (Some(trace), _) if !self.is_path => self.report_on_trace(trace),
            (_, walk) => self.report_on_path(walk.as_ref()),
        };
        report.details.extend(self.how_it_was_read());
        report
    }

    /// A sentence on any reading but the plain one.
    pub fn how_it_was_read(&self) -> Option<String> {
        let cells = (self.coordinates != Coordinates::OURS)
            .then(|| format!("Cells are read as {}.", self.coordinates.title()));
        let lines = self
            .reading
            .as_ref()
            .map(|reading| format!("The trace is read from {reading}."));
        [lines, cells]
            .into_iter()
            .flatten()
            .reduce(|one, other| format!("{one} {other}"))
    }

    /// The settings that give these very picks, if any do.
    pub fn settings(&self) -> Option<Contestant> {
        self.trace
            .as_ref()
            .filter(|trace| trace.is_exact)
            .map(|trace| trace.closest)
    }

    /// The course that has those settings, unless they are the defaults.
    pub fn course(&self) -> Option<Course> {
        let settings = self.settings()?;
        Course::ALL
            .iter()
            .copied()
            .find(|course| course.adapt(settings) == settings)
            .filter(|&course| course != Course::Pathrace)
    }

    /// Whether it goes on to the end of the search, right or wrong. Only the command needs to know.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_complete(&self) -> bool {
        self.trace
            .as_ref()
            .is_none_or(|trace| trace.run.end != Ending::Early)
    }

    fn report_on_path(&self, walk: Option<&Walk>) -> Report {
        let promise = self.assignment.search.promise(self.assignment.movement);
        let headline = walk.map(|walk| self.path(walk)).unwrap_or_default();
        let details = walk
            .and_then(|walk| self.broken_promise(walk, promise))
            .into_iter()
            .collect();
        Report {
            result: "path",
            is_right: walk.is_some_and(|walk| walk.keeps(promise)),
            tick: None,
            headline,
            details,
            score: None,
        }
    }

    fn report_on_trace(&self, trace: &Judged) -> Report {
        let (mut details, mut score) = (Vec::new(), trace.marks.score);
        let mut advice = trace
            .causes
            .iter()
            .map(|cause| cause.advice(&self.assignment));
        let illegal = self.illegal_pick(trace).map(|(tick, said)| {
            (
                tick,
                [said]
                    .into_iter()
                    .chain(advice.next())
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        });
        details.extend(advice.map(|other| format!("Or: {other}")));
        let wrong_number = trace
            .marks
            .wrong_number
            .map(|number| (number.tick, self.wrong_number(trace, number)));
        let inexact = [
            self.difference(trace),
            wrong_number.clone().filter(|_| self.options.is_exact),
        ];
        let mut fault = [illegal]
            .into_iter()
            .chain(inexact)
            .flatten()
            .min_by_key(|fault| fault.0);
        let (order_is_right, mut caveat) = (fault.is_none(), String::new());
        match &self.walk {
            Some(walk) if walk.path.is_err() && fault.is_none() => {
                fault = Some((
                    trace.picks.len(),
                    format!(
                        "The order of expansion is right. {} Look at how you record each parent, and follow them back.",
                        self.path(walk)
                    ),
                ));
            }
            Some(walk) => {
                let promise = trace.closest.promise(self.assignment.movement);
                let said = [self.path(walk)]
                    .into_iter()
                    .chain(self.broken_promise(walk, promise))
                    .collect::<Vec<_>>()
                    .join(" ");
                match walk.keeps(promise) || fault.is_some() {
                    true => details.push(said),
                    false if self.options.is_exact => {
                        fault = Some((
                            trace.picks.len(),
                            format!("The order of expansion is right. {said}"),
                        ))
                    }
                    false => caveat = format!(" But look at your path. {said}"),
                }
            }
            None => {}
        }
        if order_is_right && fault.is_some() {
            score *= 1.0 - 1.0 / trace.picks.len() as f64;
        } else if order_is_right {
            details.extend(self.notes(trace).chain(wrong_number.map(|number| number.1)));
        }
        details.extend(self.heuristic_used());
        let (result, headline) = match &fault {
            Some((_, said)) => ("wrong", said.clone()),
            None => (
                if trace.is_exact { "exact" } else { "legal" },
                self.praise(trace) + &caveat,
            ),
        };
        Report {
            result,
            is_right: fault.is_none(),
            tick: fault.map(|fault| fault.0),
            headline,
            details,
            score: Some(score),
        }
    }

    /// A node as the user's program prints it, and as we do if that differs.
    fn spell(&self, node: Node) -> String {
        let Some((maze, cell)) = self.assignment.problem.maze().zip(node.cell()) else {
            return self.assignment.problem.name(node);
        };
        let [theirs, ours] =
            [self.coordinates, Coordinates::OURS].map(|way| way.spell(cell, maze.grid()));
        if theirs == ours {
            theirs
        } else {
            format!("{theirs} [our {ours}]")
        }
    }

    fn title(&self) -> &'static str {
        self.assignment.search.algorithm.describe().title
    }

    fn praise(&self, trace: &Judged) -> String {
        let name = self.title();
        let correct = match trace.run.end {
            Ending::Early => format!(
                "Correct as far as it goes, but it stops early, after {}",
                counted(trace.run.legal, "tick")
            ),
            _ => "Correct".into(),
        };
        let course = self
            .course()
            .map(|course| format!(", as in {}", course.title()))
            .unwrap_or_default();
        let mut shown = trace.closest;
        // A program that does not print the goal in its loop may still count it.
        if trace.run.end == Ending::Whole || shown.goal == GoalTest::Uncounted && course.is_empty()
        {
            shown.goal = GoalTest::Expanded;
        }
        let is_plain = self.notes(trace).next().is_none() && trace.marks.wrong_number.is_none();
        match &departures(shown)[..] {
            _ if !trace.is_exact && is_plain => format!(
                "{correct}: every pick is right for {name}, and only its ties differ from ours."
            ),
            _ if !trace.is_exact => format!("{correct}: every pick is right for {name}."),
            [] => format!("{correct}: this is {name}, tick for tick as Pathrace runs it."),
            [only] => format!("{correct}: this is {name} with {only}{course}."),
            [most @ .., last] => format!(
                "{correct}: this is {name} with {}; and {last}{course}.",
                most.join("; ")
            ),
        }
    }

    /// Habits that do not make a trace wrong.
    fn notes(&self, trace: &Judged) -> impl Iterator<Item = String> + use<> {
        let (run, space) = (trace.run, self.assignment.problem.kind());
        let stops_too_soon = trace.closest.in_effect().goal == GoalTest::Queued
            && trace.closest.algorithm.requeues()
            && trace.closest.promise(self.assignment.movement) == Promise::AnyPath;
        let notes = [
            (run.repeats > 0).then(|| format!("It prints {} again, presumably before the test that skips a visited one. That does no harm.", space.counted(run.repeats))),
            (trace.skipped_walls > 0).then(|| format!("It prints {} that cannot be entered, presumably before the test that skips them.", space.counted(trace.skipped_walls))),
            (run.past_the_goal > 0).then(|| format!("It goes on for {} after the goal, where it could stop.", counted(run.past_the_goal, "tick"))),
            stops_too_soon.then(|| "It stops as soon as it sees the goal, so its path may not be optimal. Test for the goal as you take it.".into()),
        ];
        notes.into_iter().flatten()
    }

    fn heuristic_used(&self) -> Option<String> {
        let assignment = &self.assignment;
        let heuristic = resolved(
            assignment.search.heuristic,
            &assignment.problem,
            assignment.movement,
        );
        let formula = assignment.problem.maze().map(|maze| {
            maze.formula(heuristic)
                .map_or(" distance".into(), |formula| format!(" = {formula}"))
        });
        let used = format!(
            "It was judged with {}{} as h, which says nothing about your own h function.",
            heuristic.title(),
            formula.unwrap_or_default()
        );
        assignment.search.algorithm.uses_heuristic().then_some(used)
    }

    fn wrong_number(
        &self,
        trace: &Judged,
        WrongNumber {
            tick,
            name,
            theirs,
            ours,
        }: WrongNumber,
    ) -> String {
        let [theirs, ours] = self.assignment.problem.kind().told_apart([theirs, ours]);
        format!(
            "At tick {}, your {name} for {} is {theirs}, and ours is {ours}.",
            count(tick),
            self.spell(trace.picks[tick - 1])
        )
    }

    fn difference(&self, trace: &Judged) -> Option<(usize, String)> {
        let (tick, ours) = trace.difference?;
        let theirs = trace
            .picks
            .get(tick - 1)
            .map_or("is missing".into(), |&pick| {
                format!("takes {}", self.spell(pick))
            });
        let ours = ours.map_or("has ended".into(), |node| {
            format!("takes {}", self.spell(node))
        });
        Some((
            tick,
            format!(
                "Tick {} {theirs}, where {} with the settings given {ours}.",
                count(tick),
                self.title()
            ),
        ))
    }

    fn illegal_pick(&self, trace: &Judged) -> Option<(usize, String)> {
        let (Ending::Fault(objection), search, problem) = (
            trace.run.end,
            self.assignment.search,
            &self.assignment.problem,
        ) else {
            return None;
        };
        let pick = trace.picks[trace.run.legal];
        let how = match objection {
            None => format!(", which {}", self.obstacle(pick)),
            Some(Objection::TakenBefore(tick)) => {
                format!(" again, which tick {} took before", count(tick))
            }
            Some(Objection::Passed { better, numbers }) => {
                let (better, ticks) = (
                    self.spell(problem.numbered(better)),
                    numbers.map(|tick| count(tick as usize)),
                );
                let (letter, [theirs, lowest]) = (
                    pseudocode::symbol(search),
                    problem.kind().told_apart(numbers),
                );
                match (search.algorithm.uses_ties(), search.algorithm.uses_stack()) {
                    (true, _) => format!(
                        " at {letter} = {theirs} while {better} waits at {letter} = {lowest}"
                    ),
                    (_, true) => format!(
                        ", added in tick {}, while {better} from tick {} lies above it",
                        ticks[0], ticks[1]
                    ),
                    _ => format!(
                        ", added in tick {}, while {better} has waited since tick {}",
                        ticks[0], ticks[1]
                    ),
                }
            }
            Some(_) => ", which is not in the frontier yet".into(),
        };
        Some((
            trace.run.legal + 1,
            format!(
                "Tick {} takes {}{how}.",
                count(trace.run.legal + 1),
                self.spell(pick)
            ),
        ))
    }

    /// Why a node cannot be stepped on.
    fn obstacle(&self, node: Node) -> &'static str {
        match self.assignment.problem.maze().zip(node.cell()) {
            Some((maze, cell)) if !maze.grid().contains(cell) => "is off the grid",
            Some((maze, cell)) if maze.grid().get(cell).is_wall() => "is a wall",
            Some(_) => "is no move that the rules allow",
            None => "follows no edge",
        }
    }

    fn path(&self, walk: &Walk) -> String {
        let amount = |value| self.assignment.problem.kind().amount(value);
        let path = match walk.path {
            Ok(ref path) => path,
            Err(step) => {
                return format!(
                    "The path cannot be walked: step {}, to {}, {}.",
                    count(step),
                    self.spell(walk.nodes[step]),
                    self.obstacle(walk.nodes[step])
                );
            }
        };
        let walked = format!(
            "The path can be walked, in {} at cost {}",
            counted(path.steps(), "step"),
            amount(path.cost())
        );
        match walk.arrival() {
            None => format!(
                "{walked}, but it ends at {}, which is not the goal.",
                self.spell(walk.nodes[path.steps()])
            ),
            Some((path, best)) => match path.overpay(best) {
                None => format!("{walked}, and it is optimal."),
                Some(share) => {
                    let share = if share.is_finite() {
                        format!(" ({})", percent(share))
                    } else {
                        String::new()
                    };
                    format!(
                        "{walked}, which is {} more{share} than the optimal path costs.",
                        amount(path.cost() - best.cost())
                    )
                }
            },
        }
    }

    fn broken_promise(&self, walk: &Walk, promise: Promise) -> Option<String> {
        walk.arrival().filter(|_| !walk.keeps(promise))?;
        let better = match (promise, walk.fewest_steps) {
            (Promise::FewestSteps, Some(steps)) => format!("one of {}", counted(steps, "step")),
            _ => "a cheaper one".into(),
        };
        Some(format!("{} would have found {better}.", self.title()))
    }
}
