//! Tuning only. The loop of `best_first.rs` is compiled once for each common search, with that search's
//! settings as constants, so that a tick tests none of them.

use super::best_first::BestFirst;
use super::graph::{Graph, Neighbours};
use super::jump_point::JumpPoints;
use super::rule::{Order, Requeue, Rule};
use super::{Event, GoalTest, NeighbourOrder, Progress, Side, Ties, Weight, Witness};
use crate::engine::{Grid, Heuristic, Movement};

/// A search whose settings are the defaults, but for its heuristic and movement.
#[derive(Clone, Copy, Debug)]
pub(super) enum Usual {
    Bfs,
    Dijkstra,
    Greedy,
    AStar,
    Jumping,
}

impl Usual {
    pub fn of(rule: &Rule, jumps: bool) -> Option<Self> {
        let usual = match rule.order {
            _ if jumps => Self::Jumping,
            Order::Oldest => Self::Bfs,
            Order::LowestG => Self::Dijkstra,
            Order::LowestH => Self::Greedy,
            Order::LowestF => Self::AStar,
            Order::Newest => return None,
        };
        (*rule == rule.usual(rule.order)).then_some(usual)
    }

    /// Does what [`Search::run`](super::Search::run) does, and counts the ticks.
    #[inline(always)]
    pub fn run<W: Witness>(
        self,
        search: &mut BestFirst,
        grid: &Grid,
        ticks: &mut usize,
        log: &mut W,
        wants_more: impl Fn(&W) -> bool,
    ) -> Progress {
        let rule = search.rule;
        // A macro, since a closure could not be told to keep its arguments constant.
        macro_rules! by {
            ($rule:expr, $graph:expr) => {
                apart(
                    #[inline(always)]
                    || search.run(&$rule, &$graph, ticks, log, wants_more),
                )
            };
            ($order:expr) => {
                match (rule.movement, rule.heuristic) {
                    (Movement::Four, Heuristic::Manhattan) => {
                        by!(rule.usual($order).four_way(), Neighbours(grid))
                    }
                    _ => by!(rule.usual($order), Neighbours(grid)),
                }
            };
        }
        match self {
            Self::Bfs => by!(Order::Oldest),
            Self::Dijkstra => by!(Order::LowestG),
            Self::Greedy => by!(Order::LowestH),
            Self::AStar => by!(Order::LowestF),
            Self::Jumping => by!(rule.usual(Order::LowestF), JumpPoints::new(grid, rule.goal)),
        }
    }
}

/// A browser's compiler does better with a function for each loop.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn apart(run: impl FnOnce() -> Progress) -> Progress {
    run()
}

impl BestFirst {
    #[inline(always)]
    fn run<W: Witness>(
        &mut self,
        rule: &Rule,
        graph: &impl Graph,
        ticks: &mut usize,
        log: &mut W,
        wants_more: impl Fn(&W) -> bool,
    ) -> Progress {
        while let Some(cell) = self.expand_next(rule, graph, log) {
            *ticks += 1;
            let waiting = self.reached.queued();
            log.note(Event::TickEnded { cell, waiting });
            let progress = Progress::after(cell, rule, &self.reached);
            if progress != Progress::Running || !wants_more(log) {
                return progress;
            }
        }
        Progress::NoPath
    }
}

impl Rule {
    /// This rule with the default for all that a panel can set, but for its heuristic.
    #[inline(always)]
    fn usual(&self, order: Order) -> Self {
        Self {
            order,
            weight: Weight::ONE,
            ties: Ties::LowerH,
            requeue: if order.counts_cost() {
                Requeue::IfCheaper
            } else {
                Requeue::Never
            },
            reopens: false,
            goal_test: GoalTest::Expanded,
            directions: NeighbourOrder::default().directions(),
            side: Side::Forward,
            ..*self
        }
    }

    /// Changes nothing where it is called. It lets the compiler see the two as constants.
    #[inline(always)]
    fn four_way(self) -> Self {
        Self {
            movement: Movement::Four,
            heuristic: Heuristic::Manhattan,
            ..self
        }
    }
}
