//! The Tetris Bot Protocol, from both ends: one JSON message a line.

mod command_line;
mod lines;
mod messages;
mod process;
mod remote;
mod serve;

#[cfg(feature = "internals")]
pub use command_line::{Quoting, split_command};
pub use remote::{Forfeit, ProtocolBot};
pub use serve::serve;
