//! How far slow work has come, and the request that it stop. The work and the window each hold a clone.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    done: AtomicU64,
    /// Zero while it is unknown.
    total: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// Starts a phase of `total` units of work. Pass zero if that is unknown.
    pub fn begin(&self, total: u64) {
        self.0.done.store(0, Relaxed);
        self.0.total.store(total, Relaxed);
    }

    pub fn add(&self, units: u64) {
        self.0.done.fetch_add(units, Relaxed);
    }

    pub fn set(&self, units: u64) {
        self.0.done.store(units, Relaxed);
    }

    pub fn done(&self) -> u64 {
        self.0.done.load(Relaxed)
    }

    /// From 0 to 1, or `None` while the total is unknown.
    pub fn share(&self) -> Option<f32> {
        let total = self.0.total.load(Relaxed);
        (total > 0).then(|| (self.done() as f32 / total as f32).min(1.0))
    }

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }

    /// Wraps a reader or a writer, which then counts its bytes as units and fails once the work is cancelled.
    pub fn watch<S>(&self, stream: S) -> Watched<S> {
        Watched { stream, progress: self.clone() }
    }
}

pub struct Watched<S> {
    stream: S,
    progress: Progress,
}

impl<S> Watched<S> {
    fn transfer(&mut self, io: impl FnOnce(&mut S) -> io::Result<usize>) -> io::Result<usize> {
        if self.progress.is_cancelled() {
            // Not `ErrorKind::Interrupted`, which callers answer by trying again.
            return Err(io::Error::other("cancelled"));
        }
        io(&mut self.stream).inspect(|&bytes| self.progress.add(bytes as u64))
    }
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.transfer(|reader| reader.read(buffer))
    }
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        self.transfer(|writer| writer.write(buffer))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_watched_reader_counts_its_bytes_and_stops_when_cancelled() {
        let progress = Progress::default();
        progress.begin(400);
        let mut endless = progress.watch(io::repeat(0));
        endless.read_exact(&mut [0; 100]).unwrap();
        assert_eq!(progress.share(), Some(0.25));

        progress.cancel();
        assert!(io::copy(&mut endless, &mut io::sink()).is_err());
    }
}
