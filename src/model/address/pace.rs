//! WebKit refuses over 100 writes to the history in ten seconds. This keeps to about 80, which leaves room
//! for the few that cannot wait.

/// Writes may run a burst ahead of one each interval, so all but a storm of edits are written at once.
const INTERVAL_MS: f64 = 200.0;
const BURST_MS: f64 = 30.0 * INTERVAL_MS;

const RETRY_MS: f64 = 1000.0;

#[derive(Default)]
pub(super) struct Pace {
    /// When the writes made so far would be over, at one in each interval.
    busy_until_ms: f64,
}

impl Pace {
    pub fn wait_ms(&self, now_ms: f64) -> f64 {
        (self.busy_until_ms - BURST_MS - now_ms).max(0.0)
    }

    pub fn count_write(&mut self, now_ms: f64) {
        self.busy_until_ms = self.busy_until_ms.max(now_ms) + INTERVAL_MS;
    }

    /// The browser has refused a write, perhaps for a stricter limit.
    pub fn back_off(&mut self, now_ms: f64) {
        self.busy_until_ms = self.busy_until_ms.max(now_ms + BURST_MS + RETRY_MS);
    }
}
