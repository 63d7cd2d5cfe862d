//! Looks for the conventions under which our search makes someone's very picks.

use pathrace::engine::{Cell, Contestant, Course, GoalTest, NeighbourOrder, Search, Stack, Ties};

use super::legality::{End, Standard};
use crate::model::explain::conventions::departures;
use crate::model::job::pace;

/// The settings that agree with the picks for longest, and whether they do so to the end.
pub async fn closest(standard: &Standard, picks: &[Cell], end: End) -> (Contestant, bool) {
    let Standard { maze, movement, .. } = standard;
    let (mut best, mut most, mut spent) = (standard.search, 0, None::<Search>);
    for candidate in candidates(standard.search, end) {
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
            End::Fault(_) | End::Early => true,
            End::Whole | End::BeforeGoal { .. } => match candidate.goal {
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
fn candidates(panel: Contestant, end: End) -> Vec<Contestant> {
    let goals: &[GoalTest] = match end {
        End::BeforeGoal {
            is_next: true,
            was_just_queued: true,
        } => &[GoalTest::Uncounted, GoalTest::Queued],
        End::BeforeGoal { is_next: true, .. } => &[GoalTest::Uncounted],
        End::BeforeGoal { .. } => &[GoalTest::Queued],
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
                    let mut it = panel;
                    (it.order, it.ties, it.stack, it.reopen, it.goal) =
                        (order, ties, stack, reopen, goal);
                    if !all.contains(&it.in_effect()) {
                        all.push(it.in_effect());
                    }
                }
            }
        }
    }
    all.sort_by_cached_key(|&it| departures(it).len());
    let named = [panel.in_effect()]
        .into_iter()
        .chain(Course::ALL.iter().map(|course| course.adapt(panel)));
    let fits = |it: &Contestant| goals.contains(&it.goal) || goals == [GoalTest::Expanded];
    named.filter(fits).chain(all).collect()
}
