//! The file system, as far as the game uses it. On a desktop this is the standard library's.

pub use std::fs::{
    File, Metadata, TryLockError, copy, create_dir_all, metadata, read, read_dir, read_to_string, remove_dir,
    remove_dir_all, remove_file, rename, symlink_metadata, write,
};
