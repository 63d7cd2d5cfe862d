//! Marking a trace: its score, its numbers, and whether it is our very run.

use pathrace::engine::GoalTest;

use super::legality::{Assignment, Legality, Outcome};
use super::settings::{self, Ours};
use crate::analysis::job::pace;
use crate::analysis::space::{Node, Nodes};

/// A printed number may be rounded to one decimal.
const ROUNDING: f64 = 0.0501;

/// The first printed number that is not ours.
#[derive(Clone, Copy, Debug)]
pub struct WrongNumber {
    pub tick: usize,
    pub name: &'static str,
    pub theirs: f64,
    pub ours: f64,
}

pub struct Marks {
    /// The share of the search's ticks that were legal picks.
    pub score: f64,
    pub wrong_number: Option<WrongNumber>,
}

/// `printed` gives the `g`, `h`, `f` and `cost` beside a pick. With `counts_numbers`, a wrong one costs its tick.
pub async fn mark(
    assignment: &Assignment,
    picks: &[Node],
    run: Legality,
    printed: impl Fn(usize) -> Option<[Option<f64>; 4]>,
    counts_numbers: bool,
) -> Marks {
    if run.is_complete() && (0..picks.len().min(1000)).all(|nth| printed(nth).is_none()) {
        return Marks {
            score: 1.0,
            wrong_number: None,
        };
    }
    let (mut replay, mut right, mut ticks, mut wrong_number) =
        (assignment.replay(run.search), 0, 0, None);
    for (nth, &pick) in picks.iter().enumerate().take(if run.is_legal() {
        run.legal
    } else {
        usize::MAX
    }) {
        pace(nth).await;
        match replay.take(pick) {
            Outcome::Repeat => continue,
            Outcome::Illegal(_) => {}
            Outcome::Legal([g, h, priority]) => {
                let f = priority.filter(|_| run.search.algorithm.uses_weight());
                let differs = |theirs: f64, ours: f64| {
                    (theirs - ours).abs() > ROUNDING + 1e-3 * ours * f64::from(ours.fract() != 0.0)
                };
                let numbers = ["g", "h", "f", "cost"]
                    .into_iter()
                    .zip(printed(nth).unwrap_or_default())
                    .zip([g, h, f, g]);
                let mut wrong = numbers.filter_map(|((name, theirs), ours)| {
                    Some(WrongNumber {
                        tick: nth + 1,
                        name,
                        theirs: theirs?,
                        ours: ours?,
                    })
                });
                // Programs also call the priority a cost.
                let wrong = wrong.find(|number| {
                    differs(number.theirs, number.ours)
                        && (number.name != "cost"
                            || priority.is_none_or(|priority| differs(number.theirs, priority)))
                });
                right += usize::from(wrong.is_none() || !counts_numbers);
                wrong_number = wrong_number.or(wrong);
            }
        }
        ticks += 1;
    }
    if !run.is_complete() && !picks.iter().any(|&pick| assignment.problem.is_goal(pick)) {
        let mut ours = Ours::new(assignment, assignment.search, None);
        let mut our_ticks = 0;
        while ours.next().is_some() {
            our_ticks += 1;
            pace(our_ticks).await;
        }
        ticks = ticks.max(our_ticks);
    }
    Marks {
        score: right as f64 / ticks.max(1) as f64,
        wrong_number,
    }
}

/// The first tick in which the picks are not those of our search under the settings given, and what ours
/// takes then, if anything.
pub async fn first_difference(
    assignment: &Assignment,
    picks: &[Node],
) -> Option<(usize, Option<Node>)> {
    let (search, problem) = (assignment.search.in_effect(), &assignment.problem);
    let (agreed, ours) = Ours::new(assignment, search, None).follow(picks).await;
    let is_done = match &picks[agreed..] {
        [] => settings::is_over(search, ours, problem),
        // A search that stops as it adds the goal may well print it.
        &[last] => ours.is_none() && search.goal == GoalTest::Queued && problem.is_goal(last),
        _ => false,
    };
    (!is_done).then_some((agreed + 1, ours))
}
