//! Long work written as one plain `async fn`, and run a slice at a time between frames.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use super::race::SLICE;

pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works up to the next [`pause`]. Gives the result once, after which the job is spent.
    pub fn work(&mut self) -> Option<T> {
        match self
            .0
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

/// Ends the slice.
pub async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}

/// Ends the slice now and then in a loop, given its counter. The first time round counts, since
/// setting up is work too.
pub async fn pace(nth: usize) {
    if nth.is_multiple_of(SLICE) {
        pause().await;
    }
}
