//! A room's code, as people read it out and type it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{rules::quoted, text::width::half_width};

/// No two of these are easily taken for each other.
const RANDOM_LETTERS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
/// The letters of a random code that name its host. Nine make 2.6 × 10¹³ codes.
const HOST_LETTERS: usize = 9;
/// The letters after them, which follow from them. They tell a random code from one that a host has chosen.
const CHECK_LETTERS: usize = 3;

/// A room's code, in capital ASCII letters and digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    pub const SHORTEST: usize = 4;
    pub const LONGEST: usize = 16;

    /// The random code that spells this hash of a host's key.
    pub(super) fn spelling(fingerprint: &[u8; 32]) -> Self {
        let host = letters(fingerprint, HOST_LETTERS);
        let check = check_letters(&host);
        Self(host + &check)
    }

    /// Whether the game made this code for one host, who alone can answer to it.
    pub fn is_random(&self) -> bool {
        self.0.split_at_checked(HOST_LETTERS).is_some_and(|(host, check)| {
            host.bytes().all(|letter| RANDOM_LETTERS.contains(&letter)) && check == check_letters(host)
        })
    }

    /// With dashes in a long code, for reading aloud.
    pub fn grouped(&self) -> String {
        let groups = if self.is_random() { 3 } else { (self.0.len() / Self::SHORTEST).min(2) };
        let groups = self.0.as_bytes().chunks(self.0.len().div_ceil(groups));
        Vec::from_iter(groups.map(String::from_utf8_lossy)).join("-")
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }

    /// What a typed character stands for in a code.
    pub fn letter(typed: char) -> Option<char> {
        Some(half_width(typed).to_ascii_uppercase()).filter(char::is_ascii_alphanumeric)
    }
}

/// Writes the start of a hash in the letters of random codes.
fn letters(hash: &[u8; 32], count: usize) -> String {
    let base = RANDOM_LETTERS.len() as u128;
    let number = hash.iter().take(size_of::<u128>()).fold(0, |number, &byte| number << 8 | u128::from(byte));
    (0..count as u32).map(|place| char::from(RANDOM_LETTERS[(number / base.pow(place) % base) as usize])).collect()
}

fn check_letters(host_letters: &str) -> String {
    letters(&blake3::derive_key("minowell code check, version 2", host_letters.as_bytes()), CHECK_LETTERS)
}

impl FromStr for RoomCode {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_gap = |c: &char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '－' | '\u{feff}');
        let letters: Option<String> = text.chars().filter(|c| !is_gap(c)).map(Self::letter).collect();
        letters.filter(|letters| (Self::SHORTEST..=Self::LONGEST).contains(&letters.len())).map(Self).ok_or_else(|| {
            format!(
                "{} is not a code, which is {} to {} letters and digits",
                quoted(text),
                Self::SHORTEST,
                Self::LONGEST
            )
        })
    }
}

impl TryFrom<String> for RoomCode {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
