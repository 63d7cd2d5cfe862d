use std::cell::{OnceCell, RefCell};

use super::index::Index;

/// An index that can catch up with the log through a shared reference. It is kept in `whole` while it
/// is up to date, where reading needs no borrow to be counted, and otherwise in `behind`.
#[derive(Debug, Default)]
pub(super) struct LazyIndex {
    whole: OnceCell<Index>,
    behind: RefCell<Index>,
}

impl LazyIndex {
    /// The index, if it is up to date after one call of `catch_up`, which says whether it is.
    #[inline]
    pub fn get(&self, catch_up: impl FnOnce(&mut Index) -> bool) -> Option<&Index> {
        self.whole.get().or_else(|| {
            let is_whole = catch_up(&mut self.behind.borrow_mut());
            is_whole.then(|| self.whole.get_or_init(|| self.behind.take()))
        })
    }

    pub fn is_whole(&self) -> bool {
        self.whole.get().is_some()
    }

    /// Gives the index for changing, and marks it as no longer up to date.
    pub fn get_mut(&mut self) -> &mut Index {
        let behind = self.behind.get_mut();
        if let Some(whole) = self.whole.take() {
            *behind = whole;
        }
        behind
    }
}
