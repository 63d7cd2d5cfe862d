//! The searches. `best_first.rs` is the loop, and `catalogue.rs` says how each search uses it.
//!
//! `Search::step` takes a tick of any search. With default settings the common ones take theirs in
//! `usual.rs` instead, which is tuning and can be skipped.

mod best_first;
mod bidirectional;
mod catalogue;
mod cheapest;
mod contestant;
mod conventions;
mod deepening;
mod event;
mod graph;
mod jump_point;
mod reached;
mod replay;
mod rule;
mod solve;
mod step;
mod usual;

use std::sync::Arc;

pub use catalogue::{Algorithm, Description};
pub use cheapest::CheapestPaths;
pub use contestant::{Contestant, Promise, Weight};
pub use conventions::{Course, GoalTest, NeighbourOrder, Stack, Ties};
pub(super) use event::{Event, Witness};
pub use replay::{Fault, Replay};
pub(super) use rule::Rule;
pub use step::{Side, Step};

use super::{Cell, Error, Grid, Maze, Movement, Path, State};
use best_first::BestFirst;
use bidirectional::{Bidirectional, End};
use catalogue::Method;
use deepening::Deepening;
use graph::Neighbours;
use jump_point::JumpPoints;
use reached::{Reached, Status};
use replay::Script;
use usual::Usual;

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
    grid: Arc<Grid>,
    runner: Runner,
    usual: Option<Usual>,
    progress: Progress,
    ticks: usize,
}

/// The state of a search, for each [`Method`].
#[derive(Clone, Debug)]
enum Runner {
    OneWay(BestFirst),
    Jumping(BestFirst),
    Bidirectional(Box<Bidirectional>),
    Deepening(Box<Deepening>),
    Scripted(Box<Script>),
}

