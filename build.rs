//! Puts the icon, the version and the manifest into the program for Windows.

fn main() {
    const FILES: [&str; 2] = ["assets/desktop/icon.ico", "assets/desktop/celltower.manifest"];

    FILES.iter().for_each(|file| println!("cargo::rerun-if-changed={file}"));
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let [icon, manifest] = FILES;
        if let Err(error) = winresource::WindowsResource::new().set_icon(icon).set_manifest_file(manifest).compile() {
            println!("cargo::warning=celltower.exe gets no icon, because the resource compiler failed: {error}");
        }
    }
}
