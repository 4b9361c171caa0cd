//! The package's tests, in one binary, because each binary links Bevy again.

mod bot;
mod coach;
mod finesse;
mod support;
mod versus;
mod window;
mod commands;
mod helpers;
mod modes;
#[cfg(target_os = "linux")]
mod real;
mod records;
mod rules;
mod sound;
mod storage;
mod fuzz;
mod packaging;
