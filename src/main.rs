//! The `minowell` command.

// Windows opens a console beside any other kind of program. Commands attach to the terminal that started them.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    minowell::run()
}
