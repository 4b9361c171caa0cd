//! How the level rises.

use serde::{Deserialize, Serialize};

use super::{LEVELS_A_SECTION, Ticks, Within, is_default, keywords};

keywords! {
    /// What raises the level.
    pub enum Rise {
        Never = "never",
        Lines = "lines",
        /// After a minute, and then every 15 seconds.
        Time = "time",
        Nes = "nes",
        /// By one for each line, and for each piece short of the next hundred.
        Pieces = "pieces",
    }
}

/// The levels at which a mode can start, and how it goes on from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    /// The range of starting levels.
    pub lowest: Within<0, 999>,
    pub highest: Within<0, 999>,
    /// Starting levels outside that range.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more: Vec<Within<0, 999>>,
    pub rise: Rise,
    /// The level first rises at this many lines, if it has not before. 0 sets no limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_rise_by: Within<0, 1_000_000>,
}

/// Where lines raise the level, it takes this many.
pub const LINES_PER_LEVEL: u32 = 10;
const FIRST_TIMED_RISE: Ticks = 60_000;
const TICKS_PER_LEVEL: Ticks = 15_000;

impl Levels {
    pub fn starts(&self) -> impl Iterator<Item = u32> {
        (self.lowest.get()..=self.highest.get()).chain(self.more.iter().map(|level| level.get()))
    }

    /// The starting level for a player who last chose `wanted`, in any mode.
    pub fn nearest_start(&self, wanted: u32) -> u32 {
        self.check_start(wanted).unwrap_or(wanted.clamp(self.lowest.get(), self.highest.get()))
    }

    pub fn check_start(&self, level: u32) -> Result<u32, String> {
        if self.starts().any(|start| start == level) {
            return Ok(level);
        }
        let more: String = self.more.iter().map(|level| format!(" and {}", level.get())).collect();
        Err(match (self.lowest.get(), self.highest.get()) {
            (lowest, highest) if lowest == highest && more.is_empty() => {
                format!("this mode always starts at level {lowest}, not {level}")
            }
            (lowest, highest) => {
                format!("{level} is out of range: this mode starts at levels {lowest} to {highest}{more}")
            }
        })
    }

    /// The lines at which the level first rises, if it does.
    pub fn first_rise(&self, start: u32) -> Option<u32> {
        let lines = match self.rise {
            Rise::Never | Rise::Time | Rise::Pieces => return None,
            Rise::Lines => LINES_PER_LEVEL * start.max(1),
            Rise::Nes => (10 * start + 10).min((10 * start).saturating_sub(50).max(100)),
        };
        Some(if is_default(&self.first_rise_by) { lines } else { lines.min(self.first_rise_by.get()) })
    }

    /// The level as the scenes, the music and the banners count it. Where each piece is a level, they count hundreds.
    pub fn stage(&self, level: u32) -> u32 {
        if self.rise == Rise::Pieces { level / LEVELS_A_SECTION } else { level }
    }

    /// The time at which the level goes up from `level`, if time is what raises it.
    pub fn timed_rise(&self, start: u32, level: u32) -> Option<Ticks> {
        (self.rise == Rise::Time).then(|| FIRST_TIMED_RISE + (level - start) * TICKS_PER_LEVEL)
    }

    pub fn level(&self, start: u32, lines: u32) -> u32 {
        let past_first_rise = self.first_rise(start).and_then(|first| lines.checked_sub(first));
        start + past_first_rise.map_or(0, |past| 1 + past / LINES_PER_LEVEL)
    }
}
