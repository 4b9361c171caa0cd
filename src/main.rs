//! The `minowell` command.

fn main() {
    minowell::run()
}
