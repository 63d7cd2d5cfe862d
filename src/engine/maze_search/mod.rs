//! The searches of `search/`, run on the spaces of `grid/`. This file is the public iterator.

mod cheapest;
mod plan;
mod remaining;
mod replay;
mod script;
mod solve;
mod specialised;
mod step;

use std::sync::Arc;

pub use cheapest::CheapestPaths;
pub(super) use plan::Plan;
pub use remaining::RemainingCosts;
pub use replay::{Fault, Replay};
pub use step::Step;

use super::grid::{JumpPoints, Records};
use super::search::{BestFirst, Bidirectional, Deepening, EventSink, Method, OneTick};
use super::search::{Progress, Reached, Status, TreeSearch};
use super::{Cell, Contestant, Error, GoalTest, Maze, Movement, Path, Side, State};
use script::Script;
use specialised::Specialised;

/// A search under way: an iterator that expands one cell for each item.
///
/// It ends with the step that passes its [`GoalTest`], or that leaves nothing queued. A bidirectional
/// search ends with the step that proves its best meeting final. Each step is O(log n) in the size
/// of the queue, plus the cells scanned for Jump Point Search.
///
/// ```
/// use pathrace::engine::{Algorithm, Generator, Movement, Search};
///
/// let maze = Generator::Caves.generate(40, 60, 7)?;
/// let mut search = Search::new(&maze, Movement::Eight, Algorithm::Dijkstra.into())?;
/// assert_eq!(search.next().map(|step| step.cell), Some(maze.start()));
/// assert_eq!(search.last().map(|step| step.cell), Some(maze.goal()));
/// # Ok::<(), pathrace::engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    plan: Plan,
    runner: Runner,
    specialised: Option<Specialised>,
    progress: Progress<Cell>,
}

/// What a search remembers, for each [`Method`].
#[derive(Clone, Debug)]
enum Runner {
    OneWay(BestFirst<Records>),
    Jumping(BestFirst<Records>),
    Bidirectional(Box<Bidirectional<Records>>),
    Deepening(Box<Deepening<Records>>),
    Scripted(Box<Script>),
    Tree(Box<TreeSearch<Records>>),
}

impl Iterator for Search {
    type Item = Step;

    // In the page, a copy for each caller would cost more in size than it gains.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn next(&mut self) -> Option<Step> {
        let mut taken = OneTick(None);
        self.run(&mut taken);
        let cell = taken.0?;
        let side = match &self.runner {
            Runner::Bidirectional(both) if both.ticks().is_multiple_of(2) => Side::Backward,
            _ => Side::Forward,
        };
        let g = match &self.runner {
            Runner::Tree(tree) => tree.latest()?.1,
            _ => self.records(side)?.cost_so_far(cell),
        };
        Some(Step::new(&self.plan, side, cell, g))
    }
}

impl std::iter::FusedIterator for Search {}

impl Search {
    /// A search that has queued its start and expanded nothing. O(cells).
    ///
    /// Fails if the algorithm does not [support](super::Algorithm::supports) the movement rule.
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Result<Self, Error> {
        Self::begin(maze, movement, contestant, Vec::new())
    }

    /// Like [`Search::new`], in this search's memory. O(1) when the grid has the same size.
    pub fn restart(
        self,
        maze: &Maze,
        movement: Movement,
        contestant: Contestant,
    ) -> Result<Self, Error> {
        let spent = match self.runner {
            Runner::OneWay(search) | Runner::Jumping(search) => vec![search],
            Runner::Bidirectional(both) => both.searches.into(),
            Runner::Scripted(script) => vec![script.search],
            Runner::Deepening(rounds) => vec![BestFirst::new(rounds.reached)],
            Runner::Tree(_) => Vec::new(),
        };
        Self::begin(maze, movement, contestant, spent)
    }

    fn begin(
        maze: &Maze,
        movement: Movement,
        contestant: Contestant,
        mut spent: Vec<BestFirst<Records>>,
    ) -> Result<Self, Error> {
        if !contestant.algorithm.supports(movement) {
            return Err(Error::NeedsEightWay);
        }
        let plan = Plan::new(maze, movement, contestant);
        let forward = plan.start(Side::Forward, spent.pop());
        let runner = match contestant.algorithm.describe().method {
            _ if contestant.is_tree_search() => {
                let space = plan.space(Side::Forward);
                Runner::Tree(TreeSearch::new(forward.reached, &space, contestant).into())
            }
            Method::OneWay => Runner::OneWay(forward),
            Method::Jumping => Runner::Jumping(forward),
            Method::Bidirectional => {
                let backward = plan.start(Side::Backward, spent.pop());
                Runner::Bidirectional(Bidirectional::new([forward, backward]).into())
            }
            Method::Deepening => {
                let space = plan.space(Side::Forward);
                Runner::Deepening(Deepening::new(forward.reached, &space, &plan.strategy).into())
            }
        };
        Ok(Self {
            specialised: Specialised::of(&plan),
            plan,
            runner,
            progress: Progress::Running,
        })
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.progress != Progress::Running
    }

