//! The true remaining cost of every node, and a heuristic measured against it.

use super::{Audit, Overestimate, SteepEdge};
use crate::engine::node::{Scale, Slots};
use crate::engine::search::{Cost, Progress, Runner, Steps};
use crate::engine::states::States;
use crate::engine::{Error, Heuristic, NodeId, NumberedProblem, Problem};

/// Dijkstra, run backward from the goals. The answers are whole once it has no more [work](Self::work).
/// [`Audit::of`] does it all at once.
pub struct RemainingCosts {
    search: Option<Box<dyn Runner + Send>>,
    /// For each node, its cost plus 1, or 0 if it leads to no goal.
    costs: Vec<Cost>,
    slots: Slots,
    scale: Scale,
}

impl RemainingCosts {
    /// None if the problem has too many states.
    pub fn new(problem: &dyn NumberedProblem) -> Option<Self> {
        Some(Self {
            search: Some(problem.begin_at_the_goals()?),
            costs: vec![0; problem.size()],
            slots: problem.slots(),
            scale: problem.scale(),
        })
    }

    /// Takes up to so many ticks, and says whether there are more.
    pub fn work(&mut self, ticks: usize) -> bool {
        let mut steps = Steps {
            taken: Vec::new(),
            most: ticks,
        };
        self.search
            .iter_mut()
            .for_each(|search| search.take(&mut steps));
        for (node, cost) in steps.taken {
            *self.slots.get_mut(&mut self.costs, node) = cost + 1;
        }
        self.search
            .take_if(|search| search.progress() != Progress::Running);
        self.search.is_some()
    }

    /// The cost of an optimal path from a node to a goal, if there is a path.
    pub fn get(&self, node: NodeId) -> Option<f64> {
        Some(
            self.scale
                .value(self.slots.get(&self.costs, node)?.checked_sub(1)?),
        )
    }

    /// Whether an `h` is above a node's true remaining cost by more than rounding.
    pub fn is_below(&self, node: NodeId, h: f64) -> bool {
        // With roots in it, a great cost is known only to one part in ten million.
        let is_rough = |cost: f64| {
            self.scale
                .has_roots_up_to
                .is_some_and(|limit| self.scale.cost(cost) >= limit)
        };
        self.get(node)
            .is_some_and(|cost| h > cost + if is_rough(cost) { 1e-7 * cost } else { 1e-9 })
    }

    /// The audit of each node and of the moves from it, for [`Audit::merge`] to add up.
    pub fn audits(
        &self,
        problem: &dyn NumberedProblem,
        heuristic: Heuristic,
    ) -> impl Iterator<Item = Audit> {
        // Each `h` is needed once for each move into its node.
        let mut known: Vec<Option<f64>> = Vec::new();
        let mut h = move |node| {
            *self
                .slots
                .get_mut(&mut known, node)
                .get_or_insert_with(|| problem.h(heuristic, node))
        };
        problem.nodes().map(move |node| {
            let own = h(node);
            let remaining = self.get(node).filter(|_| self.is_below(node, own));
            let highest = remaining.map(|remaining| Overestimate {
                node,
                h: own,
                remaining,
            });
            let mut audit = Audit {
                highest,
                steepest: None,
                at_a_goal: highest.filter(|_| problem.is_goal(node)),
            };
            for (to, cost) in problem.moves(node) {
                let (drop, cost) = (self.without_noise(own - h(to)), self.scale.value(cost));
                let steepest = (drop > cost + 1e-9 + 1e-13 * own).then_some(SteepEdge {
                    from: node,
                    to,
                    drop,
                    cost,
                });
                audit.merge(Audit {
                    steepest,
                    ..Audit::default()
                });
            }
            audit
        })
    }

    /// A difference of decimals is a decimal, whatever floats make of it.
    fn without_noise(&self, difference: f64) -> f64 {
        match self.scale.has_roots_up_to {
            Some(_) => difference,
            None => (difference * self.scale.unit as f64).round() / self.scale.unit as f64,
        }
    }
}

impl Audit {
    /// The audit of one of a problem's heuristics, unless it has too many states.
    pub fn of_heuristic(problem: &dyn NumberedProblem, heuristic: Heuristic) -> Option<Self> {
        let (mut costs, mut audit) = (RemainingCosts::new(problem)?, Self::default());
        while costs.work(4096) {}
        costs
            .audits(problem, heuristic)
            .for_each(|own| audit.merge(own));
        Some(audit)
    }
}

impl<State> Audit<State> {
    /// Whether a problem's `h` is admissible and consistent. It looks at every state that can be reached, and
    /// fails if there are over half a million, or if a cost or an `h` is over a million.
    pub fn of(problem: impl Problem<State = State>) -> Result<Self, Error> {
        if let Some(numbered) = problem.numbered() {
            let audit = Audit::of_heuristic(numbered.problem, Heuristic::Automatic);
            return Ok(audit.ok_or(Error::TooManyStates)?.map(numbered.state));
        }
        let states = States::new(problem);
        Ok(states
            .graph(true)?
            .audit(Heuristic::H1)
            .map(|node| states.state(node)))
    }
}
