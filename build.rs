//! Rebuilds when an asset changes: `include_dir!` cannot tell Cargo about them.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
