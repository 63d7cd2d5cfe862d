//! Holds someone's picks against our own search: under the settings given, or under any that fit.

use std::collections::HashSet;

use pathrace::engine::{Contestant, Course, DynProblem, GoalTest, NodeId, Search, Stack, Ties};

use super::assignment::Assignment;
use super::legality::Ending;
use crate::analysis::explain::conventions::departures;
use crate::analysis::job::pace;

/// How many of the picks our search makes too, and what it takes next.
pub async fn follow(ours: &mut Search, picks: &[NodeId]) -> (usize, Option<NodeId>) {
    let mut ours = ours.map(|step| step.node);
    for (nth, &pick) in picks.iter().enumerate() {
        pace(nth + 1).await;
        let next = ours.next();
        if next != Some(pick) {
            return (nth, next);
        }
    }
    (picks.len(), ours.next())
}

/// The first tick in which the picks are not those of our search under the settings given, and what ours
/// takes then, if anything.
pub async fn first_difference(
    assignment: &Assignment,
    picks: &[NodeId],
) -> Option<(usize, Option<NodeId>)> {
    let (search, problem) = (assignment.search.in_effect(), &assignment.problem);
    let (agreed, ours) = follow(&mut assignment.our_run(None), picks).await;
    let is_done = match &picks[agreed..] {
        // The goal may be left out.
        [] => ours.is_none_or(|next| problem.is_goal(next)),
        // A search that stops as it adds the goal may well print it.
        &[last] => ours.is_none() && search.goal == GoalTest::Queued && problem.is_goal(last),
        _ => false,
    };
    (!is_done).then_some((agreed + 1, ours))
}

/// Whether a search has no more to print, where this is what it takes next.
fn is_over(search: Contestant, next: Option<NodeId>, problem: &DynProblem) -> bool {
    next.is_none_or(|next| search.goal == GoalTest::Uncounted && problem.is_goal(next))
}

/// The settings that agree with the picks for longest, and whether they do so to the end.
pub async fn closest(assignment: &Assignment, picks: &[NodeId], end: Ending) -> (Contestant, bool) {
    let (mut best, mut most, mut spent) = (assignment.search, 0, None);
    for candidate in candidates(assignment.search, end) {
        let ours = assignment.with(candidate).our_run(spent.take());
        let (agreed, next) = follow(spent.insert(ours), picks).await;
        let ends_alike = matches!(end, Ending::Fault(_) | Ending::Early)
            || is_over(candidate, next, &assignment.problem);
        if agreed == picks.len() && ends_alike {
            return (candidate, true);
        } else if agreed > most {
            (best, most) = (candidate, agreed);
        }
    }
    (best, false)
}

/// The plainest explanation first: the panel's own settings, a course, and then as few as will do.
fn candidates(panel: Contestant, end: Ending) -> impl Iterator<Item = Contestant> {
    let goals: &[GoalTest] = match end {
        Ending::BeforeGoal {
            is_next: true,
            was_just_queued: true,
        } => &[GoalTest::Uncounted, GoalTest::Queued],
        Ending::BeforeGoal { is_next: true, .. } => &[GoalTest::Uncounted],
        Ending::BeforeGoal { .. } => &[GoalTest::Queued],
        _ => &[GoalTest::Expanded],
    };
    // A trace that has the goal in it is no sign of a course that leaves the goal out.
    let fits = move |search: &Contestant| {
        goals.contains(&search.goal) || matches!(end, Ending::Fault(_) | Ending::Early)
    };
    let own = Some(panel.in_effect())
        .filter(|own| fits(own) || end == Ending::Whole && own.goal == GoalTest::Uncounted);
    let courses = Course::ALL.iter().map(move |course| {
        let mut adapted = course.adapt(panel);
        adapted.visited = panel.visited;
        adapted.in_effect()
    });
    own.into_iter()
        .chain(courses.filter(fits))
        .chain(std::iter::once(goals).flat_map(move |goals| all_settings(panel, goals)))
}

/// Every way to run the panel's search with one of these goal tests, the nearest to the defaults first.
fn all_settings(panel: Contestant, goals: &[GoalTest]) -> Vec<Contestant> {
    let (mut all, mut seen) = (Vec::new(), HashSet::new());
    for (nth, mut search) in panel.with_each_order().into_iter().enumerate() {
        // Where places decide every tie, the order of neighbours makes no difference.
        let is_new = |ties: &&Ties| nth == 0 || !matches!(ties, Ties::RowColumn | Ties::ColumnRow);
        for &ties in panel.space.ties().iter().filter(is_new) {
            for (&stack, reopen) in Stack::ALL.iter().zip([false, true, false]) {
                for &goal in goals {
                    (search.ties, search.stack, search.reopen, search.goal) =
                        (ties, stack, reopen, goal);
                    all.extend(
                        seen.insert(search.in_effect())
                            .then_some(search.in_effect()),
                    );
                }
            }
        }
    }
    all.sort_by_cached_key(|&search| departures(search).len());
    all
}
