//! The `zanku` command. It lives in the library, beside the private modules that it uses.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    zanku::cli::main()
}

/// In the browser the library starts itself.
#[cfg(target_arch = "wasm32")]
fn main() {}
