//! The package's tests, in one binary, because each binary links Bevy again.

mod bot;
mod coach;
mod finesse;
mod support;
mod versus;
mod window;
