//! A program's own problem as a space that the searches can run on.

use std::cell::RefCell;
use std::sync::{Arc, Mutex};

use super::States;
use crate::engine::node::Scale;
use crate::engine::search::{Cost, Edge, EventSink, HUNDREDTHS, Notes, Space, Spaces, Status};
use crate::engine::{Contestant, NodeId, Path, Problem, Side, Stack, Ties};

/// A way to get at some states: a search's own, or those that several searches share.
pub(crate) trait HasStates {
    type Problem: Problem;

    fn with<R>(&self, work: impl FnOnce(&States<Self::Problem>) -> R) -> R;
}

impl<P: Problem> HasStates for States<P> {
    type Problem = P;

    #[inline(always)]
    fn with<R>(&self, work: impl FnOnce(&States<P>) -> R) -> R {
        work(self)
    }
}

impl<P: Problem> HasStates for Arc<Mutex<States<P>>> {
    type Problem = P;

    fn with<R>(&self, work: impl FnOnce(&States<P>) -> R) -> R {
        work(&self.lock().expect("the problem has not panicked"))
    }
}

pub(crate) struct Unfolding<H> {
    pub states: H,
    /// The moves from the node that is being expanded.
    moves: RefCell<Vec<(NodeId, Cost)>>,
    counts_steps: bool,
    is_recursive: bool,
}

impl<H: HasStates> Unfolding<H> {
    pub fn new(states: H, search: Contestant) -> Self {
        Self {
            states,
            moves: RefCell::default(),
            counts_steps: search.algorithm.describe().counts_steps,
            is_recursive: search.stack == Stack::Recursive,
        }
    }
}

impl<H: HasStates> Spaces for Unfolding<H> {
    type Memory = Notes;

    #[inline(always)]
    fn space(&self, side: Side) -> impl Space<Notes> {
        OneSide {
            unfolding: self,
            side,
        }
    }

    fn memory(&self, spent: Option<Notes>) -> Notes {
        spent.unwrap_or_default()
    }

    fn has(&self, node: NodeId) -> bool {
        node.index() < self.states.with(States::len)
    }

    fn h(&self, side: Side, node: NodeId) -> f64 {
        Scale::MILLIONTHS.value(self.states.with(|states| states.h(side, node)))
    }

    fn path_through(&self, nodes: &[NodeId]) -> Path {
        Path::priced(nodes, |from, to| {
            let mut moves = Vec::new();
            self.states
                .with(|states| states.list_moves(Side::Forward, from, &mut moves));
            moves
                .into_iter()
                .filter(|own| own.0 == to)
                .map(|own| own.1)
                .min()
        })
    }
}

struct OneSide<'a, H> {
    unfolding: &'a Unfolding<H>,
    side: Side,
}

impl<'a, H: HasStates> Space<Notes> for OneSide<'a, H> {
    fn starts(&self) -> impl Iterator<Item = NodeId> {
        std::iter::once(self.unfolding.states.with(|states| states.start(self.side)))
    }

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.unfolding
            .states
            .with(|states| states.is_goal(self.side, node))
    }

    #[inline(always)]
    fn h(&self, node: NodeId) -> Cost {
        self.unfolding
            .states
            .with(|states| states.h(self.side, node))
            * HUNDREDTHS
    }

    /// Most puzzles count moves, and no move is known yet.
    fn usual_cost(&self) -> Cost {
        32 * Scale::MILLIONTHS.unit
    }

    /// States have no order of their own.
    #[inline(always)]
    fn place_in(&self, _: Ties, _: NodeId) -> Cost {
        0
    }

    #[inline(always)]
    fn edges_from<Sink: EventSink<NodeId>, Test: Fn(Status, Cost) -> bool>(
        &self,
        node: NodeId,
        _: &Notes,
        _: &mut Sink,
        _: Test,
    ) -> impl Iterator<Item = Edge<Notes>> + use<'a, H, Sink, Test> {
        let own = self.unfolding;
        let mut moves = own.moves.borrow_mut();
        own.states
            .with(|states| states.list_moves(self.side, node, &mut moves));
        // A stack gives its last entry first, and recursion takes the first neighbour first.
        if own.is_recursive {
            moves.reverse();
        }
        (0..moves.len()).map(move |nth| {
            let (to, cost) = moves[nth];
            let cost = if own.counts_steps {
                Scale::MILLIONTHS.unit
            } else {
                cost
            };
            Edge {
                to,
                cost,
                came_from: node,
            }
        })
    }
}
