//! Value types that check themselves as they are read, so that a bad file cannot reach a system.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Declares an enum whose variants are words in files, read in any letter case.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$doc])* $variant,)+ }

        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$variant,)+];

            pub const fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::ALL.iter().find(|known| $crate::rules::same_word(known.word(), text));
                found.copied().ok_or_else(|| {
                    format!("{} is not one of: {}", $crate::rules::quoted(text), [$($word),+].join(", "))
                })
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                // A message to another machine has the word's number, which is shorter.
                if serializer.is_human_readable() {
                    serializer.serialize_str(self.word())
                } else {
                    serializer.serialize_u8(*self as u8)
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    return String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom);
                }
                let found = Self::ALL.get(usize::from(u8::deserialize(deserializer)?));
                found.copied().ok_or_else(|| serde::de::Error::custom("no word has this number"))
            }
        }
    };
}
pub(crate) use keywords;

/// Whether two keys or keywords differ only in letter case and in the mark between their parts.
pub fn same_word(known: &str, typed: &str) -> bool {
    let plain = |c: char| if matches!(c, '-' | ' ') { '_' } else { c.to_ascii_lowercase() };
    known.chars().map(plain).eq(typed.trim().chars().map(plain))
}

/// Whether a key has its default. It is then left out of a record, so that old and new records of a mode are alike.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Outside text, made short and harmless enough to stand in a message.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let start: String = text.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    let more = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("`{start}{more}`")
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Within<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Within<MIN, MAX> {
    pub fn checked(value: i128) -> Result<Self, String> {
        let fitting = u32::try_from(value).ok().filter(|value| (MIN..=MAX).contains(value));
        fitting.map(Self).ok_or_else(|| format!("{value} is out of range: it must be from {MIN} to {MAX}"))
    }

    pub const fn clamped(value: u32) -> Self {
        let at_least_min = if value < MIN { MIN } else { value };
        Self(if at_least_min > MAX { MAX } else { at_least_min })
    }

    pub const fn get(self) -> u32 {
        self.0
    }

    /// The value as a share of the way from `MIN` to `MAX`, for drawing a slider.
    pub fn share(self) -> f32 {
        (self.0 - MIN) as f32 / (MAX - MIN) as f32
    }
}

impl<const MIN: u32, const MAX: u32> Default for Within<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Within<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<const MIN: u32, const MAX: u32>;

        impl<const MIN: u32, const MAX: u32> de::Visitor<'_> for Visitor<MIN, MAX> {
            type Value = Within<MIN, MAX>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "a whole number from {MIN} to {MAX}")
            }

            fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self::Value, E> {
                Within::checked(value.into()).map_err(E::custom)
            }

            fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
                Within::checked(value.into()).map_err(E::custom)
            }
        }

        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Visitor)
        } else {
            deserializer.deserialize_u32(Visitor)
        }
    }
}

/// A number with up to three decimals, held as an integer so that no rule computes with floats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thousandths(pub u32);

impl Thousandths {
    pub const MAX: Self = Self(1_000_000_000);
    const LARGEST: f64 = Self::MAX.0 as f64 / 1000.0;

    pub fn from_decimal(value: f64) -> Result<Self, String> {
        if (0.0..=Self::LARGEST).contains(&value) {
            Ok(Self((value * 1000.0).round() as u32))
        } else {
            Err(format!("{value} is out of range: it must be from 0 to {}", Self::LARGEST))
        }
    }
}

impl Serialize for Thousandths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 1000.0)
    }
}

impl<'de> Deserialize<'de> for Thousandths {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_decimal(f64::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// What is wrong with one key of a file. `key` is its dotted path, such as `field.width`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct KeyError {
    pub key: String,
    pub cause: String,
}

impl KeyError {
    pub fn new(key: impl Into<String>, cause: impl fmt::Display) -> Self {
        Self { key: key.into(), cause: cause.to_string() }
    }
}
