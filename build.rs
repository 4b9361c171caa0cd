//! Rebuilds when a built-in asset changes, and gives the game its icon on Windows.

use std::{env, io};

fn main() -> io::Result<()> {
    // With no such line at all, Cargo would run this again for a change to any file.
    println!("cargo::rerun-if-changed=build.rs");
    // `include_dir!` cannot tell Cargo about the assets. With `dev` they are not built in.
    if env::var_os("CARGO_FEATURE_DEV").is_none() {
        println!("cargo::rerun-if-changed=assets");
    }
    let target = env::var("TARGET").unwrap_or_default();
    if target.contains("windows") {
        println!("cargo::rerun-if-changed=packaging/windows");
        // The version is taken from the package.
        winresource::WindowsResource::new()
            .set_icon("packaging/windows/minowell.ico")
            .set_manifest(include_str!("packaging/windows/minowell.manifest"))
            .set("ProductName", "Minowell")
            .set("FileDescription", "Minowell")
            .set("OriginalFilename", "minowell.exe")
            .compile()?;
    }
    Ok(())
}
