//! Holds someone's picks against our own search: under the settings given, or under any that fit.

use pathrace::engine::{
    Contestant, Course, EdgeOrder, GoalTest, GraphSearch, NeighbourOrder, Problem, Search,
    SpaceKind, Stack, Ties,
};

use super::legality::{Assignment, Ending};
use crate::analysis::conventions::departures;
use crate::analysis::job::pace;
use crate::analysis::space::{Node, Nodes};

/// Our search, a tick at a time.
pub enum Ours {
    Maze(Box<Search>),
    Graph(Box<GraphSearch>),
}

impl Ours {
    /// It takes over the memory of a `spent` one.
    pub fn new(
        Assignment {
            problem, movement, ..
        }: &Assignment,
        search: Contestant,
        spent: Option<Self>,
    ) -> Self {
        match (problem, spent) {
            (Problem::Maze(maze), Some(Self::Maze(spent))) => spent
                .restart(maze, *movement, search)
                .map(|search| Self::Maze(search.into())),
            (Problem::Maze(maze), _) => {
                Search::new(maze, *movement, search).map(|search| Self::Maze(search.into()))
            }
            (Problem::Graph(graph), _) => {
                GraphSearch::new(graph, search).map(|search| Self::Graph(search.into()))
            }
        }
        .expect("such a search runs anywhere")
    }

    /// How many of the picks it makes too, and what it takes next.
    pub async fn follow(&mut self, picks: &[Node]) -> (usize, Option<Node>) {
        for (nth, &pick) in picks.iter().enumerate() {
            pace(nth + 1).await;
            let ours = self.next();
            if ours != Some(pick) {
                return (nth, ours);
            }
        }
        (picks.len(), self.next())
    }
}

impl Iterator for Ours {
    type Item = Node;

    fn next(&mut self) -> Option<Node> {
        match self {
            Self::Maze(search) => search.next().map(|step| step.cell.into()),
            Self::Graph(search) => search.next().map(|step| step.node.into()),
        }
    }
}

/// Whether a search has no more to print, where this is what it takes next.
pub fn is_over(search: Contestant, next: Option<Node>, problem: &Problem) -> bool {
    next.is_none_or(|next| search.goal == GoalTest::Uncounted && problem.is_goal(next))
}

/// The settings that agree with the picks for longest, and whether they do so to the end.
pub async fn closest(assignment: &Assignment, picks: &[Node], end: Ending) -> (Contestant, bool) {
    let (mut best, mut most, mut spent) = (assignment.search, 0, None);
    for candidate in candidates(assignment.search, end) {
        let ours = Ours::new(assignment, candidate, spent.take());
        let (agreed, next) = spent.insert(ours).follow(picks).await;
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
    let (orders, all_ties): (Vec<_>, _) = match panel.space {
        SpaceKind::Maze => (
            NeighbourOrder::all()
                .map(|order| (order, panel.edge_order))
                .collect(),
            Ties::ALL,
        ),
        SpaceKind::Graph => (
            EdgeOrder::ALL
                .iter()
                .map(|&order| (panel.order, order))
                .collect(),
            Ties::ON_GRAPHS,
        ),
    };
    let (mut all, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for (nth, &orders) in orders.iter().enumerate() {
        // Where places decide every tie, the order of neighbours makes no difference.
        for &ties in all_ties
            .iter()
            .filter(|ties| nth == 0 || !matches!(ties, Ties::RowColumn | Ties::ColumnRow))
        {
            for ((&stack, reopen), &goal) in Stack::ALL
                .iter()
                .zip([false, true, false])
                .flat_map(|kind| goals.iter().map(move |goal| (kind, goal)))
            {
                let mut search = panel;
                (
                    (search.order, search.edge_order),
                    search.ties,
                    search.stack,
                    search.reopen,
                    search.goal,
                ) = (orders, ties, stack, reopen, goal);
                all.extend(
                    seen.insert(search.in_effect())
                        .then_some(search.in_effect()),
                );
            }
        }
    }
    all.sort_by_cached_key(|&search| departures(search).len());
    // A trace that has the goal in it is no sign of a course that leaves the goal out.
    let fits = |search: &Contestant| {
        goals.contains(&search.goal) || matches!(end, Ending::Fault(_) | Ending::Early)
    };
    let own = Some(panel.in_effect())
        .filter(|own| fits(own) || end == Ending::Whole && own.goal == GoalTest::Uncounted);
    own.into_iter()
        .chain(
            Course::ALL
                .iter()
                .map(|course| course.adapt(panel))
                .filter(fits),
        )
        .chain(all)
        .collect()
}
