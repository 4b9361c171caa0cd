//! Modes that read the controls once a frame, and count their delays in frames.

use serde::{Deserialize, Serialize};

use super::{KeyError, Ticks, Within, keywords, time::divide_rounding};

/// Arcade gravity is counted in this many parts of a row.
pub const PARTS_A_ROW: u32 = 256;
/// A falling piece is followed in finer parts, so that a speed which is given in milliseconds loses nothing.
pub const FINE_PARTS_A_ROW: u64 = (PARTS_A_ROW as u64) << 16;
/// A rate is held in frames per 10,000 seconds, so that no rule computes with floats.
const TICKS_A_RATE: u64 = 10_000_000;
const MICROS_A_RATE: u64 = TICKS_A_RATE * 1000;
const MOST_STEPS: usize = 1000;

/// Frames a second, with up to four decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct FrameRate(u64);

impl TryFrom<f64> for FrameRate {
    type Error = String;

    fn try_from(rate: f64) -> Result<Self, String> {
        match (10.0..=240.0).contains(&rate) {
            true => Ok(Self((rate * 10_000.0).round() as u64)),
            false => Err(format!("{rate} is out of range: it must be from 10 to 240")),
        }
    }
}

impl From<FrameRate> for f64 {
    fn from(rate: FrameRate) -> Self {
        rate.0 as f64 / 10_000.0
    }
}

impl FrameRate {
    /// The tick in which a frame runs. The first frame is 1.
    pub fn tick_of(self, frame: u32) -> Ticks {
        (u64::from(frame) * TICKS_A_RATE / self.0).try_into().unwrap_or(Ticks::MAX)
    }

    /// The frames that run in the first `ticks` ticks.
    pub fn frames_in(self, ticks: Ticks) -> u32 {
        ((u64::from(ticks) * self.0).saturating_sub(1) / TICKS_A_RATE) as u32
    }

    /// The frame that runs in this tick, if one does.
    pub fn frame_at(self, tick: Ticks) -> Option<u32> {
        Some(self.frames_in(tick) + 1).filter(|&frame| self.tick_of(frame) == tick)
    }

    pub fn ticks_to_frame(self, now: Ticks) -> Ticks {
        self.tick_of(self.frames_in(now) + 1) - now
    }

    /// The nearest whole number of frames to a time, and at least one.
    pub fn frames_of_micros(self, micros: u64) -> u32 {
        divide_rounding(micros * self.0, MICROS_A_RATE).max(1) as u32
    }

    /// The nearest cadence to one step in this time. No time at all goes as far as there is room.
    pub(super) fn cadence(self, micros: u64) -> Cadence {
        let steps = if micros == 0 { u32::MAX } else { divide_rounding(MICROS_A_RATE, micros * self.0).max(1) as u32 };
        Cadence { frames: self.frames_of_micros(micros), steps }
    }

    /// How far a piece falls in a frame, if a row takes this long.
    pub(super) fn fine_parts_a_frame(self, row_micros: u64) -> u64 {
        (FINE_PARTS_A_ROW * MICROS_A_RATE).div_ceil(row_micros * self.0)
    }
}

/// A speed in whole frames: a number of shifts or rows, every so many frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cadence {
    pub frames: u32,
    pub steps: u32,
}

keywords! {
    /// What a frame does with the controls. `docs/frames.md` gives the steps of each.
    pub enum FrameControls {
        Nes = "nes",
        Arcade = "arcade",
    }
}

/// A delay in frames.
pub type Frames = Within<0, 100_000>;

/// The delays that hold from one level on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameDelays {
    pub from: Within<0, 999>,
    /// From a lock that clears nothing to the next piece.
    pub entry: Frames,
    /// After a clear, the next piece waits for `clear` and then `line_entry`.
    pub line_entry: Frames,
    pub das: Frames,
    pub lock: Frames,
    pub clear: Frames,
}

/// The `[frames]` table of a mode. [`FrameTiming`](super::FrameTiming) joins it to the other rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameRules {
    pub rate: FrameRate,
    /// The rate at which the game's clock takes the frames to pass, if it is not the true one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_rate: Option<FrameRate>,
    pub controls: FrameControls,
    /// Each pair is a level, and the parts of a row that a piece falls in a frame from that level on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gravity: Vec<(Within<0, 999>, Within<1, 100_000>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub delays: Vec<FrameDelays>,
}

impl FrameRules {
    pub fn gravity_at(&self, level: u32) -> u32 {
        self.gravity.iter().rfind(|(from, _)| from.get() <= level).map_or(0, |(_, parts)| parts.get())
    }

    pub fn delays_at(&self, level: u32) -> FrameDelays {
        self.delays.iter().rfind(|delays| delays.from.get() <= level).copied().unwrap_or_default()
    }

    /// What the game's clock shows after this many ticks.
    pub fn clock_time(&self, ticks: Ticks) -> Ticks {
        self.clock_rate.map_or(ticks, |clock| clock.tick_of(self.rate.frames_in(ticks)))
    }

    pub(super) fn check(&self) -> Result<(), KeyError> {
        let lists = [
            ("frames.gravity", self.gravity.iter().map(|(from, _)| from.get()).collect::<Vec<_>>()),
            ("frames.delays", self.delays.iter().map(|delays| delays.from.get()).collect()),
        ];
        for (key, levels) in lists {
            let is_whole = levels.first() == Some(&0) && levels.is_sorted_by(|a, b| a < b);
            if levels.len() > MOST_STEPS || (self.controls == FrameControls::Arcade && !is_whole) {
                return Err(KeyError::new(key, "arcade controls need entries whose levels start at 0, and rise"));
            }
        }
        Ok(())
    }
}

/// The frames until the next piece. The NES waits longer after a piece that locked higher.
pub(super) fn nes_entry_frames(row: i32) -> u32 {
    10 + 2 * ((row + 2) / 4).clamp(0, 4) as u32
}
