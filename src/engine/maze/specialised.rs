//! This file is only for speed. It has the compiler make a copy of the loop for each common search,
//! with that search's settings as constants, so that a tick tests none of them.

use super::plan::Plan;
use super::{Direction, Journey, JumpPoints, Neighbours, Pricing, Records};
use crate::engine::search::{BestFirst, EventSink, Order, Progress, Strategy};
use crate::engine::{Cell, Heuristic, Movement, NeighbourOrder, Side};

/// A search whose settings are the defaults, except perhaps for its built-in heuristic and its movement.
#[derive(Clone, Copy, Debug)]
pub(super) enum Specialised {
    Bfs,
    Dijkstra,
    Greedy,
    AStar,
    Jumping,
}

impl Specialised {
    pub fn of(journey: Journey, strategy: Strategy) -> Option<Self> {
        let search = match strategy.order {
            _ if journey.pricing == Pricing::Length => Self::Jumping,
            Order::Oldest => Self::Bfs,
            Order::LowestG => Self::Dijkstra,
            Order::LowestH => Self::Greedy,
            Order::LowestF => Self::AStar,
            Order::Newest => return None,
        };
        let has_defaults = strategy == Strategy::by(strategy.order)
            && journey.directions == with_defaults(journey).directions;
        has_defaults.then_some(search)
    }

    /// Does exactly what [`BestFirst::run`] does with this plan.
    #[inline(always)]
    pub fn run(
        self,
        search: &mut BestFirst<Records>,
        plan: &Plan,
        events: &mut impl EventSink<Cell>,
    ) -> Progress<Cell> {
        let (grid, journey) = (&*plan.grid, plan.journey);
        // These are macros, because a function could not be told to keep its arguments constant.
        macro_rules! run {
            ($order:ident, $space:expr) => {
                as_own_function(
                    #[inline(always)]
                    || search.run(&$space, &Strategy::by(Order::$order), events),
                )
            };
        }
        macro_rules! space {
            ($journey:expr) => {
                Neighbours {
                    grid,
                    journey: with_defaults($journey),
                    formula: None,
                }
            };
        }
        macro_rules! run_on_neighbours {
            ($order:ident) => {
                match (journey.movement, journey.heuristic) {
                    (Movement::Four, Heuristic::Manhattan) => {
                        run!($order, space!(four_way(journey)))
                    }
                    _ => run!($order, space!(journey)),
                }
            };
        }
        match self {
            Self::Bfs => run_on_neighbours!(Oldest),
            Self::Dijkstra => run_on_neighbours!(LowestG),
            Self::Greedy => run_on_neighbours!(LowestH),
            Self::AStar => run_on_neighbours!(LowestF),
            Self::Jumping => run!(LowestF, JumpPoints::new(space!(journey))),
        }
    }
}

/// A browser's compiler does better with one function for each loop.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn as_own_function(run: impl FnOnce() -> Progress<Cell>) -> Progress<Cell> {
    run()
}

#[inline(always)]
fn with_defaults(journey: Journey) -> Journey {
    Journey {
        side: Side::Forward,
        directions: NeighbourOrder::default().directions().map(Direction::new),
        pricing: Pricing::Ground,
        ..journey
    }
}

#[inline(always)]
fn four_way(journey: Journey) -> Journey {
    Journey {
        movement: Movement::Four,
        heuristic: Heuristic::Manhattan,
        ..journey
    }
}