    /// How many expansions it has made, as its [`GoalTest`] counts them.
    pub fn expanded(&self) -> usize {
        let ticks = match &self.runner {
            Runner::OneWay(search) | Runner::Jumping(search) => search.ticks,
            Runner::Bidirectional(both) => both.ticks(),
            Runner::Deepening(rounds) => rounds.ticks,
            Runner::Scripted(script) => script.search.ticks,
            Runner::Tree(tree) => tree.ticks(),
        };
        let goal = self.plan.journey.goal;
        let has_goal = match &self.runner {
            Runner::Tree(tree) => tree.latest().is_some_and(|(cell, _)| cell == goal),
            _ => self.state(goal, Side::Forward) == Some(State::Expanded),
        };
        ticks - usize::from(has_goal && self.plan.strategy.goal_test != GoalTest::Expanded)
    }

    /// Whether it has ended without learning if there is a path. A search in rounds does so after a
    /// million ticks, tree search after ten thousand, and someone's picks may.
    pub fn is_cut_short(&self) -> bool {
        self.progress == Progress::CutShort
    }

    /// The path, once the search has finished with one. O(its length).
    pub fn path(&self) -> Option<Path> {
        let Progress::Found(via) = self.progress else {
            return None;
        };
        let mut corners: Vec<Cell> = match &self.runner {
            Runner::Tree(tree) => tree.way_back(),
            _ => self.records(Side::Forward)?.way_back(via).collect(),
        };
        corners.reverse();
        if let Some(backward) = self.records(Side::Backward) {
            corners.extend(backward.way_back(via).skip(1));
        }
        let Plan { grid, journey, .. } = &self.plan;
        Some(Path::through(&corners, grid, journey.movement))
    }

    /// Takes one tick, and more until `events` asks for a pause.
    #[inline(always)]
    pub(super) fn run(&mut self, events: &mut impl EventSink<Cell>) {
        self.progress = match (self.progress, self.specialised, &mut self.runner) {
            (Progress::Running, Some(fast), Runner::OneWay(search) | Runner::Jumping(search)) => {
                fast.run(search, &self.plan, events)
            }
            (Progress::Running, ..) => self.run_with_any_settings(events),
            (ended, ..) => ended,
        };
    }

    #[inline(never)]
    fn run_with_any_settings(&mut self, events: &mut impl EventSink<Cell>) -> Progress<Cell> {
        let [forward, backward] = [Side::Forward, Side::Backward].map(|side| self.plan.space(side));
        let strategy = &self.plan.strategy;
        loop {
            let progress = match &mut self.runner {
                Runner::OneWay(search) => search.run(&forward, strategy, events),
                Runner::Jumping(search) => search.run(&JumpPoints::new(forward), strategy, events),
                Runner::Bidirectional(both) => both.step([&forward, &backward], strategy, events),
                Runner::Deepening(rounds) => rounds.step(&forward, strategy, events),
                Runner::Scripted(script) => script.step(&self.plan, events),
                Runner::Tree(tree) => {
                    tree.step(&forward, strategy, &mut |event| events.record(event))
                }
            };
            if progress != Progress::Running || events.wants_pause() {
                return progress;
            }
        }
    }

    /// This search from its start, taking these cells in place of its own choices.
    pub(super) fn following(mut self, picks: Arc<[Cell]>) -> Result<Self, Error> {
        let Runner::OneWay(search) = self.runner else {
            return Err(Error::NoReplay);
        };
        let script = Script { search, picks };
        if script.next_pick(&self.plan.grid).is_none() {
            self.progress = Progress::CutShort;
        }
        self.runner = Runner::Scripted(script.into());
        Ok(self)
    }

    /// A cell's state now. A search in rounds cannot say, since it has already looked ahead, and
    /// tree search keeps no states.
    #[inline(always)]
    pub(super) fn state(&self, cell: Cell, side: Side) -> Option<State> {
        let records = self.records(side).filter(|_| self.plan.grid.contains(cell));
        match records.map(|records| records.status(cell)) {
            _ if matches!(self.runner, Runner::Deepening(_) | Runner::Tree(_)) => None,
            Some(Status::Closed(_)) => Some(State::Expanded),
            Some(Status::Queued(_)) => Some(State::Queued),
            Some(Status::Unseen) | None => Some(State::Unseen),
        }
    }

    #[inline(always)]
    pub(super) fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Its sides, in the order of their turns.
    #[inline]
    pub(super) fn sides(&self) -> &'static [Side] {
        match self.runner {
            Runner::Bidirectional(_) => &[Side::Forward, Side::Backward],
            _ => &[Side::Forward],
        }
    }

    #[inline(always)]
    fn records(&self, side: Side) -> Option<&Records> {
        match (&self.runner, side) {
            (Runner::Bidirectional(both), _) => Some(&both.searches[side as usize].reached),
            (_, Side::Backward) | (Runner::Tree(_), _) => None,
            (Runner::OneWay(search) | Runner::Jumping(search), _) => Some(&search.reached),
            (Runner::Deepening(rounds), _) => Some(&rounds.reached),
            (Runner::Scripted(script), _) => Some(&script.search.reached),
        }
    }
}
