//! A misuse of the device fails the tests. It ends the process, so each one is made in a child process.

use std::process::Command;

use celltower::internals::gpu::{Gpu, validation};

use crate::{Missing, engines, trial};

type Provide = fn() -> Result<Gpu, Missing>;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    if !validation::IS_ON {
        return Vec::new();
    }
    vec![
        ends_the_process("a_breach_of_webgpus_rules", engines::gpu, map_a_storage_buffer, "MAP"),
        #[cfg(target_os = "linux")]
        ends_the_process("an_error_from_vulkans_layer", vulkan_with_layer, make_a_buffer_without_usage, "VUID-"),
        #[cfg(target_os = "linux")]
        ends_the_process("an_error_from_open_gl", open_gl, make_a_texture_without_levels, "GLES: ["),
    ]
}

fn ends_the_process(what: &str, provide: Provide, misuse: fn(&Gpu), message: &'static str) -> libtest_mimic::Trial {
    const IS_CHILD: &str = "CELLTOWER_TEST_MISUSES_DEVICE";

    let name = format!("validation::{what}_ends_the_process");
    trial(name.clone(), provide, move |gpu| {
        if std::env::var_os(IS_CHILD).is_some() {
            return misuse(&gpu);
        }
        // A core dump would land in the working folder.
        let folder = tempfile::tempdir().unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap());
        let output = child.args(["--exact", &name]).env(IS_CHILD, "1").current_dir(&folder).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains("GPU validation failed") && said.contains(message), "{said}");
    })
}

fn map_a_storage_buffer(gpu: &Gpu) {
    gpu.buffer("misuse", 16, wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::STORAGE);
}

#[cfg(target_os = "linux")]
fn vulkan_with_layer() -> Result<Gpu, Missing> {
    const MANIFEST: &str = "/usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json";

    let gpu = engines::gpu()?;
    let has_layer = gpu.info.backend == wgpu::Backend::Vulkan && std::path::Path::new(MANIFEST).exists();
    has_layer.then_some(gpu).ok_or_else(|| Missing("Vulkan's validation layer is not installed".into()))
}

#[cfg(target_os = "linux")]
fn make_a_buffer_without_usage(gpu: &Gpu) {
    use wgpu::hal::{self, Device};

    let (usage, memory_flags) = (wgpu::BufferUses::empty(), hal::MemoryFlags::empty());
    let descriptor = hal::BufferDescriptor { label: None, size: 16, usage, memory_flags };
    // SAFETY: only this level lets an invalid call past wgpu's own checks. The layer reports it before the driver sees
    // it, which ends the process, and the buffer is never used.
    _ = unsafe { gpu.device.as_hal::<hal::api::Vulkan>().unwrap().create_buffer(&descriptor) };
}

#[cfg(target_os = "linux")]
fn open_gl() -> Result<Gpu, Missing> {
    use celltower::internals::life::engine::Backend;

    let Backend::Gpu(backend) = engines::open_gl()? else { panic!("OpenGL is a device") };
    Ok(backend.gpu)
}

#[cfg(target_os = "linux")]
fn make_a_texture_without_levels(gpu: &Gpu) {
    use wgpu::hal::{self, Device};

    let descriptor = hal::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d::default(),
        mip_level_count: 0,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUses::RESOURCE,
        memory_flags: hal::MemoryFlags::empty(),
        view_formats: Vec::new(),
    };
    // SAFETY: OpenGL refuses a texture without levels with an error and no other effect, and it is never used.
    _ = unsafe { gpu.device.as_hal::<hal::api::Gles>().unwrap().create_texture(&descriptor) };
}
