/// A binary min-heap in an array: the children of item `i` are items `2i + 1` and `2i + 2`.
///
/// It cannot lower an item's key. A search queues the node again instead, and skips the stale entry
/// when that comes out. This is lazy deletion.
#[derive(Clone, Debug)]
pub(crate) struct MinHeap<T> {
    items: Vec<T>,
}

impl<T> Default for MinHeap<T> {
    fn default() -> Self {
        Self { items: Vec::new() }
    }
}

impl<T: Copy + PartialOrd> MinHeap<T> {
    pub fn clear(&mut self) {
        self.items.clear();
    }

    #[inline]
    pub fn peek(&self) -> Option<&T> {
        self.items.first()
    }

    /// O(log n).
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
        rise(&mut self.items, item);
    }

    /// Removes the least item. O(log n).
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let last = self.items.pop()?;
        let items = self.items.as_mut_slice();
        let Some(&least) = items.first() else {
            return Some(last);
        };
        sink(items, last);
        Some(least)
    }
}

/// Moves a hole down from the top past every child less than `item`, and fills it.
#[inline(always)]
fn sink<T: Copy + PartialOrd>(items: &mut [T], item: T) {
    let (mut hole, mut child) = (0, 1);
    while child < items.len() {
        if child + 1 < items.len() {
            child += usize::from(items[child + 1] < items[child]);
        }
        let is_less = items[child] < item;
        if !is_less {
            break;
        }
        items[hole] = items[child];
        (hole, child) = (child, 2 * child + 1);
    }
    items[hole] = item;
}

/// Moves a hole up from the end past every parent greater than `item`, and fills it.
#[inline]
fn rise<T: Copy + PartialOrd>(items: &mut [T], item: T) {
    let mut hole = items.len() - 1;
    while hole > 0 && item < items[(hole - 1) / 2] {
        items[hole] = items[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    items[hole] = item;
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use super::MinHeap;

    #[test]
    fn pops_what_the_standard_heap_pops() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut ours, mut standard) = (MinHeap::default(), BinaryHeap::new());
        for round in 0..20_000 {
            let growing = round % 1000 < 450;
            if rng.u8(..4) < if growing { 3 } else { 1 } {
                let item = rng.u8(..50);
                ours.push(item);
                standard.push(Reverse(item));
            } else {
                assert_eq!(ours.peek().copied().map(Reverse), standard.peek().copied());
                assert_eq!(ours.pop().map(Reverse), standard.pop());
            }
        }
    }
}
