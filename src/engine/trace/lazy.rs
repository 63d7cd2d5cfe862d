use std::sync::{Mutex, OnceLock};

use super::index::Index;

/// An index that catches up behind a shared reference. It is in one of the two places.
#[derive(Debug, Default)]
pub(super) struct LazyIndex {
    whole: OnceLock<Index>,
    behind: Mutex<Index>,
}

const NO_PANIC: &str = "nothing panics while it holds the lock";

impl LazyIndex {
    #[inline]
    pub fn get(&self, catch_up: impl FnOnce(&mut Index)) -> &Index {
        self.whole.get_or_init(|| {
            let mut index = std::mem::take(&mut *self.behind.lock().expect(NO_PANIC));
            catch_up(&mut index);
            index
        })
    }

    pub fn is_whole(&self) -> bool {
        self.whole.get().is_some()
    }

    /// The index, which from now on counts as behind.
    pub fn get_mut(&mut self) -> &mut Index {
        let behind = self.behind.get_mut().expect(NO_PANIC);
        if let Some(whole) = self.whole.take() {
            *behind = whole;
        }
        behind
    }
}

impl From<Index> for LazyIndex {
    fn from(whole: Index) -> Self {
        Self {
            whole: whole.into(),
            behind: Mutex::default(),
        }
    }
}
