//! Someone else's run of a search. It is our loop, except that they pick each cell.

use super::{Plan, script};
use crate::engine::grid::Records;
use crate::engine::grid::cost::ExactCost;
use crate::engine::search::{BestFirst, Cost, Event, HUNDREDTHS, Reached, Requeue, Status};
use crate::engine::{Cell, Contestant, Error, Maze, Movement, Side};

/// Judges picks one by one. A pick is legal if it is queued and no queued cell is strictly better, so
/// neither the order of neighbours nor the tie rule can make it wrong.
///
/// ```
/// use pathrace::engine::{Algorithm, Cell, Fault, Maze, Movement, Replay};
///
/// let maze: Maze = "S9G\n...".parse()?;
/// let mut replay = Replay::new(&maze, Movement::Four, Algorithm::Dijkstra.into())?;
/// assert_eq!(replay.take(maze.start()), Ok(()));
/// assert_eq!(
///     replay.take(Cell::new(0, 1)),
///     Err(Fault::Passed { better: Cell::new(1, 0), numbers: [9.0, 1.0] })
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    plan: Plan,
    search: BestFirst<Records>,
    /// For each cell, the last tick that queued it or took it.
    last_ticks: Vec<u32>,
}

/// Why a pick is not legal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// The cell is off the grid.
    Outside,
    /// The cell is a wall.
    Wall,
    /// No expansion so far has queued the cell.
    NotQueued,
    /// The cell was expanded in this earlier tick.
    TakenBefore(usize),
    /// The goal has been taken, so the search is over.
    AfterGoal,
    /// Another queued cell comes first.
    Passed {
        /// The best of them.
        better: Cell,
        /// The priorities of the pick and of the better cell. For BFS and DFS, the ticks that queued them.
        numbers: [f64; 2],
    },
}

/// Priorities nearer than this are a tie. Roots are rounded, here and in anyone's floats.
const ROUNDING: Cost = HUNDREDTHS / 2;

impl Replay {
    /// A replay with the start queued. Fails unless the algorithm [allows one](crate::engine::Algorithm::can_replay),
    /// and it has a visited set.
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Result<Self, Error> {
        if !contestant.algorithm.can_replay() || contestant.is_tree_search() {
            return Err(Error::NoReplay);
        }
        let plan = Plan::new(maze, movement, contestant);
        Ok(Self {
            search: plan.start(Side::Forward, None),
            last_ticks: vec![0; plan.grid.layout().len()],
            plan,
        })
    }

    /// The same with a common mistake: a queued cell keeps the first route that was found to it.
    #[must_use]
    pub fn dropping_cheaper_routes(mut self) -> Self {
        self.plan.strategy.requeue = Requeue::Never;
        self
    }

    /// Expands the cell if that is legal, and otherwise changes nothing.
    pub fn take(&mut self, cell: Cell) -> Result<(), Fault> {
        self.judge(cell)?;
        let (layout, tick) = (self.plan.grid.layout(), self.search.ticks as u32 + 1);
        script::expand(&mut self.search, &self.plan, cell, &mut |event| {
            if let Event::Expanded(cell) | Event::Queued(cell) = event {
                self.last_ticks[layout.index(cell)] = tick;
            }
        });
        Ok(())
    }

    /// Whether the cell would be a legal pick now.
    pub fn judge(&mut self, cell: Cell) -> Result<(), Fault> {
        let (plan, reached) = (&self.plan, &self.search.reached);
        let g = match cell {
            _ if reached.is_closed(plan.journey.goal) => return Err(Fault::AfterGoal),
            _ if !plan.grid.contains(cell) => return Err(Fault::Outside),
            _ if plan.grid.get(cell).is_wall() => return Err(Fault::Wall),
            _ => match reached.status(cell) {
                Status::Unseen => return Err(Fault::NotQueued),
                Status::Closed(_) => return Err(Fault::TakenBefore(self.last_tick(cell))),
                Status::Queued(g) => g,
            },
        };
        let frontier = &mut self.search.frontier;
        let best = frontier.peek(plan.strategy.queue_kind(), |cell| reached.is_closed(cell));
        let best = best.ok_or(Fault::NotQueued)?;
        let (better, space) = (best.node(), plan.space(Side::Forward));
        let exact_g = |cell| ExactCost::from_units(reached.cost_so_far(cell));
        let priority = |cell| plan.priority(Side::Forward, cell, exact_g(cell));
        let is_passed = match priority(cell) {
            Some(_) => {
                plan.strategy.rank(&space, cell, g).priority > (best.priority() + ROUNDING).into()
            }
            None => self.last_tick(cell) != self.last_tick(better),
        };
        if is_passed {
            let number = |cell| priority(cell).unwrap_or(self.last_tick(cell) as f64);
            let numbers = [cell, better].map(number);
            return Err(Fault::Passed { better, numbers });
        }
        Ok(())
    }

    /// The tick that last queued a cell, if it is waiting.
    pub fn queued_in(&self, cell: Cell) -> Option<usize> {
        let is_queued = |cell| matches!(self.search.reached.status(cell), Status::Queued(_));
        (self.plan.grid.contains(cell) && is_queued(cell)).then(|| self.last_tick(cell))
    }

    /// How many cells are waiting.
    pub fn queue_len(&self) -> usize {
        self.search.reached.queued() as usize
    }

    fn last_tick(&self, cell: Cell) -> usize {
        self.last_ticks[self.plan.grid.layout().index(cell)] as usize
    }
}
