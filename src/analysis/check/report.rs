//! A finding in sentences, for the page and the command alike.

use pathrace::engine::{Algorithm, Cell, Contestant, Course, Fault, Movement, Promise};

use super::cause::Cause;
use super::coordinates::Coordinates;
use super::judge::{Finding, Judged};
use super::legality::Ending;
use super::walk::Walk;
use crate::analysis::conventions::departures;
use crate::analysis::pseudocode;
use crate::analysis::race::overpay;
use crate::analysis::words::{amount, count, counted, percent, some_amount, told_apart};

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// `exact`, `legal`, `wrong` or `path`.
    pub result: &'static str,
    pub is_right: bool,
    /// The first tick that is wrong.
    pub tick: Option<usize>,
    /// The answer in a sentence, or two if there is a likely cause.
    pub headline: String,
    pub details: Vec<String>,
}

impl Finding {
    /// With cells as the user's program prints them.
    pub fn report(&self) -> Report {
        self.report_in(
            self.trace
                .as_ref()
                .map_or(Coordinates::OURS, |trace| trace.coordinates),
        )
    }

    pub fn report_in(&self, coordinates: Coordinates) -> Report {
        let spell = &|cell| coordinates.spell(cell, self.assignment.maze.grid());
        let mistake = self
            .trace
            .as_ref()
            .and_then(|trace| self.mistake(trace, spell));
        let mut details = Vec::new();
        let (result, is_right, headline) = match (&self.walk, &self.trace, mistake) {
            (Some(walk), _, mistake) => {
                let promise = self.assignment.search.promise(self.assignment.movement);
                details.extend(self.broken_promise(walk, promise));
                details.extend(
                    mistake
                        .map(|why| format!("As the order of expansion it would be wrong. {why}")),
                );
                ("path", walk.keeps(promise), self.path(walk, spell))
            }
            (None, Some(trace), None) => {
                details.extend(self.caveat(trace));
                (
                    if trace.is_exact { "exact" } else { "legal" },
                    true,
                    self.praise(trace),
                )
            }
            (None, _, mistake) => ("wrong", false, mistake.unwrap_or_default()),
        };
        if let Some(trace) = &self.trace {
            details.push(format!("Cells are read as {}.", trace.coordinates.title()));
            if trace.skipped > 0 {
                details.push(format!(
                    "Left aside as no part of the trace: {}, such as those queued.",
                    counted(trace.skipped, "other cell")
                ));
            }
        }
        let tick = self
            .trace
            .as_ref()
            .filter(|_| result == "wrong")
            .map(|trace| trace.run.legal + 1);
        Report {
            result,
            is_right,
            tick,
            headline,
            details,
        }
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
        match &departures(trace.closest)[..] {
            _ if !trace.is_exact => format!(
                "{correct}: every pick is right for {name}, and only its ties differ from ours."
            ),
            [] => format!("{correct}: this is {name}, tick for tick as Pathrace runs it."),
            [only] => format!("{correct}: this is {name} with {only}{course}."),
            [most @ .., last] => format!(
                "{correct}: this is {name} with {}; and {last}{course}.",
                most.join("; ")
            ),
        }
    }

    /// A right trace may still show a habit that costs the search its promise.
    fn caveat(&self, trace: &Judged) -> Option<String> {
        let (movement, (_, search)) = (
            self.assignment.movement,
            trace.script(&self.assignment.maze),
        );
        (search.promise(movement) != search.algorithm.describe().promise).then(String::new)
    }

