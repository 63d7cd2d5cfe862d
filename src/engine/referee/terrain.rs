//! A maze or a graph as a space of numbered nodes that has no goal.

use super::Habits;
use super::ledger::Ledger;
use crate::engine::graph::GraphSpace;
use crate::engine::grid::cost::ExactCost;
use crate::engine::maze_search::Plan;
use crate::engine::search::{Cost, Edge, EventSink, HUNDREDTHS, Priority, Reached, Space, Status};
use crate::engine::{Cell, Contestant, Movement, NodeId, Problem, Side, Ties};

#[derive(Debug)]
pub(super) enum Terrain {
    Maze(Plan),
    Graph(GraphSpace),
}

impl Terrain {
    pub fn new(problem: &Problem, movement: Movement, search: Contestant, habits: Habits) -> Self {
        match problem {
            Problem::Graph(graph) => Self::Graph(GraphSpace {
                graph: graph.clone(),
                contestant: search.in_effect(),
            }),
            Problem::Maze(maze) => {
                let mut plan = Plan::new(maze, movement, search);
                plan.journey.goal = habits.aims_at.unwrap_or(maze.goal());
                // The backward side of a search is the one that pays for the cell that it leaves.
                plan.journey.side = if habits.pays_for_cell_left {
                    Side::Backward
                } else {
                    Side::Forward
                };
                Self::Maze(plan)
            }
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Maze(plan) => plan.grid.area(),
            Self::Graph(space) => space.graph.nodes().len(),
        }
    }

    pub fn start(&self) -> u32 {
        match self {
            Self::Maze(plan) => number(plan, plan.journey.start),
            Self::Graph(space) => space.graph.start().index() as u32,
        }
    }

    /// Priorities nearer than this are a tie. On a maze roots are rounded, here and in anyone's floats.
    pub fn rounding(&self) -> Priority {
        match self {
            Self::Maze(_) => (HUNDREDTHS / 2).into(),
            Self::Graph(_) => 0,
        }
    }

    /// A cost as people count it.
    pub fn value(&self, cost: Cost) -> f64 {
        match self {
            Self::Maze(_) => ExactCost::from_units(cost).value(),
            Self::Graph(_) => crate::engine::graph::value(cost),
        }
    }

    pub fn h_value(&self, node: u32) -> f64 {
        match self {
            Self::Maze(plan) => plan.space(Side::Forward).estimate(cell(plan, node)).value(),
            Self::Graph(_) => self.value(self.h(node) / HUNDREDTHS),
        }
    }
}

fn number(plan: &Plan, cell: Cell) -> u32 {
    u32::from(cell.row) * plan.grid.cols() as u32 + u32::from(cell.col)
}

fn cell(plan: &Plan, node: u32) -> Cell {
    let cols = plan.grid.cols() as u32;
    Cell::new((node / cols) as u16, (node % cols) as u16)
}

impl Space<Ledger> for Terrain {
    fn start(&self) -> u32 {
        self.start()
    }

    fn is_goal(&self, _: u32) -> bool {
        false
    }

    fn h(&self, node: u32) -> Cost {
        match self {
            Self::Maze(plan) => plan.space(Side::Forward).h(cell(plan, node)),
            Self::Graph(space) => space.h(NodeId::numbered(node)),
        }
    }

    fn place_in(&self, _: Ties, _: u32) -> Cost {
        0
    }

    fn edges_from<Sink: EventSink<u32>, Test: Fn(Status, Cost) -> bool>(
        &self,
        node: u32,
        ledger: &Ledger,
        _: &mut Sink,
        test: Test,
    ) -> impl Iterator<Item = Edge<Ledger>> + use<Sink, Test> {
        let mut passing = Vec::new();
        let mut consider = |to: u32, cost: Cost| {
            ledger.count_way_in(to);
            passing.extend(test(ledger.status(to), cost).then_some(Edge {
                to,
                cost,
                came_from: (),
            }));
        };
        match self {
            Self::Maze(plan) => plan
                .space(Side::Forward)
                .steps_from(cell(plan, node))
                .for_each(|(to, cost)| consider(number(plan, to), cost)),
            Self::Graph(space) => space
                .steps_from(node)
                .for_each(|(to, cost)| consider(to, cost)),
        }
        passing.into_iter()
    }
}
