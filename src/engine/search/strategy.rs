//! A contestant's settings, in the form that the loop acts on.

use super::{
    Contestant, Cost, GoalTest, HUNDREDTHS, Priority, Setting, Stack, Thinning, Ties, Weight,
};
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
    pub thinning: Option<Thinning>,
    /// For a search in rounds that has only one, the bound of that round.
    pub only_bound: Option<Priority>,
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
            thinning: None,
            only_bound: None,
        }
    }

    /// `unit` is the cost that people call 1.
    pub fn of(contestant: Contestant, unit: Cost) -> Self {
        let (contestant, algorithm) = (contestant.in_effect(), contestant.algorithm);
        let plain = Self::by(algorithm.describe().order);
        let thinning = algorithm.describe().prunes.then_some(match algorithm {
            _ if algorithm.takes(Setting::Width) => Thinning::Beam(contestant.width.max(1)),
            _ if contestant.backtracks => Thinning::ClimbAndBacktrack,
            _ if algorithm.takes(Setting::Backtrack) => Thinning::Climb,
            _ => Thinning::Bound,
        });
        let limit = Priority::from(contestant.limit) * Priority::from(unit * HUNDREDTHS);
        Self {
            weight: contestant.weight,
            ties: contestant.ties,
            requeue: match contestant.stack {
                _ if contestant.backtracks => Requeue::Always,
                Stack::Once => plain.requeue,
                Stack::Again | Stack::Recursive => Requeue::Always,
            },
            reopens: contestant.reopen || thinning == Some(Thinning::Bound),
            thinning,
            only_bound: algorithm.takes(Setting::Limit).then_some(limit),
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
