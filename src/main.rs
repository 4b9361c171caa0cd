//! The `minowell` command.

fn main() -> std::process::ExitCode {
    minowell::run()
}
