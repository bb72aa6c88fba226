//! Sharing a list of work among threads, until it is done or time is up.

use std::sync::Mutex;

use super::CpuBackend;
use crate::job::Deadline;

/// Work is estimated in the time that one row of a tile takes for one generation: a few nanoseconds.
/// Waking a thread takes tens of microseconds, so each has to find at least this much to do.
const WORK_PER_THREAD: usize = 40_000;

/// Neighbouring tiles read each other, so a thread takes up to this many at once.
const LONGEST_TURN: usize = 8;

impl CpuBackend {
    /// Works through `items` from the front, and through at least one. The calling thread takes part, and does
    /// small jobs alone. `record` gets the results one at a time, in no particular order, and counts against the time.
    pub(super) fn share<T, R>(
        &self,
        items: impl ExactSizeIterator<Item = T> + Send,
        work_per_item: usize,
        deadline: Deadline,
        work: impl Fn(T) -> R + Sync,
        record: impl FnMut(R) + Send,
    ) {
        let threads = (items.len().saturating_mul(work_per_item) / WORK_PER_THREAD).clamp(1, self.threads());
        // Turns stay short enough that all threads finish at about the same time.
        let turn_length = (items.len() / (8 * threads)).clamp(1, LONGEST_TURN);
        let queue = Mutex::new((items, record));
        let take_turns = || {
            let (mut turn, mut results, mut has_time) = (Vec::new(), Vec::new(), true);
            loop {
                {
                    let (items, record) = &mut *queue.lock().expect("no other thread has panicked");
                    results.drain(..).for_each(record);
                    turn.extend(items.take(if has_time { turn_length } else { 0 }));
                }
                if turn.is_empty() {
                    break;
                }
                results.extend(turn.drain(..).map(&work));
                has_time = !deadline.has_passed();
            }
        };
        if threads == 1 {
            take_turns();
        } else {
            rayon::in_place_scope(|scope| {
                (1..threads).for_each(|_| scope.spawn(|_| take_turns()));
                take_turns();
            });
        }
    }
}
