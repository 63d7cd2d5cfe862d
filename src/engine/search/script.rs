//! Someone else's picks, as a search that can be recorded and shown beside ours.

use std::sync::Arc;

use super::{BestFirst, Event, EventSink, NodeOf, Progress, Reached, Side, Spaces, Strategy};
use crate::engine::NodeId;
use crate::engine::queue::Frontier;

/// It follows the picks, legal or not, for as long as they are nodes that it has reached.
pub(crate) struct Script(pub Arc<[NodeId]>);

impl Script {
    pub fn next_pick<S: Spaces>(
        &self,
        search: &BestFirst<S::Memory>,
        spaces: &S,
    ) -> Option<NodeOf<S>> {
        let pick = *self.0.get(search.ticks)?;
        Some(pick.into()).filter(|&node| spaces.has(pick) && search.reached.is_seen(node))
    }

    /// One tick. The pick goes to the very front of the frontier, so that the loop takes it.
    pub fn step<S: Spaces>(
        &self,
        search: &mut BestFirst<S::Memory>,
        spaces: &S,
        strategy: &Strategy,
        events: &mut dyn EventSink<NodeOf<S>>,
    ) -> Progress<NodeOf<S>> {
        let progress = match self.next_pick(search, spaces) {
            Some(node) if search.reached.is_closed(node) => {
                search.ticks += 1;
                let (g, waiting) = (search.reached.cost_so_far(node), search.reached.queued());
                events.record(Event::Repeated);
                events.record(Event::TickEnded { node, g, waiting });
                Progress::Running
            }
            Some(node) => {
                search.frontier.push_first(strategy.queue_kind(), node);
                search.run(&spaces.space(Side::Forward), strategy, &mut |event| {
                    events.record(event)
                })
            }
            None => Progress::CutShort,
        };
        match progress {
            Progress::Running if self.next_pick(search, spaces).is_none() => Progress::CutShort,
            progress => progress,
        }
    }
}
