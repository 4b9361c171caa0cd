//! Keeps glibc from holding on to the memory of pictures that have been freed.

use std::{env, os::unix::process::CommandExt, process::Command};

const THRESHOLD_NAME: &str = "MALLOC_MMAP_THRESHOLD_";
/// Blocks of this size and more go back to the system when they are freed.
const THRESHOLD: usize = 64 << 10;

/// Left to itself, glibc raises its threshold to the largest block freed so far, and keeps some 20 MiB of old scenes.
/// Setting it from inside takes `unsafe`, so the program starts again with it set. If that fails, it goes on as it is.
pub(super) fn restart_with_lean_heap() {
    let mut arguments = env::args_os();
    if let (None, Ok(program), Some(name)) = (env::var_os(THRESHOLD_NAME), env::current_exe(), arguments.next()) {
        drop(Command::new(program).arg0(name).args(arguments).env(THRESHOLD_NAME, THRESHOLD.to_string()).exec());
    }
}
