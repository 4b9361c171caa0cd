//! The Tetris Bot Protocol, from both ends: one JSON message a line.

mod lines;
mod messages;
mod process;
mod remote;
mod serve;

pub use remote::{Forfeit, Remote};
pub use serve::serve;
