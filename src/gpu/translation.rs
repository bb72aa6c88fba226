//! For tests: translating a shader for DirectX 12 and Metal as wgpu does, which needs neither of them.

use std::path::Path;

use naga::back::{PipelineConstants, hlsl, msl, pipeline_constants};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{EntryPoint, Module};

/// Panics with the compiler's message unless `source` is valid WebGPU, and all of it can be written as HLSL and MSL.
///
/// If `CELLTOWER_HLSL` names a folder, what FXC would have to compile is saved there as `LABEL.ENTRY.PROFILE.hlsl`.
pub fn assert_portable(label: &str, source: &str) {
    let module =
        naga::front::wgsl::parse_str(source).unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    // wgpu offers subgroups only with the newer compiler, DXC.
    let (capabilities, shader_model) = match source.contains("subgroupShuffle") {
        true => (Capabilities::default() | Capabilities::SUBGROUP, hlsl::ShaderModel::V6_0),
        false => (Capabilities::default(), hlsl::ShaderModel::V5_1),
    };
    let info = Validator::new(ValidationFlags::all(), capabilities).validate(&module);
    let info = info.unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));

    let switched_on: PipelineConstants =
        module.overrides.iter().filter_map(|(_, it)| Some((it.name.clone()?, 1.0))).collect();
    for entry in &module.entry_points {
        let only = Some((entry.stage, entry.name.as_str()));
        let (module, info) = pipeline_constants::process_overrides(&module, &info, only, &switched_on).unwrap();
        to_msl(&module, &info, entry).unwrap_or_else(|error| panic!("{label} as MSL: {error}"));
        let (text, name) =
            to_hlsl(&module, &info, entry, shader_model).unwrap_or_else(|error| panic!("{label} as HLSL: {error}"));
        if let Some(folder) = std::env::var_os("CELLTOWER_HLSL").filter(|_| shader_model == hlsl::ShaderModel::V5_1) {
            let stage = hlsl::shader_stage_to_hlsl_str(entry.stage);
            std::fs::write(Path::new(&folder).join(format!("{label}.{name}.{stage}_5_1.hlsl")), text).unwrap();
        }
    }
}

/// Gives the text and the entry point's name in it.
fn to_hlsl(
    module: &Module,
    info: &ModuleInfo,
    entry: &EntryPoint,
    shader_model: hlsl::ShaderModel,
) -> anyhow::Result<(String, String)> {
    let options = hlsl::Options { shader_model, ..Default::default() };
    let (pipeline, mut text) =
        (hlsl::PipelineOptions { entry_point: Some((entry.stage, entry.name.clone())) }, String::new());
    let mut written = hlsl::Writer::new(&mut text, &options, &pipeline).write(module, info, None)?;
    Ok((text, written.entry_point_names.remove(0)?))
}

fn to_msl(module: &Module, info: &ModuleInfo, entry: &EntryPoint) -> anyhow::Result<()> {
    /// That of macOS 11, the first for Apple's own processors.
    const LANGUAGE_VERSION: (u8, u8) = (2, 3);

    let checked = BoundsCheckPolicy::Restrict;
    let bounds_check_policies =
        BoundsCheckPolicies { index: checked, buffer: checked, image_load: checked, ..Default::default() };
    let options = msl::Options { lang_version: LANGUAGE_VERSION, bounds_check_policies, ..Default::default() };
    let pipeline = msl::PipelineOptions { entry_point: Some((entry.stage, entry.name.clone())), ..Default::default() };
    let (_, mut written) = msl::write_string(module, info, &options, &pipeline)?;
    written.entry_point_names.remove(0)?;
    Ok(())
}
