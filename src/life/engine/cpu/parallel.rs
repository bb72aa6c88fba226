//! Running a list of work on several threads, until it is done or time is up.

use std::sync::Mutex;

use super::CpuBackend;
use crate::job::Deadline;

/// The unit of work is one row of a tile for one generation, which takes a few nanoseconds. Waking a thread takes tens
/// of microseconds, so one is used only for at least this much work.
const WORK_PER_THREAD: usize = 40_000;

/// Neighbouring tiles read each other, so a thread takes up to this many at once.
const LARGEST_CHUNK: usize = 8;

impl CpuBackend {
    /// Works through `items` from the front, and through at least one. The calling thread takes part, and does
    /// small jobs alone. `record` gets the results one at a time, in no particular order, and counts against the time.
    pub(super) fn run_in_parallel<T, R>(
        &self,
        items: impl ExactSizeIterator<Item = T> + Send,
        work_per_item: usize,
        deadline: Deadline,
        work: impl Fn(T) -> R + Sync,
        record: impl FnMut(R) + Send,
    ) {
        let threads = (items.len().saturating_mul(work_per_item) / WORK_PER_THREAD).clamp(1, self.threads());
        // Chunks stay small enough that all threads finish at about the same time.
        let chunk_length = (items.len() / (8 * threads)).clamp(1, LARGEST_CHUNK);
        let queue = Mutex::new((items, record));
        let work_on_chunks = || {
            let (mut chunk, mut results, mut has_time) = (Vec::new(), Vec::new(), true);
            loop {
                {
                    let (items, record) = &mut *queue.lock().expect("no other thread has panicked");
                    results.drain(..).for_each(record);
                    chunk.extend(items.take(if has_time { chunk_length } else { 0 }));
                }
                if chunk.is_empty() {
                    break;
                }
                results.extend(chunk.drain(..).map(&work));
                has_time = !deadline.has_passed();
            }
        };
        if threads == 1 {
            work_on_chunks();
        } else {
            rayon::in_place_scope(|scope| {
                (1..threads).for_each(|_| scope.spawn(|_| work_on_chunks()));
                work_on_chunks();
            });
        }
    }
}
