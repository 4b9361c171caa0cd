//! Keeps glibc from holding on to the memory of pictures that have been freed.

use std::{env, os::unix::process::CommandExt, process::Command};

/// Blocks of this size and more go back to the system when they are freed. Mesa's software driver takes dozens of
/// 68 KiB for each frame, and those have to stay in the heap.
const MMAP_THRESHOLD: (&str, usize) = ("MALLOC_MMAP_THRESHOLD_", 80 << 10);
/// The free memory that a heap may keep. It holds one frame's worth, which would otherwise be fetched anew for each.
const TRIM_THRESHOLD: (&str, usize) = ("MALLOC_TRIM_THRESHOLD_", 4 << 20);

/// Left to itself, glibc raises its thresholds to the largest block freed so far, and keeps some 20 MiB of old scenes.
/// Setting them from inside takes `unsafe`, so the program starts again with them set. If that fails, it goes on as it is.
pub(super) fn restart_with_lean_heap() {
    let thresholds = [MMAP_THRESHOLD, TRIM_THRESHOLD].map(|(name, bytes)| (name, bytes.to_string()));
    let is_set = thresholds.iter().any(|(name, _)| env::var_os(name).is_some());
    let mut arguments = env::args_os();
    if let (false, Ok(program), Some(name)) = (is_set, env::current_exe(), arguments.next()) {
        drop(Command::new(program).arg0(name).args(arguments).envs(thresholds).exec());
    }
}
