//! Whether a list of picks is a run of a search, whatever its ties.

use pathrace::engine::{Cell, Contestant, Fault, GoalTest, Maze, Movement, Promise, Replay, Stack};

use crate::analysis::job::pace;

/// What the user's program was supposed to do.
#[derive(Clone)]
pub struct Assignment {
    pub maze: Maze,
    pub movement: Movement,
    pub search: Contestant,
    pub drops_cheaper_routes: bool,
}

/// How a list of picks fares.
#[derive(Clone, Copy, Debug)]
pub struct Legality {
    /// The kind of stack, or of reopening, under which it went furthest.
    pub search: Contestant,
    /// How many picks are legal before the first that is not.
    pub legal: usize,
    pub end: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Fault(Fault),
    /// It takes the goal, or the last cell that can be reached.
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
    pub fn fault(&self) -> Option<Fault> {
        match self.end {
            Ending::Fault(fault) => Some(fault),
            _ => None,
        }
    }
}

impl Assignment {
    pub fn new(maze: &Maze, movement: Movement, search: Contestant) -> Self {
        Self {
            maze: maze.clone(),
            movement,
            search,
            drops_cheaper_routes: false,
        }
    }

    /// Both kinds of stack are DFS, and A* may reopen or not, as long as it keeps to one way.
    pub async fn run(&self, picks: &[Cell]) -> Legality {
        let mut search = self.search;
        (search.stack, search.reopen, search.goal) = (Stack::Once, false, GoalTest::Expanded);
        let first = self.run_as(search, picks).await;
        search.stack = Stack::Again;
        search.reopen = search.promise(self.movement) != Promise::LowestCost;
        if first.fault().is_none() && first.end != Ending::Early
            || search.in_effect() == first.search
        {
            return first;
        }
        let second = self.run_as(search, picks).await;
        let merit = |run: Legality| (run.fault().is_none(), run.legal, run.end != Ending::Early);
        if merit(second) > merit(first) {
            second
        } else {
            first
        }
    }

    async fn run_as(&self, search: Contestant, picks: &[Cell]) -> Legality {
        let (search, goal) = (search.in_effect(), self.maze.goal());
        let mut replay =
            Replay::new(&self.maze, self.movement, search).expect("only such searches are offered");
        if self.drops_cheaper_routes {
            replay = replay.dropping_cheaper_routes();
        }
        let (mut legal, mut fault, mut goal_first_queued) = (0, None, None);
        while let (Some(&pick), None) = (picks.get(legal), fault) {
            pace(legal).await;
            fault = replay.take(pick).err();
            legal += usize::from(fault.is_none());
            goal_first_queued = goal_first_queued.or(replay.queued_in(goal));
        }
        let was_just_queued = goal_first_queued == Some(legal);
        let is_next = replay.judge(goal).is_ok();
        let end = match fault {
            // A search that stops on queueing the goal may well print it.
            Some(fault) if !was_just_queued || picks[legal..] != [goal] => Ending::Fault(fault),
            None if picks.last() == Some(&goal) || replay.queue_len() == 0 => Ending::Whole,
            _ if is_next || was_just_queued => Ending::BeforeGoal {
                is_next,
                was_just_queued,
            },
            _ => Ending::Early,
        };
        Legality { search, legal, end }
    }
}
