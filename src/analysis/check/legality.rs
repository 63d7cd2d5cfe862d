//! Whether a list of picks is a run of a search, whatever its ties.

use pathrace::engine::{
    Contestant, Habits, Movement, Objection, Problem, Promise, Referee, Stack, Ties, Visited,
};

use crate::analysis::job::pace;
use crate::analysis::space::{Node, Nodes};

/// What the user's program was supposed to do.
#[derive(Clone)]
pub struct Assignment {
    pub problem: Problem,
    pub movement: Movement,
    pub search: Contestant,
    pub habits: Habits,
}

/// How a list of picks fares.
#[derive(Clone, Copy, Debug)]
pub struct Legality {
    /// The kind of stack, or of reopening, under which it went furthest.
    pub search: Contestant,
    /// How many picks are legal before the first that is not.
    pub legal: usize,
    /// How many of those are a node again, printed before the test that skips it.
    pub repeats: usize,
    /// How many come after the goal.
    pub past_the_goal: usize,
    pub end: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// None for a wall, or a cell off the grid.
    Fault(Option<Objection>),
    /// It takes the goal, or the last node that can be reached.
    Whole,
    /// It does not take the goal in its turn, and is complete because the goal `is_next`, or
    /// `was_just_queued`.
    BeforeGoal {
        is_next: bool,
        was_just_queued: bool,
    },
    Early,
}

impl Legality {
    pub fn is_legal(&self) -> bool {
        !matches!(self.end, Ending::Fault(_))
    }

    pub fn is_complete(&self) -> bool {
        self.is_legal() && self.end != Ending::Early
    }
}

/// What became of one pick.
pub enum Outcome {
    /// With our `g`, `h` and priority for it.
    Legal([Option<f64>; 3]),
    Repeat,
    Illegal(Option<Objection>),
}

/// A run under way.
pub struct Replay<'a> {
    problem: &'a Problem,
    referee: Referee,
    /// How often each node that has been taken before has been printed again.
    repeats: std::collections::HashMap<usize, usize>,
    allows_repeats: bool,
    h: Option<(pathrace::engine::Heuristic, Movement)>,
}

impl Replay<'_> {
    /// An illegal pick is made all the same if it can be, so that the run can go on from it.
    pub fn take(&mut self, pick: Node) -> Outcome {
        let number = self.problem.number(pick);
        let objection = number.map_or(Some(None), |node| self.referee.objection(node).map(Some));
        if let Some(Some(Objection::Passed { .. })) = objection {
            self.referee.overlook_best();
        }
        let numbers = self.referee.take(number.unwrap_or(usize::MAX));
        let numbers = numbers.map(|own| {
            [
                Some(own.g),
                self.h.map(|(h, moves)| self.problem.h(h, moves, pick)),
                own.priority,
            ]
        });
        match objection.zip(number) {
            Some((Some(Objection::TakenBefore(_)), node)) if self.may_repeat(pick, node) => {
                Outcome::Repeat
            }
            _ => objection.map_or(
                Outcome::Legal(numbers.unwrap_or_default()),
                Outcome::Illegal,
            ),
        }
    }

    /// A node may stand once for each expanded neighbour, and the start once more.
    fn may_repeat(&mut self, pick: Node, node: usize) -> bool {
        let again = self.repeats.entry(node).or_default();
        *again += 1;
        self.allows_repeats
            && *again < self.referee.ways_in(node) + usize::from(pick == self.problem.start_node())
    }
}

impl Assignment {
    pub fn new(problem: &Problem, movement: Movement, search: Contestant) -> Self {
        Self {
            problem: problem.clone(),
            movement,
            search,
            habits: Habits::default(),
        }
    }

    pub fn replay(&self, search: Contestant) -> Replay<'_> {
        let referee = Referee::new(&self.problem, self.movement, search, self.habits)
            .expect("only such searches are offered");
        Replay {
            problem: &self.problem,
            referee,
            repeats: Default::default(),
            h: search
                .algorithm
                .uses_heuristic()
                .then_some((search.heuristic, self.movement)),
            allows_repeats: !search.is_tree_search() && !self.habits.expands_duplicates,
        }
    }

    /// Both kinds of stack are DFS, and A* may reopen or not, as long as it keeps to one way.
    pub async fn run(&self, picks: &[Node]) -> Legality {
        let mut search = self.search;
        (search.stack, search.reopen) = (Stack::Once, false);
        let first = self.run_as(search, picks).await;
        (search.stack, search.reopen) = (
            Stack::Again,
            search.promise(self.movement) != Promise::LowestCost,
        );
        // Of two equally good paths to a node, it matters here which one was taken.
        if search.visited == Visited::Path {
            search.ties = if search.ties == Ties::LastQueued {
                Ties::FirstQueued
            } else {
                Ties::LastQueued
            };
        }
        if first.is_complete() && first.repeats == 0 || search.in_effect() == first.search {
            return first;
        }
        let second = self.run_as(search, picks).await;
        let merit = |run: Legality| {
            (
                run.is_legal(),
                run.legal,
                run.is_complete(),
                std::cmp::Reverse(run.repeats),
            )
        };
        if merit(second) > merit(first) {
            second
        } else {
            first
        }
    }

    async fn run_as(&self, search: Contestant, picks: &[Node]) -> Legality {
        let (search, goals) = (search.in_effect(), self.problem.goals());
        let goals: Vec<usize> = goals
            .into_iter()
            .filter_map(|goal| self.problem.number(goal))
            .collect();
        let (mut replay, mut run) = (
            self.replay(search),
            Legality {
                search,
                legal: 0,
                repeats: 0,
                past_the_goal: 0,
                end: Ending::Early,
            },
        );
        let (mut goal_queued_in, mut has_goal) = (None, false);
        for (nth, &pick) in picks.iter().enumerate() {
            pace(nth).await;
            match replay.take(pick) {
                // A search that stops as it adds the goal may well print it.
                Outcome::Illegal(_)
                    if goal_queued_in == Some(nth)
                        && self.problem.is_goal(pick)
                        && nth + 1 == picks.len()
                        && !has_goal =>
                {
                    return Legality {
                        end: Ending::BeforeGoal {
                            is_next: false,
                            was_just_queued: true,
                        },
                        ..run
                    };
                }
                Outcome::Illegal(objection) => {
                    return Legality {
                        end: Ending::Fault(objection),
                        ..run
                    };
                }
                Outcome::Repeat => run.repeats += 1,
                Outcome::Legal(_) => run.past_the_goal += usize::from(has_goal),
            }
            (run.legal, has_goal) = (nth + 1, has_goal || self.problem.is_goal(pick));
            goal_queued_in = goal_queued_in.or_else(|| {
                goals
                    .iter()
                    .any(|&goal| replay.referee.is_waiting(goal))
                    .then_some(run.legal)
            });
        }
        let is_next = goals
            .iter()
            .any(|&goal| replay.referee.objection(goal).is_none());
        let was_just_queued = goal_queued_in == Some(run.legal);
        if has_goal || replay.referee.has_run_out() {
            run.end = Ending::Whole;
        } else if is_next || was_just_queued {
            run.end = Ending::BeforeGoal {
                is_next,
                was_just_queued,
            };
        }
        run
    }
}
