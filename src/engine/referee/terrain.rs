//! A maze or a graph as a space of numbered nodes that has no goal.

use super::Habits;
use super::ledger::Ledger;
use crate::engine::graph::GraphSpace;
use crate::engine::grid::cost::{ExactCost, STRAIGHT};
use crate::engine::maze_search::Plan;
use crate::engine::search::{Cost, Edge, EventSink, HUNDREDTHS, Priority, Space, Status};
use crate::engine::{Cell, Contestant, Movement, NodeId, Side, Ties, World};

#[derive(Debug)]
pub(super) struct Terrain {
    ground: Ground,
    adds_h_to_g: bool,
}

#[derive(Debug)]
enum Ground {
    Maze(Plan),
    Graph(GraphSpace),
}

impl Terrain {
    pub fn new(problem: &World, movement: Movement, search: Contestant, habits: Habits) -> Self {
        let ground = match problem {
            World::Graph(graph) => Ground::Graph(GraphSpace {
                graph: graph.clone(),
                contestant: search.in_effect(),
            }),
            World::Maze(maze) => {
                let mut plan = Plan::new(maze, movement, search);
                plan.journey.goal = habits.aims_at.unwrap_or(maze.goal());
                // The backward side of a search is the one that pays for the cell that it leaves.
                plan.journey.side = if habits.pays_for_cell_left {
                    Side::Backward
                } else {
                    Side::Forward
                };
                Ground::Maze(plan)
            }
        };
        Self {
            ground,
            adds_h_to_g: habits.adds_h_to_g,
        }
    }

    pub fn size(&self) -> usize {
        match &self.ground {
            Ground::Maze(plan) => plan.grid.area(),
            Ground::Graph(space) => space.graph.nodes().len(),
        }
    }

    pub fn start(&self) -> u32 {
        match &self.ground {
            Ground::Maze(plan) => number(plan, plan.journey.start),
            Ground::Graph(space) => space.graph.start().index() as u32,
        }
    }

    /// Priorities nearer than this are a tie. On a maze roots are rounded, here and in anyone's floats.
    pub fn rounding(&self) -> Priority {
        match &self.ground {
            Ground::Maze(_) => (HUNDREDTHS / 2).into(),
            Ground::Graph(_) => 0,
        }
    }

    /// A cost as people count it.
    pub fn value(&self, cost: Cost) -> f64 {
        match &self.ground {
            // With an `h` in it, a cost is no longer a number of steps.
            Ground::Maze(_) if self.adds_h_to_g => cost as f64 / STRAIGHT as f64,
            Ground::Maze(_) => ExactCost::from_units(cost).value(),
            Ground::Graph(_) => crate::engine::graph::value(cost),
        }
    }

    /// The edges out of a node, each as its end and what it adds to `g`.
    pub fn steps_from(&self, node: u32) -> Vec<(u32, Cost)> {
        match &self.ground {
            Ground::Maze(plan) => {
                let space = plan.space(Side::Forward);
                let steps = space.steps_from(cell(plan, node));
                steps.map(|(to, cost)| (number(plan, to), cost)).collect()
            }
            Ground::Graph(space) => space.steps_from(node).collect(),
        }
    }

    pub fn h_value(&self, node: u32) -> f64 {
        match &self.ground {
            Ground::Maze(plan) => plan.space(Side::Forward).estimate(cell(plan, node)).value(),
            Ground::Graph(_) => self.value(self.h(node) / HUNDREDTHS),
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
        match &self.ground {
            Ground::Maze(plan) => plan.space(Side::Forward).h(cell(plan, node)),
            Ground::Graph(space) => space.h(NodeId::numbered(node)),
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
        _: Test,
    ) -> impl Iterator<Item = Edge<Ledger>> + use<Sink, Test> {
        let steps = self.steps_from(node);
        steps.iter().for_each(|&(to, _)| ledger.count_way_in(to));
        let extra = if self.adds_h_to_g {
            self.h(node) / HUNDREDTHS
        } else {
            0
        };
        steps.into_iter().map(move |(to, cost)| Edge {
            to,
            cost: cost + extra,
            came_from: (),
        })
    }
}
