//! Looks for the conventions under which our search makes someone's very picks.

use pathrace::engine::{Cell, Contestant, Course, GoalTest, NeighbourOrder, Search, Stack, Ties};

use super::legality::{Assignment, Ending};
use crate::analysis::conventions::departures;
use crate::analysis::job::pace;

/// The settings that agree with the picks for longest, and whether they do so to the end.
pub async fn closest(assignment: &Assignment, picks: &[Cell], end: Ending) -> (Contestant, bool) {
    let Assignment { maze, movement, .. } = assignment;
    let (mut best, mut most, mut spent) = (assignment.search, 0, None::<Search>);
    for candidate in candidates(assignment.search, end) {
        let search = match spent.take() {
            Some(spent) => spent.restart(maze, *movement, candidate),
            None => Search::new(maze, *movement, candidate),
        };
        let search = spent.insert(search.expect("it runs under every movement rule"));
        let mut agreed = 0;
        while agreed < picks.len() && search.next().is_some_and(|step| step.cell == picks[agreed]) {
            pace(agreed).await;
            agreed += 1;
        }
        let ends_alike = match end {
            Ending::Fault(_) | Ending::Early => true,
            Ending::Whole | Ending::BeforeGoal { .. } => match candidate.goal {
                GoalTest::Uncounted => search.next().is_none_or(|step| step.cell == maze.goal()),
                _ => search.is_finished(),
            },
        };
        if agreed == picks.len() && ends_alike {
            return (candidate, true);
        } else if agreed > most {
            (best, most) = (candidate, agreed);
        }
    }
    (best, false)
}

/// The plainest explanation first: the panel's own settings, a course, and then as few as will do.
fn candidates(panel: Contestant, end: Ending) -> Vec<Contestant> {
    let goals: &[GoalTest] = match end {
        Ending::BeforeGoal {
            is_next: true,
            was_just_queued: true,
        } => &[GoalTest::Uncounted, GoalTest::Queued],
        Ending::BeforeGoal { is_next: true, .. } => &[GoalTest::Uncounted],
        Ending::BeforeGoal { .. } => &[GoalTest::Queued],
        _ => &[GoalTest::Expanded],
    };
    let mut all = Vec::new();
    for order in NeighbourOrder::all() {
        for &ties in Ties::ALL {
            // Where places decide every tie, the order of neighbours makes no difference.
            if matches!(ties, Ties::RowColumn | Ties::ColumnRow)
                && order != NeighbourOrder::default()
            {
                continue;
            }
            for (&stack, reopen) in Stack::ALL.iter().zip([false, true, false]) {
                for &goal in goals {
                    let mut search = panel;
                    (
                        search.order,
                        search.ties,
                        search.stack,
                        search.reopen,
                        search.goal,
                    ) = (order, ties, stack, reopen, goal);
                    if !all.contains(&search.in_effect()) {
                        all.push(search.in_effect());
                    }
                }
            }
        }
    }
    all.sort_by_cached_key(|&search| departures(search).len());
    let named = [panel.in_effect()]
        .into_iter()
        .chain(Course::ALL.iter().map(|course| course.adapt(panel)));
    let fits = |search: &Contestant| goals.contains(&search.goal) || goals == [GoalTest::Expanded];
    named.filter(fits).chain(all).collect()
}
