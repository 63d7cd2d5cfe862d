//! Is a heuristic admissible, and is it consistent? The engine finds the faults, and this puts them in words.

use pathrace::engine::{Audit, Cell, Heuristic, Maze, Movement, RemainingCosts, SpaceKind, World};

use super::job::{exhaust, pause};
use super::space::{Node, Nodes, Terms};
use super::verdict::{Sentence, sentence};
use super::words::Table;

/// The audits of some heuristics, on one maze or graph.
pub struct Audits {
    problem: World,
    movement: Movement,
    heuristics: Vec<Heuristic>,
    audits: Vec<Audit<Node>>,
    remaining: Remaining,
    /// For each heuristic, whether it is anywhere above each other one.
    is_above: Vec<Vec<bool>>,
}

enum Remaining {
    Maze(Box<RemainingCosts>),
    Graph(Vec<Option<f64>>),
}

/// The one name that a heuristic has here: never `Automatic`.
pub fn resolved(heuristic: Heuristic, problem: &World, movement: Movement) -> Heuristic {
    match problem {
        World::Maze(maze) if maze.formula(heuristic).is_none() => heuristic.under(movement),
        World::Maze(_) => heuristic,
        World::Graph(_) => Heuristic::OWN[heuristic.own_number().unwrap_or(0)],
    }
}

/// The formulas or tables that it has been given.
pub fn own_heuristics(problem: &World) -> impl Iterator<Item = Heuristic> {
    Heuristic::OWN
        .into_iter()
        .filter(move |&own| match problem {
            World::Maze(maze) => maze.formula(own).is_some(),
            World::Graph(graph) => graph.has_table(own),
        })
}

pub async fn audit(problem: World, movement: Movement, wanted: Vec<Heuristic>) -> Audits {
    let mut heuristics = Vec::new();
    for heuristic in wanted
        .into_iter()
        .map(|heuristic| resolved(heuristic, &problem, movement))
    {
        heuristics.extend((!heuristics.contains(&heuristic)).then_some(heuristic));
    }
    let (remaining, audits) = match &problem {
        World::Maze(maze) => audit_maze(maze, movement, &heuristics).await,
        World::Graph(graph) => (
            Remaining::Graph(graph.remaining_costs()),
            heuristics
                .iter()
                .map(|&table| graph.audit(table).map(Node::from))
                .collect(),
        ),
    };
    let mut is_above = vec![vec![false; heuristics.len()]; heuristics.len()];
    // Only admissible heuristics are compared.
    let compared: Vec<usize> = (0..audits.len())
        .filter(|&nth| audits[nth].is_admissible())
        .collect();
    for (node, nth) in problem
        .free_nodes()
        .zip(1_usize..)
        .take_while(|_| compared.len() > 1)
    {
        let values: Vec<f64> = compared
            .iter()
            .map(|&own| problem.h(heuristics[own], movement, node))
            .collect();
        for (&one, higher) in compared.iter().zip(&values) {
            compared
                .iter()
                .zip(&values)
                .for_each(|(&other, lower)| is_above[one][other] |= higher - lower > 1e-7);
        }
        if nth.is_multiple_of(CELLS_IN_A_SLICE) {
            pause().await;
        }
    }
    Audits {
        problem,
        movement,
        heuristics,
        audits,
        remaining,
        is_above,
    }
}

const CELLS_IN_A_SLICE: usize = 1024;

async fn audit_maze(
    maze: &Maze,
    movement: Movement,
    heuristics: &[Heuristic],
) -> (Remaining, Vec<Audit<Node>>) {
    let (mut costs, mut audits) = (RemainingCosts::new(maze, movement), Vec::new());
    exhaust(&mut costs).await;
    let rows_in_a_slice = CELLS_IN_A_SLICE.div_ceil(maze.grid().cols());
    for &heuristic in heuristics {
        let mut audit = Audit::default();
        for row in 0..maze.grid().rows() {
            audit.merge(costs.audit_row(heuristic, row as u16));
            if (row + 1).is_multiple_of(rows_in_a_slice) {
                pause().await;
            }
        }
        audits.push(audit.map(Node::from));
    }
    (Remaining::Maze(costs.into()), audits)
}

