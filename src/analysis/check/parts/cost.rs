//! The cost or the length that an answer gives for its path.

use std::collections::HashMap;

use pathrace::engine::Promise;

use super::order::Order;
use super::path::{Expected, arrival, priced};
use super::{Mark, Marked};
use crate::analysis::check::answer::Answer;
use crate::analysis::check::choosing::WrittenPath;
use crate::analysis::check::reading::{Amount, Label};
use crate::analysis::space::Nodes;
use crate::analysis::words::counted;

/// A number that is given for the whole answer.
pub struct Claim {
    amount: Amount,
    /// Whether it can be nothing but the path's cost or length.
    is_sure: bool,
}

/// The path that the claims are about.
struct Measure {
    cost: f64,
    steps: usize,
    /// How many nodes or moves the answer writes for it.
    written: usize,
    /// Whether every right answer has this cost, and whether every one has so many steps.
    has_sure_cost: bool,
    has_sure_steps: bool,
}

/// The claims outside the `used` lines, which are in order, and outside the stretch of the picks.
pub fn claims(
    answer: &Answer,
    path: Option<&WrittenPath>,
    pick_lines: &[u32],
    used: &[u32],
) -> Vec<Claim> {
    let (problem, path_lines) = (
        &answer.assignment.problem,
        path.map_or(&[][..], |path| &path.lines),
    );
    let path_end = path_lines.last().copied();
    let is_among_picks =
        |line: u32| matches!(pick_lines, [first, .., last] if (first..=last).contains(&&line));
    let is_about_the_whole = |amount: &&Amount| {
        let is_of_an_end = amount.owner.is_none_or(|(pair, at)| {
            problem.is_goal(answer.node(pair))
                || answer.node(pair) == problem.start_node() && amount.at < at
        });
        let is_outside = !is_among_picks(amount.line) && used.binary_search(&amount.line).is_err();
        is_outside
            && answer.covers(amount.line)
            && (is_of_an_end
                || path_lines == [amount.line] && amount.label != Label::Unlabelled
                || path_lines == [amount.line]
                    && answer
                        .reading
                        .amounts_on(amount.line..amount.line + 1)
                        .len()
                        == 1)
    };
    let mut lines_like: HashMap<(u32, Label), (u32, bool)> = HashMap::new();
    for amount in answer
        .reading
        .amounts
        .iter()
        .filter(|amount| answer.covers(amount.line))
    {
        let (first, has_others) = lines_like
            .entry((amount.wording, amount.label))
            .or_insert((amount.line, false));
        *has_others |= *first != amount.line;
    }
    let claim = |&amount: &Amount| {
        let is_by_the_path =
            path_end.is_some_and(|end| end.abs_diff(amount.line) <= 1 || amount.line == end + 2);
        let is_repeated = lines_like[&(amount.wording, amount.label)].1;
        let is_sure = match amount.label {
            // Of lines that are alike, only the one by the path can be about it.
            _ if is_repeated && !(is_by_the_path && Some(amount.line) >= path_end) => return None,
            Label::Cost | Label::Length => {
                !is_repeated
                    && answer
                        .reading
                        .amounts_on(amount.line..amount.line + 1)
                        .iter()
                        .filter(|other| other.label == amount.label)
                        .count()
                        == 1
            }
            Label::Count | Label::Depth => false,
            Label::Unlabelled if is_by_the_path => {
                path_lines == [amount.line]
                    && answer.assignment.search.algorithm.requeues()
                    && answer
                        .reading
                        .amounts_on(amount.line..amount.line + 1)
                        .len()
                        == 1
            }
            _ => return None,
        };
        Some(Claim { amount, is_sure })
    };
    answer
        .reading
        .amounts
        .iter()
        .filter(is_about_the_whole)
        .take(1000)
        .filter_map(claim)
        .collect()
}

