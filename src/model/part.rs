use std::cell::Cell;
use std::ops::{Deref, DerefMut};

/// One part of the model, which counts how often it is read and changed. The page has a signal for
/// each part, and the counts tell it which signals a view depends on and which a command has touched.
#[derive(Default)]
pub struct Part<T> {
    value: T,
    usage: Cell<Usage>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub reads: u32,
    pub changes: u32,
}

impl<T> Part<T> {
    pub fn new(value: T) -> Self {
        Self {
            value,
            usage: Cell::default(),
        }
    }

    pub fn usage(&self) -> Usage {
        self.usage.get()
    }
}

impl<T> Deref for Part<T> {
    type Target = T;

    fn deref(&self) -> &T {
        let mut usage = self.usage.get();
        usage.reads = usage.reads.wrapping_add(1);
        self.usage.set(usage);
        &self.value
    }
}

impl<T> DerefMut for Part<T> {
    fn deref_mut(&mut self) -> &mut T {
        let usage = self.usage.get_mut();
        usage.changes = usage.changes.wrapping_add(1);
        &mut self.value
    }
}
