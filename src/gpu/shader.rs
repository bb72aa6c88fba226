//! Assembling shaders from the files in `shaders/`.

use super::Gpu;

/// The text of these files in `shaders/`, one after the other. WGSL has no imports, and needs no order.
macro_rules! wgsl {
    ($($file:literal),+) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/", $file, ".wgsl"))),+)
    };
}
pub(crate) use wgsl;

impl Gpu {
    pub fn shader(&self, label: &str, source: &str) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source })
    }
}

/// Panics with the compiler's message unless `source` is valid with no capability beyond WebGPU's. Needs no GPU.
#[cfg(test)]
pub fn assert_valid(source: &str) {
    use wgpu::naga::{front, valid};

    let module = front::wgsl::parse_str(source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    if let Err(error) = valid::Validator::new(valid::ValidationFlags::all(), Default::default()).validate(&module) {
        panic!("{}", error.emit_to_string(source));
    }
}
