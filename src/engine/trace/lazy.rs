use std::sync::{Mutex, OnceLock};

use super::index::Index;

/// An index that can catch up with the log through a shared reference. It is kept in `whole` while it
/// is up to date, where reading needs no lock, and otherwise in `behind`.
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

    /// Gives the index for changing, and marks it as no longer up to date.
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
