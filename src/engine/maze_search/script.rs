//! Someone else's picks, as a search that can be recorded and shown beside ours.

use std::sync::Arc;

use super::Plan;
use crate::engine::grid::Records;
use crate::engine::search::{BestFirst, Event, EventSink, Progress, Reached};
use crate::engine::{Cell, Grid, Side};

/// It follows the picks, legal or not, for as long as they are cells that it has reached.
#[derive(Clone, Debug)]
pub(super) struct Script {
    pub search: BestFirst<Records>,
    pub picks: Arc<[Cell]>,
}

impl Script {
    pub fn next_pick(&self, grid: &Grid) -> Option<Cell> {
        let is_reached = |&cell: &Cell| grid.contains(cell) && self.search.reached.is_seen(cell);
        let pick = self.picks.get(self.search.ticks);
        pick.copied().filter(is_reached)
    }

    pub fn step(&mut self, plan: &Plan, events: &mut impl EventSink<Cell>) -> Progress<Cell> {
        let progress = match self.next_pick(&plan.grid) {
            Some(pick) if self.search.reached.is_closed(pick) => {
                self.search.ticks += 1;
                events.record(Event::Repeated);
                events.record(Event::TickEnded(pick, self.search.reached.queued()));
                Progress::Running
            }
            Some(pick) => expand(&mut self.search, plan, pick, &mut |event| {
                events.record(event)
            }),
            None => Progress::CutShort,
        };
        match progress {
            Progress::Running if self.next_pick(&plan.grid).is_none() => Progress::CutShort,
            progress => progress,
        }
    }
}

/// Makes the loop expand a queued cell of someone's choice: that cell goes to the very front of the
/// frontier, and the loop takes one tick.
pub(super) fn expand(
    search: &mut BestFirst<Records>,
    plan: &Plan,
    pick: Cell,
    mut on_event: &mut dyn FnMut(Event<Cell>),
) -> Progress<Cell> {
    search.frontier.push_first(plan.strategy.queue_kind(), pick);
    search.run(&plan.space(Side::Forward), &plan.strategy, &mut on_event)
}

impl EventSink<Cell> for &mut dyn FnMut(Event<Cell>) {
    fn record(&mut self, event: Event<Cell>) {
        self(event);
    }
}
