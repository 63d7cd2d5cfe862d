//! A contestant's settings, in the form that the loop acts on.

use super::{Contestant, GoalTest, Stack, Ties, Weight};
use crate::engine::queue::QueueKind;

/// All that sets one search apart from another on the same space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strategy {
    pub order: Order,
    pub weight: Weight,
    pub ties: Ties,
    pub requeue: Requeue,
    /// Whether a closed node is queued again when a cheaper route to it is found.
    pub reopens: bool,
    pub goal_test: GoalTest,
    /// Without a goal, it goes on until nothing is queued.
    pub has_goal: bool,
}

/// Which queued node goes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Oldest,
    Newest,
    LowestG,
    LowestH,
    LowestF,
}

/// When a node that waits in the frontier is queued again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requeue {
    Never,
    IfCheaper,
    Always,
}

impl Order {
    /// Whether `g` is part of it, so that a cheaper route to a queued node matters.
    #[inline(always)]
    pub fn counts_cost(self) -> bool {
        matches!(self, Self::LowestG | Self::LowestF)
    }

    #[inline(always)]
    pub fn uses_heuristic(self) -> bool {
        matches!(self, Self::LowestH | Self::LowestF)
    }
}

impl Strategy {
    /// The search that goes by this order, with the default for every setting.
    #[inline(always)]
    pub fn by(order: Order) -> Self {
        Self {
            order,
            weight: Weight::ONE,
            ties: Ties::LowerH,
            requeue: match order.counts_cost() {
                true => Requeue::IfCheaper,
                false => Requeue::Never,
            },
            reopens: false,
            goal_test: GoalTest::Expanded,
            has_goal: true,
        }
    }

    pub fn of(contestant: Contestant) -> Self {
        let contestant = contestant.in_effect();
        let plain = Self::by(contestant.algorithm.describe().order);
        Self {
            weight: contestant.weight,
            ties: contestant.ties,
            requeue: match contestant.stack {
                Stack::Once => plain.requeue,
                Stack::Again | Stack::Recursive => Requeue::Always,
            },
            reopens: contestant.reopen,
            goal_test: contestant.goal,
            ..plain
        }
    }

    #[inline(always)]
    pub(crate) fn queue_kind(&self) -> QueueKind {
        match self.order {
            Order::Oldest => QueueKind::Queue,
            Order::Newest => QueueKind::Stack,
            Order::LowestG => QueueKind::RisingHeap,
            Order::LowestH | Order::LowestF => QueueKind::Heap,
        }
    }
}
