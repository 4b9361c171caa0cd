//! Rebuilds when an asset changes, and links the game at a fixed address on Linux.

fn main() {
    // `include_dir!` cannot tell Cargo about them.
    println!("cargo::rerun-if-changed=assets");
    // A movable binary has 10 MiB of relocations, which every start reads and then keeps in memory.
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
