//! A program's own problems. A state gets its number when it is first reached.

mod named;
mod numbering;
mod unfolding;

use std::cell::RefCell;

use numbering::Numbering;
pub(super) use unfolding::Unfolding;

use super::node::Scale;
use super::search::Cost;
use super::{Contestant, Error, Graph, GraphBuilder, Heuristic, NodeId, Problem, Side};

/// The most states that are ever looked at all together.
const MOST_STATES: usize = 500_000;

/// A problem, and the states of it that have been found.
pub(super) struct States<P: Problem> {
    pub problem: P,
    found: RefCell<Numbering<P::State>>,
}

impl<P: Problem> States<P> {
    pub fn new(problem: P) -> Self {
        Self {
            found: RefCell::new(Numbering::new(problem.start())),
            problem,
        }
    }

    pub fn refusal(problem: &P, search: Contestant) -> Option<Error> {
        let entry = search.algorithm.describe();
        let lacks_a_way_back = entry.has_two_sides && problem.backward().is_none();
        let no_way_back =
            lacks_a_way_back.then_some(Error::CannotRun("needs a way back from the goal"));
        entry.jumps.then_some(Error::NEEDS_MAZE).or(no_way_back)
    }

    pub fn len(&self) -> usize {
        self.found.borrow().len()
    }

    #[inline(always)]
    pub fn state(&self, node: NodeId) -> P::State {
        self.found.borrow().state(node).clone()
    }

    pub fn known_number(&self, state: &P::State) -> Option<NodeId> {
        self.found.borrow().known_number(state)
    }

    /// Where a side begins. The start is always the first state.
    pub fn start(&self, side: Side) -> NodeId {
        let backward = self.problem.backward().filter(|_| side == Side::Backward);
        backward.map_or(NodeId(0), |backward| {
            self.found.borrow_mut().number(backward.start(), NodeId(0))
        })
    }

    #[inline(always)]
    pub fn is_goal(&self, side: Side, node: NodeId) -> bool {
        match side {
            Side::Forward => self.problem.is_goal(self.found.borrow().state(node)),
            Side::Backward => node == NodeId(0),
        }
    }

    #[inline(always)]
    pub fn h(&self, side: Side, node: NodeId) -> Cost {
        let found = self.found.borrow();
        let state = found.state(node);
        let h = match side {
            Side::Forward => self.problem.h(state),
            Side::Backward => self
                .problem
                .backward()
                .map_or(0.0, |backward| backward.h(state)),
        };
        Scale::MILLIONTHS.cost(h.clamp(0.0, 1e10))
    }

    /// Puts the moves from a node in a list.
    #[inline(always)]
    pub fn list_moves(&self, side: Side, node: NodeId, moves: &mut Vec<(NodeId, Cost)>) {
        moves.clear();
        if side == Side::Forward {
            self.list_moves_of(&self.problem, node, moves);
        } else if let Some(backward) = self.problem.backward() {
            self.list_moves_of(&backward, node, moves);
        }
    }

    #[inline(always)]
    fn list_moves_of(
        &self,
        problem: &impl Problem<State = P::State>,
        node: NodeId,
        moves: &mut Vec<(NodeId, Cost)>,
    ) {
        let state = self.state(node);
        let found = &mut *self.found.borrow_mut();
        for (next, cost) in problem.moves(&state) {
            assert!(
                (0.0..=1e6).contains(&cost),
                "a move costs {cost}, and must cost from 0 to a million"
            );
            moves.push((found.number(next, node), Scale::MILLIONTHS.cost(cost)));
        }
    }

    /// The states that can be reached from the start, up to a limit. A backward search may have found others.
    pub fn reachable(&self) -> Vec<NodeId> {
        let (mut all, mut is_listed, mut moves) = (vec![NodeId(0)], vec![true], Vec::new());
        let mut next = 0;
        while next < all.len() && all.len() <= MOST_STATES {
            self.list_moves(Side::Forward, all[next], &mut moves);
            is_listed.resize(self.len(), false);
            for &(to, _) in &moves {
                if !std::mem::replace(&mut is_listed[to.index()], true) {
                    all.push(to);
                }
            }
            next += 1;
        }
        all
    }

    /// All that can be reached, as a graph with the same numbers.
    pub fn graph(&self, with_h: bool) -> Result<Graph, Error> {
        let reachable = self.reachable();
        if reachable.len() > MOST_STATES {
            return Err(Error::TooManyStates);
        }
        let (mut graph, mut moves) = (GraphBuilder::default(), Vec::new());
        graph.allow_no_goal().start("0")?;
        for number in 0..self.len() {
            graph.node(&number.to_string())?;
        }
        for node in reachable {
            let name = node.0.to_string();
            if with_h {
                let h = Scale::MILLIONTHS.value(self.h(Side::Forward, node));
                graph.h(Heuristic::H1, &name, h)?;
            }
            if self.is_goal(Side::Forward, node) {
                graph.goal(&name)?;
            }
            self.list_moves(Side::Forward, node, &mut moves);
            for &(to, cost) in &moves {
                graph.edge(&name, &to.0.to_string(), Scale::MILLIONTHS.value(cost))?;
            }
        }
        graph.build()
    }
}
