//! What `wasm-bindgen --target web` does. That program must have exactly the version of the library, which sharing
//! a lock file sees to here, and most of the time that it takes to install goes into its test runner.

use anyhow::bail;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: celltower-bindgen MODULE.wasm FOLDER") };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
