//! Starts another program in the background, in the way that each system needs.

use std::process::{Child, Command};

/// Readies a command to run in the background. It gives a watchdog: a process that ends the program and all its
/// children when its own input closes, as it does even if the game is killed. They share a process group that holds
/// nothing else.
#[cfg(unix)]
pub fn prepare_helper(helper: &mut Command) -> Option<Child> {
    use std::{os::unix::process::CommandExt, process::Stdio};

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
    let watchdog = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    helper.process_group(watchdog.id() as i32);
    Some(watchdog)
}

/// Readies a command to run in the background. There is no watchdog here.
#[cfg(windows)]
pub fn prepare_helper(helper: &mut Command) -> Option<Child> {
    use std::os::windows::process::CommandExt;

    // The game has no console after a double click, so Windows would open one for the other program.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    helper.creation_flags(CREATE_NO_WINDOW);
    None
}