impl Audits {
    /// Only the command lists them all.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn heuristics(&self) -> &[Heuristic] {
        &self.heuristics
    }

    pub fn of(&self, heuristic: Heuristic) -> Option<&Audit<Node>> {
        Some(&self.audits[self.place_of(heuristic)?])
    }

    /// A node's `h`, and its true remaining cost if a goal can be reached from it.
    pub fn at(&self, heuristic: Heuristic, node: Node) -> (f64, Option<f64>) {
        let remaining = match &self.remaining {
            Remaining::Maze(costs) => node.cell().and_then(|cell| costs.get(cell)),
            Remaining::Graph(costs) => node.id().and_then(|id| costs[id.index()]),
        };
        (self.problem.h(heuristic, self.movement, node), remaining)
    }

    pub fn is_too_high(&self, heuristic: Heuristic, node: Node) -> bool {
        let (h, remaining) = self.at(heuristic, node);
        match (&self.remaining, node) {
            (Remaining::Maze(costs), Node::Cell(cell)) => costs.is_below(cell, h),
            _ => remaining.is_some_and(|remaining| h > remaining + 1e-7),
        }
    }

    /// Whether it is admissible, whether it is consistent, and which others it dominates or is dominated by.
    pub fn sentences(&self, heuristic: Heuristic) -> Vec<Sentence> {
        let Some(own) = self.place_of(heuristic) else {
            return Vec::new();
        };
        let (audit, space, name) = (&self.audits[own], self.problem.kind(), |node| {
            self.problem.name(node)
        });
        let (title, whole) = (title(self.heuristics[own]), space.whole());
        let admissible = match audit.highest {
            None => sentence(
                format!("{title} is admissible on this {whole}"),
                ": it is nowhere above the true remaining cost.",
            ),
            Some(fault) => {
                let [h, remaining] = space.told_apart([fault.h, fault.remaining]);
                sentence(
                    format!("{title} is not admissible on this {whole}"),
                    format!(
                        ": at {} it is {h}, and the true remaining cost is only {remaining}.",
                        name(fault.node)
                    ),
                )
            }
        };
        let edge = if space == SpaceKind::Maze {
            "step"
        } else {
            "edge"
        };
        let consistent = match (audit.steepest, audit.at_a_goal) {
            (Some(steep), _) => {
                let [drop, cost] = space.told_apart([steep.drop, steep.cost]);
                sentence(
                    "It is not consistent",
                    format!(
                        ": from {} to {} it drops by {drop}, and that {edge} costs {cost}.",
                        name(steep.from),
                        name(steep.to)
                    ),
                )
            }
            (None, Some(goal)) => sentence(
                "It is not consistent",
                format!(
                    ": at the goal {} it is {}, and not 0.",
                    name(goal.node),
                    space.amount(goal.h)
                ),
            ),
            (None, None) => sentence(
                "It is consistent",
                format!(": along no {edge} does it drop by more than the {edge} costs."),
            ),
        };
        let others = (0..self.audits.len()).filter(|&other| {
            other != own && audit.is_admissible() && self.audits[other].is_admissible()
        });
        let lacks_h = self
            .problem
            .graph()
            .is_some_and(|graph| !graph.has_table(heuristic));
        let caution = lacks_h.then(|| {
            sentence(
                "The graph has no h",
                ", so h is 0 at every node. Greedy then has nothing to go by, and A* is Dijkstra.",
            )
        });
        caution
            .into_iter()
            .chain([admissible, consistent])
            .chain(others.map(|other| self.dominance(own, other)))
            .collect()
    }

    /// Each node of a graph, with its `h` and its true remaining cost.
    pub fn table(&self, heuristic: Heuristic) -> Table {
        let headings = [
            "Node",
            resolved(heuristic, &self.problem, self.movement).title(),
            "True cost",
            "Too high",
        ]
        .map(String::from);
        let row = |node: Node| {
            let [h, remaining] = self.amounts(heuristic, node);
            vec![
                self.problem.name(node),
                h,
                remaining,
                if self.is_too_high(heuristic, node) {
                    "yes"
                } else {
                    ""
                }
                .into(),
            ]
        };
        [headings.into()]
            .into_iter()
            .chain(self.problem.free_nodes().map(row))
            .collect()
    }

    /// The two numbers of [`Self::at`] as they are shown.
    pub fn amounts(&self, heuristic: Heuristic, node: Node) -> [String; 2] {
        let ((h, remaining), space) = (self.at(heuristic, node), self.problem.kind());
        [
            space.amount(h),
            remaining.map_or("∞".into(), |remaining| space.amount(remaining)),
        ]
    }

    /// What there is to say of one cell.
    pub fn remark(&self, heuristic: Heuristic, cell: Cell) -> String {
        let [h, remaining] = self.amounts(heuristic, cell.into());
        match self.problem.is_wall(cell.into()) {
            true => format!("{cell} is a wall."),
            false => format!("At {cell}, h is {h} and the true remaining cost is {remaining}."),
        }
    }

    fn place_of(&self, heuristic: Heuristic) -> Option<usize> {
        self.heuristics
            .iter()
            .position(|&own| own == resolved(heuristic, &self.problem, self.movement))
    }

    fn dominance(&self, own: usize, other: usize) -> Sentence {
        let name = title(self.heuristics[other]);
        match (self.is_above[own][other], self.is_above[other][own]) {
            (true, false) => sentence(
                format!("It dominates {name}"),
                ": both are admissible, and it is never lower.",
            ),
            (false, true) => sentence(
                format!("It is dominated by {name}"),
                ", which is admissible too and never lower.",
            ),
            (true, true) => sentence(
                format!("Neither it nor {name} dominates"),
                ": each is the higher one somewhere.",
            ),
            (false, false) => sentence(format!("It is equal to {name}"), " everywhere."),
        }
    }
}

/// `h1`, or `Manhattan distance`.
fn title(heuristic: Heuristic) -> String {
    format!(
        "{}{}",
        heuristic.title(),
        if heuristic.own_number().is_some() {
            ""
        } else {
            " distance"
        }
    )
}
