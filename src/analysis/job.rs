//! Long work, written as one plain `async fn` and run a slice at a time, so that the page can draw
//! between slices. The command just runs all the slices in a row.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use pathrace::engine::{Contestant, DynProblem, Path, Search};

/// How many expansions make one slice of work. They take well under a millisecond.
pub const SLICE: usize = 2048;

/// Reads a clock in milliseconds. It is passed in, so that tests can bring their own.
pub type Clock = fn() -> f64;

/// Work that gives a known number of results, one after another. The default job is not running.
pub struct Job<T> {
    work: Option<Pin<Box<dyn Future<Output = ()>>>>,
    outbox: Rc<Cell<Option<T>>>,
    done: usize,
    planned: usize,
}

/// Where a job's work leaves each result.
pub struct Outbox<T>(Rc<Cell<Option<T>>>);

impl<T> Outbox<T> {
    /// Hands a result over, which ends the slice.
    pub async fn send(&self, result: T) {
        self.0.set(Some(result));
        pause().await;
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self {
            work: None,
            outbox: Rc::default(),
            done: 0,
            planned: 0,
        }
    }
}

impl<T: 'static> Job<T> {
    pub fn new(planned: usize, work: impl AsyncFnOnce(Outbox<T>) + 'static) -> Self {
        let mut job = Self {
            planned,
            ..Self::default()
        };
        let outbox = Outbox(Rc::clone(&job.outbox));
        job.work = Some(Box::pin(async move { work(outbox).await }));
        job
    }

    /// A job with one result.
    pub fn of(work: impl Future<Output = T> + 'static) -> Self {
        Self::new(1, async |outbox| outbox.send(work.await).await)
    }

    /// Works up to the next [`pause`], and gives the result that this slice sent, if any.
    pub fn work(&mut self) -> Option<T> {
        let mut context = Context::from_waker(Waker::noop());
        let has_returned = self.work.as_mut()?.as_mut().poll(&mut context).is_ready();
        let result = self.outbox.take();
        self.done += usize::from(result.is_some());
        if has_returned || self.done == self.planned {
            self.cancel();
        }
        result
    }

    /// All its results, with no pauses between them. Only the command can afford that.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn results(mut self) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || self.is_running().then(|| self.work())).flatten()
    }

    pub fn is_running(&self) -> bool {
        self.work.is_some()
    }

    /// How many results it has given, and how many were planned.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.planned)
    }

    pub fn cancel(&mut self) {
        self.work = None;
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

/// Ends the slice now and then in a loop, given the loop's counter. It also does so the first time
/// round, since setting the loop up was work too.
pub async fn pace(nth: usize) {
    if nth.is_multiple_of(SLICE) {
        pause().await;
    }
}

/// The path that a search ends with. None if there is none, or if it gives up.
pub async fn solve(problem: &DynProblem, search: Contestant) -> Option<Path> {
    // Enough to expand each node of the largest graph once. A search that reopens nodes may never end.
    const MOST_SLICES: usize = 5000;
    let mut search = Search::new(problem.clone(), search).ok()?;
    for _ in 0..MOST_SLICES {
        search.skip_ticks(SLICE);
        if search.is_finished() {
            break;
        }
        pause().await;
    }
    search.path()
}
