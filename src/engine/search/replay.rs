//! Someone else's run of a search. It is the usual loop, except that they pick each cell.

use std::sync::Arc;

use super::best_first::BestFirst;
use super::graph::Neighbours;
use super::reached::Status;
use super::rule::{Requeue, Rule};
use super::{Contestant, Event, Side, Witness};
use crate::engine::world::Layout;
use crate::engine::world::cost::{Cost, ExactCost, HUNDREDTHS};
use crate::engine::{Cell, Error, Grid, Maze, Movement};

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
    grid: Arc<Grid>,
    search: BestFirst,
    stamps: Stamps,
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
    /// A replay with the start queued. Fails unless the algorithm [allows one](super::Algorithm::can_replay).
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Result<Self, Error> {
        if !contestant.algorithm.can_replay() {
            return Err(Error::NoReplay);
        }
        let (rule, layout) = (
            Rule::new(maze, movement, contestant, Side::Forward),
            maze.grid().layout(),
        );
        Ok(Self {
            grid: maze.shared_grid(),
            search: BestFirst::new(maze.grid(), rule, None),
            stamps: Stamps {
                layout,
                ticks: vec![0; layout.len()],
                now: 0,
            },
        })
    }

    /// The same with a common mistake: a queued cell keeps the first route that was found to it.
    #[must_use]
    pub fn dropping_cheaper_routes(mut self) -> Self {
        self.search.rule.requeue = Requeue::Never;
        self
    }

    /// Expands the cell if that is legal, and otherwise changes nothing.
    pub fn take(&mut self, cell: Cell) -> Result<(), Fault> {
        self.judge(cell)?;
        let rule = self.search.rule;
        self.search
            .expand(cell, &rule, &Neighbours(&self.grid), &mut self.stamps);
        Ok(())
    }

    /// Whether the cell would be a legal pick now.
    pub fn judge(&mut self, cell: Cell) -> Result<(), Fault> {
        let BestFirst {
            rule,
            frontier,
            reached,
        } = &mut self.search;
        let g = match cell {
            _ if reached.is_closed(rule.goal) => return Err(Fault::AfterGoal),
            _ if !self.grid.contains(cell) => return Err(Fault::Outside),
            _ if self.grid.get(cell).is_wall() => return Err(Fault::Wall),
            _ => match reached.status(cell) {
                Status::Unseen => return Err(Fault::NotQueued),
                Status::Closed(_) => return Err(Fault::TakenBefore(self.stamps.of(cell))),
                Status::Queued(g) => g,
            },
        };
        let best = frontier
            .peek(rule.discipline(), |cell| reached.is_closed(cell))
            .ok_or(Fault::NotQueued)?;
        let better = best.cell();
        let priority = |cell| rule.priority(cell, ExactCost::from_units(reached.cost_so_far(cell)));
        let is_passed = match priority(cell) {
            Some(_) => rule.rank(cell, g).priority > best.priority() + ROUNDING,
            None => self.stamps.of(cell) != self.stamps.of(better),
        };
        if is_passed {
            let numbers =
                [cell, better].map(|it| priority(it).unwrap_or(self.stamps.of(it) as f64));
            return Err(Fault::Passed { better, numbers });
        }
        Ok(())
    }

    /// The tick that last queued a cell, if it is waiting.
    pub fn queued_in(&self, cell: Cell) -> Option<usize> {
        (self.grid.contains(cell) && self.search.reached.is_queued(cell))
            .then(|| self.stamps.of(cell))
    }

    /// How many cells are waiting.
    pub fn queue_len(&self) -> usize {
        self.search.reached.queued() as usize
    }
}

/// For each cell, the last tick that queued it or took it.
#[derive(Clone, Debug)]
struct Stamps {
    layout: Layout,
    ticks: Vec<u32>,
    now: u32,
}

impl Stamps {
    fn of(&self, cell: Cell) -> usize {
        self.ticks[self.layout.index(cell)] as usize
    }
}

impl Witness for Stamps {
    fn note(&mut self, event: Event) {
        let cell = match event {
            Event::Expanded(cell) => {
                self.now += 1;
                cell
            }
            Event::Queued(edge) => edge.to,
            _ => return,
        };
        self.ticks[self.layout.index(cell)] = self.now;
    }
}

/// A list of picks as a search that can be recorded. It follows them, legal or not, as far as they
/// are cells that it has reached.
#[derive(Clone, Debug)]
pub(super) struct Script {
    pub search: BestFirst,
    picks: Arc<[Cell]>,
    done: usize,
}

impl Script {
    pub fn new(search: BestFirst, picks: Arc<[Cell]>) -> Self {
        Self {
            search,
            picks,
            done: 0,
        }
    }

    pub fn next_pick(&self, grid: &Grid) -> Option<Cell> {
        let is_reached = |&cell: &Cell| grid.contains(cell) && self.search.reached.is_seen(cell);
        self.picks.get(self.done).copied().filter(is_reached)
    }

    #[inline(never)]
    pub fn expand_next(&mut self, grid: &Grid, log: &mut impl Witness) -> Option<Cell> {
        let cell = self.next_pick(grid)?;
        self.done += 1;
        if self.search.reached.is_closed(cell) {
            log.note(Event::Repeated);
        } else {
            let rule = self.search.rule;
            self.search.expand(cell, &rule, &Neighbours(grid), log);
        }
        Some(cell)
    }
}
