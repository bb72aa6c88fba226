//! Sizing submissions: long enough to keep the device busy, short enough for smooth frames and the driver's watchdog.

use std::collections::VecDeque;
use std::time::Duration;

use web_time::Instant;

use crate::gpu::{Gpu, GpuError};
use crate::job::Job;

type Timing = Job<Result<f64, GpuError>>;

/// Estimates how long one kind of sweep takes, and limits how much of it is in flight.
///
/// The time depends on how many tiles are marked, which only the device knows. So it is measured, starting from a guess
/// that is too high.
pub struct Throttle {
    gpu: Gpu,
    seconds_per_sweep: f64,
    worst_guess: f64,
    /// For each submission, the number of sweeps in it and its duration. The number is `None` if the marked tiles have
    /// changed so much since that the duration predicts nothing.
    in_flight: VecDeque<(Option<f64>, Timing)>,
    timestamps: Option<(wgpu::QuerySet, wgpu::Buffer)>,
}

impl Throttle {
    /// One submission runs while the next waits.
    const IN_FLIGHT: usize = 2;

    pub fn new(gpu: &Gpu) -> Self {
        let timestamps = gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| {
            let queries =
                wgpu::QuerySetDescriptor { label: Some("timestamps"), ty: wgpu::QueryType::Timestamp, count: 2 };
            let usage = wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC;
            (gpu.device.create_query_set(&queries), gpu.buffer("timestamps", 16, usage))
        });
        Self { gpu: gpu.clone(), seconds_per_sweep: 0.0, worst_guess: 0.0, in_flight: VecDeque::new(), timestamps }
    }

    /// Resets the estimate to `seconds`, which is the longest that a sweep can now take.
    pub fn restart(&mut self, seconds: f64) {
        self.worst_guess = seconds;
        self.expect_more(1.0);
    }

    /// Raises the estimate, because an edit has marked this share of all tiles.
    pub fn expect_more(&mut self, share: f64) {
        let guess = self.worst_guess * share.min(1.0);
        if guess > self.seconds_per_sweep || share >= 1.0 {
            self.seconds_per_sweep = guess;
            self.in_flight.iter_mut().for_each(|(sweeps, _)| *sweeps = None);
        }
    }

    /// How many sweeps fit into `budget`, or `None` while the device has enough to do.
    pub fn allowance(&mut self, budget: Duration) -> Result<Option<f64>, GpuError> {
        /// The estimate rises at once, but falls only this fast: one quick slice may be luck.
        const FASTEST_FALL: f64 = 0.25;

        while let Some((sweeps, timing)) = self.in_flight.front_mut() {
            let (sweeps, Some(seconds)) = (*sweeps, timing.try_take()) else { break };
            self.in_flight.pop_front();
            if let (Some(sweeps), seconds) = (sweeps, seconds?) {
                log::trace!("{sweeps:.4} sweeps took {:.2} ms", 1e3 * seconds);
                self.seconds_per_sweep = (seconds / sweeps).max(FASTEST_FALL * self.seconds_per_sweep).max(1e-9);
            }
        }
        Ok((self.in_flight.len() < Self::IN_FLIGHT).then(|| budget.as_secs_f64() / self.seconds_per_sweep))
    }

    pub fn timestamp_writes(&self) -> Option<wgpu::ComputePassTimestampWrites<'_>> {
        self.timestamps.as_ref().map(|(query_set, _)| wgpu::ComputePassTimestampWrites {
            query_set,
            beginning_of_pass_write_index: Some(0),
            end_of_pass_write_index: Some(1),
        })
    }

    /// Submits a compute pass that holds this many sweeps, and times it.
    pub fn submit(&mut self, mut encoder: wgpu::CommandEncoder, sweeps: f64) {
        // By the wall clock a submission also waits for the one ahead of it, and then for the next poll.
        let submitted = Instant::now();
        let by_wall_clock = move || (submitted.elapsed().as_secs_f64() / 4.0).min(0.5);
        let timing = if let Some((queries, resolved)) = &self.timestamps {
            encoder.resolve_query_set(queries, 0..2, resolved, 0);
            let tick = f64::from(self.gpu.queue.get_timestamp_period()) * 1e-9;
            self.gpu.read_back(
                encoder,
                16,
                |encoder, staging| encoder.copy_buffer_to_buffer(resolved, 0, staging, 0, None),
                move |bytes| {
                    let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(bytes);
                    // Some drivers now and then give zeros, or a counter that was reset in between.
                    let seconds = end.saturating_sub(start) as f64 * tick;
                    if start > 0 && seconds > 0.0 {
                        seconds.min(submitted.elapsed().as_secs_f64())
                    } else {
                        by_wall_clock()
                    }
                },
            )
        } else {
            self.gpu.queue.submit([encoder.finish()]);
            let finished = self.gpu.finished();
            Job::new(async move { finished.await.map(|()| by_wall_clock()) })
        };
        self.in_flight.push_back((Some(sweeps), timing));
    }
}
