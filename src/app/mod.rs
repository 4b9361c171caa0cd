//! What every part of the window builds on: its states, the order of a frame, pacing and background tasks.

pub mod errand;
pub mod frame;
pub mod pace;
pub mod tasks;
