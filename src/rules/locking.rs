//! When a piece locks, and how long the next one waits.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Ticks, Within, keywords, nes_entry_frames, nes_ticks, quoted, same_word};

keywords! {
    /// What locks a piece that is not hard dropped.
    pub enum LockWhen {
        /// The piece has rested for the lock delay.
        Delay = "delay",
        /// A fall fails.
        Fall = "fall",
    }
}

/// The milliseconds of a wait between two pieces.
pub type PieceWait = Within<0, 10_000>;

/// The wait between a lock and the next piece, also known as ARE. A file gives a word, or the milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EntryDelay {
    #[default]
    None,
    Nes,
    /// A wait that is above 0.
    Millis(PieceWait),
}

impl From<PieceWait> for EntryDelay {
    fn from(wait: PieceWait) -> Self {
        if wait.get() == 0 { Self::None } else { Self::Millis(wait) }
    }
}

impl Serialize for EntryDelay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::None => serializer.serialize_str("none"),
            Self::Nes => serializer.serialize_str("nes"),
            Self::Millis(wait) => wait.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for EntryDelay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl de::Visitor<'_> for Visitor {
            type Value = EntryDelay;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("none, nes or a whole number of milliseconds")
            }

            fn visit_str<E: de::Error>(self, word: &str) -> Result<EntryDelay, E> {
                match word {
                    _ if same_word("none", word) => Ok(EntryDelay::None),
                    _ if same_word("nes", word) => Ok(EntryDelay::Nes),
                    _ => Err(E::custom(format!("{} is not one of: none, nes, a number of ms", quoted(word)))),
                }
            }

            fn visit_i64<E: de::Error>(self, millis: i64) -> Result<EntryDelay, E> {
                PieceWait::checked(millis.into()).map(EntryDelay::from).map_err(E::custom)
            }

            fn visit_u64<E: de::Error>(self, millis: u64) -> Result<EntryDelay, E> {
                PieceWait::checked(millis.into()).map(EntryDelay::from).map_err(E::custom)
            }
        }

        deserializer.deserialize_any(Visitor)
    }
}

/// The `[locking]` table of a mode. Its times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Locking {
    pub when: LockWhen,
    pub delay: Within<1, 3_600_000>,
    /// The shifts and rotations that may restart the delay.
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
    /// What a clear adds to the entry delay, by its lines from one. The last holds for all larger clears.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clear_delay: Vec<PieceWait>,
    /// What a perfect clear adds, in place of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub perfect_clear_delay: Option<PieceWait>,
    /// Once the delay has passed, the piece still waits until soft drop is down. Only exercises have this rule, and
    /// they keep no record, so no file can name it.
    #[serde(skip)]
    pub waits_for_soft_drop: bool,
}

impl Locking {
    pub fn delay_at(&self, level: u32) -> Ticks {
        self.shrink(self.delay.get(), level)
    }

    /// What is left of a lock delay at a level.
    pub(super) fn shrink(&self, delay: Ticks, level: u32) -> Ticks {
        let lost = level.saturating_sub(self.shrink_after.get()).saturating_mul(self.shrink_by.get());
        delay.saturating_sub(lost).max(self.shortest.get().min(delay))
    }

    /// What a lock that cleared this many lines adds to the wait for the next piece.
    pub fn clear_ticks(&self, lines: u32, field_is_empty: bool) -> Ticks {
        let by_lines = self.clear_delay.iter().take(lines as usize).next_back().copied();
        let by_perfect = if lines > 0 && field_is_empty { self.perfect_clear_delay } else { None };
        by_perfect.or(by_lines).map_or(0, PieceWait::get)
    }

    /// Whether any clear adds to the wait for the next piece.
    pub fn has_clear_delay(&self) -> bool {
        self.clear_delay.iter().chain(&self.perfect_clear_delay).any(|wait| wait.get() > 0)
    }

    /// The wait for the next piece, after one locks with its centre in `row`.
    pub(super) fn entry_ticks(&self, row: i32, cleared: bool) -> Ticks {
        match self.entry_delay {
            EntryDelay::None => 0,
            EntryDelay::Millis(wait) => wait.get(),
            EntryDelay::Nes => nes_ticks((nes_entry_frames(row) + if cleared { 18 } else { 0 }).into()),
        }
    }
}
