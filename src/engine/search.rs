use super::contestant::Order;
use super::jump;
use super::meeting::Meeting;
use super::sweep::{Plan, Sweep};
use super::{Algorithm, Cell, Contestant, Error, Maze, Movement, Path};

/// A search under way: an iterator that expands one cell for each item.
///
/// It ends with the step that expands the goal, or that leaves nothing queued. A bidirectional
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
    forward: Sweep,
    backward: Option<Sweep>,
    /// Who expands next.
    turn: Side,
    meeting: Option<Meeting>,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Running,
    /// The path runs through this cell: the goal, or where the two sides met.
    Found(Cell),
    NoPath,
}

/// One expansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell that was expanded.
    pub cell: Cell,
    /// The side that expanded it.
    pub side: Side,
}

/// The end that a search spreads from. Only bidirectional searches have a backward side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the start.
    Forward,
    /// From the goal.
    Backward,
}

impl Iterator for Search {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.progress != Progress::Running {
            return None;
        }
        if self.backward.is_some() {
            return self.step_from_either_end();
        }
        // The two that do the most work each get a copy of the step, compiled for their order alone.
        match self.forward.plan.order {
            Order::LowestG => self.step_forward(Order::LowestG),
            Order::LowestF => self.step_forward(Order::LowestF),
            order => self.step_forward(order),
        }
    }
}

impl std::iter::FusedIterator for Search {}

impl Search {
    /// A search that has queued its start and expanded nothing. O(cells).
    ///
    /// Fails if the algorithm does not [support](Algorithm::supports) the movement rule.
    pub fn new(maze: &Maze, movement: Movement, contestant: Contestant) -> Result<Self, Error> {
        Self::begin(maze, movement, contestant, None, None)
    }

    /// Like [`Search::new`], in this search's memory. O(1) when the grid has the same size.
    pub fn restart(
        self,
        maze: &Maze,
        movement: Movement,
        contestant: Contestant,
    ) -> Result<Self, Error> {
        Self::begin(
            maze,
            movement,
            contestant,
            Some(self.forward),
            self.backward,
        )
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.progress != Progress::Running
    }

    /// The path, once the search has finished with one. O(its length).
    pub fn path(&self) -> Option<Path> {
        let Progress::Found(via) = self.progress else {
            return None;
        };
        let mut corners: Vec<Cell> = self.forward.ancestry(via).collect();
        corners.reverse();
        if let Some(backward) = &self.backward {
            corners.extend(backward.ancestry(via).skip(1));
        }
        Some(Path::through(&corners, &self.forward.grid))
    }

    fn begin(
        maze: &Maze,
        movement: Movement,
        contestant: Contestant,
        spent_forward: Option<Sweep>,
        spent_backward: Option<Sweep>,
    ) -> Result<Self, Error> {
        if !contestant.algorithm.supports(movement) {
            return Err(Error::NeedsEightWay);
        }
        let sweep =
            |side, spent| Sweep::new(maze, Plan::new(maze, movement, contestant, side), spent);
        Ok(Self {
            forward: sweep(Side::Forward, spent_forward),
            backward: (contestant.algorithm.is_bidirectional())
                .then(|| sweep(Side::Backward, spent_backward)),
            turn: Side::Forward,
            meeting: None,
            progress: Progress::Running,
        })
    }

    #[inline(always)]
    fn step_forward(&mut self, order: Order) -> Option<Step> {
        let sweep = &mut self.forward;
        let cell = sweep.take(order)?;
        if cell == sweep.plan.target {
            self.progress = Progress::Found(cell);
        } else {
            match sweep.plan.contestant.algorithm {
                Algorithm::Jps => jump::queue_jump_points(sweep, cell),
                _ => sweep.queue_neighbours(order, cell),
            }
            if sweep.waiting == 0 {
                self.progress = Progress::NoPath;
            }
        }
        let side = Side::Forward;
        Some(Step { cell, side })
    }

    fn step_from_either_end(&mut self) -> Option<Step> {
        let (side, backward) = (self.turn, self.backward.as_mut()?);
        let (mover, other) = match side {
            Side::Forward => (&mut self.forward, backward),
            Side::Backward => (backward, &mut self.forward),
        };
        self.turn = other.plan.side;

        let order = mover.plan.order;
        let cell = mover.take(order)?;
        if cell == mover.plan.target {
            self.meeting = Meeting::better(self.meeting, cell, mover, other);
        } else {
            mover.queue_neighbours(order, cell);
        }
        for &reached in &mover.queued {
            self.meeting = Meeting::better(self.meeting, reached, mover, other);
        }
        self.progress = match self.meeting {
            Some(meeting) if meeting.is_final(mover, other) => Progress::Found(meeting.cell),
            None if mover.waiting == 0 => Progress::NoPath,
            _ => Progress::Running,
        };
        Some(Step { cell, side })
    }

    #[inline]
    pub(super) fn sweep(&self, side: Side) -> &Sweep {
        match (side, &self.backward) {
            (Side::Backward, Some(backward)) => backward,
            _ => &self.forward,
        }
    }

    /// How many cells are queued, on both sides together.
    #[inline]
    pub(super) fn waiting(&self) -> u32 {
        self.forward.waiting + self.backward.as_ref().map_or(0, |sweep| sweep.waiting)
    }
}
