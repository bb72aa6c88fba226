//! How a camera gets from one view to another, in talks and in recordings.

/// An ease-in, ease-out curve from 0 to 1.
pub fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}