    fn mistake(&self, trace: &Judged, spell: &dyn Fn(Cell) -> String) -> Option<String> {
        let search = self.assignment.search;
        let how = match trace.run.fault()? {
            Fault::Outside => ", which is off the grid".into(),
            Fault::Wall => ", which is a wall".into(),
            Fault::TakenBefore(tick) => format!(" again, which tick {} took before", count(tick)),
            Fault::AfterGoal => " after the goal, where the search ends".into(),
            Fault::Passed { better, numbers } if search.algorithm.uses_ties() => {
                let (letter, [theirs, lowest]) = (pseudocode::symbol(search), told_apart(numbers));
                format!(
                    " at {letter} = {theirs} while {} waits at {letter} = {lowest}",
                    spell(better)
                )
            }
            Fault::Passed { better, numbers } => {
                let [theirs, other] = numbers.map(|tick| count(tick as usize));
                match search.algorithm.uses_stack() {
                    true => format!(
                        ", queued in tick {theirs}, while {} from tick {other} lies above it",
                        spell(better)
                    ),
                    false => format!(
                        ", queued in tick {theirs}, while {} has waited since tick {other}",
                        spell(better)
                    ),
                }
            }
            _ => ", which is not queued yet".into(),
        };
        let cause = trace
            .cause
            .map(|cause| format!(" {}", self.cause(cause)))
            .unwrap_or_default();
        Some(format!(
            "Tick {} takes {}{how}.{cause}",
            count(trace.run.legal + 1),
            spell(trace.picks[trace.run.legal])
        ))
    }

    fn cause(&self, cause: Cause) -> String {
        use Algorithm::*;
        let (meant, movement) = (self.assignment.search.algorithm, self.assignment.movement);
        let (condition, question) = match cause {
            Cause::OtherSearch(other) => (
                format!("for {}", other.describe().title),
                match (meant, other) {
                    (AStar, Greedy) => "is g missing from the priority",
                    (AStar, Dijkstra) => "is h missing from the priority",
                    (Dijkstra, Bfs) => "is mud ignored, or the queue not sorted by g",
                    (Greedy, AStar) => "is g added to the priority",
                    (Dijkstra, AStar) => "is h added to the priority",
                    (Bfs, Dfs) => "is the queue used as a stack",
                    (Dfs, Bfs) => "is the stack used as a queue",
                    (_, Bfs | Dfs) => "is the queue not sorted at all",
                    _ => "is that the search that you meant",
                },
            ),
            Cause::StaleEntries => (
                "without the repeats".into(),
                "are stale entries counted, or printed before they are skipped",
            ),
            Cause::MudIgnored => ("on plain ground".into(), "is mud ignored"),
            Cause::CheaperRouteDropped => (
                "if each cell keeps its first g".into(),
                "is a cheaper route to a queued cell dropped",
            ),
            Cause::OtherHeuristic(other) => (
                format!("for {} distance", other.title()),
                "is that your heuristic",
            ),
            Cause::NoWeight => ("for weight 1".into(), "is the weight left out"),
            Cause::OtherMovement(other) => (
                format!("for the rule “{}”", other.title()),
                match (movement, other) {
                    (Movement::Four, _) => "are diagonals used",
                    (_, Movement::Four) => "are diagonals left out",
                    _ => "is that how your diagonals work",
                },
            ),
        };
        format!("Your order is right {condition}: {question}?")
    }

    fn path(&self, walk: &Walk, spell: &dyn Fn(Cell) -> String) -> String {
        let (maze, grid) = (&self.assignment.maze, self.assignment.maze.grid());
        let path = match walk.path {
            Ok(ref path) => path,
            Err(step) => {
                let why = match walk.cells[step] {
                    cell if !grid.contains(cell) => "is off the grid",
                    cell if grid.get(cell).is_wall() => "is a wall",
                    _ => "takes a diagonal that the movement rule does not allow",
                };
                return format!(
                    "This path cannot be walked: step {}, to {}, {why}.",
                    count(step),
                    spell(walk.cells[step])
                );
            }
        };
        let walked = format!(
            "This path can be walked, in {} at cost {}",
            counted(path.steps(), "step"),
            amount(path.cost())
        );
        let Some((path, best)) = walk.arrival() else {
            return format!(
                "{walked}, but it ends at {} and the goal is {}.",
                spell(walk.cells[path.steps()]),
                spell(maze.goal())
            );
        };
        match overpay(path, best) {
            None => format!("{walked}, and none is cheaper."),
            Some(share) => format!(
                "{walked}, and overpays by {} ({}): the cheapest costs {}.",
                some_amount(path.cost() - best.cost()),
                percent(share),
                amount(best.cost())
            ),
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
