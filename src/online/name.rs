//! A name as it goes over the network.

use serde::{Deserialize, Serialize};

use crate::text::{player::Player, terminal::is_command};

/// It has no character that a terminal would obey or that reorders a line. The empty name is Anonymous.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct SafeName(String);

impl SafeName {
    /// None for Anonymous.
    pub fn get(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|name| !name.is_empty())
    }

    /// This name, with a number after it if that is needed to tell it from the others.
    pub(super) fn apart_from(&self, is_taken: impl Fn(&Self) -> bool) -> Self {
        let stem: String = self.0.chars().take(Player::MAX_CHARS - " 99".len()).collect();
        let mut tries = [self.clone()].into_iter().chain((2..100).map(|number| Self(format!("{stem} {number}"))));
        tries.find(|name| self.0.is_empty() || !is_taken(name)).unwrap_or_default()
    }
}

impl From<&str> for SafeName {
    fn from(text: &str) -> Self {
        let plain: String = text.chars().filter(|&c| !is_command(c)).take(Player::MAX_CHARS).collect();
        Self(plain.trim().into())
    }
}

impl From<String> for SafeName {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}
