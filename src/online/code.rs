//! A room's code, which is its only secret.

use std::{fmt, str::FromStr};

use iroh::{EndpointId, SecretKey};

use crate::rules::quoted;

/// No two of these are easily taken for each other.
const RANDOM_LETTERS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
/// Ten letters make 8 × 10¹⁴ codes.
const RANDOM_LENGTH: usize = 10;

/// Capital ASCII letters and digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

impl RoomCode {
    pub const SHORTEST: usize = 4;
    pub const LONGEST: usize = 16;

    pub fn random() -> Self {
        let letter = |_| char::from(RANDOM_LETTERS[rand::random_range(0..RANDOM_LETTERS.len())]);
        Self((0..RANDOM_LENGTH).map(letter).collect())
    }

    /// With a dash in the middle of a long code, for reading aloud.
    pub fn grouped(&self) -> String {
        match self.0.split_at(self.0.len().div_ceil(2)) {
            (first, second) if second.len() >= Self::SHORTEST => format!("{first}-{second}"),
            _ => self.0.clone(),
        }
    }

    /// The room's key. Its public half is the address by which the room is found.
    pub fn secret_key(&self) -> SecretKey {
        SecretKey::from_bytes(&blake3::derive_key("minowell room key, version 1", self.0.as_bytes()))
    }

    /// What a guest shows to be let in. The room's address alone is not enough, because discovery makes it public.
    pub(super) fn ticket(&self, guest: EndpointId) -> blake3::Hash {
        blake3::keyed_hash(&blake3::derive_key("minowell room ticket, version 1", self.0.as_bytes()), guest.as_bytes())
    }

    /// What a typed character stands for in a code. An input method for Chinese types full-width letters.
    pub fn letter(typed: char) -> Option<char> {
        const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
        let narrow =
            if ('！'..='～').contains(&typed) { char::from_u32(typed as u32 - FULL_WIDTH_OFFSET)? } else { typed };
        narrow.is_ascii_alphanumeric().then(|| narrow.to_ascii_uppercase())
    }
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

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