pub async fn judge(
    answer: &Answer<'_>,
    claims: &[Claim],
    path: Option<&WrittenPath>,
    order: Option<&Order>,
    expected: &Expected,
) -> Option<Marked> {
    let measure = measure(answer, path, order, expected).await;
    let judged = claims.iter().map(|claim| {
        (
            claim,
            measure
                .as_ref()
                .map_or(Marked::new(Mark::Unread, ""), |measure| {
                    claim.judge(answer, measure, order)
                }),
        )
    });
    let judged: Vec<(&Claim, Marked)> = judged.collect();
    // A count that is not the path's is a count of something else, if the cost is given too or it has no path.
    let has_cost = path.is_none()
        || judged
            .iter()
            .any(|(claim, marked)| claim.is_sure || marked.mark == Mark::Right);
    let counts = judged
        .into_iter()
        .filter(|(claim, marked)| claim.is_sure || marked.mark == Mark::Right || !has_cost);
    Marked::worst(counts.map(|(claim, marked)| marked.on(vec![claim.amount.line])))
}

/// The path as written, or else the one that the picks give, or else the one that the search promises.
async fn measure(
    answer: &Answer<'_>,
    path: Option<&WrittenPath>,
    order: Option<&Order>,
    expected: &Expected,
) -> Option<Measure> {
    let assignment = answer.assignment;
    if let Some(written) = path {
        let path = priced(assignment, &written.nodes).ok()?;
        return Some(Measure {
            cost: path.cost(),
            steps: path.steps(),
            written: written.written,
            has_sure_cost: true,
            has_sure_steps: true,
        });
    }
    let (algorithm, has_sure_steps) = (
        assignment.search.algorithm,
        expected.promise == Promise::FewestSteps,
    );
    let (best, has_sure_cost) = match order.filter(|order| order.run.is_complete()) {
        Some(order) => (
            arrival(assignment, order, order.run.goal?, None).await?,
            algorithm.requeues() && !has_sure_steps,
        ),
        None => (
            expected.optimal.clone()?,
            expected.promise == Promise::LowestCost,
        ),
    };
    let steps = expected
        .fewest_steps
        .filter(|_| has_sure_steps)
        .unwrap_or(best.steps());
    let is_unweighted = has_sure_steps && best.cost() == steps as f64;
    Some(Measure {
        cost: best.cost(),
        steps,
        written: steps,
        has_sure_cost: has_sure_cost || is_unweighted,
        has_sure_steps,
    })
}

impl Claim {
    fn judge(&self, answer: &Answer, measure: &Measure, order: Option<&Order>) -> Marked {
        let Amount { value, label, .. } = self.amount;
        let counts = [measure.steps, measure.steps + 1, measure.written];
        let is_a_count = label != Label::Cost && counts.iter().any(|&count| value == count as f64);
        if answer.agrees(value, measure.cost) || is_a_count {
            return Marked::new(
                Mark::Right,
                format!("Its cost is {}.", answer.amount(measure.cost)),
            );
        }
        // A program may return its path together with how many nodes it expanded.
        let counts_picks = label == Label::Unlabelled
            && order.is_some_and(|order| (value - order.picks.len() as f64).abs() <= 1.0);
        let is_known = measure.has_sure_cost || label == Label::Length && measure.has_sure_steps;
        let (theirs, cost) = (answer.amount(value), answer.amount(measure.cost));
        match label {
            _ if !self.is_sure || !is_known || counts_picks => Marked::new(
                Mark::Unread,
                format!(
                    "The number {theirs} in line {} was not judged.",
                    self.amount.line
                ),
            ),
            Label::Length => Marked::new(
                Mark::Wrong,
                format!(
                    "You give the length as {theirs}, but the path has {} and costs {cost}.",
                    counted(measure.steps, "step")
                ),
            ),
            _ => Marked::new(
                Mark::Wrong,
                format!("You give the cost as {theirs}, but the path costs {cost}."),
            ),
        }
    }
}
