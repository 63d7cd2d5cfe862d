use crate::engine::NodeId;
use crate::engine::node::Slots;

/// The nodes along a line that were looked at in one go, the first one aside.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    pub from: NodeId,
    pub stride: i32,
    pub steps: u16,
    pub tick: u32,
}

/// When each node was first looked at without being queued. Empty for a search that never does so.
#[derive(Debug, Default)]
pub(super) struct Scans {
    slots: Slots,
    /// For each node, its tick, or 0.
    ticks: Vec<u32>,
    /// The scanned nodes, in order.
    nodes: Vec<NodeId>,
    /// How many of the log's runs are filed.
    filed: usize,
}

impl Scans {
    pub fn reset(&mut self, slots: Slots) {
        match self.nodes.len() < self.ticks.len() / 16 {
            true => self
                .nodes
                .iter()
                .for_each(|&node| self.ticks[self.slots.of(node)] = 0),
            false => self.ticks.fill(0),
        }
        self.nodes.clear();
        (self.slots, self.filed) = (slots, 0);
    }

    /// Files the runs of the ticks before `end`.
    pub fn file(&mut self, runs: &[Run], end: usize) {
        for run in runs[self.filed..]
            .iter()
            .take_while(|run| (run.tick as usize) < end)
        {
            let node_at = |step| NodeId(run.from.0.wrapping_add_signed(step * run.stride));
            let steps = i32::from(run.steps);
            // The array grows to hold both ends, and the slots between them lie evenly apart.
            self.slots
                .get_mut(&mut self.ticks, run.from.max(node_at(steps)));
            let mut slot = self.slots.of(run.from);
            let stride = self.slots.of(node_at(1)).wrapping_sub(slot);
            for step in 1..steps + 1 {
                slot = slot.wrapping_add(stride);
                if self.ticks[slot] == 0 {
                    self.ticks[slot] = run.tick;
                    self.nodes.push(node_at(step));
                }
            }
            self.filed += 1;
        }
    }

    /// Takes the runs that are filed out of the log's list, which can grow long.
    pub fn drop_filed(&mut self, runs: &mut Vec<Run>) {
        runs.drain(..std::mem::take(&mut self.filed));
    }

    #[inline]
    pub fn includes(&self, node: NodeId, tick: usize) -> bool {
        self.slots
            .get(&self.ticks, node)
            .is_some_and(|first| (1..=tick).contains(&(first as usize)))
    }

    /// The nodes scanned by a tick. O(log n).
    pub fn until(&self, tick: usize) -> &[NodeId] {
        &self.nodes[..self
            .nodes
            .partition_point(|&node| self.includes(node, tick))]
    }
}
