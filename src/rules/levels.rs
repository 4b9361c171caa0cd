//! How the level rises, and what it does to gravity and the lock delay.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Thousandths, Ticks, Within, keywords};

pub const MICROS_PER_TICK: u64 = 1000;

/// The NES draws 60.0988 frames a second.
const NES_FRAMES_PER_10_000_SECONDS: u64 = 600_988;

pub const fn nes_micros(frames: u64) -> u64 {
    divide_rounding(frames * 10_000_000_000, NES_FRAMES_PER_10_000_SECONDS)
}

pub const fn nes_ticks(frames: u64) -> Ticks {
    divide_rounding(nes_micros(frames), MICROS_PER_TICK) as Ticks
}

const fn divide_rounding(dividend: u64, divisor: u64) -> u64 {
    (dividend + divisor / 2) / divisor
}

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

keywords! {
    #[derive(Default)]
    pub enum TimeUnit {
        #[default]
        Millis = "ms",
        NesFrames = "nes-frames",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Speeds {
    /// The time that a row takes, level by level. The last holds for all higher levels.
    #[serde(deserialize_with = "one_or_many")]
    pub row: Vec<Thousandths>,
    #[serde(default)]
    pub unit: TimeUnit,
    /// The level that the first time in `row` is for.
    pub first_level: Within<0, 99>,
    /// Percent off the time for each level past the end of `row`.
    #[serde(default)]
    pub faster_per_level: Thousandths,
    /// Percent off the time for each line.
    #[serde(default)]
    pub faster_per_line: Thousandths,
}

impl Speeds {
    pub const HUNDRED_PERCENT: Thousandths = Thousandths(100_000);

    /// The microseconds that a row takes; never 0.
    pub fn row_micros(&self, start: u32, level: u32, lines: u32) -> u64 {
        let above_first = |level: u32| level.saturating_sub(self.first_level.get());
        let listed = (above_first(level) as usize).min(self.row.len() - 1);
        let time = u64::from(self.row[listed].0);
        let micros = match self.unit {
            TimeUnit::Millis => time,
            TimeUnit::NesFrames => divide_rounding(nes_micros(time), 1000),
        };
        // A share with eighteen decimals, so that thousands of steps lose nothing that shows.
        const WHOLE: u128 = 1_000_000_000_000_000_000;
        let share = [
            (self.faster_per_level, above_first(level) - listed as u32),
            (self.faster_per_line, lines + LINES_PER_LEVEL * above_first(start)),
        ]
        .into_iter()
        .fold(WHOLE, |mut share, (percent, mut steps)| {
            let mut factor = WHOLE - WHOLE / u128::from(Self::HUNDRED_PERCENT.0) * u128::from(percent.0);
            while steps > 0 {
                share = if steps % 2 == 1 { share * factor / WHOLE } else { share };
                factor = factor * factor / WHOLE;
                steps /= 2;
            }
            share
        });
        (((u128::from(micros) * share + WHOLE / 2) / WHOLE) as u64).max(1)
    }
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Thousandths>, D::Error> {
    struct Visitor;

    impl<'de> de::Visitor<'de> for Visitor {
        type Value = Vec<Thousandths>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a number or a list of numbers")
        }

        fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
            self.visit_f64(value as f64)
        }

        fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
            self.visit_f64(value as f64)
        }

        fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self::Value, E> {
            Ok(vec![Thousandths::from_decimal(value).map_err(E::custom)?])
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(de::value::SeqAccessDeserializer::new(list))
        }
    }

    deserializer.deserialize_any(Visitor)
}

keywords! {
    pub enum LockWhen {
        /// The piece has rested for the lock delay.
        Delay = "delay",
        /// A fall fails.
        Fall = "fall",
    }
}

keywords! {
    #[derive(Default)]
    pub enum EntryDelay {
        #[default]
        None = "none",
        Nes = "nes",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Locking {
    pub when: LockWhen,
    pub delay: Within<1, 3_600_000>,
    /// The shifts and turns that may restart the delay.
    pub moves: Within<1, 1000>,
    /// Past this level the delay shrinks by `shrink_by` a level, down to `shortest`.
    #[serde(default)]
    pub shrink_after: Within<0, 1000>,
    #[serde(default)]
    pub shrink_by: Within<0, 1000>,
    #[serde(default)]
    pub shortest: Within<1, 3_600_000>,
    #[serde(default)]
    pub entry_delay: EntryDelay,
}

impl Locking {
    pub fn delay_at(&self, level: u32) -> Ticks {
        let shrunk = level.saturating_sub(self.shrink_after.get()).saturating_mul(self.shrink_by.get());
        self.delay.get().saturating_sub(shrunk).max(self.shortest.get().min(self.delay.get()))
    }

    /// The wait for the next piece, after one locks with its centre in `row`.
    pub fn entry_ticks(&self, row: i32, cleared: bool) -> Ticks {
        match self.entry_delay {
            EntryDelay::None => 0,
            EntryDelay::Nes => nes_ticks(10 + 2 * ((row + 2) / 4).clamp(0, 4) as u64 + if cleared { 18 } else { 0 }),
        }
    }
}
