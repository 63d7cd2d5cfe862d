//! A min-heap is slow when it is large, and most of a search's queue will not be wanted for a while.
//! So entries wait unsorted on shelves, one for each narrow band of priorities, and go into the heap
//! when their band comes up. The order in which they come out is exactly the heap's own.

use super::frontier::Entry;
use super::heap::MinHeap;

const SHELVES: u64 = u64::BITS as u64;

#[derive(Clone, Debug, Default)]
pub(super) struct ShelvedHeap {
    heap: MinHeap<Entry>,
    /// A band is `1 << band_bits` priorities wide.
    band_bits: u32,
    /// The first band that still waits. Band `b` waits on shelf `b % SHELVES`.
    next_band: u64,
    shelves: Vec<Vec<Entry>>,
    /// Bit `n` is set if band `next_band + n` has entries waiting.
    stocked: u64,
}

impl ShelvedHeap {
    /// Empties it and keeps its memory. The shelves will span a few steps of this much priority.
    pub fn reset(&mut self, step: u64) {
        self.heap.clear();
        self.shelves.resize(SHELVES as usize, Vec::new());
        self.shelves.iter_mut().for_each(Vec::clear);
        (self.band_bits, self.next_band, self.stocked) = ((step / 12).ilog2(), 0, 0);
    }

    /// An entry whose band has come up, or lies beyond the shelves, goes straight into the heap.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        let band = entry.priority() >> self.band_bits;
        match band.wrapping_sub(self.next_band) {
            ahead @ ..SHELVES => {
                self.shelves[(band % SHELVES) as usize].push(entry);
                self.stocked |= 1 << ahead;
            }
            _ => self.heap.push(entry),
        }
    }

    /// The heap, with the least entry of all on top. Entries that went stale while they waited are
    /// dropped on the way, and never cost the heap anything.
    #[inline(always)]
    pub fn heap(&mut self, is_stale: impl Fn(Entry) -> bool) -> &mut MinHeap<Entry> {
        loop {
            let top = self.heap.peek().map(|top| top.priority() >> self.band_bits);
            if top.is_some_and(|band| band < self.next_band) {
                return &mut self.heap;
            }
            if self.stocked == 0 {
                self.next_band = top.map_or(self.next_band, |band| band + 1);
                return &mut self.heap;
            }
            let first_stocked = self.next_band + u64::from(self.stocked.trailing_zeros());
            let band = first_stocked.min(top.unwrap_or(u64::MAX));
            for entry in self.shelves[(band % SHELVES) as usize].drain(..) {
                if !is_stale(entry) {
                    self.heap.push(entry);
                }
            }
            self.stocked = self.stocked >> (band - self.next_band) >> 1;
            self.next_band = band + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Cell;
    use super::*;

    #[test]
    fn pops_what_a_bare_heap_pops() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut shelved, mut bare) = (ShelvedHeap::default(), MinHeap::default());
        // From priorities that all share a band to ones that overshoot the shelves.
        for spread in [2, 50, 1000, 20_000] {
            shelved.reset(100);
            bare.clear();
            let mut least = spread;
            for arrival in 0..20_000 {
                if rng.bool() {
                    let priority = (least + rng.u64(..spread)).saturating_sub(spread / 8);
                    let entry = Entry::new(priority, rng.u64(..3), arrival, Cell::default());
                    shelved.push(entry);
                    bare.push(entry);
                } else {
                    let expected = bare.pop();
                    assert_eq!(shelved.heap(|_| false).pop(), expected);
                    least = expected.map_or(least, Entry::priority);
                }
            }
        }
    }
}
