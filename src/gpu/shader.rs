//! Assembling shaders from the files in `shaders/`.

use super::Gpu;
#[cfg(test)]
pub use super::translation::assert_portable;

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

/// The offset and size of each member of a WGSL struct, by name, and the size of the whole, as naga lays them out.
#[cfg(test)]
pub fn layout_of(source: &str, name: &str) -> (Vec<(String, usize, usize)>, usize) {
    use wgpu::naga::{TypeInner, front};

    let module = front::wgsl::parse_str(source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    let found = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(name));
    let Some(TypeInner::Struct { members, span }) = found.map(|(_, ty)| &ty.inner) else { panic!("no struct {name}") };
    let members = members.iter().map(|member| {
        let size = module.types[member.ty].inner.size(module.to_ctx());
        (member.name.clone().unwrap_or_default(), member.offset as usize, size as usize)
    });
    (members.collect(), *span as usize)
}

/// The size of a WGSL struct's members without padding, as they lie in a vertex buffer.
#[cfg(test)]
pub fn packed_size_of(source: &str, name: &str) -> usize {
    layout_of(source, name).0.into_iter().map(|(_, _, size)| size).sum()
}

/// Panics unless a Rust struct has the layout of a WGSL struct, padded to 16 bytes or to `padded_to`.
///
/// The list names every WGSL member in order. `member = field`, or `member = field + bytes`, says where one lies that
/// has no Rust field of the same name.
#[cfg(test)]
macro_rules! assert_layout {
    (@offset $rust:ty, $member:ident) => { std::mem::offset_of!($rust, $member) };
    (@offset $rust:ty, $member:ident = $($field:ident).+ $(+ $bytes:literal)?) => {
        std::mem::offset_of!($rust, $($field).+) $(+ $bytes)?
    };
    ($source:expr, $name:literal, $rust:ty { $($members:tt)+ }) => {
        $crate::gpu::shader::assert_layout!($source, $name, $rust { $($members)+ }, padded_to 16)
    };
    (
        $source:expr, $name:literal,
        $rust:ty { $($member:ident $(= $($field:ident).+ $(+ $bytes:literal)?)?),+ $(,)? }, padded_to $align:literal
    ) => {{
        let (members, size) = $crate::gpu::shader::layout_of($source, $name);
        let in_wgsl: Vec<_> = members.iter().map(|(name, offset, _)| (name.as_str(), *offset)).collect();
        let in_rust = [$((
            stringify!($member),
            $crate::gpu::shader::assert_layout!(@offset $rust, $member $(= $($field).+ $(+ $bytes)?)?),
        )),+];
        assert_eq!(in_wgsl, in_rust, "the offsets in {}", $name);
        assert_eq!(size.next_multiple_of($align), size_of::<$rust>(), "the size of {}", $name);
    }};
}
#[cfg(test)]
pub(crate) use assert_layout;
