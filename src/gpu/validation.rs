//! Validation for the builds that tests run, in which any misuse of the device ends the process.
//!
//! wgpu always checks calls against WebGPU's rules, but the program takes such an error for a lost device and recovers,
//! so a test could pass over it. The back ends' own checks (Vulkan's validation layer, OpenGL's debug output) have to
//! be asked for, and only write to the log. Here both kinds of error abort, since the second is reported from inside
//! a driver, where a panic cannot unwind.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::io::Write;

use log::{Level, LevelFilter, Log, Metadata, Record};

/// `cargo test` builds both the tests and the program that they spawn with this feature.
pub const IS_ON: bool = cfg!(all(feature = "internals", debug_assertions));

/// Parts of messages that Vulkan's layer in Debian 12 (1.3.239) gives for correct calls.
const FALSE_ALARMS: [&str; 2] = [
    // With `DEBUG`, naga marks a shader's source as WGSL, which is newer than the layer's list of languages.
    "Invalid source language operand: 10",
    // A window can be resized while its swapchain is created. wgpu ignores this too, under its newer id.
    "VUID-VkSwapchainCreateInfoKHR-imageExtent-01274",
];

/// The flags of a new instance. If they ask for validation, its messages are watched from now on.
pub(super) fn instance_flags() -> wgpu::InstanceFlags {
    if !IS_ON {
        return wgpu::InstanceFlags::empty();
    }
    set_logger(LevelFilter::Off, None);
    // Vulkan's messages reach the log only with `DEBUG`.
    wgpu::InstanceFlags::VALIDATION | wgpu::InstanceFlags::DEBUG
}

/// Sets the process's logger, unless it has one. A program has to set it here, or validation would go unheard.
pub fn set_logger(level: LevelFilter, logger: Option<Box<dyn Log>>) {
    if log::set_logger(Box::leak(Box::new(Watcher(logger)))).is_ok() {
        log::set_max_level(if IS_ON { level.max(LevelFilter::Error) } else { level });
    }
}

/// Aborts if validation is on and `error` is a misuse of the device.
pub(super) fn report_uncaptured(error: &wgpu::Error) {
    // A lost device hands out invalid resources without an error, and calls its callback only in a later poll.
    // So using one of them is no misuse. Any other cause of an invalid resource has had an error of its own.
    if matches!(error, wgpu::Error::Validation { description, .. } if !description.contains("' label is invalid")) {
        report(error);
    }
}

/// Aborts with `error` if validation is on.
fn report(error: impl Display) {
    if IS_ON {
        // `eprintln!` would go to the test harness's buffer, which is lost with the process.
        _ = writeln!(std::io::stderr(), "GPU validation failed: {error}\n{}", Backtrace::capture());
        std::process::abort();
    }
}

/// Looks for the back ends' validation errors, and passes every record on.
struct Watcher(Option<Box<dyn Log>>);

impl Log for Watcher {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        IS_ON || self.0.as_ref().is_some_and(|logger| logger.enabled(metadata))
    }

    fn log(&self, record: &Record<'_>) {
        // Looking for adapters logs errors too, which are harmless. These two prefixes are Vulkan's and OpenGL's.
        if IS_ON && record.level() == Level::Error && record.target().starts_with("wgpu_hal") {
            let message = record.args().to_string();
            let is_from_validation = message.starts_with("VALIDATION") || message.starts_with("GLES: [");
            if is_from_validation && !FALSE_ALARMS.iter().any(|part| message.contains(part)) {
                report(message);
            }
        }
        self.0.iter().for_each(|logger| logger.log(record));
    }

    fn flush(&self) {
        self.0.iter().for_each(|logger| logger.flush());
    }
}
