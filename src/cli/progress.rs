//! Progress on stderr: a bar on a terminal, and anywhere an early word about a job that will take long.

use std::thread;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use super::messages::say;

/// A progress bar, which shows only on a terminal.
pub fn progress_bar(steps: u64, task: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left").expect("a valid template");
    let bar = ProgressBar::new(steps).with_style(style).with_message(task).with_finish(ProgressFinish::AndClear);
    forecast_if_long(&bar, task);
    bar
}

/// Looks at the `bar` once, after a few seconds. A thread does that, since the job may be deep in one long call.
pub fn forecast_if_long(bar: &ProgressBar, task: &'static str) {
    const PATIENCE: Duration = Duration::from_secs(4);

    let bar = bar.downgrade();
    let look = move || {
        thread::sleep(PATIENCE);
        let Some(bar) = bar.upgrade() else { return };
        if let Some(forecast) = forecast(bar.position() as f64 / bar.length().unwrap_or(1) as f64, PATIENCE) {
            bar.suspend(|| say(format_args!("{task} {forecast}; Ctrl+C stops it")));
        }
    };
    // The job can do without its forecast.
    _ = thread::Builder::new().spawn(look);
}

/// For a job of which this `share` was done in the time `spent`. `None` if it will soon be over.
fn forecast(share: f64, spent: Duration) -> Option<String> {
    const SOON: Duration = Duration::from_secs(60);
    const YEAR: Duration = Duration::from_secs(365 * 86_400);

    match Duration::try_from_secs_f64(spent.as_secs_f64() / share) {
        Ok(whole) if whole < SOON => None,
        Ok(whole) if whole < YEAR => Some(format!("will take about {} at this pace", HumanDuration(whole))),
        _ => Some(format!("has made next to no progress in {}, and may take very long", HumanDuration(spent))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_job_gets_a_forecast() {
        let after_four_seconds = |share| forecast(share, Duration::from_secs(4));
        assert_eq!(after_four_seconds(0.1), None);
        assert_eq!(after_four_seconds(1.0 / 2700.0).unwrap(), "will take about 3 hours at this pace");
        assert!(after_four_seconds(0.0).unwrap().contains("no progress in 4 seconds"));
    }
}
