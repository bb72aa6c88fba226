//! Ctrl+C while a file is being written: the program first removes what it has written, and then ends as usual.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Whether a signal may end the program at once.
static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that has come since, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// For a command that writes one file at a time. The window handles these signals itself.
pub fn clean_up_when_interrupted() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, IS_IDLE.clone())?;
        flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
    }
    Ok(())
}

/// Holds signals back until `work` has returned.
pub fn deferring<T>(work: impl FnOnce() -> T) -> T {
    IS_IDLE.store(false, SeqCst);
    let result = work();
    IS_IDLE.store(true, SeqCst);
    if let signal @ 1.. = SIGNAL.load(SeqCst) {
        _ = low_level::emulate_default_handler(signal as i32);
    }
    result
}

/// A writer that fails once a signal has been held back.
pub struct Interruptible<W>(pub W);

impl<W: Write> Write for Interruptible<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if SIGNAL.load(SeqCst) == 0 { self.0.write(bytes) } else { Err(io::Error::other("interrupted")) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
