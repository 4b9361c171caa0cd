//! The unpitched instruments.

use crate::wave::{Wave, glide};

/// A falling sine: the body of every knock.
pub fn thump(from: f32, to: f32, length: f32) -> Wave {
    Wave::sine(length, glide(from, to, length / 3.0)).struck()
}

/// A burst of noise around one frequency.
pub fn tap(centre: f32, length: f32) -> Wave {
    Wave::noise(length, |_| centre, 1.5).dulled(centre * 2.0).peaking_at(0.0).struck()
}

/// Noise that swells and fades as it sweeps.
pub fn whoosh(from: f32, to: f32, length: f32) -> Wave {
    let sweep = Wave::noise(length, glide(from, to, length * 1.5), 3.0).dulled(5000.0);
    sweep.peaking_at(0.0).faded(length * 0.3, length * 0.7)
}

pub fn kick() -> Wave {
    thump(150.0, 50.0, 0.24).with(0.0, 0.08, tap(1800.0, 0.02))
}

pub fn snare() -> Wave {
    tap(2400.0, 0.2).with(0.0, 0.55, thump(260.0, 180.0, 0.11))
}

pub fn rim() -> Wave {
    thump(900.0, 780.0, 0.05).with(0.0, 0.5, tap(2000.0, 0.04))
}

pub fn hat() -> Wave {
    tap(8000.0, 0.06)
}

pub fn shaker() -> Wave {
    tap(6000.0, 0.11).faded(0.015, 0.02)
}

pub fn tom() -> Wave {
    thump(190.0, 110.0, 0.2)
}
