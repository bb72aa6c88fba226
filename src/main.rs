//! The `celltower` program.

fn main() -> std::process::ExitCode {
    celltower::cli::main()
}
