//! All the cheapest paths at once.

use super::plan::Plan;
use super::{Cell, Maze, Movement, Records};
use crate::engine::search::{BestFirst, Event, Order, Reached, Space, Spaces, Status, Strategy};
use crate::engine::{Algorithm, Side};

/// An iterator over the cells of a maze that are no dearer to reach than the goal: first outward by
/// Dijkstra, and then back, counting the cheapest paths from each. The answers are ready once it ends.
///
/// ```
/// use pathrace::engine::{CheapestPaths, Maze, Movement};
///
/// let maze: Maze = "S..\n.9.\n..G".parse()?;
/// let mut paths = CheapestPaths::new(&maze, Movement::Four);
/// paths.by_ref().for_each(drop);
/// assert_eq!((paths.number(), paths.cells().len()), (2.0, 8));
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct CheapestPaths {
    plan: Plan,
    search: BestFirst<Records>,
    /// The cells that were expanded and are still to be counted, the dearest last.
    expanded: Vec<Cell>,
    /// For each cell, how many cheapest paths go on from it to the goal.
    onward: Vec<f64>,
    cells: Vec<Cell>,
}

impl CheapestPaths {
    /// O(cells).
    pub fn new(maze: &Maze, movement: Movement) -> Self {
        let plan = Plan::new(maze, movement, Algorithm::Dijkstra.into());
        let mut search = BestFirst::new(plan.memory(None));
        search.start(&plan.space(Side::Forward), &Strategy::by(Order::LowestG));
        Self {
            search,
            plan,
            expanded: Vec::new(),
            onward: vec![0.0; maze.grid().layout().len()],
            cells: Vec::new(),
        }
    }

    /// How many there are. It is exact up to 2⁵³, and infinite past the range of `f64`.
    pub fn number(&self) -> f64 {
        self.onward[self.plan.grid.layout().index(self.plan.journey.start)]
    }

    /// Every cell that lies on one of them.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn count_from(&self, cell: Cell) -> f64 {
        let (space, reached) = (self.plan.space(Side::Forward), &self.search.reached);
        let g = reached.cost_so_far(cell);
        let is_cheapest = |next, cost| matches!(next, Status::Closed(best) if best == g + cost);
        let edges = space.edges_from(cell, reached, &mut |_| {}, is_cheapest);
        let edges = edges.filter(|edge| is_cheapest(reached.status(edge.to), edge.cost));
        edges.fold(f64::from(space.is_goal(cell)), |sum, edge| {
            sum + self.onward[self.plan.grid.layout().index(edge.to)]
        })
    }
}

impl Iterator for CheapestPaths {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        if !self.search.reached.is_closed(self.plan.journey.goal) {
            let mut taken = None;
            self.search.run(
                &self.plan.space(Side::Forward),
                &Strategy::by(Order::LowestG),
                &mut |event| {
                    if let Event::TickEnded { node, .. } = event {
                        taken = Some(node);
                    }
                },
            );
            self.expanded.extend(taken);
            return taken;
        }
        let cell = self.expanded.pop()?;
        let paths = self.count_from(cell);
        self.onward[self.plan.grid.layout().index(cell)] = paths;
        self.cells.extend((paths > 0.0).then_some(cell));
        Some(cell)
    }
}
