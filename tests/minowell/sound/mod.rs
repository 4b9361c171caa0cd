//! The sound files, the choice among them, and playing them.

mod cues;
mod files;
mod music;

use minowell::rules::{Clear, Spin};

const BIGGEST_CLEAR: Clear = Clear { lines: 4, spin: Spin::Full, back_to_back: 1, combo: 30, perfect: true };
