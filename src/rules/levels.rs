//! How the level rises.

use serde::{Deserialize, Serialize};

use super::{Ticks, Within, keywords};

keywords! {
    pub enum Rise {
        Never = "never",
        Lines = "lines",
        /// After a minute, and then every 15 seconds.
        Time = "time",
        Nes = "nes",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Levels {
    /// The range of starting levels.
    pub lowest: Within<0, 99>,
    pub highest: Within<0, 99>,
    pub rise: Rise,
}

pub const LINES_PER_LEVEL: u32 = 10;
const FIRST_TIMED_RISE: Ticks = 60_000;
const TICKS_PER_LEVEL: Ticks = 15_000;

impl Levels {
    pub fn check_start(&self, level: u32) -> Result<u32, String> {
        match (self.lowest.get(), self.highest.get()) {
            (lowest, highest) if (lowest..=highest).contains(&level) => Ok(level),
            (lowest, highest) if lowest == highest => {
                Err(format!("this mode always starts at level {lowest}, not {level}"))
            }
            (lowest, highest) => {
                Err(format!("{level} is out of range: this mode starts at levels {lowest} to {highest}"))
            }
        }
    }

    /// The lines at which the level first rises, if it does.
    pub fn first_rise(&self, start: u32) -> Option<u32> {
        match self.rise {
            Rise::Never | Rise::Time => None,
            Rise::Lines => Some(LINES_PER_LEVEL * start.max(1)),
            Rise::Nes => Some((10 * start + 10).min((10 * start).saturating_sub(50).max(100))),
        }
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
