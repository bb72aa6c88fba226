//! The processor as the engine sees it: a SIMD instruction set and some threads.

use std::fmt;

use fearless_simd::Level;

/// The name of the SIMD level that the build target guarantees.
const BASELINE: &str = cfg_select! {
    target_arch = "aarch64" => "NEON",
    target_feature = "simd128" => "SIMD128",
    _ => "portable",
};

#[derive(Clone, Copy, Debug)]
pub struct CpuBackend {
    pub(crate) level: Level,
    level_name: &'static str,
    threads: usize,
}

impl CpuBackend {
    /// The widest vectors that this machine has, on all its cores.
    pub fn best() -> Self {
        Self::all()[0]
    }

    /// One for each SIMD level that this machine has, the fastest first.
    /// The last runs on every processor that the program was built for.
    pub fn all() -> Vec<Self> {
        let levels = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("AVX-512", Level::new().as_avx512().map(Level::Avx512)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("AVX2", Level::new().as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("SSE4.2", Level::new().as_sse4_2().map(Level::Sse4_2)),
            (BASELINE, Some(Level::baseline())),
        ];
        let threads = rayon::current_num_threads();
        levels.into_iter().filter_map(|(level_name, level)| Some(Self { level: level?, level_name, threads })).collect()
    }

    /// The name of the SIMD level, such as `AVX2`.
    #[cfg(feature = "internals")]
    pub fn level_name(&self) -> &'static str {
        self.level_name
    }

    pub fn threads(&self) -> usize {
        self.threads
    }
}

impl fmt::Display for CpuBackend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} {}", self.level_name, self.threads, if self.threads == 1 { "thread" } else { "threads" })
    }
}
