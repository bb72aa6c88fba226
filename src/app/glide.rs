//! How a camera gets from one view to another, in talks and in recordings.

/// An ease-in, ease-out curve from 0 to 1.
pub fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// The cells per pixel after this `share` of a zoom, and the share of its way that the centre has come.
///
/// The scale changes by equal factors. The centre keeps pace with the view's size, so one point stays put.
pub fn zoom([from, to]: [f64; 2], share: f64) -> (f64, f64) {
    let now = from * (to / from).powf(share);
    (now, if (to / from - 1.0).abs() < 1e-6 { share } else { (now - from) / (to - from) })
}
