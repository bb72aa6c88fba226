//! The `celltower` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    celltower::main()
}

/// In a browser the page's script is in charge, and calls on what `shell/web/` exports.
#[cfg(target_family = "wasm")]
fn main() {
    celltower::main();
}