impl Runner {
    /// The side that took the last turn.
    #[inline(always)]
    fn last_mover(&self) -> &BestFirst {
        match self {
            Self::OneWay(search) | Self::Jumping(search) => search,
            Self::Bidirectional(both) => both.last_mover(),
            Self::Deepening(rounds) => &rounds.search,
            Self::Scripted(script) => &script.search,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Running,
    /// The path runs through this cell: the goal, or where the two sides met.
    Found(Cell),
    NoPath,
    /// It has given up, or a list of picks has ended with cells still queued.
    CutShort,
}

impl Progress {
    /// How a one-way search stands after it has expanded a cell.
    #[inline(always)]
    fn after(cell: Cell, rule: &Rule, reached: &Reached) -> Self {
        if cell == rule.goal || rule.goal_test == GoalTest::Queued && reached.is_seen(rule.goal) {
            Self::Found(rule.goal)
        } else if reached.queued() == 0 {
            Self::NoPath
        } else {
            Self::Running
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    // In the page, a copy for each caller would cost more in size than it gains.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn next(&mut self) -> Option<Step> {
        // A log that keeps only the cell, and wants no second tick.
        let mut expanded = None;
        self.run(&mut expanded, |_| false);
        let cell = expanded?;
        let BestFirst { rule, reached, .. } = self.runner.last_mover();
        Some(Step::new(rule, cell, reached.cost_so_far(cell)))
    }
}

impl std::iter::FusedIterator for Search {}

impl Search {
    /// A search that has queued its start and expanded nothing. O(cells).
    ///
    /// Fails if the algorithm does not [support](Algorithm::supports) the movement rule.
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
            Runner::OneWay(search) | Runner::Jumping(search) => vec![(search, Vec::new())],
            Runner::Bidirectional(both) => both.into_ends().map(End::into_parts).into(),
            Runner::Deepening(rounds) => vec![(rounds.search, Vec::new())],
            Runner::Scripted(script) => vec![(script.search, Vec::new())],
        };
        Self::begin(maze, movement, contestant, spent)
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.progress != Progress::Running
    }

    /// How many expansions it has made, as its [`GoalTest`] counts them.
    pub fn expanded(&self) -> usize {
        let BestFirst { rule, reached, .. } = self.runner.last_mover();
        self.ticks
            - usize::from(rule.goal_test != GoalTest::Expanded && reached.is_closed(rule.goal))
    }

    /// Whether it has ended without learning if there is a path. A search in rounds does so after a
    /// million ticks, and someone's picks may.
    pub fn is_cut_short(&self) -> bool {
        self.progress == Progress::CutShort
    }

    /// The path, once the search has finished with one. O(its length).
    pub fn path(&self) -> Option<Path> {
        let Progress::Found(via) = self.progress else {
            return None;
        };
        let mut sides = self.sides();
        let mut corners: Vec<Cell> = sides.next()?.reached.way_back(via).collect();
        corners.reverse();
        corners.extend(sides.flat_map(|backward| backward.reached.way_back(via).skip(1)));
        Some(Path::through(
            &corners,
            &self.grid,
            self.runner.last_mover().rule.movement,
        ))
    }

    /// Takes one tick, and more for as long as the `log` that is told of them `wants_more`.
    #[inline(always)]
    pub(super) fn run<W: Witness>(&mut self, log: &mut W, wants_more: impl Fn(&W) -> bool) {
        if self.is_finished() {
            return;
        }
        match (self.usual, &mut self.runner) {
            (Some(usual), Runner::OneWay(search) | Runner::Jumping(search)) => {
                self.progress = usual.run(search, &self.grid, &mut self.ticks, log, wants_more);
            }
            _ => {
                while self.step(log).is_some() {
                    if self.is_finished() || !wants_more(log) {
                        break;
                    }
                }
            }
        }
    }

    /// One tick of any search. Returns the cell that it expanded.
    #[inline(never)]
    fn step(&mut self, log: &mut impl Witness) -> Option<Cell> {
        let (grid, rule) = (&*self.grid, self.runner.last_mover().rule);
        let cell;
        self.progress = match &mut self.runner {
            Runner::OneWay(search) => {
                cell = search.expand_next(&rule, &Neighbours(grid), log)?;
                Progress::after(cell, &rule, &search.reached)
            }
            Runner::Jumping(search) => {
                cell = search.expand_next(&rule, &JumpPoints::new(grid, rule.goal), log)?;
                Progress::after(cell, &rule, &search.reached)
            }
            Runner::Bidirectional(both) => {
                cell = both.expand_next(grid, log)?;
                both.progress()
            }
            Runner::Deepening(rounds) => {
                cell = rounds.enter_next(grid, log)?;
                rounds.look_ahead(cell, self.ticks + 1)
            }
            Runner::Scripted(script) => {
                cell = script.expand_next(grid, log)?;
                match Progress::after(cell, &rule, &script.search.reached) {
                    Progress::Running if script.next_pick(grid).is_none() => Progress::CutShort,
                    progress => progress,
                }
            }
        };
        self.ticks += 1;
        log.note(Event::TickEnded {
            cell,
            waiting: self.waiting(),
        });
        Some(cell)
    }

    /// This search from its start, taking these cells in place of its own choices.
    pub(super) fn following(mut self, picks: Arc<[Cell]>) -> Result<Self, Error> {
        let Runner::OneWay(search) = self.runner else {
            return Err(Error::NoReplay);
        };
        let script = Script::new(search, picks);
        if script.next_pick(&self.grid).is_none() {
            self.progress = Progress::CutShort;
        }
        self.runner = Runner::Scripted(script.into());
        Ok(self)
    }

    /// How many cells are queued, or on the route of a search in rounds.
    fn waiting(&self) -> u32 {
        match &self.runner {
            Runner::OneWay(search) | Runner::Jumping(search) => search.reached.queued(),
            Runner::Deepening(rounds) => rounds.route_len,
            _ => self.sides().map(|side| side.reached.queued()).sum(),
        }
    }

    /// A cell's state now. None for a search in rounds, which has looked ahead.
    #[inline(always)]
    pub(super) fn state(&self, cell: Cell, side: Side) -> Option<State> {
        let search = match (&self.runner, side) {
            (Runner::Deepening(_), _) => return None,
            (Runner::Bidirectional(both), _) => &both.ends()[side as usize].search,
            (one_way, Side::Forward) => one_way.last_mover(),
            (_, Side::Backward) => return Some(State::Unseen),
        };
        Some(
            match self
                .grid
                .contains(cell)
                .then(|| search.reached.status(cell))
            {
                Some(Status::Closed(_)) => State::Expanded,
                Some(Status::Queued(_)) => State::Queued,
                Some(Status::Unseen) | None => State::Unseen,
            },
        )
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How each side ranks its cells, in the order of their turns.
    pub(super) fn rules(&self) -> impl Iterator<Item = Rule> {
        self.sides().map(|side| side.rule)
    }

    fn sides(&self) -> impl Iterator<Item = &BestFirst> {
        let (only, ends) = match &self.runner {
            Runner::Bidirectional(both) => (None, &both.ends()[..]),
            one_way => (Some(one_way.last_mover()), &[][..]),
        };
        only.into_iter().chain(ends.iter().map(|end| &end.search))
    }

    fn begin(
        maze: &Maze,
        movement: Movement,
        contestant: Contestant,
        mut spent: Vec<(BestFirst, Vec<u32>)>,
    ) -> Result<Self, Error> {
        if !contestant.algorithm.supports(movement) {
            return Err(Error::NeedsEightWay);
        }
        let mut from = |side| {
            let (search, steps) = spent.pop().unzip();
            let rule = Rule::new(maze, movement, contestant, side);
            (
                BestFirst::new(maze.grid(), rule, search),
                steps.unwrap_or_default(),
            )
        };
        let runner = match contestant.algorithm.describe().method {
            Method::OneWay => Runner::OneWay(from(Side::Forward).0),
            Method::Jumping => Runner::Jumping(from(Side::Forward).0),
            Method::Deepening => Runner::Deepening(Deepening::new(from(Side::Forward).0).into()),
            Method::Bidirectional => {
                let ends = [Side::Forward, Side::Backward].map(from);
                let ends =
                    ends.map(|(search, steps)| End::new(search, maze.grid().layout(), steps));
                Runner::Bidirectional(Box::new(Bidirectional::new(ends)))
            }
        };
        let rule = runner.last_mover().rule;
        Ok(Self {
            grid: maze.shared_grid(),
            usual: Usual::of(&rule, contestant.algorithm.jumps()),
            runner,
            progress: Progress::Running,
            ticks: 0,
        })
    }
}
