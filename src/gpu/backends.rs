//! The order in which wgpu's back ends are tried, and what each of them can be trusted with.

use wgpu::{Backend, Backends, Features};

/// One try at opening a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub backend: Backend,
    /// Whether an adapter that is a program on the CPU will do.
    pub accepts_software: bool,
}

/// This system's back ends that `WGPU_BACKEND` allows, the best first.
pub fn allowed() -> Vec<Backend> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    preferred(std::env::consts::OS).iter().copied().filter(|&backend| allowed.contains(backend.into())).collect()
}

fn preferred(os: &str) -> &'static [Backend] {
    match os {
        // Left to itself, wgpu takes Vulkan, where it crashes on older Intel drivers (gfx-rs/wgpu#9845).
        "windows" => &[Backend::Dx12, Backend::Vulkan, Backend::Gl],
        "macos" => &[Backend::Metal],
        _ => &[Backend::Vulkan, Backend::Gl],
    }
}

/// The tries that lead to the best device: real hardware on any of the `allowed` back ends, and then software.
/// The `last_resorts` among them are not touched before all others have failed, and then in the order given.
pub fn attempts(allowed: &[Backend], last_resorts: &[Backend]) -> Vec<Attempt> {
    let usual: Vec<_> = allowed.iter().filter(|backend| !last_resorts.contains(backend)).collect();
    let attempt = |accepts_software| move |&backend| Attempt { backend, accepts_software };
    // A single back end offers its hardware first anyway, and need not be started twice.
    let on_hardware = usual.iter().copied().filter(|_| usual.len() > 1).map(attempt(false));
    let last_resorts = last_resorts.iter().filter(|backend| allowed.contains(backend));
    on_hardware.chain(usual.iter().copied().chain(last_resorts).map(attempt(true))).collect()
}

/// The optional features that the program uses where the adapter has them.
pub(super) fn wanted_features(backend: Backend) -> Features {
    match backend {
        // Timestamps are stale there when the same submission resolves them (gfx-rs/wgpu#9414).
        Backend::Metal => Features::SUBGROUP,
        _ => Features::SUBGROUP | Features::TIMESTAMP_QUERY,
    }
}

/// Whether one thread can do slow work on the device while another draws. OpenGL has a single context, and wgpu panics
/// in a thread that has waited for it for 1 s on Windows, or for 6 s elsewhere.
pub(super) fn allows_workers(backend: Backend) -> bool {
    backend != Backend::Gl
}

/// The name that people know a back end by.
pub fn name(backend: Backend) -> &'static str {
    match backend {
        Backend::Vulkan => "Vulkan",
        Backend::Metal => "Metal",
        Backend::Dx12 => "DirectX 12",
        Backend::Gl => "OpenGL",
        Backend::BrowserWebGpu => "WebGPU",
        Backend::Noop => "nothing",
    }
}

#[cfg(test)]
mod tests {
    use Backend::{Dx12, Gl, Metal, Vulkan};

    use super::*;

    /// The back ends that are touched until one opens. Each adapter is given with whether it is software.
    fn touched(os: &str, last_resorts: &[Backend], adapters: &[(Backend, bool)]) -> Vec<Backend> {
        let attempts = attempts(preferred(os), last_resorts);
        let opens = |attempt: &Attempt| {
            adapters
                .iter()
                .any(|&(it, is_software)| it == attempt.backend && (attempt.accepts_software || !is_software))
        };
        attempts[..=attempts.iter().position(opens).unwrap()].iter().map(|attempt| attempt.backend).collect()
    }

    #[test]
    fn windows_leaves_vulkan_alone_while_directx_has_hardware() {
        let intel = [(Dx12, false), (Dx12, true), (Vulkan, false), (Gl, false)];
        assert_eq!(touched("windows", &[], &intel), [Dx12]);
        assert_eq!(touched("windows", &[Dx12], &intel), [Vulkan]);
    }

    #[test]
    fn hardware_on_a_later_back_end_comes_before_software() {
        assert_eq!(touched("windows", &[], &[(Dx12, true), (Gl, false)]), [Dx12, Vulkan, Gl]);
        assert_eq!(touched("linux", &[], &[(Vulkan, true), (Gl, false)]), [Vulkan, Gl]);
        assert_eq!(touched("linux", &[], &[(Vulkan, true), (Gl, true)]), [Vulkan, Gl, Vulkan]);
    }

    #[test]
    fn a_last_resort_is_touched_only_when_nothing_else_opens() {
        assert_eq!(touched("linux", &[Gl], &[(Vulkan, true), (Gl, false)]), [Vulkan]);
        assert_eq!(touched("linux", &[Gl, Vulkan], &[(Vulkan, false), (Gl, false)]), [Gl]);
        assert_eq!(touched("macos", &[Gl, Metal], &[(Metal, false)]), [Metal]);
    }

    #[test]
    fn only_metal_is_paced_without_timestamps() {
        let has_timestamps = |backend| wanted_features(backend).contains(Features::TIMESTAMP_QUERY);
        assert_eq!([Metal, Vulkan, Dx12, Gl].map(has_timestamps), [false, true, true, true]);
    }
}
